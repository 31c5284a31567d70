"""The bubble graph from a CSV file to a finished file, beside the bare packing of its circles.

    python benchmarks/bubbles.py

The counts are random, with the long tail that download counts have. Times are CPU seconds.
"""

import math
import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import packcircles

from igroteka.catalog import draw, index, lay_out, read_downloads

TARGETS = {300: 1.0, 3_000: 10.0}


def seconds(job: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return statistics.median(times)


def whole_job(table: bytes, kind: str) -> bytes:
    return draw(lay_out(read_downloads(table, index()).entries), kind)


def packing_alone(radii: list[float]) -> object:
    return list(packcircles.pack(radii))


def main() -> None:
    chance = random.Random(1)
    for size, target in TARGETS.items():
        counts = [math.ceil(chance.lognormvariate(6, 1.2)) for _ in range(size)]
        rows = (f"Sample game {number},{count}" for number, count in enumerate(counts))
        table = "\n".join(["title,downloads", *rows]).encode()
        for kind in ("svg", "png", "pdf"):
            spent = seconds(partial(whole_job, table, kind))
            verdict = "within" if spent <= target else "MISSES"
            print(f"{size:>5} bubbles, {kind}: {spent:5.2f} s, {verdict} {target:g} s")
        radii = sorted(map(math.sqrt, counts), reverse=True)
        spent = seconds(partial(packing_alone, radii))
        print(f"{size:>5} circles, packcircles alone: {spent:5.2f} s")


if __name__ == "__main__":
    main()
