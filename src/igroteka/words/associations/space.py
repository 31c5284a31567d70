"""How close words are, with all the views of them counted together."""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from igroteka.words.associations.meanings import Meanings
from igroteka.words.associations.reading import Reading
from igroteka.words.associations.vectors import Floats, unit


class Weights(NamedTuple):
    views: dict[str, float]
    link: float
    """What a direct link adds."""
    hub: float
    """How much a word is marked down for being close to many words."""
    shared: float = 0.0
    """What it adds if two words call the same words to mind."""


WEIGHTS = {
    "en": Weights({"usage": 0.35, "company": 0.4, "sentence": 0.25}, link=0.5, hub=0.1, shared=3),
    "ru": Weights({"usage": 0.6, "company": 0.4}, link=0.5, hub=0.0),
}
_NEIGHBOURS = 200
_REMEMBERED = 512


class Lens(NamedTuple):
    """Damps the few directions in which a model's words differ most, such as part of speech.

    Through it, the product of two random words' vectors has a standard deviation of 1.
    """

    centre: Floats
    axes: Floats
    scale: Floats

    @classmethod
    def fit(cls, vectors: Floats) -> Self:
        centre = vectors.mean(axis=0)
        spread, axes = np.linalg.eigh(np.cov(vectors, rowvar=False))
        axes = (axes * (spread + 2 * spread.mean()) ** -0.35).astype(np.float32)
        seen = unit((vectors - centre) @ axes)
        deviation = np.linalg.norm(seen.T @ seen) / len(seen)
        return cls(centre, axes, np.array(deviation**-0.5, np.float32))

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez(path, centre=self.centre, axes=self.axes, scale=self.scale)

    def __call__(self, vectors: Floats) -> Floats:
        centred = (vectors - self.centre) * vectors.any(axis=1, keepdims=True)
        return unit(centred @ self.axes) * self.scale


class Point(NamedTuple):
    """A text's place among the words."""

    reading: Reading
    vector: Floats
    names: set[str]
    links: dict[str, float]
    circle: dict[str, float]
    discount: float
    to_clues: Floats
    """Its closeness to each of `Space.clues`, but for the overlap of their circles."""
    links_to_clues: Floats


class Space:
    """Closeness is about 0 for unrelated words, 2 for loosely and 5 for plainly related ones."""

    def __init__(self, lang: str, models: Path, index: Path) -> None:
        self.meanings = Meanings(lang, models)
        self._weights = WEIGHTS[lang]
        spellings: dict[str, str] = json.loads((index / "clues.json").read_bytes())
        self.clues = list(spellings)
        self.spellings = list(spellings.values())
        self._rows = {word: row for row, word in enumerate(self.clues)}
        self._vectors: Floats = np.asarray(np.load(index / "clues.npy", mmap_mode="r"))
        self._lenses = {name: Lens.load(index / f"{name}.npz") for name in self._weights.views}
        self._shares = np.repeat(
            np.array(list(self._weights.views.values()), np.float32),
            [len(lens.centre) for lens in self._lenses.values()],
        )
        self._points: dict[str, Point] = {}
        # A made-up compound wakes the dictionary, the speller and the encoder before anyone waits.
        self.locate([f"{self.clues[0] * 3} {self.clues[0]}"])

    def locate(self, texts: Sequence[str]) -> list[Point]:
        if len(self._points) > _REMEMBERED:
            self._points.clear()
        if new := [text for text in dict.fromkeys(texts) if text not in self._points]:
            readings = [self.meanings.reader.read(text) for text in new]
            vectors = self._vectors_of(readings)
            to_clues = (self._vectors @ (vectors * self._shares).T).T
            self._points.update(
                zip(new, map(self._point, readings, vectors, to_clues), strict=True)
            )
        return [self._points[text] for text in texts]

    def closeness(self, clue: Point, word: Point) -> float:
        link = max((word.links.get(name, 0) for name in clue.names), default=0)
        alike = float(clue.vector @ (word.vector * self._shares))
        overlap = sum(weight * word.circle.get(other, 0) for other, weight in clue.circle.items())
        linked = self._weights.link * link + self._weights.shared * math.sqrt(overlap)
        return alike + linked - word.discount

    def _vectors_of(self, readings: list[Reading]) -> Floats:
        rows = [self._rows.get(reading.text, -1) for reading in readings]
        vectors = self._vectors[rows]
        if others := [number for number, row in enumerate(rows) if row < 0]:
            views = self.meanings.views([readings[number] for number in others])
            vectors[others] = np.hstack([lens(views[name]) for name, lens in self._lenses.items()])
        return vectors

    def _point(self, reading: Reading, vector: Floats, to_clues: Floats) -> Point:
        ordered = np.sort(to_clues)
        crowding = float(ordered[-_NEIGHBOURS:].mean()) - 3 if reading.words else 0
        discount = self._weights.hub * crowding
        linked = np.zeros_like(to_clues)
        links = self.meanings.links(reading)
        for other, strength in links.items():
            if other in self._rows:
                linked[self._rows[other]] = strength
        to_clues = to_clues + self._weights.link * linked - discount
        names, circle = self.meanings.names(reading), self.meanings.circle(reading)
        return Point(reading, vector, names, links, circle, discount, to_clues, linked)
