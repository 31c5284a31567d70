"""The Russian table: every dictionary form that OpenCorpora has, for the computer to offer.

It takes a few minutes, or under one with `pymorphy3[fast]`.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from igroteka.words import check, normalize
from igroteka.words.russian import analyzer, flaw, is_headword, reading_of
from igroteka.words.shipped import listed

DOUBTFUL = {"Slng", "Infr", "Arch", "Abbr"}
WITNESSES = 6


def rows() -> Iterator[tuple[str, str, str, str]]:
    ours = listed("ru-plurals.txt") | listed("ru-recent.txt")
    for word in sorted(ours | _lemmas()):
        if word in ours:
            # The nominative plural is often spelt like the genitive singular: карты, скачки.
            yield word, "noun", "", "0.3 0.3" if word in listed("ru-plurals.txt") else "1 1"
        elif check(word, "ru", "any").valid:
            yield _row(word)


def _lemmas() -> set[str]:
    dictionary = analyzer().dictionary
    found = set()
    for word, (paradigm, form) in dictionary.words.iteritems():
        if form == 0 and len(word) > 1 and word.isalpha():
            tags = dictionary.build_tag_info(paradigm, 0).grammemes
            if not tags & {"Name", "Surn", "Patr", "Geox"}:
                found.add(normalize(word, "ru"))
    return {word for word in found if word.isalpha()}


def _row(word: str) -> tuple[str, str, str, str]:
    parses = _parses(word)
    sound = [parse for parse in parses if flaw(word, reading_of(parse)) is None]
    weight = _share(sound, parses) ** 2
    if all(parse.tag.grammemes & DOUBTFUL or parse.tag.POS == "INTJ" for parse in sound):
        weight /= 5
    heads = [parse for parse in sound if is_headword(word, reading_of(parse))]
    if not heads:
        return word, "other", "", f"{weight:.2g} 0"
    own = [parse for parse in sound if _is_form_of(parse, word)]
    if len(own) == len(parses):
        return word, "noun", "", f"{weight:.2g} {weight:.2g}"
    forms = {normalize(form.word, "ru"): None for head in heads for form in head.lexeme}
    witnesses = [form for form in forms if all(_is_form_of(p, word) for p in _parses(form))]
    share = _share(own, parses)
    noun_weight = share if witnesses else share**3
    use = [f"{weight:.2g}", f"{max(noun_weight, 1e-6):.2g}", *witnesses[:WITNESSES]]
    return word, "noun", "", " ".join(use)


def _is_form_of(parse: Any, noun: str) -> bool:
    reading = reading_of(parse)
    return "NOUN" in reading.tags and reading.lemma == noun and flaw(noun, reading) is None


def _share(some: list[Any], parses: list[Any]) -> float:
    return float(sum(parse.score for parse in some) / sum(parse.score for parse in parses))


@lru_cache(maxsize=256)
def _parses(word: str) -> list[Any]:
    return [parse for parse in analyzer().parse(word) if parse.is_known]
