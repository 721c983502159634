"""Each layout of a sheet, and each way of telling its games apart. A slash in a sheet here ends a row."""

import random
from datetime import date

import pytest

from tests.sheets.support import DP, H1, arrivals, doubts, games, ignored, notes, problems, workbook

FIRST = {"Al": [12, 9], "Bo": [17, 14]}
SECOND = {"Cy": [5, 6], "Di": [7, 8]}
AGAIN = {"Bo": [5, 6], "Al": [7, 8]}


def rows(text):
    return text.replace(" / ", "\n")


@pytest.mark.parametrize(
    "sheet",
    [
        "Player,Hole,Score / Al,1,12 / Bo,1,17 / Al,2,9 / Bo,2,14",
        "Name,Round,Points / Al,1,12 / Al,2,9 / Bo,1,17 / Bo,2,14",
        "SCORE,hole #,Player Name / 12,1,Al / 14,2,Bo / 9,2,Al / 17,1,Bo",
        "Player,Hole,Score / Bo,2,14 / Al,2,9 / Bo,1,17 / Al,1,12",
        "Player,Hole,Score / Al,1,12 / ,2,9 / Bo,1,17 / ,2,14",
        "Hole,Player,Score / 1,Al,12 / ,Bo,17 / 2,Al,9 / ,Bo,14",
        "Player,Hole,Score / Al,R1,12 / Al,R2,9 / Al,Total,21 / Bo,R1,17 / Bo,R2,14 / Bo,Total,31",
        "Player,Hole,Score,Total / Al,1,12,12 / Bo,1,17,17 / Al,2,9,21 / Bo,2,14,31",
        "Player,Hole,Score / Al,1,12 / Bo,1,17 / Player,Hole,Score / Al,2,9 / Bo,2,14",
        "Player,Hole,Score / Al,1,12 / Bo,1,17 / Al,2,9 / Bo,2,14 / Total,,52",
        "Time,Player,Hole,Score / 19:00,Al,1,12 / 19:00,Bo,1,17 / 19:10,Al,2,9 / 19:10,Bo,2,14",
        "Round,Player,Hole,Score / 7,Al,1,12 / 7,Bo,1,17 / 7,Al,2,9 / 7,Bo,2,14",
        "Player,Round,Card 1,Card 2,Card 3,Card 4 / Al,1,3,3,3,3 / Al,2,1,1,1,6 / Bo,1,10,5,1,1 / "
        "Bo,2,4,4,4,2",
        "Round,Al,Bo / 1,12,17 / 2,9,14 / Total,21,31",
        ",Al,Bo / R1,12,17 / R2,9,14 / ,21,31",
        ",,Al,Bo /  / ,Hole 1,12,17 / ,Hole 2,9,14",
        "#,Al,Bo / 1,12,17 / 2,9,14",
        "Player,Al,Bo / Round 1,12,17 / Round 2,9,14",
        "Holes,Al,Bo / 1,12,17 / 2,9,14 / 3,, / 4,,",
        "Hole,Al,Cy,Bo,Notes / 1,12,,17,close / 2,9,,14, / Total,21,0,31, / +/-,0,,+10, / Winner,Al",
        "Hole,Al,Al total,Bo,Bo total,Total / 1,12,12,17,17,29 / 2,9,21,14,31,23",
        "Hole,Al,Bo / ,pts,pts / 1,12,17 / 2,9,14",
        "Hole,Al,Bo / 2,9,14 / 1,12,17",
        "Hole,Al,Bo / 1,12,17 / Hole,Al,Bo / 2,9,14",
        "Player,R1,R2,Total / Al,12,9,21 / Bo,17,14,31",
        "Name,Hole1,Hole2,Hole3,Hole4,+/- / Al,12,9,,,3 / Bo,17,14,,,5 / Cy,,,,,",
        "Name,H1,H2,H3,Total / Al,12,9,0,21 / Bo,17,14,0,31 / Cy,,,,0",
        "Hole,1,2,Tot / Al,12,9,21 / Bo,17,14,31 / Average,14.5,11.5,26",
        ",1,2 / Al,12,9 / Bo,17,14",
        "Player,Round,,Total / ,1,2, / Al,12,9,21 / Bo,17,14,31",
        "Total,2nd,1st,Golfer / 21,9,12,Al / 31,14,17,Bo",
        "Pos,Player,1.0,2.0,Score / 1,Al,12,9,21 / 2,Bo,17,14,31",
        "Spieler,Runde 1,Runde 2,Summe / Al,12,9,21 / Bo,17,14,31",
        "Player,R1 / Al,12 / Bo,17 /  / Player,R2 / Al,9 / Bo,14",
        "Our club / Kept by Al, with thanks /  / ,,Player,,R1,R2 / ,,Al,,12,9 /  / ,,Bo,,17,14 /  / "
        "Good night!",
        "Player,R1,R2 / Al,12,9 / Bo,17,14 /  / Player,Total / Al,21 / Bo,31",
        "Player,R1,R2 / Al,12,9 / Bo,17,14 / Notes:,a close one / Total,29,23",
    ],
)
def test_one_game_in_many_layouts(sheet):
    assert games(rows(sheet)) == [FIRST]


