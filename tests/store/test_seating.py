"""Who sits where can change, and no score or result with it."""

import pytest

from golfcore.display.scorecard import scorecard_text
from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Entry, HoleFacts, Score
from golfcore.games.scorekeeping.tally import tally
from golfcore.store.scorecards.change_log import new_uid
from golfcore.store.scorecards.entries import Edit, save_edit
from golfcore.store.scorecards.games import load_game
from tests import game_changes
from tests.store.tables import enter, history, result_rows, start, totals
from tests.support import MEMBER

FORE_BY_BO = HoleFacts(noted={"fore_seat": 1})


def join(database, code, name, first_hole=2, fill=False, **where):
    game_changes.join_late(database, MEMBER, code, name, first_hole=first_hole, fill=fill, **where)
    return history(database, code)[0]


def test_a_finished_game_keeps_its_players_and_length_until_it_is_reopened(database):
    code = start(database, {"Ann": [10, 10, 30], "Bo": [12, 12, 5]})
    game_changes.finish_game(database, MEMBER, code)
    for change in (
        lambda: join(database, code, "Cy", 3),
        lambda: game_changes.leave_early(database, MEMBER, code, 1, last_hole=3, fill=False),
        lambda: game_changes.set_length(database, MEMBER, code, 9),
    ):
        with pytest.raises(InvalidEntry, match="Reopen it"):
            change()
    assert result_rows(database, "total", "place") == [(50, 2), (29, 1)]


def test_nobody_joins_a_game_that_a_total_has_ended(database):
    code = start(database, {"Ann": [60, 45], "Bo": [5, 3]}, kind="six-card-golf", rules={"to_100": True})
    with pytest.raises(InvalidEntry, match="reached 100"):
        join(database, code, "Cy", 3, fill=True)


def test_a_late_joiner_who_leaves_keeps_their_filled_holes_and_their_place(database):
    code = start(database, {"Ann": [5, 5, 5], "Bo": [6, 6, 6]})
    join(database, code, "Cy", fill=True)
    enter(database, code, 2, 2, 4)
    game_changes.leave_early(database, MEMBER, code, 2, last_hole=2, fill=False)
    game_changes.finish_game(database, MEMBER, code)
    assert result_rows(database, "total", "place")[2] == (84, 3)


def test_a_leaver_comes_back_and_the_holes_between_still_count(database):
    code = start(database, {"Ann": [5, 5], "Bo": [6, 6], "Cy": [4]})
    game_changes.leave_early(database, MEMBER, code, 2, last_hole=1, fill=False)
    game_changes.come_back(database, MEMBER, code, 2)
    record = load_game(database, code).record
    card = tally(record)
    assert (card.complete, (2, 2) in record.entries, record.seats[2].plays(3)) == ((1, 2), False, True)
    assert card.players[2].scores[2] == Score(40, can_win=False, note="Missed, and filled in")


def test_holes_missed_before_coming_back_end_no_game_and_are_not_played_ones(database):
    scores = {"Ann": [5, 5, 5], "Bo": [6, 6, 6], "Cy": [40]}
    code = start(database, scores, kind="six-card-golf", holes=5, rules={"to_100": True})
    game_changes.leave_early(database, MEMBER, code, 2, last_hole=1, fill=False)
    game_changes.come_back(database, MEMBER, code, 2)
    for seat in range(3):
        enter(database, code, seat, 4, 1)
    game_changes.leave_early(database, MEMBER, code, 2, last_hole=4, fill=False)
    assert not tally(load_game(database, code).record).enders
    game_changes.finish_game(database, MEMBER, code)
    assert result_rows(database, "total", "place", "spread")[2] == (101, 3, [[0, 1, 1], [0, 40, 1]])
    assert "Ended with nobody at 100, and scored over 4" in scorecard_text(load_game(database, code).record)


def test_a_score_entered_offline_after_coming_back_is_not_taken_for_a_missed_hole(database):
    code = start(database, {"Ann": [5, 5, 5], "Bo": [6, 6, 6], "Cy": [4]})
    game_changes.leave_early(database, MEMBER, code, 2, last_hole=1, fill=False)
    game_changes.come_back(database, MEMBER, code, 2, missed=[2])
    enter(database, code, 2, 3, 7)
    assert tally(load_game(database, code).record).players[2].total == 4 + 40 + 7


def test_nobody_comes_back_to_a_full_table(database):
    code = start(
        database, {"Ann": [3], "Bo": [3], "Cy": [3], "Di": []}, kind="drives-and-putts", pars=[3] * 3
    )
    game_changes.leave_early(database, MEMBER, code, 3, last_hole=0, fill=False)
    game_changes.join_late(database, MEMBER, code, "Ed", first_hole=1, fill=False)
    enter(database, code, 4, 1, 3)
    with pytest.raises(InvalidEntry, match="at most 4 players, not 5"):
        game_changes.come_back(database, MEMBER, code, 3)


def test_sitting_between_two_players_moves_all_that_names_a_seat_and_can_be_put_back(database):
    code = start(database, {"Ann": [5], "Bo": []}, first_seat=1)
    bos = enter(database, code, 1, 1, 6)
    enter(database, code, None, 1, FORE_BY_BO)
    before = load_game(database, code)
    joined = join(database, code, "Cy", after=before.player_ids[0])
    game = load_game(database, code)
    assert (totals(database, code), game.versions[2, 1]) == ({(0, 1): 5, (2, 1): 6}, bos.uid)
    assert (game.record.facts[1].noted, game.record.leaders()) == ({"fore_seat": 2}, [2, 0, 1])
    assert [(change.seat, change.after.get("fore_seat")) for change in history(database, code)[1:3]] == [
        (None, 2),
        (2, None),
    ]
    game_changes.put_back(database, MEMBER, code, joined.uid)
    assert load_game(database, code).record == before.record


def test_a_waiting_entry_goes_to_its_player_and_never_to_whoever_has_the_seat(database):
    code = start(database)
    joined = join(database, code, "Cy")
    seating = load_game(database, code).player_ids
    game_changes.put_back(database, MEMBER, code, joined.uid)
    join(database, code, "Di", after=seating[0])
    with pytest.raises(InvalidEntry, match="no longer in this game"):
        save_edit(database, MEMBER, code, Edit(new_uid(), 2, 2, Entry(total=9), seating=seating))
    save_edit(database, MEMBER, code, Edit(new_uid(), 2, 1, Entry(total=8), seating=seating))
    save_edit(database, MEMBER, code, Edit(new_uid(), 2, None, FORE_BY_BO, seating=["Ann", "Bo"]))
    assert (totals(database, code), load_game(database, code).record.facts[2].noted) == (
        {(2, 2): 8},
        {"fore_seat": 2},
    )
