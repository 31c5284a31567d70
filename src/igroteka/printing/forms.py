"""Tables to read or to fill in by pencil."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from igroteka.printing import paths
from igroteka.printing.drawing import CAP_HEIGHT, Box, Mark, Shape, Text
from igroteka.printing.lettering import shrunk


def table(
    box: Box, rows: Sequence[Sequence[str]], shares: Sequence[float], size: float = 3.6
) -> list[Mark]:
    """The first row is the head. Columns share the width as given; short rows are left blank."""
    step = box.height / len(rows)
    edges = [box.left + box.width * part / sum(shares) for part in accumulate(shares, initial=0)]
    floors = [box.top + step * row for row in range(1, len(rows) + 1)]
    ruling = [paths.line((x, box.top), (x, box.bottom), 0.3) for x in edges[1:-1]]
    ruling += [paths.line((box.left, y), (box.right, y), 0.3) for y in floors[1:]]
    marks: list[Mark] = [
        Shape(paths.rectangle(box.split(step)[0]), fill="blue-wash"),
        Shape("".join(ruling), "faint", 0.25),
        Shape(paths.line((box.left, floors[0]), (box.right, floors[0]), 0.3), "blue", 0.45),
    ]
    for row, floor in zip(rows, floors, strict=True):
        y = floor - (step - size * CAP_HEIGHT) / 2
        for cell, (left, right) in zip(row, pairwise(edges), strict=False):
            text = Text((left + right) / 2, y, cell, size, "text", "middle")
            marks += [shrunk(text, right - left - 2)] * bool(cell)
    return marks


def blank(caption: str, left: float, right: float, y: float, size: float = 3.4) -> list[Mark]:
    """A caption, and a line to write on."""
    return [
        Text(left, y - 1, caption, size, "pencil"),
        Shape(paths.line((left, y + 0.4), (right, y + 0.4), 0.25), "faint", 0.25),
    ]
