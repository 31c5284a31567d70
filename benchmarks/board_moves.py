"""What a move costs a room: `apply` and both seats' views, in CPU microseconds.

The baseline is the `bobail` package making the same kind of turn and listing the next one's steps.
"""

from random import Random
from time import process_time

from bobail.game import Game as PeerGame

from igroteka.core.game import Setting
from igroteka.core.moment import Moment
from igroteka.games.registry import find_game

MOVES = 5000
SEATS = (0, 1)


def ours(game_id: str) -> float:
    game, chance, made = find_game(game_id), Random(0), 0
    setting, moment, began = Setting(game.settle({}), SEATS), Moment(0, chance), process_time()
    while made < MOVES:
        state = game.start(setting, moment)
        views = [game.view(state, seat) for seat in SEATS]
        while game.result(state) is None:
            (mover,) = game.waiting(state)
            action = {"type": "move", "move": chance.choice(views[mover]["moves"])}
            state = game.apply(state, mover, action, moment)
            views = [game.view(state, seat) for seat in SEATS]
            made += 1
    return (process_time() - began) / made * 1e6


def peer() -> float:
    chance, steps, began = Random(0), 0, process_time()
    while steps < MOVES // 5:
        game = PeerGame()
        while not game.is_over():
            game.move(chance.choice(game.get_possible_moves()))
            steps += 1
    return (process_time() - began) / (steps / 2) * 1e6


if __name__ == "__main__":
    for name in ("order-chaos", "splatter", "neutron"):
        print(f"{name:<16}{ours(name):7.0f} µs")
    print(f"{'bobail package':<16}{peer():7.0f} µs")
