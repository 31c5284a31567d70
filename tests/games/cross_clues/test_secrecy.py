"""Two games that differ only in a secret send everyone else the same bytes."""

import json

import pytest

from igroteka.core.errors import IgrotekaError
from igroteka.games.cross_clues.game import GAME
from tests.support.cross_clues import EVERY_WAY, Loaded, at, begin

SEATS = (0, 1, 2, 3)


def all_that_is_sent(game, viewers):
    """Views and cues, and the refusal of everything that may not be done."""
    sent = [GAME.waiting(game), GAME.deadline(game), GAME.result(game)]
    sent += [GAME.cue(game, seat) for seat in SEATS]
    sent += [GAME.view(game, viewer) for viewer in (*viewers, None)]
    attempts = [{"type": "point", "words": list(pair)} for pair in game.table.pairs]
    attempts += [{"type": "clue", "clue": word} for word in game.table.words]
    attempts += [{"type": "strike"}, {"type": "guess", "words": ["no", "such"]}]
    for viewer in viewers:
        for action in attempts:
            try:
                sent.append(GAME.view(GAME.apply(game, viewer, action, at()), viewer))
            except IgrotekaError as error:
                sent.append(error.to_json())
    return json.dumps(sent)


def missed(options, which):
    """Each state of a game in which seat 0's pair, the first or second crossing, is missed."""
    pairs = begin(SEATS, **options).table.pairs
    secret, wrong = list(pairs[which]), list(pairs[2])
    game = begin(SEATS, Loaded(secret, *pairs[3:6]), **options)
    yield game
    script = [
        (0, {"type": "clue", "clue": "enigma", "words": secret}),
        (1, {"type": "point", "words": wrong}),
        *((seat, {"type": "guess", "words": wrong}) for seat in (1, 2, 3)),
    ]
    for seat, action in script:
        if seat in GAME.waiting(game) and not (game.variant == "clock" and seat == 3):
            game = GAME.apply(game, seat, action, Loaded(pairs[6]))
            yield game
            if game.clues[0].fate == "missed":
                break


@pytest.mark.parametrize("options", EVERY_WAY)
def test_no_byte_depends_on_a_pair_that_has_not_been_found(options):
    states = list(zip(missed(options, 0), missed(options, 1), strict=True))
    assert states[-1][0].clues[0].pair != states[-1][1].clues[0].pair
    assert states[-1][0].clues[0].answers
    for one, other in states:
        assert all_that_is_sent(one, SEATS[1:]) == all_that_is_sent(other, SEATS[1:])


@pytest.mark.parametrize("options", [way for way in EVERY_WAY if way.id != "clock"])
def test_a_missed_pair_is_kept_even_from_its_giver_until_the_end_shows_it(options):
    (*_, one), (*_, other) = missed(options, 0), missed(options, 1)
    assert all_that_is_sent(one, SEATS) == all_that_is_sent(other, SEATS)
    for seat in (1, 2, 3):
        one = GAME.forfeit(one, seat, at())
    assert GAME.view(one, None)["closed"][0]["words"] == list(one.clues[0].pair)


def test_on_the_clock_a_pair_is_shown_once_it_is_given_up():
    *_, game = missed({"variant": "clock"}, 0)
    assert GAME.view(game.give_up(1, at()), None)["closed"][0]["words"] == list(game.secret(0))
