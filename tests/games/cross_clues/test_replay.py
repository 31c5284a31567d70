"""Whole games of random actions: they never stall, and they replay from their facts alone."""

import json
from random import Random

import pytest

from igroteka.core.errors import IgrotekaError
from igroteka.core.moment import Moment, Replay
from igroteka.games.cross_clues import Clock, Dice, Free, clue_rule, stock, table
from igroteka.games.cross_clues.game import GAME
from tests.support.cross_clues import EVERY_WAY, TABLE, at, begin, refused

KINDS = ["clue"] * 4 + ["guess"] * 6 + ["point", "abstain", "pass", "strike", "give-up", "shuffle"]


def random_step(game, chance, now):
    if game.deadline is not None and game.deadline <= now:
        return ("expire",)
    seat = chance.randrange(7)
    if chance.random() < 0.06:
        return chance.choice(["admit", "admit", "skip", "forfeit"]), seat
    pairs = [*(clue.pair for clue in game.open_clues), chance.choice(game.table.pairs)]
    kind = chance.choice(KINDS)
    words = (kind == "clue" and game.secret(seat)) or chance.choice(pairs)
    clue = chance.choice([f"clue{now}", game.table.words[0] + "s"])
    action = {"type": kind, "clue": clue, "overrule": True, "words": [w.upper() for w in words]}
    return "apply", seat, action


def logged(moment):
    return Replay(moment.now, json.loads(json.dumps(moment.facts)))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("options", EVERY_WAY)
def test_a_game_replays_without_its_word_lists_or_dictionaries(options, seed, monkeypatch):
    chance, log = Random(seed), []
    opening = Moment(0, chance)
    game = begin((4, 1, 2), opening, previous=begin(), **options)
    for now in range(0, 10**7, 1000):
        if game.outcome:
            break
        assert GAME.waiting(game)
        assert all(GAME.cue(game, seat) for seat in GAME.waiting(game))
        (name, *arguments), moment = random_step(game, chance, now), Moment(now, chance)
        try:
            game = getattr(GAME, name)(game, *arguments, moment)
        except IgrotekaError:
            continue
        log.append((name, arguments, logged(moment)))
    assert game.outcome
    assert GAME.waiting(game) == []

    monkeypatch.delattr(stock, "table_words")
    monkeypatch.delattr(clue_rule, "normalize")
    monkeypatch.delattr(table, "normalize")
    again = begin((4, 1, 2), logged(opening), **options)
    for name, arguments, replay in log:
        again = getattr(GAME, name)(again, *arguments, replay)
    assert again == game


HONEY = ("bear", "bee")
CLUED = Free.start(TABLE, (0, 1)).give(0, None, at(), HONEY)
STEPS = {
    "seen": lambda moment: begin(moment=moment),
    "crossing": lambda moment: Dice.start(TABLE, (0, 1), moment),
    "words": lambda moment: CLUED.guess(1, HONEY, moment),
    "fault": lambda moment: Free.start(TABLE, (0, 1)).give(0, "honey", moment, HONEY),
    "teams": lambda moment: Clock.start(TABLE, (0, 1)).shuffle(moment),
}


@pytest.mark.parametrize("fact", [None, 3, "ab", {}, [0, 0], [True, False], [["a"], ""], ["", "a"]])
@pytest.mark.parametrize("name", STEPS)
def test_a_recorded_fact_of_the_wrong_shape_is_refused(name, fact):
    with refused("fact-misfit"):
        STEPS[name](Replay(0, {name: [fact]}))


@pytest.mark.parametrize(
    ("name", "fact"),
    [
        ("crossing", ["bear", "moon"]),
        ("words", ["owl", "owl"]),
        ("words", ["owl", "moon"]),
        ("words", ["owl"]),
        ("fault", ["clue-is-form", "owl"]),
        ("teams", [0, 2]),
    ],
)
def test_a_recorded_fact_that_does_not_fit_the_table_is_refused(name, fact):
    with refused("fact-misfit"):
        STEPS[name](Replay(0, {name: [fact]}))
