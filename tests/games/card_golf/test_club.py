"""Scores below zero, from a spreadsheet to the standings and out again."""

import io
import re
from contextlib import closing
from datetime import date

import pytest

from golfcore.errors import InvalidEntry
from golfcore.games.practice.setup import Setup
from golfcore.store.backup import backups
from golfcore.store.opening import open_database
from golfcore.store.scorecards.search import Search, load_in_order
from tests.pages.support import open_page, page_text
from tests.pages.test_standings import charts, standings, words
from tests.sheets.support import arrivals, bring_in, games, notes, problems
from tests.sheets.test_exporting import exported
from tests.support import ADMIN, add_finished, all_time_standings

KIND = "six-card-golf"


@pytest.fixture
def club(database):
    for day in (6, 13, 20):
        add_finished(database, {"Ann": [-2, 0], "Bo": ["K 5 7 K 3 9", 1]}, date(2026, 2, day), kind=KIND)
    scores = {"Ann": ["2 3 4 5 6 7", "* 2 2 2 k k", 60, 45, 3], "Bo": [0, 0, "10 j q t j q", 0, 0]}
    add_finished(
        database, scores, date(2026, 2, 27), kind=KIND, holes=9, rules={"jokers": True, "to_100": True}
    )
    add_finished(database, {"Ann": [-6, -1], "Bo": [0, 0], "Cy": [-1, -2]}, kind=KIND)
    return database


def carry_over(club, other, form):
    if form == "backup":
        backups.back_up(club, ADMIN, file := io.BytesIO())
        with backups.checked_backup(file) as checked:
            backups.restore(other, ADMIN, checked)
    else:
        bring_in(other, exported(club, form))


def records_in(database):
    return [game.record for game in load_in_order(database, Search())]


@pytest.mark.parametrize("form", ["csv", "xlsx", "backup"])
def test_the_games_come_back_whole(club, form, tmp_path):
    with closing(open_database(f"sqlite:///{tmp_path}/other.sqlite")) as other:
        carry_over(club, other, form)
        assert records_in(other) == records_in(club)
        assert [(row.player, row.total) for row in all_time_standings(other, KIND)] == [
            ("Ann", 107),
            ("Bo", 75),
            ("Cy", -3),
        ]


def test_every_view_of_the_standings_shows_scores_below_zero(club):
    assert "Ann scored −7 over 2 holes, the club's lowest ever" in words(standings())
    assert "−1.50 −3 " in words(standings())
    assert "Lowest hole −8" in words(standings(view="records"))
    assert "Ann −7" in words(standings(view="games"))
    assert "Ratings" in words(standings(view="ratings")) and "Head to head" in words(standings(view="rivals"))
    player = standings(view="player", player=1)
    assert re.search(r"Zero or better \d+% of holes 9 ", words(player)) and "FORE" not in words(player)
    assert any(chart["data"][0]["x"][0] == -8 for chart in charts(player))


@pytest.mark.parametrize("title", ["Six-card Golf", "6 card golf", "Six card"])
def test_a_sheet_may_hold_hands_minus_signs_and_closing_zeros(title):
    sheet = f"Game,Player,1,2,3,Total\n{title},Al,K 5 7 K 3 9,−2,0,22\n{title},Bo,2 3 4 5 6 7 = 23,–6,0,17\n"
    assert games(sheet, None) == [{"Al": [24, -2, 0], "Bo": [23, -6, 0]}]


def test_totals_alone_may_be_zero_or_below():
    assert arrivals("Player,Total\nAl,-3\nBo,0\nCy,12\n", KIND)[0].totals == (-3, 0, 12)


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("2+3+4+5+6+7", "27 as a sum and 23 as cards"),
        ("K 5 7 K 3", "6 cards, not 5"),
        ("DQ", "no penalties"),
        ("-7", "impossible"),
    ],
)
def test_a_cell_that_cannot_be_right_is_named(cell, cause):
    [problem] = problems(f"Hole,Al,Bo\n1,{cell},5\n2,0+8+16,5\n", KIND)
    assert cause in problem


def test_holes_after_someone_reached_100_are_noted():
    sheet = "Player,House rules,1,2,3\nAl,to 100,60,40,1\nBo,to 100,1,1,1\n"
    assert "Hole 3 comes after the game's end, so it counts for nobody." in notes(sheet, KIND)


def test_it_has_rules_and_no_practice_table(database):
    assert "A column of one rank, even 2s" in page_text(open_page("rules", game="Six-card Golf"))
    offered = page_text(open_page("practice"))
    assert "Drives and Putts" in offered and "Six-card Golf" not in offered
    with pytest.raises(InvalidEntry, match="no practice table"):
        Setup(KIND, ["A", "B"], [None, None], 9, "", 1).checked()
