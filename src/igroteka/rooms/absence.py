"""Who counts as away, and for how long they must be waited for.

Only time in which a person could act is absence. So in a game it is read off the game's own
clock, which starts with the game and stands still in a pause.
"""

from collections.abc import Callable
from typing import TypeAlias

from igroteka.rooms.room import Room

_RELOAD_SECONDS = 3
"""A reload is not an absence."""
_THINKING_SECONDS = 600
"""Someone who keeps the others waiting for longer has walked off and left the page open."""

LastSeen: TypeAlias = Callable[[int], int | None]
"""A function that gives when a device was last seen, or None while it is connected."""


def away(room: Room, last_seen: LastSeen, now: int) -> dict[int, int]:
    """Return the seconds of absence of each seat that is away."""
    return outlook(room, last_seen, now, 0)[0]


def outlook(room: Room, last_seen: LastSeen, now: int, patience: int) -> tuple[dict[int, int], int]:
    """Return who is away, and the seconds until another seat can become away or gone."""
    stalled = _seconds_to_act(room, room.at, now) - _THINKING_SECONDS
    holding_up = room.current.waiting if stalled > 0 and room.deadline() is None else []
    absences = dict.fromkeys(holding_up, stalled)
    for seat, player in room.players.items():
        if player.left or player.device is None:
            absences.pop(seat, None)
        elif (seen := last_seen(player.device)) is not None:
            absences[seat] = max(_seconds_to_act(room, seen, now), absences.get(seat, 0))
    waits = [
        mark - s for s in (stalled, *absences.values()) for mark in (_RELOAD_SECONDS, patience)
    ]
    wait = min((each for each in waits if each > 0), default=_THINKING_SECONDS)
    return {seat: each for seat, each in absences.items() if each >= _RELOAD_SECONDS}, wait


def patience(room: Room, least: int) -> int:
    """Return the seconds of absence after which a player need not be waited for."""
    current = room.current
    asked = current.game.patience(current.options) if current.status == "playing" else 0
    return max(least, asked, room.wait)


def _seconds_to_act(room: Room, since: int, now: int) -> int:
    current = room.current
    if current.status != "playing":
        return (now - since) // 1000
    since = max(since, current.began)
    until = now if current.watch.paused_at is None else current.watch.paused_at
    paused = sum(end - max(start, since) for start, end in current.pauses if end > since)
    return (until - since - paused) // 1000
