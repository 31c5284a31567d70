"""What the machine does differently for a room: computers' turns, absence and snapshots."""

import logging
from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from igroteka.app.bots import BotTurns
from igroteka.app.effects import (
    Job,
    Message,
    Notify,
    Now,
    Reconcile,
    Request,
    Seen,
    Send,
    Thought,
    Watcher,
    Write,
)
from igroteka.app.machine import NEVER, Machine, NothingChanged, Steps, Surroundings
from igroteka.app.presence import Presence
from igroteka.core.errors import TooLarge
from igroteka.core.json import Action
from igroteka.players import tracking
from igroteka.rooms import absence, keys, policy
from igroteka.rooms.log import BOTS, Entry, Receipts
from igroteka.rooms.room import Change, Room
from igroteka.rooms.snapshot import encode_snapshot, encode_table
from igroteka.rooms.views import Views
from igroteka.store import Append, Row

logger = logging.getLogger("igroteka.rooms")

STAND_BY_MS = 3000
"""A bot's turn is left this long to the server that caused it, before another thinks too."""
_KIND = itemgetter("kind")
_TOUCH_MS = 600_000
_IDLE_SHARE = 0.02
"""Up to this share of a log's limits, even an action that changes nothing is stored."""


class Draft(NamedTuple):
    """An entry that has been applied, and has yet to be stored."""

    room: Room
    entry: Entry
    append: Append


