"""Each kind of sheet that clubs keep, in spellings and orders other than the samples'. All are made up."""

import io
import zipfile
from dataclasses import replace
from datetime import date, timedelta
from itertools import accumulate

import pytest

from golfcore.errors import InvalidEntry
from golfcore.sheets.choices import Choices
from golfcore.sheets.files import grid as limits
from golfcore.sheets.files.opening import open_grid
from golfcore.sheets.findings import Question
from golfcore.sheets.layout import guess as guessing
from golfcore.sheets.layout.guess import guess
from golfcore.sheets.layout.model import Mark
from golfcore.sheets.reading.read import read as follow
from golfcore.sheets.words import Field
from tests.sheets.support import CLUB, DAY, DP, H1, arrivals, games, notes, problems, read, workbook
from tests.sheets.test_dates import dated, played
from tests.sheets.test_shapes import FIRST, SECOND, rows

NIGHTS = [{"Al": [136], "Bo": [151]}, {"Cy": [99], "Al": [120]}]
AL, BO = [11, 22, 21, 8, 15, 23, 19, 24, 22], [6, 23, 4, 30, 19, 12, 21, 11, 10]


def asked(sheet, *args, **choices):
    return [
        (each.question, each.subject) for each in read(rows(sheet), *args, **choices).findings.problems.listed
    ]


def line(*cells):
    return ",".join(str(each) for cell in cells for each in (cell if isinstance(cell, list) else [cell]))


def test_reading_follows_a_layout_that_someone_has_changed():
    grid, _ = open_grid(rows("Hole,Al,Bo,Cy / 1,12,17,5 / 2,9,14,6 / 3,4,4,4").encode())
    layout = guess(grid, Choices(H1, DAY))
    [block] = layout.blocks
    assert [(str(mark), mark.sure) for mark in block.columns.values()][:2] == [
        ("Hole", True),
        ("One player's scores", True),
    ]
    block.columns[1], block.columns[3] = block.columns[1]._replace(name="Alan"), Mark(Field.IGNORE)
    layout.games[0] = replace(layout.games[0], rows=[2, 3], played=date(2026, 1, 2))
    [game], _ = follow(grid, layout, CLUB)
    assert (game.names, game.strokes, game.day) == (["Alan", "Bo"], ((12, 9), (17, 14)), date(2026, 1, 2))


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Winner,Loser,Winner score,Loser score / 2026-03-06,Al,Bo,136,151 / 2026-03-20,Cy,Al,99,120",
        "Winner,Winning score,Loser,Losing score,Date / Al,136,Bo,151,2026-03-06 / Cy,99,Al,120,2026-03-20",
        "Date,Home,For,Against,Away / 2026-03-06,Al,136,151,Bo / 2026-03-20,Cy,99,120,Al",
        "Date,Player,Score,Player,Score / 2026-03-06,Al,136,Bo,151 / 2026-03-20,Cy,99,Al,120",
        "Date,Player,Score,Opponent,Opponent score / 2026-03-06,Al,136,Bo,151 / 2026-03-20,Cy,99,Al,120",
        "Date,Player A,Score A,Player B,Score B,Winner,Margin / 2026-03-06,Al,136,Bo,151,Al,15 / "
        "2026-03-20,Cy,99,Al,120,Cy,21",
        "Pvm,Voittaja,Tulos,Häviäjä,Lyönnit / 6.3.2026,Al,136,Bo,151 / 20.3.2026,Cy,99,Al,120",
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
        "Vuosi,Kuukausi,Päivä,Al,Bo,Cy / 2026,3,6,136,151, / 2026,3,20,120,,99",
        "Kk,Pv,Vuosi,Al,Bo,Cy / 3,6,2026,136,151, / 3,20,2026,120,,99",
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
        "Name,1,2 / Al,12,9 / Al putts,2,1 / Bo,17,14 / Putts,1,1 / ,29,23 / ,14.5,11.5",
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
    assert asked("Al,Bo / 12,17 / 9,14") == [(Question.ROWS, "")]
    assert games(rows("Al,Bo / 12,17 / 9,14"), rows="holes") == [FIRST]
    assert len(games(rows("Al,Bo / 12,17 / 9,14"), rows="games")) == 2
    assert games(rows("Player,Score / Al,12 / Bo,17 / Al,9 / Bo,14"), rows="holes") == [FIRST]


