import pytest

from tests.empty_club import open_empty_club


@pytest.fixture(params=["sqlite", "postgresql"])
def engine_url(request, database_url):
    return database_url if request.param == "sqlite" else request.getfixturevalue("postgres_url")


@pytest.fixture
def database(engine_url):
    """Here every test of an empty club runs on both engines."""
    database = open_empty_club(engine_url)
    yield database
    database.close()
