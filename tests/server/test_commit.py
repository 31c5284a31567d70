"""A busy server's event loop rests and waits for the disk, but never holds anyone up for long."""

import asyncio
import threading
from types import SimpleNamespace

from igroteka.server import commit
from igroteka.server.commit import Committer, KeepAwake

BUSY = 5


async def committed(committer):
    answers = [asyncio.get_running_loop().create_future() for _ in range(BUSY)]
    for answer in answers:
        committer.commit([], answer.set_result)
    return await asyncio.gather(*answers)


def test_the_event_loop_goes_on_while_the_disk_is_stuck():
    is_freed = threading.Event()

    async def check():
        stuck = SimpleNamespace(append=lambda groups: [is_freed.wait(30)] * len(groups))
        committer = Committer(stuck)
        asyncio.get_running_loop().call_later(0.05, is_freed.set)
        answers = await committed(committer)
        await committer.close()
        return answers

    assert asyncio.run(check()) == [True] * BUSY


def test_the_event_loop_rests_only_while_no_request_is_being_answered(monkeypatch):
    rests = []
    monkeypatch.setattr(commit, "time", SimpleNamespace(monotonic=lambda: 0, sleep=rests.append))

    async def check():
        committer = Committer(SimpleNamespace(append=lambda groups: [True] * len(groups)))

        async def tick(*_):
            await committed(committer)
            await committer._idle.wait()

        await KeepAwake(tick, committer)({"type": "http"}, None, None)
        while_answering = len(rests)
        await tick()
        await committer.close()
        return while_answering, len(rests)

    assert asyncio.run(check()) == (0, 1)