@pytest.mark.parametrize(
    ("sheet", "subject"),
    [
        ("Date,Al,Bo,Cy,Kitty / 2026-03-06,136,151,140,12 / 2026-03-20,120,160,99,7", "Kitty"),
        ("Date,Al,Bo,Winning score / 2026-03-06,136,151,136", "Winning score"),
        ("Date,Al,Bo,Max / 2026-03-06,136,151,151", "Max"),
        ("Date,Player,Total / 2026-03-06,Al,136 / ,Bo,151 / ,Ladies par,144", "Ladies par"),
        ("Date,Player,Points,Throws / 2026-03-06,Al,30,136 / ,Bo,20,151", "Points"),
        ("Date,Player,Strokes,Total / 2026-03-06,Al,136,30 / ,Bo,151,20", "Total"),
        ("Date,Al,Bo / 2026-03-06,136,151 / 2026-03-20,120,160 / ,7,5", "row 4"),
        (
            line("Hole", [*range(1, 10)])
            + f" / {line('Väylä', [5, 7, 1, 8, 9, 2, 4, 6, 3])} / {line('Al', AL)} / {line('Bo', BO)}",
            "Väylä",
        ),
    ],
)
def test_what_may_be_a_figure_is_asked_about_once(sheet, subject):
    assert [each for each in asked(sheet) if each[0]] == [(Question.ROLE, subject)]
    first = games(rows(sheet), columns={subject: "Ignore", "Throws": "Score"})[0]
    assert set(first) <= {"Al", "Bo", "Cy"} and first["Al"] in ([136], AL)


def test_points_that_reward_a_place_are_not_taken_for_strokes():
    assert "league points" in problems(rows("Date,Player,Points,Place / 2026-03-06,Al,50,1 / ,Bo,40,2"))[0]


@pytest.mark.parametrize("down", [True, False])
def test_running_totals_alone_are_asked_about_and_read_as_their_steps(down):
    table = [["Hole", *range(1, 10)], ["Al", *accumulate(AL)], ["Bo", *accumulate(BO)]]
    sheet = "\n".join(line(list(row)) for row in (table if down else zip(*table, strict=True)))
    assert asked(sheet)[0] == (Question.RUNNING, "")
    assert games(sheet, running="yes") == [{"Al": AL, "Bo": BO}]


def test_a_seat_that_is_first_taken_far_down_the_sheet_is_read():
    nights = [
        f"{DAY - timedelta(back)},Al,{100 + back % 7},Bo,{140 + back % 3},," for back in range(40, 0, -1)
    ]
    sheet = ["Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3", *nights, f"{DAY},Al,130,Bo,142,Cy,99"]
    assert games("\n".join(sheet))[-1] == {"Al": [130], "Bo": [142], "Cy": [99]}


def test_a_member_is_never_taken_for_a_figure():
    sheet = rows("Date,Al,Bo,Min / 2026-03-06,136,151,136 / 2026-03-13,190,102,102 / 2026-03-20,120,160,120")
    grid, _ = open_grid(sheet.encode())
    roles = [guess(grid, Choices(H1), roster).blocks[0].columns[3].role for roster in ((), {"min"})]
    assert roles == [Field.IGNORE, Field.ONE_PLAYER]


