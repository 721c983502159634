"""The one move of Drives and Putts, and what a seat knows when it makes it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from golfcore.errors import IllegalMove, InvalidEntry
from golfcore.games.drives_and_putts.cards import Card, notation, parse_cards
from golfcore.games.drives_and_putts.deck import in_order
from golfcore.games.drives_and_putts.scoring import assess

# By stage: the cards that each player is given, and then discards. The first is the deal's one spare card.
STAGE_CARDS = (1, 1, 1, 2)


@dataclass(frozen=True, slots=True, init=False)
class Discard:
    """The cards thrown away, such as `Discard("ST4")` or `Discard("R3 P2")`. Drawing needs no move."""

    cards: tuple[Card, ...]

    def __init__(self, cards: str | Iterable[Card]) -> None:
        object.__setattr__(self, "cards", in_order(parse_cards(cards) if isinstance(cards, str) else cards))

    def __str__(self) -> str:
        return f"discard {notation(self.cards)}"

    def leaves(self, hand: Iterable[Card]) -> tuple[Card, ...]:
        kept = list(hand)
        for card in self.cards:
            kept.remove(card)
        return tuple(kept)


def parse_move(text: str) -> Discard:
    verb, _, cards = text.partition(" ")
    if verb != "discard":
        raise InvalidEntry(f"“{text}” is not a move in Drives and Putts.")
    return Discard(cards)


def discards_from(hand: tuple[Card, ...], par: int) -> list[Discard]:
    """Every different way down to par cards."""
    return list(dict.fromkeys(map(Discard, combinations(hand, len(hand) - par))))


def highest_spare(par: int, hand: tuple[Card, ...]) -> Discard:
    """The steady bot's move: the highest cards that can go without leaving the minimum any further off."""
    gaps = len(assess(par, hand).missing)
    thrown = []
    while len(hand) > par:
        spare = [card for card in hand if len(assess(par, Discard([card]).leaves(hand)).missing) == gaps]
        thrown.append(max(spare, key=lambda card: card.value))
        hand = Discard(thrown[-1:]).leaves(hand)
    return Discard(thrown)


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat has been shown, and nothing else."""

    seat: int
    to_move: int
    is_over: bool
    par: int
    stage: int  # an index into STAGE_CARDS
    hand: tuple[Card, ...]  # newest last
    discards: tuple[tuple[Card, ...], ...]  # by seat, all face up
    future_swings: int  # how many cards are left in the pile
    quadruple_pickup: bool
    deck: tuple[Card, ...]  # what the whole deck holds, in order

    @property
    def to_come(self) -> int:
        """How many more cards this seat will be given."""
        return sum(STAGE_CARDS[self.stage + 1 :])

    def check_turn(self) -> None:
        if self.is_over:
            raise IllegalMove("The hole is over.")
        if self.seat != self.to_move:
            raise IllegalMove(f"It is seat {self.to_move}'s turn, and this is the view of seat {self.seat}.")
