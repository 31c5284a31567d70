"""A replayed fact may come from anyone's record, so each is checked before it is used."""

from igroteka.core.errors import BadInput
from igroteka.core.json import Json

LONGEST_WORD = 30


def misfit(name: str) -> BadInput:
    return BadInput("fact-misfit", f"the recorded {name!r} does not fit this game", fact=name)


def recorded_words(name: str, fact: Json) -> tuple[str, ...]:
    if not isinstance(fact, list) or not all(_is_word(word) for word in fact):
        raise misfit(name)
    return tuple(fact)


def _is_word(word: Json) -> bool:
    return isinstance(word, str) and 0 < len(word) <= LONGEST_WORD and word.isprintable()
