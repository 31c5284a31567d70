"""A room as a frozen value, and the few changes of which its log is made.

Changes are mechanical. Who may ask for which is decided in `policy`, once, and is never
replayed, so a later release can change those permissions and still open every old room.
The values are named tuples because they are copied on every move, which dataclasses do slowly.
"""

from collections.abc import Callable, Mapping
from operator import attrgetter
from types import MappingProxyType
from typing import Any, Final, NamedTuple, Self, TypeAlias

from typing_extensions import TypedDict

from igroteka.core.game import Result, Sight
from igroteka.core.json import JsonObject
from igroteka.core.moment import Executor, Moment, Replay, compute_here
from igroteka.rooms import by_link, seats, steps
from igroteka.rooms.current_game import MOVING, Challenge, CurrentGame, PastGame
from igroteka.rooms.lockstep import Lockstep, directed
from igroteka.rooms.phrases import Said
from igroteka.rooms.seats import Player
from igroteka.rooms.stopwatch import Stopwatch

Change: TypeAlias = JsonObject
"""A `kind` and its fields. A game's step also has the `facts` that it recalled."""
Plan: TypeAlias = Callable[["Room"], list[Change] | None]
"""A plan takes the current room and returns its changes, or None if there is nothing to do."""

_BOT = attrgetter("bot")
_MOVING: Final = 5


class Teams(TypedDict):
    """People have gone from this room's lobby to play in teams."""

    event: str
    seats: list[int]


