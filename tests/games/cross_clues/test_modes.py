import doctest

import pytest

from igroteka.core.game import Result
from igroteka.games import cross_clues
from igroteka.games.cross_clues import Clock, Coop, Dice, Free, Table
from tests.support.cross_clues import COLUMNS, ROWS, TABLE, Loaded, at, refused

HONEY = ("bear", "bee")
LAUNCH = ("moon", "rocket")
IVORY = ("piano", "tooth")
SMALL = Table(COLUMNS[:3], ROWS[:3])


def test_the_example_in_the_package_runs():
    assert doctest.testmod(cross_clues) == (0, 6)


@pytest.mark.parametrize("seats", [(0,), tuple(range(13))])
def test_the_game_is_for_two_to_twelve(seats):
    with refused("player-count"):
        Free.start(TABLE, seats)


class TestDice:
    def clued(self, seats=(0, 1, 2), turns=5):
        return Dice.start(TABLE, seats, Loaded(HONEY), turns).give(0, "honey", at())

    def test_a_right_answer_gives_the_marker_to_the_giver(self):
        game = self.clued().guess(2, HONEY, at())
        assert game.scores == {0: 1, 1: 0, 2: 0}
        assert set(TABLE.pairs) - set(game.markers) == {HONEY}
        assert game.givers == (1,)

    def test_one_wrong_answer_passes_the_turn_and_changes_nothing_else(self):
        game = self.clued().guess(2, LAUNCH, at())
        assert (game.scores, game.markers, game.givers) == ({0: 0, 1: 0, 2: 0}, TABLE.pairs, (1,))

    @pytest.mark.parametrize("words", [("bee", "bear"), ("BEAR", " Bee "), ("bеаr", "bee")])
    def test_an_answer_may_come_in_either_order_and_any_case(self, words):
        assert self.clued().guess(1, words, at()).scores[0] == 1

    @pytest.mark.parametrize(
        ("words", "code"),
        [
            (("bear", "moon"), "same-group"),
            (("bear", "Bear"), "not-two-words"),
            (("bear", "wasp"), "not-on-table"),
        ],
    )
    def test_words_that_make_no_crossing_are_not_an_answer(self, words, code):
        with refused(code):
            self.clued().guess(1, words, at())

    def test_only_the_giver_gives_and_only_the_others_answer(self):
        game = Dice.start(TABLE, (0, 1), Loaded(HONEY))
        with refused("not-giver"):
            game.give(1, "honey", at())
        with refused("no-clue"):
            game.guess(1, HONEY, at())
        with refused("not-your-pair"):
            game.give(0, "launch", at(), LAUNCH)
        with refused("own-clue"):
            self.clued().guess(0, HONEY, at())
        with refused("not-giver"):
            self.clued().give(0, "hive", at())

    def test_the_game_ends_when_the_markers_are_gone(self):
        game = Dice.start(TABLE, (0, 1), at(), turns=20)
        while not game.outcome:
            (giver,) = game.givers
            game = game.give(giver, None, at()).guess(1 - giver, game.secret(giver), at())
        assert sorted(clue.pair for clue in game.clues) == sorted(TABLE.pairs)
        assert (game.scores, game.outcome) == ({0: 13, 1: 12}, Result("markers", (0,)))
        with refused("game-over"):
            game.give(1, "more", at())

    def test_equal_scores_after_the_last_turn_are_a_draw(self):
        game = self.clued((0, 1), turns=1).guess(1, LAUNCH, at()).pass_turn(1, at())
        assert game.outcome == Result("turns", drawn=True)

    def test_pointing_can_be_moved_and_withdrawn_and_settles_nothing(self):
        game = self.clued().point(1, LAUNCH, at()).point(2, IVORY, at()).point(1, HONEY, at())
        (clue,) = game.point(2, None, at()).open_clues
        assert [(finger.seat, finger.pair) for finger in clue.pointing] == [(1, HONEY)]

    def test_a_clue_is_missed_only_when_every_guesser_has_abstained(self):
        game = self.clued().abstain(1, at())
        assert game.guessers(game.clues[0]) == (2,)
        assert game.skip(2, at()).clues[0].fate == "missed"

    def test_a_latecomer_gets_a_turn_in_the_current_round(self):
        game = self.clued((0, 1), turns=1).admit(5, at()).guess(5, HONEY, at()).skip(1, at())
        assert game.givers == (5,)
        assert game.skip(5, at()).outcome == Result("turns", (0,))

    def test_the_game_goes_on_without_a_giver_who_leaves(self):
        game = self.clued().forfeit(0, at())
        assert (game.givers, game.clues[0].fate) == ((1,), "missed")
        assert game.forfeit(1, at()).outcome == Result("abandoned", (2,))

    def test_nobody_waits_for_a_guesser_who_has_left(self):
        assert self.clued().abstain(1, at()).forfeit(2, at()).givers == (1,)


