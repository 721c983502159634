"""An import goes straight in only when it is sure. Anything else is shown once, and then remembered."""

import pytest

from golfcore.store.club.roster import add_player
from golfcore.store.imports.batches import undo_import
from tests.sheets.support import DAY, DP, H1, asked, bring_in, doubts, games, notes, preview, problems, read
from tests.sheets.test_shapes import rows
from tests.store.test_imports import shown, totals
from tests.support import ADMIN

NIGHTS = "Date,Ann,Bob,Cath{} / 2026-03-06,88,102,95{} / 2026-03-13,110,91,97{} / 2026-03-20,84,97,120{}"
PLAYED = [
    {"Ann": [88], "Bob": [102], "Cath": [95]},
    {"Ann": [110], "Bob": [91], "Cath": [97]},
    {"Ann": [84], "Bob": [97], "Cath": [120]},
]
TIDY = "Date,Player,Total / 2026-03-06,Ann,88 / 2026-03-06,Bob,102"


def nights(*more):
    return rows(NIGHTS.format(*(f",{cells}" for cells in more or ["Notes", "", "", ""])))


def to_check(database, sheet, **choices):
    seen = preview(database, sheet if isinstance(sheet, bytes) else rows(sheet), **{"kind": H1} | choices)
    assert not seen.findings.problems
    return "\n".join(seen.findings.doubts.lines())


@pytest.mark.parametrize(
    "sheet",
    [
        TIDY,
        "Date,Player 1,Score 1,Player 2,Score 2 / 2026-03-06,Ann,88,Bob,102",
        "Friday / Round,Ann,Bob / 1,12,9 / 2,7,8 / Total,19,17",
        "Player,R1,R2,Notes / Ann,12,7,close / Bob,9,8,",
    ],
)
def test_new_names_go_straight_in_from_a_tidy_sheet_or_one_card(database, sheet):
    assert to_check(database, sheet, day=DAY) == ""


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Ann,Bob / 2026-03-06,88,102",
        "Date,Player,Total / 2026-03-06,Ann,88 / ,Bob,102",
        "Round,Ann,Bob / 1,12,9 / 2,7,8 / 1,5,6 / 2,7,9",
    ],
)
def test_elsewhere_they_wait_unless_they_are_on_the_roster(database, sheet):
    assert "all players: Ann and Bob" in to_check(database, sheet, day=DAY)
    for name in ("Ann", "Bob"):
        add_player(database, ADMIN, name)
    assert to_check(database, sheet, day=DAY) == ""


@pytest.mark.parametrize(
    "sheet",
    [
        nights("Kitty £,Snack", "60,tea", "75,", "95,buns"),
        nights("Pienin", 88, 91, 84),
        nights() + "\n,282,290,312\n,94,96.7,104",
        nights() + "\nBest two,172,188,192",
        nights() + "\n2026-03-21,90",
    ],
)
def test_a_confirmed_reading_takes_next_weeks_sheet_straight_in_until_it_is_undone(database, sheet):
    assert "left out" in to_check(database, sheet)
    _, import_id = bring_in(database, sheet, kind=H1)
    lines = sheet.splitlines()
    lines.insert(4, lines[1].replace("03-06", "03-27"))
    longer = "\n".join(lines).replace("282", "370").replace("172", "171")
    assert to_check(database, longer) == ""
    assert [game.names for game in preview(database, longer, kind=H1).games] == [["Ann", "Bob", "Cath"]]
    undo_import(database, ADMIN, import_id)
    assert "left out" in to_check(database, longer)


def test_a_column_that_was_ignored_is_shown_again_once_it_names_a_member(database):
    sheet = nights("Kitty", 60, 75, 95)
    bring_in(database, sheet, kind=H1, columns={"Kitty": "Ignore"})
    assert to_check(database, sheet) == ""
    add_player(database, ADMIN, "Kitty")
    assert "also a member's name" in to_check(database, sheet)


def test_running_totals_are_remembered_only_for_numbers_that_rise(database):
    bring_in(database, rows("Round,Ann,Bob / 1,12,9 / 2,19,17"), kind=H1, day=DAY, running="yes")
    [game] = preview(database, rows("Round,Ann,Bob / 1,5,9 / 2,30,7"), kind=H1, day=DAY.replace(day=1)).games
    assert game.totals == (35, 16)


