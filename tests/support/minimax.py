"""Brute force over the plain rules, to check the solvers against."""

import math

UNDECIDED = (None, None)


def minimax(position, depth=math.inf, known=None):
    """The winner and the distance, if the game is decided within `depth` turns.

    `known` is a memo for games in which the past plays no part.
    """
    if outcome := position.outcome:
        return (outcome.winner, 0) if outcome.winner else UNDECIDED
    if depth == 0:
        return UNDECIDED
    key = (position.notation, depth)
    if known is not None and key in known:
        return known[key]
    value = best_of(position.turn, move_values(position, depth, known).values())
    if known is not None:
        known[key] = value
    return value


def move_values(position, depth=math.inf, known=None):
    values = {}
    for move in position.moves():
        winner, distance = minimax(position.play(move), depth - 1, known)
        values[str(move)] = (winner, distance + 1) if winner else UNDECIDED
    return values


def best_of(mover, values):
    values = list(values)
    if wins := [value for value in values if value[0] == mover]:
        return min(wins)
    return UNDECIDED if UNDECIDED in values else max(values)


def wins_within(position, side, depth):
    """The same by and-or search, which reaches further."""
    if outcome := position.outcome:
        return outcome.winner == side
    if depth == 0:
        return False
    replies = (wins_within(position.play(move), side, depth - 1) for move in position.moves())
    return any(replies) if position.turn == side else all(replies)
