"""Who may ask for what in a room, and the changes that come of it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from igroteka.core.errors import Forbidden, IllegalAction, TooMany
from igroteka.core.fields import bad_field, flag_field, int_field, text_field
from igroteka.core.json import Action
from igroteka.core.stop_offer import Stoppable
from igroteka.games.registry import find_game
from igroteka.rooms import seating
from igroteka.rooms.by_link import OWN_SEAT, correspondence_in
from igroteka.rooms.phrases import MOST_PHRASES, PHRASES
from igroteka.rooms.room import Change, Room
from igroteka.rooms.seats import Player
from igroteka.rooms.seen import require_as_seen
from igroteka.rooms.steps import game_over
from igroteka.rooms.views import Views

_SEATS = range(seating.MOST_PLAYERS)
_ALWAYS_ALLOWED = {"skip", "claim", "say-phrase"}
_ALLOWED_BY_LINK = {"leave", "rename"}
_OUT_OF_TURN = {"resign", "draw", "decline"}
_ENVELOPE = ("seat", "version", "seen")


@dataclass(slots=True)
class Asker:
    room: Room
    seat: int
    gone: Callable[[], Collection[int]]
    """The seats that have been away for longer than anyone need wait."""

    @property
    def device(self) -> int | None:
        return self.room.players[self.seat].device

    def is_host(self) -> bool:
        host = self.room.host
        return host is None or self.owns(self.room.players[host]) or host in self.gone()

    def owns(self, player: Player) -> bool:
        return player.device == self.device


def usual_seat(room: Room, mine: list[int], waiting: Collection[int]) -> int | None:
    """Return the seat that a device plays from when it does not say which."""
    if len(mine) > 1:
        playing = [seat for seat in mine if seat in room.current.lineup]
        by_hand = [seat for seat in playing if not room.players[seat].bot]
        mine = [seat for seat in by_hand if seat in waiting] or by_hand or playing or mine
    return mine[0] if mine else None


def acting_seat(room: Room, device: int | None, action: Action) -> int:
    mine = room.seats_of(device)
    if action.get("seat") is not None:
        seat = int_field(action, "seat", _SEATS)
        if seat not in mine:
            raise Forbidden("not-your-seat", f"seat {seat} is not yours")
        return seat
    usual = usual_seat(room, mine, room.current.waiting)
    if usual is None:
        raise Forbidden("spectator", "you are only watching; join the room to play")
    return usual


def decide(asker: Asker, action: Action, views: Views) -> list[Change]:
    require_as_seen(asker.room, views, asker.seat, action)
    kind = action.get("type")
    if not isinstance(kind, str):
        raise bad_field("type", "text")
    require_allowed(asker.room, action)
    return _ROOM_ACTIONS.get(kind, _play)(asker, action)


def barred(room: Room) -> list[str]:
    """Return the actions and questions that a room with reserved seats does not take."""
    if way := correspondence_in(room):
        # A step out of turn could cross the friend's reply, and the two games would part.
        untimely = () if OWN_SEAT in room.current.waiting else _OUT_OF_TURN
        return sorted({*_ROOM_ACTIONS, *way.barred, *untimely} - _ALLOWED_BY_LINK)
    if room.event is None:
        return []
    return sorted({*_ROOM_ACTIONS, *room.current.game.friendly_only} - _ALWAYS_ALLOWED)


def require_allowed(room: Room, action: Action) -> None:
    if action.get("type") in barred(room):
        if room.event is None:
            raise Forbidden("not-by-link", "that cannot be done now in a game by link")
        raise Forbidden("event-room", "that cannot be done in an event's room")
    if room.is_paused:
        raise IllegalAction("room-paused", "the game is paused")


def needs_bots(room: Room, action: Action) -> bool:
    kind = action.get("type")
    if kind == "start":
        return any(room.players[seat].bot for seat in room.current.lineup)
    return kind in ("add-bot", "hand-over")


def require_playing(room: Room, seat: int) -> None:
    if room.current.status == "lobby":
        raise IllegalAction("not-started", "the game has not started yet")
    if room.current.result:
        raise game_over()
    if seat not in room.current.lineup:
        raise IllegalAction("not-playing", f"seat {seat} has no part in this game")


def _play(asker: Asker, action: Action) -> list[Change]:
    require_playing(asker.room, asker.seat)
    if asker.room.players[asker.seat].bot:
        raise IllegalAction("bot-in-seat", "the computer is playing your seat; take it back first")
    if action["type"] == "stop":
        _require_right_to_stop(asker)
    bare = {name: value for name, value in action.items() if name not in _ENVELOPE}
    return [{"kind": "act", "seat": asker.seat, "action": bare}]


def _start(asker: Asker, action: Action) -> list[Change]:
    require_host(asker)
    return [*_hand_back(asker), *seating.start(asker.room)]


def _add_player(asker: Asker, action: Action) -> list[Change]:
    room, name = asker.room, seating.read_name(action.get("name"))
    left = (each for each in room.players.values() if each.left and asker.owns(each))
    former = next((each for each in left if each.name.casefold() == name.casefold()), None)
    player = former.player if former else None
    return seating.take_seat(room, name, asker.device, player=player, former=former)


def _add_bot(asker: Asker, action: Action) -> list[Change]:
    return seating.take_seat(asker.room, seating.BOT_NAME, None, bot=_level(asker.room, action))


def _rename(asker: Asker, action: Action) -> list[Change]:
    name = seating.unique_name(asker.room, seating.read_name(action.get("name")), asker.seat)
    return [{"kind": "rename", "seat": asker.seat, "name": name}]


def _leave(asker: Asker, action: Action) -> list[Change]:
    return _unseat(asker.room, asker.seat)


def _remove(asker: Asker, action: Action) -> list[Change]:
    room, target = asker.room, _target(asker.room, action)
    if not asker.owns(target):
        if target.device is not None:
            require_host(asker)
        # Otherwise a losing host could throw the opponent out and take the win.
        if _in_play(room, target.seat) and not room.current.game.open_to_latecomers:
            _require_gone(asker, target)
        elif target.seat not in asker.gone():
            return _unseat(room, target.seat, "remove")
    return _unseat(room, target.seat)


def _unseat(room: Room, seat: int, step: str = "forfeit") -> list[Change]:
    leaving = [{"kind": step, "seat": seat}] if _in_play(room, seat) else []
    return [*leaving, {"kind": "unseat", "seat": seat}]


def _require_right_to_stop(asker: Asker) -> None:
    """Anyone can add a second seat, so ending others' game takes two devices, or the host."""
    room = asker.room
    state = room.current.state
    offerer = state.stop_offer if isinstance(state, Stoppable) else None
    if offerer is None or offerer == asker.seat or not asker.owns(room.players[offerer]):
        return
    people = [room.players[seat] for seat in room.current.lineup if not room.players[seat].bot]
    if not (asker.is_host() or all(map(asker.owns, people))):
        raise Forbidden("stop-alone", "a player on another device must agree to end the game")


