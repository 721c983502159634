"""The backup file: a zip of `manifest.json` and, for each table, lines of JSON that each hold some rows.

A backup is unpacked into the schema that it was made in, and the migrations take it from there.
"""

import json
import os
import re
import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import MAXYEAR, MINYEAR, date, datetime
from pathlib import Path
from typing import IO, Any

from sqlalchemy import Connection, MetaData, Table

from golfcore import clock
from golfcore.errors import ClubhouseError, InvalidEntry, StoreError
from golfcore.store.db.bulk_rows import Rows, read_rows, write_rows
from golfcore.store.db.database import sqlite_code
from golfcore.store.db.schema import metadata
from golfcore.store.db.versions import migrate, schema_version, schema_versions

SUFFIX = ".clubhouse"
FORMAT = "clubhouse-backup"
FORMAT_VERSION = 1
NOT_A_BACKUP = "That file is not a Clubhouse backup, or it is cut short."
DAMAGED = "That backup is damaged, so it was not restored. Try an earlier one."
NEWER = "That backup was made by a newer version of Clubhouse. Upgrade Clubhouse to restore it."
TOO_BIG = "That file unpacks to far more than any Clubhouse backup does, so it was not read."

# The passphrase, the invite and who holds them stay with the server.
_NOT_THE_CLUBS = ("access", "devices", "alembic_version")
_MANIFEST = "manifest.json"

# The limits that docs/backups.md states. A small file must not be able to fill the memory or the disk.
_MEGABYTE = 2**20
_LONGEST_MANIFEST = _MEGABYTE
_LONGEST_LINE = 64 * _MEGABYTE
_ALWAYS_UNPACKED = 16 * _MEGABYTE
_MOST_TIMES_ITS_SIZE = 100
_MOST_UNPACKED = 16_000 * _MEGABYTE
# Millions of tiny values take thirty times their length in memory, so a long line is matched before it is
# parsed: up to 2,000 rows, each of up to 100 plain values.
_LONG_LINE = _MEGABYTE
_VALUE = rb' *+(?:"(?:[^"\\]++|\\.)*+"|[-+.\w]++)'
_ROW = rb" *+\[(?:%b,?){1,100}+\]" % _VALUE
_ROWS = re.compile(rb"\[(?:%b,?){1,2000}+\]\s*+" % _ROW)


def club_tables(schema: MetaData = metadata) -> list[Table]:
    """Each comes after those it refers to."""
    return [table for table in schema.sorted_tables if table.name not in _NOT_THE_CLUBS]


def write_backup(connection: Connection, file: IO[bytes]) -> None:
    """Write the schema that the database has, which before an upgrade is not today's."""
    schema = MetaData()
    schema.reflect(connection, only=lambda name, _: name in metadata.tables)
    tables = {}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        for table in club_tables(schema):
            count = 0
            with archive.open(f"{table.name}.jsonl", "w", force_zip64=True) as member:
                for rows in read_rows(connection, table):
                    member.writelines(_lines(rows))
                    count += len(rows)
            tables[table.name] = {"columns": table.columns.keys(), "rows": count}
        manifest = {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            "schema": schema_version(connection),
            "made_at": clock.now().isoformat(),
            "tables": tables,
        }
        archive.writestr(_MANIFEST, json.dumps(manifest, indent=1))


def _lines(rows: Rows) -> Iterator[bytes]:
    """One line, or several short ones if the rows are large."""
    line = json.dumps(rows, separators=(",", ":"), default=_as_text).encode() + b"\n"
    if len(line) <= _LONG_LINE or len(rows) == 1:
        yield line
    else:
        half = len(rows) // 2
        yield from _lines(rows[:half])
        yield from _lines(rows[half:])


def _as_text(value: date) -> str:
    return value.isoformat(" ", "microseconds") if isinstance(value, datetime) else value.isoformat()


@contextmanager
def refusing(reason: str) -> Iterator[None]:
    """zipfile, json and a column's type raise errors of every kind for what they cannot read."""
    try:
        yield
    except (ClubhouseError, MemoryError):
        raise
    except Exception as error:
        if sqlite_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise StoreError(f"There is no room in {tempfile.gettempdir()} to unpack the backup.") from error
        raise InvalidEntry(reason) from error


def count_games(path: Path) -> int | None:
    """How many games of every kind its manifest lists. None for a file that is not a backup."""
    with suppress(InvalidEntry), refusing(NOT_A_BACKUP), path.open("rb") as file:
        tables = _open(file)[1]["tables"]
        return int(tables["games"]["rows"] + tables["solitaire_games"]["rows"])
    return None


def checksums(path: Path) -> dict[str, int] | None:
    """Each table's checksum, once the whole file has been read back. None for a damaged file."""
    with suppress(InvalidEntry), refusing(DAMAGED), zipfile.ZipFile(path) as archive:
        if not archive.testzip():
            return {each.filename: each.CRC for each in archive.infolist() if each.filename != _MANIFEST}
    return None


def _open(file: IO[bytes]) -> tuple[zipfile.ZipFile, Any]:
    """The zip and its manifest. With deflate, zipfile never unpacks more than the sizes that are declared."""
    allowed = min(_ALWAYS_UNPACKED + _MOST_TIMES_ITS_SIZE * file.seek(0, os.SEEK_END), _MOST_UNPACKED)
    archive = zipfile.ZipFile(file)
    members = archive.infolist()
    if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
        raise InvalidEntry(NOT_A_BACKUP)
    unpacked = sum(each.file_size for each in members)
    if unpacked > allowed or archive.getinfo(_MANIFEST).file_size > _LONGEST_MANIFEST:
        raise InvalidEntry(TOO_BIG)
    with archive.open(_MANIFEST) as member:
        manifest = json.loads(member.read(_LONGEST_MANIFEST))  # with no size, all is unpacked at once
    if manifest["format"] != FORMAT:
        raise InvalidEntry(NOT_A_BACKUP)
    return archive, manifest


def unpack_backup(file: IO[bytes], connection: Connection) -> datetime:
    """Fill an empty database with the backup, in the schema that it was made in. Returns when it was made."""
    with refusing(NOT_A_BACKUP):
        archive, manifest = _open(file)
    if manifest.get("version") != FORMAT_VERSION or manifest.get("schema") not in schema_versions():
        raise InvalidEntry(NEWER)
    migrate(connection, manifest["schema"])
    schema = MetaData()
    schema.reflect(connection)
    for table in club_tables(schema):
        listed = manifest["tables"][table.name]
        with archive.open(f"{table.name}.jsonl") as member:
            if write_rows(connection, table, listed["columns"], _batches(member)) != listed["rows"]:
                raise InvalidEntry(DAMAGED)
    made_at = datetime.fromisoformat(manifest["made_at"])
    if not MINYEAR < made_at.year < MAXYEAR:  # or no time zone could show it
        raise InvalidEntry(DAMAGED)
    return made_at


def _batches(member: IO[bytes]) -> Iterator[Rows]:
    while line := member.readline(_LONGEST_LINE + 1):
        if len(line) > _LONGEST_LINE or (len(line) > _LONG_LINE and not _ROWS.fullmatch(line)):
            raise InvalidEntry(TOO_BIG)
        yield json.loads(line)
