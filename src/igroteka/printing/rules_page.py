"""A game's rules, from one Markdown source: as HTML for the app, and as one printed sheet.

A paragraph of images, `![what it shows](name "caption")`, is a row of the game's diagrams.
What follows a `---` is the small print.
"""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import accumulate
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from igroteka.printing import forms, paths
from igroteka.printing.drawing import Box, Mark, Picture, Shape, Text, label
from igroteka.printing.fonts import BOLD, HAND, REGULAR
from igroteka.printing.kit import Diagrams
from igroteka.printing.lettering import Run, paragraph
from igroteka.printing.svg import to_svg

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_GUTTER = 8
_SIZES = [size / 10 for size in range(42, 23, -1)]
"""Of the text, in millimetres: from 12 points down to 7."""


class _Block(NamedTuple):
    picture: Picture
    keeps_with_next: bool = False


def to_html(source: str, diagrams: Diagrams) -> str:
    parts = []
    for node in _parse(source):
        if images := _images(node):
            figures = "".join(_html_figure(image, diagrams) for image in images)
            parts.append(f'<div class="figures of-{len(images)}">{figures}</div>')
        else:
            parts.append(_MARKDOWN.renderer.render(node.to_tokens(), _MARKDOWN.options, {}))
    return "".join(parts)


def to_marks(source: str, diagrams: Diagrams, box: Box) -> list[Mark]:
    """All but the title: the opening line, two columns as large as fit, and the small print."""
    _, opening, *nodes = _parse(source)
    rule = next(place for place, node in enumerate(nodes) if node.type == "hr")
    marks: list[Mark] = []

    texts, height = paragraph(_runs(opening, HAND), box, 4.5)
    marks += texts
    box = box.split(height, 3)[1]

    for note in reversed(nodes[rule + 1 :]):
        texts, height = paragraph(_runs(note), Box(0, 0, box.width, 0), 2.5, "pencil")
        box = box.split(box.height - height - 0.8)[0]
        marks.append(Picture(0, 0, texts).at(box.left, box.bottom + 0.8))
    box = box.split(box.height - 5)[0]
    floor = paths.line((box.left, box.bottom + 3.5), (box.right, box.bottom + 3.5))
    return [*marks, Shape(floor, "faint", 0.25), *_columns(nodes[:rule], diagrams, box)]


def _columns(nodes: Sequence[SyntaxTreeNode], diagrams: Diagrams, box: Box) -> Iterator[Mark]:
    left, right = box.tiles(2, 1, _GUTTER)
    for size in _SIZES:
        blocks = [block for node in nodes for block in _blocks(node, diagrams, left.width, size)]
        floors = list(accumulate(block.picture.height for block in blocks))
        tallest, count = min(
            (max(floor, floors[-1] - floor), count)
            for count, (floor, block) in enumerate(zip(floors, blocks, strict=True), 1)
            if not block.keeps_with_next
        )
        if tallest <= box.height:
            break
    else:
        raise ValueError("the rules do not fit on one sheet")
    for column, some in ((left, blocks[:count]), (right, blocks[count:])):
        top = column.top
        for picture, _ in some:
            yield picture.at(column.left, top)
            top += picture.height


def _blocks(
    node: SyntaxTreeNode, diagrams: Diagrams, width: float, size: float
) -> Iterator[_Block]:
    if images := _images(node):
        is_wide = any(_is_wide(diagrams[str(image.attrs["src"])]) for image in images)
        for row in [[image] for image in images] if is_wide else [images]:
            yield _Block(_figures(row, diagrams, width, size))
    elif node.type == "heading":
        title = Text(0, 2.1 * size, _plain(node), 1.5 * size, "blue")
        yield _Block(Picture(width, 2.9 * size, [title]), keeps_with_next=True)
    elif node.type == "table":
        rows = [[_plain(cell) for cell in row] for row in node.walk() if row.type == "tr"]
        area = Box(0, 0, width, 1.7 * size * len(rows))
        shares = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield _Block(Picture(width, area.height + size, forms.table(area, rows, shares, size)))
    elif node.type == "paragraph":
        texts, height = paragraph(_runs(node), Box(0, 0, width, 0), size)
        yield _Block(Picture(width, height + 0.6 * size, texts), _plain(node).endswith(":"))
    else:
        for number, item in enumerate(node.children, 1):
            yield _Block(_item(item, number if node.type == "ordered_list" else None, width, size))


def _item(node: SyntaxTreeNode, number: int | None, width: float, size: float) -> Picture:
    indent, x, y = (2 if number else 1.2) * size, 0.7 * size, 0.66 * size
    texts, height = paragraph(_runs(node), Box(indent, 0, width - indent, 0), size)
    bullet: list[Mark] = (
        [Shape(paths.ring(x, y, x), "red"), label(x, y, str(number), 0.95 * size, "red")]
        if number
        else [Shape(paths.blob(x / 2, y, size / 5), fill="red")]
    )
    return Picture(width, height + 0.6 * size, [*bullet, *texts])


def _figures(
    images: Sequence[SyntaxTreeNode], diagrams: Diagrams, width: float, size: float
) -> Picture:
    marks: list[Mark] = []
    bottom = 0.0
    places = Box(0, size / 3, width, 0).tiles(len(images), 1, 2)
    for image, place in zip(images, places, strict=True):
        diagram = diagrams[str(image.attrs["src"])]
        height = min(13.5 * size, place.width * diagram.height / diagram.width)
        above, below = place.split(height, 0.5)
        caption = [Run(str(image.attrs["title"]), HAND)]
        small = size * (0.85 if len(images) < 3 else 0.7)
        texts, depth = paragraph(caption, below, small, "pencil", "middle")
        marks += [diagram.within(above), *texts]
        bottom = max(bottom, below.top + depth)
    return Picture(width, bottom + size, marks)


def _html_figure(image: SyntaxTreeNode, diagrams: Diagrams) -> str:
    diagram, caption = diagrams[str(image.attrs["src"])], escape(str(image.attrs["title"]))
    opening = '<figure class="wide">' if _is_wide(diagram) else "<figure>"
    return f"{opening}{to_svg(diagram, image.content)}<figcaption>{caption}</figcaption></figure>"


def _is_wide(diagram: Picture) -> bool:
    return diagram.width > 1.25 * diagram.height


def _parse(source: str) -> list[SyntaxTreeNode]:
    return SyntaxTreeNode(_MARKDOWN.parse(source)).children


def _images(node: SyntaxTreeNode) -> list[SyntaxTreeNode]:
    return [part for part in node.walk() if part.type == "image"]


def _runs(node: SyntaxTreeNode, font: str = REGULAR) -> Iterator[Run]:
    if node.type in ("text", "softbreak"):
        yield Run(node.content if node.type == "text" else " ", font)
    for child in node.children:
        yield from _runs(child, BOLD if node.type == "strong" else font)


def _plain(node: SyntaxTreeNode) -> str:
    return "".join(run.text for run in _runs(node))