class TestFree:
    def clued(self):
        return Free.start(TABLE, (0, 1, 2)).give(0, "launch", at(), LAUNCH)

    def test_the_giver_and_the_finder_take_a_word_each_and_two_new_ones_come(self):
        game = self.clued().guess(2, LAUNCH, at())
        assert game.scores == {0: 1, 1: 0, 2: 1}
        changed = [i for i, word in enumerate(game.table.words) if word not in TABLE.words]
        assert changed == [1, 6]

    def test_each_player_has_one_answer(self):
        game = self.clued().guess(1, HONEY, at())
        with refused("answered"):
            game.guess(1, LAUNCH, at())
        assert game.guess(2, LAUNCH, at()).scores == {0: 1, 1: 0, 2: 1}

    def test_if_all_miss_the_words_stay_and_the_turn_passes(self):
        game = self.clued().guess(1, HONEY, at()).guess(2, HONEY, at())
        assert (game.table, game.givers) == (TABLE, (1,))

    def test_a_late_racer_is_told_and_keeps_the_answer_to_the_next_clue(self):
        game = self.clued().guess(1, LAUNCH, at()).give(1, "honey", at(), HONEY)
        with refused("clue-closed"):
            game.guess(2, LAUNCH, at(), number=1)
        assert game.guess(2, HONEY, at(), number=2).scores[2] == 1

    def test_a_clue_needs_its_pair(self):
        with refused("no-pair"):
            Free.start(TABLE, (0, 1)).give(0, "honey", at())

    def test_only_a_circle_allows_two_words_of_one_group(self):
        words = ("moon", "bear")
        with refused("same-group"):
            Free.start(Table(COLUMNS, ROWS, "columns"), (0, 1)).give(0, "ursa", at(), words)
        game = Free.start(Table(COLUMNS, ROWS, "circle"), (0, 1)).give(0, "ursa", at(), words)
        assert game.guess(1, words, at()).scores == {0: 1, 1: 1}


