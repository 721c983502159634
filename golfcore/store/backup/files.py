"""Writing a file so that it is either whole or not there."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from golfcore.errors import StoreError

_ABANDONED_SECONDS = 3600


@contextmanager
def partial_file(folder: Path) -> Iterator[Path]:
    """A name to write under. The file is deleted unless it has been renamed by the end."""
    partial = folder / f".{secrets.token_hex(4)}.partial"
    try:
        yield partial
    finally:
        if partial.exists():
            partial.unlink()


@contextmanager
def whole_file(path: Path) -> Iterator[IO[bytes]]:
    """A file that takes the place of any at `path` only once all of it is written."""
    try:
        with partial_file(path.parent) as partial:
            with partial.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())  # or a power cut could leave neither the old file nor the new
            partial.replace(path)
    except OSError as error:
        raise StoreError(f"{path} cannot be written: {error.strerror}.") from error


def remove_partial_files(folder: Path) -> None:
    """Remove those that a killed process left. One that is being written has only just changed."""
    for partial in folder.glob("*.partial*"):
        with suppress(OSError):
            if abs(time.time() - partial.stat().st_mtime) > _ABANDONED_SECONDS:
                partial.unlink()
