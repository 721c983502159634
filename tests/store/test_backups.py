import io
import json
import tracemalloc
import zipfile
from datetime import date

import pytest
from sqlalchemy import JSON, Boolean, Date, Float, Integer, Text, select, text

from golfcore.errors import InvalidEntry, NotAllowed, StoreError
from golfcore.games.scorekeeping.entries import Entry
from golfcore.store.backup import backup_file, backups
from golfcore.store.backup.backup_file import club_tables
from golfcore.store.club import access
from golfcore.store.club.merges import merge_players
from golfcore.store.club.roles import Role
from golfcore.store.club.roster import add_player, load_players
from golfcore.store.club.settings import load_club
from golfcore.store.db.schema import metadata
from golfcore.store.db.schema.base import Moment
from golfcore.store.db.schema.solitaire import solitaire_games
from golfcore.store.opening import open_database
from golfcore.store.scorecards.entries import Edit, save_edit
from golfcore.store.standings.handicaps import set_handicap
from tests.sheets.support import SAMPLES, bring_in
from tests.store.test_events import night, play
from tests.support import ADMIN, AWKWARD_NAMES, MEMBER, add_finished, add_season, record_of, start_game

IMPORT_TABLES = ("imported_games", "imported_names", "imported_answers", "dropped_games", "declined_changes")
EVENT_TABLES = ("events", "entrants", "event_tables", "set_handicaps")
LATER_TABLES = (*IMPORT_TABLES, *EVENT_TABLES, "renames", "own_games", "device_players")


@pytest.fixture
def other(tmp_path):
    """A SQLite club, to cross between the engines."""
    other = open_database(f"sqlite:///{tmp_path / 'other.sqlite'}")
    yield other
    other.close()


def fill(database):
    duplicate = add_player(database, ADMIN, "Tab\\N")
    bring_in(database, (SAMPLES / "one-row-a-score.csv").read_bytes())
    game = add_finished(database, {name: ["1 2 3 4"] for name in AWKWARD_NAMES}, rules={"countback": True})
    merge_players(database, ADMIN, duplicate, game.player_ids[0])
    add_season(database, ADMIN, "Spring", date(2026, 3, 1), date(2026, 5, 31))
    code = start_game(database, MEMBER, record_of({"Al": [None], "Bo": [None]}))
    save_edit(database, MEMBER, code, Edit("one", 1, 0, Entry(penalty="peeked")))
    samples = {Text: "x", Integer: 1, Boolean: True, Date: date(2026, 3, 6), Moment: game.played_at}
    with database.write() as connection:
        row = {column.name: samples[type(column.type)] for column in solitaire_games.c if not column.nullable}
        connection.execute(solitaire_games.insert(), row)
    return code


def everything(database):
    with database.read() as connection:
        return {
            table.name: connection.execute(
                select(*(c for c in table.c if str(c) != "club.revision")).order_by(*table.primary_key)
            ).all()
            for table in club_tables()
        }


def backed_up(database):
    file = io.BytesIO()
    backups.back_up(database, ADMIN, file)
    return file.getvalue()


def restore(database, data, actor=ADMIN):
    with backups.checked_backup(io.BytesIO(data)) as checked:
        return backups.restore(database, actor, checked)


def rewritten(data, change):
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        members = {name: source.read(name) for name in source.namelist()}
    manifest = json.loads(members["manifest.json"])
    change(manifest, members)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as target:
        for name, content in (members | {"manifest.json": json.dumps(manifest)}).items():
            target.writestr(name, content)
    return file.getvalue()


def test_a_club_comes_back_whole_on_either_engine(database, other):
    fill(database)
    play(database, night(database, net=True), 1)
    set_handicap(database, ADMIN, "hole-in-1", 1, 7 / 9)
    before = everything(database)
    assert all(before[name] for name in EVENT_TABLES)
    restore(other, backed_up(database))
    assert everything(other) == before
    add_finished(database, {"Later": [5], "Still": [6]})
    revision = load_club(other).revision
    restore(database, backed_up(other))
    assert everything(database) == before
    assert load_club(database).revision != revision


def test_new_rows_get_fresh_ids_after_a_restore(database, other):
    code = fill(other)
    restore(database, backed_up(other))
    assert add_player(database, ADMIN, "New") > max(load_players(other))
    save_edit(database, MEMBER, code, Edit("two", 1, 1, Entry(total=9)))


