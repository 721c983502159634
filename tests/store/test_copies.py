"""When automatic copies are made, which are kept, and what damage does to them."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import text

from golfcore import clock
from golfcore.store.backup import backups, keeper
from golfcore.store.backup.copies import copies_folder, keep_daily_copy
from golfcore.store.backup.keeper import Keeper
from golfcore.store.backup.keys import keys_in
from golfcore.store.club import access
from golfcore.store.db.database import Database
from golfcore.store.db.versions import migrate
from golfcore.store.opening import database_url as parsed
from golfcore.store.opening import open_database
from tests.support import ADMIN, add_finished


def play(database):
    add_finished(database, {"Al": [5], "Bo": [6]})


def contents_of(copy):
    with copy.open("rb") as file, backups.checked_backup(file) as checked:
        return checked.contents


def games_in_copies(database):
    return [contents_of(copy).table_games for copy in sorted(copies_folder(database).glob("*"))]


def spoil_scores(path):
    with closing(sqlite3.connect(path)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'scores'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xa5" * 4096)


@pytest.fixture
def on_day(monkeypatch):
    def set_day(day):
        monkeypatch.setattr(clock, "now", lambda: datetime(2027, 1, 1, tzinfo=UTC) + timedelta(days=day))

    return set_day


@pytest.fixture
def wait(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(keeper, "monotonic", lambda: now[0])
    monkeypatch.setattr("golfcore.store.db.database.monotonic", lambda: now[0])

    def wait(seconds):
        now[0] += seconds

    return wait


def test_a_copy_is_kept_only_when_something_has_changed(database, on_day):
    play(database)
    for day in range(3):
        on_day(day)
        keep_daily_copy(database)
    assert games_in_copies(database) == [1]
    play(database)
    keep_daily_copy(database)
    assert games_in_copies(database) == [1, 2]


def test_each_month_keeps_its_last_copy(on_day):
    with closing(open_database()) as database:
        for day in [3, 20, 40, 50, *range(60, 71)]:
            on_day(day)
            play(database)
            keep_daily_copy(database)
        assert games_in_copies(database) == [2, 4, *range(6, 16)]


def test_the_server_copies_after_play_and_as_it_stops(engine_url, wait):
    with closing(open_database(engine_url)) as database:
        looking = Keeper(database)
        for seconds, copied in [(1, 1), (5, 1), (keeper.AFTER_PLAY_SECONDS + 1, 3), (5, 3)]:
            wait(1)
            play(database)
            wait(seconds)
            looking.look()
            assert games_in_copies(database) == [copied]
        looking.close()
        assert games_in_copies(database) == [4]


def test_the_server_copies_a_new_passphrase_at_once(wait):
    with closing(open_database()) as database:
        looking = Keeper(database)
        for passphrase in ("long enough", None):
            wait(1)
            access.set_passphrase(database, ADMIN, passphrase)
            wait(1)
            looking.look()
            [copy] = copies_folder(database).iterdir()
            assert bool(keys_in(copy).passphrase_hash) == bool(passphrase)


def test_a_damaged_club_displaces_no_copy_and_is_reported(on_day, wait):
    with closing(open_database()) as database:
        play(database)
        keep_daily_copy(database)
        [good] = copies_folder(database).iterdir()
        database.close()
        spoil_scores(database.path)
        looking = Keeper(database)
        for day in range(12):
            on_day(day)
            wait(24 * 3600)
            looking.look()
        assert list(copies_folder(database).iterdir()) == [good]
        assert "is damaged" in looking.trouble and str(good) in looking.trouble


def test_a_new_file_never_displaces_the_old_clubs_last_copy():
    for games in (3, 1):
        with closing(open_database()) as database:
            for _ in range(games):
                play(database)
            keep_daily_copy(database)
        database.path.unlink()
    assert sorted(games_in_copies(database)) == [1, 3]


def test_a_club_is_copied_before_a_migration(engine_url):
    with closing(Database(parsed(engine_url))) as old, old.write() as connection:
        migrate(connection, "0006")
        connection.execute(text("INSERT INTO club VALUES (1, 'Old club', 'UTC', 10, 'r')"))
        connection.execute(text("INSERT INTO players VALUES (1, 'Al', 'al', false, NULL, '{}')"))
    with closing(open_database(engine_url)) as database:
        [copy] = copies_folder(database).iterdir()
    assert "before-upgrade" in copy.name
    assert (contents_of(copy).club, contents_of(copy).players) == ("Old club", 1)
