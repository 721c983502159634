"""What playing either table game on screen needs: house decks, a fixed shuffle, seats and bot levels."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from golfcore.errors import InvalidEntry
from golfcore.paths import SEEDS

T = TypeVar("T")

BEGINNER, STEADY, PRO = LEVELS = ("beginner", "steady", "pro")


@dataclass(frozen=True, slots=True)
class Advice(Generic[T]):
    """The pro's move, with its reason in words."""

    move: T
    reason: str


def house_deck_text(kind: str) -> str:
    decks = tomllib.loads((SEEDS / "decks.toml").read_text(encoding="utf-8"))
    return str(decks[kind])


def dice(*facts: object) -> Random:
    """Chance that follows from the facts alone. Text seeds, unlike hash(), are the same in every process."""
    return Random(repr(facts))


def draw_from(cards: list[T], count: int, chance: Random) -> list[T]:
    """Shuffle `count` cards to the front of the list, and return them.

    Python promises to keep only the sequence of `random()`, so `shuffle` and `sample` could change old deals.
    """
    for place in range(count):
        other = place + int(chance.random() * (len(cards) - place))
        cards[place], cards[other] = cards[other], cards[place]
    return cards[:count]


def shuffled(deck: Iterable[T], seed: int) -> tuple[T, ...]:
    if not is_whole(seed):
        raise InvalidEntry(f"A seed is a whole number, not {seed!r}.")
    cards = list(deck)
    return tuple(draw_from(cards, len(cards), dice("deal", seed)))


def replaced(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


def is_whole(number: object) -> bool:
    return isinstance(number, int) and not isinstance(number, bool)


def check_players(title: str, players: int, most: int) -> None:
    if not is_whole(players) or not 2 <= players <= most:
        raise InvalidEntry(f"{title} is played on screen by 2 to {most} players, not {players!r}.")


def check_seat(seat: int, players: int) -> None:
    if not is_whole(seat) or not 0 <= seat < players:
        raise InvalidEntry(f"There is no seat {seat!r}: seats run from 0 to {players - 1}.")


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise InvalidEntry(f"There is no bot called {level!r}. Choose {BEGINNER}, {STEADY} or {PRO}.")