class TestClock:
    def clued(self):
        return Clock.start(TABLE, (0, 1, 2, 3)).give(0, "honey", at(100), HONEY)

    def test_the_first_clue_starts_the_other_teams_clock(self):
        assert Clock.start(TABLE, (0, 1)).deadline is None
        assert (self.clued().turn, self.clued().deadline) == (1, 700_000)

    def test_a_team_answers_and_then_gives_on_its_own_time(self):
        game = self.clued().guess(3, HONEY, at(110))
        assert (game.turn, game.givers, game.deadline) == (1, (1,), 700_000)
        game = game.give(1, "launch", at(130), LAUNCH)
        assert [team.left for team in game.teams] == [600_000, 570_000]
        assert game.guess(0, LAUNCH, at(131)).givers == (2,)

    def test_the_givers_teammates_may_not_answer(self):
        with refused("own-clue"):
            self.clued().guess(2, HONEY, at(101))

    def test_a_wrong_answer_costs_fifteen_seconds_and_the_team_tries_again(self):
        game = self.clued().guess(1, LAUNCH, at(110)).guess(1, IVORY, at(120))
        assert (game.deadline, game.guessers(game.clues[0])) == (670_000, (1, 3))

    def test_two_teammates_are_not_both_charged_for_one_mistake(self):
        with refused("already-tried"):
            self.clued().guess(1, LAUNCH, at(110)).guess(3, LAUNCH, at(110))

    def test_giving_up_costs_a_minute(self):
        game = self.clued().give_up(3, at(110))
        assert (game.deadline, game.givers, game.table) == (640_000, (1,), TABLE)

    def test_a_penalty_can_bring_the_flag_down(self):
        assert self.clued().guess(1, LAUNCH, at(685)).outcome == Result("timeout", (0, 2), "a")
        assert self.clued().guess(1, LAUNCH, at(684.999)).outcome is None

    def test_a_right_answer_counts_until_the_flag_falls_and_not_after(self):
        assert self.clued().guess(1, HONEY, at(699.999)).found
        with refused("time-up"):
            self.clued().guess(1, HONEY, at(700))
        with refused("time-left"):
            self.clued().expire(at(699.999))
        assert self.clued().expire(at(700)).outcome == Result("timeout", (0, 2), "a")

    def test_teams_change_only_before_the_first_clue_and_never_to_nobody(self):
        game = Clock.start(TABLE, (0, 1, 2)).move(2, 1, at())
        assert [team.seats for team in game.teams] == [(0,), (1, 2)]
        with refused("team-empty"):
            game.move(0, 1, at())
        with refused("teams-fixed"):
            self.clued().shuffle(at(101))

    def test_a_shuffle_can_give_any_even_teams(self):
        game = Clock.start(TABLE, (0, 1, 2, 3))
        blues = {frozenset(game.shuffle(Loaded(seed=seed)).teams[0].seats) for seed in range(60)}
        assert sorted(map(len, blues)) == [2] * 6

    def test_a_latecomer_joins_the_smaller_team_and_an_empty_team_loses(self):
        game = self.clued().forfeit(1, at(101))
        assert game.admit(7, at(102)).teams[1].seats == (3, 7)
        assert game.forfeit(3, at(102)).outcome == Result("abandoned", (0, 2), "a")

    def test_a_struck_clue_sends_the_clock_back(self):
        game = Clock.start(TABLE, (0, 1)).give(0, "bears", at(), HONEY, overrule=True)
        game = game.strike(1, at(2))
        assert (game.givers, game.teams[1].left) == ((0,), 598_000)


class TestCoop:
    def dealt(self, minutes=0):
        return Coop.start(SMALL, (0, 1, 2), Loaded(HONEY, LAUNCH, IVORY), minutes)

    def test_anyone_may_give_and_an_answer_goes_to_the_oldest_clue(self):
        game = self.dealt().give(2, "ivory", at()).give(0, "honey", at())
        assert game.guess(1, IVORY, at()).scores == {0: 1, 1: 1, 2: 1}
        assert game.guess(1, HONEY, at(), number=2).open_clues == game.open_clues[:1]
        assert game.guess(2, HONEY, at()).found[0].text == "honey"

    def test_a_missed_crossing_is_discarded_and_the_giver_draws_another(self):
        game = self.dealt().give(0, "honey", at()).guess(1, IVORY, at())
        assert (game.unplayed, game.scores[0]) == (8, 0)
        assert HONEY not in game.deck
        assert game.secret(0) not in (None, HONEY, LAUNCH, IVORY)

    @pytest.mark.parametrize("players", [2, 12])
    def test_the_game_ends_with_the_crossings(self, players):
        seats = tuple(range(players))
        game = Coop.start(SMALL, seats, at())
        while not game.outcome:
            giver = game.givers[0]
            game = game.give(giver, None, at()).guess(int(not giver), game.secret(giver), at())
        assert (game.scores[0], game.outcome) == (9, Result("crossings", seats))

    def test_the_timer_ends_the_game(self):
        assert self.dealt().deadline is None
        assert self.dealt(minutes=5).expire(at(300)).outcome == Result("timeout")

    def test_no_crossing_is_lost_with_a_player_who_is_skipped_or_leaves(self):
        for game in (self.dealt().skip(0, at()), self.dealt().forfeit(0, at())):
            assert (game.givers, game.unplayed, HONEY in game.deck) == ((1, 2), 9, True)

    def test_a_latecomer_is_dealt_a_crossing(self):
        assert self.dealt().admit(3, at()).givers == (0, 1, 2, 3)
