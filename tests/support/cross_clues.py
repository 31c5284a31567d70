"""Known tables and loaded dice for Cross Clues."""

from contextlib import contextmanager
from random import Random

import pytest

from igroteka.core.errors import IgrotekaError
from igroteka.core.game import Setting
from igroteka.core.moment import Moment
from igroteka.games.cross_clues import Stock, Table
from igroteka.games.cross_clues.game import GAME

COLUMNS = ("bear", "moon", "piano", "castle", "mouse")
ROWS = ("bee", "rocket", "tooth", "dragon", "run")
TABLE = Table(COLUMNS, ROWS)
RUSSIAN = Table(("кот", "ёж", "человек"), ("море", "мёд", "печь"), stock=Stock("ru"))

EVERY_WAY = [
    pytest.param({"variant": "dice"}, id="dice"),
    pytest.param({"variant": "free", "layout": "table"}, id="free-table"),
    pytest.param({"variant": "free", "layout": "columns"}, id="free-columns"),
    pytest.param({"variant": "free", "layout": "circle"}, id="free-circle"),
    pytest.param({"variant": "clock"}, id="clock"),
    pytest.param({"variant": "coop", "size": 3}, id="coop"),
]


class Loaded(Moment):
    """Rolls these crossings, and then whatever a seeded generator gives."""

    def __init__(self, *crossings, now=0, seed=0):
        super().__init__(now, Random(seed))
        self.crossings = list(crossings)

    def roll(self, name, draw):
        if name == "crossing" and self.crossings:
            return self.recall(name, lambda: list(self.crossings.pop(0)))
        return super().roll(name, draw)


def at(seconds=0):
    return Loaded(now=int(seconds * 1000))


def begin(seats=(0, 1, 2), moment=None, previous=None, **options):
    return GAME.start(Setting(GAME.settle(options), seats), moment or at(), previous)


def another_pair(view, *others):
    """A crossing that is none of these, and has not been found."""
    others = [*others, *(clue["words"] for clue in view["closed"] if clue["fate"] == "found")]
    pairs = ([column, row] for column in view["columns"] for row in view["rows"])
    return next(pair for pair in pairs if pair not in others)


@contextmanager
def refused(code):
    with pytest.raises(IgrotekaError) as caught:
        yield caught
    assert caught.value.code == code
