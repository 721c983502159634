"""Cells, blanks, and the faults that stop an import."""

import pytest

from golfcore.games.scorekeeping.entries import Entry
from golfcore.games.scorekeeping.tally import tally
from tests.sheets.support import DP, H1, arrivals, doubts, games, ignored, notes, problems, read, workbook
from tests.sheets.test_shapes import rows


def with_cell(cell):
    return f"Player\tR1\nPar\t3\nAl\t{cell}\nBo\t5\n"


@pytest.mark.parametrize(
    ("kind", "cell", "entry"),
    [
        *(
            (H1, cell, Entry(total=12))
            for cell in ["12", "12.0", "12,0", "12.00", " 12 ", "１２", "'12", '="12"']
        ),
        *(
            (H1, cell, Entry(cards="3 1 10 2"))
            for cell in [
                "3+1+10+2",
                "=3+1+10+2",
                "3 + 1 + 10 + 2 = 16",
                "3 1 10 2",
                "3,1,10,2",
                "=SUM(3,1,10,2)",
            ]
        ),
        *((H1, cell, Entry(penalty="unstated")) for cell in ["DQ", "dq", "D.Q.", "40 (DQ)", "Penalty"]),
        (H1, "DQ peeked", Entry(penalty="peeked")),
        (H1, "DQ 16", Entry(total=16, penalty="unstated")),
        (H1, "40", Entry(total=40)),
        (DP, "0", Entry(total=0)),
        (DP, "1+2+0", Entry(total=3)),
        *((DP, cell, Entry(cards="D1 P2 PS0")) for cell in ["D1 P2 PS0", "d1,p2,ps", "D1+P2+PS"]),
        *((DP, cell, Entry(penalty="picked-up")) for cell in ["DQ", "PU", "picked up"]),
    ],
)
def test_cells(kind, cell, entry):
    assert arrivals(with_cell(cell), kind)[0].record.entries[0, 1] == entry


@pytest.mark.parametrize(
    ("kind", "cell", "cause"),
    [
        (H1, "3", "four cards make 4 to 40"),
        (H1, "0", "four cards make 4 to 40"),
        (H1, "-5", "four cards make 4 to 40"),
        (H1, "12.5", "not a Hole in 1 score"),
        (H1, "12,5", "whole number"),
        (H1, "12.000", "not a Hole in 1 score"),
        (H1, "3+1+10", "4 cards, not 3"),
        (H1, "3+1+11+2", "no card 11"),
        (H1, "3+1+10+2=17", "add up to 16, not 17"),
        (H1, "twelve", "not a Hole in 1 score"),
        (H1, "#REF!", "formula has failed"),
        (H1, "D1 P2 PS", "not a Hole in 1 score"),
        (DP, "14", "a par 3 scores 0 to 13"),
        (DP, "D1 P2", "3 cards, not 2"),
        (DP, "D1 P5 PS", "0 to 4"),
        (DP, "D1 X2 PS", "not a card"),
    ],
)
def test_a_bad_cell_is_named_with_its_place_and_cause(kind, cell, cause):
    [problem] = problems(with_cell(cell), kind)
    assert problem.startswith(f"Row 3, column B, “{cell}”: ")
    assert cause in problem


def test_every_problem_is_reported_at_once():
    book = workbook(
        {
            "March": [
                ["Date", "Player", "R1", "R2", "Total"],
                ["03/04/2026", "Al", 171, 9, 180],
                [None, "Bo", 17, 14, 33],
            ],
            "April": [
                ["Date", "Player", "R1"],
                ["31/02/2026x1", "Al", "?"],
                [None, None, 8],
                [None, "Bo", 9],
            ],
        }
    )
    assert sorted(problem.split(":")[0] for problem in problems(book)) == [
        "Tab “April”, row 2, column A, “31/02/2026x1”",
        "Tab “April”, row 2, column C, “?”",
        "Tab “March”, row 2, column A",
        "Tab “March”, row 2, column C, “171”",
        "Tab “March”, row 3, column E, “33”",
    ]


