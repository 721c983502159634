"""An export reads back as the same games."""

import csv
import io
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from golfcore.club.periods import Period
from golfcore.games.names import clean_name
from golfcore.games.scorekeeping.entries import Entry, HoleFacts, Seat
from golfcore.games.scorekeeping.record import Record, SideGame
from golfcore.sheets.export.scorecards import Scorecards
from golfcore.sheets.export.writing import as_csv, as_xlsx
from golfcore.store.club.roster import enrol, rename_player
from golfcore.store.club.settings import load_club, save_club
from golfcore.store.opening import open_database
from golfcore.store.scorecards.games import StoredGame, load_game
from golfcore.store.scorecards.new_games import NewGame, add_games
from golfcore.store.scorecards.search import Search, count_games, load_in_order
from tests.game_changes import set_void
from tests.sheets.support import CLUB, DAY, DP, H1, arrivals, bring_in, read
from tests.support import ADMIN, AWKWARD_NAMES, all_time_standings, record_of

ODD_NAMES = [
    *AWKWARD_NAMES,
    "=1+1",
    "+Al",
    "-",
    "@x",
    "'=y",
    "Par",
    "Total",
    "Player",
    "Date",
    "Jo Anne",
    "Joanne",
    '="z"',
    "a;b",
    "Al;=1+1;",
    "Bo|'@x",
    "1",
    "DQ",
]
PEEKED = Entry(cards="1 2 3 4", penalty="peeked")
RECORDS = [
    record_of({name: [4 + seat, 9] for seat, name in enumerate(ODD_NAMES)}),
    record_of(
        {
            "Al": ["10 10 10 10", Entry(penalty="looked"), 40],
            "Bo": [PEEKED, Entry(total=40, penalty="looked"), Entry(penalty="unstated")],
        },
        facts={
            1: HoleFacts(noted={"fore_seat": 1}),
            2: HoleFacts(noted={"deck_ran_out": True}),
            3: HoleFacts(noted={"fore_seat": 1}),
        },
        first_seat=1,
    ),
    record_of(
        {"Al": [PEEKED, 5], "Bo": [Entry(total=40, penalty="looked"), 6]}, rules={"penalty_adds": True}
    ),
    record_of({"Al": [9, 5], "Bo": [5, 9]}, rules={"countback": True}),
    record_of({"Al": [8, 5], "Bo": [5, 9]}, friendly=True, side_game=SideGame("skins")),
    record_of({"Al": [7, 5], "Bo": [5, 9]}, seats=(Seat("Al", handicap=-1.25), Seat("Bo", handicap=0.0))),
    record_of({"Al": [9, 5], "Bo": [5, 9]}),
    record_of({"Al": [9, 5], "Bo": [5, 9]}),
    record_of(
        {"Al": [5, 6, 7, 8], "Bo": [5, None, 7], "Cy": [4, 4, 4]},
        holes=18,
        side_game=SideGame("match", [[2], [0]]),
    ),
    record_of(
        {"Al": [5, 5, 5], "Bo": [None, 6, 6], "Cy": [7], "Di": [None, None, 8], "Ed": [9], "Flo": []},
        seats=(
            Seat("Al"),
            Seat("Bo", 2, None, True),
            Seat("Cy", 1, 1),
            Seat("Di", 3),
            Seat("Ed", 1, 1, True),
            Seat("Flo", 1, 0),
        ),
    ),
    record_of(
        {"Al": ["D4 P4 PS", 0, 0], "Bo": ["R0 P0 PS", Entry(penalty="picked-up"), 0], "Cy": [None, 3, 0]},
        DP,
        pars=[3, 4, 5, 4],
        seats=(Seat("Al"), Seat("Bo"), Seat("Cy", 2, None, True)),
        rules={"quadruple_pickup": True},
        course="=Old Links",
    ),
    record_of({"Player": [1, 2, 3], "Bo": [0, 0, 0]}, DP),
    Record(H1, (Seat("Al", whole_total=100), Seat("Bo", whole_total=90)), 9, side_game=SideGame("skins")),
    Record(DP, (Seat("Al", whole_total=0), Seat("Bo", whole_total=30)), None, course="NA"),
]
LIVE = [record_of({"Al": [5, None], "Bo": [None, None]}), record_of({"Al": [], "Bo": []}, DP, pars=[3, 4])]


@pytest.fixture
def club(database):
    save_club(database, ADMIN, name="Ours", time_zone="Pacific/Auckland", merit_games=10)
    records = [*(replace(record, finished=True) for record in RECORDS), *LIVE]
    times = [datetime(2026, 3, 6, 0, 0), date(2026, 3, 6), datetime(2026, 3, 6, 23, 59, 7), date(2026, 3, 7)]
    with database.write() as connection:
        for name in ("Jo Anne", "Joanne"):
            enrol(connection, name, apart=True)
        add_games(connection, [NewGame(record, times[n % 4]) for n, record in enumerate(records)])
    return database


