"""A picture as inline SVG. It has no colours of its own: the page's style sheet gives them."""

from html import escape

from igroteka.printing.drawing import Mark, Picture, Shape, Text
from igroteka.printing.fonts import HAND


def to_svg(picture: Picture, description: str) -> str:
    return (
        f'<svg viewBox="0 0 {picture.width:g} {picture.height:g}" role="img"'
        f' aria-label="{escape(description)}">{_marks(picture)}</svg>'
    )


def _marks(picture: Picture) -> str:
    return "".join(map(_mark, picture.marks))


def _mark(mark: Mark) -> str:
    if isinstance(mark, Shape):
        inks = [f"stroke-{mark.stroke}"] * bool(mark.stroke)
        inks += [f"fill-{mark.fill}"] * bool(mark.fill)
        return f'<path class="{" ".join(inks)}" stroke-width="{mark.width:g}" d="{mark.path}"/>'
    if isinstance(mark, Text):
        return (
            f'<text class="fill-{mark.ink}{" hand" * (mark.font == HAND)}" x="{mark.x:g}"'
            f' y="{mark.y:g}" font-size="{mark.size:g}" text-anchor="{mark.anchor}">'
            f"{escape(mark.text)}</text>"
        )
    picture = mark.picture
    return (
        f'<g transform="translate({mark.x:g} {mark.y:g}) rotate({mark.turn:g})'
        f' scale({mark.scale:g}) translate({-picture.width / 2:g} {-picture.height / 2:g})">'
        f"{_marks(picture)}</g>"
    )
