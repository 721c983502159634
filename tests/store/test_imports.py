"""An import lands whole, once, and can be undone."""

from datetime import date, datetime

import pytest

from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.games.scorekeeping.entries import Entry
from golfcore.store.club.merges import merge_players
from golfcore.store.club.roster import add_player, load_players, rename_player
from golfcore.store.imports import staging
from golfcore.store.imports.batches import load_imports, undo_import
from golfcore.store.scorecards.entries import Edit, save_edit
from golfcore.store.scorecards.search import Search, load_in_order
from tests.game_changes import set_void
from tests.sheets.support import H1, bring_in, preview
from tests.support import ADMIN, MEMBER, add_finished, all_time_standings

HEADER = "Hole in 1\nDate,Player,R1,R2\n"
NIGHT = "2026-03-06,Al,12,9\n2026-03-06,Bo,17,14\n"
NEXT_NIGHT = "2026-03-20,Al,5,6\n2026-03-20,Cy,7,8\n"
SHEET = HEADER + NIGHT


def totals(database):
    return {row.player: row.total for row in all_time_standings(database, H1)}


def shown(database):
    return [player.name for player in load_players(database).values() if not player.hidden]


def player_id(database, name):
    return next(player.id for player in load_players(database).values() if player.name == name)


def test_the_same_sheet_adds_only_its_new_night(database):
    assert bring_in(database, SHEET)[0] == 1
    assert bring_in(database, SHEET) == (0, None)
    assert bring_in(database, HEADER + NEXT_NIGHT + NIGHT.lower())[0] == 1
    assert totals(database) == {"Al": 32, "Bo": 31, "Cy": 15}
    assert [each.games for each in load_imports(database)] == [1, 1]


def test_two_identical_games_are_both_kept(database):
    assert [bring_in(database, HEADER + NIGHT * copies)[0] for copies in (2, 2, 3, 1)] == [2, 0, 1, 0]


def test_the_same_scores_at_another_time_or_by_others_are_another_game(database):
    for time, names in [("19:00", "AB"), ("20:00", "AB"), ("20:00", "CD")]:
        assert bring_in(database, HEADER + "".join(f"2026-03-06 {time},{n},5,6\n" for n in names))[0] == 1


def test_a_game_that_was_scored_at_the_table_is_not_added_again(database):
    add_finished(database, {"bo": ["10 5 1 1", 14], "AL": [12, 9]}, datetime(2026, 3, 6, 19, 7))
    assert bring_in(database, SHEET)[0] == 0


def test_names_match_the_roster_and_can_be_mapped(database):
    for name in ("AL", "Robert", "Zoë"):
        add_player(database, ADMIN, name)
    seen = preview(database, SHEET + "2026-03-06,Zoe,5,5")
    assert seen.new_players == ["Bo", "Zoe"]
    assert seen.findings.doubts.lines() == ["Zoe is added as a new player, but looks like Zoë."]
    bring_in(database, SHEET, names={"bo": "robert"})
    bring_in(database, HEADER + "2026-03-20,Al,5,6\n2026-03-20,Bo,7,8\n")
    assert totals(database) == {"AL": 32, "Robert": 46}


def test_two_names_for_one_player_cannot_share_a_game(database):
    with pytest.raises(InvalidEntry, match="Row 3: Al and Bo are both Al"):
        bring_in(database, SHEET, names={"Bo": "al"})


def test_a_sheet_is_known_again_after_a_rename_and_a_merge(database):
    bring_in(database, SHEET)
    rename_player(database, ADMIN, player_id(database, "Al"), "Alan")
    merge_players(database, ADMIN, player_id(database, "Bo"), add_player(database, ADMIN, "Robert"))
    assert bring_in(database, SHEET + NIGHT.replace("03-06", "03-13"))[0] == 1
    assert totals(database) == {"Alan": 42, "Robert": 62}


