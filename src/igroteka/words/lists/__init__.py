"""Familiar, evocative nouns to lay on a table, chosen for each language on its own."""

from functools import cache
from importlib.resources import files

from igroteka.core.options import LANG

__all__ = ["table_words"]


@cache
def table_words(lang: str) -> tuple[str, ...]:
    """The whole list in alphabetical order, in lower case and with ё where it belongs."""
    text = files(__name__).joinpath(f"{LANG.read(lang)}.txt").read_text(encoding="utf-8")
    return tuple(text.split())
