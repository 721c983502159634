"""Numbers that a sheet works out are not scores, and scores that look like them are not lost."""

from datetime import date

import pytest

from tests.sheets.support import arrivals, doubts, games, problems, workbook

CARD = {"Al": [10, 20], "Bo": [12, 13]}
NIGHTS = "Date,Al,Bo,Notes\n2026-03-06,30,25,\n2026-03-13,11,17,Final\n"
FIRST = [["Hole", "Al", "Bo"], [1, 10, 12], [2, 20, 13]]
SECOND = [["Hole", "Al", "Bo"], [1, 5, 8], [2, 6, 9]]


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,1,2,Total\nAl,10,20,30\nBo,12,13,25\n,,,0\n,,,#N/A",
        "Name,1,2,Total\nAl,10,20,30\nBo,12,13,25\n,22,33,55",
        "Name,1,2\nAl,10,20\nBo,12,13\nBest,10,13",
        "Name,1,2\nAl,10,20\nBo,12,13\nCy,Did not play,",
        "Hole,Al,Bo,,\n1,10,12,,\n2,20,13,,\nTotal,30,25,0,0",
        "Hole,Al,,Bo,\n1,10,10,12,12\n2,20,30,13,25",
        "Hole,Al,Sum,Bo,Sum\n1,10,10,12,12\n2,20,30,13,25",
        "Hole,Al,Bo,Best\n1,10,12,10\n2,20,13,13",
    ],
)
def test_a_scorecards_own_sums_are_passed_over(sheet):
    assert games(sheet) == [CARD]


@pytest.mark.parametrize("foot", ["", ",41,42,", "Total,41,42,\nAverage,20.5,21,\nWins,1,1,"])
def test_a_row_a_game_keeps_the_final_and_drops_the_foot(foot):
    assert games(NIGHTS + foot) == [{"Al": [30], "Bo": [25]}, {"Al": [11], "Bo": [17]}]


def test_a_last_undated_row_is_shown_and_may_be_a_game():
    assert "Row 4: “41, 43” is left out" in doubts(NIGHTS + ",41,43,")
    assert games(NIGHTS + ",41,43,", columns={"row 4": "Score"})[2] == {"Al": [41], "Bo": [43]}


@pytest.mark.parametrize(
    "sheet",
    [
        NIGHTS + "2026-03-20,#REF!,#REF!,",
        NIGHTS + "2026-03-20,11*,17*,",
        "Hole,Al,Bo,Cy\n1,10,12,#REF!\n2,20,13,#REF!",
    ],
)
def test_a_row_or_column_with_no_good_cell_does_not_vanish(sheet):
    assert len(problems(sheet)) == 2


@pytest.mark.parametrize(
    ("sheet", "name"),
    [
        ("Hole,Al,Hand,Bo\n1,10,4,12\n2,20,5,13", "Hand"),
        ("Hole,Al,Bo,Best\n1,10,12,4\n2,20,13,5", "Best"),
        ("Name,1,2\nAl,10,20\nBest,4,5\nBo,12,13", "Best"),
    ],
)
def test_a_heading_word_that_may_be_a_player_is_asked_about(sheet, name):
    assert name in doubts(sheet)
    assert games(sheet, columns={name: "One player's scores"}) == [CARD | {name: [4, 5]}]
    assert games(sheet, columns={name: "Ignore"}) == [CARD]


def test_tabs_of_season_totals_and_subscriptions_are_not_games():
    sheet = workbook(
        {
            "Season": [["Player", "Total"], ["Al", 41], ["Bo", 42]],
            "6 Mar 2026": FIRST,
            "13 Mar 2026": SECOND,
            "Members": [["Name", "Paid", "Owes"], ["Al", 4, 1], ["Bo", 2, 2]],
        }
    )
    assert games(sheet) == games(sheet, day=None) == [CARD, {"Al": [5, 6], "Bo": [8, 9]}]
    assert "Tab “Season”, row 1: This part is left out" in doubts(sheet)


@pytest.mark.parametrize(
    "sheet",
    [workbook({"6.3": FIRST, "20-03": SECOND}), "Date,Al,Bo\n06/03,30,25\n20/03,11,17"],
    ids=["tabs", "column"],
)
def test_numeric_dates_with_no_year(sheet):
    assert [game.played for game in arrivals(sheet)] == [date(2026, 3, 6), date(2026, 3, 20)]
    assert "has no year" in problems(sheet, day=None)[0]
