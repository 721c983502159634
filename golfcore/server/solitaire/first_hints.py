"""A hole's first hint is its slowest, so it is worked out in idle time and kept here until asked for."""

import threading
from collections import deque
from contextlib import suppress

from golfcore.caching import remembered
from golfcore.games.solitaire import Round, caddie
from golfcore.server.workers import wait_until_idle

_MOST_WAITING = 64
_MOST_KEPT = 1024


class FirstHints:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: deque[Round] = deque(maxlen=_MOST_WAITING)
        self._advise = remembered(_MOST_KEPT, key=lambda position: position)(caddie.advise)
        self._is_working = False

    def prepare(self, start: Round) -> None:
        """Returns at once. In a rush, the hole that has waited longest is left out."""
        with self._lock:
            if start in self._waiting:
                return
            self._waiting.append(start)
            if not self._is_working:
                # A daemon, so that stopping the server waits for no hint that nobody asked for.
                threading.Thread(target=self._work, name="first hints", daemon=True).start()
                self._is_working = True

    def advise(self, position: Round) -> caddie.Advice:
        """For any position, prepared or not."""
        with self._lock:
            if position in self._waiting:
                self._waiting.remove(position)
        return self._advise(position)

    def _work(self) -> None:
        while True:
            wait_until_idle()
            with self._lock:
                if not self._waiting:
                    self._is_working = False
                    return
                start = self._waiting.popleft()
            with suppress(Exception):  # whoever asks for this hint tries afresh, and is told
                self._advise(start)


FIRST_HINTS = FirstHints()
