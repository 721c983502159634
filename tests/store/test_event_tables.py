"""An event holds together when people change their minds."""

from dataclasses import replace
from datetime import timedelta

import pytest

from golfcore import clock
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.server.events import event_view
from golfcore.store.events.running import change_event, check_in
from golfcore.store.events.saved_events import load_event, load_tonights_codes, read_table_of
from golfcore.store.events.sittings import draw_sitting, seating_of, undo_early_end
from golfcore.store.scorecards.games import load_game
from tests import game_changes
from tests.store.tables import enter
from tests.store.test_events import night, play, shown
from tests.support import ADMIN, MEMBER


def join(database, game, name):
    game_changes.join_late(database, MEMBER, game, name, first_hole=1, fill=False)


def leave(database, game, seat, last_hole=0):
    game_changes.leave_early(database, MEMBER, game, seat, last_hole=last_hole, fill=False)


def two_tables(database, **changes):
    code = night(database, "ABCDEF", **changes)
    draw_sitting(database, MEMBER, code, 1, by_standing=True)
    return code, *shown(database, code)


def test_nobody_joins_a_table_after_missing_the_cut(database):
    code = night(database, "ABCDEF", sittings=2, cut_after=1, cut_to=3)
    play(database, code, 1)
    draw_sitting(database, MEMBER, code, 2)
    for name in "FZ":
        with pytest.raises(InvalidEntry, match=f"{name} did not make the cut"):
            join(database, shown(database, code)[0], name)


def test_a_player_moves_to_another_table_only_by_leaving_the_first_unplayed(database):
    code, first, second = two_tables(database)
    with pytest.raises(InvalidEntry, match="A is at table 1"):
        join(database, second, "A")
    leave(database, first, 0)
    join(database, second, "A")
    with pytest.raises(InvalidEntry, match="A is at table 2"):
        game_changes.come_back(database, MEMBER, first, 0)
    assert seating_of(load_event(database, code)) == [[2, 3], [4, 5, 6, 1]]
    assert 1 in load_event(database, code).present


def test_leaving_checks_a_player_out_and_coming_back_checks_them_in(database):
    code, first, _ = two_tables(database, holes=2)
    enter(database, first, 0, 1, 5)
    leave(database, first, 0, last_hole=1)
    assert load_event(database, code).present == [2, 3, 4, 5, 6]
    game_changes.come_back(database, MEMBER, first, 0)
    assert load_event(database, code).present == [1, 2, 3, 4, 5, 6]


def test_a_discarded_table_that_plays_on_is_set_aside_if_its_players_have_moved(database):
    code, first, second = two_tables(database)
    game_changes.set_void(database, MEMBER, first, void=True)
    join(database, second, "A")
    enter(database, first, 0, 1, 5)
    view = event_view(database, code)
    assert ([each["code"] for each in view["outside"]], view["cards"]) == ([first], [[(2, second)]])


@pytest.mark.parametrize(("decided_by", "warned"), [("strokes", True), ("merit", False)])
def test_a_table_knows_whether_stopping_early_sinks_its_players(database, decided_by, warned):
    _, first, _ = two_tables(database, decided_by=decided_by)
    with database.read() as connection:
        assert read_table_of(connection, load_game(database, first).id).by_strokes is warned


def test_an_event_is_not_final_while_an_earlier_game_is_reopened(database):
    code = night(database, "AB", sittings=2)
    play(database, code, 1)
    [first] = shown(database, code)
    play(database, code, 2)
    game_changes.reopen_game(database, MEMBER, first)
    view = event_view(database, code)
    assert (view["stage"], view["through"]) == ("playing", "Not settled: an earlier game was reopened")
    assert "table 1 in game 1 was reopened" in view["uncounted"][0]["text"]
    game_changes.finish_game(database, MEMBER, first)
    assert event_view(database, code)["through"] == "Final"


@pytest.mark.parametrize("was_announced", [False, True])
def test_a_sitting_that_is_all_void_can_be_redrawn(database, was_announced):
    code = night(database, "AB", sittings=2)
    play(database, code, 1)
    play(database, code, 2)
    if was_announced:
        event_view(database, code)
    voided = shown(database, code)
    game_changes.set_void(database, ADMIN, voided[0], void=True)
    view = event_view(database, code)
    assert (view["stage"], view["out_of_date"]) == ("over" if was_announced else "seated", True)
    if was_announced:
        with pytest.raises(NotAllowed):
            draw_sitting(database, MEMBER, code, 2, replacing=voided)
    draw_sitting(database, ADMIN if was_announced else MEMBER, code, 2, replacing=voided)
    assert [table["progress"] for table in event_view(database, code)["tables"]] == ["Ready"]


def test_a_member_undoes_an_early_end_that_evening_and_gets_the_same_final(database, monkeypatch):
    code = night(database, "ABCDEF", sittings=2, cut_after=1, cut_to=3)
    play(database, code, 1)
    draw_sitting(database, MEMBER, code, 2)
    before = load_event(database, code)
    ended = replace(before.setup, sittings=1, cut_after=None, cut_to=None)
    change_event(database, MEMBER, code, ended)
    assert event_view(database, code)["stage"] == "over"
    for _ in range(2):
        undo_early_end(database, MEMBER, code)
    after = load_event(database, code)
    assert (after.setup, seating_of(after), after.announced) == (before.setup, seating_of(before), None)
    change_event(database, MEMBER, code, ended)
    tomorrow = clock.now() + timedelta(days=1)
    monkeypatch.setattr(clock, "now", lambda: tomorrow)
    with pytest.raises(InvalidEntry, match="earlier night"):
        undo_early_end(database, MEMBER, code)


def test_two_phones_edits_to_the_set_up_are_both_kept(database):
    code = night(database, "")
    seen = load_event(database, code).setup
    change_event(database, MEMBER, code, replace(seen, sittings=5, rules=()), seen)
    change_event(database, ADMIN, code, replace(seen, name="Cup"), seen)
    assert load_event(database, code).setup == replace(seen, name="Cup", sittings=5)


def test_tonights_play_comes_before_an_event_that_is_only_opened_or_saved(database, monkeypatch):
    def tonights(**how):
        with database.read() as connection:
            return load_tonights_codes(connection, **how)

    old = night(database, "")
    next_week = clock.now() + timedelta(days=7)
    monkeypatch.setattr(clock, "now", lambda: next_week)
    code = night(database, "AB", sittings=2)
    play(database, code, 1)
    change_event(database, MEMBER, old, replace(load_event(database, old).setup, name="Old"))
    later = night(database, "")
    check_in(database, MEMBER, later, "A")
    assert tonights() == [code, later]
    play(database, code, 2)
    assert (tonights(), tonights(results_first=True)) == ([later, code], [code, later])


def test_a_championships_earlier_sitting_does_not_displace_tonights_final(database):
    championship = night(database, "AB", sittings=4)
    play(database, championship, 1)
    code = night(database, "AB", sittings=1)
    play(database, code, 1)
    with database.read() as connection:
        assert load_tonights_codes(connection, results_first=True) == [code, championship]


def test_a_leaderboard_does_not_claim_a_sitting_that_is_all_void(database):
    code = night(database, "AB")
    play(database, code, 1)
    play(database, code, 2)
    game_changes.set_void(database, ADMIN, shown(database, code)[0], void=True)
    assert event_view(database, code)["through"] == "After game 1"
