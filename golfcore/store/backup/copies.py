"""Automatic copies of a SQLite club, in a folder beside it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from golfcore import clock
from golfcore.store.db.database import Database

KEPT = 10


def copies_folder(path: Path) -> Path:
    return path.with_name(f"{path.stem}-copies")


def keep_copy(database: Database, reason: str) -> Path | None:
    """Copy the database as it stands, even mid-game, and drop all but the last ten copies."""
    if database.path is None:
        return None
    folder = copies_folder(database.path)
    copy = folder / f"{clock.now():%Y-%m-%d-%H%M%S}-{reason}.sqlite"
    partial = copy.with_suffix(".partial")
    try:
        folder.mkdir(exist_ok=True)
        with (
            database.explaining_failures(),
            closing(sqlite3.connect(database.path)) as source,
            closing(sqlite3.connect(partial)) as target,
        ):
            source.backup(target)
        partial.replace(copy)
        for old in sorted(folder.glob("????-??-??-*.sqlite"))[:-KEPT]:
            old.unlink()
    except OSError as error:
        raise database.failure(f"cannot be copied to {folder} ({error.strerror})") from error
    finally:
        if partial.exists():
            partial.unlink()
    return copy


def keep_daily_copy(database: Database) -> None:
    if database.path and not any(copies_folder(database.path).glob(f"{clock.now():%Y-%m-%d}-*-daily.sqlite")):
        keep_copy(database, "daily")
