"""The deck that Hole in 1 is played with on screen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from golfcore.errors import InvalidEntry
from golfcore.games.hole_in_one.scoring import CARD_VALUES, HAND_SIZE, KIND, parse_cards
from golfcore.games.practice.kit import house_deck_text, is_whole

MAX_CARDS = 200


def check_deck(cards: Iterable[int], players: int = 2) -> tuple[int, ...]:
    """The deck in order, so that a deal depends on what it holds and not on how it was listed."""
    deck = list(cards)
    for card in deck:
        if not is_whole(card) or card not in CARD_VALUES:
            raise InvalidEntry(f"There is no card {card!r}: cards run from 1 to 10.")
    least = players * HAND_SIZE + 2  # the hands, and one card for each pile
    if len(deck) < least:
        raise InvalidEntry(f"{players} players need at least {least} cards, and this deck has {len(deck)}.")
    if len(deck) > MAX_CARDS:
        raise InvalidEntry(f"A deck has at most {MAX_CARDS} cards, and this one has {len(deck)}.")
    return tuple(sorted(deck))


def parse_deck(text: str) -> tuple[int, ...]:
    return check_deck(parse_cards(text))


@cache
def house_deck() -> tuple[int, ...]:
    return parse_deck(house_deck_text(KIND))


def deck_fields(deck: str) -> dict[str, int]:
    counts = Counter(parse_deck(deck))
    return {f"How many {card}s": counts[card] for card in CARD_VALUES}


def deck_from(counts: Sequence[int]) -> str:
    return " ".join(str(card) for card, count in zip(CARD_VALUES, counts, strict=True) for _ in range(count))
