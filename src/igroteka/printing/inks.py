"""What each ink is on paper: in colour, or sparing and in greys."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import get_args

from igroteka.printing.drawing import Ink, Tint


@dataclass(frozen=True)
class Palette:
    """An ink that is missing is not printed."""

    lines: Mapping[Ink, str]
    """For text too."""
    areas: Mapping[Ink, str]


_COLOURS: dict[Ink, str] = {
    "text": "23263b",
    "pencil": "5c5f6e",
    "faint": "b4b7be",
    "squares": "d3e0e8",
    "blue": "2340a8",
    "red": "bd2c2a",
    "green": "1a6f46",
    "amber": "8f5400",
    "violet": "7138a8",
    "blue-wash": "e2e9fb",
    "red-wash": "fce3de",
    "green-wash": "dcf1df",
    "amber-wash": "fdefc8",
    "violet-wash": "efe4fa",
    "marker": "ffe97f",
    "card": "ffffff",
    "white": "ffffff",
    "black": "23263b",
}
COLOUR = Palette(_COLOURS, _COLOURS)

_BLANK: dict[Ink, str] = {"card": "ffffff", "white": "ffffff", "faint": "c0c0c0"}
LOW_INK = Palette(
    lines={
        **dict.fromkeys(get_args(Tint), "585858"),
        **_BLANK,
        "text": "303030",
        "black": "303030",
        "pencil": "707070",
    },
    areas={
        **{ink: "ffffff" for ink in _COLOURS if ink.endswith("-wash")},
        **dict.fromkeys(get_args(Tint), "b8b8b8"),
        **_BLANK,
        "text": "303030",
        "black": "909090",
        "pencil": "909090",
    },
)
