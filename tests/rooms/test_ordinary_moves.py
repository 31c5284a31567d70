"""An ordinary move skips work whose result cannot have changed."""

import pytest

from igroteka.games.registry import GAME_IDS
from igroteka.rooms.phrases import PHRASES
from igroteka.rooms.snapshot import encode_snapshot, encode_table
from igroteka.rooms.views import Views
from tests.support.playing import seat_table, take_turn


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_snapshot_equals_one_made_from_nothing(server, client, game):
    seats = seat_table(client, game)
    machine = server.hub.machines[seats[0].code]

    def check():
        room = machine.value
        for device in (None, *room.devices.values()):
            fresh = encode_snapshot(room, encode_table(room), Views(room), device)
            assert machine.show(device) == fresh

    take_turn(seats)
    seats[0].act("rename", name="Zoya")
    check()
    seats[1].act("say-phrase", phrase=next(iter(PHRASES)))
    check()
    while machine.value.current.status == "playing":
        take_turn(seats)
        check()
    seats[0].act("rematch")
    check()


def test_only_a_move_plays_on(server, client):
    seats = seat_table(client, "order-chaos")
    machine = server.hub.machines[seats[0].code]
    before = machine.value
    take_turn(seats)
    after = machine.value
    assert after.plays_on_from(before)

    def ignored(value, put):
        changed = {name: put(value._replace(**{name: object()})) for name in value._fields}
        changed.pop("current", None)
        return [name for name, room in changed.items() if room.plays_on_from(after)]

    assert ignored(after, lambda room: room) == ["code", "version", "at", "written"]
    in_room = ignored(after.current, lambda current: after._replace(current=current))
    assert in_room == ["state", "waiting", "deadline"]
