"""What each release stored opens whole. A failure here needs a migration, never a new fixture."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from sqlalchemy import func, select

from golfcore.display.scope import league_scope
from golfcore.errors import NotAllowed
from golfcore.games.scorekeeping.entries import Entry
from golfcore.games.scorekeeping.tally import tally
from golfcore.store import practice
from golfcore.store.backup import backups
from golfcore.store.club import access, courses, merges, roster, seasons
from golfcore.store.club.settings import load_club
from golfcore.store.db.schema import metadata
from golfcore.store.events.saved_events import event_codes, load_event
from golfcore.store.imports.batches import load_imports, undo_import
from golfcore.store.opening import open_database
from golfcore.store.scorecards import games
from golfcore.store.scorecards.search import Search, load_in_order
from golfcore.store.solitaire import saved_games
from golfcore.store.standings.handicaps import load_handicaps
from golfcore.store.standings.results import rebuild_results
from tests.scripts.test_both_languages import history_in_words
from tests.sheets.support import bring_in, preview
from tests.store.tables import enter, result_rows
from tests.support import ADMIN, MEMBER, VISITOR, all_time_standings


@pytest.fixture(params=["1.0", "1.1", "1.2"])
def release(request):
    return Path(__file__).parent / request.param


@pytest.fixture(params=["database", "backup", "backup into postgresql"])
def club(request, release, tmp_path, database_url):
    if request.param == "database":
        shutil.copy(release / "club.sqlite", tmp_path)
    url = request.getfixturevalue("postgres_url") if "postgresql" in request.param else database_url
    with closing(open_database(url)) as database:
        if request.param != "database":
            with (release / "club.clubhouse").open("rb") as file, backups.checked_backup(file) as checked:
                backups.restore(database, ADMIN, checked)
        yield database


def test_the_club_opens_whole(club, release):
    assert_every_row_is_there(club, release)
    assert_club_and_roster(club)
    assert_table_games(club)
    assert_screen_games(club)
    if release.name != "1.0":
        assert_events(club)
    if release.name not in ("1.0", "1.1"):
        assert_league(club)


def test_todays_scoring_gives_the_results_that_were_stored(club):
    columns = metadata.tables["results"].c.keys()
    stored = result_rows(club, *columns)
    rebuild_results(club, ADMIN)
    assert result_rows(club, *columns) == stored


def assert_every_row_is_there(club, release):
    with closing(sqlite3.connect(f"{(release / 'club.sqlite').as_uri()}?immutable=1", uri=True)) as frozen:
        names = {name for (name,) in frozen.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        counts = {name: frozen.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in names}
    assert all(counts.values())
    with club.read() as connection:
        for name in names - {"alembic_version", "devices"}:
            assert connection.scalar(select(func.count()).select_from(metadata.tables[name])) == counts[name]


def assert_club_and_roster(club):
    settings = load_club(club)
    assert (settings.name, settings.zone.key, settings.merit_games) == ("Made-up Club", "Europe/Oslo", 8)
    [spring] = (season for season in seasons.load_seasons(club) if not season.league)
    assert (spring.name, spring.period.last_day) == ("Spring", date(2026, 5, 31))
    assert courses.load_courses(club)["Links"] == [3, 4]
    merged = {player.name: player.merged_into for player in roster.load_players(club).values()}
    assert merged == {"Zoë": None, "=1+1": None, "007": None, "Zoe": 1}
    standings = [
        (row.player, row.games, row.wins, row.total, row.points)
        for kind in ("hole-in-1", "drives-and-putts")
        for row in all_time_standings(club, kind)
    ]
    assert standings == [
        ("007", 2, 1, 164, 15),
        ("Zoë", 2, 1, 157, 10),
        ("=1+1", 1, 0, 61, 0),
        ("007", 1, 1, 9, 5),
        ("Zoë", 1, 1, 9, 5),
    ]


def assert_table_games(club):
    with club.read() as connection:
        first, drives, void, live, imported = games.read_games(connection, range(1, 6))
    totals = [[player.total for player in tally(game.record).players] for game in (first, drives, imported)]
    assert totals == [[21, 61, 44], [9, 9], [136, 120]]
    assert first.played_at == datetime(2026, 3, 6, 18, 30, tzinfo=UTC)
    assert (first.record.facts[1].noted["fore_seat"], first.record.entries[1, 2]) == (
        1,
        Entry(None, 12, "peeked"),
    )
    assert (drives.record.entries[0, 1], void.void, live.record.finished) == (
        Entry("D1 WC1 PS0"),
        True,
        False,
    )
    story = history_in_words(club, first.code)
    assert {
        "Round 2, =1+1: 21 → 12, penalty (peeked)",
        "007 joined at round 2, with missed rounds filled",
    } < set(story)
    enter(club, live.code, 1, 1, 9, ADMIN)
    merges.undo_merge(club, ADMIN, 4)
    assert games.load_game(club, drives.code).player_ids[0] == 4


def assert_screen_games(club):
    unfinished, finished = saved_games.recent_games(club, MEMBER, 9)
    assert (finished.player, finished.ranked, finished.points) == ("Zoë", True, 2075)
    assert finished.current.now.points == finished.points
    assert (unfinished.hole_number, len(unfinished.current.now.draw_pile)) == (2, 22)
    table = metadata.tables["practice_games"]
    with club.read() as connection:
        codes = connection.scalars(select(table.c.code).order_by(table.c.played_at)).all()
    played = [tally(practice.load_practice(club, code).record) for code in codes]
    assert [[player.total for player in card.players] for card in played] == [[31, 36], [12, 14]]
    assert practice.load_club_deck(club, "hole-in-1").split().count("10") == 3


def assert_events(club):
    [event] = (load_event(club, code) for code in event_codes(club))
    assert (event.setup.name, event.setup.net, event.begun, len(event.sittings)) == ("Cup", True, 1, 2)
    assert [(each.player_id, each.total("net")) for each in event.leaderboard] == [(3, 9), (1, 10)]
    assert load_handicaps(club, "six-card-golf")[3].per_hole == 2.5


def assert_league(club):
    scope = league_scope(club, date(2026, 1, 2))
    assert (scope.game.title, [(row.player, row.points) for row in scope.table()]) == (
        "Totals",
        [("Zoë", 5), ("007", 3)],
    )
    [game] = load_in_order(club, Search("own:Totals"))
    record = game.record
    assert (record.side_game.kind, record.seats[1].away, record.facts[1].noted) == (
        "skins",
        (2,),
        {"knock_seat": 0},
    )
    assert {row.before for row in roster.load_renames(club, 3)} == {"007", "Bond"}
    sheet = "Date,Zoë,007\n2026-06-05,20,30\n2026-06-12,25,35\n2026-06-19,28,39"
    assert bring_in(club, sheet, kind="four-card-golf") == (
        0,
        None,
    )  # the declined change is not offered again


def test_the_passphrase_still_opens_the_database(release, tmp_path):
    shutil.copy(release / "club.sqlite", tmp_path)
    with closing(open_database()) as database:
        access.sign_in(database, VISITOR, "long enough")
        with pytest.raises(NotAllowed):
            access.sign_in(database, VISITOR, "a guess")


def test_its_imports_and_answers_are_known_and_can_be_undone_in_any_order(club, release):
    assert bring_in(club, "Date,Player,Total\n2026-03-13,Z,136\n2026-03-13,007,120", kind="hole-in-1") == (
        0,
        None,
    )
    if release.name != "1.0":
        sheet = "Date,Zoë,007,Kitty\n2026-04-03,50,60,9\n2026-04-17,23,74,9\n2026-04-24,30,31,9"
        seen = preview(club, sheet, kind="six-card-golf")
        assert (seen.is_sure, [game.totals for game in seen.games]) == (True, [(30, 31)])
    for each in reversed(load_imports(club)):
        undo_import(club, ADMIN, each.id)
    assert not any(game.import_id for game in load_in_order(club, Search()))
