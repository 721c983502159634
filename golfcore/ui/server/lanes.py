"""Requests take turns, since Python threads that each run a query pass the GIL back and forth at every row.

With fifty phones that contest costs more than the work itself, and once a queue forms it never clears.
"""

import asyncio
import threading
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, nullcontext

from golfcore.errors import StoreError

LONGEST_WAIT_SECONDS = 2.5  # with the database's own wait, less than a browser waits for an answer
_LONGEST_PAUSE_SECONDS = 0.05
_LONGEST_TURN_SECONDS = 0.02

# Reads have their own lane, so that a write waiting on a locked database holds up no one's view.
_lanes: dict[tuple[str, bool], asyncio.Lock] = defaultdict(asyncio.Lock)
_floor = asyncio.Lock()
_writing, _nobody_writing = 0, threading.Event()
_nobody_writing.set()


@asynccontextmanager
async def taking_turns(channel: str, *, writes: bool, alone: bool = True) -> AsyncIterator[None]:
    lane = _lanes[channel, writes]
    _count_writes(writes)
    try:
        await _wait_for(lane)
        try:
            async with _running_alone() if alone else nullcontext():
                yield
        finally:
            lane.release()
    finally:
        _count_writes(-writes)


async def _wait_for(lane: asyncio.Lock) -> None:
    try:
        async with asyncio.timeout(LONGEST_WAIT_SECONDS):
            await lane.acquire()
    except TimeoutError:
        raise StoreError("The club's database is busy or locked. This will be tried again.") from None


@asynccontextmanager
async def _running_alone() -> AsyncIterator[None]:
    """The lanes take turns too. A request that is slow, or waits on a lock, lets the next begin."""
    await _floor.acquire()
    with ExitStack() as turn:
        turn.callback(_floor.release)
        turn.callback(asyncio.get_running_loop().call_later(_LONGEST_TURN_SECONDS, turn.close).cancel)
        yield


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
