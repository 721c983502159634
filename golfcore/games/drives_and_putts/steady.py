"""The baseline of Drives and Putts: discard the highest card that the minimum does not need."""

from collections.abc import Iterable

from golfcore.games.drives_and_putts.cards import Card
from golfcore.games.drives_and_putts.moves import Discard
from golfcore.games.drives_and_putts.scoring import assess


def spare_cards(par: int, hand: tuple[Card, ...]) -> list[Card]:
    """The cards that could each go without leaving the minimum any further off."""
    gaps = len(assess(par, hand).missing)
    return [
        card
        for place, card in enumerate(hand)
        if len(assess(par, hand[:place] + hand[place + 1 :]).missing) == gaps
    ]


def highest_spare(par: int, cards: Iterable[Card]) -> Discard:
    hand, thrown = list(cards), []
    while len(hand) > par:
        thrown.append(max(spare_cards(par, tuple(hand)), key=lambda card: card.value))
        hand.remove(thrown[-1])
    return Discard(thrown)
