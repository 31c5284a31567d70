"""Telling when a clue would give a word away by its spelling. It errs towards refusing."""

import re
from itertools import product

from igroteka.words import lemmas

_ENDING = {
    "en": re.compile("(?<=...)(ing|er|e|y)$"),
    "ru": re.compile("(?<=..)([иыо]й|ое|[аеиоуыя]ть(ся)?|[аеиоуыэюяьй])$"),
}
_DIMINUTIVE = re.compile("(?<=...)([ео]к|ик|ец|[иу]?[цшк]|н)$")
_LAST_VOWEL = re.compile("[ео](?=[^аеиоуыэюя]$)")
# Consonants that take each other's place in a Russian root: снег and снежок, рука and ручка.
_ALTERNATING = str.maketrans("жчцш", "гккх")
_PREFIX = "(|по|пол|под|на|над|за|при|про|пере|от|об|о|у|вы|в|с|со|из|без|раз|рас|до|не)"


def share_root(first: str, second: str, lang: str) -> bool:
    """Whether two normalized words look akin: snow and snowman, снег and подснежник."""
    pairs = product({first, *lemmas(first, lang)}, {second, *lemmas(second, lang)})
    return any(a[:4] == b[:4] or _holds(a, b, lang) or _holds(b, a, lang) for a, b in pairs)


def _holds(word: str, other: str, lang: str) -> bool:
    """Whether the other word's stem is to be seen in this word."""
    stem = _ENDING[lang].sub("", other)
    if lang == "en":
        at_an_end = word.startswith(stem) or word.endswith(other)
        return stem in word if len(stem) > 3 else len(stem) == 3 and at_an_end
    word = word.translate(_ALTERNATING)
    fleeting = (_LAST_VOWEL.sub(left, stem) for left in ("", "ь"))  # Огонь and огни, лёд and льды.
    for variant in (other, stem, _DIMINUTIVE.sub("", stem), *fleeting):
        root = re.escape(variant.translate(_ALTERNATING))
        if len(root) > 3 and root in word:
            return True
        # A short root counts only where a root can stand: first, or after a prefix or another root.
        if len(root) == 3 and re.match(f"({_PREFIX}|.{{3,}}[ое]){root}", word):
            return True
        if len(root) == 2 and variant == stem and re.match(f"{root}([иео]?к|ат|овит)", word):
            return True
    return False
