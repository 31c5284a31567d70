"""Order and Chaos in a room: one round, or a match."""

import re
from itertools import compress
from typing import ClassVar

from typing_extensions import TypedDict

from igroteka.boards.game import BOARD_OPTIONS
from igroteka.boards.grid import CELL_PATTERN, EMPTY
from igroteka.boards.match_game import MATCH_OPTIONS, MatchGame
from igroteka.boards.state import BoardState
from igroteka.boards.view import BoardView
from igroteka.core.options import LANG, variant_option
from igroteka.games.order_chaos.computer import KERNELS
from igroteka.games.order_chaos.manifest import MANIFEST
from igroteka.games.order_chaos.rules import LINES, ORDER, Move, OrderChaos

POINTS_FOR_A_WIN = 5

_SYMBOL_FIRST = re.compile(rf"(?P<symbol>[xo0jb])[\s:=@-]*(?P<cell>{CELL_PATTERN})(?![0-9])")
_CELL_FIRST = re.compile(rf"(?P<cell>{CELL_PATTERN})[\s:=-]*(?P<symbol>[xo0jb])(?!\w)")
_LINE_NAMES = [f"{line.symbol}{line.cells[0]}{line.cells[-1]}" for line in LINES]
_IS_ONE = bytes(byte == ord("1") for byte in range(256))


class OrderChaosMarks(TypedDict):
    line: list[str]
    """The cells of the winning five."""
    alive: list[str]
    """The fives that can still be made, each as its symbol and its two ends: `Xa1e1`."""


class OrderChaosGame(MatchGame[OrderChaos, OrderChaosMarks]):
    id = MANIFEST.id
    manifest = MANIFEST
    kernels = KERNELS
    rules = OrderChaos
    view_type = BoardView[OrderChaosMarks]
    alternates = True
    rules_version = 2
    summary = (
        "Order wants five equal symbols in a line; Chaos wants to make that impossible.\n"
        "Either side writes either symbol: Xc3 or Oc3. In juell, once each: Jc3, Bc3."
    )
    inks: ClassVar = {"X": "bold red", "O": "bold blue", "J": "bold yellow", "B": "bold blue"}
    reasons: ClassVar = {"five": "five in a row", "no-five": "no five can be made"}
    options = (variant_option(*OrderChaos.variants), LANG, *MATCH_OPTIONS, *BOARD_OPTIONS)

    def read_move(self, text: str) -> Move:
        return Move.parse(text)

    def scan_move(self, position: OrderChaos, text: str) -> tuple[str, int] | None:
        found = _SYMBOL_FIRST.match(text) or _CELL_FIRST.match(text)
        return (found["symbol"] + found["cell"], found.end()) if found else None

    def move_names(self, position: OrderChaos) -> list[str]:
        return position.move_names()

    def marks(self, state: BoardState[OrderChaos]) -> OrderChaosMarks:
        position = state.position
        is_alive = f"{position.alive:b}"[::-1].encode().translate(_IS_ONE)
        line = [str(cell) for cell in position.winning_cells()] if position.fives else []
        return {"line": line, "alive": list(compress(_LINE_NAMES, is_alive))}

    def evaluate(self, position: OrderChaos, side: str) -> float:
        lines = position.alive_lines()
        threat = sum(3 ** sum(position.board[c] != "." for c in line.cells) for line in lines)
        return float(threat if side == ORDER else -threat)

    def points(self, position: OrderChaos) -> int:
        return POINTS_FOR_A_WIN + position.board.count(EMPTY)


GAME = OrderChaosGame()