class RoomMachine(Machine[Room]):
    noun = "room"

    def __init__(
        self, value: Room, receipts: Receipts, surroundings: Surroundings, now: Now
    ) -> None:
        super().__init__(value, receipts, surroundings, now)
        self.presence = Presence(self.now)
        self._table: bytes | None = None
        self._views = Views(value)
        self._deadline = value.deadline()
        self._bots = BotTurns()
        self._stand_by = 0
        self._stored_due: int | None = -1
        self._touched = 0
        self._announced: object = None
        """What the watchers were last told of the game's clock and of who is here."""
        self._is_anyone_away = False
        self._recheck_presence = NEVER

    def show(self, device: int | None) -> bytes:
        self._table = self._table or encode_table(self.value)
        return encode_snapshot(self.value, self._table, self._views, device)

    def away(self, now: int) -> dict[int, int]:
        return absence.away(self.value, self.presence.last_seen, now)

    def patience(self) -> int:
        return absence.patience(self.value, self.surroundings.limits.patience_seconds)

    def gone(self, now: int | None = None) -> list[int]:
        """The seats that have been away for longer than anyone need wait."""
        patience = self.patience()
        return [seat for seat, away in self.away(now or self.now).items() if away >= patience]

    def spectators(self) -> int:
        return sum(watcher.is_spectator for watcher in self.watchers)

    def decide(self, device: int | None, action: Action, room: Room) -> list[Change]:
        """The plan of a player's action."""
        seat = policy.acting_seat(room, device, action)
        return policy.decide(policy.Asker(room, seat, self.gone), action, self._views)

    def draft(self, entry: Entry, now: int, unix: int) -> Draft:
        """It changes nothing, so it may run as a job."""
        before, (limits, _, executor) = self.value, self.surroundings
        room = before.after(entry.changes, now, unix, executor=executor)
        row = Row(room.code, room.version, now, unix, entry.encode())
        size = self.receipts.size + len(row.body)
        used = max(room.version / limits.room_actions, size / limits.room_bytes)
        # Even in a full room, time runs out and people can leave.
        if used > 1 and {"expire", "unseat"}.isdisjoint(map(_KIND, entry.changes)):
            raise TooLarge("room-used-up", "this room's log is full; open a new room")
        if used > _IDLE_SHARE and entry.device and _is_same(room, before):
            raise NothingChanged
        cues = self._unanswered_cues(room)
        due = now if cues and set(cues.values()) != {entry.id} else _due(room)
        touch = due != self._stored_due or now - self._touched > _TOUCH_MS
        writes, notices = tracking.follow(limits, before, room)
        append = Append(row, due, touch, writes, notices, tracking.awaited(room), room.deadline())
        return Draft(room, entry, append)

    def accept(self, draft: Draft) -> None:
        """The draft has been stored."""
        before, (room, entry, append) = self.value, draft
        if append.touch:
            self._stored_due, self._touched = append.due, append.row.at
        self._install(room, entry, append.row)
        if len(room.past) > len(before.past):
            code, reason = keys.masked(room.code), room.past[-1].result.reason
            logger.info("room %s finished %s: %s", code, room.current.game.id, reason)

    def _planned(self, plan: Callable[[Room], list[Change] | None]) -> Steps[list[Change] | None]:
        return plan(self.value)
        yield

    def _commit(self, entry: Entry) -> Steps[bool]:
        entry.encode()  # What cannot be stored is refused before any work is done on it.
        if self.value.current.game.consults or "start" in map(_KIND, entry.changes):
            draft = yield Job("steps", partial(self.draft, entry, self.now, self._unix))
        else:
            draft = self.draft(entry, self.now, self._unix)
        if is_stored := (yield from self._write(Write([draft.append]))):
            self.accept(draft)
        return is_stored

    def _install(self, value: Room, entry: Entry, row: Row, *, is_ours: bool = True) -> None:
        self._stand_by = STAND_BY_MS if self.surroundings.is_shared and not is_ours else 0
        if not is_ours:
            self._stored_due = -1
        if entry.device:
            self.presence.see(entry.device, self.now)
        super()._install(value, entry, row)

    def _replace(self, value: Room, entry: Entry | None) -> None:
        if not value.plays_on_from(self.value):
            self._table, self._recheck_presence = None, 0
        elif self._is_anyone_away:
            self._recheck_presence = 0
        self.value, self._views, self._deadline = value, Views(value), value.deadline()
        shown: dict[int | None, bytes] = {}
        for watcher in self.watchers:
            device = watcher.device
            shown[device] = shown.get(device) or self.show(device)
            action_id = entry.id if entry and entry.device == device else None
            self._effects.append(Send(watcher, shown[device], action_id))
        if value.event:
            self._effects.append(Reconcile(value.event, value))

    def _watch(self, watcher: Watcher, is_open: bool) -> None:
        super()._watch(watcher, is_open)
        self._recheck_presence = 0
        if watcher.device is not None:
            self.presence.count_socket(watcher.device, 1 if is_open else -1, self.now)
        if is_open:
            self._announced = None
            self._effects.append(Send(watcher, self.show(watcher.device)))

    def _hear(self, message: Message) -> None:
        match message:
            case Seen(device, 0):
                self.presence.see(device, self.now)
            case Seen(device, elsewhere_ms):
                self.presence.see_elsewhere(device, self.now + elsewhere_ms)
            case Thought(cue, Exception() as error):
                self._bots.pop(cue, None)
                self._rest_after(error)
            case Thought(cue, decision):
                self._bots.decide(cue, decision)
        self._recheck_presence = 0

    def _see_to_chores(self) -> None:
        room, now = self.value, self.now
        if not self._chore and ((cues := self._unanswered_cues(room)) or self._bots):
            begin = max(now + self._stand_by, self._resting_until)
            self._effects += self._bots.review(room, cues, begin, now)
        super()._see_to_chores()
        if self._recheck_presence <= now:
            self._announce_presence()
        self._wake_at(self._recheck_presence)

    def _announce_presence(self) -> None:
        """Tell the watchers when a clock starts or stops, or someone comes, goes or is gone."""
        self._recheck_presence = NEVER
        if not self.watchers:
            return
        room, now, patience = self.value, self.now, self.patience()
        away, wait = absence.outlook(room, self.presence.last_seen, now, patience)
        self._is_anyone_away, self._recheck_presence = bool(away), now + 1000 * wait
        gone = {seat: seconds >= patience for seat, seconds in away.items()}
        state = (room.number, room.current.status, room.current.watch, gone, self.spectators())
        if state != self._announced:
            self._announced = state
            self._effects += map(Notify, self.watchers)

    def _due_chore(self) -> Request | None:
        return self._bots.take_due(self.now) or super()._due_chore()

    def _next_chore(self) -> int:
        deadline = NEVER if self._deadline is None else self._deadline
        return min([deadline, *self._bots.due_times()]) if self._bots else deadline

    def _overdue(self) -> list[Change]:
        is_due = self._deadline is not None and self._deadline <= self.now
        return [{"kind": "expire"}] if is_due else []

    def _unanswered_cues(self, room: Room) -> dict[int, str]:
        cues, applied = room.cues(), self.receipts.applied
        return cues and {seat: cue for seat, cue in cues.items() if (BOTS, cue) not in applied}


def _due(room: Room) -> int | None:
    """A paused game still waits for its deadline, and so is not pruned."""
    if room.current.deadline is None:
        return None
    return NEVER if room.is_paused else room.deadline()


def _is_same(room: Room, before: Room) -> bool:
    return room._replace(version=before.version, at=before.at, written=before.written) == before
