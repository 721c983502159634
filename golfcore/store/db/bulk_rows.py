"""Many rows in and out at the driver's own speed.

Values are as SQLite keeps them (dates and JSON as text, booleans as 0 and 1), which PostgreSQL reads too.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from sqlalchemy import JSON, Boolean, Connection, Integer, Table, Text, cast, insert, select, type_coerce
from sqlalchemy.exc import DBAPIError
from sqlalchemy.types import NullType

_ROWS_A_BATCH = 2000
_ROWS_A_STATEMENT = 200  # a third quicker than one at a time

Rows = Sequence[Sequence[Any]]


def read_rows(connection: Connection, table: Table) -> Iterator[Rows]:
    columns: list[Any] = []
    for column in table.columns:
        if isinstance(column.type, JSON):
            columns.append(cast(column, Text))
        elif isinstance(column.type, Boolean):
            columns.append(cast(column, Integer))
        else:
            columns.append(type_coerce(column, NullType()))
    query = select(*columns).order_by(*table.primary_key).execution_options(yield_per=_ROWS_A_BATCH)
    for rows in connection.execute(query).partitions():
        yield list(map(tuple, rows))


def insert_rows(connection: Connection, table: Table, rows: Sequence[dict[str, Any]]) -> None:
    """`insert(table)`, with the values converted a column at a time, which is quicker than row by row."""
    dialect = connection.dialect
    if dialect.name != "sqlite":
        connection.execute(insert(table), rows)
        return
    columns = []
    for name in rows[0]:
        convert = table.c[name].type.dialect_impl(dialect).bind_processor(dialect)
        values = [row[name] for row in rows]
        columns.append(map(convert, values) if convert else values)
    write_rows(connection, table, list(rows[0]), [list(zip(*columns, strict=True))])


def write_rows(connection: Connection, table: Table, columns: Sequence[str], batches: Iterable[Rows]) -> int:
    quote = connection.dialect.identifier_preparer.quote
    target = f"{quote(table.name)} ({', '.join(quote(table.c[name].name) for name in columns)})"
    count = 0
    if connection.dialect.name == "sqlite":
        marks = f"({', '.join('?' * len(columns))})"
        for rows in batches:
            if set(map(len, rows)) - {len(columns)}:
                raise ValueError(f"A row does not fit {target}.")
            for start in range(0, len(rows), _ROWS_A_STATEMENT):
                some = rows[start : start + _ROWS_A_STATEMENT]
                statement = f"INSERT INTO {target} VALUES {', '.join([marks] * len(some))}"
                connection.exec_driver_sql(statement, tuple(chain.from_iterable(some)))
            count += len(rows)
        return count
    # One statement for the table, so that a row may refer to a later one.
    cursor: Any = connection.connection.cursor()
    try:
        with cursor, cursor.copy(f"COPY {target} FROM STDIN") as copy:
            for rows in batches:
                for row in rows:
                    copy.write_row(row)
                count += len(rows)
    except connection.dialect.loaded_dbapi.Error as error:
        raise DBAPIError(None, None, error) from error  # as any other statement's failure arrives
    return count
