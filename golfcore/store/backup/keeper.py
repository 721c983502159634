"""What a server does for its club when play pauses: it makes the file whole by itself, and keeps a copy."""

import logging
import math
from contextlib import suppress
from time import monotonic

from golfcore.errors import StoreError
from golfcore.store.backup import copies
from golfcore.store.backup.keys import load_secrets
from golfcore.store.db.database import Database

PAUSE_SECONDS = 0.5
AFTER_PLAY_SECONDS = 600
_DAY_SECONDS = 24 * 3600


class Keeper:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.trouble: str | None = None  # why the last copy failed, for an admin to read
        self._copied_at = -math.inf
        self._copied_secrets: tuple[str, str | None] | None = None

    def look(self) -> None:
        """Do whatever is due. It is called several times a second."""
        if monotonic() - self.database.written_at < PAUSE_SECONDS:
            return
        with suppress(StoreError):  # the next look tries again, and a copy reports what lasts
            self.database.fold_log()
        if self._is_copy_due():
            self._copy()

    def close(self) -> None:
        with suppress(StoreError):
            self.database.fold_log()
        if self.database.written_at > self._copied_at:
            self._copy()
        self.database.close()

    def _is_copy_due(self) -> bool:
        # Even with no play here, a day may bring damage, or changes from another process.
        if monotonic() - self._copied_at > (AFTER_PLAY_SECONDS if self.trouble else _DAY_SECONDS):
            return True
        if self.database.written_at <= self._copied_at:
            return False
        if monotonic() - self.database.written_at > AFTER_PLAY_SECONDS:
            return True
        try:
            # New keys are copied at once, so that a copy never brings back the old ones.
            return self.database.is_sqlite and load_secrets(self.database) != self._copied_secrets
        except StoreError:
            return True

    def _copy(self) -> None:
        self._copied_at = monotonic()
        try:
            self._copied_secrets = load_secrets(self.database)
            copies.keep_daily_copy(self.database)
        except StoreError as error:
            self.trouble = f"No automatic copy could be kept. {error.in_full()}"
            if sound := copies.newest_sound_copy(self.database):
                self.trouble += f" The newest good copy is {sound}."
            logging.getLogger(__name__).warning(self.trouble)
        else:
            self.trouble = None
