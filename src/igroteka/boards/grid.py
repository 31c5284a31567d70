"""A rectangle of one-letter cells, and the reading of typed positions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import itemgetter

from igroteka.core.cells import Cell, plain
from igroteka.core.errors import (
    BadInput,
    IllegalMove,
    TooLarge,
    UnreadableMove,
    UnreadablePosition,
    quoted,
)

EMPTY = "."
LONGEST_POSITION = 4000
LONGEST_MOVE = 100
CELL_PATTERN = "[a-z][1-9][0-9]?"


@dataclass(frozen=True, slots=True)
class Grid:
    width: int
    height: int
    cells: str
    """A letter for each cell, rank by rank from a1: a cell's index is `rank * width + file`."""

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.file < self.width and 0 <= cell.rank < self.height

    def __getitem__(self, cell: Cell) -> str:
        return self.cells[self.index(cell)]

    def index(self, cell: Cell) -> int:
        if cell not in self:
            corner = str(Cell(self.width - 1, self.height - 1))
            message = f"{cell} is off the board, which ends at {corner}"
            raise IllegalMove("off-board", message, cell=str(cell), corner=corner)
        return cell.rank * self.width + cell.file

    def cell(self, index: int) -> Cell:
        return Cell(index % self.width, index // self.width)

    def find(self, letter: str) -> list[Cell]:
        return [self.cell(index) for index, held in enumerate(self.cells) if held == letter]

    def count(self, letter: str) -> int:
        return self.cells.count(letter)

    def mask(self, letters: str) -> int:
        """Return a bit for each cell that holds one of these letters; a1 is bit 0."""
        return sum(1 << index for index, held in enumerate(self.cells) if held in letters)

    def put(self, letter: str, *cells: Cell) -> "Grid":
        letters = self.cells
        for index in map(self.index, cells):
            letters = letters[:index] + letter + letters[index + 1 :]
        return Grid(self.width, self.height, letters)

    @property
    def rows(self) -> list[str]:
        """The rows are listed from the top down."""
        return list(_row_getter(self.width, self.height)(self.cells)[:-1])

    @property
    def notation(self) -> str:
        return "/".join(self.rows)

    def __str__(self) -> str:
        return "\n".join(" ".join(row) for row in self.rows)


@cache
def _row_getter(width: int, height: int) -> Callable[[str], tuple[str, ...]]:
    """It cuts out the rows from the top down, and an empty one so that there is always a tuple."""
    rows = (slice(rank * width, (rank + 1) * width) for rank in reversed(range(height)))
    return itemgetter(*rows, slice(0))


def read_choice(name: str, given: str | None, choices: Sequence[str]) -> str:
    """Return the choice that is named, or the first if none is."""
    if given is None:
        return choices[0]
    if (choice := str(given).strip().lower()) not in choices:
        message = f"option {name} must be one of {', '.join(choices)}, not {quoted(given)}"
        raise BadInput("bad-option", message, option=name)
    return choice


def is_start(text: str) -> bool:
    """Every reader asks this first, so this is also where a huge text is turned away."""
    if len(text) > LONGEST_POSITION:
        message = f"a position is at most {LONGEST_POSITION} characters long"
        raise TooLarge("too-long", message, field="position", limit=LONGEST_POSITION)
    return plain(text) == "start"


def move_text(text: str) -> str:
    if len(text) > LONGEST_MOVE:
        raise UnreadableMove("bad-move", f"{quoted(text)} is too long for a move", text=text[:40])
    return plain(text)


def split_last_word(text: str) -> tuple[str, str]:
    """Return the text before its last word, and that word made plain."""
    words = [word for word in text.split() if plain(word)]
    return (text[: text.rindex(words[-1])], plain(words[-1])) if words else ("", "")


def split_rows(text: str) -> list[str]:
    """Rows are joined by `/`, or stand one to a line as in a drawing."""
    joined = plain(text).replace("0", "o").upper()
    if "/" in joined:
        return joined.strip("/").split("/")
    rows = [row for line in text.splitlines() if (row := plain(line).replace("0", "o").upper())]
    if not rows:
        raise UnreadablePosition("no-position", "the position is empty: write its rows, or start")
    return rows


def read_grid(rows: Sequence[str], width: int, letters: str) -> Grid:
    """Read rows from the top down. All must be this wide and hold only these letters."""
    for rank, row in zip(range(len(rows), 0, -1), rows, strict=True):
        for letter in row:
            if letter not in letters:
                allowed = " ".join(letters)
                message = f"row {rank} ({quoted(row)}) has {quoted(letter)}; use only {allowed}"
                raise UnreadablePosition(
                    "bad-symbol", message, row=rank, symbol=letter, allowed=allowed
                )
        if len(row) != width:
            message = f"row {rank} ({quoted(row)}) has {counted(len(row), 'cell')}, not {width}"
            raise UnreadablePosition(
                "row-length", message, row=rank, count=len(row), expected=width
            )
    return Grid(width, len(rows), "".join(reversed(rows)))


def split_side(text: str, spellings: Mapping[str, str]) -> tuple[list[str], str | None]:
    """Return the rows of a position, and the side to move if its last word names one."""
    before, word = split_last_word(text)
    if word in spellings:
        return split_rows(before), spellings[word]
    if len(word) == 1 and word.isalpha() and len(before.split()) == 1:
        return split_rows(before), None
    return split_rows(text), None


def no_side(first: str, second: str) -> UnreadablePosition:
    message = f"the position must end with a space and the side to move, {first} or {second}"
    return UnreadablePosition("no-side", message, first=first, second=second)


def wrong_row_count(count: int, expected: str) -> UnreadablePosition:
    message = f"the position has {counted(count, 'row')}, not {expected}; join rows with /"
    return UnreadablePosition("row-count", message, count=count)


def game_over() -> IllegalMove:
    return IllegalMove("game-over", "the game is over")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
