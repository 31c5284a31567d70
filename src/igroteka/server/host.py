"""How the server runs the application's jobs, and commits its entries."""

import logging
from collections.abc import Callable, Sequence
from typing import TypeVar

from igroteka.app.host import Committed, Queue
from igroteka.core.errors import TooLarge, TooMany, Unavailable
from igroteka.core.limits import Limits
from igroteka.server.commit import Committer
from igroteka.server.metrics import Metrics
from igroteka.server.pools import Pool, Threads
from igroteka.server.processes import Caps, Processes
from igroteka.store import Append, Database

logger = logging.getLogger("igroteka.rooms")

T = TypeVar("T")

_DATABASE_THREADS = 8


class ServerHost:
    def __init__(self, database: Database, limits: Limits) -> None:
        count, queue, rooms = limits.processes, limits.queued_jobs, limits.live_rooms
        caps = Caps(limits.job_seconds, limits.job_megabytes)
        self.pools: dict[Queue, Pool] = {
            "database": Pool(Threads(_DATABASE_THREADS), limits.sockets + 2 * rooms + 1000),
            "lookups": Pool(Threads(4), 8 * queue),
            "capped_jobs": Pool(Processes(count, caps), queue),
            "solvers": Pool(Processes(count), queue),
            "searching_bots": Pool(Processes(count), rooms),
            "light_bots": Pool(Threads(1), rooms),
            # The threads that wait for `heavy_steps` can never be all of them.
            "steps": Pool(Threads(queue + 4), rooms),
        }
        self.heavy_steps = Pool(Processes(count, caps, spares_first_job=True), queue)
        self.metrics = Metrics()
        self._step_seconds = limits.solver_seconds
        self.committer = Committer(database)

    async def run(self, queue: Queue, job: Callable[[], T]) -> T:
        return await self.pools[queue](job)

    def warm_up(self, queue: Queue, job: Callable[[], object]) -> None:
        self.pools[queue].warm_up(job)

    def compute(self, job: Callable[[], T], otherwise: Callable[[], T]) -> T:
        try:
            return self.heavy_steps.wait_for(job, self._step_seconds)
        except (TimeoutError, TooLarge, TooMany, Unavailable) as error:
            logger.warning("a game's step takes its quick way, after %r", error)
            return otherwise()

    def commit(self, appends: Sequence[Append], done: Committed) -> None:
        self.committer.commit(appends, done)

    def time_action(self, seconds: float) -> None:
        self.metrics.timings.append(seconds)

    def count_refusal(self, code: str) -> None:
        self.metrics.refusals.labels(code).inc()

    async def close(self) -> None:
        await self.committer.close()
        for pool in (*self.pools.values(), self.heavy_steps):
            pool.close()
        logger.info("stopped; every acknowledged action is stored")
