"""The deck that Drives and Putts is played with on screen."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from golfcore.errors import InvalidEntry
from golfcore.games.drives_and_putts.cards import DECK_COUNTS, NAMES, PRACTICE_SWING, Card, parse_cards
from golfcore.games.drives_and_putts.scoring import KIND
from golfcore.games.practice.kit import house_deck_text

_ORDER = {code: place for place, code in enumerate(NAMES)}
_VALUED = [code for code in DECK_COUNTS if code != PRACTICE_SWING]


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Tee to green, then the rest; low values first."""
    return tuple(sorted(cards, key=lambda card: (_ORDER[card.code], card.value)))


@lru_cache(maxsize=16)
def parse_deck(text: str) -> tuple[Card, ...]:
    """The deck in order, so that a deal depends on what it holds and not on how it was listed."""
    cards = parse_cards(text)
    counts = Counter(card.code for card in cards)
    for code, wanted in DECK_COUNTS.items():
        if counts[code] != wanted:
            raise InvalidEntry(f"The deck holds {wanted} {NAMES[code]}s ({code}), not {counts[code]}.")
    return in_order(cards)


@cache
def house_deck() -> tuple[Card, ...]:
    return parse_deck(house_deck_text(KIND))


def deck_fields(deck: str) -> dict[str, str]:
    fields = {}
    for code in _VALUED:
        values = [str(card.value) for card in parse_cards(deck) if card.code == code]
        fields[f"Values of the {DECK_COUNTS[code]} {NAMES[code]}s ({code})"] = ", ".join(values)
    return fields


def deck_from(texts: Sequence[str]) -> str:
    cards = [PRACTICE_SWING] * DECK_COUNTS[PRACTICE_SWING]
    for code, typed in zip(_VALUED, texts, strict=True):
        for word in re.findall(r"[^\s,+]+", typed.upper().replace(code, " ")):
            # Every value is one digit, so "0112" needs no commas. But "10" is a ten, and is refused.
            is_run = word.isdigit() and len(word) > 2
            cards += [code + value for value in (word if is_run else [word])]
    return " ".join(cards)
