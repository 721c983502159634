"""Each kind of sheet that clubs keep, in spellings and orders other than the samples'. All are made up."""

import io
import zipfile
from datetime import date, timedelta
from itertools import accumulate

import pytest

from golfcore.errors import InvalidEntry
from golfcore.sheets.games import splitting
from tests.sheets.support import (
    DAY,
    DP,
    H1,
    arrivals,
    asked,
    doubts,
    games,
    problems,
    read,
    workbook,
)
from tests.sheets.test_dates import dated, played
from tests.sheets.test_shapes import FIRST, SECOND, rows

NIGHTS = [{"Al": [136], "Bo": [151]}, {"Cy": [99], "Al": [120]}]
AL, BO = [11, 22, 21, 8, 15, 23, 19, 24, 22], [6, 23, 4, 30, 19, 12, 21, 11, 10]


def line(*cells):
    return ",".join(str(each) for cell in cells for each in (cell if isinstance(cell, list) else [cell]))


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Winner,Loser,Winner score,Loser score / 2026-03-06,Al,Bo,136,151 / 2026-03-20,Cy,Al,99,120",
        "Winner,Winning score,Loser,Losing score,Date / Al,136,Bo,151,2026-03-06 / Cy,99,Al,120,2026-03-20",
        "Date,Player,Score,Player,Score / 2026-03-06,Al,136,Bo,151 / 2026-03-20,Cy,99,Al,120",
        "Date,Player,Score,Opponent,Opponent score / 2026-03-06,Al,136,Bo,151 / 2026-03-20,Cy,99,Al,120",
        "Date,Player A,Score A,Player B,Score B,Winner,Margin / 2026-03-06,Al,136,Bo,151,Al,15 / "
        "2026-03-20,Cy,99,Al,120,Cy,21",
        "Date,Score 1,Name 1,Score 2,Name 2,Score 3,Name 3 / 2026-03-06,136,Al,151,Bo,, / "
        "2026-03-20,99,Cy,120,Al,,",
        "Date,Al's score,Bo's score,Cy's score / 2026-03-06,136,151, / 2026-03-20,120,,99",
        "Date,Total Al,Total Bo,Total Cy / 2026-03-06,136,151, / 2026-03-20,120,,99",
        "Date,Al points,Al strokes,Bo points,Bo strokes,Cy points,Cy strokes / 2026-03-06,3,136,1,151,, / "
        "2026-03-20,1,120,,,3,99",
        "Date,Al,Bo,Cy,Winner,Loser / 2026-03-06,136,151,,Al,Bo / 2026-03-20,120,,99,Cy,Al",
        "Date,Al,Bo,Cy,Players,Winner,Score / 2026-03-06,136,151,,2,Al,136 / 2026-03-20,120,,99,2,Cy,99",
        "Date,Al,Pts,Bo,Pts,Cy,Pts / 2026-03-06,136,3,151,1,, / 2026-03-20,120,1,,,99,3",
        "Round,Date,Al,Bo,Cy / 1,2026-03-06,136,151, / 2,2026-03-20,120,,99",
        "Date,Al,Bo,Cy / ,pts,pts,pts / 2026-03-06,136,151, / 2026-03-20,120,,99",
        "Date,Al,Bo,Cy / 2026-03-06,136,151,0 / 2026-03-20,120,0,99",
        "Date,Player,Total / 2026-03-06,Al,136 / ,Bo,151 / ,Cy,0 / 2026-03-13,Bo,140 / "
        "2026-03-20,Cy,99 / ,Al,120",
        "Day,Month,Year,Al,Bo,Cy / 6,March,2026,136,151, / 20,,,120,,99",
        "Date,Al,Bo,Cy / 2026-03-06,136,151, / 2026-03-20,120,,99 / Yhteensä,256,151,99 / ,128,151,99",
        "Timestamp,Name,Total / 2026-03-06 21:00:05,Al,136 / 2026-03-06 21:01:40,Bo,151 / "
        "2026-03-20 21:10:00,Cy,99 / 2026-03-20 21:12:09,Al,120",
    ],
)
def test_two_nights_of_totals(sheet):
    assert games(rows(sheet), day=None) == NIGHTS
    assert [game.day for game in arrivals(rows(sheet), day=None)] == [date(2026, 3, 6), date(2026, 3, 20)]


