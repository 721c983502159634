"""The database that this server holds open, from its first request until it stops."""

import logging
import os
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date

from golfcore import clock
from golfcore.errors import StoreError
from golfcore.store.backup import copies
from golfcore.store.db.database import Database
from golfcore.store.opening import URL_VARIABLE, open_database

_opening = threading.Lock()
_databases: dict[str | None, Database] = {}
_copied_on: dict[Database, date] = {}


def club_database() -> Database:
    with _opening:
        if (url := os.environ.get(URL_VARIABLE)) not in _databases:
            _databases[url] = open_database(url)
        database = _databases[url]
        _copy_once(database, clock.now().date())
    return database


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