@pytest.mark.parametrize(
    "sheet",
    [
        "Time,Player,R1,R2 / 19:00,Al,12,9 / 19:00,Bo,17,14 / 8pm,Cy,5,6 / 8pm,Di,7,8",
        "Date,Player,R1,R2 / 2026-03-06 1900,Al,12,9 / 2026-03-06 1900,Bo,17,14 / "
        "2026-03-06 2000,Cy,5,6 / 2026-03-06 2000,Di,7,8",
        "Game,Player,R1,R2 / 1,Al,12,9 / 2,Cy,5,6 / 1,Bo,17,14 / 2,Di,7,8",
        "Game,Player,R1,R2 / A,Al,12,9 / ,Bo,17,14 / B,Cy,5,6 / ,Di,7,8",
        "Game,Game #,Player,R1,R2 / Hole in 1,1,Al,12,9 / hole in one,1,Bo,17,14 / HI1,2,Cy,5,6 / "
        "HI1,2,Di,7,8",
        "Table,Player,R1,R2 / 1,Al,12,9 / 1,Bo,17,14 / 2,Cy,5,6 / 2,Di,7,8",
        "Round,Player,H1,H2 / 1,Al,12,9 / 1,Bo,17,14 / 2,Cy,5,6 / 2,Di,7,8",
        "Date,Player,R1,R2 / 2026-03-06,Al,12,9 / ,Bo,17,14 / 2026-03-06,Cy,5,6 / ,Di,7,8",
        "Date,Player,R1,R2 / 2026-03-06,Al,12,9 / ,Bo,17,14 / 2026-03-20,Ed,, / ,Cy,5,6 / ,Di,7,8",
        "Date,Game,Player,R1,R2 / 2026-03-06,Hole in 1,Al,12,9 / 2026-03-06,,Bo,17,14 / "
        "2026-03-06,Hole in 1,Cy,5,6 / 2026-03-06,,Di,7,8",
        "Date,Player,1,2 / ,Par,4,3 / 2026-03-06,Al,12,9 / ,Bo,17,14 / 2026-03-06,Cy,5,6 / ,Di,7,8",
        "Player,R1,R2 / Game 1 / Al,12,9 / Bo,17,14 / Game 2 / Cy,5,6 / Di,7,8",
        "Player,R1,R2 / Al,12,9 / Bo,17,14 / Player,R1,R2 / Cy,5,6 / Di,7,8",
        "Table 1,1,2 / Al,12,9 / Bo,17,14 /  / Table 2,1,2 / Cy,5,6 / Di,7,8",
        "Player,R1,R2,Total,,Player,R1,R2,Total / Al,12,9,21,,Cy,5,6,11 / Bo,17,14,31,,Di,7,8,15",
        "Hole,Al,Bo,Cy,Di / 1,12,17,, / 2,9,14,, / Total,21,31,0,0 / 1,,,5,7 / 2,,,6,8 / Total,0,0,11,15",
        "Hole,Al,Bo,Cy,Di / 1,12,17,, / 2,9,14,, / 1,,,5,7 / 2,,,6,8 / Grand total,21,31,11,15",
        "Hole,Al,Bo / 1,12,17 / 2,9,14 /  / Hole,Cy,Di / 1,5,7 / 2,6,8",
        ",Al,Bo / 1,12,17 / 2,9,14 / ,Cy,Di / 1,5,7 / 2,6,8",
        "Hole,Al,Bo,,Hole,Cy,Di / 1,12,17,,1,5,7 / 2,9,14,,2,6,8",
        "Player,Hole,Score / Al,1,12 / Bo,1,17 / Al,2,9 / Bo,2,14 / Cy,1,5 / Di,1,7 / Cy,2,6 / Di,2,8",
        "Date,Player,Hole,Score / 6 Mar 2026,Al,1,12 / ,Al,2,9 / ,Bo,1,17 / ,Bo,2,14 / "
        "6 Mar 2026,Cy,1,5 / ,Cy,2,6 / ,Di,1,7 / ,Di,2,8",
        "Game,Player,Hole,Score / 1,Al,1,12 / 1,Bo,1,17 / 2,Cy,1,5 / 2,Di,1,7 / "
        "1,Al,2,9 / 1,Bo,2,14 / 2,Cy,2,6 / 2,Di,2,8",
    ],
)
def test_two_tables_are_told_apart(sheet):
    assert games(rows(sheet)) == [FIRST, SECOND]


