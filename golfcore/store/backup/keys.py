"""A club's keys: its passphrase, invite and devices. A SQLite file holds them, and a backup does not."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, delete, insert, update

from golfcore.store.club.access import load_access
from golfcore.store.db.database import Database, open_unchanging
from golfcore.store.db.schema.club import access, devices


@dataclass(frozen=True)
class Keys:
    invite: str
    passphrase_hash: str | None
    devices: list[dict[str, Any]]


def keys_in(path: Path) -> Keys | None:
    """None if the file is no SQLite club, or the part of it that holds the keys is damaged."""
    try:
        with closing(open_unchanging(path)) as connection:
            connection.row_factory = sqlite3.Row
            checks = (connection.execute(f"PRAGMA integrity_check({table})") for table in (access, devices))
            if any(check.fetchone()[0] != "ok" for check in checks):
                return None
            row = connection.execute("SELECT invite, passphrase_hash FROM access").fetchone()
            known = [dict(device) for device in connection.execute("SELECT id, name, role FROM devices")]
    except sqlite3.Error:
        return None
    return Keys(row["invite"], row["passphrase_hash"], known) if row else None


def write_keys(connection: Connection, keys: Keys) -> None:
    connection.execute(update(access).values(invite=keys.invite, passphrase_hash=keys.passphrase_hash))
    connection.execute(delete(devices))
    if keys.devices:
        connection.execute(insert(devices), keys.devices)


def load_secrets(database: Database) -> tuple[str, str | None]:
    """The invite, and the hash of the passphrase."""
    row = load_access(database)
    return row.invite, row.passphrase_hash
