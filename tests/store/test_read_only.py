import gc
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, insert, select, text

from golfcore.errors import ClubhouseError, StoreError
from golfcore.notebook import open_club
from golfcore.store.backup.backup_file import club_tables
from golfcore.store.db.database import Database
from golfcore.store.opening import database_url as parsed
from golfcore.store.opening import migrate, open_database, schema_version
from golfcore.store.read_only import open_read_only
from tests.store.tables import enter, start
from tests.support import add_finished

RELEASED = Path(__file__).parents[1] / "released"
SCORES = {"Ann": [5], "Bo": [6]}


def files_in(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*")}


@pytest.mark.parametrize("name", ["1.0/club.sqlite", "1.0/club.clubhouse", "1.1/club.sqlite"])
def test_a_released_club_is_read_and_left_exactly_as_it_was(name, tmp_path):
    path = Path(shutil.copy(RELEASED / name, tmp_path / "our club #1?"))
    before = files_in(tmp_path)
    club = open_club(path)
    assert club.holes().strokes.sum() > 0 and len(club.handicaps("hole-in-1")) > 1
    sums = club.holes().groupby(["game_id", "seat"]).strokes.sum()
    totals = club.results().set_index(["game_id", "seat"]).total
    kept_as_totals = (5, 9, 11)
    assert sums.to_dict() == {at: total for at, total in totals.items() if at[0] not in kept_as_totals}
    assert files_in(tmp_path) == before


def test_a_temporary_copy_is_deleted():
    copy = open_read_only(RELEASED / "1.0/club.clubhouse").path
    gc.collect()
    assert not copy.parent.exists()


def test_an_older_postgresql_club_is_not_migrated(postgres_url, tmp_path):
    old = Database(parsed(f"sqlite:///{shutil.copy(RELEASED / '1.0/club.sqlite', tmp_path)}"))
    with closing(old), closing(Database(parsed(postgres_url))) as server:
        with old.read() as source, server.write() as target:
            migrate(target, version := schema_version(source))
            theirs, ours = MetaData(), MetaData()
            theirs.reflect(source)
            ours.reflect(target)
            for table in club_tables(ours):
                if rows := source.execute(select(theirs.tables[table.name])).mappings().all():
                    target.execute(insert(table).values(list(map(dict, rows))))
        assert open_club(postgres_url).holes().equals(open_club(old.path).holes())
        with server.read() as connection:
            assert schema_version(connection) == version


def test_it_reads_while_a_night_is_scored_and_cannot_write(database, engine_url):
    club, code = open_club(engine_url), start(database)
    add_finished(database, SCORES)
    with database.write():
        assert len(club.games()) == 1
    reader = open_read_only(engine_url)
    with pytest.raises(StoreError, match="read-only"), reader.read() as connection:
        connection.execute(text("SELECT * FROM games")).first()
        enter(database, code, 0, 1, 12)
        connection.execute(text("UPDATE club SET name = 'Mine'"))
    with pytest.raises(StoreError, match="only for reading"):
        reader.write()


def test_a_closed_club_gets_no_file_beside_it_and_one_that_changes_in_mid_read_is_noticed(tmp_path):
    with closing(open_database()) as database:
        add_finished(database, SCORES)
    before, club = files_in(tmp_path), open_club()
    assert len(club.results()) == 2 and files_in(tmp_path) == before
    with pytest.raises(StoreError, match="while it was being read"), open_read_only().read():  # noqa: SIM117
        with closing(open_database()) as database:
            add_finished(database, SCORES)
    assert len(club.results()) == 4


def test_a_wrong_source_gets_a_sentence_and_nothing_is_made(tmp_path):
    (tmp_path / "night.csv").write_text("Round,Ada")
    (tmp_path / "cut.clubhouse").write_bytes((RELEASED / "1.1/club.clubhouse").read_bytes()[:900])
    (tmp_path / "cut.sqlite").write_bytes((RELEASED / "1.1/club.sqlite").read_bytes()[:5000])
    for name, statement in (
        ("other", "CREATE TABLE songs (name)"),
        ("newer", "CREATE TABLE alembic_version AS SELECT '9999' AS version_num"),
    ):
        with closing(sqlite3.connect(tmp_path / name)) as connection:
            connection.execute(statement)
    before = files_in(tmp_path)
    for source, cause in {
        None: "There is no club at .*club.sqlite",
        tmp_path / "missing.sqlite": "no such file",
        f"sqlite:///{tmp_path}/new/club.sqlite": "no such file",
        tmp_path: "cannot be read",
        tmp_path / "night.csv": "neither a Clubhouse database nor a backup",
        tmp_path / "cut.clubhouse": "cut short",
        tmp_path / "cut.sqlite": "damaged",
        tmp_path / "other": "holds no club",
        tmp_path / "newer": "newer version",
        "mysql://club": "not mysql",
        "://": "not a database URL",
        7: "not 7",
    }.items():
        with pytest.raises(ClubhouseError, match=cause):
            open_club(source)
    assert files_in(tmp_path) == before
