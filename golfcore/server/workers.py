"""A few threads do all the server's heavy work, so a crowd adds only waiting.

Waiting takes no thread from the saves. Work that has waited too long is turned away before any of it is done.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from functools import partial
from typing import TypeVar

from golfcore.errors import ClubhouseError

Answer = TypeVar("Answer")
Progress = Callable[[float], None]

_PROGRESS_SECONDS = 0.1


class Busy(ClubhouseError):
    """None of the work was done, so it can be asked for again."""


class Worker:
    def __init__(self, name: str, longest_wait_seconds: float, busy: str, most_jobs: int = 1000) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._longest_wait = longest_wait_seconds
        self._busy = busy
        self._room = threading.Semaphore(most_jobs)

    async def answer(self, work: Callable[[], Answer]) -> Answer:
        """For a route."""
        job = self._queue(work)
        outcome = asyncio.wrap_future(job)
        await asyncio.wait([outcome], timeout=self._longest_wait)
        self._turn_away_unless_begun(job)
        return await outcome

    def do(self, work: Callable[[], Answer]) -> Answer:
        """For a page."""
        return self.do_showing(lambda _: work(), show=lambda _: None)

    def do_showing(self, work: Callable[[Progress], Answer], show: Progress) -> Answer:
        """For a page with a progress bar, which only its own thread can draw. The work stops with it."""
        share, waited, is_wanted = 0.0, 0.0, True

        def note(done: float) -> None:
            nonlocal share
            if not is_wanted:
                raise CancelledError
            share = done

        job = self._queue(partial(work, note))
        try:
            while wait([job], _PROGRESS_SECONDS).not_done:
                show(share)
                if (waited := waited + _PROGRESS_SECONDS) >= self._longest_wait:
                    self._turn_away_unless_begun(job)
            return job.result()
        finally:
            is_wanted = False
            job.cancel()

    def _queue(self, work: Callable[[], Answer]) -> Future[Answer]:
        if not self._room.acquire(blocking=False):
            raise Busy(self._busy)
        job = self._thread.submit(work)
        job.add_done_callback(lambda _: self._room.release())
        return job

    def _turn_away_unless_begun(self, job: Future[Answer]) -> None:
        if job.cancel():
            raise Busy(self._busy)


_CADDIE_IS_BUSY = "The caddie is busy with other players for a moment."
# The caddie has two, so that a hint never waits behind a review.
QUESTIONS = Worker("questions", longest_wait_seconds=4, busy=_CADDIE_IS_BUSY)
STUDIES = Worker("studies", longest_wait_seconds=15, busy=_CADDIE_IS_BUSY)
DOWNLOADS = Worker(
    "downloads",
    longest_wait_seconds=60,
    busy="Other downloads are being made. Try again in a minute.",
    most_jobs=3,
)
