"""The rules of Order and Chaos."""

import re
from dataclasses import dataclass, field
from itertools import compress
from typing import ClassVar, NamedTuple, Self, TypeVar

from igroteka.boards import grid
from igroteka.boards.grid import CELL_PATTERN, EMPTY, Grid
from igroteka.core.cells import Cell
from igroteka.core.errors import IllegalMove, ImpossiblePosition, UnreadableMove, quoted
from igroteka.core.position import Outcome

T = TypeVar("T")

ORDER, CHAOS = "order", "chaos"
JOKER, BLOCK = "J", "B"
SIZE = 6
SPECIALS = {ORDER: JOKER, CHAOS: BLOCK}

_BLANK = Grid(SIZE, SIZE, EMPTY * SIZE * SIZE)
_SPECIAL_NAMES = {JOKER: "joker", BLOCK: "block"}
_MOVE = re.compile(rf"([xo0jb])({CELL_PATTERN})")


@dataclass(frozen=True, slots=True)
class Move:
    symbol: str
    cell: Cell
    notation: str = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "notation", f"{self.symbol}{self.cell}")

    @staticmethod
    def parse(text: str) -> "Move":
        if move := _BY_NOTATION.get(text):
            return move
        parts = _MOVE.fullmatch(grid.move_text(text))
        if not parts:
            message = f"{quoted(text)} is not a move: write a symbol and a cell, as in Xc3 or Oc3"
            raise UnreadableMove("bad-move", message, text=text[:40])
        return Move(parts[1].replace("0", "o").upper(), Cell.parse(parts[2]))

    def __str__(self) -> str:
        return self.notation


class Five(NamedTuple):
    """Five cells in a row, and a symbol that could fill them."""

    symbol: str
    cells: tuple[Cell, ...]
    beyond: Cell | None
    """The cell that would make it six; None on a short diagonal."""


def _lines() -> list[Five]:
    lines = []
    for df, dr in ((1, 0), (0, 1), (1, 1), (1, -1)):
        for file, rank in _BLANK.find(EMPTY):
            before, *five, after = (Cell(file + n * df, rank + n * dr) for n in range(-1, 6))
            if five[-1] in _BLANK:
                beyond = next((cell for cell in (before, after) if cell in _BLANK), None)
                lines += [Five(symbol, tuple(five), beyond) for symbol in "XO"]
    return lines


LINES = _lines()
"""A set of lines is a number with a bit for each of these."""

_MOVES = {symbol: [Move(symbol, cell) for cell in _BLANK.find(EMPTY)] for symbol in "XOJB"}
_MOVE_NAMES = {symbol: [move.notation for move in moves] for symbol, moves in _MOVES.items()}
_IS_EMPTY = bytes(byte == ord(EMPTY) for byte in range(256))
_BY_NOTATION = {move.notation: move for moves in _MOVES.values() for move in moves}


class _Effect(NamedTuple):
    """What a symbol in a cell does to the lines."""

    fills: int
    spoils: int
    overshoots: int
    """The lines that it would turn into six."""
    feeds: tuple[tuple[int, int], ...]
    """Each line that it counts towards: the line's bit, and the mask of the line's cells."""


def _effects() -> dict[str, _Effect]:
    spoils, overshoots = dict.fromkeys(_BY_NOTATION, 0), dict.fromkeys(_BY_NOTATION, 0)
    feeds: dict[str, tuple[tuple[int, int], ...]] = dict.fromkeys(_BY_NOTATION, ())
    for number, line in enumerate(LINES):
        mask = sum(1 << _BLANK.index(cell) for cell in line.cells)
        if line.beyond:
            overshoots[f"{line.symbol}{line.beyond}"] |= 1 << number
        for cell in line.cells:
            for symbol in _MOVES:
                if symbol in (line.symbol, JOKER):
                    feeds[f"{symbol}{cell}"] += ((1 << number, mask),)
                else:
                    spoils[f"{symbol}{cell}"] |= 1 << number
    return {
        name: _Effect(1 << _BLANK.index(move.cell), spoils[name], overshoots[name], feeds[name])
        for name, move in _BY_NOTATION.items()
    }


_EFFECTS = _effects()