def test_what_a_restore_replaces_can_be_restored(database, other):
    fill(database)
    before = everything(database)
    copy = restore(database, backed_up(other))
    assert load_players(database) == {}
    restore(database, copy.read_bytes())
    assert everything(database) == before


def test_a_backup_is_one_snapshot(database, other, monkeypatch):
    fill(database)
    before, read_rows = everything(database), backup_file.read_rows

    def while_scoring(connection, table):
        add_finished(database, {"Mid": [5], "Way": [6]})
        return read_rows(connection, table)

    with monkeypatch.context() as patch:
        patch.setattr(backup_file, "read_rows", while_scoring)
        data = backed_up(database)
    restore(other, data)
    assert everything(other) == before


def test_secrets_stay_with_the_server(database, other):
    with database.read() as connection:
        device = access.identify(connection, "cookie", is_local=False)
    access.sign_in(database, device, access.make_passphrase(database, ADMIN))
    invite = access.current_invite(database, ADMIN)
    with zipfile.ZipFile(io.BytesIO(backed_up(database))) as archive:
        written = b"".join(map(archive.read, archive.namelist()))
    assert invite.encode() not in written
    assert b"scrypt" not in written
    restore(database, backed_up(other))
    with database.read() as connection:
        assert access.identify(connection, "cookie", is_local=False).role is Role.ADMIN
    assert access.current_invite(database, ADMIN) == invite


def test_a_backup_from_an_older_schema_goes_through_the_migrations(database, other):
    def as_of_0004(manifest, members):
        manifest["schema"] = "0004"
        for name in LATER_TABLES:
            del manifest["tables"][name], members[f"{name}.jsonl"]
        later = [("games", "friendly"), ("seats", "handicap"), ("club", "zone_chosen")]
        later += [("seasons", "league"), ("seasons", "shares_top"), ("results", "outcomes")]
        later += [("games", "side_game"), ("games", "definition"), ("seats", "away"), ("holes", "knock_seat")]
        for name, column in [*later, ("imports", "continues")]:
            at = manifest["tables"][name]["columns"].index(column)
            del manifest["tables"][name]["columns"][at]
            rows = json.loads(members[f"{name}.jsonl"])
            members[f"{name}.jsonl"] = json.dumps([row[:at] + row[at + 1 :] for row in rows])

    fill(other)
    restore(database, rewritten(backed_up(other), as_of_0004))
    with other.write() as connection:  # as the migrations mark a club that was there before them
        connection.execute(metadata.tables["club"].update().values(zone_chosen=True))
        connection.execute(metadata.tables["seasons"].update().values(shares_top=True))
        connection.execute(metadata.tables["imports"].update().values(continues=None))
    assert everything(database) == everything(other) | {name: [] for name in LATER_TABLES}


def test_a_bad_backup_is_refused_before_anything_changes(other):
    fill(other)
    good, before = backed_up(other), everything(other)
    middle = good.index(b"scores.jsonl") + 100

    def orphans(manifest, members):
        members["players.jsonl"], manifest["tables"]["players"]["rows"] = b"", 0

    def ragged(_, members):
        rows = json.loads(members["scores.jsonl"])
        rows[1].insert(0, rows[0].pop())  # the same values in the same order
        members["scores.jsonl"] = json.dumps(rows)

    def misfit(table, column, value):
        def change(manifest, members):
            rows = json.loads(members[f"{table}.jsonl"])
            rows[0][manifest["tables"][table]["columns"].index(column)] = value
            members[f"{table}.jsonl"] = json.dumps(rows)

        return rewritten(good, change), "damaged"

    for data, said in [
        misfit("games", "played_at", "23:59:60"),
        misfit("games", "holes", "nine"),
        misfit("club", "time_zone", "/"),
        (b"", "not a Clubhouse backup"),
        (good[:-200], "not a Clubhouse backup"),
        ((SAMPLES / "a-tab-a-night.xlsx").read_bytes(), "not a Clubhouse backup"),
        (b"SQLite format 3\0" + bytes(5000), "damaged"),
        (good[:middle] + bytes([good[middle] ^ 1]) + good[middle + 1 :], "damaged"),
        (rewritten(good, lambda _, members: members.update({"scores.jsonl": b""})), "damaged"),
        (rewritten(good, orphans), "damaged"),
        (rewritten(good, ragged), "damaged"),
        (rewritten(good, lambda manifest, _: manifest.update(schema="9999")), "newer version"),
        (rewritten(good, lambda manifest, _: manifest.update(version=2)), "newer version"),
    ]:
        with pytest.raises(InvalidEntry, match=said):
            restore(other, data)
    assert everything(other) == before


