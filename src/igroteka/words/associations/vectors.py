"""Pretrained word vectors as they are kept: a byte a number, sorted by word, mapped from disk."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]

LONGEST = 24
# One byte a letter, Latin or Cyrillic.
_ENCODING = "cp1251"
_CHUNK = 20_000


class Vectors:
    def __init__(self, folder: Path) -> None:
        self._words, self._table, self._frequencies = (
            np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))
            for name in ("words", "vectors", "frequencies")
        )

    @staticmethod
    def save(
        folder: Path, rows: Mapping[str, int], table: Floats, frequencies: Mapping[str, float]
    ) -> None:
        """Keep `table[rows[word]]` for each word. Only a vector's direction is kept."""
        words = sorted(rows, key=_key)
        order = np.array([rows[word] for word in words])
        small = np.empty((len(words), table.shape[1]), np.int8)
        for start in range(0, len(words), _CHUNK):
            chunk = table[order[start : start + _CHUNK]]
            peaks = np.abs(chunk).max(axis=1, keepdims=True)
            small[start : start + _CHUNK] = np.rint(chunk * (127 / np.maximum(peaks, 1e-9)))
        np.save(folder / "vectors.npy", small)
        np.save(folder / "words.npy", np.array([_key(word) for word in words], f"S{LONGEST}"))
        np.save(folder / "frequencies.npy", np.array([frequencies.get(w, 0) for w in words], "f4"))

    def __contains__(self, word: str) -> bool:
        return self._row(word) is not None

    def frequency(self, word: str) -> float:
        """The word's share of all words in use; 0 if it is very rare or has no vector."""
        row = self._row(word)
        return 0.0 if row is None else float(self._frequencies[row])

    def commonest(self, count: int) -> list[str]:
        rows = np.argsort(-self._frequencies, kind="stable")[:count]
        return [word.decode(_ENCODING) for word in self._words[rows]]

    def blend(self, shares: Iterable[tuple[str, float]]) -> Floats:
        """The direction of a weighted sum of words; zero if none of them is known."""
        known = [(row, share) for word, share in shares if (row := self._row(word)) is not None]
        vectors = unit(self._table[[row for row, _ in known]].astype(np.float32))
        return unit(np.array([share for _, share in known], np.float32) @ vectors)

    def _row(self, word: str) -> int | None:
        if len(word) > LONGEST:
            return None
        key = _key(word)
        row = int(self._words.searchsorted(key))
        return row if row < len(self._words) and self._words[row] == key else None


def unit(vectors: Floats) -> Floats:
    """Scaled to length 1; a zero vector stays zero."""
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


def _key(word: str) -> bytes:
    return word.encode(_ENCODING, errors="replace")