@pytest.mark.parametrize(
    ("kind", "sheet", "said"),
    [
        (
            H1,
            "Hole,Al,Bo / 1,12,17 / 2,9,14 / Total,21,33",
            "Row 4, column C, “33”: Bo's rounds add up to 31, not 33.",
        ),
        (H1, "Player,R1,Total / Al,12,12 / Bo,9,9 / Cy,,30", "Cy has a total and no scores"),
        (H1, "Player,R1,R2,Total / Al,12,5,17 / Bo,9,,20", "add up to 9, not 20"),
        (H1, "Player,R1,Total / Al,12,12.5 / Bo,9,9", "add up to 12, not 12.5"),
        (H1, "Player,R1 / Al,12 / Bo,9 / al,8", "al appears twice"),
        (H1, "Hole,Al,Bo / 1,5,6 / 2,5,6 / 2,7,", "Row 4: Al appears twice"),
        (H1, "Player,Hole,Score,Cards / Al,1,5,1+1+1+1 / Bo,1,6,", "scores 4, not 5"),
        (H1, "Player,Rounds,Total / Al,9,361 / Bo,9,100", "scores 36 to 360"),
        (H1, "Player,Total / Al,3 / Bo,100", "this game scores at least 4."),
        (H1, "Player,Rounds,Total / Al,9,100 / Bo,6,100", "Others in this game played 9 rounds"),
        (H1, "Player,Total / Al,DQ / Bo,100 / Cy,90", "A total is a whole number"),
        (H1, f"Player,R1 / {'A' * 61},5 / Bo,6", "at most 60 characters"),
        (H1, "Player,R1,House rules / Al,5,jokers / Bo,6,", "“penalty adds” and “countback”"),
        (None, "Player,R1 / Al,5 / Bo,6", "The game is not named"),
        (None, "Hole in 1 and Drives & Putts / Player,R1 / Al,5 / Bo,6", "The game is not named"),
        (DP, "Player,R1 / Al,D1 P1 PS / Bo,6", "par is needed"),
        (DP, "Player,R1 / Par,6 / Al,5 / Bo,6", "Par is 3, 4 or 5"),
        (DP, "Player,Hole,Par,Score / Al,1,4,5 / Bo,1,3,6", "Par already has “4” for this, in row 2"),
        (DP, "Hole,Par,Al,Bo / 1,3,WC1 WC1 PS,WC1 P1 PS", "the deck holds only 2"),
        (DP, "Hole,A,B,C,D,E / 1,1,2,3,4,5", "at most 4 players, not 5"),
    ],
)
def test_a_fault_is_one_problem(kind, sheet, said):
    [problem] = problems(rows(sheet), kind)
    assert said in problem


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("Player,R1 / Al,12", "Only Al has scores"),
        ("Player,R1,R2,R2 / Al,5,6,7 / Bo,5,6,7", "“column D” is read as Hole 2"),
        ("Hole,Al,Bo,al / 1,5,6,7", "“column D” is left out"),
        ("Player,1,2,x,4 / Al,5,6,7,8 / Bo,5,6,7,8", "“x” is left out"),
        ("Player,,2,3 / Al,5,6,7 / Bo,5,6,7", "starts at round 2"),
        ("Hole,Al,,Bo / 1,5,6,7", "“column C” is left out"),
        ("Hole,Al,Bo / 1,5,6 / Playoff,5,6", "“Playoff, 5, 6” is left out"),
        ("Hole,Al,Bo / 3,5,6 / 4,5,6", "starts at round 3"),
        ("Player,Hole,Score / Al,1,5 / Bo,1,6 / Al,2,7 / ,2,8", "“2, 8” is left out"),
        ("Player,Hole,Score,Score / Al,1,5,6 / Bo,1,6,7", "another column holds the scores"),
        ("Game,Player,R1 / Solitaire,Al,5 / Solitaire,Bo,6", "“Solitaire” is not a table game"),
        ("Al,12,9 / Bo,17,14", "“column C” is left out"),
        ("Al,12,9 / Bo,17,14 / Player,R1,R2 / Cy,5,6 / Di,7,8", "no header"),
        ("Date,Player,R1,R2", "no players with scores"),
    ],
)
def test_what_cannot_be_placed_is_never_passed_over_in_silence(sheet, said):
    assert said in doubts(rows(sheet))


