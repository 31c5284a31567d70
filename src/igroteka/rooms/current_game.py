"""A room's current game, its challenge, and the games that the room has finished."""

from types import MappingProxyType
from typing import Any, Final, Literal, NamedTuple, Self, TypeAlias

from igroteka.boards.game import BoardGame
from igroteka.core.game import Game, Result
from igroteka.core.json import JsonObject
from igroteka.core.moment import Facts
from igroteka.core.options import Options, without_secrets
from igroteka.games.registry import find_game
from igroteka.rooms import steps
from igroteka.rooms.by_link import ByLink
from igroteka.rooms.phrases import Said
from igroteka.rooms.seats import Player
from igroteka.rooms.stopwatch import Stopwatch

ChallengeStatus: TypeAlias = Literal["open", "sent", "declined"]
MOVING: Final = 3


class Challenge(NamedTuple):
    """A room's search for an opponent: open to all, or sent to one player."""

    status: ChallengeStatus
    invited: str | None
    since: int
    """The time of the challenge, on the service clock."""


class CurrentGame(NamedTuple):
    """The game that the room has chosen, is playing or has just finished."""

    game: Game[Any]
    rules_version: int
    """The game keeps the version that was newest when it was chosen."""
    options: Options
    public_options: Options
    lineup: tuple[int, ...]
    last_starts: bool = False
    status: Literal["lobby", "playing", "over"] = "lobby"
    result: Result | None = None
    roster: tuple[int, ...] = ()
    """Everyone who has had a part in it, including those who dropped out."""
    began: int = 0
    """The time of the start, on the service clock."""
    watch: Stopwatch = Stopwatch()
    """The stopwatch gives the game's own time, which stops during a pause."""
    pauses: tuple[tuple[int, int], ...] = ()
    """The start and end of each finished pause, on the service clock."""
    deal: Facts = MappingProxyType({})
    """The chance facts that were drawn at the start."""
    started: int = 0
    """The time of the start, in Unix time."""
    first_version: int = 0
    rematch: tuple[int, ...] = ()
    rated: bool = False
    challenge: Challenge | None = None
    said: tuple[Said, ...] = ()
    by_link: ByLink | None = None
    # A move changes only these last fields, which `MOVING` counts.
    state: Any = None
    waiting: tuple[int, ...] = ()
    """The seats that the game waits for."""
    deadline: int | None = None
    """The game's next deadline, in its own time."""

    @classmethod
    def chosen(cls, change: JsonObject) -> Self:
        game = find_game(change["game"])
        steps.check_rules_version(game, change["rules"])
        # An option that is newer than the room takes its default.
        options = {option.name: option.default for option in game.options} | change["options"]
        public = without_secrets(game.options, options)
        seats = tuple(change["seats"])
        current = cls(game, change["rules"], options, public, seats, change["last_starts"])
        return current._replace(rated=change.get("rated", False))

    def in_state(self, state: Any, result: Result | None) -> "CurrentGame":
        """Everything that follows from the state is worked out here, once."""
        if result:
            return self._replace(
                status="over", result=result, state=state, waiting=(), deadline=None
            )
        waiting, deadline = tuple(self.game.waiting(state)), self.game.deadline(state)
        return CurrentGame(*self[:-MOVING], state, waiting, deadline)

    @property
    def secrets(self) -> list[str]:
        """The names of the secret options that are set."""
        return [o.name for o in self.game.options if o.secret and self.options[o.name] != o.default]

    @property
    def is_on_offer(self) -> bool:
        """Whether the game's challenge awaits an answer."""
        challenge = self.challenge
        return self.status == "lobby" and challenge is not None and challenge.status != "declined"

    @property
    def ended_unplayed(self) -> bool:
        """Whether a rated game has ended before both players had moved."""
        game, state = self.game, self.state
        if not (self.rated and isinstance(game, BoardGame) and state and state.ending):
            return False
        return not game.both_have_moved(state)


class PastGame(NamedTuple):
    number: int
    played: CurrentGame
    result: Result
    players: tuple[Player, ...]
    last_version: int
