"""Russian words: the OpenCorpora dictionary through pymorphy3, and lists of our own."""

import re
import threading
from functools import cache, lru_cache
from typing import Any, NamedTuple

from igroteka.words.shipped import listed
from igroteka.words.verdict import Reason, Verdict

USUAL_WORDS = "nouns"
SPELLING = re.compile("[а-я]+(-[а-я]+)*")

_NAMES = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"})
_MISTAKES = frozenset({"Erro", "Dist"})
# Tagged as declinable abbreviations, but spelt out letter by letter, clipped, or names.
_NEVER_WORDS = frozenset({"бтр", "г-н", "гос", "заз", "закс", "изд-во", "об-во", "огвз"})
_loading = threading.Lock()


class Reading(NamedTuple):
    """One way to understand a spelling."""

    lemma: str
    tags: frozenset[str]


def judge(word: str, nouns_only: bool) -> Verdict:
    if word in listed("ru-plurals.txt") or word in _added_nouns():
        return Verdict(word, True)
    readings = _readings(word)
    flaws = [flaw(word, reading) for reading in readings]
    sound = [reading for reading, found in zip(readings, flaws, strict=True) if found is None]
    if not sound:
        return Verdict(word, False, flaws[0] if flaws else "unknown")
    if not nouns_only or any(is_headword(word, reading) for reading in sound):
        return Verdict(word, True)
    # The likeliest reading explains the refusal: СТАЛИ is a verb before it is steel.
    if flaws[0] in ("name", "abbreviation"):
        return Verdict(word, False, flaws[0])
    if "NOUN" not in sound[0].tags:
        return Verdict(word, False, "not-noun")
    return Verdict(word, False, "inflected", sound[0].lemma)


def flaw(word: str, reading: Reading) -> Reason | None:
    """Why this reading is no word to play, whatever its part of speech."""
    tags = reading.tags
    # An abbreviation that declines has become a word: вуз, вуза, вузом.
    if "Abbr" in tags and ("Fixd" in tags or tags & _NAMES or reading.lemma in _NEVER_WORDS):
        return "abbreviation"
    if tags & _NAMES:
        return "name"
    if tags & _MISTAKES:
        return "misspelt"
    if "NOUN" in tags and (len(word) == 1 or not re.search("[аеиоуыэюя]", word)):
        return "abbreviation"
    return None


def is_headword(word: str, reading: Reading) -> bool:
    """A noun as a dictionary lists it. Its number is not asked: ножницы, качели."""
    return {"NOUN", "nomn"} <= reading.tags and (
        word == reading.lemma or ("sing" in reading.tags and "Infr" not in reading.tags)
    )


@lru_cache(maxsize=8192)
def lemmas(word: str) -> frozenset[str]:
    if not SPELLING.fullmatch(word):
        return frozenset({word})
    readings = _readings(word)
    sound = [reading for reading in readings if flaw(word, reading) is None]
    found = {reading.lemma for reading in sound or readings}
    return frozenset(found or {word, _plain(analyzer().parse(word)[0].normal_form)})


def _readings(word: str) -> list[Reading]:
    """The likeliest first. Of pymorphy's guesses, only forms of our added nouns count."""
    parses = analyzer().parse(word)
    known = [reading_of(parse) for parse in parses if parse.is_known]
    return known + _added_forms(word[:1]).get(word, [])


@cache
def _added_nouns() -> frozenset[str]:
    return listed("ru-recent.txt") | listed("ru-extra.txt")


@cache
def _added_forms(initial: str) -> dict[str, list[Reading]]:
    """One letter's worth at a time, so that the first check does not wait for them all."""
    forms: dict[str, list[Reading]] = {}
    for noun in sorted(noun for noun in _added_nouns() if noun[0] == initial):
        for parse in analyzer().parse(noun):
            if {"NOUN", "nomn"} in parse.tag and _plain(parse.normal_form) == noun:
                for form in parse.lexeme:
                    reading = Reading(noun, form.tag.grammemes - _NAMES)
                    forms.setdefault(_plain(form.word), []).append(reading)
                break
    return forms


def reading_of(parse: Any) -> Reading:
    return Reading(_plain(parse.normal_form), parse.tag.grammemes)


def _plain(word: str) -> str:
    return word.replace("ё", "е")


def analyzer() -> Any:
    with _loading:
        return _load_analyzer()


@cache
def _load_analyzer() -> Any:
    import pymorphy3

    return pymorphy3.MorphAnalyzer()
