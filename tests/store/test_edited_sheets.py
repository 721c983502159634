"""A sheet that is edited and imported again, and the answers that the club remembers for it."""

import random
import re
from contextlib import closing
from datetime import date, datetime, timedelta

import pytest

from golfcore.store.imports import batches
from golfcore.store.imports.batches import undo_import
from golfcore.store.opening import open_database
from golfcore.store.scorecards.search import Search, load_in_order
from tests.game_changes import set_void
from tests.sheets.support import H1, bring_in, preview
from tests.store.tables import start
from tests.store.test_imports import NEXT_NIGHT, SHEET, shown, totals
from tests.support import ADMIN, add_finished

CARDS = """Drives and Putts
Date,Player,1,2,3,Holes,House rules
2026-03-06,Par,4,3,5,3,
2026-03-06,Al,4,2,6,3,
2026-03-06,Bo,5,3,4,3,
2026-03-06,Cyy,3,6,7,3,
2026-03-13,Par,4,4,4,3,
2026-03-13,Al,1,2,3,3,
2026-03-13,Bo,6,1,2,3,
2026-03-20,Par,3,3,3,3,
2026-03-20,Al,2,2,5,3,
2026-03-20,Bo,7,4,1,3,
"""
TOTALS = "Hole in 1\nDate,Player,Total\n2026-03-06,Al,136\n2026-03-06,Bo,151\n2026-03-06,Cyy,99\n"
NIGHTS = "Hole in 1\nDate,Ann,Bob,Cath\n2026-03-06,88,102,95\n2026-03-13,110,91,97\n2026-03-20,84,97,120\n"
SWAPPED = {"Al,4,2,6": "Al,5,3,4", "Bo,5,3,4": "Bo,4,2,6"}


def edited(sheet, edits):
    for old, new in edits.items():
        assert old in sheet
        sheet = sheet.replace(old, new)
    return sheet


def differences(database, sheet, **choices):
    seen = preview(database, sheet, **choices)
    changes = [change for change in seen.plan.changes if change.held]
    assert seen.is_sure == (not changes)
    return "\n".join(change.difference or f"removed {change.club.totals}" for change in changes)


def state(database):
    games = [(game.day, game.record) for game in load_in_order(database, Search())]
    return sorted(games, key=lambda game: game[0]), shown(database)


@pytest.mark.parametrize(
    ("sheet", "edits", "said"),
    [
        (CARDS, {"Cyy": "Cy"}, "Cy is Cyy in the club's copy"),
        (TOTALS, {"Cyy": "Cy"}, "Cy is Cyy in the club's copy"),
        (CARDS, {"Cyy,3": "Cy,4"}, "Cy has 4 on hole 1 in the sheet and 3 in the club"),
        (CARDS, SWAPPED, "Al has 5 on hole 1 in the sheet and 4 in the club"),
        (TOTALS, {"Al,136": "Al,151", "Bo,151": "Bo,136"}, "Al has 151 in total"),
        (CARDS, {"03-06": "03-07"}, "the sheet dates it Sat 7 Mar 2026"),
        (TOTALS, {"03-06": "06-03"}, "the sheet dates it Wed 3 Jun 2026"),
        (CARDS, {"03-13": "03-xx", "03-20": "03-13", "03-xx": "03-20"}, "the sheet dates it|Al has"),
        (CARDS, {"Par,4,3,5": "Par,4,4,5"}, "par is 4 on hole 2 in the sheet and 3 in the club"),
        (CARDS, {",3,\n": ",9,\n"}, "its length is 9 in the sheet and 3 in the club"),
        (CARDS, {"Par,4,3,5,3,": "Par,4,3,5,3,countback"}, "house rules are countback in the sheet"),
        (CARDS, {"Al,4,2,6": "Al,4,D1 P1 PS,6"}, "Al's hand is D1 P1 PS0 on hole 2"),
        (CARDS, {"Al,1,2,3": "Al,8,8,8", "Bo,6,1,2": "Bo,7,7,7"}, "Al has 8 on hole 1"),
        (CARDS, {"2026-03-06,Cyy,3,6,7,3,\n": ""}, "Cyy is not in the sheet"),
        (NIGHTS, {"03-13,110": "03-12,101"}, "dates it Thu 12 Mar 2026; Ann has 101"),
        (NIGHTS, {"03-06,88": "03-07,89"}, "dates it Sat 7 Mar 2026; Ann has 89"),
        (NIGHTS, {"Cath": "Cathy", "120": "102"}, "Cathy has 102 in total"),
        (TOTALS, {"Cyy,99": "Cy,98"}, "Cy has 98 in total"),
        (TOTALS, {"Hole in 1": "Six-card Golf"}, "it is Six-card Golf in the sheet"),
    ],
)
def test_an_edit_is_shown_and_replacing_equals_a_clean_import(database, tmp_path, sheet, edits, said):
    bring_in(database, sheet)
    before, new = state(database), edited(sheet, edits)
    assert re.search(said, differences(database, new))
    _, import_id = bring_in(database, new, if_changed="replace")
    with closing(open_database(f"sqlite:///{tmp_path}/clean.sqlite")) as clean:
        bring_in(clean, new)
        assert state(database) == state(clean)
    assert bring_in(database, new) == (0, None)
    undo_import(database, ADMIN, import_id)
    assert state(database) == before