def packed(good, name, content, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(good)) as source, zipfile.ZipFile(file, "w", method) as target:
        for each in source.namelist():
            target.writestr(each, content if each == name else source.read(each))
    return file.getvalue()


def test_a_file_that_unpacks_to_too_much_is_refused_unparsed(other, monkeypatch):
    good = backed_up(other)
    monkeypatch.setattr(backup_file, "_LONGEST_LINE", 3 * 2**20)
    for name, content in [
        ("manifest.json", b"[" + b"[]," * 400_000 + b"[]]"),
        ("players.jsonl", b"[]\n" * 8_000_000),
        ("players.jsonl", b'[["' + b"x" * 4_000_000 + b'"]]'),
        ("players.jsonl", b"[" + b"[1]," * 500_000 + b"[1]]"),
        ("players.jsonl", b"[[" + b"1.5," * 500_000 + b"1]]"),
        ("players.jsonl", b"[[[" + b"{}," * 500_000 + b"1]]]"),
    ]:
        data = packed(good, name, content)
        tracemalloc.start()
        with pytest.raises(InvalidEntry, match="unpacks to far more"):
            restore(other, data)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert peak < 12 * 2**20
    with pytest.raises(InvalidEntry, match="not a Clubhouse backup"):
        restore(other, packed(good, "players.jsonl", b"", zipfile.ZIP_BZIP2))


def test_long_lines_from_a_release_are_read_and_are_written_shorter(other):
    rows = [[n, f'"Zoë" \\ [{n}], ' * 40, str(n), 0, None, None] for n in range(1, 2001)]

    def long_line(manifest, members):
        members["players.jsonl"] = json.dumps(rows, separators=(",", ":")) + "\n"
        manifest["tables"]["players"]["rows"] = len(rows)

    restore(other, rewritten(backed_up(other), long_line))
    lines = zipfile.ZipFile(io.BytesIO(backed_up(other))).read("players.jsonl").splitlines()
    assert len(lines) > 1
    assert [row for line in lines for row in json.loads(line)] == rows


def test_a_game_that_began_after_the_question_stops_a_restore(database):
    data = backed_up(database)
    start_game(database, MEMBER, record_of({"Al": [None], "Bo": [None]}))
    agreed = backups.load_live_games(database)
    start_game(database, MEMBER, record_of({"Cy": [None], "Di": [None]}))
    with backups.checked_backup(io.BytesIO(data)) as checked, pytest.raises(InvalidEntry, match="just begun"):
        backups.restore(database, ADMIN, checked, agreed)
    assert len(backups.load_live_games(database)) == 2


def test_a_restore_that_fails_part_way_changes_nothing(database, other, monkeypatch):
    fill(database)
    before = everything(database)
    monkeypatch.setattr(
        backups, "new_revision", lambda connection: connection.execute(text("SELECT 1/0, x()"))
    )
    with pytest.raises(Exception, match=r"x\b"):
        restore(database, backed_up(other))
    assert everything(database) == before


def test_nothing_is_replaced_unless_its_copy_can_be_kept(other, tmp_path):
    data = backed_up(other)
    add_player(other, ADMIN, "Al")
    (tmp_path / "other-copies").touch()
    with pytest.raises(StoreError, match="cannot be made"):
        restore(other, data)
    assert len(load_players(other)) == 1


def test_only_an_admin_backs_up_or_restores(other):
    with pytest.raises(NotAllowed):
        backups.back_up(other, MEMBER, io.BytesIO())
    with pytest.raises(NotAllowed):
        restore(other, backed_up(other), MEMBER)


def test_every_column_is_of_a_type_that_a_backup_carries():
    types = {type(column.type) for table in club_tables() for column in table.c}
    assert types <= {JSON, Boolean, Date, Float, Integer, Moment, Text}
