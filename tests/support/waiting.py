import threading
import time
from concurrent.futures import ThreadPoolExecutor


def eventually(condition, seconds=60):
    """Wait for a truthy value, and return it."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def at_once(*jobs):
    """Run the jobs in the same instant, and return their results."""
    start = threading.Barrier(len(jobs))

    def run(job):
        start.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))
