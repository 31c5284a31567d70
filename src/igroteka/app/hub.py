"""The rooms and events in one host's memory: opening them, finding them, and letting them go."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from igroteka.app.director import Director
from igroteka.app.driver import Driver
from igroteka.app.effects import Done, Opened, Reconcile, Refresh, Seen, Tick, Write
from igroteka.app.event_machine import EventMachine
from igroteka.app.host import Host
from igroteka.app.machine import Machine, Surroundings
from igroteka.app.room_machine import RoomMachine
from igroteka.core.errors import NotFound, TooMany, Unavailable
from igroteka.core.limits import Limits
from igroteka.events.event import FIRST_KIND, Event
from igroteka.rooms import keys
from igroteka.rooms.log import Receipts, first_kind, replay_all
from igroteka.rooms.room import Change, Room
from igroteka.store import Database, Notice, NoticeHandler, logs

logger = logging.getLogger("igroteka.rooms")

Kind = TypeVar("Kind", RoomMachine, EventMachine)

PRESENCE_MS = 3000
"""Servers that share a database tell each other this often whom they have seen."""


class Hub(Driver):
    def __init__(
        self, database: Database, host: Host, limits: Limits, listener: NoticeHandler
    ) -> None:
        super().__init__(database, host)
        self.limits = limits
        self.machines: dict[str, Machine[Any]] = {}
        """Rooms and events share their codes."""
        self.directors: dict[str, Director] = {}
        self.stored_rooms = 0
        self._listener = listener
        """It hears this server's notices and the others', or None if some may have been missed."""
        self._surroundings = Surroundings(limits, database.shared, host.compute)
        self._loading: dict[str, asyncio.Task[Machine[Any]]] = {}

    def new_code(self) -> str:
        return keys.new_code(self.stored_rooms)

    async def open(self, kind: type[Kind], changes: list[Change]) -> str:
        """Store a new log's first entry, and return its code."""
        self.require_space()
        value_type: Any = Room if kind is RoomMachine else Event
        while True:
            value = value_type.opened(self.new_code(), changes[0])
            machine = kind(value, Receipts(), self._surroundings, self.now())
            if await self.change(machine, lambda _: changes):
                self._add_new(machine)
                logger.info("%s %s opened", machine.noun, keys.masked(value.code))
                return str(value.code)

    def require_space(self, rooms: int = 1) -> None:
        if self.stored_rooms + rooms > self.limits.stored_rooms:
            raise TooMany("server-full", "this server holds as many rooms as it may")
        self._make_space()

    async def find(self, typed_code: str) -> Machine[Any]:
        """The room or event, with all that any server has acknowledged."""
        code = keys.read_code(typed_code)
        machine = self.machines.get(code)
        if machine is None:
            if code not in self._loading:
                self._loading[code] = self.spawn(self._load(code))
            machine = await asyncio.shield(self._loading[code])
        if self.database.shared:
            await self.refresh(machine)
        machine.used = self.clock.now()
        return machine

    async def find_room(self, code: str) -> RoomMachine:
        if not isinstance(machine := await self.find(code), RoomMachine):
            raise keys.no_such_room()
        return machine

    async def find_event(self, code: str) -> EventMachine:
        with suppress(NotFound):
            if isinstance(machine := await self.find(code), EventMachine):
                return machine
        raise NotFound("no-such-event", "there is no event with that code")

    def director_of(self, machine: EventMachine) -> Director:
        return self.directors.get(machine.value.code) or Director(self, machine)

    def unload_idle(self, idle_seconds: float) -> None:
        """A room with a deadline may go too, since the sweep brings it back in time."""
        long_ago = self.clock.now() - 1000 * idle_seconds
        for code, machine in list(self.machines.items()):
            if machine.used < long_ago and machine.is_idle:
                self.release(self.machines.pop(code))
                if director := self.directors.pop(code, None):
                    director.stop()

    def resynchronise(self) -> None:
        """The service clock has stood still or jumped, so every timer and screen is set anew."""
        for machine in list(self.machines.values()):
            self.send(machine, Tick())
            for watcher in machine.watchers:
                watcher.push_pong()
        for director in self.directors.values():
            director.notice_change(None)

    def hear(self, notices: Sequence[Notice] | None) -> None:
        """Take the other servers' notices."""
        self._listener(notices)
        if notices is None:
            for each in self.machines.values():
                each.may_be_behind = True
        for kind, subject, number in notices or ():
            if (machine := self.machines.get(subject)) is None:
                continue
            if kind == "here":
                self.send(machine, Seen(number, PRESENCE_MS))
            elif kind == "rewritten" or (kind == "version" and number > machine.value.version):
                self.send(machine, Refresh(is_rewritten=kind == "rewritten"))

    async def announce(self, notices: Sequence[Notice]) -> None:
        """Tell this server's sockets, and the other servers."""
        self._listener(notices)
        # The work itself is stored, and a server that loses the database checks its sockets anew.
        with suppress(Unavailable):
            await self.host.run("database", partial(self.database.announce, notices))

    def _coordinate(self, effect: Opened | Reconcile) -> None:
        if isinstance(effect, Opened):
            self._add_new(effect.machine)
        elif director := self.directors.get(effect.event):
            director.notice_change(effect.room)

    def _write(self, machine: Machine[Any], write: Write) -> None:
        try:
            if new_rooms := len(write.appends) - 1:
                self.require_space(new_rooms)
        except TooMany as error:
            self.send(machine, Done(error))
        else:
            self.host.commit(write.appends, partial(self._written, machine, write))

    def _written(self, machine: Machine[Any], write: Write, result: bool | Exception) -> None:
        self.send(machine, Done(result))
        for append in write.appends if result is True else ():
            self._listener(append.notices)

    def _add_new(self, machine: Machine[Any]) -> None:
        self.stored_rooms += 1
        self._keep(machine)

    def _keep(self, machine: Machine[Any]) -> Machine[Any]:
        """Another request may have loaded the same log meanwhile, and then that machine stays."""
        kept = self.machines.setdefault(machine.value.code, machine)
        if kept is not machine:
            self.release(machine)
            return kept
        self.send(machine, Tick())
        if isinstance(machine, EventMachine):
            director = self.directors[machine.value.code] = Director(self, machine)
            director.notice_change(None)
        return machine

    async def _load(self, code: str) -> Machine[Any]:
        try:
            self._make_space()
            value, receipts = await self.host.run("database", partial(self._replay, code))
        finally:
            del self._loading[code]
        kind: Any = EventMachine if isinstance(value, Event) else RoomMachine
        return self._keep(kind(value, receipts, self._surroundings, self.now()))

    def _replay(self, code: str) -> tuple[Room | Event, Receipts]:
        if not (rows := self.database.read(logs.rows, code)):
            raise keys.no_such_room()
        if first_kind(rows[0]) == FIRST_KIND:
            return replay_all(rows, Event)
        return replay_all(rows, Room)

    def _make_space(self) -> None:
        if len(self.machines) >= self.limits.live_rooms:
            self.unload_idle(min(10, self.limits.idle_seconds))
        if len(self.machines) >= self.limits.live_rooms:
            raise TooMany("server-full", "this server has as many rooms in play as it may")
