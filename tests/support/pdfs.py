"""Kits as readers that did not write them see them: pdfplumber for content, PDFium for ink."""

from dataclasses import dataclass
from io import BytesIO

import numpy
import pdfplumber
import pypdfium2

MM = 72 / 25.4
PIXELS_PER_MM = 4
PAPER_SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}


@dataclass(frozen=True)
class Place:
    """A rectangle on a page, in millimetres from its top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, thing):
        return cls(*(round(thing[edge] / MM, 2) for edge in ("x0", "top", "x1", "bottom")))

    @property
    def size(self):
        return round(self.right - self.left, 1), round(self.bottom - self.top, 1)

    def holds(self, other):
        x, y = (other.left + other.right) / 2, (other.top + other.bottom) / 2
        return self.left < x < self.right and self.top < y < self.bottom

    def pixels(self, inset=0):
        rows = (self.top + inset, self.bottom - inset)
        columns = (self.left + inset, self.right - inset)
        return tuple(slice(*(round(PIXELS_PER_MM * at) for at in ends)) for ends in (rows, columns))


def read(pdf, *numbers):
    """These pages, or all."""
    return pdfplumber.open(BytesIO(pdf), pages=numbers or None).pages


def text_of(page, place=None):
    """In the order of writing, whichever way it is turned."""
    return "".join(c["text"] for c in page.chars if place is None or place.holds(Place.of(c)))


def cards_on(page):
    """The outlines of the page's cards, upright or on their sides."""
    places = map(Place.of, page.rects)
    return [place for place in places if place.size in ((63.5, 88.9), (88.9, 63.5))]


def pictures(pdf):
    """Each page as an array of red, green and blue."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            yield numpy.asarray(page.render(scale=PIXELS_PER_MM / MM).to_pil())


def inked(picture):
    return numpy.minimum(numpy.minimum(picture[..., 0], picture[..., 1]), picture[..., 2]) < 250
