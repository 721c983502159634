"""How an event's tables add up."""

from dataclasses import replace

import pytest

from golfcore.club.events import EventSetup, EventTable, leaderboard
from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Seat
from tests.support import record_of

NIGHT = EventSetup("Night", "hole-in-1", holes=2)


def table(finished=True, handicaps=None, **scores):
    """Each player is a letter."""
    seats = tuple(Seat(name, handicap=handicaps and handicaps.get(name, 0.0)) for name in scores)
    return EventTable(list(map(ord, scores)), record_of(scores, holes=2, finished=finished, seats=seats))


def places(setup, *sittings):
    return " ".join(f"{e.place}{chr(e.player_id)}{'✂' * e.cut}" for e in leaderboard(setup, sittings))


def test_strokes_add_up_across_tables_and_a_tie_is_shared_unless_the_last_sitting_breaks_it():
    first = [table(A=[5, 5], B=[6, 6]), table(C=[9, 9], D=[4, 4])]
    second = [table(A=[6, 6], C=[9, 9]), table(B=[5, 5], D=[8, 8])]
    assert places(NIGHT, first, second) == "1A 1B 3D 4C"
    assert places(replace(NIGHT, last_sitting_breaks_ties=True), first, second) == "1B 2A 3D 4C"


def test_tables_are_compared_only_as_far_as_the_slowest_has_got():
    ahead, behind = table(A=[5, 30], B=[8, 4]), table(False, C=[6], D=[7, 4])
    assert places(NIGHT, [ahead, behind]) == "1A 2C 3D 4B"
    assert places(NIGHT, [ahead], [table(False, A=[], B=[])]) == "1B 2A"


def test_too_few_whole_games_come_last_by_strokes_and_a_missed_sitting_is_no_merit():
    sittings = [table(A=[4, 4], B=[9, 9], C=[10, 10])], [table(B=[9, 9], C=[8, 9])]
    assert places(NIGHT, *sittings) == "1B 2C 3A"
    assert places(replace(NIGHT, best_of=1), *sittings) == "1A 2C 3B"
    by_merit = leaderboard(replace(NIGHT, decided_by="merit"), sittings)
    assert next(each for each in by_merit if each.player_id == ord("A")).counted == [0]
    assert {each.short for each in by_merit} == {0}


def test_a_missed_sitting_sinks_a_player_only_once_they_cannot_catch_up():
    setup = replace(NIGHT, sittings=4, best_of=3)
    everyone, without_b = [table(A=[4, 4], B=[5, 5], C=[9, 9])], [table(A=[4, 4], C=[9, 9])]
    assert places(setup, everyone, without_b) == "1A 2B 3C"
    assert places(setup, everyone, without_b, without_b) == "1A 2C 3B"
    # Half a game each: B's one and a half are compared by the hole with the others' two and a half.
    assert places(setup, everyone, without_b, [table(False, A=[4], B=[4], C=[9])]) == "1A 2B 3C"
    last_chance = everyone, without_b, everyone
    assert places(setup, *last_chance, [table(False, A=[], C=[])]) == "1A 2B 3C"
    assert places(setup, *last_chance, [table(False, A=[4], C=[9])]) == "1A 2C 3B"


def test_a_cut_spares_one_who_can_catch_up_unless_release_1_1_made_it():
    setup = replace(NIGHT, best_of=2, cut_after=2, cut_to=2)
    sittings = [table(A=[4, 4], B=[5, 5], C=[9, 9])], [table(A=[4, 4], C=[9, 9])]
    assert places(setup, *sittings) == "1A 2B 3C✂"
    assert [chr(each.player_id) for each in leaderboard(setup, sittings, strict_cut=True) if each.cut] == [
        "B"
    ]


def test_a_cut_keeps_all_who_tie_with_the_last_and_the_rest_stay_below():
    setup = replace(NIGHT, sittings=2, cut_after=1, cut_to=2)
    first = [table(A=[4, 4], B=[5, 5], E=[7, 7]), table(C=[5, 5], D=[6, 6])]
    assert places(setup, first) == "1A 2B 2C 4D✂ 5E✂"
    assert places(setup, first, [table(A=[30, 30], B=[9, 9], C=[8, 8])]) == "1C 2B 3A 4D✂ 5E✂"


@pytest.mark.parametrize("decided_by", ["strokes", "merit"])
def test_a_net_event_goes_by_net(decided_by):
    sitting = [table(handicaps={"B": 2.4}, A=[5, 5], B=[7, 7])]
    [winner, _] = leaderboard(replace(NIGHT, net=True, decided_by=decided_by), [sitting])
    assert (chr(winner.player_id), winner.total("gross"), winner.total("net")) == ("B", 14, 9)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"kind": "drives-and-putts", "table_size": 5}, "seats 2 to 4, not 5"),
        ({"best_of": 4}, "best 4 of 3"),
        ({"cut_to": 4}, "needs both"),
        ({"cut_after": 3, "cut_to": 4}, "before another"),
        ({"name": " "}, "needs a name"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(changes, said):
    with pytest.raises(InvalidEntry, match=said):
        replace(NIGHT, **changes).checked()


def test_when_time_runs_out_for_every_table_the_holes_that_all_played_count():
    setup = replace(NIGHT, holes=3)
    board = leaderboard(setup, [[table(A=[5, 30], B=[8, 4]), table(C=[6], D=[7])], []])
    assert [(chr(each.player_id), each.total("gross"), each.short) for each in board] == [
        ("A", 5, 0),
        ("C", 6, 0),
        ("D", 7, 0),
        ("B", 8, 0),
    ]
    assert places(NIGHT, [table(A=[9, 9], B=[8, 8]), table(C=[6], D=[7])]) == "1B 2A 3C 3D"
