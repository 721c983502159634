"""What the commands share: the club that they work on, and asking the person at the terminal."""

import sys
from contextlib import closing

import click

from golfcore.errors import InvalidEntry
from golfcore.store.db.database import Database
from golfcore.store.opening import open_database


def open_club() -> Database:
    """It is closed when the command ends."""
    return click.get_current_context().with_resource(closing(open_database()))


def can_ask() -> bool:
    return sys.stdin.isatty()


def confirm(question: str, refusal: str) -> None:
    """With no terminal, the answer is no."""
    if not (can_ask() and click.confirm(question, err=True)):
        raise InvalidEntry(refusal)
