"""Playing any of the five games, not well, through the HTTP interface."""

from string import ascii_lowercase

QUICK = {"cross-clues": {"turns": 2}, "spukstaben": {"start": 1}}
WORDS = {"en": ("toaster", "chimney"), "ru": ("розетка", "солнце")}


def seat_table(client, game, **options):
    return client.table(game, options=QUICK.get(game, {}) | options)


def next_turn(seats):
    """A seat that is waited for, and an action that it may take, as keyword arguments."""
    snapshot = seats[0].look()
    seat = next(seat for seat in seats if seat.seat in snapshot["waiting"])
    return seat, action_for(seat.look())


def action_for(snapshot):
    player = {"spukstaben": _write, "cross-clues": _link}.get(snapshot["game"], _move)
    return player(snapshot, snapshot["view"])


def _write(snapshot, view):
    word = WORDS[snapshot["options"]["lang"]][view["round"] % 2]
    return {"type": "word", "word": word} if view["phase"] == "write" else {"type": "ready"}


def _link(snapshot, view):
    seat, version = snapshot["seat"], snapshot["version"]
    if seat in view["givers"]:
        clue = "zq" + ascii_lowercase[version % 26] + ascii_lowercase[version // 26 % 26]
        pair = {} if view["secret"] else {"words": [view["columns"][0], view["rows"][0]]}
        return {"type": "clue", "clue": clue, **pair}
    clue = next(clue for clue in view["open"] if seat in clue["guessers"])
    row = view["rows"][(clue["number"] + len(clue["answers"])) % len(view["rows"])]
    return {"type": "guess", "words": [view["columns"][0], row], "number": clue["number"]}


def _move(snapshot, view):
    if view["match"] and view["match"]["between"]:
        return {"type": "next-round"}
    rows = view["position"].split()[0].split("/")
    if view["phase"] == "paint":
        painted = ["AB" * (len(rows) // 2)] * len(rows[0])
        return {"type": "paint", "position": "/".join(map("".join, zip(*painted, strict=True)))}
    if view["phase"] == "choose":
        return {"type": "choose", "side": "b"}
    if view["phase"] == "place":
        rank, row = next((rank, row) for rank, row in enumerate(rows[::-1], 1) if "." in row)
        return {"type": "place", "cell": f"{ascii_lowercase[row.index('.')]}{rank}"}
    return {"type": "move", "move": view["moves"][snapshot["version"] * 7 % len(view["moves"])]}


def take_turn(seats):
    seat, action = next_turn(seats)
    return seat.act(**action)


def play_out(seats):
    while (snapshot := take_turn(seats))["status"] == "playing":
        pass
    return snapshot