@pytest.mark.parametrize(
    "sheet",
    [
        "Al,Bo,Deal / 12,17,Deal 1 / 9,14,Deal 2",
        "Al,Bo, / 12,17,Round 1 / 9,14,Round 2 / 21,31,Total",
        "Hand,Al,Bo / Hand 1,12,17 / Hand 2,9,14",
        "Deal 1,Deal 2,Name / 12,9,Al / 17,14,Bo",
        "1,2,Who / 12,9,Al / 17,14,Bo",
        "1,2, / 12,9,Al / 17,14,Bo",
        "Hole | Al | Bo / ---|:-:|--: / 1 | 12 | 17 / 2 | 9 | 14 / **Total** | **21** | **31**",
        "## Friday /  / | Player | R1 | R2 | / |-|-|-| / | Al | 12 | 9 | / | Bo | 17 | 14 |",
        "Hole,Al,Bo / 1,12,17 / 2,9,14 / Yhteensä,21,31 / ,10.5,15.5",
        "Name,1,2 / Al,12,9 / ,12,21 / Bo,17,14 / ,17,31",
        "Date,Hole,Al,Bo / 2026-03-06,1,12,17 / 2026-03-09,2,9,14",
        "Time,Player,Hole,Score / 19:00,Al,1,12 / 19:01,Al,2,9 / 19:02,Bo,1,17 / 19:03,Bo,2,14",
        "When,Player,Hole,Score / 2026-03-07 00:02,Bo,2,14 / 2026-03-07 00:01,Al,2,9 / "
        "2026-03-06 23:58,Bo,1,17 / 2026-03-06 23:57,Al,1,12",
        "Hole,Player 1,Score 1,Player 2,Score 2 / 1,Al,12,Bo,17 / 2,Al,9,Bo,14",
    ],
)
def test_sparse_headers_feet_and_stamps(sheet):
    assert games(rows(sheet)) == [FIRST]


def test_a_game_over_two_days_is_dated_by_the_first_and_the_next_starts_at_hole_1():
    sheet = "Date,Player,Hole,Score / 2026-03-06,Al,1,12 / 2026-03-06,Bo,1,17"
    sheet += " / 2026-03-07,Al,2,9 / 2026-03-07,Bo,2,14"
    sheet += " / 2026-03-07,Cy,1,5 / 2026-03-07,Di,1,7 / 2026-03-09,Cy,2,6 / 2026-03-09,Di,2,8"
    assert games(rows(sheet)) == [FIRST, SECOND]
    assert [game.day.day for game in arrivals(rows(sheet))] == [6, 7]


def test_names_alone_head_nine_holes_or_whole_games_and_anything_else_is_asked():
    holes = [line(*pair) for pair in zip(AL, BO, strict=True)]
    assert games("\n".join(["Al,Bo", *holes, line(sum(AL), sum(BO))])) == [{"Al": AL, "Bo": BO}]
    assert games("\n".join(["Al,Bo,Snack,Notes", *holes[:4], "", f"{holes[4]},tea", *holes[5:]])) == [
        {"Al": AL, "Bo": BO}
    ]
    assert games(rows("Al,Bo / 136,151 / 120,99")) == [NIGHTS[0], {"Al": [120], "Bo": [99]}]
    assert asked(rows("Al,Bo / 12,17 / 9,14")) == ["rows"]
    assert games(rows("Al,Bo / 12,17 / 9,14"), rows="holes") == [FIRST]
    assert len(games(rows("Al,Bo / 12,17 / 9,14"), rows="games")) == 2
    assert games(rows("Player,Score / Al,12 / Bo,17 / Al,9 / Bo,14"), rows="holes") == [FIRST]