def _rematch(asker: Asker, action: Action) -> list[Change]:
    room, current = asker.room, asker.room.current
    if current.status != "over":
        raise IllegalAction("not-over", "the game is not over yet")
    handed_back = _hand_back(asker)
    if not seating.starts_by_itself(current.game):
        seats = seating.lineup_for(room, current.game, current.lineup)
        return [*handed_back, *seating.choose_again(current, seats)]
    seats = seating.lineup_for(room, current.game, current.lineup[::-1])
    if asker.seat not in seats:
        raise IllegalAction("not-playing", f"seat {asker.seat} has no part in this game")
    asked = sorted({*current.rematch, *room.seats_of(asker.device)})
    computers = {seat for seat in seats if room.players[seat].bot}
    computers -= {change["seat"] for change in handed_back}
    if computers.union(asked).issuperset(seats):
        return [*handed_back, *seating.choose_again(current, seats)]
    return [*handed_back, {"kind": "rematch", "seats": asked}]


def _hand_back(asker: Asker) -> list[Change]:
    """Between games, the computer gives up each seat whose owner has come back."""
    lent = [each.seat for each in asker.room.present if each.bot and each.device is not None]
    gone = asker.gone() if lent else ()
    return [{"kind": "control", "seat": seat, "bot": None} for seat in lent if seat not in gone]


def _next(asker: Asker, action: Action) -> list[Change]:
    room = asker.room
    require_host(asker)
    if room.current.status == "playing":
        raise IllegalAction("not-over", "the game is not over yet")
    game = find_game(text_field(action, "game", 40))
    options = action.get("options") or {}
    if not isinstance(options, dict):
        raise bad_field("options", "an object")
    seats = action.get("seats")
    if seats is None:
        seats = seating.lineup_for(room, game)
    present = [player.seat for player in room.present]
    if not (
        isinstance(seats, list)
        and all(type(seat) is int and seat in present for seat in seats)
        and len(set(seats)) == len(seats) <= game.players[-1]
    ):
        raise bad_field("seats", f"a list of at most {game.players[-1]} of this room's seats")
    current = room.current
    keeps = flag_field(action, "keep")
    if keeps and game is current.game:
        options = {name: current.options[name] for name in current.secrets} | options
    if not (keeps and current.status == "lobby"):
        return [*_hand_back(asker), *seating.choose(game, game.settle(options), seats)]
    return [*_hand_back(asker), *seating.change_choice(current, game, game.settle(options), seats)]


