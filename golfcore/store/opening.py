"""Finding a club's database, checking it, and bringing it up to date."""

import logging
import os
import re

from sqlalchemy import URL, inspect, make_url
from sqlalchemy.exc import ArgumentError

from golfcore.errors import StoreError
from golfcore.paths import data_folder
from golfcore.store.backup import copies
from golfcore.store.backup.keys import write_keys
from golfcore.store.club import access, settings
from golfcore.store.db.database import DAMAGED, Database
from golfcore.store.db.versions import migrate, schema_version, schema_versions
from golfcore.store.standings.results import fill_outcomes

URL_VARIABLE = "GOLF_DATABASE_URL"
_AT_AFTER_PASSWORD = re.compile(r"[\w+]+://[^:/]*:[^@]*@.*@", re.DOTALL)


def open_database(url: str | None = None) -> Database:
    """The database at `url`, else the one that GOLF_DATABASE_URL names, else the user's own."""
    database = named_database(url)
    if database.path:
        try:
            database.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise database.failure("needs a folder that cannot be made", str(error.strerror)) from error
    try:
        _bring_up_to_date(database)
    except BaseException:
        database.close()
        raise
    return database


def named_database(url: str | None, kind: type[Database] = Database, called: str = URL_VARIABLE) -> Database:
    """It is not yet opened. An error never quotes the URL, since that may hold a password."""
    try:
        return kind(database_url(url))
    except ImportError as error:
        raise StoreError(
            f"The database driver {error.name} is missing. For PostgreSQL, install the `postgres` extra."
        ) from error
    except (ArgumentError, ValueError, TypeError):
        raise StoreError(
            f"{called} is not a database URL. Write sqlite:///club.sqlite or postgresql://user@host/club."
        ) from None


def database_url(text: str | None = None) -> URL:
    text = text or os.environ.get(URL_VARIABLE)
    if text and _AT_AFTER_PASSWORD.match(text):  # or the rest of the password would be quoted as the host
        raise StoreError("The database URL has an @ too many. In a password, write @ as %40.")
    url = make_url(text) if text else URL.create("sqlite", database=str(data_folder() / "club.sqlite"))
    if url.get_backend_name() not in ("sqlite", "postgresql", "postgres"):
        raise StoreError(f"Clubhouse runs on SQLite or PostgreSQL, not {url.get_backend_name()}.")
    if url.get_backend_name() != "sqlite":
        return _postgres_url(url)
    if url.database in (None, "", ":memory:"):
        raise StoreError("A SQLite club needs a file, such as sqlite:///club.sqlite.")
    return url.set(drivername="sqlite")


def _postgres_url(url: URL) -> URL:
    """A URL that was written for another program may name its driver, or its schema as `?schema=`."""
    if schemas := url.normalized_query.get("schema"):
        quoted = re.sub(r"[\s\\]", r"\\\g<0>", schemas[-1].replace('"', '""'))
        options = " ".join([*url.normalized_query.get("options", ()), f'-csearch_path="{quoted}"'])
        url = url.difference_update_query(["schema"]).update_query_dict({"options": options})
    return url.set(drivername="postgresql+psycopg")


def _bring_up_to_date(database: Database) -> None:
    # Nothing is written until the file has proved to be sound, ours, and no newer than this program.
    with database.read() as connection:
        if database.is_sqlite and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise database.failure(DAMAGED)
        version = schema_version(connection)
        if version is None and database.is_sqlite and inspect(connection).get_table_names():
            raise database.failure("belongs to another program")
        if version is None and not database.is_sqlite:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
            if encoding != "UTF8":
                raise database.failure(f"is in {encoding}. Make one with `createdb -E UTF8 -T template0`")
    refuse_newer(database, version)
    if version != schema_versions()[-1]:
        _upgrade(database, is_new=version is None)
    if database.path and os.access(database.path, os.W_OK):
        with database.explaining_failures(), database.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _upgrade(database: Database, *, is_new: bool) -> None:
    if not is_new:
        copies.keep_copy(database, "before-upgrade")
    # A file that was moved aside must not take the passphrase with it.
    old_keys = copies.hand_over(database) if is_new else None
    with database.write() as connection:
        migrate(connection)
        fill_outcomes(connection)
        settings.found_club(connection)
        access.found_access(connection)
        if old_keys:
            write_keys(connection, old_keys)
    if old_keys:
        said = "%s is a new club. It has the invite, devices and any passphrase of the last copy in %s."
        logging.getLogger(__name__).warning(said, database.label, copies.copies_folder(database))


def refuse_newer(database: Database, version: str | None) -> None:
    if version is not None and version not in schema_versions():
        raise database.failure("was written by a newer version of Clubhouse. Upgrade Clubhouse to open it")
