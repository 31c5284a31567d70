"""Several servers on one PostgreSQL, with no sticky sessions."""

import subprocess
from functools import partial

import pytest

from igroteka.store import logs
from tests.support.client import Client, answer, refusal
from tests.support.playing import next_turn, play_out, seat_table, take_turn
from tests.support.server import IGROTEKA, Server
from tests.support.waiting import at_once, eventually


@pytest.fixture(scope="module")
def pair(postgres):
    location = postgres.new_database()
    servers = [Server(location), Server(location)]
    yield servers
    for server in servers:
        server.stop()


def kinds_logged(server, code):
    rows = server.hub.database.read(logs.rows, code)
    return [kind for row in rows for kind in ("act", "expire") if f'"kind":"{kind}"' in row.body]


def test_a_game_is_played_across_two_servers(pair, game):
    host, guest = seat_table(pair[0].client, game)
    seats = [host, guest.through(pair[1].client)]
    with seats[0].socket() as here, seats[1].socket() as there:
        end = play_out(seats)
        for socket in (here, there):
            assert socket.until(lambda seen: seen["status"] == "over")["version"] == end["version"]


def test_a_retry_through_another_server_is_applied_once(pair, game):
    seat, action = next_turn(seat_table(pair[0].client, game))
    before = seat.through(pair[1].client).look()["version"]
    taps = [partial(seat.through(server.client).send, id="tap", **action) for server in pair]
    assert [answer(reply)["version"] for reply in at_once(*taps)] == [before + 1] * 2


def test_a_race_for_one_seat_through_two_servers_has_one_winner(pair):
    for _ in range(10):
        path = f"/api/rooms/{pair[0].client.open_room('neutron').code}/join"
        joins = [partial(server.client.post, path, json={"name": "Racer"}) for server in pair]
        won, lost = sorted(at_once(*joins), key=lambda reply: reply.status_code)
        assert (answer(won)["seat"], refusal(lost)) == (1, "room-full")


def test_a_deadline_that_both_servers_wait_for_falls_once(pair):
    writer, _ = pair[0].client.table("spukstaben", 2, {"seconds": 600})
    writer.through(pair[1].client).look()
    pair[0].advance(601)
    pair[1].advance(0)
    for server in pair:
        writer.through(server.client).until(lambda snapshot: snapshot["view"]["round"] == 2)
    assert kinds_logged(pair[0], writer.code) == ["expire"]


def test_a_player_on_another_server_is_seen_to_be_here(pair):
    host, guest, _ = pair[0].client.table("cross-clues", 3)
    with host.socket() as here, guest.through(pair[1].client).socket():
        eventually(lambda: here.ping()["away"].get("2", 0) >= 5)
        eventually(lambda: here.ping()["away"].keys() == {"2"})


def test_a_survivor_takes_over_a_dead_servers_deadlines_and_bots(
    postgres, start_process, start_server
):
    location = postgres.new_database()
    doomed, survivor = start_process(location), start_server(location)
    (writer,) = doomed.client.table("spukstaben", 1, {"seconds": 600})
    human = doomed.client.open_room("order-chaos", bots=[1], first="other")
    doomed.kill()
    survivor.advance(610)
    # Nobody asks for either room: the survivor has to find them.
    assert eventually(lambda: kinds_logged(survivor, writer.code)) == ["expire"]
    assert eventually(lambda: kinds_logged(survivor, human.code)) == ["act"]
    assert len(human.through(survivor.client).view["history"]) == 1


def test_several_workers_share_a_port_their_rooms_and_their_metrics(postgres, start_process):
    server = start_process(postgres.new_database(), "--workers", "2")
    seats = seat_table(server.client, "order-chaos")
    for _ in range(6):
        with Client(server.url) as anew:
            take_turn([seat.through(anew) for seat in seats])
    assert len(seats[0].view["history"]) == 6
    eventually(lambda: "igroteka_action_seconds_count 6.0" in server.client.get("/metrics").text)


def serve_refusal(*arguments):
    command = [*IGROTEKA, "serve", "--host", "127.0.0.1", "--port", "0", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    return done.stderr


def test_several_workers_on_sqlite_are_refused_with_the_reason(tmp_path):
    assert "need PostgreSQL" in serve_refusal("--db", tmp_path / "rooms.db", "--workers", "2")


def test_a_second_server_on_one_sqlite_file_is_refused(tmp_path, start_process):
    first = start_process(tmp_path / "rooms.db")
    assert "server is using" in serve_refusal("--db", first.location)
