import pytest
from hypothesis import settings

from tests.empty_club import open_empty_club
from tests.postgres_schemas import postgres_schema
from tests.quicker import spare_repeated_work

spare_repeated_work()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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


@pytest.fixture
def postgres_url():
    with postgres_schema() as url:
        yield url