def _skip(asker: Asker, action: Action) -> list[Change]:
    target = _target(asker.room, action)
    require_playing(asker.room, target.seat)
    if not asker.is_host():
        _require_gone(asker, target)
    return [{"kind": "skip", "seat": target.seat}]


def _claim(asker: Asker, action: Action) -> list[Change]:
    target = _target(asker.room, action)
    require_playing(asker.room, asker.seat)
    require_playing(asker.room, target.seat)
    _require_gone(asker, target)
    return [{"kind": "forfeit", "seat": target.seat}]


def _hand_over(asker: Asker, action: Action) -> list[Change]:
    target = _target(asker.room, action)
    require_playing(asker.room, target.seat)
    if asker.room.current.rated:
        raise IllegalAction("rated-game", "the computer cannot take a seat over in a rated game")
    _require_gone(asker, target)
    return [{"kind": "control", "seat": target.seat, "bot": _level(asker.room, action)}]


def _take_back_seat(asker: Asker, action: Action) -> list[Change]:
    room = asker.room
    mine = room.seats_of(asker.device)
    changes = [{"kind": "control", "seat": s, "bot": None} for s in mine if room.players[s].bot]
    dropped_out = room.current.status == "playing" and asker.seat not in room.current.lineup
    if dropped_out and seating.has_place(room):
        changes.append({"kind": "admit", "seat": asker.seat})
    if not changes:
        raise IllegalAction("no-seat-to-take", "there is no seat for you to take back")
    return changes


def _list_room(asker: Asker, action: Action) -> list[Change]:
    """Listing a room again renews its challenge."""
    require_host(asker)
    if asker.room.current.status != "lobby":
        raise IllegalAction("already-started", "the game has already started")
    return [{"kind": "challenge", "status": "open" if flag_field(action, "open") else None}]


def _say_phrase(asker: Asker, action: Action) -> list[Change]:
    if action.get("phrase") not in PHRASES:
        raise bad_field("phrase", "one of " + ", ".join(PHRASES))
    if sum(said["seat"] == asker.seat for said in asker.room.current.said) >= MOST_PHRASES:
        message = f"a player may say {MOST_PHRASES} phrases in a game"
        raise TooMany("too-many-phrases", message, limit=MOST_PHRASES)
    return [{"kind": "say", "seat": asker.seat, "phrase": action["phrase"]}]


def _in_play(room: Room, seat: int) -> bool:
    return room.current.status == "playing" and seat in room.current.lineup


def _level(room: Room, action: Action) -> int:
    levels = room.current.game.levels
    if action.get("level") is None:
        return levels[len(levels) // 2]
    return int_field(action, "level", levels)


def _target(room: Room, action: Action) -> Player:
    target = room.players.get(int_field(action, "target", _SEATS))
    if target is None or target.left:
        raise IllegalAction("empty-seat", "nobody is in that seat")
    return target


def require_host(asker: Asker) -> None:
    if not asker.is_host():
        raise Forbidden("host-only", "only the host can do that")


def _require_gone(asker: Asker, target: Player) -> None:
    if not asker.owns(target) and target.seat not in asker.gone():
        raise Forbidden("still-here", "that player is still here", name=target.name)


_ROOM_ACTIONS: dict[str, Callable[[Asker, Action], list[Change]]] = {
    "start": _start,
    "add-player": _add_player,
    "add-bot": _add_bot,
    "rename": _rename,
    "leave": _leave,
    "remove": _remove,
    "rematch": _rematch,
    "next": _next,
    "skip": _skip,
    "claim": _claim,
    "hand-over": _hand_over,
    "take-back-seat": _take_back_seat,
    "list-room": _list_room,
    "say-phrase": _say_phrase,
}
RESERVED_ACTIONS = frozenset(_ROOM_ACTIONS)
"""The room answers these itself, so they never reach a game."""
RESERVED_FIELDS = frozenset(_ENVELOPE)
"""The room takes these out of an action before a game sees it."""
