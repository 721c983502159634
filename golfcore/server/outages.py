"""Telling the server's log what a phone is not told."""

import logging
from functools import lru_cache
from time import monotonic

from golfcore.errors import ClubhouseError


def log_notes(error: ClubhouseError) -> None:
    if error.in_full() != str(error):
        _log_once(error.in_full(), monotonic() // 60)


@lru_cache(maxsize=16)  # in an outage, every phone asks again each second
def _log_once(text: str, _minute: float) -> None:
    logging.getLogger(__name__).warning("%s", text)
