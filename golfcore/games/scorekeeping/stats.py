"""What a game adds to the standings: counts kept with each result, and what is made of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple


class Filter(NamedTuple):
    """Finds the games in which a player has some of a count, or more of it than of another."""

    key: str  # in the address
    label: str
    counted: str
    more_than: str | None = None


@dataclass(frozen=True)
class Best:
    """A record: the highest or lowest of one column of the results."""

    column: str
    title: str
    how: str
    low: bool = False
    any_length: bool = False  # otherwise only games of the club's usual length are compared


class Rate(NamedTuple):
    """A measure in Explore: how often a true-or-false column of the notebook's `holes()` is true."""

    key: str  # in the address
    label: str
    column: str
    among: str | None = None  # another such column, which picks the holes that are counted
    low_is_good: bool = False


class Tile(NamedTuple):
    """One figure of a player's profile."""

    title: str
    value: str
    how: str
    only: str | None = None  # the key of the filter that lists its games


class Stats:
    # Each is a column of the store's `results`, and counts the holes whose outcomes have all these flags.
    counts: Mapping[str, tuple[str, ...]] = {}
    filters: tuple[Filter, ...] = ()
    records: tuple[Best, ...] = ()
    rates: tuple[Rate, ...] = ()

    def of_player(self, counts: Mapping[str, int], holes: Mapping[int, int]) -> Iterable[Tile]:
        """From the player's counts, and how many of their holes ended on each score."""
        return ()
