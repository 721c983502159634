"""Statements that every save or poll runs. On SQLite, SQLAlchemy's work on each would be most of its cost."""

from collections import namedtuple
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any

from sqlalchemy import Connection, Insert, Select, Update
from sqlalchemy.dialects import sqlite

_SQLITE = sqlite.dialect(paramstyle="named")


class Prepared:
    """Compiled once for SQLite, and run by its driver. Values are converted as SQLAlchemy converts them.

    A write names the columns that it `sets`. No parameter may be a list.
    """

    def __init__(
        self, statement: Select[*tuple[Any, ...]] | Insert | Update, sets: Iterable[str] = ()
    ) -> None:
        self._statement = statement
        compiled = statement.compile(dialect=_SQLITE, column_keys=list(sets))
        binds = {name: bind for bind, name in compiled.bind_names.items()}
        self._sql = str(compiled)
        self._constants = {name: bind.value for name, bind in binds.items() if not bind.required}
        self._writers = {
            name: write
            for name, bind in binds.items()
            if (write := bind.type.dialect_impl(_SQLITE).bind_processor(_SQLITE))
        }

    def run(self, connection: Connection, **values: Any) -> Sequence[Any]:
        """Its rows, as named tuples."""
        if connection.dialect.name != "sqlite":
            result = connection.execute(self._statement, values)
            return result.all() if result.returns_rows else []
        values = self._constants | values
        for name, write in self._writers.items():
            values[name] = write(values[name])
        cursor = connection.connection.cursor()
        return [self._read_row(row) for row in cursor.execute(self._sql, values).fetchall()]

    def first(self, connection: Connection, **values: Any) -> Any:
        return next(iter(self.run(connection, **values)), None)

    @cached_property
    def _read_row(self) -> Callable[[Sequence[Any]], Any]:
        columns = self._statement.exported_columns
        named = namedtuple("Row", [str(column.key) for column in columns])._make  # type: ignore[attr-defined]
        readers = [
            (at, read)
            for at, column in enumerate(columns)
            if (read := column.type.dialect_impl(_SQLITE).result_processor(_SQLITE, None))
        ]

        def read_row(stored: Sequence[Any]) -> Any:
            row = list(stored)
            for at, read in readers:
                row[at] = read(row[at])
            return named(row)

        return read_row
