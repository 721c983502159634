"""Requests take turns, since Python threads that each run a query pass the GIL back and forth at every row.

With fifty phones that contest costs more than the work itself, and once a queue forms it never clears.
So each lane has one thread, and takes all who are waiting at once: the longer the queue, the cheaper each is.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from typing import Any, TypeVar

from golfcore.errors import StoreError

Answer = TypeVar("Answer")
# Does several pieces of work at once, and gives their answers. It gives None if each must be done alone.
Together = Callable[[list[Callable[[], Any]]], list[Any] | None]

LONGEST_WAIT_SECONDS = 2.5  # with the database's own wait, less than a browser waits for an answer
_LONGEST_PAUSE_SECONDS = 0.05
_LONGEST_TURN_SECONDS, _SECONDS_A_REQUEST = 0.02, 0.002


class _Lane:
    def __init__(self, together: Together | None) -> None:
        self._together = together
        self._thread = ThreadPoolExecutor(1, "lane")
        self._waiting: list[tuple[Future[Any], Callable[[], Any]]] = []
        self._turn: Future[None] | None = None

    def join(self, work: Callable[[], Answer], *, alone: bool) -> Future[Answer]:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._take_turn, alone)
        self._waiting.append((job := Future[Answer](), work))
        return job

    def _take_turn(self, alone: bool) -> None:
        batch, self._waiting = self._waiting, []
        is_behind = self._turn and not self._turn.done()
        self._turn = self._thread.submit(_run, batch, self._together)
        if alone and not is_behind:
            # This holds up the event loop on purpose, which would otherwise compete for the GIL.
            wait([self._turn], _LONGEST_TURN_SECONDS + _SECONDS_A_REQUEST * len(batch))


def _run(batch: list[tuple[Future[Any], Callable[[], Any]]], together: Together | None) -> None:
    jobs = {job: work for job, work in batch if job.set_running_or_notify_cancel()}
    try:
        answers = together(list(jobs.values())) if together and jobs else None
    except Exception as error:
        for job in jobs:
            job.set_exception(error)
        return
    for at, (job, work) in enumerate(jobs.items()):
        try:
            job.set_result(answers[at] if answers else work())
        except Exception as error:
            job.set_exception(error)


# Reads have their own lane, so that a write waiting on a locked database holds up no one's view.
@cache
def _lane(_channel: str, _writes: bool, together: Together | None) -> _Lane:
    return _Lane(together)


_writing, _nobody_writing = 0, threading.Event()
_nobody_writing.set()


async def in_turn(
    work: Callable[[], Answer],
    channel: str,
    *,
    writes: bool,
    alone: bool = True,
    together: Together | None = None,
) -> Answer:
    """`alone` suits work that needs the processor, and not work that waits for a network."""
    job = _lane(channel, writes, together).join(work, alone=alone)
    _count_writes(writes)
    try:
        await asyncio.sleep(0)  # in which the lane takes its turn
        if job.done():
            return job.result()
        outcome = asyncio.wrap_future(job)
        await asyncio.wait([outcome], timeout=LONGEST_WAIT_SECONDS)
        if job.cancel():
            raise StoreError("The club's database is busy or locked. This will be tried again.")
        return await outcome
    finally:
        _count_writes(-writes)


def give_way() -> None:
    """Pages call this between steps: a save gives up the GIL at each row, and would queue for it again."""
    _nobody_writing.wait(_LONGEST_PAUSE_SECONDS)


def _count_writes(change: int) -> None:
    global _writing
    _writing += change
    if _writing:
        _nobody_writing.clear()
    else:
        _nobody_writing.set()
