import pickle
import unittest

import numpy as np
import pyspiel
import pytest
from open_spiel.integration_tests import api_test
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots
from open_spiel.python.tests import games_sim_test

from igroteka.adapters.open_spiel import Bot
from igroteka.core.errors import BadInput, IllegalMove

DEFAULTS = ["igroteka_neutron", "igroteka_order_chaos", "igroteka_splatter"]
GAMES = [
    *DEFAULTS,
    "igroteka_neutron(variant=classic,size=7)",
    "igroteka_order_chaos(variant=exact)",
    "igroteka_order_chaos(variant=juell)",
    "igroteka_splatter(variant=advanced,width=5,height=3,both_gone=draw)",
    "igroteka_splatter(position=ABBA/B..A/ABAB B)",
]


@pytest.mark.parametrize("name", GAMES)
def test_it_passes_the_simulation_test_of_the_cpp_library(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=3, serialize=True, verbose=False)


@pytest.mark.parametrize("name", GAMES)
def test_it_passes_the_simulation_test_of_the_python_library(name):
    np.random.seed(0)
    games_sim_test.GamesSimTest().sim_game(pyspiel.load_game(name))


@pytest.mark.parametrize("name", DEFAULTS)
def test_it_passes_the_api_tests(name):
    facts = {"game_name": name, "game": pyspiel.load_game(name)}
    case = type("Conformance", (api_test.EnforceAPIOnPartialTreeBase,), facts)
    result = unittest.defaultTestLoader.loadTestsFromTestCase(case).run(unittest.TestResult())
    assert result.testsRun
    assert result.errors + result.failures == []


def test_actions_are_named_in_the_games_notation():
    state = pyspiel.load_game("igroteka_neutron").new_initial_state()
    state.apply_action(state.string_to_action("b1-b4"))
    assert str(state) == "BBBBB/.W.../..N../...../W.WWW B"
    assert sorted(map(state.action_to_string, state.legal_actions())) == sorted(
        map(str, state.position.moves())
    )


def test_the_observation_has_a1_first_and_says_who_moves():
    game = pyspiel.load_game("igroteka_splatter", {"position": "B.A/AB. B"})
    planes = np.reshape(game.new_initial_state().observation_tensor(0), (4, 2, 3))
    assert planes[:2].tolist() == [[[1, 0, 0], [0, 0, 1]], [[0, 1, 0], [1, 0, 0]]]
    assert planes[2:].mean(axis=(1, 2)).tolist() == [0, 1]


def test_chance_deals_a_splatter_board():
    boards = set()
    for digit in range(3):
        state = pyspiel.load_game("igroteka_splatter").new_initial_state()
        while state.is_chance_node():
            state.apply_action(digit)
        boards.add(str(pickle.loads(pickle.dumps(state))))
    assert len(boards) == 3


def test_bad_parameters_and_actions_are_refused_by_name():
    with pytest.raises(BadInput, match="size"):
        pyspiel.load_game("igroteka_neutron(size=6)")
    with pytest.raises(BadInput, match="level"):
        Bot(level=6)
    with pytest.raises(IllegalMove, match="action 0"):
        pyspiel.load_game("igroteka_neutron").new_initial_state().apply_action(0)


def test_our_bot_plays_in_their_tournament_loop():
    state = pyspiel.load_game("igroteka_order_chaos").new_initial_state()
    bots = [Bot(5, seconds=0, seed=1), pyspiel.make_uniform_random_bot(1, 1)]
    assert evaluate_bots(state, bots, np.random.RandomState(0)) == [1, -1]
