"""`golf backup` and `golf restore`, and the automatic copies."""

from datetime import UTC, datetime, timedelta

import pytest

from golfcore import clock
from golfcore.store.backup.copies import keep_daily_copy
from tests.cli.test_sheets import golf, standings
from tests.sheets.support import SAMPLES
from tests.support import add_finished


def test_restore_while_the_club_is_open(database, tmp_path):
    add_finished(database, {"Al": [5], "Bo": [6]})
    assert "table games: 1" in golf("backup", tmp_path / "backup")
    add_finished(database, {"Cy": [5], "Di": [6]})
    assert "is kept in" in golf("restore", tmp_path / "backup")
    add_finished(database, {"Ed": [5], "Al": [6]})
    assert set(standings()) == {"Al", "Bo", "Ed"}


@pytest.mark.parametrize("intact", [0, 8192])
def test_restore_over_a_damaged_database_keeps_it(tmp_path, intact):
    golf("import", SAMPLES / "totals-only.csv")
    before, club = standings(), tmp_path / "club.sqlite"
    golf("backup", tmp_path / "backup")
    for companion in tmp_path.glob("club.sqlite-*"):
        companion.unlink()
    damaged = club.read_bytes()[:intact] + b"rubbish!" * 30_000
    club.unlink()
    club.write_bytes(damaged)
    assert "not a Clubhouse backup" in golf("restore", SAMPLES / "hands.csv", succeeds=False)
    assert club.read_bytes() == damaged
    assert "was damaged" in golf("restore", tmp_path / "backup")
    assert standings() == before
    assert [path.read_bytes() for path in tmp_path.glob("club-copies/*.damaged")] == [damaged]


def test_one_copy_a_day_the_last_ten_kept_and_each_restorable(database, tmp_path, monkeypatch):
    for hour in range(0, 12 * 24, 12):
        now = datetime(2026, 4, 1, tzinfo=UTC) + timedelta(hours=hour)
        monkeypatch.setattr(clock, "now", lambda now=now: now)
        add_finished(database, {"Al": [5], "Bo": [6]})
        keep_daily_copy(database)
    copies = sorted((tmp_path / "club-copies").iterdir())
    assert [copy.name[:10] for copy in copies] == [f"2026-04-{day:02}" for day in range(3, 13)]
    monkeypatch.setattr(clock, "now", lambda: now + timedelta(days=1))  # whose own copy pushes this one out
    golf("restore", copies[0])
    assert standings()["Al"]["games"] == 5


def test_a_backup_never_overwrites_the_club(database):
    assert "the club's own database" in golf("backup", database.path, succeeds=False)
