"""Numbered and daily deals. Stored games are deal numbers, so none of this may ever change."""

import hashlib
from datetime import date, timedelta
from functools import lru_cache

from pysol_cards.cards import createCards
from pysol_cards.random import shuffle
from pysol_cards.random_base import RandomBase

from golfcore.errors import InvalidEntry
from golfcore.games.solitaire.cards import Card
from golfcore.games.solitaire.scoring import size_named

LAST_DEAL = 10**20  # PySolFC's own limit
_DAILY_DEALS = range(100_000_000, 1_000_000_000)
_CALENDAR_DAYS = 400


def shuffled_deck(number: int) -> tuple[Card, ...]:
    """PySolFC's shuffle of this number, in dealing order."""
    if isinstance(number, bool) or not isinstance(number, int):
        raise InvalidEntry(f"A deal number is a whole number, not “{number}”.")
    if not 1 <= number <= LAST_DEAL:
        raise InvalidEntry(f"Deals are numbered from 1 to {LAST_DEAL:,}.")
    cards = shuffle(createCards(1), number, RandomBase.DEALS_PYSOLFC)
    return tuple(Card(card.rank, card.suit_s()) for card in reversed(cards))


def daily_deal(day: date, size: str) -> int:
    """The number of that day's deal: nine digits, the same in every club."""
    digest = hashlib.sha256(f"clubhouse daily {size_named(size).name} {day:%Y-%m-%d}".encode()).digest()
    return _DAILY_DEALS[int.from_bytes(digest[:8], "big") % len(_DAILY_DEALS)]


@lru_cache(maxsize=4)
def earlier_dailies(size: str, today: date) -> dict[str, date]:
    """The day of each daily that the calendar can show, by its deal number as text."""
    days = (today - timedelta(back) for back in range(1, _CALENDAR_DAYS + 1))
    return {str(daily_deal(day, size)): day for day in days}
