import os
import secrets
from contextlib import contextmanager

import pytest
from hypothesis import settings
from sqlalchemy import create_engine, make_url, text

from tests.empty_club import open_empty_club
from tests.quicker import spare_repeated_work

spare_repeated_work()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

POSTGRES = os.environ.get("GOLF_TEST_POSTGRES_URL")


@pytest.fixture(autouse=True)
def database_url(tmp_path, monkeypatch):
    """No test can reach the real club."""
    url = f"sqlite:///{tmp_path / 'club.sqlite'}"
    monkeypatch.setenv("GOLF_DATABASE_URL", url)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))  # where PostgreSQL's copies go
    monkeypatch.setenv("TZ", "UTC")
    return url


@pytest.fixture(autouse=True)
def on_loopback(monkeypatch):
    """Pages and routes that run in the test's own process have no socket or headers to be judged by."""
    monkeypatch.setattr("golfcore.server.binding.is_local", lambda _headers: True)


@pytest.fixture
def database(database_url):
    """An empty SQLite club: the one that pages, commands and servers of this test use too."""
    database = open_empty_club(database_url)
    yield database
    database.close()


@contextmanager
def postgres_schema():
    """The URL of an empty schema of its own on the test server."""
    if not POSTGRES:
        assert not os.environ.get("CI"), "PostgreSQL tests may not skip in CI"
        pytest.skip("set GOLF_TEST_POSTGRES_URL to test on PostgreSQL")
    schema = f"test_{secrets.token_hex(6)}"
    server = make_url(POSTGRES).set(drivername="postgresql+psycopg")
    engine = create_engine(server, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.execute(text(f"CREATE SCHEMA {schema}"))
        yield server.update_query_dict({"options": f"-csearch_path={schema}"}).render_as_string(False)
        connection.execute(text(f"DROP SCHEMA {schema} CASCADE"))
    engine.dispose()


@pytest.fixture
def postgres_url():
    with postgres_schema() as url:
        yield url
