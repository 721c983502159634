"""Servers and URLs that were set up for other programs."""

import re
import secrets
import threading
import traceback
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import create_engine, make_url, text

from golfcore.errors import InvalidEntry, StoreError
from golfcore.store import opening
from golfcore.store.club.settings import load_club
from golfcore.store.opening import open_database
from golfcore.store.read_only import open_read_only


def changed(url, **query):
    return make_url(url).update_query_dict(query).render_as_string(False)


def options_of(url):
    return make_url(url).query["options"]


@contextmanager
def server(url):
    engine = create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        yield connection.exec_driver_sql
    engine.dispose()


@pytest.mark.parametrize("level", [r"repeatable\ read", "serializable"])
def test_a_writer_that_waited_reads_what_the_last_one_wrote(postgres_url, level):
    url = changed(postgres_url, options=f"{options_of(postgres_url)} -cdefault_transaction_isolation={level}")
    read, merit_games = [], text("SELECT merit_games FROM club")

    def write_second():
        with second.write() as connection:
            read.append(connection.scalar(merit_games))

    with (
        closing(open_database(url)) as first,
        closing(open_database(url)) as second,
        server(postgres_url) as run,
    ):
        with first.write() as connection:
            connection.execute(text("UPDATE club SET merit_games = 77"))
            (waiter := threading.Thread(target=write_second)).start()
            blocker = connection.scalar(text("SELECT pg_backend_pid()"))
            waiting = f"SELECT 1 FROM pg_stat_activity WHERE {blocker} = ANY(pg_blocking_pids(pid))"
            while waiter.is_alive() and not run(waiting).first():
                pass
        waiter.join()
    assert read == [77]


def test_another_programs_driver_and_schema_are_understood(postgres_url):
    schema = options_of(postgres_url).partition("=")[2]
    url = make_url(postgres_url).set(drivername="postgresql+psycopg2", query={"schema": schema})
    with closing(open_database(url.render_as_string(False))) as database:
        assert load_club(database) == load_club(open_read_only(postgres_url))
        with pytest.raises(InvalidEntry, match="cannot keep"), database.write() as connection:
            connection.execute(text("UPDATE club SET name = :name"), {"name": "a\0b"})


@pytest.mark.parametrize(
    ("query", "cause"),
    [({"schema": 'not "here'}, "no such schema"), ({"pgbouncer": "true"}, 'connection option "pgbouncer"')],
)
def test_an_option_that_cannot_be_followed_is_named(postgres_url, query, cause):
    with pytest.raises(StoreError, match=cause):
        open_database(changed(postgres_url, **query))


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"database": "no_such_club"}, "does not exist. Create it"),
        ({"username": "no_such_user", "password": "hush"}, "refuses this user or password|does not exist"),
        ({"query": {"pgbouncer": "true"}}, "option in its URL"),
    ],
)
def test_a_mistake_in_the_url_is_not_called_a_passing_fault(postgres_url, wrong, cause):
    with pytest.raises(StoreError) as refusal:
        open_database(make_url(postgres_url).set(**wrong).render_as_string(False))
    assert re.search(cause, str(refusal.value)) and "no_such" not in str(refusal.value)


def test_another_programs_tables_are_left_alone(postgres_url):
    with server(postgres_url) as run:
        run("CREATE TABLE games (id int)")
        with pytest.raises(StoreError, match="another program's tables"):
            open_database(postgres_url)
        assert run("SELECT to_regclass('players')").scalar() is None


def test_a_database_that_is_not_in_utf8_is_refused_with_the_remedy(postgres_url):
    name = f"test_{secrets.token_hex(6)}"
    with server(postgres_url) as run:
        run(f"CREATE DATABASE {name} ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")
        try:
            with pytest.raises(StoreError, match=r"is in SQL_ASCII\. Make one with `createdb -E UTF8"):
                open_database(make_url(postgres_url).set(database=name, query={}).render_as_string(False))
        finally:
            run(f"DROP DATABASE {name}")


@pytest.mark.parametrize("password", ["head@TAIL", "head@TAIL/x", "head@x:TAIL", "head@x?TAIL=1", "@TAIL@"])
def test_a_bare_at_in_a_password_is_named_and_none_of_it_is_quoted(password):
    with pytest.raises(StoreError, match="write @ as %40") as refusal:
        opening.database_url(f"postgresql://golf:{password}@club.test/golf")
    assert "TAIL" not in "".join(traceback.format_exception(refusal.value))


def test_an_at_in_a_user_name_or_escaped_in_a_password_is_kept():
    url = opening.database_url("postgres://golf@club:head%40tail@club.test/golf")
    assert (url.username, url.password, url.host) == ("golf@club", "head@tail", "club.test")
