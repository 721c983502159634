"""Temporary folders, which may hold a whole club. Those of a killed process are removed by a later one."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

_PREFIX = "clubhouse-"
# An empty database, for its lock: that works on every system, ends with its process, and needs no clock.
_IN_USE = "in-use"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    remove_abandoned()
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX))
    try:
        with closing(sqlite3.connect(folder / _IN_USE, check_same_thread=False)) as lock:
            with suppress(sqlite3.Error):  # a full disk, which the caller is about to find and explain
                lock.executescript(
                    "PRAGMA synchronous = OFF; PRAGMA locking_mode = EXCLUSIVE; PRAGMA user_version = 1"
                )
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def remove_abandoned() -> None:
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*/"):
        with suppress(OSError, sqlite3.Error):
            if _is_released(folder / _IN_USE):
                shutil.rmtree(folder)


def _is_released(lock: Path) -> bool:
    if not lock.stat().st_size:  # its owner is only now taking it
        return False
    with closing(sqlite3.connect(f"{lock.as_uri()}?mode=ro", timeout=0, uri=True)) as connection:
        return bool(connection.execute("PRAGMA user_version").fetchone() == (1,))
