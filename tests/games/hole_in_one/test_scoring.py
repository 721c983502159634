import pytest

from golfcore.errors import InvalidEntry
from golfcore.games import hole_in_one
from golfcore.games.hole_in_one.scoring import check_entry, score_entries
from golfcore.games.scorekeeping.entries import Entry

ADDS = {"penalty_adds": True}


def scored(entry, rules=None):
    return score_entries({0: check_entry(entry, None, rules or {})}, None, rules or {})[0]


def test_a_hand_scores_the_sum_of_its_four_cards():
    assert hole_in_one.score_hand([3, 1, 10, 2]) == 16


def test_pairs_do_not_cancel_and_resign_is_an_ordinary_ten():
    assert hole_in_one.score_hand([1, 1, 1, 1]) == 4
    assert hole_in_one.score_hand([10, 10, 10, 10]) == 40


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([3, 1, 11, 2], "no card 11"),
        ([0, 1, 1, 2], "no card 0"),
        ([1, 2, 3], "not 3"),
        ([1] * 5, "not 5"),
        ([1, 2, 3, 2.5], "no card 2.5"),
        ([1, 2, 3, "4"], "no card '4'"),
        ([1, 2, 3, True], "no card True"),
    ],
)
def test_an_impossible_hand_is_refused_with_its_cause(cards, cause):
    with pytest.raises(InvalidEntry, match=cause):
        hole_in_one.score_hand(cards)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (Entry(total=3), "total of 3"),
        (Entry(total=41), "total of 41"),
        (Entry(), "Enter four cards"),
        (Entry(cards="1 2 x 4"), "“x”"),
        (Entry(cards="1 2 3 4", total=11), "10, not 11"),
        (Entry(penalty="sneezed"), "no penalty called"),
    ],
)
def test_an_impossible_entry_is_refused_with_its_cause(entry, cause):
    with pytest.raises(InvalidEntry, match=cause):
        scored(entry)


def test_totals_run_from_4_to_40_and_cards_may_be_typed_as_a_sum():
    assert [scored(e).strokes for e in (Entry(total=4), Entry(total=40), Entry(cards="3+1, 10 2"))] == [
        4,
        40,
        16,
    ]


@pytest.mark.parametrize("kind", ["looked", "peeked"])
def test_a_penalty_replaces_the_hand(kind):
    assert scored(Entry(penalty=kind)).strokes == scored(Entry(total=12, penalty=kind)).strokes == 40


def test_by_house_rule_a_penalty_is_added_and_needs_the_hand():
    assert scored(Entry(cards="3 1 10 2", penalty="looked"), ADDS).strokes == 56
    with pytest.raises(InvalidEntry, match="enter the hand as well"):
        scored(Entry(penalty="looked"), ADDS)


def test_a_penalty_is_never_confused_with_four_tens():
    tens, peeked = scored(Entry(cards="10 10 10 10")), scored(Entry(penalty="peeked"))
    assert (tens.note, tens.can_win) == ("", True)
    assert (peeked.note, peeked.can_win) == ("Penalty: peeked at the far cards", False)
