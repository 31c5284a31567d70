"""What follows for players from each entry of a room's log.

It is written in the entry's own transaction. Only one server can write an entry, and a killed
one writes all of a transaction or none, so each result is stored and rated exactly once.
"""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from igroteka.boards.state import BoardState, Offer
from igroteka.core.json import JsonObject
from igroteka.core.limits import Limits
from igroteka.players import challenges, results
from igroteka.players.summaries import Pending, encoded, game_id, summary
from igroteka.rooms.current_game import PastGame
from igroteka.rooms.room import Room
from igroteka.rooms.seats import Player
from igroteka.store import Notice, Write
from igroteka.store.schema import seats

_UPDATE_SEAT = update(seats).where(
    seats.c.room == bindparam("code"), seats.c.player == bindparam("id")
)


class _Standing(NamedTuple):
    status: str
    game_id: str
    seat: int
    summary: JsonObject | None
    """A `Summary` with what is `Pending`, and when its challenge `expires`."""


_GONE = _Standing("gone", "", 0, None)


def follow(limits: Limits, before: Room, after: Room) -> tuple[list[Write], list[Notice]]:
    """Return what to write with a log entry, and whom to notify. A guests' room has neither."""
    if after.plays_on_from(before) and _offer(after) == _offer(before):
        return [], _news(after, _told_of_turn(before, after))
    writes: list[Write] = []
    finished = list(_games_to_record(before, after))
    old, new = _standings(before, limits), _standings(after, limits)
    changed = {player: new.get(player, _GONE) for player in old.keys() | new.keys()}
    changed = {player: now for player, now in changed.items() if now != old.get(player)}
    newcomers = (new.keys() | {p for past in finished for p in _ids(past.players)}) - old.keys()
    if newcomers:
        writes.append(note_named(after.code, newcomers))
    if changed:
        writes.append(partial(_update_seats, after.code, changed))
    for past in finished:
        just_ended = past.number > len(before.past)
        writes.append(partial(results.record, after, past, just_ended))
    listings, told = [challenges.listing(each, limits) for each in (before, after)], set(changed)
    if (awaited(after), after.deadline()) != (awaited(before), before.deadline()):
        told |= new.keys()
    if listings[0] != listings[1]:
        writes.append(partial(challenges.replace, after.code, listings[1]))
        told |= {each.invited for each in listings if each}
    return writes, _news(after, told)


def _news(room: Room, subjects: Iterable[str]) -> list[Notice]:
    return [Notice("news", subject, int(room.code)) for subject in subjects]


def _offer(room: Room) -> Offer | None:
    state = room.current.state
    return state.offer if isinstance(state, BoardState) else None


def _pending(room: Room, player: Player) -> Pending:
    current, offer = room.current, _offer(room)
    challenge = current.challenge if current.status == "lobby" else None
    return Pending(
        challenge=challenge.status if challenge and player.seat == room.host else None,
        offer=offer.type if offer and offer.seat != player.seat and not player.bot else None,
    )


def awaited(room: Room) -> int:
    """Return a bit for each seat whose person must act."""
    bits = 0
    for seat in room.current.waiting:
        bits |= (not room.players[seat].bot) << seat
    return bits


def _told_of_turn(before: Room, after: Room) -> list[str]:
    old, new = before.current, after.current
    if new.waiting == old.waiting and new.deadline == old.deadline:
        return []
    return [each.player for each in after.players.values() if each.player and not each.left]


def _ids(players: Iterable[Player]) -> set[str]:
    return {each.player for each in players if each.player}


def _games_to_record(before: Room, after: Room) -> Iterable[PastGame]:
    """Return the games that have just ended, been claimed, or ceased to be withheld."""
    released = before.withheld and not after.withheld
    if after.past is before.past and not released:
        return
    for index, past in enumerate(after.past):
        known = before.past[index].players if index < len(before.past) and not released else ()
        if _ids(past.players) - _ids(known):
            yield past


def _standings(room: Room, limits: Limits) -> dict[str, _Standing]:
    owned = {each.player: each for each in room.present if each.player}
    if not owned:
        return {}
    current = room.current
    shown = summary(room.code, room.number, current, map(room.players.__getitem__, current.lineup))
    started = current.started or room.written
    this_game = game_id(room.code, room.number, started, current.began)
    listing = challenges.listing(room, limits)
    return {
        player: _Standing(
            current.status if each.seat in current.lineup else "bench",
            this_game,
            each.seat,
            {**shown, **_pending(room, each), "expires": listing.expires if listing else None},
        )
        for player, each in owned.items()
    }


def note_named(code: str, players: set[str]) -> Write:
    """A row stays when its player leaves, so that deleting the player finds this room or event."""
    return partial(_add_seats, code, players)


def _add_seats(code: str, players: set[str], connection: Connection) -> None:
    known = connection.scalars(select(seats.c.player).where(seats.c.room == code))
    for player in players - set(known):
        connection.execute(seats.insert().values(room=code, player=player, **_columns(_GONE)))


def _update_seats(code: str, standings: dict[str, _Standing], connection: Connection) -> None:
    rows = [{"code": code, "id": player, **_columns(each)} for player, each in standings.items()]
    connection.execute(_UPDATE_SEAT, rows)


def _columns(standing: _Standing) -> dict[str, object]:
    return {**standing._asdict(), "summary": encoded(standing.summary)}
