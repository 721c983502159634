"""Every error meant for a person. Its text is a whole sentence that names the cause."""

import logging
from functools import lru_cache
from time import monotonic

__all__ = ["ClubhouseError", "IllegalMove", "InvalidEntry"]


class ClubhouseError(Exception):
    """Pages and commands show these as they are, without a traceback.

    What a phone must not be told, such as where the database is, goes in a note (`add_note`).
    """

    def in_full(self) -> str:
        """With its notes, for the terminal and the server's log."""
        return " ".join([str(self), *getattr(self, "__notes__", ())])

    def log_notes(self) -> None:
        """Tell the server's log what a phone is not told."""
        if self.in_full() != str(self):
            _log_once(self.in_full(), monotonic() // 60)


@lru_cache(maxsize=16)  # in an outage, every phone asks again each second
def _log_once(text: str, _minute: float) -> None:
    logging.getLogger(__name__).warning("%s", text)


class InvalidEntry(ClubhouseError, ValueError):
    """Something typed, pasted or imported cannot be right."""


class IllegalMove(ClubhouseError, ValueError):
    """A well-formed move that the rules do not allow now."""


class NotAllowed(ClubhouseError):
    """The device's role does not permit this."""


class StoreError(ClubhouseError):
    """The database cannot be opened, read or written. Nothing was changed."""


class TooSoon(StoreError):
    """Turned away for now. As with any StoreError, a phone keeps its action and sends it again."""
