from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from golfcore.games.drives_and_putts import Discard, Round, advise, check_hand, choose_move
from golfcore.games.drives_and_putts.cards import parse_cards
from golfcore.games.drives_and_putts.deck import house_deck
from golfcore.games.drives_and_putts.pro import lowest_playable, unseen_cards
from golfcore.games.drives_and_putts.scoring import assess


def holding(hand, par, stage=0, **changes):
    return replace(Round.deal(2, 1, par).view(0), hand=parse_cards(hand), stage=stage, **changes)


def play_out(round_, level):
    while not round_.is_over:
        round_ = round_.play(choose_move(round_.view(round_.to_move), "steady" if round_.to_move else level))
    return round_


@pytest.mark.parametrize(
    ("view", "thrown"),
    [
        (holding("D4 P4 R2 PS", 3), "R2"),
        (holding("D4 D1 P4 R2", 3), "D4"),
        (holding("D4 WC1 P1 PS", 3), "D4"),
        (holding("D4 WC2 FW3 PS R2", 4), "R2"),
        (holding("D4 D3 P4 R2 PS", 3, stage=3), "D4 R2"),
    ],
)
def test_steady_discards_the_highest_card_that_the_minimum_does_not_need(view, thrown):
    assert choose_move(view, "steady") == Discard(thrown)


def test_the_lowest_playable_hand_agrees_with_trying_them_all():
    chance = Random(1)
    for par in [3, 4, 5] * 150:
        cards = chance.sample(house_deck(), par + chance.randrange(4))
        hands = [assess(par, hand) for hand in combinations(cards, par)]
        assert lowest_playable(par, cards) == min((h.strokes for h in hands if h.playable), default=None)


def test_steady_ends_with_the_lowest_playable_hand_that_its_cards_allow():
    for seed in range(150):
        end = play_out(Round.deal(2, seed, 3 + seed % 3), "steady")
        hand = check_hand(end.par, end.hands[0])
        assert lowest_playable(end.par, end.held[0] + end.discards[0]) == (
            hand.strokes if hand.playable else None
        )


def test_the_pro_picks_up_only_when_that_is_cheaper():
    dear = holding("D4 P4 R3 ST3 PTY3", 3, stage=3)
    assert not assess(3, choose_move(dear, "pro").leaves(dear.hand)).playable
    assert "lowest playable hand scores 11" in advise(dear).reason
    assert assess(3, choose_move(replace(dear, quadruple_pickup=True), "pro").leaves(dear.hand)).playable


def test_the_pro_counts_the_cards_that_have_gone():
    drives = tuple(card for card in house_deck() if card.code in ("D", "WC"))
    view = holding("P1 P2 R2 PS", 3, discards=(drives[:6], drives[6:]))
    assert len(unseen_cards(view)) == 48 - 4 - 12
    assert "You still need a drive: very unlikely" in advise(view).reason


def test_each_level_beats_the_one_below():
    def strokes(level):
        return sum(play_out(Round.deal(2, seed, 3), level).scores[0] for seed in range(80))

    assert strokes("pro") < strokes("steady") < strokes("beginner")


@pytest.mark.parametrize(
    ("view", "reason"),
    [
        (holding("D1 P1 ST4 PS", 3), "Discard ST4. It is the highest card that you can spare."),
        (holding("D1 P1 ST4 R2 PS", 3, stage=3), "Discard R2 and ST4. That leaves your lowest playable hand"),
        (holding("P0 P1 ST4 R2 PS", 3, stage=3), "Discard R2 and ST4. With no drive you pick up"),
    ],
)
def test_the_coach_gives_the_pros_move_and_a_reason(view, reason):
    assert advise(view).move == choose_move(view, "pro")
    assert advise(view).reason.startswith(reason)
