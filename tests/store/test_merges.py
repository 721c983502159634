"""A merge carries everything over, and undoing it puts everything back."""

import pytest
from sqlalchemy import select

from golfcore.errors import InvalidEntry
from golfcore.store.club import roster
from golfcore.store.club.merges import merge_players, preview_merge, undo_merge
from golfcore.store.db.schema import metadata
from golfcore.store.events.running import check_in
from golfcore.store.events.saved_events import load_event
from golfcore.store.events.sittings import draw_sitting
from golfcore.store.identity import become
from golfcore.store.standings.handicaps import load_handicaps, set_handicap
from tests import game_changes
from tests.store.test_events import night, play, shown
from tests.support import ADMIN, MEMBER

A, B, C, D = 1, 2, 3, 4


def rows_of_players(database):
    tables = [table for table in metadata.sorted_tables if "player_id" in table.c or table.name == "players"]
    with database.read() as connection:
        return {table.name: sorted(map(repr, connection.execute(select(table)))) for table in tables}


def test_every_table_that_names_a_player_is_known_to_a_merge(database):
    night(database, "AB")
    # The last two are looked up by a name, and then follow the merge.
    known = {*preview_merge(database, A, B).moved, "players", "renames", "imported_names"}
    assert known == set(rows_of_players(database))


def test_the_leader_stays_checked_in_with_their_handicap_and_phone_until_it_is_undone(database):
    code = night(database, "ABCD", sittings=2)
    check_in(database, MEMBER, code, D, present=False)
    play(database, code, 1)
    set_handicap(database, ADMIN, "hole-in-1", A, 0)
    set_handicap(database, ADMIN, "hole-in-1", D, None)
    set_handicap(database, ADMIN, "six-card-golf", A, 2)
    become(database, MEMBER, A)
    roster.hide_player(database, ADMIN, D, hidden=True)
    before, merge = rows_of_players(database), preview_merge(database, A, D)
    assert [merge.count(each) for each in ("seats", "entrants", "set_handicaps", "device_players")] == [
        1,
        1,
        2,
        1,
    ]

    merge_players(database, ADMIN, A, D)
    event = load_event(database, code)
    assert (event.present, event.leaderboard[0].player_id) == ([B, C, D], D)
    by_hand = [load_handicaps(database, kind)[D] for kind in ("hole-in-1", "six-card-golf")]
    assert [(each.per_hole, each.by_hand) for each in by_hand] == [(0, True), (2, True)]
    assert not roster.load_players(database)[D].hidden
    undo_merge(database, ADMIN, A)
    assert rows_of_players(database) == before


def test_a_draw_that_was_taken_back_stops_no_merge(database):
    code = night(database, "ABC")
    draw_sitting(database, MEMBER, code, 1)
    [both_sat] = shown(database, code)
    with pytest.raises(InvalidEntry, match="check one of them out and draw again"):
        merge_players(database, ADMIN, A, B)
    check_in(database, MEMBER, code, A, present=False)
    draw_sitting(database, MEMBER, code, 1, replacing=[both_sat])
    before = rows_of_players(database)
    merge_players(database, ADMIN, A, B)
    with pytest.raises(InvalidEntry, match="A has since been merged"):
        game_changes.set_void(database, ADMIN, both_sat, void=False)
    undo_merge(database, ADMIN, A)
    assert rows_of_players(database) == before


def test_two_who_played_at_different_tables_of_one_sitting_are_not_one_person(database):
    code = night(database, "ABCD", table_size=2)
    assert play(database, code, 1, by_standing=True) == ["AB", "CD"]
    with pytest.raises(InvalidEntry, match="both played at the same time"):
        merge_players(database, ADMIN, A, C)


def test_a_check_in_from_a_phone_that_missed_a_merge_is_the_kept_players(database):
    code = night(database, "")
    duplicate, kept = (roster.add_player(database, ADMIN, name) for name in ("Zoe", "Zoë"))
    merge_players(database, ADMIN, duplicate, kept)
    check_in(database, MEMBER, code, duplicate)
    assert load_event(database, code).present == [kept]


def test_a_preview_counts_no_draw_that_was_taken_back(database):
    code = night(database, "ABCD", table_size=4)
    draw_sitting(database, MEMBER, code, 1)
    check_in(database, MEMBER, code, B, present=False)
    draw_sitting(database, MEMBER, code, 1, replacing=shown(database, code))
    assert preview_merge(database, A, roster.add_player(database, ADMIN, "E")).count("seats") == 1
