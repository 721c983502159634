from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golfcore.club.merit import merit
from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Seat
from golfcore.games.scorekeeping.record import check_record
from golfcore.games.scorekeeping.tally import check_result, tally
from tests.support import record_of

DRIVES = "drives-and-putts"


def results(record):
    return [(player.total, player.holes, player.place) for player in tally(check_record(record)).players]


def test_live_places_compare_only_complete_holes():
    assert results(record_of({"A": [5, 30], "B": [9, None]})) == [(35, 2, 1), (9, 1, 2)]


def test_a_game_stopped_early_is_scored_over_the_holes_that_everyone_completed():
    record = record_of({"A": [5, 30, 8], "B": [9, None, 6]}, holes=9, finished=True)
    assert results(record) == [(13, 2, 1), (15, 2, 2)]


def test_a_game_with_no_complete_hole_cannot_finish():
    with pytest.raises(InvalidEntry, match="No round has a score for every player"):
        check_result(record_of({"A": [5], "B": [None]}, finished=True))


def test_a_late_joiner_and_an_early_leaver_keep_their_holes_without_a_place():
    seats = (Seat("A"), Seat("B"), Seat("Late", first_hole=2), Seat("Early", last_hole=1))
    scores = {"A": [9, 9], "B": [8, 8], "Late": [None, 4], "Early": [4, None]}
    assert results(record_of(scores, seats=seats, finished=True)) == [
        (18, 2, 2),
        (16, 2, 1),
        (4, 1, None),
        (4, 1, None),
    ]


def test_missed_rounds_can_be_filled_with_40():
    seats = (Seat("A"), Seat("Late", first_hole=2, fill_missed=True))
    record = record_of({"A": [30, 30], "Late": [None, 4]}, seats=seats, holes=9, finished=True)
    assert results(record) == [(60, 2, 2), (44, 2, 1)]


def test_missed_holes_can_be_filled_with_a_pick_up_that_never_wins():
    seats = (Seat("A"), Seat("Early", last_hole=1, fill_missed=True))
    card = tally(record_of({"A": [2, 9, "P0 P0 P0"], "Early": [1]}, DRIVES, pars=[3, 3, 3], seats=seats))
    assert [score.strokes for score in card.players[1].scores.values()] == [1, 10, 6]
    assert card.winners == {1: {1}, 2: {0}, 3: set()}


def test_total_strokes_decide_and_zero_is_a_real_score():
    card = tally(record_of({"A": [0, 0, 12], "B": [1, 1, 1]}, DRIVES, pars=[3, 4, 5], finished=True))
    assert [(player.place, player.to_par, player.holes_won) for player in card.players] == [
        (2, 0, 2),
        (1, -9, 1),
    ]


def test_countback_is_a_house_rule():
    record = record_of({"A": [5, 9], "B": [9, 5]}, finished=True)
    assert [place for *_, place in results(record)] == [1, 1]
    assert [place for *_, place in results(replace(record, rules={"countback": True}))] == [2, 1]


def test_the_starter_rotates_clockwise_past_anyone_absent():
    seats = (Seat("A"), Seat("B", last_hole=2), Seat("C"), Seat("D", first_hole=4))
    assert record_of({}, seats=seats, holes=6, first_seat=1).leaders() == [1, 2, 0, 2, 3, 0]


def test_a_fifth_player_may_take_the_seat_of_one_who_left():
    seats = (*map(Seat, "ABC"), Seat("D", last_hole=2))
    assert len(check_record(record_of({}, DRIVES, seats=(*seats, Seat("E", 3)), holes=9)).seats) == 5
    with pytest.raises(InvalidEntry, match="at most 4 players, not 5"):
        check_record(record_of({}, DRIVES, seats=(*seats, Seat("E", 2)), holes=9))


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (record_of({"A": [5]}), "at least 2 players"),
        (record_of({"Mary Ann": [5], " mary  ann": [5]}), "Two players are called mary ann"),
        (record_of({"A": [5], " ": [5]}), "needs a name"),
        (record_of({"A": [5], "B" * 61: [5]}), "at most 60"),
        (record_of({"A": [5], "B": [5]}, DRIVES, holes=19), "1 to 18 holes, not 19"),
        (record_of({"A": [], "B": []}, holes=0), "not 0"),
        (record_of({"A": [5, 5], "B": [5]}, holes=1), "no round 2"),
        (record_of({"A": [5], "B": [5]}, DRIVES, pars=[6]), "no par 6"),
        (record_of({"A": [5], "B": [5]}, rules={"mulligan": True}), "no house rule"),
        (record_of({"A": [5], "B": [5]}, first_seat=2), "must be at the table"),
        (record_of({"A": [5, 5], "B": [5, 5]}, seats=(Seat("A"), Seat("B", 2))), "cannot both miss"),
        (record_of({}, seats=(Seat("A", whole_total=35), Seat("B", whole_total=99)), holes=9), "36 to 360"),
    ],
)
def test_an_impossible_game_is_refused_with_its_cause(record, cause):
    with pytest.raises(InvalidEntry, match=cause):
        check_record(record)


@given(st.lists(st.lists(st.integers(4, 8), min_size=3, max_size=3), min_size=2, max_size=6), st.booleans())
def test_every_game_shares_out_five_merit_a_player(rows, countback):
    record = record_of(dict(zip("ABCDEF", rows, strict=False)), finished=True, rules={"countback": countback})
    places = [place for *_, place in results(record)]
    assert 1 in places
    assert sum(merit(place, places) for place in places) == pytest.approx(5 * len(rows))
