from datetime import UTC, date, datetime, timedelta

import pytest

from golfcore import clock
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.store.club.settings import load_club, save_club
from golfcore.store.scorecards import games
from golfcore.store.scorecards.games import load_game
from tests import game_changes
from tests.store.tables import enter, history, result_rows, start, totals
from tests.support import ADMIN, MEMBER, VISITOR, add_finished, record_of, start_game

SCORES = {"Ann": [5, 6], "Bo": [9, 9]}


def put_back_latest(database, code, actor=MEMBER):
    game_changes.put_back(database, actor, code, history(database, code)[0].uid)


def test_only_finished_games_that_are_not_void_have_results(database):
    code = start(database, SCORES)
    assert ([game.code for game in games.unfinished_games(database)], result_rows(database, "total")) == (
        [code],
        [],
    )
    game_changes.finish_game(database, MEMBER, code)
    assert (games.unfinished_games(database), result_rows(database, "total")) == ([], [(11,), (18,)])
    game_changes.set_void(database, ADMIN, code, void=True)
    assert result_rows(database, "total") == []
    put_back_latest(database, code, ADMIN)
    assert result_rows(database, "total") == [(11,), (18,)]
    game_changes.reopen_game(database, MEMBER, code)
    assert result_rows(database, "total") == []


def test_a_resent_finish_does_not_finish_a_reopened_game(database):
    code = start(database, SCORES)
    game_changes.finish_game(database, MEMBER, code, id="finish01")
    game_changes.reopen_game(database, MEMBER, code)
    game_changes.finish_game(database, MEMBER, code, id="finish01")
    assert not load_game(database, code).record.finished


def test_roles_are_checked_at_the_write(database):
    code, empty = start(database, SCORES), start(database)
    with pytest.raises(NotAllowed, match="Only a member can start"):
        start_game(database, VISITOR, record_of(SCORES))
    with pytest.raises(NotAllowed, match="Only a member"):
        game_changes.finish_game(database, VISITOR, code)
    with pytest.raises(NotAllowed, match="Only an admin can void"):
        game_changes.set_void(database, MEMBER, code, void=True)
    game_changes.set_void(database, MEMBER, empty, void=True)
    assert (load_game(database, code).void, load_game(database, empty).void) == (False, True)


def test_after_its_day_only_an_admin_changes_a_game_but_a_live_one_plays_on(database, monkeypatch):
    done, live = start(database, SCORES), start(database, SCORES)
    game_changes.finish_game(database, MEMBER, done)
    tomorrow = clock.now() + timedelta(days=1)
    monkeypatch.setattr(clock, "now", lambda: tomorrow)
    for change in (
        lambda: enter(database, done, 0, 3, 7),
        lambda: game_changes.reopen_game(database, MEMBER, done),
    ):
        with pytest.raises(NotAllowed, match="after its day"):
            change()
    enter(database, done, 0, 3, 7, ADMIN)
    enter(database, live, 0, 3, 7)
    assert totals(database, done) == totals(database, live)


def test_joining_late_and_leaving_early_and_the_way_back(database):
    code = start(database, SCORES)
    game_changes.join_late(database, MEMBER, code, "Cy", first_hole=3, fill=True)
    game_changes.leave_early(database, MEMBER, code, 1, last_hole=2, fill=False)
    left = history(database, code)[0]
    enter(database, code, 0, 3, 10)
    enter(database, code, 2, 3, 4)
    game_changes.finish_game(database, MEMBER, code)
    assert result_rows(database, "total", "holes", "place") == [(21, 3, 1), (18, 2, None), (84, 3, 2)]
    game_changes.reopen_game(database, MEMBER, code)
    game_changes.put_back(database, MEMBER, code, left.uid)
    game_changes.finish_game(database, MEMBER, code)
    assert result_rows(database, "total", "holes", "place") == [(11, 2, 1), (18, 2, 2), (80, 2, 3)]


