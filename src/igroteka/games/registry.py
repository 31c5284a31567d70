"""The games that rooms and the command line can play."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, cast

from igroteka.core.errors import NotFound, quoted
from igroteka.core.game import Game

GAME_IDS = (
    "neutron",
    "order-chaos",
    "splatter",
    "cross-clues",
    "spukstaben",
)


def package_of(game_id: str) -> str:
    """The package that holds a game's code, page, texts and kit."""
    return f"igroteka.games.{game_id.replace('-', '_')}"


def folder_of(game_id: str) -> Path:
    return Path(__file__).parent / game_id.replace("-", "_")


@cache
def name_of(game_id: str, lang: str) -> str:
    """The heading of the game's rules page."""
    rules = (folder_of(game_id) / f"rules.{lang}.md").read_text(encoding="utf-8")
    return rules.partition("\n")[0].removeprefix("# ")


def find_game(name: str) -> Game[Any]:
    game_id = "-".join(name.lower().replace("_", " ").split())
    if game_id not in GAME_IDS:
        message = f"there is no game {quoted(name)}; choose from {', '.join(GAME_IDS)}"
        raise NotFound("unknown-game", message)
    return _load(game_id)


def all_games() -> list[Game[Any]]:
    return [_load(game_id) for game_id in GAME_IDS]


@cache
def _load(game_id: str) -> Game[Any]:
    return cast(Game[Any], import_module(f"{package_of(game_id)}.game").GAME)
