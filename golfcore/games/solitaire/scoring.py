"""The two sizes of board, and what chains and golf scores earn."""

from bisect import bisect_left
from dataclasses import dataclass

from golfcore.errors import InvalidEntry

COLUMNS = 7
FIRST_CARD_POINTS = 25
CHAIN_STEP = 10

# The highest golf score of each band that earns a bonus, best band first.
BONUS_BANDS = (-11, -5, -1, 0, 4, 10)


@dataclass(frozen=True)
class Size:
    name: str
    title: str
    rows: int
    draws: int
    par: int
    clearing_bonus: int
    golf_bonuses: tuple[int, ...]  # one for each of BONUS_BANDS

    def golf_bonus(self, golf_score: int) -> int:
        return (*self.golf_bonuses, 0)[bisect_left(BONUS_BANDS, golf_score)]


SIZES = {
    "mini": Size("mini", "Mini", 4, 23, 2, 100, (5000, 2500, 1250, 500, 250, 125)),
    "biggy": Size("biggy", "Biggy", 5, 16, 8, 500, (10000, 5000, 2500, 1000, 500, 250)),
}


def size_named(name: str) -> Size:
    if not isinstance(name, str) or name.lower() not in SIZES:
        raise InvalidEntry(f"There is no size “{name}”: choose mini or biggy.")
    return SIZES[name.lower()]


def next_card_points(chain: int) -> int:
    """What a card earns when `chain` cards have been played since the last draw."""
    return FIRST_CARD_POINTS + CHAIN_STEP * chain


def chain_points(length: int) -> int:
    return sum(next_card_points(played) for played in range(length))
