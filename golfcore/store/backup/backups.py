"""Backing the whole club up, and restoring it from a backup or an automatic copy."""

import secrets
import shutil
import sqlite3
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import IO

from sqlalchemy import URL, Connection, NullPool, Table, create_engine, delete, false, func, or_, select

from golfcore import clock
from golfcore.errors import InvalidEntry, StoreError
from golfcore.scratch import scratch_folder
from golfcore.store.backup import backup_file
from golfcore.store.backup.backup_file import DAMAGED, NEWER, NOT_A_BACKUP, SUFFIX, club_tables
from golfcore.store.backup.copies import copies_folder
from golfcore.store.backup.files import remove_partial_files, whole_file
from golfcore.store.backup.keys import keys_in, write_keys
from golfcore.store.club.access import has_passphrase
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import load_club, new_revision
from golfcore.store.db.bulk_rows import read_rows, write_rows
from golfcore.store.db.database import Database, is_sound, reader
from golfcore.store.db.schema.club import players
from golfcore.store.db.schema.games import games
from golfcore.store.db.schema.solitaire import solitaire_games
from golfcore.store.db.versions import migrate, schema_version, schema_versions
from golfcore.store.opening import named_database, open_database
from golfcore.store.scorecards.games import unfinished_games
from golfcore.store.standings.results import fill_outcomes
from golfcore.wording import few_names

SQLITE_MAGIC = b"SQLite format 3\0"
STILL_PLAYING = "These games are still being played. A restore removes them, or sets them back:"


@dataclass(frozen=True)
class Contents:
    club: str
    players: int
    table_games: int
    solitaire_games: int
    made_at: datetime | None = None

    @property
    def has_games(self) -> bool:
        return bool(self.table_games or self.solitaire_games)

    def __str__(self) -> str:
        games = f"table games: {self.table_games:,}, Solitaire games: {self.solitaire_games:,}"
        return f"{self.club} (players: {self.players:,}, {games})"


@dataclass(frozen=True)
class CheckedBackup:
    """A backup that has proved sound, unpacked into a scratch database of today's schema."""

    contents: Contents
    connection: Connection


def back_up(database: Database, actor: Actor, file: IO[bytes]) -> Contents:
    """Write the club as it stands at one moment. Scoring carries on meanwhile."""
    actor.require_admin("back the club up")
    with database.read() as connection:
        backup_file.write_backup(connection, file)
        return load_contents(connection)


def keep_if_precious(path: Path, replacement: Contents) -> Path | None:
    """Copy aside a file that is no backup, or one whose games a mistyped database would replace with none."""
    if not path.is_file() or not path.stat().st_size:
        return None
    held = backup_file.count_games(path)
    if held is not None and (replacement.has_games or not held):
        return None
    return Path(shutil.copy2(path, _unused_name(path.parent, f"was-{path.stem}", path.suffix)))


@reader
def load_contents(connection: Connection, made_at: datetime | None = None) -> Contents:
    count = select(func.count())
    return Contents(
        load_club(connection).name,
        connection.scalar(count.where(players.c.merged_into.is_(None))) or 0,
        connection.scalar(count.where(games.c.void.is_(False))) or 0,
        connection.scalar(count.select_from(solitaire_games)) or 0,
        made_at,
    )


@contextmanager
def checked_backup(file: IO[bytes], path: Path | None = None) -> Iterator[CheckedBackup]:
    """Read all of a backup, or of a club's SQLite file, without touching the club. `path` is the file's."""
    with scratch_folder() as folder:
        scratch = folder / "club.sqlite"
        file.seek(0)
        is_database = file.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC
        file.seek(0)
        if is_database:
            with scratch.open("wb") as copy:
                shutil.copyfileobj(file, copy)
            if path and Path(f"{path}-wal").exists():  # the latest scores of a club that was not shut down
                shutil.copyfile(f"{path}-wal", f"{scratch}-wal")
        engine = create_engine(URL.create("sqlite", database=str(scratch)), poolclass=NullPool)
        with engine.connect() as connection:
            with backup_file.refusing(DAMAGED):
                made_at = None if is_database else backup_file.unpack_backup(file, connection)
                _bring_up_to_date(connection)
                contents = load_contents(connection, made_at)
            yield CheckedBackup(contents, connection)