def exported(database, form, selection=None):
    cards = Scorecards(load_in_order(database, selection or Search()), load_club(database))
    return as_csv(cards) if form == "csv" else as_xlsx(database, cards)


def as_played(database):
    zone = load_club(database).zone
    return [
        (game.record, game.day, game.time_known and game.played_at.astimezone(zone).time())
        for game in load_in_order(database, Search())
    ]


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_an_export_gives_an_empty_club_the_same_games_and_standings(club, tmp_path, form):
    empty = open_database(f"sqlite:///{tmp_path / 'empty.sqlite'}")
    save_club(empty, ADMIN, name="Theirs", time_zone="Pacific/Auckland", merit_games=10)
    bring_in(empty, exported(club, form))
    assert as_played(empty) == as_played(club)
    for kind in (H1, DP):
        ours, theirs = (
            [replace(s, player_id=0) for s in all_time_standings(each, kind)] for each in (club, empty)
        )
        assert ours == theirs
    assert bring_in(empty, exported(club, form))[0] == 0
    empty.close()


def test_an_export_adds_nothing_to_its_own_club_whatever_has_changed_since(club):
    data = exported(club, "csv")
    first = next(load_in_order(club, Search(H1)))
    rename_player(club, ADMIN, first.player_ids[0], "Renamed")
    set_void(club, ADMIN, first.code, void=True)
    save_club(club, ADMIN, name="Ours", time_zone="America/Denver", merit_games=10)
    assert bring_in(club, data)[0] == 0


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_each_time_keeps_its_offset_in_another_zone_and_in_the_hour_that_comes_twice(database, form):
    save_club(database, ADMIN, name="Ours", time_zone="America/Denver", merit_games=10)
    moments = [datetime(2025, 11, 2, hour, 30, tzinfo=UTC) for hour in (7, 8)]  # both are 01:30 there
    with database.write() as connection:
        add_games(connection, [NewGame(replace(RECORDS[3], finished=True), moment) for moment in moments])
    assert [game.played for game in arrivals(exported(database, form))] == moments


def test_an_export_from_before_offsets_is_read_in_the_clubs_zone_with_no_guessing():
    sheet = """
        Date,Time,Game,Player,Place,Total,Hole 1,Hole 2,Hole 3,Holes,Game ID,Status,Seat
        2026-07-03,19:30:00,Drives and Putts,Al,2,9,4,5,0,3,abc,finished,1
        2026-07-03,19:30:00,Drives and Putts,Min,1,0,0,0,0,3,abc,finished,2
    """
    [game] = arrivals(sheet)
    assert (str(game.played), game.strokes) == ("2026-07-03 19:30:00+01:00", ((4, 5, 0), (0, 0, 0)))
    assert not read(sheet).findings.doubts


def test_no_cell_is_a_formula(club):
    cells = [
        cell for row in csv.reader(io.StringIO(exported(club, "csv").decode("utf-8-sig"))) for cell in row
    ]
    assert "'=1+1" in cells
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == ["-1.25"]  # a handicap
    book = CalamineWorkbook.from_filelike(io.BytesIO(exported(club, "xlsx")))
    assert book.sheet_names == ["Hole in 1 standings", "Drives and Putts standings", "Scorecards"]
    assert set(ODD_NAMES) <= {row[1] for row in book.get_sheet_by_index(0).to_python()}


def test_a_filtered_export_has_the_standings_of_its_own_games(club):
    game = next(game for game in load_in_order(club, Search(DP)) if game.record.seats[0].name == "Player")
    selection = Search(DP, Period(game.day, game.day), game.player_ids[0])
    assert count_games(club, selection) == 1
    book = CalamineWorkbook.from_filelike(io.BytesIO(exported(club, "xlsx", selection)))
    assert book.get_sheet_by_index(0).to_python()[1:] == [
        [1, "Bo", 1, 1, 3, 0, 0, 10],
        [2, "Player", 1, 0, 3, 2, 6, 0],
    ]


def test_a_void_games_download_does_not_bring_it_back(club):
    first, second, *_ = load_in_order(club, Search())
    set_void(club, ADMIN, first.code, void=True)
    assert [
        game.code for game in arrivals(as_csv(Scorecards([load_game(club, first.code), second], CLUB)))
    ] == [second.code]


@settings(max_examples=200)
@given(st.text("'\"=+-@,;\t|.:\\ 01aR", min_size=1, max_size=5).filter(str.strip).map(clean_name))
def test_any_name_comes_back_unchanged(name):
    record = record_of({name: [5], "Other": [6]}, finished=True, scoring_version=1)
    game = StoredGame(1, "code", record, (1, 2), {}, datetime(2026, 3, 13), False, DAY, None, False, 1, None)
    assert arrivals(as_csv(Scorecards([game], CLUB)))[0].record == record
