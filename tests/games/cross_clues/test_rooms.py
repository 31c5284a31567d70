"""Cross Clues over HTTP."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Client, answer, refusal
from tests.support.cross_clues import EVERY_WAY, another_pair


def give(seats, clue="enigma"):
    """Have the giver give a clue. Returns the pair, and a seat that may answer."""
    giver = seats[seats[0].view["giver"]]
    view = giver.view
    words = view["secret"] or [view["rows"][1], view["columns"][2]]
    chosen = {} if view["secret"] else {"words": words}
    snapshot = giver.act("clue", clue=clue, **chosen)
    assert sorted(snapshot["view"]["secret"]) == sorted(words)
    return snapshot["view"]["secret"], seats[(giver.seat + 1) % len(seats)]


def at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(lambda request: request(), requests))


@pytest.mark.parametrize("options", EVERY_WAY)
def test_every_mode_is_played_to_its_end_with_clue_and_guess_alone(client, options):
    seats = client.table("cross-clues", 4, {**options, "turns": 1, "minutes": 1})
    spectator = client.spectate(seats[0].code)
    given = 0
    while spectator.look()["status"] == "playing":
        given += 1
        words, guesser = give(seats, f"enigma{given}")
        view = spectator.view
        assert (view["clue"], view["secret"]) == (f"enigma{given}", None)
        if options["variant"] == "clock" and given == 5:
            for _ in range(4):
                guesser.act("guess", words=another_pair(view, words))
        else:
            guesser.act("guess", words=[word.upper() for word in reversed(words)])
    expected = {"dice": 1, "free": 2, "clock": 1, "coop": 9}[options["variant"]]
    assert spectator.view["scores"] == [expected] * 4

    record = spectator.get("/games/1/record").content
    frames = answer(client.post("/api/records", content=record))["frames"]
    assert frames[-1] == spectator.view


def test_of_eleven_right_answers_at_once_exactly_one_scores_and_the_rest_are_told(client):
    seats = client.table("cross-clues", 12, {"variant": "free"})
    words, _ = give(seats)
    racers = [lambda seat=seat: seat.send("guess", words=words, number=1) for seat in seats[1:]]
    responses = at_once(*racers)
    assert [refusal(r) for r in responses if not r.is_success] == ["clue-closed"] * 10
    assert seats[0].view["scores"] == [1, *(int(r.is_success) for r in responses)]


def test_an_answer_and_a_falling_flag_agree_on_which_came_first(start_server):
    server = start_server()
    with Client(server.url) as client:
        for flag_first in (True, False, False, False):
            seats = client.table("cross-clues", 2, {"variant": "clock"})
            words, guesser = give(seats)
            if flag_first:
                server.advance(600)
            response, _ = at_once(
                lambda guesser=guesser, words=words: guesser.send("guess", words=words),
                lambda: server.advance(600),
            )
            end = guesser.until(lambda snapshot: snapshot["status"] == "over")
            assert (end["outcome"]["reason"], end["outcome"]["seats"]) == ("timeout", [0])
            assert end["view"]["scores"] == [0, int(response.is_success)]
            assert response.is_success or refusal(response) in ("game-over", "time-up")
            assert not (flag_first and response.is_success)


def test_a_refused_clue_changes_nothing_that_the_others_see(client):
    giver, other = client.table("cross-clues")
    before = other.get().content
    assert giver.refused("clue", clue=giver.view["secret"][0]) == "clue-on-table"
    assert other.get().content == before
    assert refusal(other.get("/games/1/record"))


def test_a_latecomer_is_dealt_in_and_scores_go_by_seat(client):
    seats = client.table("cross-clues", 3, {"variant": "free"})
    seats[1].act("leave")
    words, _ = give(seats)
    late = client.join(seats[0].code, "Late")
    assert late.act("guess", words=words)["view"]["scores"] == [1, 0, 0, 1]


def test_the_next_game_in_a_room_has_other_words(client):
    own = [f"word{letter}" for letter in "abcdefghijklmnopqrst"]
    seats = client.table("cross-clues", 2, {"turns": 1, "words": "; ".join(own)})
    first = seats[0].view
    for seat in seats:
        seat.act("pass")
    for seat in seats:
        if seat.look()["status"] == "over":
            seat.act("rematch")
    second = seats[0].act("start")["view"]
    assert sorted(first["columns"] + first["rows"] + second["columns"] + second["rows"]) == own


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ({"type": "clue"}, "bad-field"),
        ({"type": "clue", "clue": 7}, "bad-field"),
        ({"type": "clue", "clue": "x" * 41}, "too-long"),
        ({"type": "guess", "words": "ab"}, "bad-field"),
        ({"type": "guess", "words": ["a", "b", "c"]}, "bad-field"),
        ({"type": "guess", "words": ["a", "b"], "number": "1"}, "bad-field"),
        ({"type": "shuffle"}, "unknown-action"),
    ],
)
def test_a_malformed_action_is_refused(client, action, code):
    giver, _ = client.table("cross-clues")
    assert giver.refused(**action) == code


@pytest.mark.parametrize("options", EVERY_WAY)
def test_two_players_end_the_game_early_and_its_pairs_are_shown(client, options):
    seats = client.table("cross-clues", 3, options)
    pair, _ = give(seats)
    seats[0].act("stop")
    assert seats[0].act("stop")["status"] == "playing"
    assert seats[1].act("decline")["view"]["stop_offer"] is None
    assert seats[1].act("stop")["view"]["stop_offer"] == 1

    ended = seats[2].act("stop")
    assert ended["outcome"] == {"winner": None, "reason": "stopped", "seats": [], "drawn": False}
    assert ended["waiting"] == []
    assert ended["view"]["deadline"] is None
    assert ended["view"]["closed"][0]["words"] == pair


def test_an_offer_to_stop_leaves_with_its_maker(client):
    anna, boris, _ = client.table("cross-clues", 3)
    boris.act("stop")
    boris.act("leave")
    assert anna.act("stop")["status"] == "playing"