@pytest.mark.parametrize(
    "sheet",
    [
        "Player,R1,R2 / Al,12,9 / Bo,17,14 / Bo,5,6 / Al,7,8",
        "Player,R1,R2,R1,R2 / Al,12,9,7,8 / Bo,17,14,5,6",
        "Hole,Al,Bo / 1,12,17 / 2,9,14 / 1,7,5 / 2,8,6",
        "Player,Hole,Score / Al,1,12 / Al,2,9 / Bo,1,17 / Bo,2,14 / Bo,1,5 / Bo,2,6 / Al,1,7 / Al,2,8",
        "Date,Player,Hole,Score / 2026-03-06,Al,1,12 / 2026-03-06,Al,2,9 / 2026-03-20,Al,1,7 / "
        "2026-03-20,Al,2,8 / "
        "2026-03-06,Bo,1,17 / 2026-03-06,Bo,2,14 / 2026-03-20,Bo,1,5 / 2026-03-20,Bo,2,6",
    ],
)
def test_the_same_players_play_again(sheet):
    assert games(rows(sheet)) == [FIRST, AGAIN]


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Player,R1,R2 / 2026-03-06,Al,12,9 / ,Bo,17,14 / 2026-03-20,Cy,5,6 / ,Di,7,8",
        'Date,Player,R1,R2 / 2026-03-06,Al,12,9 / """",Bo,17,14 / 2026-03-20,Cy,5,6 / ,Di,7,8',
        "Date,Player,R1,R2 / 2026-03-06,,, / ,Al,12,9 / ,Bo,17,14 / 2026-03-20,,, / ,Cy,5,6 / ,Di,7,8",
        "Player,R1,R2 / Friday 6 March 2026 / Al,12,9 / Bo,17,14 / Friday 20 March 2026 / Cy,5,6 / Di,7,8",
        "Date:,6/3/26 / Player,R1,R2 / Al,12,9 / Bo,17,14 / Date:,20/3/26 / Player,R1,R2 / Cy,5,6 / Di,7,8",
        "Club night 6 Mar 2026 / Hole,Al,Bo / 1,12,17 / 2,9,14 / Next night 13 Mar 2026 / "
        "Club night 20 Mar 2026 / Hole,Cy,Di / 1,5,7 / 2,6,8",
        "2026-03-06,1,2 / Al,12,9 / Bo,17,14 / 2026-03-20,1,2 / Cy,5,6 / Di,7,8",
        "2026-03-06,Al,Bo / 1,12,17 / 2,9,14 / 2026-03-20,Cy,Di / 1,5,7 / 2,6,8",
        "Date,Round,Al,Bo,Cy,Di / 2026-03-06,1,12,17,, / ,2,9,14,, / 2026-03-20,1,,,5,7 / ,2,,,6,8",
        "Date,Round,Al,Bo,Cy,Di / 2026-03-06,1,12,17,, / ,2,9,14,, / Total,,21,31,, / "
        "2026-03-20,1,,,5,7 / ,2,,,6,8",
        "2026-03-06,,,,2026-03-20 / Hole,Al,Bo,,Hole,Cy,Di / 1,12,17,,1,5,7 / 2,9,14,,2,6,8",
        "Date,Player,1,2 / ,Par,4,3 / 2026-03-06,Al,12,9 / ,Bo,17,14 / ,Par,4,3 / 2026-03-20,Cy,5,6 / "
        ",Di,7,8",
    ],
)
def test_each_night_takes_its_own_date(sheet):
    assert games(rows(sheet), day=None) == [FIRST, SECOND]
    assert [game.played for game in arrivals(rows(sheet), day=None)] == [date(2026, 3, 6), date(2026, 3, 20)]


