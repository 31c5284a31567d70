"""A computer partner for word-association games. It knows no game.

`install(lang)` fetches its models, once. After that, `load(lang)` gives a `Partner`, which guesses
clues, gives them and explains them. Importing this package loads no model and no NumPy.
"""

from typing import TYPE_CHECKING

from igroteka.words.associations.answers import Clue, Explanation, Guess, Link, Pair, Status
from igroteka.words.associations.installation import install, load, start_install, status

if TYPE_CHECKING:
    from igroteka.words.associations.partner import Partner

__all__ = [
    "Clue",
    "Explanation",
    "Guess",
    "Link",
    "Pair",
    "Partner",
    "Status",
    "install",
    "load",
    "start_install",
    "status",
]


def __getattr__(name: str) -> object:
    if name != "Partner":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from igroteka.words.associations.partner import Partner

    return Partner
