"""Cards and tokens side by side, so that neighbours share a cut."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from igroteka.printing import paths
from igroteka.printing.drawing import Box, Mark, Picture, Placed, Shape
from igroteka.printing.sheets import UNPRINTABLE, Paper, Sheet

CARD = Box(0, 0, 63.5, 88.9)
"""Art keeps 3 mm inside it, so that a cut may stray without touching anything."""

_MARK_GAP, _SHORTEST_MARK, _LONGEST_MARK = 1, 2, 3.5


class Card(NamedTuple):
    face: Picture
    back: Picture | None = None


class _Layout(NamedTuple):
    columns: int
    rows: int
    turn: int
    block: Box


def card_sheets(title: str, cards: Sequence[Card], paper: Paper) -> Iterator[Sheet]:
    """Cards of one size, as many to a sheet as fit. Backs are for a flip on the long edge."""
    columns, rows, turn, block = _layout(paper, cards[0].face)
    places = block.tiles(columns, rows)
    marks = _cut_marks(block, columns, rows)
    for first in range(0, len(cards), len(places)):
        faces: list[Mark] = [marks]
        backs: list[Mark] = []
        for (face, back), place in zip(cards[first:], places, strict=False):
            x, y = place.centre
            faces += [_outline(place), Placed(face, x, y, turn=turn)]
            if back:
                backs.append(Placed(back, paper.width - x, y, turn=-turn))
        yield Sheet(title, faces, backs)


def tokens(faces: Sequence[Picture], columns: int, area: Box) -> list[Mark]:
    """Pieces of one size in a block in the middle of an area, with their cut marks."""
    rows, (x, y) = -(-len(faces) // columns), area.centre
    width, height = columns * faces[0].width, rows * faces[0].height
    block = Box(x - width / 2, y - height / 2, width, height)
    marks: list[Mark] = [_cut_marks(block, columns, rows)]
    for face, place in zip(faces, block.tiles(columns, rows), strict=False):
        marks += [_outline(place), Placed(face, *place.centre)]
    return marks


def _cut_marks(block: Box, columns: int, rows: int) -> Shape:
    """They stand outside the block, in line with each cut."""
    across = min(_MARK_GAP + _LONGEST_MARK, block.left - UNPRINTABLE)
    down = min(_MARK_GAP + _LONGEST_MARK, block.top - UNPRINTABLE)
    path = ""
    for column in range(columns + 1):
        x = block.left + block.width * column / columns
        path += paths.straight((x, block.top - _MARK_GAP), (x, block.top - down))
        path += paths.straight((x, block.bottom + _MARK_GAP), (x, block.bottom + down))
    for row in range(rows + 1):
        y = block.top + block.height * row / rows
        path += paths.straight((block.left - _MARK_GAP, y), (block.left - across, y))
        path += paths.straight((block.right + _MARK_GAP, y), (block.right + across, y))
    return Shape(path, "text", 0.2)


def _layout(paper: Paper, face: Picture) -> _Layout:
    """Upright or on their sides, whichever fits more: 3 by 3 cards on A4, and 2 by 4 on Letter."""
    room = paper.whole.inset(UNPRINTABLE + _MARK_GAP + _SHORTEST_MARK)
    layouts = []
    for turn, (width, height) in ((0, (face.width, face.height)), (90, (face.height, face.width))):
        columns, rows = int(room.width / width), int(room.height / height)
        width, height = columns * width, rows * height
        block = Box((paper.width - width) / 2, (paper.height - height) / 2, width, height)
        layouts.append(_Layout(columns, rows, turn, block))
    return max(layouts, key=lambda layout: layout.columns * layout.rows)


def _outline(place: Box) -> Shape:
    """A hairline for scissors to follow."""
    return Shape(paths.rectangle(place), "faint", 0.08)