def test_a_sheet_does_not_overrule_the_clubs_own_correction_or_void(database):
    bring_in(database, SHEET + NEXT_NIGHT)
    first, second = load_in_order(database, Search())
    save_edit(database, ADMIN, first.code, Edit("fix", 1, 0, Entry(total=30), first.versions[0, 1]))
    set_void(database, ADMIN, second.code, void=True)
    assert bring_in(database, SHEET + NEXT_NIGHT)[0] == 0
    assert totals(database) == {"Al": 39, "Bo": 31}


@pytest.mark.parametrize(
    ("changed", "difference"),
    [
        (SHEET.replace("12,9", "13,9"), "Al has 13 on round 1 in the sheet and 12 in the club"),
        (SHEET + "2026-03-06,Cy,5,5", "Cy is not in the club's copy"),
        (
            SHEET.replace("R2", "R2,R3").replace(",9", ",9,5").replace(",14", ",14,5"),
            "Al has 5 on round 3 in the sheet and nothing",
        ),
        ("Hole in 1\nDate,Player,Total\n2026-03-06,Al,21\n,Bo,31", "only totals"),
    ],
)
def test_a_corrected_sheet_is_asked_about(database, changed, difference):
    bring_in(database, SHEET)
    seen = preview(database, changed)
    assert not seen.is_sure
    assert difference in seen.plan.changes[0].difference


def test_a_correction_can_be_skipped_added_or_put_in_place_and_taken_back(database):
    bring_in(database, SHEET)
    corrected = SHEET.replace("12,9", "13,9")
    assert bring_in(database, corrected, if_changed="skip")[0] == 0
    _, added = bring_in(database, corrected, if_changed="add")
    assert totals(database)["Al"] == 43
    undo_import(database, ADMIN, added)
    _, second = bring_in(database, corrected, if_changed="replace")
    assert (totals(database)["Al"], bring_in(database, corrected)[0]) == (22, 0)
    undo_import(database, ADMIN, second)
    assert totals(database)["Al"] == 21


def test_undo_voids_the_games_and_hides_idle_newcomers_until_they_come_again(database):
    _, import_id = bring_in(database, SHEET)
    add_finished(database, {"Bo": [5], "Di": [6]}, date(2026, 4, 1))
    assert undo_import(database, ADMIN, import_id) == "Import 1 is undone: 1 game voided."
    assert (totals(database), shown(database)) == ({"Bo": 5, "Di": 6}, ["Bo", "Di"])
    with pytest.raises(InvalidEntry, match="already undone"):
        undo_import(database, ADMIN, import_id)
    assert bring_in(database, SHEET)[0] == 1
    assert shown(database) == ["Al", "Bo", "Di"]


def test_a_failure_part_way_stores_nothing(database, monkeypatch):
    monkeypatch.setattr(staging, "_BATCH", 1)
    monkeypatch.setattr(staging, "insert_results", lambda _, games: 1 / (games[0].day.day - 20))
    with pytest.raises(ZeroDivisionError):
        bring_in(database, SHEET + NEXT_NIGHT)
    assert (list(load_in_order(database, Search())), shown(database), load_imports(database)) == (
        [],
        [],
        [],
    )


def test_only_an_admin_imports_or_undoes(database):
    with pytest.raises(NotAllowed):
        bring_in(database, SHEET, MEMBER)
    with pytest.raises(NotAllowed):
        undo_import(database, MEMBER, bring_in(database, SHEET)[1])


def test_the_stored_fingerprint_never_changes(database):
    assert preview(database, SHEET).games[0].fingerprint() == "23e11dce85961b20a34853103b51c24f"


def test_each_of_two_spellings_on_the_roster_finds_its_own_player(database):
    for name in ("Joanne", "Jo Anne"):
        add_player(database, ADMIN, name)
    bring_in(database, SHEET.replace("Al", "joanne"))
    bring_in(database, HEADER + NEXT_NIGHT.replace("Al", "jo anne"))
    assert totals(database) == {"Joanne": 21, "Jo Anne": 11, "Bo": 31, "Cy": 15}
