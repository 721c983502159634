"""Requests take turns, since Python threads that each run a query pass the GIL back and forth at every row.

With fifty phones that contest costs more than the work itself, and once a queue forms it never clears.
So each lane has one thread, and takes all who are waiting at once: the longer the queue, the cheaper each is.
"""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from golfcore.errors import StoreError

Answer = TypeVar("Answer")
# Does several pieces of work at once, and gives their answers. It gives None if each must be done alone.
Together = Callable[[list[Callable[[], Any]]], list[Any] | None]

LONGEST_WAIT_SECONDS = 2.5  # with the database's own wait, less than a browser waits for an answer
_LONGEST_PAUSE_SECONDS = 0.05

_writes_in_hand = 0
_nobody_writing = threading.Event()
_nobody_writing.set()


def give_way() -> None:
    """Pages call this between steps: a save gives up the GIL at each row, and would queue for it again."""
    _nobody_writing.wait(_LONGEST_PAUSE_SECONDS)


def _count_writes(change: int) -> None:
    global _writes_in_hand
    _writes_in_hand += change
    if _writes_in_hand:
        _nobody_writing.clear()
    else:
        _nobody_writing.set()


class Lane:
    def __init__(self, *, writes: bool = False, together: Together = lambda _: None) -> None:
        self._writes = writes
        self._together = together
        self._thread = ThreadPoolExecutor(1, "lane")
        self._waiting: deque[tuple[Future[Any], Callable[[], Any]]] = deque()

    async def in_turn(self, work: Callable[[], Answer]) -> Answer:
        self._waiting.append((job := Future[Answer](), work))
        _count_writes(self._writes)
        self._thread.submit(self._serve)
        try:
            outcome = asyncio.wrap_future(job)
            await asyncio.wait([outcome], timeout=LONGEST_WAIT_SECONDS)
            if job.cancel():
                raise StoreError("The club's database is busy or locked. This will be tried again.")
            return await outcome
        finally:
            _count_writes(-self._writes)

    def _serve(self) -> None:
        batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
        jobs = {job: work for job, work in batch if job.set_running_or_notify_cancel()}
        try:
            answers = self._together(list(jobs.values())) if jobs else None
        except Exception as error:
            for job in jobs:
                job.set_exception(error)
            return
        for at, (job, work) in enumerate(jobs.items()):
            try:
                job.set_result(answers[at] if answers else work())
            except Exception as error:
                job.set_exception(error)
