"""The standard deck, where its cards lie, and which rank goes on which."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

ACE, KING = 1, 13
RANK_LETTERS = "A23456789TJQK"
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_RANK_NAMES = {ACE: "Ace", 11: "Jack", 12: "Queen", KING: "King"}


class Card(NamedTuple):
    rank: int  # 1 (Ace) to 13 (King)
    suit: str  # C, D, H or S

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit

    @property
    def face(self) -> str:
        """As it is printed: "10♥"."""
        return RANK_LETTERS[self.rank - 1].replace("T", "10") + SUIT_SIGNS[self.suit]

    @property
    def name(self) -> str:
        """As it is spoken: "Queen of hearts"."""
        return f"{rank_name(self.rank)} of {SUITS[self.suit]}"


@dataclass(frozen=True)
class Position:
    size: str  # "mini" or "biggy"
    columns: tuple[tuple[Card, ...], ...]  # each ends in its uncovered card
    draw_pile: tuple[Card, ...]  # in drawing order
    discards: tuple[Card, ...]  # ends in the top card
    chain: int = 0  # cards played since the last draw
    chain_points: int = 0  # earned by every chain so far


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))


def rank_name(rank: int) -> str:
    return _RANK_NAMES.get(rank, str(rank))


def goes_on(rank: int, top: int) -> bool:
    return top != KING and abs(rank - top) == 1


def why_not_on(rank: int, top: int) -> str | None:
    """Why a card of this rank cannot go on the top one, or None if it can."""
    if goes_on(rank, top):
        return None
    if top == KING:
        return "Nothing goes on a King."
    if top == ACE:
        return "Only a 2 goes on an Ace."
    return f"Only {a_rank(top - 1)} or {a_rank(top + 1)} goes on {a_rank(top)}."


def a_rank(rank: int) -> str:
    return f"{'an' if rank in (ACE, 8) else 'a'} {rank_name(rank)}"


def faces(cards: Iterable[Card]) -> str:
    return " ".join(card.face for card in cards)
