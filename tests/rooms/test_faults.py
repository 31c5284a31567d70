"""Killed servers, lost databases, full disks, deaf clients and damaged rooms."""

import random
import socket
import sys
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from sqlalchemy import delete, update

from igroteka.games.registry import GAME_IDS
from igroteka.rooms.log import Entry
from igroteka.store import logs, open_database
from igroteka.store.schema import entries
from tests.support.client import Client, refusal
from tests.support.playing import action_for, next_turn, seat_table, take_turn
from tests.support.postgres import Cluster
from tests.support.waiting import eventually

KILLS = 5


def insist(request):
    """What a phone does: try again until there is an answer."""

    def attempt():
        try:
            return [request()]
        except httpx.TransportError:
            return None

    return eventually(attempt, 120)[0]


def keep_playing(url, game, acknowledged, stop):
    with Client(url) as client:
        while not stop.is_set():
            seats = insist(lambda: seat_table(client, game, lang="en"))
            snapshot = insist(seats[0].look)
            while snapshot["status"] == "playing" and not stop.is_set():
                seat, id = seats[snapshot["waiting"][0]], uuid.uuid4().hex
                action = action_for(insist(seat.look))
                snapshot = insist(lambda: seat.act(id=id, **action))  # noqa: B023
                acknowledged.append((seat.code, id))


def test_kill_9_under_load_loses_no_acknowledged_action_and_repeats_none(start_process, location):
    server, chance = start_process(location), random.Random(7)
    acknowledged, stop = [], threading.Event()
    with ThreadPoolExecutor(len(GAME_IDS)) as pool:
        players = [pool.submit(keep_playing, server.url, g, acknowledged, stop) for g in GAME_IDS]
        try:
            for _ in range(KILLS):
                enough = len(acknowledged) + chance.randrange(20, 120)
                eventually(lambda enough=enough: len(acknowledged) >= enough)
                server.kill()
                server = start_process(location, port=server.port)
        finally:
            stop.set()
        for player in players:
            player.result()
    server.stop()

    database = open_database(location)
    logged = [
        (row.room, entry.id)
        for code in {code for code, _ in acknowledged}
        for row in database.read(logs.rows, code)
        if (entry := Entry.decode(row.body)).id and entry.changes[0]["kind"] == "act"
    ]
    database.close()
    assert sorted(logged) == sorted(acknowledged)


def test_the_database_goes_away_and_returns(start_server):
    cluster = Cluster()
    try:
        location = cluster.new_database()
        one, other = start_server(location), start_server(location)
        seats = seat_table(one.client, "neutron")
        seat, action = next_turn(seats)
        with seat.through(other.client).socket() as watching:
            before = watching.receive()["version"]
            cluster.crash()
            refused = seat.send(id="move", **action)
            assert (refused.status_code, refused.json()["error"]["code"]) == (503, "database-away")
            eventually(lambda: one.client.get("/api/health").status_code == 503)
            cluster.start()
            eventually(lambda: seat.send(id="move", **action).is_success)
            assert watching.receive()["version"] == before + 1
        eventually(lambda: one.client.get("/api/health").is_success)
    finally:
        cluster.remove()


def test_a_commit_whose_answer_was_lost_is_shown_and_not_repeated(start_server, location):
    server = start_server(location)
    seat, action = next_turn(seat_table(server.client, "neutron"))
    database, append = server.hub.database, server.hub.database.append

    def append_and_lose_the_answer(batch):
        database.append = append
        append(batch)
        with database.writing() as connection:
            connection.exec_driver_sql("the line went dead")

    database.append = append_and_lose_the_answer
    with seat.socket() as watching:
        before = watching.receive()["version"]
        assert seat.send(id="move", **action).status_code == 503
        assert watching.receive()["version"] == before + 1
    assert seat.act(id="move", **action)["version"] == before + 1


def test_a_full_disk_refuses_actions_and_loses_none(start_server):
    server = start_server()
    seat = server.client.open_room("spukstaben")

    def allow_pages(most):
        with server.hub.database.writing() as connection:
            connection.exec_driver_sql(f"PRAGMA max_page_count = {most}")

    allow_pages(1)
    for number in range(1000):
        reply = seat.send("rename", id=str(number), name=f"Name {number}")
        if not reply.is_success:
            break
    assert (reply.status_code, reply.json()["error"]["code"]) == (503, "disk-full")
    assert seat.look()["version"] == 1 + number

    allow_pages(1_000_000)
    assert seat.act("rename", id=str(number), name="Anna")["version"] == 2 + number


def test_a_client_that_never_reads_is_dropped_and_delays_nobody(start_server):
    server = start_server(send_seconds=1, actions_per_minute=100_000)
    anna, _ = seat_table(server.client, "splatter", width=26, height=26, variant="advanced")
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    deaf.connect(("127.0.0.1", server.port))
    with anna.socket(sock=deaf, max_queue=1, ping_interval=None, close_timeout=0):
        eventually(lambda: server.hub.machines[anna.code].watchers)
        for _ in range(5000):
            anna.act("rename", name="Anna")
            if not server.app.rates.sockets:
                break
        eventually(lambda: not server.app.rates.sockets)


@pytest.mark.parametrize(
    "damage",
    [
        lambda row: update(entries).where(row).values(body='{"changes": [{"ki'),
        lambda row: update(entries).where(row).values(body='{"changes": [{"kind": "act"}]}'),
        lambda row: delete(entries).where(row),
    ],
    ids=["torn", "senseless", "missing"],
)
def test_a_damaged_room_suffers_alone(start_server, location, damage):
    first = start_server(location)
    hurt, well = (seat_table(first.client, "neutron") for _ in range(2))
    take_turn(hurt)
    with first.hub.database.writing() as connection:
        connection.execute(damage((entries.c.room == hurt[0].code) & (entries.c.version == 2)))
    first.stop()

    client = start_server(location).client
    assert refusal(hurt[0].through(client).get()) == "room-damaged"
    with hurt[0].through(client).socket() as watching:
        assert watching.receive()["error"]["code"] == "room-damaged"
    assert take_turn([seat.through(client) for seat in well])["version"] == 3


def test_a_stopped_server_says_goodbye_and_keeps_tokens_out_of_its_log(start_process, tmp_path):
    server = start_process(tmp_path / "rooms.db")
    seats = seat_table(server.client, "neutron")
    server.client.open_room("neutron", bots=[1], first="other").until(lambda s: s["waiting"] == [0])
    with seats[0].socket() as watching:
        watching.receive()
        seats[0].act("resign")
        status = server.stop()
    log = server.log.read_text(encoding="utf-8")
    assert "finished neutron: resigned" in log
    # Windows has no gentle way for one process to stop another.
    assert (status, "stopped" in log) == (0, True) or sys.platform == "win32"
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert not any(seat.token.encode() in stored for seat in seats)
    assert all(" INFO " in line for line in log.splitlines())
