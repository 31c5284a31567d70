"""Words that the computer never offers. Players may write what they like."""

import re
from collections.abc import Iterable
from functools import cache

from igroteka.words.dictionary import lemmas
from igroteka.words.shipped import listed
from igroteka.words.spelling import normalize


def is_obscene(word: str, lang: str) -> bool:
    """Whether a word, in any of its forms, is obscene, a slur, or unfit for a family's table."""
    return any_offensive({normalize(word, lang), *lemmas(word, lang)}, lang)


def any_offensive(forms: Iterable[str], lang: str) -> bool:
    return any(_pattern(lang).fullmatch(form) for form in forms)


@cache
def _pattern(lang: str) -> re.Pattern[str]:
    return re.compile("|".join(sorted(listed(f"{lang}-offensive.txt"))))
