"""A player, here the host, walks away from each of the five games."""

import pytest

from igroteka.games.registry import GAME_IDS
from tests.support.playing import seat_table
from tests.support.waiting import eventually

LIMITS = {"patience_seconds": 1}
REMEDIES = ("claim", "hand-over", "skip")


@pytest.fixture(scope="module")
def deserted(server):
    """All the tables are left at once, so that the wait is shared."""
    tables = {(g, remedy): seat_table(server.client, g) for g in GAME_IDS for remedy in REMEDIES}

    def table_for(game, remedy):
        host, guest = tables[game, remedy]
        with guest.socket() as socket:
            assert eventually(lambda: socket.ping()["away"]).keys() == {"0"}
        return host, guest

    return table_for


def test_the_others_see_it_and_may_claim_the_game(deserted, game):
    _, guest = deserted(game, "claim")
    snapshot = guest.act("claim", target=0)
    if game == "spukstaben":
        assert (snapshot["status"], snapshot["waiting"]) == ("playing", [1])
    else:
        assert snapshot["outcome"]["reason"] == "abandoned"


def test_a_bot_may_take_the_seat_until_its_owner_is_back(deserted, game):
    host, guest = deserted(game, "hand-over")
    assert 0 in guest.look()["waiting"]
    guest.act("hand-over", target=0, level=1)
    guest.until(lambda snapshot: 0 not in snapshot["waiting"])
    assert host.refused("resign") == "bot-in-seat"
    assert host.act("take-back-seat")["players"][0]["bot"] is None


@pytest.mark.parametrize("game", ["cross-clues", "spukstaben"])
def test_a_word_game_may_skip_the_seat(deserted, game):
    _, guest = deserted(game, "skip")
    assert guest.act("skip", target=0)["waiting"] == [1]


def test_none_of_that_is_done_to_someone_who_is_here(client, game):
    host, guest = seat_table(client, game)
    with host.socket() as socket:
        socket.receive()
        assert {guest.refused(remedy, target=0) for remedy in REMEDIES} == {"still-here"}


def test_a_page_left_open_does_not_hold_the_table_for_ever(server, client):
    host, guest = seat_table(client, "neutron")
    with host.socket() as socket:
        socket.receive()
        server.advance(500)
        assert guest.refused("claim", target=0) == "still-here"
        server.advance(200)
        assert guest.act("claim", target=0)["outcome"]["seats"] == [1]