def test_points_that_reward_a_place_are_not_taken_for_strokes():
    assert "must be strokes" in doubts(rows("Date,Player,Points,Place / 2026-03-06,Al,50,1 / ,Bo,40,2"))


@pytest.mark.parametrize("down", [True, False])
def test_running_totals_alone_are_asked_about_and_read_as_their_steps(down):
    table = [["Hole", *range(1, 10)], ["Al", *accumulate(AL)], ["Bo", *accumulate(BO)]]
    sheet = "\n".join(line(list(row)) for row in (table if down else zip(*table, strict=True)))
    assert asked(sheet)[0] == "running"
    assert games(sheet, running="yes") == [{"Al": AL, "Bo": BO}]


def test_a_seat_that_is_first_taken_far_down_the_sheet_is_read():
    nights = [
        f"{DAY - timedelta(back)},Al,{100 + back % 7},Bo,{140 + back % 3},," for back in range(40, 0, -1)
    ]
    sheet = ["Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3", *nights, f"{DAY},Al,130,Bo,142,Cy,99"]
    assert games("\n".join(sheet))[-1] == {"Al": [130], "Bo": [142], "Cy": [99]}


@pytest.mark.parametrize("down", [True, False])
def test_a_leavers_zeros_are_asked_about_where_0_is_a_score(down):
    cards = {
        "Al": [4, 5, 6, 4, 5, 7, 4, 4, 6],
        "Bo": [5, 5, 4, 6, 7, 4, 5, 6, 8],
        "Cy": [4, 6, 8, 5, 4, 0, 0, 0, 0],
    }
    table = [["Hole", *range(1, 10)], *([name, *card] for name, card in cards.items())]
    sheet = "\n".join(line(list(row)) for row in (table if down else zip(*table, strict=True)))
    assert asked(sheet, DP) == ["zeros"]
    assert games(sheet, DP, zeros="scores") == [cards]
    left = [cards | {"Cy": [4, 6, 8, 5, 4, None, None, None, None]}]
    assert games(sheet, DP, zeros="blanks") == games(sheet, H1) == left


def test_unused_holes_of_zeros_need_no_par_row():
    sheet = rows("Name,1,2,3,4,5,6 / Al,4,0,5,0,0,0 / Bo,3,4,5,0,0,0 / Cy,2,6,1,0,0,0")
    assert "ends with 0 0 0" in doubts(sheet, DP)
    assert games(sheet, DP, zeros="blanks") == [{"Al": [4, 0, 5], "Bo": [3, 4, 5], "Cy": [2, 6, 1]}]
    assert len(games(sheet, DP, zeros="scores")[0]["Al"]) == 6


def test_a_solo_round_is_left_out_with_a_note():
    sheet = rows("Date,Al,Bo / 2026-03-06,136,151 / 2026-03-13,140,")
    assert games(sheet) == NIGHTS[:1]
    assert "Row 3: Only Al has scores in this game, and it needs 2 players. It is left out." in doubts(sheet)


@pytest.mark.parametrize(
    "text",
    [
        "13 marca 2026",
        "13. maaliskuuta 2026",
        "2026. március 13.",
        "13 марта 2026 г.",
        "13 de março de 2026",
        "13 Μαρτίου 2026",
        "13 Mart 2026",
    ],
)
def test_months_in_other_languages(text):
    assert played(dated(text)) == ["2026-03-13"]


def test_a_month_that_two_languages_share_is_settled_by_the_others_or_asked():
    assert played(dated("7 listopada 2025", "5 grudnia 2025")) == ["2025-11-07", "2025-12-05"]
    assert asked(dated("7 listopada 2025"), day=None) == ["language"]
    assert played(dated("7 listopada 2025"), language="hr") == ["2025-10-07"]


