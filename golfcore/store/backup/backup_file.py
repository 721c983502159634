"""The backup file: a zip of `manifest.json` and, for each table, lines of JSON that each hold some rows.

A backup is unpacked into the schema that it was made in, and the migrations take it from there.
"""

import json
import zipfile
import zlib
from collections.abc import Iterator
from datetime import MAXYEAR, MINYEAR, date, datetime
from pathlib import Path
from typing import IO

from sqlalchemy import Connection, MetaData, Table

from golfcore import clock
from golfcore.errors import InvalidEntry
from golfcore.store.db.bulk_rows import Rows, read_rows, write_rows
from golfcore.store.db.schema import metadata
from golfcore.store.db.versions import migrate, schema_version, schema_versions

FORMAT = "clubhouse-backup"
FORMAT_VERSION = 1
NOT_A_BACKUP = "That file is not a Clubhouse backup, or it is cut short."
DAMAGED = "That backup is damaged, so it was not restored. Try an earlier one."
NEWER = "That backup was made by a newer version of Clubhouse. Upgrade Clubhouse to restore it."
# All that zipfile, json and a column's type raise for what they cannot read.
UNREADABLE = (
    zipfile.BadZipFile,
    zlib.error,
    LookupError,
    TypeError,
    ValueError,
    OverflowError,
    RuntimeError,
    OSError,
    EOFError,
)

# The passphrase, the invite and who holds them stay with the server.
_NOT_THE_CLUBS = ("access", "devices", "alembic_version")
_LONGEST_LINE = 256 * 2**20


def club_tables(schema: MetaData = metadata) -> list[Table]:
    """Each comes after those it refers to."""
    return [table for table in schema.sorted_tables if table.name not in _NOT_THE_CLUBS]


def write_backup(connection: Connection, file: IO[bytes]) -> None:
    version, tables = schema_version(connection), {}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        for table in club_tables():
            count = 0
            with archive.open(f"{table.name}.jsonl", "w", force_zip64=True) as member:
                for rows in read_rows(connection, table):
                    member.write(json.dumps(rows, separators=(",", ":"), default=_as_text).encode() + b"\n")
                    count += len(rows)
            tables[table.name] = {"columns": table.columns.keys(), "rows": count}
        manifest = {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            "schema": version,
            "made_at": clock.now().isoformat(),
            "tables": tables,
        }
        archive.writestr("manifest.json", json.dumps(manifest, indent=1))


def _as_text(value: date) -> str:
    return value.isoformat(" ", "microseconds") if isinstance(value, datetime) else value.isoformat()


def count_games(path: Path) -> int | None:
    """Of every kind, as its manifest has them. None for a file that is not a backup."""
    try:
        with zipfile.ZipFile(path) as archive, archive.open("manifest.json") as member:
            tables = json.loads(member.read(_LONGEST_LINE))["tables"]
        return int(tables["games"]["rows"] + tables["solitaire_games"]["rows"])
    except UNREADABLE:
        return None


def unpack_backup(file: IO[bytes], connection: Connection) -> datetime:
    """Fill an empty database with the backup, in the schema that it was made in. Returns when it was made."""
    try:
        archive = zipfile.ZipFile(file)
        with archive.open("manifest.json") as member:
            manifest = json.loads(member.read(_LONGEST_LINE))
        if manifest["format"] != FORMAT:
            raise InvalidEntry(NOT_A_BACKUP)
    except UNREADABLE as error:
        raise InvalidEntry(NOT_A_BACKUP) from error
    if manifest.get("version") != FORMAT_VERSION or manifest.get("schema") not in schema_versions():
        raise InvalidEntry(NEWER)
    migrate(connection, manifest["schema"])
    schema = MetaData()
    schema.reflect(connection)
    try:
        for table in club_tables(schema):
            listed = manifest["tables"][table.name]
            with archive.open(f"{table.name}.jsonl") as member:
                if write_rows(connection, table, listed["columns"], _batches(member)) != listed["rows"]:
                    raise ValueError(f"rows of {table.name} are missing")
        made_at = datetime.fromisoformat(manifest["made_at"])
        if not MINYEAR < made_at.year < MAXYEAR:
            raise ValueError("no time zone can show that moment")
        return made_at
    except UNREADABLE as error:
        raise InvalidEntry(DAMAGED) from error


def _batches(member: IO[bytes]) -> Iterator[Rows]:
    while line := member.readline(_LONGEST_LINE):
        yield json.loads(line)
