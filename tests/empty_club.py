"""An empty club for each test, from migrations that are run only once in a process."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from golfcore.store.club import access, settings
from golfcore.store.db.database import Database
from golfcore.store.opening import database_url, migrate, open_database
from tests.postgres_schemas import make_tables


def open_empty_club(url: str) -> Database:
    """As `open_database` leaves a new club, with a revision and an invite of its own."""
    with closing(Database(database_url(url))) as new:
        if new.path and new.path.exists():  # another fixture has made this test's club
            return open_database(url)
        if new.path:
            new.path.write_bytes(_sqlite_template())
        with new.write() as connection:
            if not new.is_sqlite:
                make_tables(connection)
            settings.found_club(connection)
            access.found_access(connection)
    return open_database(url)


@cache
def _sqlite_template() -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder, "template.sqlite")
        with closing(Database(database_url(f"sqlite:///{path}"))) as template, template.write() as connection:
            migrate(connection)
        with closing(sqlite3.connect(path)) as file:
            file.execute("PRAGMA journal_mode = WAL")
        return path.read_bytes()