def test_a_new_night_is_not_taken_for_one_that_dropped_off_the_top(database):
    bring_in(database, NIGHTS)
    assert bring_in(database, edited(NIGHTS, {"2026-03-06,88,102,95": "2026-03-27,88,99,104"}))[0] == 1


def test_a_cell_can_be_put_back_after_a_replace(database):
    for sheet in (SHEET, SHEET.replace("12,9", "13,9")):
        bring_in(database, sheet, if_changed="replace")
    assert "Al has 12 on round 1 in the sheet and 13" in differences(database, SHEET)
    bring_in(database, SHEET, if_changed="replace")
    assert totals(database) == {"Al": 21, "Bo": 31}


def test_a_game_taken_out_of_the_sheet_is_shown_and_can_be_voided(database):
    bring_in(database, CARDS)
    before = state(database)
    shorter = "".join(line for line in CARDS.splitlines(keepends=True) if "03-13" not in line)
    assert differences(database, shorter) == "removed (6, 9)"
    _, import_id = bring_in(database, shorter, if_changed="replace")
    assert [day.day for day, _ in state(database)[0]] == [6, 20]
    assert len(preview(database, CARDS).games) == 1
    assert undo_import(database, ADMIN, import_id) == "Import 2 is undone: 1 game put back."
    assert state(database) == before


def test_a_game_imported_by_release_1_is_known_and_its_corrected_par_is_seen(database):
    bring_in(database, CARDS)
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE imported_games SET details = NULL")
    assert bring_in(database, CARDS) == (0, None)
    assert "par is 5" in differences(database, CARDS.replace("Par,4,4,4", "Par,5,4,4"))


def test_answers_are_remembered_for_a_sheet_like_it_until_the_import_is_undone(database):
    first = "Date,Al,Bo,Cy,Kitty\n03/04/2026,136,151,140,12\n"
    second = "Date,Al,Bo,Cy,Di,Kitty\n10/04/2026,120,160,99,130,7\n"
    _, import_id = bring_in(database, first, kind=H1, order="day", columns={"Kitty": "Ignore"})
    seen = preview(database, second, kind=H1)
    assert [(str(game.day), game.names) for game in seen.games] == [("2026-04-10", ["Al", "Bo", "Cy", "Di"])]
    assert preview(database, second.replace("10/04", "04/17"), kind=H1).games[0].day.day == 17
    assert "Kitty" in preview(database, "Round,Kitty,Ed\n1,5,6", kind=H1, day=seen.games[0].day).new_players
    undo_import(database, ADMIN, import_id)
    assert preview(database, second, kind=H1).findings.problems


def test_the_club_goes_on_while_an_import_is_prepared_and_nothing_lands_twice(database, monkeypatch):
    staged = batches.staged

    def meanwhile(*arguments):
        monkeypatch.setattr(batches, "staged", staged)
        start(database, {"Ed": [5], "Flo": [6]})
        bring_in(database, SHEET)
        return staged(*arguments)

    monkeypatch.setattr(batches, "staged", meanwhile)
    assert bring_in(database, SHEET + NEXT_NIGHT)[0] == 1
    assert totals(database) == {"Al": 32, "Bo": 31, "Cy": 15}


FOURTH = "2026-03-27,90,100,110\n"


def test_the_weekly_habit(database):
    for sheet in (NIGHTS, NIGHTS + FOURTH):
        bring_in(database, sheet)
    mended = NIGHTS + FOURTH.replace("90,100", "91,101")
    assert "Ann has 91 in total in the sheet and 90" in differences(database, mended)
    bring_in(database, mended)
    assert totals(database) == {"Ann": 373, "Bob": 391, "Cath": 422}
    assert differences(database, NIGHTS) == "removed (91, 101, 110)"


