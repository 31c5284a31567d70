"""Figures for Prometheus. Several workers pool theirs through files in a shared folder."""

import asyncio
import os
import secrets
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Literal

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
    multiprocess,
)

from igroteka.core.errors import Forbidden

POOL_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_TOKEN_VARIABLE = "IGROTEKA_METRICS_TOKEN"
_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_SAMPLE_SECONDS = 1


def readers_token() -> str:
    return os.environ.get(_TOKEN_VARIABLE, "").strip()


def require_reader(authorization: str, *, is_public: bool) -> None:
    """Being on this computer proves nothing: a tunnel's visitors all come from here."""
    token = readers_token()
    scheme, _, given = authorization.partition(" ")
    is_right = secrets.compare_digest(given.strip().encode("latin-1"), os.fsencode(token))
    if (token or is_public) and not (token and is_right and scheme.lower() == "bearer"):
        message = f"the metrics are the host's: send the server's {_TOKEN_VARIABLE} as a bearer"
        raise Forbidden("metrics-private", message)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.timings: list[float] = []
        """Actions' seconds wait here, because observing many at once costs less."""
        self._action_seconds = Histogram(
            "igroteka_action_seconds",
            "From receiving an action to having it on disk",
            buckets=_BUCKETS,
            registry=registry,
        )
        self.refusals = Counter(
            "igroteka_refusals", "Refused requests and messages", ["code"], registry=registry
        )
        self._gauges: dict[Gauge, Callable[[], float]] = {}
        self._pool = Path(folder) if (folder := os.environ.get(POOL_VARIABLE)) else None

    def gauge(
        self, name: str, about: str, read: Callable[[], float], *, summed: bool = True
    ) -> None:
        mode: Literal["livesum", "livemax"] = "livesum" if summed else "livemax"
        gauge = Gauge(f"igroteka_{name}", about, registry=self._registry, multiprocess_mode=mode)
        self._gauges[gauge] = read

    async def keep_fresh(self) -> None:
        """Other workers read this one's figures too, and its lock tells them that it lives."""
        with ExitStack() as stack:
            if self._pool:
                from filelock import FileLock

                stack.enter_context(FileLock(self._pool / f"{os.getpid()}.lock"))
            while True:
                self._sample()
                await asyncio.sleep(_SAMPLE_SECONDS)

    def text(self) -> bytes:
        self._sample()
        if not self._pool:
            return generate_latest(self._registry)
        from filelock import FileLock, Timeout

        for lock in self._pool.glob("*.lock"):
            try:
                with FileLock(lock, timeout=0):
                    multiprocess.mark_process_dead(lock.stem)  # type: ignore[no-untyped-call]
            except Timeout:
                continue
        pooled = CollectorRegistry()
        multiprocess.MultiProcessCollector(pooled)  # type: ignore[no-untyped-call]
        return generate_latest(pooled)

    def _sample(self) -> None:
        while self.timings:
            self._action_seconds.observe(self.timings.pop())
        for gauge, read in self._gauges.items():
            gauge.set(read())
