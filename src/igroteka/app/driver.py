"""The driver steps machines, and carries out their effects through the host."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from igroteka.app.effects import (
    Answer,
    Done,
    Job,
    Message,
    Notify,
    Now,
    Opened,
    Read,
    Reconcile,
    Refresh,
    Request,
    Send,
    Think,
    Thought,
    Tick,
    Timer,
    Write,
)
from igroteka.app.host import Host
from igroteka.app.machine import Machine
from igroteka.core.errors import IgrotekaError
from igroteka.rooms.log import Value
from igroteka.rooms.room import Change
from igroteka.store import Database, logs
from igroteka.store.clock import ServiceClock

logger = logging.getLogger("igroteka.rooms")

T = TypeVar("T")
Arguments = ParamSpec("Arguments")


class Driver(ABC):
    def __init__(self, database: Database, host: Host) -> None:
        self.database = database
        self.host = host
        self.clock = ServiceClock()
        self.wall_clock: Callable[[], float] = time.time
        self._timers: dict[Machine[Any], asyncio.TimerHandle] = {}
        self._thinking: dict[tuple[Machine[Any], str], asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    def now(self) -> Now:
        return Now(self.clock.now(), int(self.wall_clock()))

    def send(self, machine: Machine[Any], message: Message) -> None:
        for effect in machine.step(message, self.now()):
            match effect:
                case Send():
                    effect.watcher.show(effect.snapshot, effect.action_id)
                case Write():
                    self._write(machine, effect)
                case Answer():
                    effect.asker(effect.result)
                case Notify():
                    effect.watcher.notify()
                case Timer():
                    self._set_timer(machine, effect.at)
                case Read():
                    rows = partial(self.database.read, logs.rows, machine.value.code, effect.first)
                    self.spawn(self._run(machine, Job("database", rows), Done))
                case Job():
                    self.spawn(self._run(machine, effect, Done))
                case Think():
                    self._think(machine, effect)
                case _:
                    self._coordinate(effect)

    async def change(
        self,
        machine: Machine[Value],
        plan: Callable[[Value], list[Change] | None],
        device: int | None = None,
        action_id: str | None = None,
    ) -> bool:
        """Carry out a plan. It is False if nothing was stored, and goes on if the caller leaves."""
        return await self._ask(machine, Request(plan, None, device, action_id))

    async def refresh(self, machine: Machine[Any], *, is_rewritten: bool = False) -> None:
        await self._ask(machine, Refresh(None, is_rewritten))

    async def read(
        self,
        query: Callable[Concatenate[Connection, Arguments], T],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> T:
        return await self.host.run(
            "database", partial(self.database.read, query, *arguments, **named)
        )

    async def write(
        self,
        query: Callable[Concatenate[Connection, Arguments], T],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> T:
        """Run a query in one transaction."""
        return await self.host.run(
            "database", partial(self.database.write, query, *arguments, **named)
        )

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Start a task that ends with the driver. Its unforeseen errors are logged."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def release(self, machine: Machine[Any]) -> None:
        """Drop every reference to a machine that is no longer run."""
        if timer := self._timers.pop(machine, None):
            timer.cancel()
        for key in [key for key in self._thinking if key[0] is machine]:
            self._thinking.pop(key).cancel()

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        for timer in self._timers.values():
            timer.cancel()

    @abstractmethod
    def _coordinate(self, effect: Opened | Reconcile) -> None:
        """Carry out an effect that concerns another log."""

    @abstractmethod
    def _write(self, machine: Machine[Any], write: Write) -> None:
        """Commit the entries, and send the machine the result."""

    def _set_timer(self, machine: Machine[Any], at: int) -> None:
        if last := self._timers.get(machine):
            last.cancel()
        # The service clock may stand still meanwhile, and then the machine asks again.
        seconds = max(0, at - self.clock.now() + 2) / 1000
        self._timers[machine] = asyncio.get_running_loop().call_later(seconds, self._tick, machine)

    def _tick(self, machine: Machine[Any]) -> None:
        del self._timers[machine]
        self.send(machine, Tick())

    def _think(self, machine: Machine[Any], think: Think) -> None:
        key = (machine, think.cue)

        def thought(result: object) -> Thought:
            del self._thinking[key]
            return Thought(think.cue, result)

        if think.job:
            self._thinking[key] = self.spawn(self._run(machine, think.job, thought))
        elif task := self._thinking.pop(key, None):
            task.cancel()

    async def _run(self, machine: Machine[Any], job: Job, reply: Callable[[Any], Message]) -> None:
        try:
            result = await self.host.run(job.queue, job.function)
        except Exception as error:
            result = error
        self.send(machine, reply(result))

    async def _ask(self, machine: Machine[Any], message: Request | Refresh) -> bool:
        answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        message.asker = partial(_settle, answer)
        self.send(machine, message)
        return await answer

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, IgrotekaError):
            logger.error("a background task failed", exc_info=error)


def _settle(answer: asyncio.Future[bool], result: bool | Exception) -> None:
    if answer.done():
        return
    if isinstance(result, Exception):
        answer.set_exception(result)
    else:
        answer.set_result(result)
