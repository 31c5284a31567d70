import doctest
from random import Random

import pytest

from igroteka.core.errors import BadInput, IllegalMove, UnreadableMove
from igroteka.games.spukstaben import Card, Spukstaben, parse_cards, rules
from igroteka.games.spukstaben.cards import spell
from tests.support.spukstaben import PARD, written


def deal(cards, players=2, start=1, **options):
    return Spukstaben.deal(parse_cards(cards), players, start, **options)


def test_the_docstring_example_is_true():
    assert doctest.testmod(rules) == (0, 4)


def test_pards_example_card_for_card():
    game = deal(f"{PARD} А5 Б5", start=4)
    assert written(game.field) == "Т1@3 Р1@2 З3@3 У3@2 РО4@1 Л4@1 З3@1 Н4@1"
    strike = game.propose("розетка", "рейтузы")
    assert strike.hits == ((0, 2, 4), (1, 2, 3))
    assert written(game.resolve(strike).field) == "З1@4 У2@3 РО3@2 Л4@2 З3@2 Н4@2 А2@1 Б2@1"


def test_of_equal_cards_the_one_drawn_first_counts_as_weaker():
    assert written(deal("A2 B1 C2 D1 E2 F2").field) == "A2@2 B1@3 C2@1 D1@2 E2@1 F2@1"


@pytest.mark.parametrize(("players", "top"), [(1, 5), (2, 6), (3, 7), (4, 8)])
def test_a_card_whose_number_has_no_row_is_replaced(players, top):
    game = deal(f"A2 B{top + 1} C{top} D3", players, start=3)
    assert written(game.field) == f"C{players + 2}@2 D1@3"


@pytest.mark.parametrize(
    ("players", "sizes"), [(1, "2233321"), (2, "22333221"), (3, "23333322"), (4, "33333331")]
)
def test_waves_have_the_sizes_of_the_table(players, sizes):
    assert "".join(str(len(wave)) for wave in deal("A1 " * 40, players).waves) == sizes


def test_properties_do_nothing_in_a_solo_game():
    assert written(deal("A1>>* B2 C2 D2 E2 F2 G2", players=1).field[:1]) == "A1@3"
    assert len(deal("A1>>* B2 C2 D2 E2 F2 G2", players=1).field) == 6


def test_rush_never_carries_a_card_past_the_fourth_column():
    assert written(deal("A1>>").field) == "A1@4"


def test_an_escorts_own_properties_act():
    assert written(deal("A1* B2 C2 D2 E2 F2 G1>>* H1 I1").field[6:]) == "G1@3 H1@1"


def test_an_empty_deck_is_made_anew_from_the_destroyed_cards():
    game = deal("A1 B1 C4 D4 E4 F4 G4*").play("ab", shuffle=list.reverse)
    assert written(game.field[-2:]) == "G4@1 B1@1"


def test_with_no_destroyed_cards_no_escort_comes():
    assert len(deal("A1* " * 9).field) == 9


def test_a_game_with_no_card_for_its_rows_is_over_at_once():
    assert deal("A11 B11").over


def test_every_card_left_alone_does_one_damage():
    game = deal("A1 " * 40, players=1)
    while not game.over:
        game = game.play()
    assert (game.damage, game.round) == (22, 11)
    with pytest.raises(IllegalMove, match="over"):
        game.play("a")


def test_an_empty_field_does_not_end_the_game_while_waves_are_left():
    game = deal("A1 B1 C1 D1 E1 F1 G1", players=1).play("abcdef")
    assert written(game.field) == "G1@1"
    assert game.play("g").over


@pytest.mark.parametrize(("burn", "left"), [(False, "A1@4"), (True, "A2@4")])
def test_equal_words_all_strike_unless_duplicates_burn(burn, left):
    assert written(deal("A3", burn_duplicates=burn).play("cat", "CAT").field) == left


def test_a_forbidden_repeat_does_not_strike():
    game = deal("A3", forbid_repeats=True).play("cat")
    assert game.striking(["cat", "bat"]) == ("", "BAT")


def test_a_strike_from_another_round_is_refused():
    game = deal("A3")
    with pytest.raises(IllegalMove, match="does not belong"):
        game.play("a").resolve(game.propose("a"))


def test_the_same_seed_deals_the_same_game():
    cards = "A1 B2 C3 D4 " * 8
    assert deal(cards, shuffle=Random(1).shuffle) == deal(cards, shuffle=Random(1).shuffle)
    assert deal(cards, shuffle=Random(1).shuffle) != deal(cards)


@pytest.mark.parametrize("typed", ["ёжий", " Е Ж И Й ", "е\u0308жии\u0306", "ё\u0301жий\u200b"])
def test_a_word_strikes_the_same_however_it_is_typed(typed):
    assert spell(typed) == "ЕЖИЙ"


@pytest.mark.parametrize(("word", "cause"), [("a" * 11, "at most 10"), ("r2d2", "letters only")])
def test_what_is_no_word_is_refused(word, cause):
    with pytest.raises(UnreadableMove, match=cause):
        deal("A1").play(word)


@pytest.mark.parametrize("text", ["ABC1", "A0", "A12", "A1>>>", "1", "AЯ1", "A1**"])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(BadInput, match="is not a card"):
        Card.parse(text)