@pytest.mark.parametrize(
    ("sheet", "holes"),
    [
        ("Date,Player,Total / 2026-03-06,Al,136 / ,Bo,151 / 2026-03-20,Cy,99 / ,Al,70+50", None),
        (
            "Date,Name,Holes played,Score / 6/3/26,Al,9,136 / 6/3/26,Bo,9,151 / 20/3/26,Cy,9,99 / "
            "20/3/26,Al,9,120",
            9,
        ),
        ("Date,Player,Round,Total / 2026-03-06,Al,9,136 / ,Bo,9,151 / 2026-03-20,Cy,9,99 / ,Al,9,120", 9),
        ("Date,Player,Round,Total / 2026-03-06,Al,1,136 / ,Bo,1,151 / ,Cy,2,99 / ,Al,2,120", None),
        ("Date,Al,Bo,Cy / 2026-03-06,136,151, / 2026-03-20,120,-,99 / Total,256,151,99", None),
        ("Date,Rounds,Al,Bo,Cy,Winner / 2026-03-06,9,136,151,,Al / 2026-03-20,9,120,,99,Cy", 9),
        ("Player,6 Mar 2026,20 Mar 2026,Total / Al,136,120,256 / Bo,151,,151 / Cy,,99,99", None),
        ("Date,Player,R1,R2,Total / 2026-03-06,Al,,,136 / ,Bo,,,151 / 2026-03-20,Cy,,,99 / ,Al,,,120", None),
    ],
)
def test_totals_only(sheet, holes):
    assert games(rows(sheet), day=None) == [{"Al": [136], "Bo": [151]}, {"Al": [120], "Cy": [99]}]
    assert {(game.record.totals_only, game.record.holes) for game in arrivals(rows(sheet))} == {(True, holes)}


@pytest.mark.parametrize(
    ("sheet", "second_pars"),
    [
        ("Name,1,2,3 / Par,4,3,5 / Al,1,2,3 / Bo,0,0,0 / Par,3,3,3 / Cy,4,4,4 / Di,5,0,1", [3, 3, 3]),
        ("Name,1,2,3 / Al,1,2,3 / Bo,0,0,0 / Par,4,3,5 / Cy,4,4,4 / Di,5,0,1 / PAR,3,3,3", [3, 3, 3]),
        ("Game,Name,1,2,3 / ,Par,4,3,5 / 1,Al,1,2,3 / 1,Bo,0,0,0 / 2,Cy,4,4,4 / 2,Di,5,0,1", [4, 3, 5]),
        (
            "Game,Name,H1 (par 4),H2 (par 3),H3 (par 5) / 1,Al,1,2,3 / 1,Bo,0,0,0 / 2,Cy,4,4,4 / 2,Di,5,0,1",
            [4, 3, 5],
        ),
    ],
)
def test_par_rows(sheet, second_pars):
    assert games(rows(sheet), DP) == [{"Al": [1, 2, 3], "Bo": [0, 0, 0]}, {"Cy": [4, 4, 4], "Di": [5, 0, 1]}]
    pars = [[facts.par for facts in game.record.facts.values()] for game in arrivals(rows(sheet), DP)]
    assert pars == [[4, 3, 5], second_pars]


