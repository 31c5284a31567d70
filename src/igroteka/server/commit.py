"""Group commit: the entries of many rooms share one trip to the disk."""

import asyncio
import logging
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeAlias

from starlette.types import ASGIApp, Receive, Scope, Send

from igroteka.app.host import Committed
from igroteka.core.errors import Unavailable
from igroteka.store import Append, Database

logger = logging.getLogger("igroteka.store")

Batch: TypeAlias = list[tuple[Sequence[Append], Committed]]
Results: TypeAlias = Sequence[bool | Exception]

_TICK_SECONDS = 0.009
"""A busy server starts a commit this often. A lone table never waits."""
_BUSY_BATCH = 3
_LARGEST_BATCH = 500


class Committer:
    """One batch at a time is written, in a thread.

    A busy server works in ticks: it reads its sockets, commits, sends the snapshots and rests.
    Waking for each message would cost about as much as the move itself.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, "commit")
        self._waiting: Batch = []
        self._idle = asyncio.Event()
        self._idle.set()
        self._began = 0.0
        self.requests = 0
        """So many HTTP requests are being answered."""

    def commit(self, appends: Sequence[Append], done: Committed) -> None:
        self._waiting.append((appends, done))
        if self._idle.is_set():
            self._idle.clear()
            asyncio.get_running_loop().call_soon(self._begin)

    async def close(self) -> None:
        await self._idle.wait()
        self._thread.shutdown()

    def _begin(self) -> None:
        batch, self._waiting = self._waiting[:_LARGEST_BATCH], self._waiting[_LARGEST_BATCH:]
        self._began = time.monotonic()
        if not batch:
            self._idle.set()
            return
        writing = self._thread.submit(self._write, batch)
        try:
            # The event loop would be resting anyway, but a slow disk holds it for a tick at most.
            results = writing.result(_TICK_SECONDS if len(batch) >= _BUSY_BATCH else 0)
        except TimeoutError:
            later = asyncio.wrap_future(writing)
            later.add_done_callback(lambda _: self._finish(batch, later.result()))
        else:
            self._finish(batch, results)

    def _write(self, batch: Batch) -> Results:
        try:
            return self._database.append([appends for appends, _ in batch])
        except Exception as error:
            if not isinstance(error, Unavailable):
                logger.exception("a batch of %d entries was not written", len(batch))
            return [error] * len(batch)

    def _finish(self, batch: Batch, results: Results) -> None:
        for (_, done), result in zip(batch, results, strict=True):
            try:
                done(result)
            except Exception:
                logger.exception("a stored entry could not be shown")
        loop = asyncio.get_running_loop()
        if len(batch) >= _BUSY_BATCH and len(self._waiting) < _LARGEST_BATCH:
            loop.call_soon(self._rest)
        else:
            loop.call_soon(self._begin)

    def _rest(self) -> None:
        loop = asyncio.get_running_loop()
        seconds = max(0, self._began + _TICK_SECONDS - time.monotonic())
        if self.requests:
            loop.call_later(seconds, self._begin)
        else:
            time.sleep(seconds)
            # The event loop reads its sockets before it runs the second of these.
            loop.call_soon(loop.call_soon, self._begin)


class KeepAwake:
    """A request takes many turns of the event loop, so the loop does not rest until it is done."""

    def __init__(self, app: ASGIApp, committer: Committer) -> None:
        self._app, self._committer = app, committer

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_request = scope["type"] == "http"
        self._committer.requests += is_request
        try:
            await self._app(scope, receive, send)
        finally:
            self._committer.requests -= is_request
