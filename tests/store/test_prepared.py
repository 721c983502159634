import sqlite3
from datetime import datetime, timedelta, timezone

import pytest
from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError

from golfcore.errors import InvalidEntry
from golfcore.store.db.prepared import Prepared
from golfcore.store.db.schema.base import metadata
from golfcore.store.db.schema.games import changes, games
from tests.store.tables import enter, start

LINE = {
    "uid": "a",
    "game_id": 1,
    "at": datetime(2026, 3, 1, 0, 30, 0, 5, timezone(timedelta(hours=9))),
    "device_id": "'; --",
    "device_name": "Łukasz :uid",
    "before": None,
    "after": {"cards": "K♠", "total": -2},
}
ADD = Prepared(insert(changes), sets=LINE)


def typed(rows):
    return [{name: (type(value), value) for name, value in row._asdict().items()} for row in rows]


def test_every_table_reads_as_sqlalchemy_reads_it(database):
    enter(database, start(database), 0, 1, 7)
    with database.read() as connection:
        read = {
            name: typed(Prepared(select(table)).run(connection)) for name, table in metadata.tables.items()
        }
        assert read == {
            name: typed(connection.execute(select(table))) for name, table in metadata.tables.items()
        }
    assert all(read[name] for name in ("club", "games", "seats", "scores", "changes"))


def test_a_row_is_stored_as_sqlalchemy_stores_it(database):
    start(database)
    with database.write() as connection:
        ADD.run(connection, **LINE)
        connection.execute(insert(changes), LINE | {"uid": "b"})
        ours, theirs = connection.exec_driver_sql(
            "SELECT at, device_id, device_name, before, after FROM changes WHERE uid IN ('a', 'b')"
        )
    assert ours == theirs


def test_a_statement_keeps_its_constants_and_is_undone_with_its_transaction(database):
    code = start(database)
    this = games.c.code == bindparam("asked")
    move_on = Prepared(update(games).where(this).values(revision=games.c.revision + 5))
    revision = Prepared(select(games.c.revision).where(this).limit(1))
    with pytest.raises(ZeroDivisionError), database.write() as connection:
        before = revision.first(connection, asked=code).revision
        assert move_on.run(connection, asked=code) == []
        assert revision.first(connection, asked=code).revision == before + 5
        raise ZeroDivisionError
    with database.read() as connection:
        assert revision.first(connection, asked=code).revision == before
        assert revision.first(connection, asked="none") is None


@pytest.mark.parametrize(
    ("wrong", "error"),
    [
        ({"device_name": "\ud800"}, InvalidEntry),
        ({"game_id": 2**70}, InvalidEntry),
        ({"game_id": 99}, (IntegrityError, sqlite3.IntegrityError)),
    ],
)
def test_a_refused_row_is_not_taken_for_an_outage(database, wrong, error):
    start(database)
    with pytest.raises(error), database.write() as connection:
        ADD.run(connection, **LINE | wrong)
