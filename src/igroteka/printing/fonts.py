"""The typefaces, which ship with the package so that every computer prints the same."""

import threading
from functools import cache
from pathlib import Path
from typing import Any

REGULAR = "DejaVuSans"
BOLD = "DejaVuSans-Bold"
HAND = "ShantellSans"

_registering = threading.Lock()


def path(font: str) -> Path:
    return Path(__file__).parent / "typefaces" / f"{font}.ttf"


def register() -> None:
    """Make the fonts known to ReportLab, which embeds the letters that a PDF uses."""
    with _registering:
        _faces()


def text_width(text: str, font: str = REGULAR, size: float = 1) -> float:
    face = _face(font)
    return float(size * sum(face.charWidths.get(ord(c), face.defaultWidth) for c in text) / 1000)


def printable(text: str, font: str = REGULAR) -> str:
    """The text with `?` for each character that would print as an empty box."""
    known = _face(font).charToGlyph
    return "".join(c if ord(c) in known and c >= " " else "?" for c in text)


def _face(font: str) -> Any:
    register()
    return _faces()[font]


@cache
def _faces() -> dict[str, Any]:
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    fonts = {name: TTFont(name, str(path(name))) for name in (REGULAR, BOLD, HAND)}
    for font in fonts.values():
        pdfmetrics.registerFont(font)
    pdfmetrics.registerFontFamily(REGULAR, REGULAR, BOLD, REGULAR, BOLD)
    return {name: font.face for name, font in fonts.items()}
