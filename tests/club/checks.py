"""What must hold in a club after every step."""

from itertools import permutations
from math import inf
from pathlib import Path

from tests.club.club import DAY
from tests.support.client import refusal

OUT = ("absent", "left", "withdrawn")


def check_all(club):
    events = club.events()
    for code, event in events.items():
        contest = club.known.contests[code]
        check_pairing(club, contest, event)
        check_absence(club, contest, event)
        check_standings(contest, event)
        check_privacy(club, contest, event)
        contest.seen = event
    check_ended_keys(club)
    check_names_are_gone(club, events)


def statuses(event):
    return {each["entrant"]: each["status"] for each in event["entrants"]}


def places(event):
    return {row["entrant"]: (row["place"], row["points"]) for row in event["standings"]}


def open_boards(event):
    return (
        [board for board in event["rounds"][-1]["boards"] if not board["how"]]
        if event["rounds"]
        else []
    )


def check_pairing(club, contest, event):
    status = statuses(event)
    for number, player in contest.players.items():
        if player not in club.known.people and event["status"] != "over":
            assert status[number] == "withdrawn", "a deleted entrant is still in"
    for board in open_boards(event):
        out = [number for number in board["entrants"] if status.get(number) in OUT]
        is_pruned = board["room"] and board["room"] not in club.known.tables
        if out and not is_pruned and event["format"] != "same-deal":
            # Between two games of a pair, the forfeit comes when the next one begins.
            shown = board["room"] and club.client.spectate(board["room"]).look()["status"]
            assert shown == "over", "a board waits for someone who is out"


def check_absence(club, contest, event):
    """Nobody is marked absent who came, or who has not had the whole wait outside pauses."""
    before = statuses(contest.seen or event)
    for number, status in statuses(event).items():
        if status == "absent" != before.get(number, "absent"):
            assert 0 < event["settings"]["wait"] <= contest.round_age + club.real_seconds
            (board,) = (b for b in event["rounds"][-1]["boards"] if number in b["entrants"])
            table = club.known.tables.get(board["room"])
            assert not (table and number in table.come), "someone who came is marked absent"


def check_standings(contest, event):
    if contest.seen and contest.seen["status"] == "over":
        assert places(event) == places(contest.seen), "a finished event's standings changed"
    boards = [board for each in event["rounds"] for board in each["boards"] if board["points"]]
    if event["format"] == "same-deal":
        check_teams(event)
        return
    annulled = {row["entrant"] for row in event["standings"] if row.get("annulled")}
    games = event["settings"]["games"]
    earned = dict.fromkeys(statuses(event), 0)
    for board in boards:
        assert sum(board["points"]) <= games
        for number, points in zip(board["entrants"], board["points"], strict=True):
            assert points < games or number not in board["forfeited"], "a forfeit won a board"
            earned[number] += points * annulled.isdisjoint(board["entrants"])
    for row in event["standings"]:
        number = row["entrant"]
        if event["format"] == "swiss":
            byes = sum(each["bye"] == number for each in event["rounds"])
            halves = len(event["entrants"][number - 1]["half_byes"]) / 2
            assert 0 <= row["points"] - earned[number] - byes * games <= halves * games
        elif event["format"] == "round-robin":
            assert row["points"] >= earned[number]
    for ahead, behind in permutations(event["standings"], 2):
        if behind["entrant"] in annulled and ahead["entrant"] not in annulled:
            assert ahead["place"] < behind["place"], "a dropout ranks above someone who stayed"


def check_teams(event):
    """Whoever did no worse in any deal, and better in one, ranks higher. Any finish beats none."""
    if not all(each["over"] for each in event["rounds"]):
        return

    def damage(number, round):
        own = (board for board in round["boards"] if number in board["entrants"])
        board = next(own, None)
        has_finished = board and board["damage"] is not None and number not in board["forfeited"]
        return board["damage"] if has_finished else inf

    damages = {
        number: [damage(number, each) for each in event["rounds"]] for number in places(event)
    }
    for one, other in permutations(damages, 2):
        pairs = list(zip(damages[one], damages[other], strict=True))
        if damages[one] != damages[other] and all(own <= theirs for own, theirs in pairs):
            assert places(event)[one][0] < places(event)[other][0], (damages, event["standings"])


def check_privacy(club, contest, event):
    if not (event["settings"]["homework"] or contest.since_end >= DAY):
        return
    paths = [f"/events/{event['code']}"]
    paths += [
        f"/rooms/{b['room']}" for each in event["rounds"] for b in each["boards"] if b["room"]
    ]
    for path in paths:
        assert "Member" not in club.ask(None, "GET", path).text, "a code alone shows names"


def check_ended_keys(club):
    """The latest few are tried, since each was tried when it ended too."""
    for person in club.known.deleted[-2:]:
        for key in person.keys:
            assert club.ask(key, "GET", "/players/me").json()["error"]["details"]["deleted"]
    tokens = [each for person in club.known.deleted[-2:] for each in person.tokens]
    for path, token, _ in [*tokens, *club.known.signed_out[-3:]]:
        response = club.client.get(f"/api{path}", headers={"Authorization": f"Bearer {token}"})
        assert refusal(response) in ("signed-out", "no-such-room", "no-such-event")


def check_names_are_gone(club, events):
    names = [name for person in club.known.deleted for name in person.names]
    if not names:
        return
    shown = str(events) + club.ask(None, "GET", "/challenges").text
    for path in (Path(club.location), Path(f"{club.location}-wal")):
        shown += path.read_bytes().decode("latin-1") if path.is_file() else ""
    assert [name for name in names if name in shown] == []


def check_rooms_and_histories(club):
    """These take many requests, so they follow only the steps that bear on them."""
    rooms = [club.room(code) for code in club.known.tables]
    histories = [club.history(person) for person in club.known.people.values()]
    shown = str([rooms, histories])
    assert not [name for person in club.known.deleted for name in person.names if name in shown]
    for room in rooms:
        seated = [each["player"] for each in room["players"] if each["player"]]
        assert len(seated) == len(set(seated)), "a player has two seats"
        assert set(seated) <= set(club.known.people)
    for game in (game for history in histories for game in history):
        table = club.known.tables.get(game["code"])
        if table and game["rating_change"] is not None:
            assert table.moves >= 2, "a game was rated before both had moved"