@pytest.mark.parametrize("given", [date(2025, 11, 21), date(2026, 1, 16)])
@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("days", [["21 Nov", "19 Dec", "16 Jan"], ["21/11", "19/12", "16/01"]])
def test_a_season_with_no_year_crosses_new_year(days, step, given):
    assert played(dated(*days[::step]), day=given) == ["2025-11-21", "2025-12-19", "2026-01-16"][::step]
    assert "cross New Year" in problems(dated(*days[::step]), day=date(2025, 6, 1))[0]


def test_the_order_of_dates_is_asked_once():
    assert asked(dated("03/04/2026", "05/04/2026", "06/05/2026")) == ["order"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Pos,Player,Games,Wins,Total / 1,Al,4,3,520 / 2,Bo,4,1,600",
        "Rank,Name,Played,Won,Points / 1,Al,4,3,30 / 2,Bo,4,1,10",
        "League table / Player,Total / Al,520 / Bo,600",
    ],
)
def test_a_sheet_of_standings_is_refused_as_that(sheet):
    assert "looks like standings" in problems(rows(sheet))[0]


def test_an_unknown_score_heading_is_named():
    assert "“Wurf” is read as Score" in doubts(rows("Date,Player,Wurf / 2026-03-06,Al,136 / ,Bo,151"))


def test_a_workbook_with_a_password_is_refused():
    ods = io.BytesIO()
    with zipfile.ZipFile(ods, "w") as archive:
        archive.writestr("META-INF/manifest.xml", "<manifest><manifest:encryption-data/></manifest>")
        archive.writestr("content.xml", bytes(range(256)))
    xlsx = b"\xd0\xcf\x11\xe0" + bytes(1020) + "EncryptedPackage".encode("utf-16-le") + bytes(480)
    for locked in (ods.getvalue(), xlsx):
        with pytest.raises(InvalidEntry, match="has a password"):
            read(locked)


def test_a_place_is_answered_on_its_own_tab():
    card = [["Hole", "Al", "Bo", "Cy"], [1, 12, 17, 5], [2, 9, 14, 6]]
    read_as = games(
        workbook({"One": card, "Two": card}), columns={"One!column D": "Ignore", "Two!row 3": "Ignore"}
    )
    assert read_as == [FIRST, {"Al": [12], "Bo": [17], "Cy": [5]}]


def test_too_many_games_are_refused(monkeypatch):
    monkeypatch.setattr(splitting, "MAX_GAMES", 1)
    with pytest.raises(InvalidEntry, match="limit of 1 games"):
        read(dated("2026-03-06", "2026-03-20"))


@pytest.mark.parametrize(
    ("sheet", "columns"),
    [
        (
            "Date,Home,For,Against,Away / 2026-03-06,Al,136,151,Bo / 2026-03-20,Cy,99,120,Al",
            {"Home": "Player", "Away": "Player", "For": "Score", "Against": "Score"},
        ),
        (
            "Kk,Pv,Vuosi,Al,Bo,Cy / 3,6,2026,136,151, / 3,20,2026,120,,99",
            {"Kk": "Month", "Pv": "Day of the month", "Vuosi": "Year"},
        ),
    ],
)
def test_shapes_under_unknown_headings_come_in_by_answers(sheet, columns):
    assert games(rows(sheet), day=None, columns=columns) == NIGHTS


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Player,Round,Score / 2026-03-06,Al,1,12 / ,Bo,1,17 / ,Al,2,21 / ,Bo,2,31",
        "Hole,Al,Bo / 1,12,17 / 2,21,31",
        "Player,R1,R2,Total / Al,12,21,21 / Bo,17,31,31",
        "Hole,Player 1,Score 1,Player 2,Score 2 / 1,Al,12,Bo,17 / 2,Al,21,Bo,31",
    ],
)
def test_running_totals_are_read_alike_in_every_shape(sheet):
    assert games(rows(sheet), running="yes") == [FIRST]
