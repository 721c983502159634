"""Opening a club without changing a byte of it, or leaving a file beside it."""

import os
import sqlite3
import tempfile
import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import IO

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine

from golfcore.errors import InvalidEntry, StoreError
from golfcore.store.backup.backup_file import write_backup
from golfcore.store.backup.backups import SQLITE_MAGIC, checked_backup
from golfcore.store.db.database import WAIT_SECONDS, Database, postgres_engine
from golfcore.store.db.versions import schema_version, schema_versions
from golfcore.store.opening import URL_VARIABLE, named_database, refuse_newer

_ZIP_MAGIC = b"PK"


class ReadOnlyDatabase(Database):
    """It holds no connection between reads, so it needs no closing."""

    def _make_engine(self, url: URL) -> Engine:
        if not self.is_sqlite:
            return postgres_engine(url, poolclass=NullPool)
        return create_engine(url, poolclass=NullPool, creator=self._connect)

    def _connect(self) -> "_Reading":
        path = Path(self.label).resolve()
        # Even `mode=ro` makes a log and its index beside a file that has none. Such a file is whole by
        # itself, so it is read as one that cannot change, and `read` makes sure that it did not.
        stamp = _stamp(path)
        in_use = any(Path(f"{path}{ending}").exists() for ending in ("-wal", "-journal"))
        address = f"{path.as_uri()}?mode=ro{'' if in_use else '&immutable=1'}"
        connection = sqlite3.connect(
            address, timeout=WAIT_SECONDS, isolation_level=None, factory=_Reading, uri=True
        )
        connection.was_disturbed = lambda: not in_use and _stamp(path) != stamp
        return connection

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with super().read() as connection:
            driver = connection.connection.driver_connection
            try:
                yield connection
            finally:
                if isinstance(driver, _Reading) and driver.was_disturbed():
                    raise self.failure("was opened and written to while it was being read. Try again")

    def write(self) -> AbstractContextManager[Connection]:  # type: ignore[override]
        raise self.failure("is open only for reading")


class _Reading(sqlite3.Connection):
    was_disturbed: Callable[[], bool]


def _stamp(path: Path) -> tuple[int, int] | None:
    return (path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else None


def open_read_only(source: str | os.PathLike[str] | None = None) -> Database:
    """A database URL, a SQLite file or a backup; or else the app's own club.

    A backup, or a database from an earlier release, is read through a temporary copy.
    """
    if source is None or (isinstance(source, str) and "://" in source):
        database = named_database(source, ReadOnlyDatabase, "That" if source else URL_VARIABLE)
        return _open_file(database.path) if database.path else _up_to_date(database)
    if not isinstance(source, str | os.PathLike):
        raise InvalidEntry(f"Open a club from a database URL, a SQLite file or a backup, not {source!r}.")
    return _open_file(Path(os.path.expanduser(source)))  # noqa: PTH111, since pathlib's raises for `~nobody`


def _open_file(path: Path) -> Database:
    try:
        with path.open("rb") as file:
            start = file.read(len(SQLITE_MAGIC))
            if start.startswith(_ZIP_MAGIC):
                return _unpacked(file)
    except FileNotFoundError:
        raise StoreError(f"There is no club at {path}: no such file exists.") from None
    except OSError as error:
        raise StoreError(f"{path} cannot be read: {error.strerror}.") from None
    if start != SQLITE_MAGIC:
        raise StoreError(f"{path} is neither a Clubhouse database nor a backup.")
    return _up_to_date(ReadOnlyDatabase(URL.create("sqlite", database=str(path.absolute()))))


def _up_to_date(database: Database) -> Database:
    with database.read() as connection:
        version = schema_version(connection)
        if version is None:
            raise database.failure("holds no club")
        refuse_newer(database, version)
        if version == schema_versions()[-1]:
            return database
        with tempfile.TemporaryFile() as backup:
            write_backup(connection, backup)
            return _unpacked(backup)


def _unpacked(backup: IO[bytes]) -> Database:
    """In today's schema. It is deleted once nothing uses it."""
    kept = ExitStack()
    with kept.enter_context(checked_backup(backup)).connection as connection:
        connection.commit()
    copy = ReadOnlyDatabase(connection.engine.url)
    weakref.finalize(copy, kept.close)
    return copy