def _bring_up_to_date(connection: Connection) -> None:
    if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise InvalidEntry(DAMAGED)
    version = schema_version(connection)
    if version not in schema_versions():
        raise InvalidEntry(NEWER if version else NOT_A_BACKUP)
    migrate(connection)
    if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise InvalidEntry(DAMAGED)
    for table in club_tables():
        _check_values(connection, table)
    fill_outcomes(connection)


def _check_values(connection: Connection, table: Table) -> None:
    """SQLite lets anything into any column, and a page would only find out after the restore."""
    misfits = []
    for column in table.columns:
        if column.type.python_type is str:
            misfits.append(func.typeof(column).not_in(["null", "text"]))
        elif column.type.python_type in (int, float, bool):
            misfits.append(func.typeof(column).in_(["text", "blob"]))
        else:  # dates and JSON, which raise as they are read
            deque(connection.execute(select(column).distinct()), maxlen=0)
    if connection.execute(select(1).select_from(table).where(or_(false(), *misfits))).first():
        raise InvalidEntry(DAMAGED)


def load_live_games(database: Database) -> dict[str, str]:
    """A line about each unfinished table game, by its code. A restore would remove it or set it back."""
    live = {}
    for game in reversed(unfinished_games(database, limit=None)):
        names = few_names([seat.name for seat in game.record.seats])
        live[game.code] = f"{game.record.game.title}: {names}, {clock.day_label(game.day)}"
    return live


def restore(
    database: Database, actor: Actor, backup: CheckedBackup, agreed: Collection[str] | None = None
) -> Path:
    """Replace the club, whole or not at all, and return a backup of what was there.

    If `agreed` is given, it must hold the code of every live game.
    """
    actor.require_admin("restore a backup")
    folder = copies_folder(database)
    remove_partial_files(folder)
    with database.write() as connection:
        if agreed is not None and load_live_games(database).keys() - set(agreed):
            raise InvalidEntry("Another game has just begun, so nothing was restored. Try again.")
        # Taken under the write lock, so that no score falls between the copy and the restore.
        copy = _unused_name(folder, "before-restore", SUFFIX)
        with whole_file(copy) as file:
            backup_file.write_backup(connection, file)
        if database.is_sqlite:
            connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
        for table in reversed(club_tables()):
            connection.execute(delete(table))
        for table in club_tables():
            write_rows(connection, table, table.columns.keys(), read_rows(backup.connection, table))
        if not database.is_sqlite:
            _advance_sequences(connection)
        new_revision(connection)
    return copy


def about_passphrase(database: Database) -> str:
    """What to say after a restore, since a backup holds no passphrase, invite or devices."""
    if has_passphrase(database):
        return "The passphrase and the invite link are kept, and phones stay signed in."
    return (
        "The club has no passphrase, and a restore brings none back. "
        "If other devices use the club, run `golf passphrase` and share the invite link again."
    )


def _advance_sequences(connection: Connection) -> None:
    for table in club_tables():
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            # Never backwards: a sequence keeps its new value even if the restore then fails.
            highest = func.greatest(select(func.max(column)).scalar_subquery(), func.nextval(sequence))
            connection.execute(select(func.setval(sequence, highest)))


def _unused_name(folder: Path, reason: str, suffix: str) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"The folder {folder} cannot be made: {error.strerror}.") from error
    return folder / f"{clock.now():%Y-%m-%d-%H%M%S}-{reason}-{secrets.token_hex(2)}{suffix}"


def set_aside_if_damaged() -> Path | None:
    """Move a SQLite club that cannot be read in among its copies, to make way for a restore."""
    database = named_database(None)
    path = database.path
    if path is None or not path.is_file() or not _is_damaged(path):
        return None
    aside = _unused_name(copies_folder(database), "replaced", ".damaged")
    for part, target in zip(sqlite_files(path), sqlite_files(aside), strict=True):
        if part.exists():
            part.replace(target)
    # If its own keys can still be read, they are newer than those of any copy.
    if keys := keys_in(aside):
        with closing(open_database()) as successor, successor.write() as connection:
            write_keys(connection, keys)
    return aside


def sqlite_files(path: Path) -> list[Path]:
    return [Path(f"{path}{ending}") for ending in ("", "-wal", "-shm")]


def _is_damaged(path: Path) -> bool:
    with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as connection:
        return not is_sound(connection)
    return False  # opening the club will say what else is wrong
