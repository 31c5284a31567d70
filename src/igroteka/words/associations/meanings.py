"""What the models make of a word: one vector from each of them."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from igroteka.words.associations.encoder import Encoder
from igroteka.words.associations.links import read_links
from igroteka.words.associations.reading import Reader, Reading
from igroteka.words.associations.sources import SOURCES
from igroteka.words.associations.vectors import Floats, Vectors, unit


class Meanings:
    """Up to three views of a word.

    `usage` is its pretrained vector, `company` the vectors of the words linked to it, and
    `sentence` what the encoder makes of it.
    """

    def __init__(self, lang: str, models: Path) -> None:
        self.lang = lang
        self.vectors = Vectors(models)
        self.reader = Reader(lang, self.vectors)
        self._links = read_links(lang)
        self._reach = {word: sum(others.values()) for word, others in self._links.items()}
        self._encoder = Encoder(models) if SOURCES[lang].with_encoder else None

    def views(self, readings: Sequence[Reading]) -> dict[str, Floats]:
        """Each view's unit vectors, a row to a reading; zero where it has nothing to go on."""
        usage = np.stack([self._usage(reading) for reading in readings])
        company = np.stack([self.vectors.blend(self._evoked(r).items()) for r in readings])
        views = {"usage": usage, "company": unit(company + 0.3 * usage)}
        if self._encoder:
            views["sentence"] = unit(self._encoder.encode([reading.text for reading in readings]))
        return views

    def names(self, reading: Reading) -> set[str]:
        """The words under which links to this reading are listed."""
        names = {name for word in reading.words for name in self.reader.bases(word)}
        if self.lang == "en" and not any(name in self._links for name in names):
            # "Firetruck" has a vector of its own, but only its halves have links.
            names |= {half for word in reading.words for half in self.reader.halves(word)}
        return names

    def links(self, reading: Reading) -> dict[str, float]:
        """The linked words, each with the strength of the link's stronger direction."""
        names = self.names(reading)
        return {
            other: max(strength, *(self._links[other].get(name, 0) for name in names))
            for other, strength in self._evoked(reading).items()
        }

    def circle(self, reading: Reading) -> dict[str, float]:
        """The word and those that it calls to mind, as a unit vector.

        A word that is linked to everything counts for little.
        """
        members = self._evoked(reading) | dict.fromkeys(sorted(self.names(reading)), 1.5)
        weights = {
            word: strength / math.sqrt(self._reach.get(word, 0) + 3)
            for word, strength in members.items()
        }
        length = math.hypot(*weights.values())
        return {word: weight / length for word, weight in weights.items()}

    def _evoked(self, reading: Reading) -> dict[str, float]:
        merged: dict[str, float] = {}
        for name in sorted(self.names(reading)):
            for other, strength in self._links.get(name, {}).items():
                merged[other] = max(strength, merged.get(other, 0))
        return merged

    def _usage(self, reading: Reading) -> Floats:
        """A word's forms together say more than any one of them."""
        shares = []
        for word in reading.words:
            weights = {
                form: own * max(self.vectors.frequency(form), 1e-8) ** 0.3
                for form, own in self.reader.forms(word).items()
            }
            total = sum(weights.values())
            shares += [(form, weight / total) for form, weight in weights.items()]
            if self.lang == "en":
                shares.append((word, 0.7))  # It may have a sense of its own, as "glasses" has.
        return self.vectors.blend(shares)
