from dataclasses import replace
from itertools import product

import pytest

from golfcore.errors import InvalidEntry
from golfcore.games import card_golf, six_card_golf
from golfcore.games.card_golf.definition import RANKS, read_definition
from golfcore.games.registry import table_game
from golfcore.games.scorekeeping.entries import Entry, HoleFacts, Seat
from golfcore.games.scorekeeping.record import check_record
from golfcore.games.scorekeeping.tally import tally
from tests.games.card_golf.support import NANAS, TOTALS, VALUES, own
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
    ranks = [rank for rank in RANKS if jokers or rank != "*"]
    scores = [six_card_golf.score_hand(f"{a} {a} {a} {b} {b} {b}") for a, b in product(ranks, ranks)]
    assert table_game(KIND).score_range(None, {"jokers": jokers}) == (min(scores), max(scores))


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


@pytest.mark.parametrize(
    ("kind", "hand", "strokes"),
    [
        ("four-card-golf", "2 5 2 K", 9),
        ("four-card-golf", "* A J Q", 19),
        ("eight-card-golf", "* 2 7 * * 3 7 K", 0),
        ("eight-card-golf", "2 2 2 2 A A A *", 6),
        ("nine-card-golf", "K 5 7 K 3 9 K 2 A", 23),
        ("nine-card-golf", "2 5 2 2 5 2 2 K A", 7),
    ],
)
def test_each_preset_scores_by_its_own_table(kind, hand, strokes):
    assert card_golf.score_hand(kind, hand) == strokes


def test_score_hand_names_the_kinds_and_the_size():
    with pytest.raises(InvalidEntry, match=r"Choose four-card-golf, six-card-golf, eight-card-golf or nine"):
        card_golf.score_hand("hole-in-1", "1 2 3 4")
    with pytest.raises(InvalidEntry, match="9 cards, not 6"):
        card_golf.score_hand("nine-card-golf", "K 5 7 K 3 9")


def totals(scores, kind=KIND, **fields):
    return [player.total for player in tally(check_record(record_of(scores, kind, **fields))).players]


def test_four_card_columns_cancel_only_by_a_house_rule():
    scores = {"A": ["9 5 9 K"], "B": [0]}
    assert [totals(scores, "four-card-golf", rules={"pairs": on})[0] for on in (False, True)] == [23, 5]


@pytest.mark.parametrize("kind", ["four-card-golf", "eight-card-golf", "nine-card-golf", "own:Nana's"])
def test_the_range_of_any_grid_is_that_of_its_columns(kind):
    game, rules = table_game(kind, definition=NANAS), {"jokers": True}
    hands = (
        Entry(" ".join(rank for rank in column for _ in range(game.keypad["columns"])))
        for column in product(game.keypad["values"], repeat=game.keypad["rows"])
    )
    scores = [score.strokes for score in game.score_entries(dict(enumerate(hands)), None, rules).values()]
    assert game.score_range(None, rules) == (min(scores), max(scores))


def test_a_knock_costs_only_someone_who_has_not_the_lowest_score():
    scores = {"A": [5, 5, 5], "B": [6, 5, 4]}
    facts = {hole: HoleFacts(noted={"knock_seat": 0}) for hole in (1, 2, 3)}
    assert [totals(scores, facts=facts, rules={rule: True})[0] for rule in ("knock_10", "knock_25")] == [
        25,
        40,
    ]
    assert totals(scores, facts=facts) == [15, 15]
    seats = (Seat("A"), Seat("Late", first_hole=2, fill_missed=True))  # a filled 30 beats nobody
    assert (
        totals({"A": [40, 1, 1], "Late": [None, 2, 2]}, seats=seats, facts=facts, rules={"knock_10": True})[0]
        == 42
    )


def test_a_table_may_change_the_target():
    scores = {"A": [30, 30, 30], "B": [1, 1, 1]}
    assert totals(scores, rules={"to_50": True}) == [60, 2]
    for rules in ({"to_0": True}, {"to_10000": True}, {"to_50": True, "to_60": True}):
        with pytest.raises(InvalidEntry, match="no house rule"):
            totals(scores, rules=rules)


def test_an_own_game_takes_its_cards_or_any_total():
    assert totals({"A": ["K J K J K Q"], "B": [75]}, "own:Nana's", definition=NANAS) == [11, 75]
    assert totals({"A": [-99], "B": [999]}, "own:Ours", definition=TOTALS) == [-99, 999]
    for entry, definition, cause in [
        (1000, TOTALS, "a hole scores −99 to 999"),
        ("K K K K", TOTALS, "Enter a total"),
        ("K J K J K *", NANAS, "without Jokers"),
        (5, None, "no definition"),
    ]:
        with pytest.raises(InvalidEntry, match=cause):
            totals({"A": [entry], "B": [5]}, "own:Ours", definition=definition)


@pytest.mark.parametrize(
    ("definition", "cause"),
    [
        (own(rows=4, columns=4), "4 × 4 makes 16"),
        (own(rows=0), "whole numbers from 1 to 12"),
        (own(rows=1), "cancel itself"),
        (own(values=VALUES | {"Q": "ten"}), "The Q needs a value"),
        (own(values=VALUES | {"11": 1}), "no card “11”"),
        (own(missed=1000), "A missed hole"),
        (own(optional=["jokers"]), "A definition gives"),
        ("2 by 3", "A definition gives"),
        ("[" * 100_000, "A definition gives"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_bad_definition_is_refused_with_its_cause(definition, cause):
    with pytest.raises(InvalidEntry, match=cause):
        read_definition(definition)
