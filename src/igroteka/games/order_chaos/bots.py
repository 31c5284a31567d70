"""Five opponents at Order and Chaos."""

import math
import time
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from igroteka.games.order_chaos.bitboard import ROAD_LINES, SIZE, Board
from igroteka.games.order_chaos.inquiry import OrderChaosInquiry
from igroteka.games.order_chaos.rules import ORDER, OrderChaos
from igroteka.search.levels import pick


class Level(NamedTuple):
    sees_wins: int
    sees_losses: int
    """How many moves ahead, counting its own."""
    diagonals: float
    """How much it heeds a diagonal, beside a row or a column."""
    carelessness: float


LEVELS = {
    1: Level(1, 2, 0.2, 6),
    2: Level(3, 2, 0.6, 3),
    3: Level(3, 4, 1, 2),
    4: Level(7, 6, 1, 1),
}
_SURE = 5
"""Level 5 looks this far, and plays the inner game, however little time it has."""
_MEGABYTES = 16
_LONGEST_THOUGHT = 0.9
_SPECIAL_COST = 6
"""What a bot must gain to part with its joker or block."""
_UPRIGHT = int(ROAD_LINES[: 2 * SIZE].sum())
_ALL = (1 << 64) - 1


def choose(position: OrderChaos, level: int, seconds: float, chance: Random) -> str:
    if level in LEVELS:
        return _casual_move(position, LEVELS[level], chance)
    return _best_move(position, min(seconds, _LONGEST_THOUGHT), chance)


def _casual_move(position: OrderChaos, level: Level, chance: Random) -> str:
    """It takes milliseconds and heeds no clock, so a seed always gives the same move."""
    inquiry = OrderChaosInquiry(position, math.inf, 1)
    inquiry.look(inquiry.mover, level.sees_wins)
    moves = inquiry.quickest_wins()
    if not moves:
        inquiry.look(inquiry.opponent, level.sees_losses)
        moves = inquiry.won_by(None) or inquiry.longest_defences()
    return _by_feel(inquiry, moves, level, chance)


def _by_feel(inquiry: OrderChaosInquiry, moves: Sequence[str], level: Level, chance: Random) -> str:
    sign = 1 if inquiry.mover == ORDER else -1
    scores = {
        move: sign * _promise(inquiry.children[move], level.diagonals)
        - _SPECIAL_COST * (move[0] not in "XO")
        for move in moves
    }
    return pick(scores, level.carelessness, chance)


def _promise(board: Board, diagonals: float) -> float:
    """How good the board looks for Order: long living lines."""

    def weigh(lines: int) -> float:
        lines &= board.alive & _ALL
        steps = ((_ALL, 1), (board.lack4, 1), (board.lack3, 2.5), (board.lack2, 6))
        return sum(weight * (lines & reached).bit_count() for reached, weight in steps)

    return weigh(_UPRIGHT) + diagonals * weigh(~_UPRIGHT)


def _best_move(position: OrderChaos, seconds: float, chance: Random) -> str:
    deadline = time.monotonic() + seconds
    inquiry = OrderChaosInquiry(position, math.inf, _MEGABYTES)
    inquiry.deepen(_SURE, brief=True)
    if wins := inquiry.quickest_wins():
        return chance.choice(wins)
    inquiry.moves = _varied(inquiry.moves, inquiry.empty_cells, chance)
    if inquiry.mover == ORDER:
        wins = inquiry.try_inner_game(inquiry.won_by(None), brief=True)
    inquiry.deadline = deadline
    inquiry.deepen(_SURE + 2, brief=True)
    if any(map(inquiry.distance, inquiry.won_by(inquiry.mover))):
        return inquiry.quickest_wins()[0]
    if wins:
        return _hasten_inner_game(inquiry, wins, chance)
    inquiry.settle(inquiry.moves, brief=True, seconds=0.9 * inquiry.seconds_left)
    if wins := inquiry.won_by(inquiry.mover):
        inquiry.deadline -= inquiry.seconds_left * 0.75
        inquiry.deepen(inquiry.empty_cells, brief=True)
        return inquiry.quickest_wins()[0]
    if unproved := inquiry.won_by(None):
        inquiry.look(inquiry.opponent, _SURE + 3, brief=True, moves=unproved)
        return (inquiry.won_by(None) or unproved)[0]
    return _resist(position, inquiry, chance)


def _varied(moves: Sequence[str], empty_cells: int, chance: Random) -> list[str]:
    """Shuffle the opening. Later the order stays that of the proofs, so a win is found again."""
    spread = max(0, empty_cells - 28)
    places = {move: place + spread * chance.random() for place, move in enumerate(moves)}
    return sorted(moves, key=places.__getitem__)


def _hasten_inner_game(inquiry: OrderChaosInquiry, wins: list[str], chance: Random) -> str:
    """Seek a quick win among those of the inner game alone: they can always be proved again."""
    inquiry.deadline -= inquiry.seconds_left * 0.75
    wins += inquiry.try_inner_game(inquiry.won_by(None), brief=False)
    inquiry.deepen(inquiry.empty_cells, brief=True, moves=wins)
    return chance.choice(inquiry.quickest_wins())


def _resist(position: OrderChaos, inquiry: OrderChaosInquiry, chance: Random) -> str:
    """Every move loses. Of those that last longest, take one with the fewest winning replies."""
    deadline = inquiry.deadline
    inquiry.deadline -= inquiry.seconds_left / 2
    farthest = 0
    while farthest < inquiry.empty_cells and inquiry.deepen(farthest + 1, brief=False):
        farthest += 1
    longest = min(farthest, max(map(inquiry.holds_for, inquiry.moves)))
    moves = [move for move in inquiry.moves if inquiry.holds_for(move) >= longest]
    shares: dict[str, float] = {}
    for move in moves if len(moves) > 1 else ():
        after = position.play(move)
        if after.outcome:
            continue
        replies = OrderChaosInquiry(after, deadline - time.monotonic(), _MEGABYTES)
        if not replies.settle(replies.moves, brief=False):
            break
        shares[move] = -len(replies.won_by(replies.mover)) / len(replies.moves)
    return pick(shares, 0, chance) if shares else _by_feel(inquiry, moves, LEVELS[4], chance)
