import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golfcore.errors import InvalidEntry
from golfcore.games.solitaire import DRAW, Round
from tests.games.solitaire.positions import CASES, random_moves

DEAL_ONE = """\
Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Foundations: TH
JD 5H KH AS 4H
2D KD 3H AH AC
9H KC 2S 3C 4D
JC 9S KS 4C 7S
5D 5S 9D 5C 3S
7H AD QD TS TD
7C QC JS QH 4S
"""
MID_CHAIN = Round.deal("biggy", 1).replay([DRAW, DRAW, 4, 0]).to_layout()


def test_every_case_reads_and_writes_back():
    for case in CASES:
        deal = Round.from_layout(case["layout"])
        assert (deal.size, deal.to_layout()) == (case["size"], case["layout"])


@pytest.mark.parametrize(
    "text",
    [
        DEAL_ONE.lower(),
        DEAL_ONE.replace("\n", " \r\n\r\n  "),
        "\ufeff" + DEAL_ONE.replace("TH", "10H").replace("TS", "10♠").replace("4H", "4♥\ufe0f"),
        DEAL_ONE.replace(" 5", ", 5"),
        DEAL_ONE.replace("\nJ", "\n: J"),
        DEAL_ONE.replace("Foundations: TH\n", "") + "Foundations: TH",
    ],
)
def test_spelling_is_forgiven(text):
    assert Round.from_layout(text) == Round.deal("biggy", 1)


@pytest.mark.parametrize("size", ["mini", "biggy"])
def test_every_position_of_a_hole_pastes_back_whole(size):
    for number in range(1, 9):
        state = Round.deal(size, number)
        for move in random_moves(state, random.Random(number)):
            state = state.play(move)
            assert Round.from_layout(state.to_layout()) == state


def bare(state):
    return state.to_layout().partition("Size")[0]


def test_with_no_size_line_the_cards_must_tell_the_size():
    assert Round.from_layout(bare(Round.deal("biggy", 1).play(DRAW))).size == "biggy"
    assert Round.from_layout(bare(Round.deal("mini", 1).replay([DRAW] * 6))).size == "mini"
    with pytest.raises(InvalidEntry, match="could be Mini or Biggy"):
        Round.from_layout(bare(Round.deal("mini", 1).replay([DRAW] * 7)))


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (" \n", "The layout is empty"),
        (DEAL_ONE.replace("4S", "8H"), "Line 9: 8H appears twice, here and on line 1."),
        (DEAL_ONE.replace("4S", "7C"), "Line 9: 7C appears twice, on this line."),
        (
            DEAL_ONE.replace(" 4H", ""),
            "Line 3: column 1 has 4 cards, but Biggy deals it 5. Missing from the layout: 4H.",
        ),
        ("\n" + DEAL_ONE.replace(" 4D", "").replace("6H", "6H 4D"), "Line 6: column 3 has 4 cards"),
        (DEAL_ONE.replace(" 6H", "").replace("4S", "4S 6H"), "Line 9: column 7 has 6 cards"),
        (DEAL_ONE.replace(" 6H", ""), "Line 1: the Talon has 15 cards, but Biggy deals it 16."),
        (DEAL_ONE.replace("KD", "1D"), "Line 4: “1D” is not a card."),
        (DEAL_ONE.replace(" TH", ""), "Line 2: Foundations needs the top card"),
        (DEAL_ONE.replace("Talon", "Stock"), "Line 1: a layout has no line called “Stock”."),
        (DEAL_ONE.replace("Foundations: TH\n", ""), "no Foundations line"),
        (DEAL_ONE + "Talon: 2C", "Line 10: there is already a Talon line, on line 1."),
        (DEAL_ONE + "2C", "Line 10: a board has 7 columns"),
        (DEAL_ONE.partition("7C")[0], "Line 8: the layout ends here with 6 of its 7 columns."),
        (MID_CHAIN.replace("TH ", ""), "Line 2: in mid-play, Foundations lists every card"),
        (MID_CHAIN.replace("biggy", "huge"), "Line 10: the size is mini or biggy, not “huge”."),
        (MID_CHAIN.replace("biggy", "mini"), "Line 4: column 2 has 5 cards, but Mini deals it 4."),
        (
            MID_CHAIN.replace("Chain: 2", "Chain: 3"),
            "Line 11: with these cards played, the chain must be from 0 to 2",
        ),
        (
            MID_CHAIN.replace("Points: 60", "Points: 9000"),
            "Line 12: with these cards played, the points must be 60",
        ),
    ],
)
def test_a_wrong_layout_is_refused_with_the_line_and_the_cause(text, sentence):
    with pytest.raises(InvalidEntry) as refusal:
        Round.from_layout(text)
    assert sentence in str(refusal.value)


@settings(derandomize=True, deadline=None, database=None)
@given(st.integers(0, len(MID_CHAIN)), st.integers(0, 9), st.text("AT19CS♥:-,² \n", max_size=4))
def test_damaged_text_is_refused_or_still_holds_a_whole_deck(at, cut, typed):
    with suppress(InvalidEntry):
        state = Round.from_layout(MID_CHAIN[:at] + typed + MID_CHAIN[at + cut :])
        assert len(set(sum(state.columns, state.draw_pile + state.discards))) == 52


@pytest.mark.parametrize(
    "moves",
    [[DRAW] * 5, [DRAW, DRAW, 4, 0, DRAW]],
    ids=["a 6 drawn on a 7", "a Jack drawn on a 4"],
)
def test_a_chain_must_be_one_that_could_have_been_played(moves):
    text = Round.deal("biggy", 1).replay(moves).to_layout().replace("Chain: 0", "Chain: 1")
    with pytest.raises(InvalidEntry, match="the chain must be 0, not “1”"):
        Round.from_layout(text)


def test_with_no_chain_or_points_stated_each_card_played_counts_the_least():
    state = Round.from_layout(MID_CHAIN.partition("Chain")[0])
    assert (state.chain, state.points) == (0, 50)