def test_a_scorecard_apps_export():
    sheet = """
        PlayerName,CourseName,LayoutName,StartDate,EndDate,Total,+/-,RoundRating,Hole1,Hole2,Hole3,Hole4
        Par,Old Links,Main,2026-03-06 1930,2026-03-06 2030,7,,,4,3,0,
        Al,Old Links,Main,2026-03-06 1930,2026-03-06 2030,4,-3,180,4,0,0,
        Bo,Old Links,Main,2026-03-06 1930,2026-03-06 2030,8,1,150,8,0,0,
    """
    [game] = arrivals(sheet, DP)
    assert (game.strokes, game.record.holes, game.record.course) == (((4, 0), (8, 0)), 2, "Old Links")
    assert f"{game.played:%F %R}" == "2026-03-06 19:30"
    assert ignored(sheet, DP) == ["LayoutName", "EndDate", "+/-", "RoundRating"]


NINE = ",".join(["5"] * 9)
FRONT, BACK = (",".join(map(str, range(first, first + 9))) for first in (1, 10))


@pytest.mark.parametrize(
    "sheet",
    [
        f"Hole,{FRONT},OUT,{BACK},IN,TOTAL / Al,{NINE},45,{NINE},45,90 / Bo,{NINE},45,{NINE},45,90",
        f"Name,{FRONT},OUT,{FRONT},IN,TOTAL / Al,{NINE},45,{NINE},45,90 / Bo,{NINE},45,{NINE},45,90",
        f"Name,{FRONT},Out / Al,{NINE},45 / Bo,{NINE},45 / Name,{BACK},In,Total / Al,{NINE},45,90 / "
        f"Bo,{NINE},45,90",
        "Hole,Al,Bo / {} / OUT,45,45 / {} / IN,45,45 / Total,90,90".format(
            *(" / ".join(f"{hole},5,5" for hole in nine.split(",")) for nine in (FRONT, BACK))
        ),
    ],
)
def test_out_and_in(sheet):
    assert games(rows(sheet)) == [{"Al": [5] * 18, "Bo": [5] * 18}]
    [problem] = problems(rows(sheet).replace("45", "44", 1))
    assert "Al's first nine rounds add up to 45, not 44" in problem


def test_a_back_nine_alone_is_a_game_of_nine():
    assert games(rows(f"Name,{BACK} / Al,{NINE} / Bo,{NINE}")) == [{"Al": [5] * 9, "Bo": [5] * 9}]


def test_a_tab_a_night_among_tabs_that_hold_no_games():
    book = workbook(
        {
            "Read me": [["Scores of our club"], ["Fees", 5]],
            "Hole in 1 6 Mar 2026": [["Player", 1, 2], ["Al", 12, 9], ["Bo", 17, 14]],
            "D&P 20.03.2026": [["Hole", "Cy", "Di"], [1, 5, 7], [2, 6, 8]],
            "Standings": [["Player", "Total"], ["Al", 21], ["Bo", 31]],
            "Table": [["Player", "Games", "Total"], ["Al", 1, 21], ["Bo", 1, 31]],
            "Results": [
                ["Date", "Game", "Player", "Total"],
                ["2026-03-06", "Hole in 1", "Al", 21],
                [None, None, "Bo", 31],
            ],
            "Blank": [["Player", 1, 2, "Total"], ["Al", None, None, 0], ["Bo", None, None, 0]],
        }
    )
    assert games(book, None, None) == [FIRST, SECOND]
    assert [(game.record.kind, game.day.day) for game in arrivals(book, None, None)] == [(H1, 6), (DP, 20)]
    assert all(
        f"Tab “{name}”" in doubts(book, None, None) + notes(book, None, None)
        for name in ("Read me", "Standings", "Table", "Results")
    )


