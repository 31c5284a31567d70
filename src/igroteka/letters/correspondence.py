"""A game played in turn by links. Each device keeps its own room, and a link adds steps to it.

Only one player may act at a time, so the two rooms never cross: one is always a prefix of the
other. A link names no seats, since whoever acted goes on while the game waits for them.
"""

from typing import Any, Literal, NamedTuple

from igroteka.core.by_link import Correspondence
from igroteka.core.errors import BadInput, IllegalAction
from igroteka.core.game import Game
from igroteka.core.moment import Facts
from igroteka.core.options import Options, without_secrets
from igroteka.letters.envelope import damaged
from igroteka.letters.letter import Turns, new_id, untrusted
from igroteka.letters.opening import Holder, room_of, seated
from igroteka.rooms import seating
from igroteka.rooms.by_link import FRIENDS_SEAT, OWN_SEAT, way_of
from igroteka.rooms.room import Change, Room

Fit = Literal["next", "latest", "old", "own", "altered"]


class Arrival(NamedTuple):
    """A letter that has been played through, as its reader's room would have it."""

    changes: list[Change]
    room: Room


def begin(
    game: Game[Any], given: Options, holder: Holder, friend: str, *, starts: bool
) -> list[Change]:
    way = _way(game)
    options = game.settle({**way.usual, **given, **way.fixed})
    public = without_secrets(game.options, options)
    changes = seated(game, game.rules_version, public, holder)
    return _started(changes, new_id(), friend, way.deal(options) if way.deal else None, starts)


def letter_from(room: Room) -> Turns:
    if OWN_SEAT in room.current.waiting:
        raise IllegalAction("letter-too-soon", "finish your turn before you send the link")
    return _as_letter(room)


def is_news(room: Room) -> bool:
    """Whether the friend has yet to be told of the last step."""
    return all(act["seat"] == OWN_SEAT for act in _acts(room)[-1:])


def played_through(letter: Turns, holder: Holder) -> Arrival:
    with untrusted():
        game, way = letter.game, _way(letter.game)
        public = without_secrets(game.options, {**letter.options, **way.fixed})
        if not letter.options.keys() <= public.keys():
            raise damaged()
        changes = seated(game, letter.rules_version, public, holder)
        changes = _started(changes, letter.id, letter.name, letter.deal, letter.sender == 1)
        room = room_of(changes)
        seat = room.current.waiting[0]
        for note in letter.notes:
            action, facts = way.step(room.current.state, note)
            if action["type"] in way.barred:
                raise damaged()
            seat = seat if seat in room.current.waiting else room.current.waiting[0]
            act = {"kind": "act", "seat": seat, "action": action}
            changes.append({**act, "facts": facts} if facts else act)
            room = room.after(changes[-1:], 0, 0)
    if FRIENDS_SEAT in room.current.waiting:
        raise damaged()
    return Arrival(changes, room)


def fit(saved: Room, arrived: Room) -> Fit:
    """Tell how a link stands to a saved game that has its id."""
    if not saved.current.by_link or saved.current.by_link.kind != "correspondence":
        return "altered"
    ours, theirs = _as_letter(saved), _as_letter(arrived)
    shared = min(len(ours.notes), len(theirs.notes))
    if _terms(saved) != _terms(arrived) or ours.notes[:shared] != theirs.notes[:shared]:
        return "altered"
    if ours.sender != theirs.sender:
        return "own"
    if len(theirs.notes) <= len(ours.notes):
        return "latest" if len(theirs.notes) == len(ours.notes) else "old"
    is_friends = all(act["seat"] == FRIENDS_SEAT for act in _acts(arrived)[shared:])
    return "next" if is_friends else "altered"


def continuation(arrived: Room, name: str, saved: Room) -> list[Change] | None:
    """Return the friend's new steps. It is a plan, so a link that comes twice adds them once."""
    if fit(saved, arrived) != "next":
        return None
    name = seating.unique_name(saved, name, FRIENDS_SEAT)
    naming = {"kind": "rename", "seat": FRIENDS_SEAT, "name": name}
    acts = [dict(act) for act in _acts(arrived)[len(_as_letter(saved).notes) :]]
    return acts if name == saved.players[FRIENDS_SEAT].name else [naming, *acts]


def _way(game: Game[Any]) -> Correspondence[Any]:
    if not isinstance(way := way_of(game), Correspondence):
        raise BadInput("not-by-link", f"{game.id} is not played in turn by links")
    return way


def _started(
    changes: list[Change], id: str, friend: str, deal: Facts | None, starts: bool
) -> list[Change]:
    seat, *_ = seating.take_seat(room_of(changes), seating.read_name(friend), None)
    seats = [OWN_SEAT, FRIENDS_SEAT] if starts else [FRIENDS_SEAT, OWN_SEAT]
    start: Change = {"kind": "start", "seats": seats}
    link = {"kind": "link", "as": "correspondence", "letter": id}
    return [*changes, seat, link, start if deal is None else {**start, "facts": deal}]


def _acts(room: Room) -> tuple[Change, ...]:
    assert room.current.by_link
    return room.current.by_link.acts


def _terms(room: Room) -> tuple[object, ...]:
    current = room.current
    return current.game, current.rules_version, current.options, dict(current.deal)


def _as_letter(room: Room) -> Turns:
    current, way = room.current, _way(room.current.game)
    assert current.by_link
    chosen = current.public_options.items()
    return Turns(
        current.by_link.id,
        current.game,
        current.rules_version,
        {name: value for name, value in chosen if value is not None and name not in way.fixed},
        dict(current.deal),
        room.players[OWN_SEAT].name,
        current.roster.index(OWN_SEAT),
        way.notes(current.state, [act["action"] for act in _acts(room)]),
    )
