import pytest

from golfcore.errors import InvalidEntry
from golfcore.games.drives_and_putts import check_hand, score_hole
from golfcore.games.drives_and_putts.cards import DECK_COUNTS, notation
from golfcore.games.drives_and_putts.scoring import check_entry, score_entries
from golfcore.games.scorekeeping.entries import Entry


def test_the_deck():
    assert DECK_COUNTS == {"D": 10, "FW": 13, "P": 12, "WC": 2, "R": 2, "ST": 3, "PTY": 2, "PS": 4}


@pytest.mark.parametrize(
    ("par", "hand", "missing"),
    [
        (3, "D1 P1 R1", ()),
        (3, "D1 FW1 R1", ("P",)),
        (3, "FW1 P1 P1", ("D",)),
        (4, "D1 P1 P1 PS", ("FW",)),
        (4, "D1 FW1 P1 ST1", ()),
        (5, "D1 FW1 P1 PS PS", ()),
        (5, "D1 D1 P1 PS PS", ("FW",)),
        (4, "R1 ST1 PTY1 PS", ("D", "FW", "P")),
    ],
)
def test_the_minimum_of_each_par(par, hand, missing):
    checked = check_hand(par, hand)
    assert (checked.missing, checked.playable) == (missing, not missing)


def test_one_wild_fills_one_gap_only():
    hand = check_hand(4, "D1 WC2 R3 PS")
    assert (hand.playable, hand.strokes, hand.wilds, hand.missing) == (False, 6, ("FW",), ("P",))
    assert check_hand(4, "D1 WC2 WC3 PS").playable


def test_wilds_and_penalty_strokes_count_their_printed_value_and_no_more():
    assert check_hand(4, "WC3 FW0 P0 PTY2").strokes == 5


def test_notation_takes_any_case_and_separator():
    assert notation(check_hand(5, " d1,fw2+P1  ps, Pty3").cards) == "D1 FW2 P1 PS0 PTY3"


@pytest.mark.parametrize(
    ("par", "hand", "cause"),
    [
        (4, "D1 FW1 P1 P1 P1", "4 cards, not 5"),
        (4, "D1 FW1 P1", "not 3"),
        (3, "D5 P1 PS", "0 to 4"),
        (3, "D-1 P1 PS", "0 to 4"),
        (3, "D1 P1 PS1", "always 0"),
        (3, "D1 P1 X1", "“X1” is not a card"),
        (3, "D P1 PS", "needs its value"),
        (3, "WC1 WC1 WC1", "only 2"),
        (6, "D1", "not 6"),
    ],
)
def test_entry_errors_name_their_cause(par, hand, cause):
    with pytest.raises(InvalidEntry, match=cause):
        check_hand(par, hand)


def test_deck_limits_hold_across_the_table():
    assert score_hole(3, {"N": "D1 P1 R1", "S": "D1 P1 R2"}).winners == {"N"}
    with pytest.raises(InvalidEntry, match=r"3 roughs \(R\)"):
        score_hole(3, {"N": "D1 P1 R1", "S": "D1 R1 R2"})


def test_a_pick_up_scores_double_par_and_cannot_win():
    hole = score_hole(3, {"N": "D1 P1 PS", "S": "R2 P1 P0"})
    assert (hole.strokes, hole.winners) == ({"N": 2, "S": 6}, {"N"})


def test_a_pick_up_is_at_least_one_worse_than_the_worst_playable_hand():
    hole = score_hole(3, {"N": "D4 P4 R1", "E": "D1 P1 PS", "S": "P0 P0 P0", "W": "FW4 FW4 FW4"})
    assert hole.strokes == {"N": 9, "E": 2, "S": 10, "W": 10}


def test_by_house_rule_a_pick_up_is_four_times_par():
    assert score_hole(3, {"N": "D1 P1 PS", "S": "P0 P0 P0"}, quadruple_pickup=True).strokes["S"] == 12


def test_ties_share_the_hole_and_nobody_wins_without_a_playable_hand():
    assert score_hole(3, {"N": "D1 P1 PS", "S": "D2 P0 PS"}).winners == {"N", "S"}
    hole = score_hole(3, {"N": "D1 D1 PS", "S": "P2 P0 PS"})
    assert (hole.strokes, hole.winners) == ({"N": 6, "S": 6}, set())


def test_five_players_are_refused():
    with pytest.raises(InvalidEntry, match="at most 4 players, not 5"):
        score_hole(3, dict.fromkeys("abcde", "D1 P1 FW1"))


def test_a_total_is_unchecked_and_counts_as_playable():
    scores = score_entries({0: Entry(total=11), 1: Entry(penalty="picked-up"), 2: Entry(total=0)}, 4, {})
    assert [(s.strokes, s.note) for s in scores.values()] == [
        (11, "Unchecked total"),
        (12, "Picked up (one more than the worst playable hand)"),
        (0, "Unchecked total"),
    ]


@pytest.mark.parametrize(
    ("entry", "par", "cause"),
    [
        (Entry(total=14), 3, "0 to 13"),
        (Entry(total=-1), 3, "0 to 13"),
        (Entry(cards="D1 P1 PS"), None, "par is needed"),
        (Entry(cards="D1 P1 PS", penalty="picked-up"), 3, "is playable"),
        (Entry(cards="D1 P1 PS", total=3), 3, "2, not 3"),
    ],
)
def test_an_impossible_entry_is_refused(entry, par, cause):
    with pytest.raises(InvalidEntry, match=cause):
        check_entry(entry, par, {})
