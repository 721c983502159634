from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golfcore.errors import IllegalMove, InvalidEntry
from golfcore.games.drives_and_putts import Discard, Round, score_hole
from golfcore.games.drives_and_putts.cards import Card, notation
from golfcore.games.drives_and_putts.deck import house_deck, in_order, parse_deck
from golfcore.games.drives_and_putts.moves import parse_move

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)
deals = given(st.integers(2, 4), st.integers(0, 10**9), st.integers(3, 5))


def random_play(players, seed, par):
    chance, round_ = Random(seed), Round.deal(players, seed, par, dealer=seed % players)
    yield round_
    while not round_.is_over:
        round_ = round_.play(chance.choice(round_.legal_moves()))
        yield round_


def test_a_seed_deals_the_same_cards_for_ever():
    dealt = Round.deal(players=4, seed=1, par=4)
    assert [notation(hand) for hand in dealt.held[:2]] == ["P4 D4 R2 FW1 D0", "D2 P4 PS0 WC1 FW3"]
    assert notation(dealt.future_swings[:4]) == "P1 PS0 PTY4 FW2"


@pytest.mark.parametrize("par", [3, 4, 5])
def test_the_deal_two_future_swings_and_the_last_two_cards(par):
    *turns, end = random_play(2, 1, par)
    sizes = [(len(turn.held[turn.to_move]), len(turn.legal_moves()[0].cards)) for turn in turns]
    assert sizes == [(par + 1, 1)] * 6 + [(par + 2, 2)] * 2
    assert [len(hand.split()) for hand in end.hands] == [par, par]


def test_everyone_draws_before_anyone_discards():
    second_stage = list(random_play(3, 1, 4))[3]
    assert [len(hand) for hand in second_stage.held] == [5, 5, 5]


def test_play_starts_clockwise_of_the_dealer():
    assert [Round.deal(3, 1, 4, dealer).to_move for dealer in (None, 0, 1, 2)] == [0, 1, 2, 0]


@pytest.mark.parametrize(
    ("move", "cause"),
    [(Discard("ST4"), "do not hold ST4"), (Discard("P4 D4"), "one card now, not 2"), (0, "not a move")],
)
def test_a_refused_move_says_why(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        Round.deal(4, 1, 4).play(move)


def test_one_card_cannot_be_discarded_twice():
    last = list(random_play(2, 1, 4))[-2]
    hand = last.held[last.to_move]
    only = next(card for card in hand if hand.count(card) == 1)
    with pytest.raises(IllegalMove, match="do not hold"):
        last.play(Discard([only, only]))


def test_hands_are_shown_only_at_the_end_and_then_play_stops():
    first, *_, end = random_play(2, 1, 3)
    with pytest.raises(IllegalMove, match="not shown"):
        _ = first.scores
    assert end.legal_moves() == []
    with pytest.raises(IllegalMove, match="is over"):
        end.play(Discard(end.held[0][:1]))


def test_the_house_rule_sets_the_pick_up():
    *_, end = random_play(2, 1, 3)
    end = replace(end, held=(Discard("D1 P1 PS").cards, Discard("R2 P1 P0").cards))
    assert (end.scores, replace(end, quadruple_pickup=True).scores) == ((2, 6), (2, 12))


@pytest.mark.parametrize(
    ("setup", "cause"),
    [({"players": 5}, "2 to 4 players"), ({"par": 6}, "3, 4 or 5"), ({"dealer": 4}, "no seat 4")],
)
def test_an_impossible_deal_is_refused(setup, cause):
    with pytest.raises(InvalidEntry, match=cause):
        Round.deal(**{"players": 4, "seed": 1, "par": 4} | setup)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("D0", "", r"10 drives \(D\), not 9"), ("D0", "D5", "0 to 4"), ("PS0", "PS1", "always 0")],
)
def test_a_wrong_deck_is_refused_with_the_cause(old, new, cause):
    with pytest.raises(InvalidEntry, match=cause):
        parse_deck(notation(house_deck()).replace(old, new, 1))


@seeded
@deals
def test_cards_are_conserved_and_every_hole_ends(players, seed, par):
    for round_ in random_play(players, seed, par):
        assert in_order(sum(round_.held + round_.discards, round_.future_swings)) == house_deck()
        assert all(parse_move(str(move)) == move for move in round_.legal_moves())
    assert round_.scores == tuple(score_hole(par, dict(enumerate(round_.hands))).strokes.values())


@seeded
@deals
def test_a_view_is_the_same_whatever_the_hidden_cards_are(players, seed, par):
    def blanked(cards):
        return (Card("R", 0),) * len(cards)

    for round_ in random_play(players, seed, par):
        held = (round_.held[0], *map(blanked, round_.held[1:]))
        assert replace(round_, held=held, future_swings=blanked(round_.future_swings)).view(0) == round_.view(
            0
        )