@pytest.mark.parametrize("down", [True, False])
def test_a_leavers_zeros_are_asked_about_where_0_is_a_score(down):
    cards = {
        "Al": [4, 5, 6, 4, 5, 7, 4, 4, 6],
        "Bo": [5, 5, 4, 6, 7, 4, 5, 6, 8],
        "Cy": [4, 6, 8, 5, 4, 0, 0, 0, 0],
    }
    table = [["Hole", *range(1, 10)], *([name, *card] for name, card in cards.items())]
    sheet = "\n".join(line(list(row)) for row in (table if down else zip(*table, strict=True)))
    assert asked(sheet, DP) == [(Question.ZEROS, "")]
    assert games(sheet, DP, zeros="scores") == [cards]
    left = [cards | {"Cy": [4, 6, 8, 5, 4, None, None, None, None]}]
    assert games(sheet, DP, zeros="blanks") == games(sheet, H1) == left


def test_unused_holes_of_zeros_need_no_par_row():
    sheet = rows("Name,1,2,3,4,5,6 / Al,4,0,5,0,0,0 / Bo,3,4,5,0,0,0 / Cy,2,6,1,0,0,0")
    assert games(sheet, DP) == [{"Al": [4, 0, 5], "Bo": [3, 4, 5], "Cy": [2, 6, 1]}]
    assert len(games(sheet, DP, zeros="scores")[0]["Al"]) == 6


def test_a_solo_round_is_left_out_with_a_note():
    sheet = rows("Date,Al,Bo / 2026-03-06,136,151 / 2026-03-13,140,")
    assert games(sheet) == NIGHTS[:1]
    assert "Row 3: Only Al has scores in this game, and it needs 2 players. It is left out." in notes(sheet)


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
    assert asked(dated("7 listopada 2025"), day=None) == [(Question.LANGUAGE, "")]
    assert played(dated("7 listopada 2025"), language="hr") == ["2025-10-07"]


@pytest.mark.parametrize("given", [date(2025, 11, 21), date(2026, 1, 16)])
@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("days", [["21 Nov", "19 Dec", "16 Jan"], ["21/11", "19/12", "16/01"]])
def test_a_season_with_no_year_crosses_new_year(days, step, given):
    assert played(dated(*days[::step]), day=given) == ["2025-11-21", "2025-12-19", "2026-01-16"][::step]
    assert "cross New Year" in problems(dated(*days[::step]), day=date(2025, 6, 1))[0]


def test_the_order_of_dates_is_asked_once():
    assert asked(dated("03/04/2026", "05/04/2026", "06/05/2026")) == [(Question.DATE_ORDER, "")]


@pytest.mark.parametrize(
    "sheet",
    [
        "Pos,Player,Games,Wins,Total / 1,Al,4,3,520 / 2,Bo,4,1,600",
        "Rank,Name,Played,Won,Points / 1,Al,4,3,30 / 2,Bo,4,1,10",
        "League table / Player,Total / Al,520 / Bo,600",
    ],
)
def test_a_sheet_of_standings_is_refused_as_that(sheet):
    [problem] = problems(rows(sheet))
    assert "holds only standings" in problem


def test_an_unknown_score_heading_is_named():
    [problem] = problems(rows("Date,Player,Wurf / 2026-03-06,Al,136 / ,Bo,151"))
    assert "“Wurf” is not a known heading" in problem


def test_a_workbook_with_a_password_is_not_called_damaged():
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


@pytest.mark.parametrize(("last", "said"), [("03/04/2026,Bo,6", "day-first"), ("2026-03-20,Bo,171", "“171”")])
def test_a_long_sheet_is_refused_before_its_games_are_sorted(monkeypatch, last, said):
    monkeypatch.setattr(limits, "_LONG", 5)
    grid, _ = open_grid(
        rows(f"Date,Player,R1 / 2026-03-06,Al,5 / 2026-03-06,Bo,6 / 2026-03-20,Al,5 / {last}").encode()
    )
    layout = guess(grid, Choices(H1))
    [problem] = layout.findings.problems.lines()
    assert (problem[:5], said in problem, layout.games) == ("Row 5", True, [])


def test_too_many_games_are_refused(monkeypatch):
    monkeypatch.setattr(guessing, "MAX_GAMES", 1)
    with pytest.raises(InvalidEntry, match="more games than the limit"):
        read(dated("2026-03-06", "2026-03-20"))
