"""Requests take turns, since Python threads that each run a query pass the GIL back and forth at every row.

With fifty phones that contest costs more than the work itself, and once a queue forms it never clears.
"""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from golfcore.errors import StoreError

LONGEST_WAIT_SECONDS = 2.5  # with the database's own wait, less than a browser waits for an answer

# Reads have their own lane, so that a write waiting on a locked database holds up no one's view.
_lanes: dict[tuple[str, bool], asyncio.Lock] = defaultdict(asyncio.Lock)


@asynccontextmanager
async def taking_turns(channel: str, *, writes: bool) -> AsyncIterator[None]:
    lane = _lanes[channel, writes]
    try:
        async with asyncio.timeout(LONGEST_WAIT_SECONDS):
            await lane.acquire()
    except TimeoutError:
        raise StoreError("The club's database is busy or locked. This will be tried again.") from None
    try:
        yield
    finally:
        lane.release()
