"""A schema of its own for each test, on the server that GOLF_TEST_POSTGRES_URL names."""

import atexit
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import pytest
from sqlalchemy import Connection, Engine, create_engine, make_url

from golfcore.store.db.versions import migrate

POSTGRES = os.environ.get("GOLF_TEST_POSTGRES_URL")
# Any change to a table, column, constraint, trigger or function gives its row in the catalogue a new xmin.
_SHAPE = """WITH ours AS (SELECT oid, xmin FROM pg_class WHERE relnamespace = '{0}'::regnamespace)
SELECT xmin::text FROM ours
UNION ALL SELECT xmin::text FROM pg_attribute WHERE attrelid = ANY(ARRAY(SELECT oid FROM ours))
UNION ALL SELECT xmin::text FROM pg_constraint WHERE conrelid = ANY(ARRAY(SELECT oid FROM ours))
UNION ALL SELECT xmin::text FROM pg_trigger WHERE tgrelid = ANY(ARRAY(SELECT oid FROM ours))
UNION ALL SELECT xmin::text FROM pg_proc WHERE pronamespace = '{0}'::regnamespace
ORDER BY 1"""
_TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = '{}' AND tablename <> 'alembic_version'"
_COUNT_FROM_ONE = """SELECT setval(oid, 1, false) FROM pg_class
WHERE relkind = 'S' AND relnamespace = '{}'::regnamespace"""

# Making a club's tables and dropping them costs more than most tests, so they are emptied and handed on.
_spares: list[str] = []
_shapes_when_new: dict[str, list[str]] = {}


@contextmanager
def postgres_schema() -> Iterator[str]:
    """The URL of an empty schema."""
    if not POSTGRES:
        assert not os.environ.get("CI"), "PostgreSQL tests may not skip in CI"
        pytest.skip("set GOLF_TEST_POSTGRES_URL to test on PostgreSQL")
    schema = f"test_{secrets.token_hex(6)}"
    with _server().connect() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
    yield _server().url.update_query_dict({"options": f"-csearch_path={schema}"}).render_as_string(False)
    with _server().connect() as connection:
        if schema in _shapes_when_new and _shapes_when_new.pop(schema) == _shape(connection, schema):
            _empty(connection, schema)
            _spares.append(schema)
        else:
            connection.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")


def make_tables(connection: Connection) -> None:
    """Give the connection's empty schema the tables of a club, with no rows."""
    schema = connection.exec_driver_sql("SELECT current_schema()").scalar()
    if _spares:
        # Renamed, so that nothing still pointed at the last test's URL can reach it.
        connection.exec_driver_sql(f"DROP SCHEMA {schema}; ALTER SCHEMA {_spares.pop()} RENAME TO {schema}")
    else:
        migrate(connection)
    _shapes_when_new[schema] = _shape(connection, schema)


@cache
def _server() -> Engine:
    url = make_url(POSTGRES).set(drivername="postgresql+psycopg")
    atexit.register(_drop_spares)
    return create_engine(url, isolation_level="AUTOCOMMIT", pool_pre_ping=True)


def _drop_spares() -> None:
    with _server().connect() as connection:
        for schema in _spares:
            connection.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")
    _server().dispose()


def _shape(connection: Connection, schema: str) -> list[str]:
    shape = connection.exec_driver_sql(_SHAPE.format(schema)).scalars().all()
    if connection.exec_driver_sql(f"SELECT to_regclass('{schema}.alembic_version')").scalar():
        shape += connection.exec_driver_sql(f"TABLE {schema}.alembic_version").scalars().all()
    return shape


def _empty(connection: Connection, schema: str) -> None:
    tables = connection.exec_driver_sql(_TABLES.format(schema)).scalars()
    # In one statement, so that the foreign keys are checked only when every row has gone.
    deletes = ", ".join(f"no_{table} AS (DELETE FROM {schema}.{table})" for table in tables)
    connection.exec_driver_sql(f"WITH {deletes} {_COUNT_FROM_ONE.format(schema)}")
