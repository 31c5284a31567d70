"""The files under data/."""

import gzip
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "data"


@cache
def listed(name: str) -> frozenset[str]:
    """The entries of a list of our own: separated by white space, with `#` for comments."""
    lines = (FOLDER / name).read_text("utf-8").splitlines()
    return frozenset(entry for line in lines for entry in line.partition("#")[0].split())


def table(lang: str) -> list[str]:
    """The sorted lines of a table that scripts/build_dictionaries.py made."""
    return gzip.decompress((FOLDER / f"{lang}.tsv.gz").read_bytes()).decode().splitlines()
