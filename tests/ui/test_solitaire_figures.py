import pytest

from golfcore.games.solitaire import DRAW, caddie
from golfcore.ui.solitaire.review import averages_in_words, ledger
from golfcore.ui.solitaire.trend import trend_in_words
from tests.games.solitaire.positions import position


def test_the_ledger_adds_up_and_says_why_an_average_is_above_the_best_line():
    review = caddie.review(position("KH", "6C", "KS 9S 9C 5S"), [DRAW] * 4 + [0])
    *parts, total = (int(points.replace(",", "").replace("−", "-")) for _, points in ledger(review))
    assert sum(parts) == total == review.played.points == review.best.points < parts[0]
    assert "even the best play is below that average" in averages_in_words(review)


def test_it_says_why_decisions_cost_more_than_there_was_to_gain():
    review = caddie.review(position("5H", "6C | 4D", "9S 3S KS KD"), [DRAW, DRAW, 1, DRAW, DRAW])
    assert review.points_lost > review.best.points - review.played.points
    assert "usually cost more than here" in averages_in_words(review)
    assert "The difference counts as luck" in averages_in_words(review)


@pytest.mark.parametrize(
    ("lost", "ending"),
    [
        ([100, 300], "cost about 200 points a hole."),
        ([900] * 3 + [400] * 3, "last 3 holes, decisions cost about 400 points a hole, down from 900."),
        ([0] * 10 + [400] * 10 + [900] * 10, "about 900 points a hole, up from 400."),
        ([0] * 8, "about 0 points a hole, much as before."),
    ],
)
def test_the_trend_compares_the_latest_holes_with_those_before(lost, ending):
    assert trend_in_words(lost).endswith(ending)
