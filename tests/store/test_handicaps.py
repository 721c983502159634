"""What counts toward a handicap, and what a friendly counts toward."""

import pytest

from golfcore.errors import NotAllowed
from golfcore.games.scorekeeping.entries import Entry, Seat
from golfcore.store.standings.handicaps import load_handicaps
from golfcore.store.standings.results import rebuild_results
from tests.game_changes import set_friendly
from tests.support import ADMIN, MEMBER, add_finished, all_time_standings


def per_hole(database, kind="hole-in-1"):
    return [each.per_hole for _, each in sorted(load_handicaps(database, kind).items())]


def test_penalties_filled_holes_and_friendlies_are_left_out(database):
    seats = (Seat("Ann"), Seat("Bo"), Seat("Cy", 2, fill_missed=True))
    add_finished(
        database, {"Ann": [4, 6], "Bo": [Entry(penalty="looked"), 20], "Cy": [None, 10]}, seats=seats
    )
    add_finished(database, {"Ann": [30], "Bo": [4]}, friendly=True)
    assert per_hole(database) == pytest.approx([-10 / 11, 10 / 10, 0])


def test_par_is_taken_off_first(database):
    add_finished(database, {"Ann": [4], "Bo": [6]}, kind="drives-and-putts", pars=[3])
    add_finished(database, {"Cy": [6], "Di": [8]}, kind="drives-and-putts", pars=[5])
    assert per_hole(database, "drives-and-putts") == pytest.approx([-0.1, 0.1, -0.1, 0.1])


def test_a_friendly_counts_for_nothing_until_an_admin_says_so(database):
    game = add_finished(database, {"Ann": [4], "Bo": [6]}, friendly=True)
    rebuild_results(database, ADMIN)
    assert all_time_standings(database, "hole-in-1") == []
    with pytest.raises(NotAllowed):
        set_friendly(database, MEMBER, game.code, friendly=False)
    set_friendly(database, ADMIN, game.code, friendly=False)
    assert len(all_time_standings(database, "hole-in-1")) == 2


def test_the_standings_count_a_net_game_gross(database):
    add_finished(
        database, {"Ann": [4], "Bo": [6]}, seats=(Seat("Ann", handicap=0.0), Seat("Bo", handicap=5.0))
    )
    assert [(row.player, row.wins, row.total) for row in all_time_standings(database, "hole-in-1")] == [
        ("Ann", 1, 4),
        ("Bo", 0, 6),
    ]
