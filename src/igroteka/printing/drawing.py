"""Pictures as plain values, which `pdf` and `svg` both render. The y axis points down."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from igroteka.printing.fonts import HAND

Tint: TypeAlias = Literal["blue", "red", "green", "amber", "violet"]
Wash: TypeAlias = Literal["blue-wash", "red-wash", "green-wash", "amber-wash", "violet-wash"]
Ink: TypeAlias = (
    Tint | Wash | Literal["text", "pencil", "faint", "squares", "marker", "card", "black", "white"]
)
"""The page's colours. `black` and `white` are for pieces, which a dark theme must not swap."""
Anchor: TypeAlias = Literal["start", "middle", "end"]

WASH: dict[Tint, Wash] = {
    "blue": "blue-wash",
    "red": "red-wash",
    "green": "green-wash",
    "amber": "amber-wash",
    "violet": "violet-wash",
}
CAP_HEIGHT = 0.7


@dataclass(frozen=True, slots=True)
class Shape:
    path: str
    """SVG path data, in the absolute commands M, L, Q, C and Z only."""
    stroke: Ink | None = None
    width: float = 0.3
    fill: Ink | None = None


@dataclass(frozen=True, slots=True)
class Text:
    x: float
    y: float
    """Of the baseline."""
    text: str
    size: float
    ink: Ink = "text"
    anchor: Anchor = "start"
    font: str = HAND


@dataclass(frozen=True, slots=True)
class Placed:
    """A picture with its centre at x and y, turned clockwise by so many degrees."""

    picture: "Picture"
    x: float
    y: float
    scale: float = 1
    turn: float = 0


Mark: TypeAlias = Shape | Text | Placed


class Picture:
    """One that is placed many times is stored once in a PDF."""

    __slots__ = ("height", "marks", "width")

    def __init__(self, width: float, height: float, marks: Iterable[Mark]) -> None:
        self.width, self.height, self.marks = width, height, tuple(marks)

    def at(self, left: float, top: float, scale: float = 1) -> Placed:
        return Placed(self, left + self.width * scale / 2, top + self.height * scale / 2, scale)

    def within(self, box: "Box") -> Placed:
        """As large as fits, in the middle."""
        scale = min(box.width / self.width, box.height / self.height)
        return Placed(self, *box.centre, scale)


@dataclass(frozen=True, slots=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def split(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """So much off the top, and the rest."""
        rest = Box(self.left, self.top + height + gap, self.width, self.height - height - gap)
        return Box(self.left, self.top, self.width, height), rest

    def tiles(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """In reading order."""
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Box(self.left + column * across, self.top + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]


def sprite(*marks: Mark) -> Picture:
    """A picture drawn around the origin, which is then what `Placed` places."""
    return Picture(0, 0, marks)


def label(x: float, y: float, text: str, size: float, ink: Ink = "text", font: str = HAND) -> Text:
    """Text with its capitals centred on a point."""
    return Text(x, y + size * CAP_HEIGHT / 2, text, size, ink, "middle", font)