def test_a_voided_game_stays_void_when_its_row_is_touched(database):
    bring_in(database, NIGHTS)
    set_void(database, ADMIN, next(load_in_order(database, Search())).code, void=True)
    touched = NIGHTS.replace("88", "89")
    assert "the club has voided it" in differences(database, touched)
    assert bring_in(database, touched, if_changed="replace")[0] == 0
    assert (differences(database, touched), len(state(database)[0])) == ("", 2)


def test_one_typo_does_not_swap_a_card_for_bare_totals(database):
    add_finished(database, {"Ann": [20, 30], "Bob": [10, 12]}, datetime(2026, 3, 6, 19, 7))
    sheet = "Hole in 1\nDate,Ann,Bob\n2026-03-06,50,{}\n"
    assert bring_in(database, sheet.format(22)) == (0, None)
    assert "scored at the table" in differences(database, sheet.format(23))
    assert bring_in(database, sheet.format(23), if_changed="replace")[0] == 0
    assert (differences(database, sheet.format(23)), totals(database)["Bob"]) == ("", 22)
    bring_in(database, sheet.format(24), decisions={"1": "take"})
    assert totals(database)["Bob"] == 24


def test_each_change_is_taken_or_kept_by_itself_and_is_not_asked_again(database):
    bring_in(database, NIGHTS + FOURTH)
    sheet = edited(NIGHTS, {"88": "89", "110": "111"}) + "2026-04-03,50,60,70\n2026-04-10,51,61,71\n"
    _, import_id = bring_in(database, sheet, decisions={"1": "keep", "3": "keep", "5": "keep"})
    assert totals(database)["Ann"] == 88 + 111 + 84 + 90 + 50
    assert bring_in(database, sheet) == bring_in(database, sheet, if_changed="replace") == (0, None)
    undo_import(database, ADMIN, import_id)
    assert len(preview(database, sheet).plan.changes) == 5


def test_another_sheets_games_are_left_alone(database):
    bring_in(database, NIGHTS)
    assert differences(database, "Hole in 1\nDate,Ann,Bob,Cath\n2026-03-13,110,91,97\n" + FOURTH) == ""
    second_game = "Hole in 1\nDate,Ann,Bob,Cath\n2026-03-13,70,71,72"
    assert (bring_in(database, second_game)[0], len(state(database)[0])) == (1, 4)


def a_row(rng, night):
    totals = {
        name: rng.randint(60, 200) for name in rng.sample(["Ann", "Bob", "Cath", "Di"], rng.randint(2, 4))
    }
    return date(2025, 1, 3) + timedelta(7 * night), totals


def edit_at_random(rng, rows, night):
    """Add a night, and perhaps mend, redate or delete some of the others."""
    for at in sorted(rng.sample(range(1, len(rows)), rng.randint(0, min(2, len(rows) // 3))), reverse=True):
        day, totals = rows[at]
        mended = {
            name: rng.randint(60, 200) for name in rng.sample(list(totals), rng.randint(1, len(totals)))
        }
        choices = [[(day, totals | mended)], [(day + timedelta(1), totals)], [], [(day, totals | {"Ed": 99})]]
        rows[at : at + 1] = rng.choice(choices)
    rows += [a_row(rng, night) for _ in range(rng.randint(0, 2))]


def as_sheet(rows):
    lines = [
        f"{day},{at},{name},{total}" for at, (day, game) in enumerate(rows) for name, total in game.items()
    ]
    return "\n".join(["Hole in 1", "Date,Game no,Player,Total", *lines])


def results(database):
    games = state(database)[0]
    return sorted((day, sorted((s.name, s.whole_total) for s in record.seats)) for day, record in games)


@pytest.mark.parametrize("seed", range(12))
def test_a_sheet_that_grows_and_is_edited_equals_a_clean_import_and_undoes_in_any_order(
    database, tmp_path, seed
):
    rng = random.Random(seed)
    rows, imports = [a_row(rng, night) for night in range(3)], []
    for night in range(3, 10):
        imports.append(bring_in(database, as_sheet(rows))[1])
        assert results(database) == sorted((day, sorted(game.items())) for day, game in rows)
        sheet = as_sheet(rows)
        assert bring_in(database, sheet) == (0, None)
        edit_at_random(rng, rows, night)
    with closing(open_database(f"sqlite:///{tmp_path}/clean.sqlite")) as clean:
        bring_in(clean, sheet)
        assert (results(database), shown(database)) == (results(clean), shown(clean))
    standing = list(filter(None, imports))
    rng.shuffle(standing)
    while standing:
        undo_import(database, ADMIN, standing.pop())
        assert {game.import_id for game in load_in_order(database, Search())} <= set(standing)
    assert shown(database) == []
