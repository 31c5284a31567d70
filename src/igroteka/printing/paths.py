"""Path data for exact shapes, and for ones that look drawn by hand.

The same arguments always give the same wobble.
"""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from typing import TypeAlias

from igroteka.printing.drawing import Box

Point: TypeAlias = tuple[float, float]

_QUARTER_ARC = 0.5523
_TONGUES = ((0.1, 1.1), (0.85, 1.55), (1.9, 1.05), (2.6, 1.4), (3.7, 1.5), (4.5, 1), (5.4, 1.6))


def straight(*points: Point) -> str:
    return "M" + "L".join(map(_at, points))


def rectangle(box: Box) -> str:
    return straight(*_corners(box)) + "Z"


def ellipse(x: float, y: float, across: float, down: float | None = None) -> str:
    a, b = across, down or across
    p, q = a * _QUARTER_ARC, b * _QUARTER_ARC
    return (
        f"M{_at((x + a, y))}C{_at((x + a, y + q), (x + p, y + b), (x, y + b))}"
        f"C{_at((x - p, y + b), (x - a, y + q), (x - a, y))}"
        f"C{_at((x - a, y - q), (x - p, y - b), (x, y - b))}"
        f"C{_at((x + p, y - b), (x + a, y - q), (x + a, y))}Z"
    )


def squares(box: Box, side: float = 5) -> str:
    """The ruling of an exercise book, centred in the box."""
    lefts, tops = box.left + box.width % side / 2, box.top + box.height % side / 2
    xs = (lefts + side * step for step in range(int(box.width / side) + 1))
    ys = (tops + side * step for step in range(int(box.height / side) + 1))
    down = "".join(straight((x, box.top), (x, box.bottom)) for x in xs)
    return down + "".join(straight((box.left, y), (box.right, y)) for y in ys)


def line(start: Point, end: Point, shake: float = 0.4) -> str:
    stray = _wobble(start, end)

    def along(part: float, by: float) -> Point:
        x, y = (a + (b - a) * part + stray() * by for a, b in zip(start, end, strict=True))
        return x, y

    bends = _at(along(0.3, shake), along(0.7, shake), along(1, shake / 2))
    return f"M{_at(along(0, shake / 2))}C{bends}"


def frame(box: Box, shake: float = 0.4) -> str:
    corners = _corners(box)
    return "".join(line(a, b, shake) for a, b in pairwise([*corners, corners[0]]))


def lattice(box: Box, columns: int, rows: int, shake: float = 0.3) -> str:
    """The inner lines of a grid."""
    xs = (box.left + box.width * step / columns for step in range(1, columns))
    ys = (box.top + box.height * step / rows for step in range(1, rows))
    down = "".join(line((x, box.top), (x, box.bottom), shake) for x in xs)
    return down + "".join(line((box.left, y), (box.right, y), shake) for y in ys)


def cross(x: float, y: float, reach: float) -> str:
    falling = line((x - reach, y - reach), (x + reach, y + reach), reach / 5)
    return falling + line((x + reach, y - reach), (x - reach, y + reach), reach / 5)


def hatching(x: float, y: float, reach: float, strokes: int = 5) -> str:
    """Slanting strokes across a square."""
    offsets = (reach * (4 * step / (strokes + 1) - 2) for step in range(1, strokes + 1))
    ends = ((max(-reach, by - reach), min(reach, by + reach)) for by in offsets)
    return "".join(line((x + a, y + b), (x + b, y + a), reach / 14) for a, b in ends)


def ring(x: float, y: float, radius: float) -> str:
    """A circle whose end runs past its start."""
    stray = _wobble(x, y, radius)
    start = -1.9 + stray() / 2
    reaches = (radius * (1.12 - step * 0.012 + stray() * 0.03) for step in range(12))
    return _smooth([polar(x, y, reach, start - step * 0.76) for step, reach in enumerate(reaches)])


def blob(x: float, y: float, radius: float, ragged: float = 0.03) -> str:
    stray = _wobble(x, y, radius)
    reaches = (radius * (1.05 + stray() * ragged) for _ in range(10))
    points = [polar(x, y, reach, step * math.tau / 10) for step, reach in enumerate(reaches)]
    return _smooth(points + points[:2]) + "Z"


def splash(x: float, y: float, radius: float) -> str:
    """A pool of ink with tongues, long and short, that swell at their tips."""
    points = []
    for angle, tip in _TONGUES:
        girth = 0.26 / tip
        outline = ((0.7, -0.38), (0.85, -girth / 2), (tip, -girth), (tip, girth), (0.85, girth / 2))
        points += [polar(x, y, radius * reach, angle + aside) for reach, aside in outline]
    return _smooth(points + points[:2]) + "Z"


def arrow(start: Point, end: Point, clear: tuple[float, float] = (0, 0), head: float = 2) -> str:
    """It keeps so far clear of its two ends."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    tail, tip = polar(*start, clear[0], angle), polar(*end, -clear[1], angle)
    barbs = straight(polar(*tip, -head, angle + 0.5), tip, polar(*tip, -head, angle - 0.5))
    return line(tail, tip, head / 8) + barbs


def polar(x: float, y: float, reach: float, angle: float) -> Point:
    return x + reach * math.cos(angle), y + reach * math.sin(angle)


def _smooth(points: Sequence[Point]) -> str:
    """A curve through the midpoints of a polyline."""
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(points)]
    bends = (f"Q{_at(*bend)}" for bend in zip(points[1:-1], middles[1:], strict=True))
    return f"M{_at(middles[0])}{''.join(bends)}"


def _corners(box: Box) -> list[Point]:
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _wobble(*seed: object) -> Callable[[], float]:
    chance = Random(repr(seed))
    return lambda: 2 * chance.random() - 1


def _at(*points: Point) -> str:
    return " ".join(f"{round(x, 2):g} {round(y, 2):g}" for x, y in points)
