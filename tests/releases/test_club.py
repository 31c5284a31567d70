"""The players, events, added language and deck that each release stored still open whole."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from igroteka.store import copying, open_database
from igroteka.store.connecting import connect
from igroteka.store.copying import back_up, copy_database
from igroteka.store.migrate import stored_revision
from tests.support.client import Seat, answer
from tests.support.events import Guest, boards, resign_second_movers
from tests.support.players import Device
from tests.support.playing import play_out
from tests.support.releases import assert_same

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/club.json"))
MAY_CHANGE = {"time_left", "expires_in", "seen", "current", "levels", "suggested_level"}
"""These follow the date, or the computer's measured strength."""


def lasting(value):
    if isinstance(value, dict):
        kept = {k: lasting(v) for k, v in value.items() if k not in MAY_CHANGE}
        return kept | ({"is_timed": value["time_left"] is not None} if "time_left" in value else {})
    return list(map(lasting, value)) if isinstance(value, list) else value


def without_classmates(then):
    """Release 1.1.0 showed a pupil who else had the homework."""
    if not (isinstance(then, dict) and then.get("settings", {}).get("homework") and then["you"]):
        return then
    return {**then, "entrants": [then["entrants"][then["you"]["entrant"] - 1]]}


def with_sieges_played(then):
    """Release 1.1.0 filed some sieges as lost, which a migration mends."""
    if isinstance(then, list):
        return list(map(with_sieges_played, then))
    if not isinstance(then, dict):
        return then
    if (then.get("game"), then.get("result")) == ("spukstaben", "lost"):
        return {**then, "result": "played"}
    if "opponents" in then:
        sieges = {"won": 0, "lost": 0, "drawn": 0, "played": 1}
        games = {game: sieges if game == "spukstaben" else n for game, n in then["games"].items()}
        return {**then, "games": games}
    return then


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def kept(release):
    return json.loads((release / "club.json").read_text(encoding="utf-8"))


@pytest.fixture
def club(release, start_server, tmp_path):
    return start_server(shutil.copy(release / "club.db", tmp_path))


def test_the_first_release_with_players_is_kept():
    assert RELEASES[0].name == "1.1.0"


def assert_answers_as_then(client, release, kept):
    for path, headers, then in kept["answers"]:
        now = answer(client.get(path, headers=headers))
        expected = with_sieges_played(without_classmates(then)) if release.name == "1.1.0" else then
        assert_same({path: lasting(now)}, {path: lasting(expected)})


def test_its_backup_restores_to_the_same_answers(release, kept, location, start_server, tmp_path):
    open_database(str(location)).close()
    copy_database(str(shutil.copy(release / "club.db", tmp_path)), str(location))
    assert_answers_as_then(start_server(location).client, release, kept)


def test_its_own_database_is_migrated_in_place(release, kept, location, start_server, tmp_path):
    with (
        closing(connect(str(shutil.copy(release / "club.db", tmp_path)))) as origin,
        closing(connect(str(location))) as destination,
    ):
        copying._copy(origin, destination)
        assert destination.read(stored_revision) == origin.read(stored_revision)
    assert_answers_as_then(start_server(location).client, release, kept)


def test_a_backup_of_it_is_still_in_its_format(release, tmp_path):
    back_up(str(shutil.copy(release / "club.db", tmp_path)), str(tmp_path / "backup.db"))
    revisions = set()
    for name in ("club.db", "backup.db"):
        with closing(connect(str(tmp_path / name))) as database:
            revisions.add(database.read(stored_revision))
    assert len(revisions) == 1


def test_its_games_play_on_into_the_history_of_a_recovered_player(kept, club):
    body = {"secret": kept["recovery"]["secret"]}
    anna = Device(club.url, answer(club.client.post("/api/players/devices", json=body)))
    assert anna.id == kept["recovery"]["player"]
    unfinished = anna.results().count(None)
    for seats in kept["rooms"].values():
        assert play_out([Seat(club.client, *seat) for seat in seats])["status"] == "over"
    assert anna.results().count(None) == unfinished - 1


def test_its_tournament_goes_on_with_no_pair_repeated(kept, club):
    organiser, *entrants = (Guest(club.client, *guest) for guest in kept["events"]["swiss"])
    resign_second_movers(organiser.look(), {each.seat: each for each in entrants})
    organiser.until(lambda event: all(board["points"] for board in boards(event)))
    rounds = organiser.act("next-round")["rounds"]
    pairs = [frozenset(board["entrants"]) for each in rounds for board in each["boards"]]
    assert (len(rounds), len(set(pairs))) == (3, len(pairs))


def test_its_deck_reads_as_it_did(release, kept, client):
    now = answer(client.post("/api/decks", content=(release / "deck.csv").read_bytes()))
    assert_same(now, kept["deck"])
