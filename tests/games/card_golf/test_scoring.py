from dataclasses import replace
from itertools import product

import pytest

from golfcore.errors import InvalidEntry
from golfcore.games import six_card_golf
from golfcore.games.scorekeeping.entries import Entry, Seat
from golfcore.games.scorekeeping.record import check_record
from golfcore.games.scorekeeping.tally import tally
from golfcore.games.six_card_golf.scoring import VALUES, score_range
from tests.support import record_of

KIND = "six-card-golf"


@pytest.mark.parametrize(
    ("hand", "strokes"),
    [
        ("K 5 7 K 3 9", 24),
        ("A 2 3 4 J Q", 26),
        ("2 2 2 2 2 2", 0),
        ("5 5 5 K K K", 15),
        ("t j q 10 Q J", 40),
        ("2,2,2,k,k,k", -6),
        ("* * 2 * 2 *", -8),
    ],
)
def test_a_pair_cancels_only_in_a_column_and_only_of_one_rank(hand, strokes):
    assert six_card_golf.score_hand(hand) == strokes


@pytest.mark.parametrize("jokers", [False, True])
def test_the_range_is_that_of_the_best_and_worst_columns(jokers):
    ranks = [rank for rank in VALUES if jokers or rank != "*"]
    scores = [six_card_golf.score_hand(f"{a} {a} {a} {b} {b} {b}") for a, b in product(ranks, ranks)]
    assert score_range(None, {"jokers": jokers}) == (min(scores), max(scores))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("K 5 7 K 3", "6 cards, not 5"),
        ("K 5 7 K 3 1", "no card “1”"),
        ("K 5 7 K 3 *", "without Jokers"),
        (-7, "six cards make −6 to 60"),
        (61, "six cards make −6 to 60"),
        (Entry("K 5 7 K 3 9", 25), "score 24, not 25"),
        (Entry(penalty="looked"), "no penalties"),
    ],
)
def test_a_wrong_entry_is_refused_with_its_cause(entry, cause):
    with pytest.raises(InvalidEntry, match=cause):
        check_record(record_of({"A": [entry], "B": [0]}, KIND))


def test_hands_are_not_checked_against_a_deck():
    record = check_record(record_of({"A": ["K K K K K K"], "B": ["k k k k k t"]}, KIND))
    assert [player.total for player in tally(record).players] == [0, 10]


def test_the_game_ends_after_the_hole_on_which_someone_reaches_100():
    record = record_of({"A": [60, 39, 1, -6], "B": [50, 40, 9, 60]}, KIND, holes=9, rules={"to_100": True})
    for finished in (False, True):
        card = tally(replace(record, finished=finished))
        assert (card.length, card.enders) == (3, (0,))
        assert [(player.total, player.place) for player in card.players] == [(100, 2), (99, 1)]
    assert tally(replace(record, rules={})).length == 9


def test_the_hole_is_played_out_before_the_game_ends():
    assert not tally(record_of({"A": [60, 60], "B": [5]}, KIND, holes=9, rules={"to_100": True})).enders


def test_a_missed_hole_is_filled_with_30_and_ends_no_game():
    seats = (Seat("A"), Seat("Late", first_hole=5, fill_missed=True))
    card = tally(
        record_of(
            {"A": [1] * 5, "Late": [None] * 4 + [2]}, KIND, holes=9, seats=seats, rules={"to_100": True}
        )
    )
    assert (card.players[1].total, card.length) == (122, 9)


def test_a_whole_total_may_be_below_zero_though_the_length_is_unknown():
    seats = (Seat("A", whole_total=-20), Seat("B", whole_total=0))
    assert tally(check_record(record_of({}, KIND, seats=seats, holes=None))).players[0].place == 1