class Room(NamedTuple):
    code: str
    current: CurrentGame
    version: int = 0
    at: int = 0
    """The time of the last change, on the service clock."""
    written: int = 0
    """The time of the last change, in Unix time."""
    # A move changes only the fields above, which `_MOVING` counts.
    players: Mapping[int, Player] = MappingProxyType({})
    devices: Mapping[str, int] = MappingProxyType({})
    """The device that each token acts for, by the token's hash."""
    host: int | None = None
    past: tuple[PastGame, ...] = ()
    last_skip: tuple[int, int] | None = None
    """The version in which a seat was last skipped, and that seat."""
    event: str | None = None
    """The code of the event for whose entrants the seats are reserved."""
    wait: int = 0
    """That event waits this many seconds for a player who is away."""
    event_version: int = 0
    """The version of the event that last changed this room."""
    lockstep: Lockstep | None = None
    issued_to: Mapping[str, str] = MappingProxyType({})
    """The player's device that each token was issued to, by the token's hash."""
    teams: Teams | None = None

    @classmethod
    def opened(cls, code: str, first_change: Change) -> Self:
        return cls(code, CurrentGame.chosen(first_change))

    @property
    def number(self) -> int:
        """The current game's number, counted from 1."""
        return len(self.past) + (self.current.result is None)

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players.values() if not player.left]

    @property
    def is_paused(self) -> bool:
        return self.current.watch.paused_at is not None and self.current.status == "playing"

    @property
    def is_held(self) -> bool:
        """Whether the room has played its round and waits for the others that share its deal."""
        current = self.current
        if self.lockstep is None or current.result:
            return False
        return steps.same_deal(current.game).round(current.state) > self.lockstep.round

    @property
    def withheld(self) -> bool:
        """Whether its record is hidden, because other rooms may still be playing its deal."""
        return self.lockstep is not None

    def seats_of(self, device: int | None) -> list[int]:
        if device is None:
            return []
        return [p.seat for p in self.players.values() if p.device == device and not p.left]

    def seat_of_player(self, player: str) -> Player | None:
        return next((each for each in self.present if each.player == player), None)

    def deadline(self) -> int | None:
        """The game's next deadline, on the service clock."""
        deadline = self.current.deadline
        return None if deadline is None else self.current.watch.when(deadline)

    def plays_on_from(self, before: "Room") -> bool:
        """Whether only the game's state has changed since then, as after an ordinary move."""
        return (
            self.current.status == "playing"
            and self[_MOVING:] == before[_MOVING:]
            and self.current[:-MOVING] == before.current[:-MOVING]
        )

    def cues(self) -> dict[int, str]:
        """Return a cue for each computer that must act. The cue becomes its action's id."""
        current = self.current
        if (
            not any(map(_BOT, self.players.values()))
            or current.status != "playing"
            or self.is_paused
        ):
            return {}
        return {
            seat: f"{self.number}:{seat}:{cue}"
            for seat in current.lineup
            if self.players[seat].bot and (cue := current.game.cue(current.state, seat)) is not None
        }

    def sight(self, seat: int) -> Sight:
        current = self.current
        bots = frozenset(seat for seat in current.lineup if self.players[seat].bot)
        view = current.game.view(current.state, seat)
        return Sight(seat, view, current.public_options, bots, current.rules_version, current.rated)

    def after(
        self,
        changes: list[Change],
        at: int,
        written: int,
        *,
        replaying: bool = False,
        executor: Executor = compute_here,
    ) -> "Room":
        """Return the room's next version.

        Unless `replaying`, each step's facts are written into its change, and its action is cut
        down to the fields that the game read. A step that comes with facts is taken by them.
        A step that would end a rated game unplayed becomes a call-off.
        """
        room = Room(self.code, self.current, self.version + 1, at, written, *self[_MOVING:])
        for change in changes:
            if "as_of" in change:
                room = room._replace(event_version=change["as_of"])
            if change["kind"] not in steps.STEP_KINDS:
                room = room._rearranged(change)
                continue
            is_start = change["kind"] == "start"
            now = 0 if is_start else room.current.watch.reading(at)
            rules = room.current.rules_version
            moment = (
                Replay(now, change.get("facts", {}), rules_version=rules)
                if replaying or "facts" in change
                else Moment(now, rules_version=rules, executor=executor)
            )
            before = room
            if change["kind"] == "act" and not replaying:
                action = steps.WatchedAction(change["action"])
                room = room._stepped({**change, "action": action}, moment)
                change["action"] = action.as_read()
            else:
                room = room._stepped(change, moment)
            if moment.facts and not replaying:
                change["facts"] = moment.facts
            if room.current.by_link and change["kind"] == "act":
                room = by_link.noted(room, change)
            if not replaying and room.current.ended_unplayed:
                change.clear()
                change["kind"] = "call-off"
                room = before._stepped(change, moment)
        if room.is_held and not room.is_paused and not replaying:
            # The pause is logged so that a record can tell the game's time from the changes alone.
            changes.append({"kind": "pause", "paused": True})
            room = room._rearranged(changes[-1])
        return room

    def replayed(self, changes: list[Change], at: int, written: int) -> "Room":
        return self.after(changes, at, written, replaying=True)

    def _rearranged(self, change: Change) -> "Room":
        match change["kind"]:
            case "choose":
                players = {player.seat: player for player in self.present}
                return self._replace(
                    current=CurrentGame.chosen(change), players=players, teams=None
                )
            case "teams":
                return self._replace(teams=Teams(event=change["event"], seats=change["seats"]))
            case "key":
                return seats.keyed(self, change)
            case "seat":
                return seats.seated(self, change)
            case "unseat":
                return seats.unseated(self, change["seat"])
            case "rename":
                return seats.with_player(
                    self, self.players[change["seat"]]._replace(name=change["name"])
                )
            case "control":
                return seats.with_player(
                    self, self.players[change["seat"]]._replace(bot=change["bot"])
                )
            case "rematch":
                return self._replace(current=self.current._replace(rematch=tuple(change["seats"])))
            case "tie":
                return seats.claimed(self, change)
            case "challenge":
                status = change["status"]
                challenge = Challenge(status, change.get("invited"), self.at) if status else None
                return self._replace(current=self.current._replace(challenge=challenge))
            case "link":
                return by_link.linked(self, change)
            case "say":
                said = Said(seat=change["seat"], phrase=change["phrase"], version=self.version)
                return self._replace(current=self.current._replace(said=(*self.current.said, said)))
        return directed(self, change)

    def _stepped(self, step: Change, moment: Moment) -> "Room":
        current, game = self.current, self.current.game
        if current.result:
            raise steps.game_over()
        if step["kind"] == "start":
            previous = self._previous_state()
            bots = frozenset(seat for seat in step["seats"] if self.players[seat].bot)
            state = steps.begin(
                game, current.options, step, moment, previous, rated=current.rated, bots=bots
            )
            lineup = tuple(step["seats"])
            current = current._replace(
                status="playing",
                lineup=lineup,
                roster=lineup,
                began=self.at,
                watch=Stopwatch(self.at),
                deal=moment.facts,
                started=self.written,
                first_version=self.version,
            )
        else:
            state = steps.advance(game, current.state, step, moment)
        result = steps.result_after(game, state, step)
        if step["kind"] == "admit":
            seat = step["seat"]
            roster = (*seats.without(current.roster, seat), seat)
            current = current._replace(lineup=(*current.lineup, seat), roster=roster)
        elif step["kind"] in ("forfeit", "remove") and not result:
            current = current._replace(lineup=seats.without(current.lineup, step["seat"]))
        room = Room(self.code, current.in_state(state, result), *self[2:])
        if step["kind"] == "skip":
            room = room._replace(last_skip=(self.version, step["seat"]))
        return room._scored(result) if result else room

    def _previous_state(self) -> Any:
        """Return the final state of the last game of this kind and rules version."""
        game, rules = self.current.game, self.current.rules_version
        for past in reversed(self.past):
            if past.played.game is game and past.played.rules_version == rules:
                return past.played.state
        return None

    def _scored(self, result: Result) -> "Room":
        points = dict.fromkeys(self.current.lineup, 0.5) if result.drawn else {}
        points |= dict.fromkeys(() if result.drawn else result.winners, 1)
        players = {
            seat: player._replace(score=player.score + points.get(seat, 0))
            for seat, player in self.players.items()
        }
        roster = tuple(players[seat] for seat in sorted(self.current.roster))
        past = PastGame(len(self.past) + 1, self.current, result, roster, self.version)
        return self._replace(players=players, past=(*self.past, past))
