"""A connection to one club's database: transactions, and failures put into words."""

import math
import re
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Engine, Executable, Row, create_engine, event
from sqlalchemy import Connection as Connection  # for those who hold one, and speak no SQL
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as NoFreeConnection

from golfcore.errors import InvalidEntry, StoreError

Rest = ParamSpec("Rest")
Found = TypeVar("Found")

WAIT_SECONDS = 5.0
_POSTGRES_WRITE = (
    # Whatever the server's default: at a stricter level, a writer would read from before it had the lock.
    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = {:.0f}; "
    # An advisory lock spans a whole database, which may hold a club in each of several schemas.
    "SELECT pg_advisory_xact_lock(hashtext('clubhouse ' || current_schema()))"
)
_POSTGRES_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY"

_LOCKED = "is locked by another program or a long import. Try again in a moment"
DAMAGED = "is damaged, or is not a Clubhouse database. Stop Clubhouse, and run “golf restore” on a backup"
_READ_ONLY = "is read-only. Check the permissions of the file and its folder"
_FULL = "cannot grow, because the disk is full. Free some space"
_UNSTORABLE = "That holds a character or a number that the club cannot keep."
_OUR_FAULTS = (IntegrityError, sqlite3.IntegrityError, sqlite3.ProgrammingError)
# By SQLite's result code or PostgreSQL's SQLSTATE.
_CAUSES: dict[int | str, str] = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check that its folder exists and may be written to",
    sqlite3.SQLITE_IOERR: "cannot be read or written. Check the disk, which may be full",
    "55P03": _LOCKED,
    "25006": "is read-only. Connect to the primary server",
    "42501": "refuses this user. Check the user's privileges",
    "53100": _FULL,
    "3F000": "has no such schema. Create it, or correct its name in the URL",
    "42P07": "holds another program's tables. Give Clubhouse a database or a schema of its own",
}
# A refusal to connect has no code, only words. Waiting will not mend these.
_REFUSALS = {
    "authentication failed|no password supplied|pg_hba.conf": "refuses this user or password. Check the URL",
    '(database|role) ".*" does not exist': "or its user does not exist. Create it, or correct the URL",
    "invalid connection option": "has an option in its URL that PostgreSQL does not know. Take it out",
}


def sqlite_code(error: BaseException) -> int:
    """SQLite's primary result code, the low byte of an extended one; 0 for any other error."""
    original = error.orig if isinstance(error, DBAPIError) else error
    return int(getattr(original, "sqlite_errorcode", 0)) & 0xFF