def test_a_member_is_never_taken_for_a_figure(database):
    add_player(database, ADMIN, "Min")
    assert preview(database, nights("Min", 88, 91, 84), kind=H1).games[0].names[-1] == "Min"


def test_two_names_a_space_apart_are_shown_and_can_be_either(database):
    sheet = "Date,Player,Total / 2026-03-06,Jo Anne,88 / 2026-03-06,BO,90 / "
    sheet += "2026-03-13,Joanne,70 / 2026-03-13,bo,80"
    assert "Joanne is added as a new player, but looks like Jo Anne" in to_check(database, sheet)
    _, import_id = bring_in(database, rows(sheet), kind=H1, names={"Joanne": "Jo Anne"})
    assert totals(database) == {"Jo Anne": 158, "BO": 170}
    undo_import(database, ADMIN, import_id)
    bring_in(database, rows(sheet), kind=H1)
    assert shown(database) == ["BO", "Jo Anne", "Joanne"]


def test_a_name_near_one_on_the_roster_is_shown(database):
    for name in ("A nn", "Bobb"):
        add_player(database, ADMIN, name)
    assert (
        to_check(database, TIDY) == "Ann is read as A nn.\nBob is added as a new player, but looks like Bobb."
    )
    assert preview(database, rows(TIDY), kind=H1, names={"Ann": "Ann"}).new_players == ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("slip", "right", "other", "said"),
    [
        ("Alcie", "Alice", "Bo", "Alcie is added as a new player, but looks like Alice."),
        ("Jane", "Jan", "Jan", ""),  # they sat in one game
        ("Guest 2", "Guest 1", "Bo", ""),
    ],
)
def test_of_two_new_names_that_are_nearly_equal_the_rarer_is_shown(database, slip, right, other, said):
    nights = [("06", slip, other), ("13", right, "Bo"), ("20", right, "Bo")]
    lines = [f"2026-03-{day},{one},88 / 2026-03-{day},{two},90" for day, one, two in nights]
    assert to_check(database, " / ".join(["Date,Player,Total", *lines])) == said


def test_new_names_from_a_code_page_are_shown_and_the_answer_is_remembered(database):
    sheet = rows(TIDY.replace("Ann", "Věra")).encode("cp1250")
    assert "not Unicode" in to_check(database, sheet)
    bring_in(database, sheet, kind=H1, encoding="cp1250")
    assert to_check(database, sheet.replace(b"03-06", b"03-13").replace(b"88", b"99")) == ""


def test_a_blank_waits_only_if_it_changes_the_places():
    assert "changes the places" in doubts(rows("Round,Ann,Bob,Cy / 1,10,9,20 / 2,4,35, / 3,10,9,20"))
    harmless = rows("Round,Ann,Bob,Cy / 1,10,9,30 / 2,5,4, / 3,10,9,30")
    assert (doubts(harmless), "blank for Cy" in notes(harmless)) == ("", True)


def test_a_winner_with_the_worse_score_stops_the_import():
    sheet = (
        "Date,Winner,Loser,Winner score,Loser score / 2026-03-09,Bob,Cath,52,52 / 2026-03-16,Cath,Ann,60,44"
    )
    [problem] = problems(rows(sheet))
    assert (
        problem == "Row 3, column B, “Cath”: Cath is named as the winner with 60, but the lowest total is 44."
    )
    assert games(rows(sheet.replace("60,44", "44,60")))[1] == {"Cath": [44], "Ann": [60]}


def test_a_winner_beside_the_players_columns_is_checked_unless_ignored():
    assert games(nights("Winner", "Ann", "Bob", "Ann")) == PLAYED
    sheet = nights("Winner", "Ann", "Cath", "Ann")
    assert len(problems(sheet)) == 1
    assert games(sheet, columns={"Winner": "Ignore"}) == PLAYED


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Winner,Score,Loser,Score,Host", "{0},{1},{2},{3},{4}"),
        ("Host,Winner,Loser,Score,Score", "{4},{0},{2},{1},{3}"),
        ("Winner,Score,Loser,Score,Host,Pot", "{0},{1},{2},{3},{4},50"),
    ],
)
def test_a_further_column_of_names_is_left_out(header, row):
    played = [("Ann", 45, "Bob", 61, "Cath"), ("Bob", 38, "Cath", 52, "Ann"), ("Cath", 41, "Ann", 44, "Ann")]
    lines = [f"2026-03-1{day},{row.format(*game)}" for day, game in enumerate(played)]
    assert games("\n".join([f"Date,{header}", *lines])) == [{a: [x], b: [y]} for a, x, b, y, _ in played]


