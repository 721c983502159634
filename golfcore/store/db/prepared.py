"""Statements that every save runs. SQLAlchemy's work on each would be most of its cost."""

from collections import namedtuple
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, Dialect, Float, Insert, Select, Update
from sqlalchemy.exc import DBAPIError

Statement = Select[*tuple[Any, ...]] | Insert | Update


class Prepared:
    """Compiled once, and run by the driver. Values are converted as SQLAlchemy converts them.

    A write names the columns that it `sets`. No parameter may be a list.
    """

    def __init__(self, statement: Statement, sets: Iterable[str] = ()) -> None:
        self._statement = statement
        self._sets = list(sets)
        self._runners: dict[str, Callable[[Any, dict[str, Any]], Sequence[Any]]] = {}

    def run(self, connection: Connection, **values: Any) -> Sequence[Any]:
        """Its rows, as named tuples."""
        dialect = connection.dialect
        if dialect.name not in self._runners:
            self._runners[dialect.name] = self._compile(dialect)
        try:
            return self._runners[dialect.name](connection.connection.cursor(), values)
        except dialect.loaded_dbapi.Error as error:  # as any other statement's failure arrives
            failure = DBAPIError.instance(str(self._statement), None, error, dialect.loaded_dbapi.Error)
            raise failure from error

    def first(self, connection: Connection, **values: Any) -> Any:
        return next(iter(self.run(connection, **values)), None)

    def _compile(self, dialect: Dialect) -> Callable[[Any, dict[str, Any]], Sequence[Any]]:
        compiled = self._statement.compile(dialect=dialect, column_keys=self._sets)
        sql = str(compiled)
        order = compiled.positiontup or []
        binds = {name: bind for bind, name in compiled.bind_names.items()}
        constants = {name: bind.value for name, bind in binds.items() if not bind.required}
        writers = [
            (name, write)
            for name, bind in binds.items()
            if (write := bind.type.dialect_impl(dialect).bind_processor(dialect))
        ]
        columns = self._statement.exported_columns
        named = namedtuple("Row", [str(column.key) for column in columns])._make  # type: ignore[attr-defined]
        readers = [(at, read) for at, column in enumerate(columns) if (read := _reader(column.type, dialect))]

        def run(cursor: Any, values: dict[str, Any]) -> Sequence[Any]:
            values = _converted(constants | values, writers)
            cursor.execute(sql, [values[name] for name in order] if dialect.positional else values)
            return [named(_converted(list(row), readers)) for row in cursor.fetchall()] if columns else []

        return run


def _reader(kind: Any, dialect: Dialect) -> Any:
    # PostgreSQL's driver needs no help with numbers, and SQLAlchemy would ask for the column's type code.
    return None if isinstance(kind, Float) else kind.dialect_impl(dialect).result_processor(dialect, None)


def _converted(values: Any, converters: list[tuple[Any, Any]]) -> Any:
    for place, convert in converters:
        values[place] = convert(values[place])
    return values
