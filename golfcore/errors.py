"""Every error meant for a person. Its text is a whole sentence that names the cause."""

__all__ = ["ClubhouseError", "IllegalMove", "InvalidEntry"]


class ClubhouseError(Exception):
    """Pages and commands show these as they are, without a traceback."""


class InvalidEntry(ClubhouseError, ValueError):
    """Something typed, pasted or imported cannot be right."""


class IllegalMove(ClubhouseError, ValueError):
    """A well-formed move that the rules do not allow now."""


class NotAllowed(ClubhouseError):
    """The device's role does not permit this."""


class StoreError(ClubhouseError):
    """The database cannot be opened, read or written. Nothing was changed."""
