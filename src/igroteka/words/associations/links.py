"""Which words call which to mind, by our own lists and by WordNet's definitions."""

import gzip
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path

from igroteka.words import normalize

FOLDER = Path(__file__).parent / "data"
# A word in a definition counts for this much, at most, beside a listed association.
_DEFINITION = 0.35
# "Kennel" calls "dog" to mind more readily than "dog" does "kennel".
_BACKWARDS = {"en": 0.5, "ru": 1.0}


def listed(lang: str) -> Iterator[tuple[str, list[str]]]:
    """Each cue of our list with its associations, the readiest first, spelt as they are shown."""
    return _cues(FOLDER / f"{lang}-associations.txt")


def unfit(lang: str) -> frozenset[str]:
    """Words that are not obscene, but that the partner still does not say."""
    return frozenset(word for line in _lines(FOLDER / f"{lang}-unfit.txt") for word in line)


def read_links(lang: str) -> dict[str, dict[str, float]]:
    """For each word, the words that it calls to mind, from 0 to 1. Every link has a way back."""
    links: dict[str, dict[str, float]] = defaultdict(dict)
    for first, second, strength in (*_from_list(lang), *_from_definitions(lang)):
        if strength > links[first].get(second, 0):
            links[first][second] = strength
        if (back := _BACKWARDS[lang] * strength) > links[second].get(first, 0):
            links[second][first] = back
    return dict(links)


@cache
def edition(lang: str) -> int:
    """Changes whenever the data does."""
    return zlib.crc32(b"".join(path.read_bytes() for path in sorted(FOLDER.glob(f"{lang}-*"))))


def _from_list(lang: str) -> Iterator[tuple[str, str, float]]:
    further = map(_cues, FOLDER.glob(f"{lang}-further.txt"))
    for cue, others in chain(listed(lang), *further):
        cue = normalize(cue, lang)
        for place, other in enumerate(others):
            yield cue, normalize(other, lang), 1 - 0.3 * place / len(others)


def _from_definitions(lang: str) -> Iterator[tuple[str, str, float]]:
    """Lines of scripts/build_definitions.py: a word, then others, each ending in a digit."""
    strengths = {str(digit): _DEFINITION * digit / 9 for digit in range(10)}
    for path in FOLDER.glob(f"{lang}-definitions.txt.gz"):
        for word, *others in _lines(path):
            for other in others:
                yield word, sys.intern(other[:-1]), strengths[other[-1]]


def _cues(path: Path) -> Iterator[tuple[str, list[str]]]:
    for cue, *others in _lines(path):
        yield cue.removesuffix(":"), others


def _lines(path: Path) -> Iterator[list[str]]:
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    for line in data.decode().splitlines():
        if words := line.partition("#")[0].split():
            yield words
