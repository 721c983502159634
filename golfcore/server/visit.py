"""What every page and every request begins with: the database, the club, and who is asking."""

import logging
import os
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date

from golfcore import clock
from golfcore.errors import StoreError
from golfcore.server import binding
from golfcore.server.device_cookie import new_secret, secret_in
from golfcore.store.backup import copies
from golfcore.store.club import access
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import Club, read_club
from golfcore.store.db.database import Database
from golfcore.store.opening import URL_VARIABLE, open_database

DEMO_VARIABLE = "GOLF_DEMO"  # set by `golf --demo` for its own process

_opening = threading.Lock()
_databases: dict[str | None, Database] = {}
_copied_on: dict[Database, date] = {}


@dataclass(frozen=True)
class Visit:
    database: Database
    actor: Actor
    club: Club

    @property
    def has_roles(self) -> bool:
        """False for one user on one computer, who is admin and never hears of invites or passphrases."""
        return not binding.loopback_only() or access.has_passphrase(self.database)


def visit_from(cookie: object) -> Visit:
    """The visit of the device with this cookie. One without a cookie is a stranger each time."""
    with _opening:
        if (url := os.environ.get(URL_VARIABLE)) not in _databases:
            _databases[url] = open_database(url)
        database = _databases[url]
        _copy_once(database, clock.now().date())
    with database.read() as connection:
        actor = access.identify(
            connection, secret_in(cookie) or new_secret(), loopback_only=binding.loopback_only()
        )
        return Visit(database, actor, read_club(connection))


def serving_postgres() -> bool:
    """Whether a request may spend most of its time waiting for the network, and not the GIL."""
    return os.environ.get(URL_VARIABLE, "").startswith("postgres")


def serving_demo() -> bool:
    return DEMO_VARIABLE in os.environ


@asynccontextmanager
async def closing_database(_app: object) -> AsyncIterator[None]:
    """The server's lifespan. Closing folds SQLite's log into the file, which is then whole by itself."""
    yield
    for database in _databases.values():
        database.close()


def _copy_once(database: Database, day: date) -> None:
    def copy() -> None:
        try:
            copies.keep_daily_copy(database)
        except StoreError as error:
            logging.getLogger(__name__).warning("No daily copy was kept. %s", error.in_full())

    if _copied_on.get(database) != day:
        _copied_on[database] = day
        threading.Thread(target=copy, name="daily-copy").start()
