"""Positions to test with."""

import json
from pathlib import Path

from hypothesis import strategies as st

from golfcore.games.solitaire import Card, Round
from golfcore.games.solitaire.cards import DECK, RANK_LETTERS
from golfcore.games.solitaire.scoring import SIZES

# Verdicts are from black-hole-solver 1.14, and the optima from a separate exact search.
CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text().splitlines()]


def cards(text):
    return tuple(Card(RANK_LETTERS.index(word[0]) + 1, word[1]) for word in text.split())


def position(top, columns, pile="", size="biggy"):
    """Only the cards named are in play. Columns are parted by `|`."""
    board = [cards(column) for column in columns.split("|")]
    return Round(size, (*board, *[()] * (7 - len(board))), cards(pile), cards(top))


def random_moves(start, random):
    """A whole hole, by someone who plays a card more often than not."""
    moves = []
    while not start.is_over:
        legal = start.legal_moves()
        moves.append(random.choice([*legal, *legal[:-1] * 4]))
        start = start.play(moves[-1])
    return moves


@st.composite
def small_positions(draw, most_cards=11, most_draws=7):
    """From a band of ranks, so that chains are common; some are in mid-chain."""
    random = draw(st.randoms(use_true_random=True))
    width = random.choice([5, 7, 13])
    low = random.choice([1, 14 - width])
    deck = [card for card in DECK if low <= card.rank < low + width]
    random.shuffle(deck)
    columns = [[] for _ in range(7)]
    for _ in range(random.randint(1, most_cards)):
        random.choice([column for column in columns if len(column) < 4]).append(deck.pop())
    pile = tuple(deck[1 : 1 + random.randint(0, most_draws)])
    size, chain = random.choice(["mini", "biggy"]), random.choice([0, 0, 1, 6])
    return Round(size, tuple(map(tuple, columns)), pile, (deck[0],), chain, 5 * chain**2 + 20 * chain)


def itemised(end):
    """A finished hole's points: for its chains, for clearing the board, and for its golf score."""
    golf_bonus = SIZES[end.size].golf_bonus(end.golf_score)
    return end.chain_points, end.points - end.chain_points - golf_bonus, golf_bonus
