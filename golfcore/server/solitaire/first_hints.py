"""A hole's first hint is its slowest, so it is worked out at the deal, and kept until it is asked for."""

from contextlib import suppress
from functools import cache, partial
from queue import Full, Queue
from threading import Thread

from golfcore.caching import remembered
from golfcore.games.solitaire import Round, caddie
from golfcore.server.workers import STUDIES

PAGE_SECONDS = 2  # for a page to be drawn, before loading the solver competes with it
_MOST_WAITING = 128
_MOST_KEPT = 1024

advise = remembered(_MOST_KEPT, key=lambda position: position)(caddie.advise)


def prepare(start: Round) -> None:
    """Returns at once. In a rush, some holes are left out."""
    with suppress(Full):
        _waiting().put_nowait(start)


@cache
def _waiting() -> Queue[Round]:
    starts: Queue[Round] = Queue(_MOST_WAITING)
    # A daemon, so that stopping the server does not wait for all the hints that nobody has asked for.
    Thread(target=_work, args=[starts], name="first hints", daemon=True).start()
    return starts


def _work(starts: Queue[Round]) -> None:
    """One at a time, so that a review waits behind one at most."""
    while True:
        with suppress(Exception):  # whoever asks for this hint tries afresh, and is told
            STUDIES.do(partial(advise, starts.get()))
