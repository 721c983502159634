"""For work that makes millions of small objects and no cycles."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collections() -> Iterator[None]:
    """Python's collector would walk them all again and again, and find nothing to free.

    Other threads get their turn sooner too, since a live save waits for it at each of its statements.
    """
    was_on, interval = gc.isenabled(), sys.getswitchinterval()
    sys.setswitchinterval(min(interval, 0.0005))
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            sys.setswitchinterval(interval)
            gc.enable()
