"""What happens in a room with nobody asking: deadlines fall, and computers take their turns.

Every server that has the room in memory minds it. The log's key lets only one of them win.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from igroteka.core.errors import IgrotekaError, Unavailable
from igroteka.rooms import bots
from igroteka.rooms.log import BOTS
from igroteka.rooms.room import Change, Room

if TYPE_CHECKING:
    from igroteka.rooms.live import LiveRoom

logger = logging.getLogger("igroteka.rooms")

STAND_BY_SECONDS = 3
"""How long a bot's turn is left to the server that caused it, before another thinks too."""
_LONGEST_RETRY_SECONDS = 30


class Minder:
    def __init__(self, live: "LiveRoom") -> None:
        self._live = live
        self._duties: dict[int | str, asyncio.Task[None]] = {}
        """By deadline or by cue."""

    def review(self, *, ours: bool) -> None:
        """Take on the duties of the room's present version, and drop the rest."""
        room = self._live.room
        wanted: dict[int | str, Callable[[], Awaitable[None]]] = {}
        if (deadline := room.deadline()) is not None:
            wanted[deadline] = partial(self._await_deadline, deadline)
        stand_by = 0 if ours or not self._live.backstage.database.shared else STAND_BY_SECONDS
        for seat, cue in self._live.unanswered_cues(room).items():
            wanted[cue] = partial(self._play_bot, seat, cue, stand_by)
        for key in self._duties.keys() - wanted.keys():
            self._duties.pop(key).cancel()
        for key in wanted.keys() - self._duties.keys():
            self._duties[key] = asyncio.create_task(self._persist(wanted[key]))

    def stop(self) -> None:
        while self._duties:
            self._duties.popitem()[1].cancel()

    async def _persist(self, duty: Callable[[], Awaitable[None]]) -> None:
        """Do a duty until `review` finds it done and cancels this."""
        pause = 0.25
        while True:
            try:
                await duty()
            except Unavailable:
                pause = 1
            except IgrotekaError as error:
                logger.warning("room %s will try again after: %s", self._live.room.code, error.code)
            except Exception:
                logger.exception("room %s will try again", self._live.room.code)
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_RETRY_SECONDS)

    async def _await_deadline(self, deadline: int) -> None:
        # The service clock may stand still, so look again after each sleep.
        while (left := deadline - self._live.now()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(left / 1000 + 0.002)
        await asyncio.shield(self._live.change(lambda room: None))

    async def _play_bot(self, seat: int, cue: str, stand_by: float) -> None:
        await asyncio.sleep(stand_by)
        live, room, cued = self._live, self._live.room, time.monotonic()
        level = room.players[seat].bot or 1
        turn = await bots.think(live.backstage.workers, room.table.game, room.sight(seat), level)
        if turn:
            await asyncio.sleep(cued + turn.delay - time.monotonic())

        def plan(room: Room) -> list[Change] | None:
            if room.cues().get(seat) != cue:
                return None
            return [{"kind": "act", "seat": seat, "action": dict(turn.action)}] if turn else []

        # Shielded: the change itself ends this duty, and must not be cut short by that.
        await asyncio.shield(live.change(plan, BOTS, cue))
