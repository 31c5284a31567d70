"""Schemathesis makes requests from the OpenAPI description; none may get a 5xx."""

import subprocess
import sys
from dataclasses import fields

import schemathesis

from igroteka.core.limits import Limits
from igroteka.games.registry import GAME_IDS
from igroteka.rooms.snapshot import Snapshot
from tests.support.declared import assert_is_a
from tests.support.playing import play_out, seat_table

NO_RATES = {field.name: 1_000_000 for field in fields(Limits) if "_per_" in field.name}


def test_no_request_from_the_description_gets_a_server_error(start_server, tmp_path):
    server = start_server(solver_seconds=1, **NO_RATES)
    seats = seat_table(server.client, "order-chaos")
    play_out(seats)
    seats[0].act("next", game="neutron")
    # A real room and its token, so that requests get further than "no such room".
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.code" = "{seats[0].code}"\n')
    command = [
        *(sys.executable, "-Xutf8", "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"),
        *("--checks", "not_a_server_error", "--phases", "examples,coverage,fuzzing"),
        *("--max-examples", "10", "--seed", "1", "--suppress-health-check", "all"),
        *("--header", f"Authorization: Bearer {seats[0].token}", "--request-timeout", "60"),
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Tested:" in done.stdout


def test_the_description_is_valid_openapi(client):
    schemathesis.openapi.from_dict(client.get("/openapi.json").json()).validate()


def test_the_description_of_a_snapshot_is_true(client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    described = schemas["Snapshot"]
    assert described["properties"]["seat"]["description"].startswith("The seat whose view")
    assert set(described["required"]) == set(described["properties"]) - {
        "by_link",
        "views",
        "secrets",
        "skipped",
        "teams",
    }
    for game in GAME_IDS:
        snapshot = client.open_room(game, locals=["Boris"], start=True).look()
        assert snapshot.keys() == {*described["required"], "views"}
        assert_is_a(Snapshot, snapshot)
