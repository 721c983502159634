import random
from dataclasses import replace

import pytest

from golfcore.errors import IllegalMove
from golfcore.games.solitaire import DRAW, Round, caddie
from tests.games.solitaire.positions import position, random_moves

DEAL = Round.deal("mini", 617)
START = DEAL.replay(random_moves(DEAL, random.Random(1))[:5])
MOVES = random_moves(START, random.Random(2))


@pytest.fixture(scope="module")
def review():
    return caddie.review(START, MOVES)


def test_your_play_stands_beside_the_hints_and_the_best(review):
    state, hinted = START, []
    while moves := caddie.hint(state):
        state, hinted = state.replay(moves), hinted + moves
    assert (review.played.moves, review.played.points) == (tuple(MOVES), START.replay(MOVES).points)
    assert (review.honest.moves, review.honest.points) == (tuple(hinted), state.points)
    assert review.best == caddie.best_points(START)


def test_expected_points_run_from_the_first_hint_to_the_real_score(review):
    assert len(review.expected) == len(MOVES) + 1
    assert review.expected[0] == caddie.advise(START).expected_points
    assert (
        review.expected[-1] == review.played.points == review.expected[0] + review.luck - review.points_lost
    )
    for step, move in enumerate(MOVES):
        assert move == DRAW or review.expected[step + 1] <= review.expected[step]


def test_the_costliest_mistakes_come_first_and_can_be_retried(review):
    costs = [mistake.cost for mistake in review.mistakes]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    for mistake in review.mistakes:
        assert mistake.played == MOVES[mistake.index] != mistake.better[0]
        START.replay([*MOVES[: mistake.index], *mistake.better])


def test_pricing_only_the_turns_gives_the_same_points_lost(review):
    turns = list(caddie.priced_turns(START, MOVES))
    assert sum(turn.cost for turn in turns) == review.points_lost > 0
    assert caddie.puzzles_in(turns) == caddie.puzzles_in(review.turns) != []


def test_following_the_hints_costs_nothing(review):
    followed = caddie.review(START, review.honest.moves)
    assert (followed.points_lost, followed.mistakes) == (0, ())
    assert followed.summary == f"You matched the caddie’s {review.honest.points:,}, with no real mistake."


def test_a_decision_is_judged_alike_whichever_way_the_cards_then_fell():
    start = position("JH", "QC | KD 5D", "4S JS JC")
    unlucky = replace(start, draw_pile=start.draw_pile[::-1])
    first, second = (caddie.review(state, [0]).mistakes for state in (start, unlucky))
    assert first == second
    assert [(mistake.played, mistake.better) for mistake in first if mistake.index == 0] == [(0, (DRAW,))]


def test_a_missed_clearance_is_priced_exactly():
    review = caddie.review(position("5H", "7C 6C", "KS"), [0, DRAW])
    why = "It clears the board, and every draw saved takes a stroke off the score."
    assert review.mistakes == (caddie.Mistake(1, DRAW, (0,), 535, why),)
    assert (review.expected, review.luck) == ((5560, 5560, 5025), 0)
    assert review.mistakes[0].grade == "Blunder"
    assert review.summary == "You scored 5,025 to the caddie’s 5,560, and move 2 is the one to learn from."


def test_luck_is_what_the_draws_did():
    review = caddie.review(position("KH", "6C", "5S KS 9S 9C"), [DRAW, 0])
    assert (review.expected, review.points_lost, review.luck) == ((6775, 10525, 10525), 0, 3750)
    assert review.summary == "You matched the caddie’s 10,525, with no real mistake."


def test_moves_that_stop_short_mean_the_hole_was_given_up():
    review = caddie.review(position("5H", "7C 6C", "KS"), [])
    assert (review.expected, review.played.points) == ((5560, 5000), 5000)
    assert (review.mistakes[0].played, review.mistakes[0].cost) == (None, 560)
    assert "giving up is the one to learn from" in review.summary


def test_a_hole_that_was_over_from_the_start():
    assert caddie.review(position("KH", "6C"), []).expected == (5000,)


def test_progress_rises_from_nothing_to_everything():
    shares = []
    caddie.review(position("KH", "6C", "9S 9C 5S"), [DRAW, DRAW], shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1], len(set(shares))) == (0, 1, 8)


def test_moves_that_could_not_have_been_made_are_refused():
    with pytest.raises(IllegalMove, match="Nothing goes on a King"):
        caddie.review(position("KH", "QC", "9S"), [0])
