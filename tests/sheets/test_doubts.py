"""What is in doubt is asked about in the right place, and the answer offered gives the right games."""

import pytest

from golfcore.sheets.findings import Question
from tests.sheets.support import DP, games, notes, problems, read
from tests.sheets.test_shapes import rows

NIGHTS = "Date,Ann,Bob,Cath{} / 2026-03-06,88,102,95{} / 2026-03-13,110,91,97{} / 2026-03-20,84,97,120{}"
PLAYED = [
    {"Ann": [88], "Bob": [102], "Cath": [95]},
    {"Ann": [110], "Bob": [91], "Cath": [97]},
    {"Ann": [84], "Bob": [97], "Cath": [120]},
]


def nights(*more):
    return rows(NIGHTS.format(*(f",{cells}" for cells in more)))


def to_ignore(sheet):
    """What is asked about, where ignoring it is the first answer to every problem."""
    listed = read(sheet).findings.problems.listed
    assert all(each.question is Question.ROLE and each.answers[0] == "Ignore" for each in listed)
    return [each.subject for each in listed]


@pytest.mark.parametrize(
    "more",
    [
        ("Pot £,Raffle", "60,55", "75,70", "95,62"),
        ("Kasse (EUR)", 90, 100, 105),
        ("Prize $", 90, 100, 105),
        ("Bar", 150, 165, 148),
    ],
)
def test_money_is_not_taken_for_a_player(more):
    sheet, headings = nights(*more), more[0].split(",")
    assert to_ignore(sheet) == headings
    assert games(sheet, columns=dict.fromkeys(headings, "Ignore")) == PLAYED


def test_a_player_who_only_wins_every_night_is_not_asked_about():
    assert [game["Di"] for game in games(nights("Di", 80, 85, 79))] == [[80], [85], [79]]
    assert games(nights("Di", 55, 70, 62), columns={"Di": "One player's scores"})[0]["Di"] == [55]


def test_a_winner_with_the_worse_score_stops_the_import():
    sheet = rows(
        "Date,Winner,Loser,Winner score,Loser score / 2026-03-02,Ann,Bob,45,61 / 2026-03-09,Bob,Cath,52,52"
        " / 2026-03-16,Cath,Ann,60,44"
    )
    [problem] = problems(sheet)
    assert problem.startswith("Row 4, column B: Cath is under “Winner” with 60, but Ann has 44")
    assert games(sheet.replace("60,44", "44,60"))[2] == {"Cath": [44], "Ann": [60]}


def test_a_winner_beside_the_players_columns_is_checked_unless_ignored():
    assert games(nights("Winner", "Ann", "Bob", "Ann")) == PLAYED
    sheet = nights("Winner", "Ann", "Cath", "Ann")
    assert to_ignore(sheet) == ["Winner"]
    assert games(sheet, columns={"Winner": "Ignore"}) == PLAYED


@pytest.mark.parametrize("columns", [{}, {"Host": "Ignore"}])
@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Winner,Score,Loser,Score,Host", "{0},{1},{2},{3},{4}"),
        ("Host,Winner,Loser,Score,Score", "{4},{0},{2},{1},{3}"),
        ("Winner,Score,Loser,Score,Host,Pot", "{0},{1},{2},{3},{4},50"),
        ("Sieger,Punkte,Verlierer,Punkte,Host", "{0},{1},{2},{3},{4}"),
    ],
)
def test_a_further_column_of_names_is_left_out(header, row, columns):
    played = [("Ann", 45, "Bob", 61, "Cath"), ("Bob", 38, "Cath", 52, "Ann"), ("Cath", 41, "Ann", 44, "Ann")]
    lines = [f"2026-03-1{day},{row.format(*game)}" for day, game in enumerate(played)]
    sheet = "\n".join([f"Date,{header}", *lines])
    assert games(sheet, columns=columns) == [{a: [one], b: [two]} for a, one, b, two, _ in played]


@pytest.mark.parametrize(
    "sheet",
    [
        "Player,{},Total,Form / Ann,88,110,84,282,94 / Bob,102,91,97,290,96.7 / Cath,95,97,120,312,104",
        "Player,Form,{} / Ann,3,88,110,84 / Bob,7,102,91,97 / Cath,5,95,97,120",
    ],
)
def test_an_unknown_figure_beside_the_nights_is_what_is_asked_about(sheet):
    sheet = rows(sheet.format("6 Mar 2026,13 Mar 2026,20 Mar 2026"))
    assert to_ignore(sheet) == ["Form"]
    assert games(sheet, columns={"Form": "Ignore"}) == PLAYED


@pytest.mark.parametrize("label", ["Best two", "Best 2 of 3", "Season 2026"])
def test_a_row_with_words_for_a_date_can_be_ignored(label):
    sheet = rows(NIGHTS.format("", "", "", f" / {label},172,188,192"))
    assert to_ignore(sheet) == ["row 5"]
    assert games(sheet, columns={"row 5": "Ignore"}) == PLAYED


LEAVER = rows("Player,1,2,3,4,5,6 / Par,4,3,5,4,3,4 / Ann,4,5,5,4,6,4 / Bob,5,4,4,7,4,5 / Cath,6,4,0,0,0,0")


def test_a_remark_about_a_card_names_its_row_and_player():
    [question] = problems(LEAVER, DP)
    assert question.startswith("Row 5: ")
    assert "Cath" in question
    assert "Row 5: Cath has scores only on holes 1 to 2" in notes(LEAVER, DP, zeros="blanks")


def test_zeros_that_cannot_be_scores_are_not_overruled_in_silence():
    sheet, said = nights("Di", 90, 0, 99), "Zeros are not read as scores in Hole in 1"
    assert said in notes(sheet, zeros="scores")
    assert said not in notes(sheet) + notes(nights("Di", 90, 93, 99), zeros="scores")
