"""A title, and its count if there is room, set as large as fits inside a circle."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise

from igroteka.printing.fonts import BOLD, REGULAR, text_width

SMALLEST = 4.8
LARGEST = 40.0

_USABLE = 0.93  # Of the radius.
_LEADING = 1.18
_BASELINE = 0.94  # Below the top of a line.
_COUNT_SIZE = 0.86
_MOST_LINES = 4
_MOST_WORDS = 12


@dataclass(frozen=True, slots=True)
class Text:
    """One line, centred on `x`, with its baseline at `y`. The y axis points down."""

    text: str
    x: float
    y: float
    size: float
    bold: bool = False

    @property
    def font(self) -> str:
        return BOLD if self.bold else REGULAR


def label(title: str, count: str, centre: complex, radius: float) -> tuple[Text, ...]:
    """Empty if nothing readable fits."""
    if radius < 1.5 * SMALLEST:
        return ()
    for text, under in ((title, count), (title, ""), *((short, "") for short in _shortened(title))):
        if len(words := re.findall(r"\S+?(?:[-…](?=\w)|\s+|$)", text)) > _MOST_WORDS:
            continue
        size, lines = max((_size(lines, under, radius), lines) for lines in _wrappings(words))
        if size >= (1.15 * SMALLEST if under else SMALLEST):
            return _set(lines, under, centre, size)
    return ()


def _shortened(title: str) -> Iterator[str]:
    """Cut at its subtitle, and then at ever earlier words; never down to a mere article."""
    if ": " in title:
        yield title.partition(": ")[0] + "…"
    words = title.split()
    for kept in range(min(len(words) - 1, 6), 0, -1):
        if len(words[kept - 1]) > 3:
            yield " ".join(words[:kept]).rstrip(":,.!") + "…"
    if len(words[0]) > 9:
        yield title[:7] + "…"


def _wrappings(words: list[str]) -> Iterator[list[str]]:
    for breaks in range(min(len(words), _MOST_LINES)):
        for cuts in combinations(range(1, len(words)), breaks):
            yield ["".join(words[a:b]).strip() for a, b in pairwise((0, *cuts, len(words)))]


def _size(lines: list[str], under: str, radius: float) -> float:
    """The largest at which the corners of every line stay inside the circle."""
    reach = max(
        math.hypot(text_width(text, font, scale) / 2, max(-top, top + _LEADING * scale))
        for text, font, scale, top in _stacked(lines, under)
    )
    modest = min(max(radius / 2.9, 1.2 * SMALLEST), LARGEST)
    # Of equal sizes, the fewest lines win.
    return min(_USABLE * radius / reach, modest) * (1 - len(lines) / 100)


def _stacked(lines: list[str], under: str) -> Iterator[tuple[str, str, float, float]]:
    """Each line's text, font, size and top, for a label of size 1 round the origin."""
    top = -_LEADING * (len(lines) + (_COUNT_SIZE if under else 0)) / 2
    for line in lines:
        yield line, BOLD, 1, top
        top += _LEADING
    if under:
        yield under, REGULAR, _COUNT_SIZE, top


def _set(lines: list[str], under: str, centre: complex, size: float) -> tuple[Text, ...]:
    return tuple(
        Text(
            text,
            centre.real,
            centre.imag + size * (top + _BASELINE * scale),
            size * scale,
            font == BOLD,
        )
        for text, font, scale, top in _stacked(lines, under)
    )
