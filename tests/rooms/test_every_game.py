"""The ways in which rooms have failed their players, ruled out in each of the five games."""

from functools import partial

from igroteka.games.registry import GAME_IDS, find_game
from tests.support.client import answer, refusal
from tests.support.playing import next_turn, play_out, seat_table, take_turn
from tests.support.waiting import at_once

HOSTILE = ["<img src=x onerror=alert(1)>", '=1+1 "; --']


def test_a_double_tap_and_a_retry_are_applied_once(client, game):
    seat, action = next_turn(seat_table(client, game))
    before = seat.look()["version"]
    tap = partial(seat.send, id="tap", **action)
    replies = [*at_once(tap, tap), tap()]
    assert [answer(reply)["version"] for reply in replies] == [before + 1] * 3


def test_one_players_id_does_not_swallow_anothers_action(client, game):
    seats = seat_table(client, game)
    versions = {}
    while len(versions) < 2:
        seat, action = next_turn(seats)
        reply = seat.send(id=None if seat.seat in versions else "same", **action)
        versions[seat.seat] = answer(reply)["version"]
    assert len(set(versions.values())) == 2


def test_of_two_who_race_for_the_last_seat_one_gets_it_and_the_other_is_told(client, game):
    most = find_game(game).players[-1]
    host = client.open_room(game, locals=[f"Local {n}" for n in range(most - 2)])
    join = partial(client.post, f"/api/rooms/{host.code}/join", json={"name": "Racer"})
    won, lost = sorted(at_once(join, join), key=lambda reply: reply.status_code)
    assert (answer(won)["seat"], refusal(lost)) == (most - 1, "room-full")


def test_two_who_act_in_the_same_instant_both_count(client):
    seats = seat_table(client, "spukstaben")
    at_once(*(partial(seat.act, "word", word="zzqq") for seat in seats))
    assert [word["seat"] for word in seats[0].view["strike"]["words"]] == [0, 1]


def test_two_tabs_stay_true_and_a_sleeper_wakes_to_the_present(client, game):
    seats = seat_table(client, game)
    with seats[1].socket() as one_tab, seats[1].socket() as other_tab:
        first = one_tab.receive()["version"]
        assert other_tab.receive()["version"] == first
        for step in (1, 2):
            take_turn(seats)
            assert one_tab.receive() == other_tab.receive() == seats[1].look()
            assert seats[1].look()["version"] == first + step
    take_turn(seats)
    with seats[1].socket() as woken:
        assert woken.receive() == seats[1].look()


def test_a_socket_takes_actions_and_answers_a_repeated_one(client, game):
    seat, action = next_turn(seat_table(client, game))
    with seat.socket() as socket:
        before = socket.receive()["version"]
        for _ in range(2):
            socket.send(id="one", action=action)
            assert socket.receive()["version"] == before + 1
        socket.send(id="two", action={"type": "juggle"})
        refused = socket.receive()
        assert (refused["id"], refused["error"]["code"]) == ("two", "unknown-action")


def test_nobody_acts_for_another_seat(client, game):
    seats = seat_table(client, game)
    seat, action = next_turn(seats)
    before = seat.look()
    other, outsider = seats[1 - seat.seat], client.open_room(game)
    outsider.code = seat.code
    assert other.refused(seat=seat.seat, **action) == "not-your-seat"
    assert outsider.refused(**action) == "bad-token"
    assert client.spectate(seat.code).refused(**action) == "spectator"
    with client.spectate(seat.code).socket() as socket:
        socket.send(id="x", action={**action, "seat": seat.seat})
        assert socket.until(lambda message: "error" in message)["error"]["code"] == "not-your-seat"
    assert seat.look() == before


def test_a_game_ends_takes_no_more_actions_and_comes_back_from_its_record(client, game):
    seats = seat_table(client, game)
    for seat, name in zip(seats, HOSTILE, strict=True):
        seat.act("rename", name=name)
    seat, action = next_turn(seats)
    assert refusal(seat.get("/games/1")) == refusal(seat.get("/games/1/record")) == "no-such-game"
    end = play_out(seats)
    assert (end["waiting"], seat.refused(**action)) == ([], "game-over")

    kept = answer(seat.get("/games/1"))
    assert kept["frames"][-1] == client.spectate(seat.code).view
    assert (kept["outcome"], [p["name"] for p in kept["players"]]) == (end["outcome"], HOSTILE)
    assert answer(client.post("/api/records", content=seat.get("/games/1/record").text)) == kept


def test_every_room_is_the_same_after_a_restart(start_server, location):
    first = start_server(location)
    tables = [seat_table(first.client, game) for game in GAME_IDS]
    retries = []
    for seats in tables:
        take_turn(seats)
        seat, action = next_turn(seats)
        seat.act(id="last", **action)
        retries.append((seat, action))
    before = [[seat.look() for seat in seats] for seats in tables]
    first.stop()

    client = start_server(location).client
    for seat, action in retries:
        seat.through(client).act(id="last", **action)
    tables = [[seat.through(client) for seat in seats] for seats in tables]
    assert [[seat.look() for seat in seats] for seats in tables] == before
    assert {play_out(seats)["status"] for seats in tables} == {"over"}