class Database:
    """Made by `open_database`. Safe to share between threads."""

    def __init__(self, url: URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.path = Path(url.database.removeprefix("file:")) if self.is_sqlite and url.database else None
        self.label = str(self.path or url.difference_update_query(["password", "sslpassword"]))
        # Writers in this process queue here, which is fairer and quicker than SQLite's polling.
        self._write_turn = threading.Lock()
        self.written_at = -math.inf  # when this process last wrote, by `monotonic`
        self._this_thread = threading.local()
        self.engine = self._make_engine(url)

    def _make_engine(self, url: URL) -> Engine:
        if not self.is_sqlite:
            return postgres_engine(url, pool_pre_ping=True, max_overflow=15)
        engine = create_engine(url, connect_args={"timeout": WAIT_SECONDS}, max_overflow=-1)
        event.listen(engine, "connect", _prepare_sqlite)
        return engine

    @contextmanager
    def _sharing(self, connection: Connection) -> Iterator[Connection]:
        outer = getattr(self._this_thread, "shared", None)
        self._this_thread.shared = connection
        try:
            yield connection
        finally:
            self._this_thread.shared = outer

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A `read` that every other in this thread shares until it ends, so that they all agree."""
        with self.read() as connection, self._sharing(connection):
            yield connection

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """The club at one moment. It never waits for a writer."""
        if shared := getattr(self._this_thread, "shared", None):
            yield shared
            return
        with self.explaining_failures(), self.engine.connect() as connection:
            if self.is_sqlite:
                connection.connection.cursor().execute("BEGIN")
                yield connection
            else:
                connection.exec_driver_sql(_POSTGRES_READ)
                yield connection
                connection.commit()  # at a rollback, psycopg forgets the statements that it has prepared

    def rows(self, query: Executable) -> list[Row[*tuple[Any, ...]]]:
        """A `read` of one query."""
        with self.read() as connection:
            return list(connection.execute(query))

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that lands whole or not at all. Writers take turns, across processes too.

        Every read and write inside it joins it. So if an inner write fails, the outer one must fail too.
        """
        if (shared := getattr(self._this_thread, "shared", None)) and is_writing(shared):
            with self.explaining_failures():
                yield shared
            return
        if not self._write_turn.acquire(timeout=WAIT_SECONDS):
            raise self.failure(_LOCKED)
        try:
            with self.explaining_failures(), self.engine.begin() as connection:
                if self.is_sqlite:
                    connection.connection.cursor().execute("BEGIN IMMEDIATE")
                else:
                    connection.exec_driver_sql(_POSTGRES_WRITE.format(WAIT_SECONDS * 1000))
                with self._sharing(connection.execution_options(is_writing=True)):
                    yield connection
        finally:
            self.written_at = monotonic()
            self._write_turn.release()

    def fold_log(self) -> None:
        """Move what is in SQLite's log into the file itself, as far as it can without waiting."""
        if self.is_sqlite:
            with self.explaining_failures(), self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")

    @contextmanager
    def explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except NoFreeConnection as error:
            raise self.failure("is too busy. Try again in a moment") from error
        # No outage, so that a phone does not go on sending the same thing.
        except (DataError, sqlite3.DataError, UnicodeEncodeError, OverflowError) as error:
            raise InvalidEntry(_UNSTORABLE) from error
        except (DBAPIError, sqlite3.Error) as error:
            original = getattr(error, "orig", error)
            code = getattr(original, "sqlstate", None) or sqlite_code(error)
            if code in _CAUSES:
                raise self.failure(_CAUSES[code]) from error
            if isinstance(error, _OUR_FAULTS) or (isinstance(error, ProgrammingError) and error.statement):
                raise  # no advice would help
            detail = str(original).partition("\n")[0]
            refusals = (cause for words, cause in _REFUSALS.items() if re.search(words, detail))
            raise self.failure(next(refusals, "cannot be used just now"), detail) from error

    def failure(self, cause: str, detail: str = "") -> StoreError:
        """Any phone may be shown `cause`, so a path, a host or a driver's own words go in `detail`."""
        error = StoreError(f"The club's database {cause}. Nothing was changed.")
        error.add_note(f"It is {self.label}{f' ({detail})' if detail else ''}.")
        return error

    def close(self) -> None:
        self.engine.dispose()


def reader(
    read: Callable[Concatenate[Connection, Rest], Found],
) -> Callable[Concatenate[Database | Connection, Rest], Found]:
    """Lets a function that reads a connection be given the database instead, for a snapshot of its own."""

    def load(source: Database | Connection, /, *arguments: Rest.args, **named: Rest.kwargs) -> Found:
        if isinstance(source, Connection):
            return read(source, *arguments, **named)
        with source.snapshot() as connection:
            return read(connection, *arguments, **named)

    return load


def is_writing(connection: Connection) -> bool:
    """If so, what it reads may yet be rolled back, and must not be remembered."""
    return "is_writing" in connection.get_execution_options()


def postgres_engine(url: URL, **pool: Any) -> Engine:
    patience = {} if "connect_timeout" in url.query else {"connect_timeout": math.ceil(WAIT_SECONDS)}
    # `read` and `write` say BEGIN themselves, which saves a round trip or two.
    return create_engine(
        url, isolation_level="AUTOCOMMIT", client_encoding="utf8", connect_args=patience, **pool
    )


def open_unchanging(path: Path) -> sqlite3.Connection:
    """Open a file that nothing writes to, without leaving a log beside it."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True)


def is_sound(connection: sqlite3.Connection) -> bool:
    """Read every page and index. A failure that is not damage, such as a lock, is raised."""
    try:
        return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.Error as error:
        if _CAUSES.get(sqlite_code(error)) == DAMAGED:
            return False
        raise


def make_durable(connection: sqlite3.Connection) -> None:
    """So that what is confirmed survives a power cut too."""
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync stops at the drive's cache


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `read` and `write` say BEGIN themselves
    connection.execute("PRAGMA foreign_keys = ON")
    make_durable(connection)
