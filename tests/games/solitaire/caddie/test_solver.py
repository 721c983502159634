from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from hypothesis import given, settings

from golfcore.games.solitaire import Round, caddie
from golfcore.games.solitaire.caddie import solver
from golfcore.games.solitaire.deals import LAST_DEAL
from tests.games.solitaire.positions import CASES, position, small_positions


def answers(start):
    """The verdict, best golf score and most points, once each line has replayed to what it claims."""
    golf, points = caddie.best_golf(start), caddie.best_points(start)
    for line in (golf, points):
        end = start.replay(line.moves)
        assert end.is_over
        assert (end.golf_score, end.points, end.is_cleared) == (line.golf_score, line.points, line.is_cleared)
    return caddie.is_winnable(start), golf.golf_score, points.points


@pytest.mark.parametrize("size", ["mini", "biggy"])
def test_every_case_on_several_threads_at_once(size):
    cases = [case for case in CASES if case["size"] == size]
    assert len(cases) == 300
    with ThreadPoolExecutor(3) as pool:
        found = list(pool.map(answers, (Round.from_layout(case["layout"]) for case in cases)))
    assert found == [(case["winnable"], case["best_golf_score"], case["max_points"]) for case in cases]


def brute_force(start):
    @cache
    def best(state):
        if state.is_over:
            return state.is_cleared, state.golf_score, state.points
        after = [state.play(move) for move in state.legal_moves()]
        # Only the top of the discard pile matters, so forgetting the rest lets lines meet.
        results = [best(Round(**{**vars(next_), "discards": (next_.top,)})) for next_ in after]
        cleared, golf, points = zip(*results, strict=True)
        return any(cleared), min(golf), max(points)

    return best(start)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(small_positions())
def test_small_positions_against_brute_force(start):
    assert answers(start) == brute_force(start)


def test_the_best_stays_in_reach_all_along_its_line():
    state = Round.deal("mini", 617)
    line = caddie.best_points(state)
    for move in line.moves:
        state = state.play(move)
        assert caddie.best_points(state).points == line.points


def test_a_hole_given_up_has_no_moves_left_even_if_a_card_would_go():
    end = position("9H", "6C", "5S").give_up()
    assert answers(end) == (False, -7, 5000)


def test_the_search_for_points_takes_more_room_when_it_needs_it(monkeypatch):
    monkeypatch.setattr(solver, "_FIRST_ROOM", 16)
    assert caddie.best_points(Round.deal("biggy", 1)).points == 3820


def test_the_next_clearable_deal():
    first, second, *_ = (case["deal"] for case in CASES if case["winnable"] and "deal" in case)
    assert [caddie.next_clearable_deal("biggy", start) for start in (1, first, first + 1)] == [
        first,
        first,
        second,
    ]
    assert caddie.next_clearable_deal("biggy", LAST_DEAL) == first