def test_no_change_of_set_up_can_strand_a_score(database):
    code = start(database, SCORES)
    game_changes.join_late(database, MEMBER, code, "Cy", first_hole=3, fill=False)
    joined = history(database, code)[0]
    enter(database, code, 2, 3, 4)
    for change, cause in [
        (lambda: game_changes.set_length(database, MEMBER, code, 2), "round 3 has scores"),
        (
            lambda: game_changes.leave_early(database, MEMBER, code, 0, last_hole=1, fill=False),
            "cannot both miss",
        ),
        (
            lambda: game_changes.put_back(database, MEMBER, code, joined.uid),
            "seat that this game does not have",
        ),
        (
            lambda: game_changes.join_late(database, MEMBER, code, "ANN", first_hole=3, fill=False),
            "Two players",
        ),
    ]:
        with pytest.raises(InvalidEntry, match=cause):
            change()
    assert len(totals(database, code)) == 5


def test_a_change_that_has_been_replaced_cannot_be_put_back(database):
    code = start(database)
    game_changes.set_length(database, MEMBER, code, 9)
    first = history(database, code)[0]
    game_changes.set_length(database, MEMBER, code, 18)
    with pytest.raises(InvalidEntry, match="later change back first"):
        game_changes.put_back(database, MEMBER, code, first.uid)


def test_the_clubs_time_zone_decides_the_day(database):
    timed = add_finished(database, SCORES, datetime(2026, 3, 7, 2, 30, tzinfo=UTC))
    dated = add_finished(database, SCORES, date(2026, 3, 1))
    save_club(database, ADMIN, name="West", time_zone="America/Los_Angeles", merit_games=10)
    assert [load_game(database, game.code).day for game in (timed, dated)] == [
        date(2026, 3, 6),
        date(2026, 3, 1),
    ]
    game_changes.set_played(database, ADMIN, dated.code, datetime(2026, 2, 1, 23, 30))
    assert result_rows(database, "day")[::2] == [(date(2026, 3, 6),), (date(2026, 2, 1),)]
    with pytest.raises(InvalidEntry, match="cannot have been played"):
        game_changes.set_played(database, ADMIN, dated.code, datetime(2999, 1, 1))


def test_tonight_runs_on_past_midnight(database, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime(2026, 3, 7, 0, 30, tzinfo=UTC))
    save_club(database, ADMIN, name="Club", time_zone="UTC", merit_games=10)
    ids = [add_finished(database, SCORES, datetime(2026, 3, 6, hour)).id for hour in (12, 22)]
    with database.read() as connection:
        assert [row.id for row in games.load_tonight(connection, load_club(database))] == ids[1:]


def test_a_seat_that_is_taken_out_leaves_no_cell_behind(database):
    code = start(database)
    game_changes.join_late(database, MEMBER, code, "Cy", first_hole=1, fill=False)
    joined = history(database, code)[0]
    enter(database, code, 2, 1, None, seen=enter(database, code, 2, 1, 9).uid)
    game_changes.put_back(database, MEMBER, code, joined.uid)
    assert load_game(database, code).versions == {}


def test_a_shortened_game_gets_its_pars_back(database):
    code = start(database, kind="drives-and-putts", pars=[3, 4, 5])
    game_changes.set_length(database, MEMBER, code, 1)
    assert list(load_game(database, code).record.facts) == [1]
    put_back_latest(database, code)
    assert [facts.par for facts in load_game(database, code).record.facts.values()] == [3, 4, 5]


def test_clearing_every_score_does_not_let_a_member_void_a_game(database):
    code = start(database)
    enter(database, code, 0, 1, None, seen=enter(database, code, 0, 1, 9).uid)
    with pytest.raises(NotAllowed, match="Only an admin"):
        game_changes.set_void(database, MEMBER, code, void=True)


def test_same_again_is_this_devices_last_game_or_else_the_clubs(database):
    mine, theirs = start(database), start_game(database, ADMIN, record_of(SCORES))
    assert [games.latest_game(database, actor).code for actor in (MEMBER, VISITOR)] == [mine, theirs]
