"""The cards of Drives and Putts, and their notation: `D1 FW2 P1 PS0`."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from golfcore.errors import InvalidEntry

WILD = "WC"
PRACTICE_SWING = "PS"
SHOT_VALUES = range(5)

NAMES = {
    "D": "drive",
    "FW": "fairway shot",
    "P": "putt",
    WILD: "wild card",
    "R": "rough",
    "ST": "sand trap",
    "PTY": "penalty stroke",
    PRACTICE_SWING: "practice swing",
}
DECK_COUNTS = {"D": 10, "FW": 13, "P": 12, WILD: 2, "R": 2, "ST": 3, "PTY": 2, PRACTICE_SWING: 4}

_CARD = re.compile(r"([A-Z]+)(-?[0-9]{1,9})?")


class Card(NamedTuple):
    code: str
    value: int

    def __str__(self) -> str:
        return f"{self.code}{self.value}"


def parse_card(word: str) -> Card:
    match = _CARD.fullmatch(word.upper())
    if not match or match[1] not in NAMES:
        raise InvalidEntry(
            f"“{word}” is not a card. Write a code ({', '.join(NAMES)}) and its value, like D1."
        )
    code, value = match[1], int(match[2] or 0)
    if match[2] is None and code != PRACTICE_SWING:
        raise InvalidEntry(f"“{word}” needs its value from 0 to 4, like {code}2.")
    if code == PRACTICE_SWING and value != 0:
        raise InvalidEntry(f"“{word}” cannot be right: a practice swing is always 0.")
    if value not in SHOT_VALUES:
        raise InvalidEntry(f"“{word}” cannot be right: shot values run from 0 to 4.")
    return Card(code, value)


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(parse_card(word) for word in re.split(r"[\s,+]+", text) if word)


def notation(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def check_deck_limits(cards: Iterable[Card]) -> None:
    for code, count in Counter(card.code for card in cards).items():
        if count > DECK_COUNTS[code]:
            raise InvalidEntry(
                f"That makes {count} {NAMES[code]}s ({code}) on this hole, "
                f"and the deck holds only {DECK_COUNTS[code]}."
            )
