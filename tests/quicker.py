"""Work that every test would repeat, and that none of them is about."""

import gc
import hashlib
from functools import cache

from alembic import command
from alembic.config import Config
from sqlalchemy import Engine, event, inspect
from sqlalchemy.util import LRUCache, immutabledict
from streamlit import delta_generator
from streamlit.components.v2 import manifest_scanner

_upgrade = command.upgrade
_migrations_sent: dict[tuple[str, ...], list[str]] = {}


def spare_repeated_work() -> None:
    # Streamlit reads every installed package's metadata for each page run, and we install no components.
    manifest_scanner.scan_component_manifests = list
    delta_generator._use_warning_has_been_displayed = True  # deciding on it reads the whole stack's source
    gc.set_threshold(50_000, 20, 100)
    hashlib.scrypt = cache(hashlib.scrypt)
    command.upgrade = _upgrade_from_memory
    Engine._execution_options = immutabledict(compiled_cache=_CompiledStatements(2000))


class _CompiledStatements(LRUCache):
    """Shared by every engine. SQLAlchemy's keys start with the dialect, of which each engine has its own."""

    def get(self, key, default=None):
        return super().get((key[0].name, *key[1:]), default)

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


def _upgrade_from_memory(config: Config, version: str) -> None:
    """Alembic works out once what an empty database needs. A database with any table always goes to it."""
    connection = config.attributes["connection"]
    if inspect(connection).get_table_names():
        _upgrade(config, version)
        return
    key = (connection.dialect.name, config.get_main_option("script_location"), version)
    if key in _migrations_sent:
        for statement in _migrations_sent[key]:
            connection.exec_driver_sql(statement)
        return
    sent = []

    @event.listens_for(connection, "before_cursor_execute")
    def note(_connection, _cursor, statement, parameters, _context, _many):
        if not parameters:  # the others read the catalogue, or change rows, of which there are none
            sent.append(statement)

    _upgrade(config, version)
    _migrations_sent[key] = sent.copy()