def test_an_unknown_figure_beside_the_nights_is_shown():
    sheet = rows("Player,Form,6 Mar,13 Mar,20 Mar / Ann,3,88,110,84 / Bob,7,102,91,97 / Cath,5,95,97,120")
    assert (games(sheet), "“Form” is left out" in doubts(sheet)) == (PLAYED, True)


def test_a_remark_about_a_card_names_its_row_and_player():
    sheet = rows(
        "Player,1,2,3,4,5,6 / Par,4,3,5,4,3,4 / Ann,4,5,5,4,6,4 / Bob,5,4,4,7,4,5 / Cath,6,4,0,0,0,0"
    )
    assert asked(sheet, DP) == ["zeros"]
    assert problems(sheet, DP)[0].startswith("Row 5: Cath's card")
    assert "Row 5: Cath has scores only on holes 1 to 2" in doubts(sheet, DP, zeros="blanks")


def test_zeros_that_cannot_be_scores_are_not_overruled_in_silence():
    assert "did not play" in notes(nights("Di", 90, 0, 99), zeros="scores")


def test_names_that_differ_by_a_full_stop_are_shown(database):
    assert "Ann. is added as a new player, but looks like Ann" in to_check(
        database, f"{TIDY} / 2026-03-06,Ann.,90"
    )


def test_a_hole_may_be_numbered_as_a_program_writes_numbers():
    assert games(rows("Hole,Al,Bo / 1.00E+00,12,17 / 2.00E+00,9,14")) == [{"Al": [12, 9], "Bo": [17, 14]}]


@pytest.mark.parametrize("header", ["Pelaaja 1,Tulos 1,Pelaaja 2,Tulos 2", "Home,Home pts,Away,Away pts"])
def test_names_beside_scores_are_offered_under_any_headings(header):
    sheet = f"Date,{header}\n2026-03-06,Al,120,Bo,131\n2026-03-13,Cy,110,Al,141"
    assert games(sheet) == [{"Al": [120], "Bo": [131]}, {"Cy": [110], "Al": [141]}]
    assert "is read as Score: beside a name" in doubts(sheet)


@pytest.mark.parametrize("parts", ["2026,3,13", "13,3,2026", "3,13,2026"])
def test_a_dates_parts_are_offered_under_any_headings(parts):
    sheet = f"Eka,Toka,Kolmas,Al,Bo\n{parts},120,131"
    assert [(str(game.day), game.totals) for game in read(sheet, day=None).arrivals] == [
        ("2026-03-13", (120, 131))
    ]
    assert "is read as Year" in doubts(sheet, day=None)


def test_names_need_no_heading_beside_the_nights():
    sheet = ",6 Mar 2026,13 Mar 2026\nAl,120,100\nBo,131,99"
    assert games(sheet) == [{"Al": [120], "Bo": [131]}, {"Al": [100], "Bo": [99]}]


def test_a_tables_sum_is_no_player_even_on_one_night():
    sheet = "Date,Player,Total\n2026-03-06,Al,120\n2026-03-06,Bo,131\n2026-03-06,All of us,251"
    assert games(sheet) == [{"Al": [120], "Bo": [131]}]
    assert "it looks like the sum" in doubts(sheet)


def test_scores_that_may_be_over_par_are_shown():
    assert "not as over par" in doubts("Player,1,2\nPar,4,3\nAl,+1,+2\nBo,+2,+3", "drives-and-putts")


def test_an_impossible_score_under_a_name_offers_to_leave_the_column_out():
    [problem] = read("Round,Al,Bo,Pot\n1,12,14,2\n2,9,20,4").findings.problems.listed
    assert ("columns", "Ignore", "Pot") in problem.answers
