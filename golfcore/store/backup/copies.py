"""Automatic copies of a SQLite club, in a folder beside it."""

import re
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from golfcore import clock
from golfcore.store.db.database import Database, make_durable

KEPT = 10
_ABANDONED_SECONDS = 3600


def copies_folder(path: Path) -> Path:
    return path.with_name(f"{path.stem}-copies")


def keep_copy(database: Database, reason: str) -> Path | None:
    """Copy the database as it stands, even mid-game, and drop all but the last ten copies."""
    if database.path is None:
        return None
    folder = copies_folder(database.path)
    number = max(map(_number, _oldest_first(folder)), default=0) + 1
    copy = folder / f"{clock.now():%Y-%m-%d-%H%M%S}-n{number}-{reason}.sqlite"
    partial = copy.with_suffix(".partial")
    try:
        folder.mkdir(exist_ok=True)
        remove_partial_copies(folder)
        with (
            database.explaining_failures(),
            closing(sqlite3.connect(database.path)) as source,
            closing(sqlite3.connect(partial)) as target,
        ):
            make_durable(target)
            source.backup(target)
        partial.replace(copy)
        for old in _oldest_first(folder)[:-KEPT]:
            old.unlink(missing_ok=True)
    except OSError as error:
        raise database.failure("cannot be copied", f"{folder}: {error.strerror}") from error
    finally:
        if partial.exists():
            partial.unlink()
    return copy


def keep_daily_copy(database: Database) -> None:
    if database.path is None:
        return
    dailies = [
        copy.name for copy in _oldest_first(copies_folder(database.path)) if copy.stem.endswith("-daily")
    ]
    if not (dailies and dailies[-1].startswith(f"{clock.now():%Y-%m-%d}")):
        keep_copy(database, "daily")


def remove_partial_copies(folder: Path) -> None:
    """Those that a killed process left. One that is being written has only just changed."""
    for partial in folder.glob("*.partial*"):
        with suppress(OSError):
            if abs(time.time() - partial.stat().st_mtime) > _ABANDONED_SECONDS:
                partial.unlink()


def _oldest_first(folder: Path) -> list[Path]:
    """By number, since the clock may have been wrong. Release 1.0's copies have none."""
    return sorted(folder.glob("????-??-??-*.sqlite"), key=lambda copy: (_number(copy), copy.name))


def _number(copy: Path) -> int:
    found = re.search(r"-n([0-9]+)-", copy.name)
    return int(found[1]) if found else 0
