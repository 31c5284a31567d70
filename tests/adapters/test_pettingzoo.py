from functools import partial

import pytest
from pettingzoo import test as conformance

from igroteka.adapters.pettingzoo import BoardEnv, env
from igroteka.core.errors import BadInput, IllegalMove

every_game = pytest.mark.parametrize(
    ("game", "parameters"),
    [
        ("neutron", {}),
        ("neutron", {"variant": "classic", "size": 7}),
        ("order-chaos", {}),
        ("order-chaos", {"variant": "juell"}),
        ("splatter", {}),
        ("splatter", {"variant": "advanced", "width": 5, "height": 3, "both_gone": "draw"}),
    ],
)


# It has advice on names and on dictionaries for every game but its own classic ones.
@pytest.mark.filterwarnings("ignore::UserWarning")
@every_game
def test_it_passes_pettingzoos_own_tests(game, parameters):
    make = partial(env, game, **parameters)
    conformance.api_test(make(), num_cycles=100)
    conformance.seed_test(make, num_cycles=50)
    conformance.render_test(make)


def play(environment, move):
    actions = {name: action for action, name in environment.unwrapped.moves.items()}
    environment.step(actions[move])


def test_the_winner_gets_one_and_the_loser_minus_one():
    environment = env("splatter", position="AB/.A B")
    environment.reset()
    play(environment, "b2*")
    rewards = {}
    for agent in environment.agent_iter():
        _, rewards[agent], terminated, _, _ = environment.last()
        assert terminated
        environment.step(None)
    assert rewards == {"a": -1, "b": 1}


def test_a_seed_fixes_the_deal_and_each_reset_deals_anew():
    environment = BoardEnv("splatter")
    boards = []
    for seed in (1, None, 1):
        environment.reset(seed)
        boards.append(environment.position.notation)
    assert boards[0] == boards[2] != boards[1]


def test_only_the_side_to_move_has_actions():
    environment = BoardEnv("neutron")
    environment.reset()
    masks = [environment.observe(side)["action_mask"].sum() for side in ("white", "black")]
    assert masks == [13, 0]
    with pytest.raises(IllegalMove):
        environment.step(0)


@pytest.mark.parametrize(
    ("game", "parameters", "cause"),
    [
        ("spukstaben", {}, "not a board game"),
        ("neutron", {"width": 5}, "no parameter 'width'"),
        ("neutron", {"render_mode": "film"}, "render_mode"),
        ("splatter", {"position": "AA B"}, "already over"),
    ],
)
def test_bad_parameters_are_refused_by_name(game, parameters, cause):
    with pytest.raises(BadInput, match=cause):
        env(game, **parameters)
