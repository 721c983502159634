"""Automatic copies of a club: SQLite files for SQLite, and backup files for PostgreSQL.

They are numbered, and ordered by number, since the clock may have been wrong.
"""

import filecmp
import hashlib
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import select

from golfcore import clock
from golfcore.paths import data_folder
from golfcore.store.backup import backup_file
from golfcore.store.backup.files import partial_file, remove_partial_files, whole_file
from golfcore.store.backup.keys import Keys, keys_in, load_secrets
from golfcore.store.db.database import DAMAGED, Database, is_sound, make_durable, open_unchanging
from golfcore.store.db.schema.club import players
from golfcore.store.db.schema.solitaire import solitaire_games

DAYS_KEPT = 10
_DAILY = "daily"
# Release 1.0's copies have no number, and are older than any that has one.
_NAME = re.compile(r"[0-9-]{17}(-n(?P<number>[0-9]+))?-(?P<reason>[a-z-]+)\.(sqlite|clubhouse)")


def copies_folder(database: Database) -> Path:
    if database.path:
        return database.path.with_name(f"{database.path.stem}-copies")
    # A folder for each URL, or two clubs would displace each other's copies.
    return data_folder() / "copies" / hashlib.sha256(database.label.encode()).hexdigest()[:8]


def keep_daily_copy(database: Database) -> None:
    """Copy the club if it has changed, in place of any earlier copy of the same day."""
    if _has_anything_to_keep(database):
        keep_copy(database, _DAILY)


def keep_copy(database: Database, reason: str) -> None:
    """Copy the club as it stands, even mid-game. A damaged copy, or one like the last, displaces nothing."""
    folder = copies_folder(database)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        remove_partial_files(folder)
        with partial_file(folder) as partial:
            _write_checked(database, partial)
            earlier = _oldest_first(folder, reason)
            if earlier and _hold_the_same(earlier[-1], partial):
                return
            partial.replace(_next_name(database, reason))
        _thin_out(_oldest_first(folder, _DAILY))
    except OSError as error:
        raise database.failure("cannot be copied", f"{folder}: {error.strerror}") from error


def newest_sound_copy(database: Database) -> Path | None:
    """The SQLite copy to go back to. Releases up to 1.1 kept damaged ones too."""
    for copy in reversed(_oldest_first(copies_folder(database))):
        if copy.suffix == ".sqlite" and keys_in(copy):
            with suppress(sqlite3.Error), closing(open_unchanging(copy)) as connection:
                if is_sound(connection):
                    return copy
    return None


def hand_over(database: Database) -> Keys | None:
    """When a new file replaces an old one, keep the old club's last copy for good, and return its keys."""
    last = newest_sound_copy(database)
    if last is None:
        return None
    if last.stem.endswith(_DAILY):
        with last.open("rb") as source, whole_file(_next_name(database, "old-club")) as target:
            shutil.copyfileobj(source, target)
    return keys_in(last)


def _has_anything_to_keep(database: Database) -> bool:
    """An empty club is copied only for new keys, so that the newest copy is the one worth restoring."""
    if any(database.rows(select(table.c.id).limit(1)) for table in (players, solitaire_games)):
        return True
    invite, passphrase_hash = load_secrets(database)
    last = newest_sound_copy(database)
    if kept := last and keys_in(last):
        return (invite, passphrase_hash) != (kept.invite, kept.passphrase_hash)
    return passphrase_hash is not None


def _write_checked(database: Database, path: Path) -> None:
    if database.path is None:
        with database.read() as connection, whole_file(path) as file:
            backup_file.write_backup(connection, file)
        if not backup_file.checksums(path):
            raise database.failure("cannot be copied", f"{path.parent} gave back a damaged file")
        return
    with database.read() as source, closing(sqlite3.connect(path)) as target:
        make_durable(target)
        source.connection.backup(target)
        if not is_sound(target):
            raise database.failure(DAMAGED)


def _hold_the_same(earlier: Path, later: Path) -> bool:
    if earlier.suffix == backup_file.SUFFIX:
        return backup_file.checksums(earlier) == backup_file.checksums(later)
    return filecmp.cmp(earlier, later, shallow=False)


def _thin_out(dailies: list[Path]) -> None:
    last_of_day = {copy.name[: len("2026-03-06")]: copy for copy in dailies}
    last_of_month = {copy.name[: len("2026-03")]: copy for copy in dailies}
    recent = [copy for copy in dailies if copy in last_of_day.values()][-DAYS_KEPT:]
    for copy in set(dailies).difference(recent, last_of_month.values()):
        copy.unlink(missing_ok=True)


def _next_name(database: Database, reason: str) -> Path:
    folder = copies_folder(database)
    number = max((number for number, _, _ in _listed(folder)), default=0) + 1
    suffix = ".sqlite" if database.path else backup_file.SUFFIX
    return folder / f"{clock.now():%Y-%m-%d-%H%M%S}-n{number}-{reason}{suffix}"


def _oldest_first(folder: Path, only_reason: str | None = None) -> list[Path]:
    return [copy for _, copy, reason in sorted(_listed(folder)) if only_reason in (None, reason)]


def _listed(folder: Path) -> list[tuple[int, Path, str]]:
    """Each copy's number, path and reason."""
    matches = filter(None, (_NAME.fullmatch(path.name) for path in folder.glob("*")))
    return [(int(match["number"] or 0), folder / match[0], match["reason"]) for match in matches]