def test_a_sheet_with_no_header_comes_in_by_answers():
    columns = {"column B": "Hole 1", "column C": "Hole 2"}
    assert games(rows("Al,12,9 / Bo,17,14"), columns=columns) == [{"Al": [12, 9], "Bo": [17, 14]}]


def test_a_cell_is_corrected_by_an_answer():
    sheet = rows("Player,R1 / Al,171 / Bo,6")
    assert read(sheet).findings.problems.listed[0].answers[0] == ("cells", None, "B2")
    assert games(sheet, cells={"B2": "17"}) == [{"Al": [17], "Bo": [6]}]


def test_unknown_columns_are_listed_as_ignored():
    sheet = rows("Player,Snack,R1,,R2, / Al,crisps,12,,9,3 / Bo,,17,,14,")
    assert ignored(sheet) == ["Snack", "column F"]
    assert ignored(rows("Hole,Al,Snack,Bo,Cy / 1,5,crisps,6,")) == ["Snack"]


def places_and_totals(sheet, kind=H1):
    return [(player.place, player.total) for player in tally(arrivals(rows(sheet), kind)[0].record).players]


def test_a_late_joiner_and_an_early_leaver_keep_their_holes_and_get_no_place():
    sheet = "Player,1,2,3 / Al,5,5,5 / Bo,6,6,6 / Cy,,4,4 / Di,4,,"
    assert places_and_totals(sheet) == [(1, 15), (2, 18), (None, 8), (None, 4)]
    assert "Cy has scores only on rounds 2 to 3" in doubts(rows(sheet))


def test_a_blank_is_not_zero():
    sheet = "Player,1,2,3 / Al,1,9,1 / Bo,2,,2"
    assert places_and_totals(sheet, DP) == [(1, 2), (2, 4)]
    assert "Hole 2 is blank for Bo, so it counts for nobody. That changes the places" in doubts(
        rows(sheet), DP
    )


def test_a_last_hole_that_only_one_player_has_is_a_game_stopped_early():
    assert places_and_totals("Player,1,2,Total / Al,5,30,35 / Bo,6,,6") == [(1, 5), (2, 6)]


def test_hands_penalties_and_calls_in_columns_of_their_own():
    sheet = "Player,Hole,Score,Cards,Penalty,FORE / Al,1,16,3+1+10+2,no,yes / Bo,1,40,,peeked, / "
    sheet += "Cy,1,40,,, / Di,1,,,x,"
    [game] = arrivals(rows(sheet))
    assert list(game.record.entries.values()) == [
        Entry(cards="3 1 10 2"),
        Entry(penalty="peeked"),
        Entry(total=40),
        Entry(penalty="unstated"),
    ]
    assert game.record.facts[1].noted == {"fore_seat": 0}


def test_a_pick_up_is_scored_against_the_table():
    sheet = "Hole,Par,Al,Bo / 1,3,D4 P4 PS,R0 P0 PS / Total,3,8,9"
    assert games(rows(sheet), DP) == [{"Al": [8], "Bo": [9]}]


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        (
            H1,
            ["Hole in 1", "HOLE IN ONE", "hole-in-1", "Hole-in-One", "holein1", "hole_in_one", "HIO", "Hi1"],
        ),
        (
            DP,
            [
                "Drives and Putts",
                "drives & putts",
                "drives-and-putts",
                "Drives 'n' Putts",
                "D&P",
                "Drive & Putt",
            ],
        ),
    ],
)
def test_spellings_of_the_games(kind, names):
    for name in names:
        assert arrivals(f"Game,Player,R1\n{name},Al,5\n{name},Bo,6", None)[0].record.kind == kind
        assert arrivals(f"{name} night\nPlayer,R1\nAl,5\nBo,6", None)[0].record.kind == kind


def test_the_users_game_beats_a_title_but_not_a_column():
    assert arrivals("Hole in One Society\nPlayer,R1\nAl,5\nBo,6", DP)[0].record.kind == DP
    column = "Game,Player,R1\nHole in 1,Al,5\nHole in 1,Bo,6"
    assert arrivals(column, DP)[0].record.kind == H1
    assert "and not as Drives and Putts" in notes(column, DP)
