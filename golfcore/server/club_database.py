"""The database that this server holds open, from its first request until it stops."""

import os
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from golfcore.store.backup.keeper import Keeper
from golfcore.store.db.database import Database
from golfcore.store.opening import URL_VARIABLE, open_database

_SECONDS_BETWEEN_LOOKS = 0.25
_opening = threading.Lock()
_keepers: dict[str | None, Keeper] = {}


def club_keeper() -> Keeper:
    with _opening:
        if (url := os.environ.get(URL_VARIABLE)) not in _keepers:
            _keepers[url] = Keeper(open_database(url))
        return _keepers[url]


def club_database() -> Database:
    return club_keeper().database


@asynccontextmanager
async def closing_database(_app: object) -> AsyncIterator[None]:
    """The server's lifespan: the club is looked after while it runs, and closed when it stops."""
    stopping = threading.Event()

    def look_after() -> None:
        while not stopping.wait(_SECONDS_BETWEEN_LOOKS):
            for keeper in list(_keepers.values()):
                keeper.look()

    thread = threading.Thread(target=look_after, name="keeper", daemon=True)
    thread.start()
    yield
    stopping.set()
    thread.join()
    for keeper in _keepers.values():
        keeper.close()
