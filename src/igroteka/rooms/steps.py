"""The steps of one game, as the log and the text record both keep them."""

from collections.abc import Iterator, Mapping
from typing import Any

from igroteka.core.errors import BadInput, IllegalAction, quoted
from igroteka.core.game import Game, Result, Setting
from igroteka.core.json import Action, Json, JsonObject
from igroteka.core.moment import Moment
from igroteka.core.options import Options
from igroteka.core.same_deal import SameDeal
from igroteka.games.registry import find_manifest

STEP_KINDS = frozenset({"start", "act", "expire", "admit", "skip", "forfeit", "remove", "call-off"})
CALLED_OFF = Result("called-off")


class WatchedAction(Mapping[str, Json]):
    """An action that notes which fields are read, so that the log need keep no others."""

    def __init__(self, action: Action) -> None:
        self._action = action
        self._read = {"type"}

    def __getitem__(self, name: str) -> Json:
        self._read.add(name)
        return self._action[name]

    def get(self, name: str, default: Any = None) -> Any:
        self._read.add(name)
        return self._action.get(name, default)

    def __iter__(self) -> Iterator[str]:
        self._read.update(self._action)
        return iter(self._action)

    def __len__(self) -> int:
        # This does not count as a read: `match` asks for it before it looks at any field.
        return len(self._action)

    def as_read(self) -> JsonObject:
        return {name: value for name, value in self._action.items() if name in self._read}


def game_over() -> IllegalAction:
    return IllegalAction("game-over", "the game is over")


def begin(
    game: Game[Any],
    options: Options,
    step: JsonObject,
    moment: Moment,
    previous: Any = None,
    *,
    rated: bool = False,
    bots: frozenset[int] = frozenset(),
) -> Any:
    setting = Setting(options, tuple(step["seats"]), moment.rules_version, rated, bots)
    return game.start(setting, moment, previous)


def advance(game: Game[Any], state: Any, step: JsonObject, moment: Moment) -> Any:
    match step["kind"]:
        case "act":
            return game.apply(state, step["seat"], step["action"], moment)
        case "expire":
            return game.expire(state, moment)
        case "admit":
            return game.admit(state, step["seat"], moment)
        case "skip":
            return game.skip(state, step["seat"], moment)
        case "forfeit":
            return game.forfeit(state, step["seat"], moment)
        case "call-off":
            return state
        case "remove":
            return game.remove(state, step["seat"], moment)
    raise BadInput("unknown-step", f"there is no step {quoted(step['kind'])}")


def result_after(game: Game[Any], state: Any, step: JsonObject) -> Result | None:
    return CALLED_OFF if step["kind"] == "call-off" else game.result(state)


def same_deal(game: Game[Any]) -> SameDeal[Any]:
    part = find_manifest(game.id).same_deal
    if part is None:
        raise BadInput("no-same-deal", f"{game.id} is not played by teams on the same deal")
    return part.value


def check_rules_version(game: Game[Any], version: int) -> None:
    if version > game.rules_version:
        message = f"this game of {game.id} was played in a newer Igroteka; upgrade to open it"
        raise BadInput("newer-release", message)