@dataclass(frozen=True, slots=True, repr=False)
class OrderChaos:
    """A position. Make one with `start` or `parse`."""

    sides: ClassVar[tuple[str, str]] = (ORDER, CHAOS)
    variants: ClassVar[tuple[str, ...]] = ("standard", "exact", "juell")

    board: Grid
    variant: str
    filled: int = 0
    """A bit for each cell that holds a symbol."""
    alive: int = (1 << len(LINES)) - 1
    """The lines that nothing has spoilt. An unused joker revives none: it needs an empty cell."""
    fives: int = 0
    """The lines that are alive and full."""
    turn: str | None = ORDER

    @classmethod
    def start(cls, variant: str | None = None) -> Self:
        return cls(_BLANK, grid.read_choice("variant", variant, cls.variants))

    @classmethod
    def parse(cls, text: str, variant: str | None = None) -> Self:
        position = cls.start(variant)
        if grid.is_start(text):
            return position
        rows = grid.split_rows(text)
        if len(rows) != SIZE:
            raise grid.wrong_row_count(len(rows), str(SIZE))
        board = grid.read_grid(rows, SIZE, "XOJB.")
        _check_specials(board, position.variant)
        for index, symbol in enumerate(board.cells):
            if symbol != EMPTY:
                position = position._with(_MOVES[symbol][index])
        return position

    @property
    def notation(self) -> str:
        return self.board.notation

    @property
    def mover(self) -> str:
        """The side to move, or that would be if the game were not over."""
        return CHAOS if self.filled.bit_count() % 2 else ORDER

    @property
    def outcome(self) -> Outcome | None:
        if self.fives:
            return Outcome(ORDER, "five")
        return None if self.alive else Outcome(CHAOS, "no-five")

    @property
    def symbols(self) -> str:
        """What the side to move may write."""
        if self.variant == "juell" and SPECIALS[self.mover] not in self.board.cells:
            return "XO" + SPECIALS[self.mover]
        return "XO"

    def alive_lines(self) -> list[Five]:
        return [line for number, line in enumerate(LINES) if self.alive >> number & 1]

    def winning_cells(self) -> list[Cell]:
        won = (line for number, line in enumerate(LINES) if self.fives >> number & 1)
        return sorted({cell for line in won for cell in line.cells})

    def moves(self) -> list[Move]:
        return self._at_empty_cells(_MOVES)

    def move_names(self) -> list[str]:
        return self._at_empty_cells(_MOVE_NAMES)

    def _at_empty_cells(self, by_symbol: dict[str, list[T]]) -> list[T]:
        is_empty = self.board.cells.encode().translate(_IS_EMPTY)
        found: list[T] = []
        for symbol in self.symbols if self.turn else ():
            found += compress(by_symbol[symbol], is_empty)
        return found

    def play(self, move: Move | str) -> Self:
        move = Move.parse(move) if isinstance(move, str) else move
        if self.turn is None:
            raise grid.game_over()
        if self.board[move.cell] != EMPTY:
            raise IllegalMove("cell-taken", f"{move.cell} is taken", cell=str(move.cell))
        if move.symbol not in self.symbols or move.notation not in _EFFECTS:
            raise self._refusal_of(move.symbol)
        return self._with(move)

    def _with(self, move: Move) -> Self:
        effect = _EFFECTS[move.notation]
        filled = self.filled | effect.fills
        alive = self.alive & ~effect.spoils
        if self.variant == "exact":
            alive &= ~effect.overshoots
        fives = self.fives
        for line, cells in effect.feeds:
            if filled & cells == cells:
                fives |= line
        fives &= alive
        turn = self.sides[filled.bit_count() % 2] if alive and not fives else None
        board = self.board.put(move.symbol, move.cell)
        return type(self)(board, self.variant, filled, alive, fives, turn)

    def _refusal_of(self, symbol: str) -> IllegalMove:
        name = _SPECIAL_NAMES.get(symbol)
        if name is None:
            return IllegalMove("no-such-symbol", f"there is no symbol {quoted(symbol)}")
        if self.variant != "juell":
            message = f"a {name} ({symbol}) exists only in the juell variant"
            return IllegalMove("juell-only", message, symbol=symbol)
        if symbol != SPECIALS[self.mover]:
            message = f"{self.mover} is to move, and may not write the {name} ({symbol})"
            return IllegalMove("not-your-symbol", message, symbol=symbol)
        message = f"the {name} ({symbol}) has been used: there is one to a round"
        return IllegalMove("symbol-used", message, symbol=symbol)

    def __str__(self) -> str:
        return str(self.board)

    def __repr__(self) -> str:
        return f"OrderChaos.parse({self.notation!r}, {self.variant!r})"


def _check_specials(board: Grid, variant: str) -> None:
    for symbol, name in _SPECIAL_NAMES.items():
        count = board.count(symbol)
        if count and variant != "juell":
            message = f"a {name} ({symbol}) exists only in the juell variant"
            raise ImpossiblePosition("juell-only", message, symbol=symbol)
        if count > 1:
            message = f"the board has {count} {name}s ({symbol}), but there is one to a round"
            raise ImpossiblePosition("symbol-count", message, symbol=symbol, count=count)
    if board.cells.strip(EMPTY) == BLOCK:
        raise ImpossiblePosition("block-first", "order moves first, and cannot write the block (B)")
