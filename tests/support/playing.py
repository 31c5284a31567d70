"""Playing any of the five games through the fixed names of the HTTP interface alone."""

from string import ascii_lowercase

QUICK = {"cross-clues": {"turns": 2}, "spukstaben": {"start": 1}}


def seat_table(client, game, **options):
    return client.table(game, options=QUICK.get(game, {}) | options)


def next_turn(seats):
    """A seat that is waited for, and an action that it may take, as keyword arguments."""
    snapshot = seats[0].look()
    seat = next(seat for seat in seats if seat.seat in snapshot["waiting"])
    return seat, action_for(seat.look())


def action_for(snapshot):
    view = snapshot["view"]
    if snapshot["game"] == "spukstaben":
        return (
            {"type": "word", "word": "toaster"} if view["phase"] == "write" else {"type": "ready"}
        )
    if snapshot["game"] == "cross-clues":
        if view["giver"] == snapshot["seat"]:
            return {"type": "clue", "clue": "zq" + ascii_lowercase[snapshot["version"] % 26]}
        return {"type": "guess", "words": [view["columns"][0], view["rows"][0]]}
    moves = view["moves"]
    return {"type": "move", "move": moves[snapshot["version"] * 7 % len(moves)]}


def take_turn(seats):
    seat, action = next_turn(seats)
    return seat.act(**action)


def play_out(seats):
    while (snapshot := take_turn(seats))["status"] == "playing":
        pass
    return snapshot