def test_one_missing_date_does_not_split_a_game():
    sheet = "Date,Player,R1 / 2026-03-06,Al,5 / ,Bo,6 / 2026-03-06,Cy,7 / 2026-03-06,Di,8"
    assert games(rows(sheet)) == [{"Al": [5], "Bo": [6], "Cy": [7], "Di": [8]}]


def test_a_player_who_could_belong_to_either_game_is_not_guessed():
    sheet = "Player,Total / Al,50 / Bo,60 / Cy,70 / {}Bo,80 / Al,90"
    [problem] = problems(rows(sheet.format("")))
    assert problem.startswith("Row 5: Bo appears again, and Cy could belong to either game.")
    assert [list(game) for game in games(rows(sheet.format(" / ")))] == [["Al", "Bo", "Cy"], ["Bo", "Al"]]


def test_an_empty_row_parts_two_tables_only_where_it_parts_the_other_games():
    night = "Date,Player,R1 / 6 Mar 2026,Al,5 / 6 Mar 2026,Bo,6 /  / 6 Mar 2026,Cy,7 / 6 Mar 2026,Di,8"
    assert [len(game) for game in games(rows(night))] == [4]
    assert "read as one game" in doubts(rows(night))
    assert [len(game) for game in games(rows(f"{night} /  / 7 Mar 2026,Al,5 / 7 Mar 2026,Bo,6"))] == [2, 2, 2]


@pytest.mark.parametrize(
    ("header", "hole"), [("Date,Al,Bo", ",12,17"), ("Date,Player,Score", ",Al,12 / ,Bo,17")]
)
def test_holes_with_no_numbers_are_not_taken_for_totals(header, hole):
    [problem] = problems(rows(f"{header} / 2026-03-06" + " / ".join([hole] * 9)))
    assert "the holes of one game or the totals of several" in problem


def test_shuffled_rows_are_one_game():
    scores = {
        name: [4 + hole + seat for hole in range(9)] for seat, name in enumerate(["Al", "Bo", "Cy", "Di"])
    }
    lines = [f"{name},{hole},{score}" for name, row in scores.items() for hole, score in enumerate(row, 1)]
    for seed in range(50):
        random.Random(seed).shuffle(lines)
        assert games("\n".join(["Player,Hole,Score", *lines]), running="no") == [scores]


@pytest.mark.parametrize(
    "name", ["NA", "None", "007", "null", "nan", "TRUE", "1e3", "R2", "May", "Day", "Si", "=1+1", "*Al*"]
)
def test_a_name_is_always_text(name):
    expected = [{name: [12, 9], "Bo": [17, 14]}]
    assert games(rows(f"Player,R1,R2 / {name},12,9 / Bo,17,14")) == expected
    assert games(rows(f"Round,{name},Bo / 1,12,17 / 2,9,14")) == expected
    assert games(rows(f"Player,Hole,Score / {name},1,12 / Bo,1,17 / {name},2,9 / Bo,2,14")) == expected


def test_first_and_last_names_are_joined():
    assert games(rows("First name,Last name,R1 / Al,Ash,5 / Al,Elm,6")) == [{"Al Ash": [5], "Al Elm": [6]}]


def test_columns_can_be_mapped():
    sheet = rows("Quién,Cuál,Cuánto / Al,1,12 / Bo,1,17 / Al,2,9 / Bo,2,14")
    assert all(f"“{heading}” is read as" in doubts(sheet) for heading in ("Quién", "Cuál", "Cuánto"))
    assert games(sheet, columns={"quién": "Player", "Cuál": "Hole", "Cuánto": "Score"}) == [FIRST]
    across = rows("Hole,Al,Temp,Best / 1,12,20,17 / 2,9,21,14")
    meant = {"Temp": "Ignore", "Best": "One player's scores"}
    assert games(across, columns=meant) == [{"Al": [12, 9], "Best": [17, 14]}]
