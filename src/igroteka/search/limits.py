"""Time limits, and sharing a search between threads."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Self, TypeVar

import numpy as np

Answer = TypeVar("Answer")


class Stop:
    """A flag that kernels poll with `bits.is_set(stop.flag)`; it is raised when time is up.

    The time runs inside `with Stop(seconds) as stop:`. Leaving the block raises the flag too.
    """

    def __init__(self, seconds: float) -> None:
        self.flag = np.zeros(1, np.int64)
        self._seconds = min(seconds, threading.TIMEOUT_MAX / 2)
        self._timer = threading.Timer(self._seconds, self.set)
        self._timer.daemon = True

    def __enter__(self) -> Self:
        self._deadline = time.monotonic() + self._seconds
        if self._seconds > 0:
            self._timer.start()
        else:
            self.set()
        return self

    def __exit__(self, *error: object) -> None:
        self._timer.cancel()
        self.set()

    def set(self) -> None:
        self.flag[0] = 1

    @property
    def is_set(self) -> bool:
        return bool(self.flag[0])

    @property
    def seconds_left(self) -> float:
        return 0.0 if self.is_set else max(0.0, self._deadline - time.monotonic())


def race(search: Callable[[int], Answer | None], threads: int, stop: Stop) -> Answer | None:
    """Run `search(0)`, `search(1)`… side by side. The first answer raises `stop` for the rest.

    Even a single search gets a thread of its own, so that Ctrl-C is heard while a kernel runs.
    """

    def run(thread: int) -> Answer | None:
        try:
            answer = search(thread)
        except BaseException:
            stop.set()
            raise
        if answer is not None:
            stop.set()
        return answer

    with ThreadPoolExecutor(max(threads, 1)) as pool:
        try:
            answers = list(pool.map(run, range(max(threads, 1))))
        except BaseException:
            stop.set()
            raise
    return next((answer for answer in answers if answer is not None), None)
