import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event, text

from golfcore.errors import InvalidEntry, StoreError
from golfcore.store import opening
from golfcore.store.db import database as database_module
from golfcore.store.db.schema import metadata
from golfcore.store.opening import open_database
from tests.postgres_schemas import postgres_schema
from tests.store.tables import enter, start, totals


@pytest.fixture
def club_file(database_url, tmp_path):
    """A closed SQLite club with one live game."""
    database = open_database(database_url)
    code = start(database)
    database.close()
    return tmp_path / "club.sqlite", code


def test_the_migrations_build_exactly_the_schema(database):
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_version_is_refused(database, engine_url):
    with database.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="newer version of Clubhouse"):
        open_database(engine_url)
    with database.read() as connection:
        assert opening.schema_version(connection) == "9999"


def test_a_locked_database_says_so_and_still_reads(engine_url, monkeypatch):
    monkeypatch.setattr(database_module, "WAIT_SECONDS", 0.05)
    with closing(open_database(engine_url)) as ours, closing(open_database(engine_url)) as theirs:
        code = start(ours)
        with theirs.write():
            with pytest.raises(StoreError, match="locked by another program"):
                enter(ours, code, 0, 1, 12)
            assert totals(ours, code) == {}
        enter(ours, code, 0, 1, 12)
        assert totals(theirs, code) == {(0, 1): 12}


def test_a_read_sees_nothing_that_is_written_after_it_began(database):
    code, scored = start(database), text("SELECT count(*) FROM scores")
    with database.read() as connection:
        before = connection.scalar(scored)
        enter(database, code, 0, 1, 12)
        assert connection.scalar(scored) == before == 0
    assert totals(database, code) == {(0, 1): 12}


def test_clubs_in_two_schemas_do_not_lock_each_other(postgres_url):
    with (
        postgres_schema() as other_url,
        closing(open_database(postgres_url)) as ours,
        closing(open_database(other_url)) as theirs,
        theirs.write(),
    ):
        assert totals(ours, start(ours, {"Ann": [5], "Bo": []})) == {(0, 1): 5}


def overwrite(path, start, length):
    data = path.read_bytes()
    path.write_bytes(data[:start] + b"\xa5" * length + data[start + length :])


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Date,Player\n" * 99), "damaged"),
        (lambda path: overwrite(path, 3 * 4096, 8192), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: run_sql(path, "DROP TABLE alembic_version"), "another program"),
        (lambda path: run_sql(path, "UPDATE alembic_version SET version_num = '9999'"), "newer version"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_untouched(club_file, spoil, cause):
    path, _ = club_file
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        open_database()
    assert path.read_bytes() == before


def test_a_read_only_database_reads_and_refuses_to_write(club_file):
    path, code = club_file
    before = path.read_bytes()
    with closing(open_database(f"sqlite:///file:{path}?mode=ro&uri=true")) as database:
        with pytest.raises(StoreError, match="read-only"):
            enter(database, code, 0, 1, 12)
        assert totals(database, code) == {}
    assert path.read_bytes() == before


def test_a_full_database_keeps_every_confirmed_entry(database_url):
    with closing(open_database()) as database:
        code, confirmed = start(database, holes=999), {}
        event.listen(database.engine, "checkout", lambda raw, *_: raw.execute("PRAGMA max_page_count = 1"))
        with pytest.raises(StoreError, match="disk is full"):
            for hole in range(1, 1000):
                enter(database, code, 0, hole, 12)
                confirmed[0, hole] = 12
        assert totals(database, code) == confirmed


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("club", "not a database URL"),
        ("mysql://h/d", "not mysql"),
        ("sqlite://", "needs a file"),
        ("sqlite:///{}", "cannot be opened"),
    ],
)
def test_a_wrong_url_names_its_cause(url, cause, tmp_path):
    with pytest.raises(StoreError, match=cause):
        open_database(url.format(tmp_path))


def test_sqlite_asks_for_the_sync_that_survives_a_power_cut_on_macos():
    with closing(open_database()) as database, database.write() as connection:
        assert [connection.scalar(text(f"PRAGMA {name}")) for name in ("synchronous", "fullfsync")] == [2, 1]


@pytest.mark.parametrize("value", ["\ud83d", 2**70])
def test_a_value_that_cannot_be_stored_is_refused_and_is_no_outage(database, value):
    with pytest.raises(InvalidEntry, match="cannot keep"), database.write() as connection:
        connection.execute(text("UPDATE club SET merit_games = :value"), {"value": value})
