"""`golf backup` and `golf restore`, and the automatic copies."""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from contextlib import closing
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

import pytest
from click.testing import CliRunner

from golfcore import clock
from golfcore.cli import main
from golfcore.scratch import scratch_folder
from golfcore.store.backup.copies import keep_daily_copy
from golfcore.store.backup.keys import keys_in
from golfcore.store.club import access
from golfcore.store.opening import open_database
from tests.cli.test_sheets import golf, standings
from tests.sheets.support import SAMPLES
from tests.store.tables import start
from tests.store.test_copies import spoil_scores
from tests.support import ADMIN, VISITOR, add_finished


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
    golf("restore", copies[0])
    assert standings()["Al"]["games"] == 6


def test_a_backup_never_overwrites_the_club(database):
    assert "the club's own database" in golf("backup", database.path, succeeds=False)


def warnings_of_backup(file):
    result = CliRunner().invoke(main, ["backup", str(file)])
    assert result.exit_code == 0 and zipfile.is_zipfile(file)
    return result.stderr


def test_a_backup_of_the_wrong_database_loses_no_earlier_one(database, tmp_path, monkeypatch):
    add_finished(database, {"Al": [5], "Bo": [6]})
    (folder := tmp_path / "nightly").mkdir()
    (file := folder / "club.clubhouse").touch()
    for _ in range(2):
        assert warnings_of_backup(file) == ""
    good = file.read_bytes()
    monkeypatch.setenv("GOLF_DATABASE_URL", f"sqlite:///{tmp_path}/typo.sqlite")
    for _ in range(2):
        assert "typo.sqlite has no games" in warnings_of_backup(file)
    assert [path.read_bytes() for path in folder.iterdir() if path != file] == [good]


def test_a_backup_keeps_any_other_file_that_had_its_name(database, tmp_path):
    (sheet := tmp_path / "night.csv").write_text("Player,R1")
    assert "is kept in" in warnings_of_backup(sheet)
    assert [path.read_text() for path in tmp_path.glob("*-was-night-*.csv")] == ["Player,R1"]


def test_copies_go_on_and_the_newest_are_kept_after_the_clock_is_set_back(tmp_path, monkeypatch):
    folder = tmp_path / "club-copies"
    folder.mkdir()
    for day in range(11, 21):
        (folder / f"2027-01-{day}-120000-daily.sqlite").touch()  # as release 1.0 named them
    with closing(open_database()) as database:
        for day in (date(2027, 1, 21), date(2026, 4, 1), date(2026, 4, 2), date(2026, 4, 1)):
            monkeypatch.setattr(clock, "now", lambda day=day: datetime.combine(day, time(), UTC))
            add_finished(database, {"Al": [5], "Bo": [6]})
            keep_daily_copy(database)
    made = {copy.name[:10] + copy.name[17:-13] for copy in folder.iterdir() if copy.stat().st_size}
    assert made == {"2027-01-21-n1", "2026-04-02-n3", "2026-04-01-n4"}
    assert sorted(int(copy.name[8:10]) for copy in folder.glob("*120000-daily*")) == list(range(14, 21))


def test_a_restore_during_play_names_the_games_and_asks(database, tmp_path, monkeypatch):
    golf("backup", tmp_path / "backup")
    start(database, {"Ann": [5], "Bo": []})
    said = golf("restore", tmp_path / "backup", input="y\n", succeeds=False)
    assert "Hole in 1: Ann and Bo" in said and "--yes" in said
    monkeypatch.setattr("golfcore.cli.terminal.can_ask", lambda: True)
    assert "Ann and Bo" in golf("restore", tmp_path / "backup", input="\n", succeeds=False)
    assert "Restored" in golf("restore", tmp_path / "backup", input="y\n")
    start(database)
    assert "Restored" in golf("restore", "--yes", tmp_path / "backup")


@pytest.fixture
def hosted(tmp_path):
    """A closed club's file, with a passphrase and a member. `backup` and `earlier.sqlite` are by it."""
    with closing(open_database()) as database:
        add_finished(database, {"Al": [5], "Bo": [6]})
        access.join(database, VISITOR, access.current_invite(database, ADMIN))
    golf("passphrase")
    golf("backup", tmp_path / "backup")
    shutil.copy(tmp_path / "club.sqlite", tmp_path / "earlier.sqlite")
    return tmp_path / "club.sqlite"


@pytest.mark.parametrize("is_started_first", [False, True])
@pytest.mark.parametrize("change", [None, ["passphrase"], ["passphrase", "--clear"]])
def test_the_latest_keys_outlive_a_file_that_is_moved_aside(hosted, tmp_path, change, is_started_first):
    if change:
        golf(*change)
    keys = keys_in(hosted)
    hosted.rename(tmp_path / "aside")
    if is_started_first:
        with closing(open_database()) as database:
            keep_daily_copy(database)
        assert keys_in(hosted) == keys
    said = golf("restore", tmp_path / "earlier.sqlite")
    assert ("are kept" if keys.passphrase_hash else "no passphrase") in said
    assert keys_in(hosted) == keys and keys.devices


def test_with_no_copies_a_restore_says_that_the_passphrase_is_gone(hosted, tmp_path):
    hosted.unlink()
    shutil.rmtree(tmp_path / "club-copies")
    assert "run `golf passphrase`" in golf("restore", tmp_path / "backup")


@pytest.mark.parametrize("passphrase", [None, "a newer one"])
def test_keys_that_a_damaged_file_still_holds_come_before_any_copys(hosted, tmp_path, passphrase):
    with closing(open_database()) as database:
        access.set_passphrase(database, ADMIN, passphrase)
    keys = keys_in(hosted)
    spoil_scores(hosted)
    assert "was damaged" in golf("restore", tmp_path / "earlier.sqlite")
    assert keys_in(hosted) == keys


def test_a_cleared_passphrase_stays_cleared(hosted, tmp_path):
    golf("passphrase", "--clear")
    assert "has no passphrase" in golf("restore", tmp_path / "earlier.sqlite")
    assert keys_in(hosted).passphrase_hash is None


def test_what_a_killed_restore_left_is_removed_and_a_running_one_is_left_alone(
    database, tmp_path, monkeypatch
):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    (bystander := temporary / "clubhouse-notes").mkdir()
    golf("backup", tmp_path / "backup")
    pause = "from golfcore.scratch import *\nwith scratch_folder() as made: input(f'{made}\\n')"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-c", pause], env=os.environ | {"TMPDIR": str(temporary)}, **pipes
    ) as other:
        theirs = Path(other.stdout.readline().strip())
        with scratch_folder() as ours:
            golf("restore", tmp_path / "backup")
            assert set(temporary.iterdir()) == {bystander, theirs, ours}
        other.kill()
    golf("rebuild")
    assert not theirs.exists()
    (partial := tmp_path / "club-copies" / ".0badf00d.partial").touch()
    os.utime(partial, (0, 0))
    golf("restore", tmp_path / "backup")
    assert list(temporary.iterdir()) == [bystander] and not partial.exists()
