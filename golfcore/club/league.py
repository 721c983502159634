"""How a league is set up: its game, its nights and its points."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count, pairwise

from golfcore.errors import InvalidEntry
from golfcore.games.registry import table_game
from golfcore.wording import listed

POINTS = (25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)
DAYS_APART = {"week": 7, "fortnight": 14, "month": 7, "day": 1}  # a month's night keeps its weekday
MOST_NIGHTS = 366
_MOST_PLACES = 500
_MOST_POINTS = 10_000


@dataclass(frozen=True)
class League:
    kind: str
    every: str = "week"
    best_of: int | None = None  # nights
    net: bool = False
    points: tuple[float, ...] = POINTS  # by place
    lead_in: int = 0  # days from its season's first day to its first night

    def points_for(self, place: int) -> float:
        """Past the end of the list a place earns 1, unless the list has already gone lower."""
        return self.points[place - 1] if place <= len(self.points) else min(1, self.points[-1])

    def days_from(self, first_night: date) -> Iterator[date]:
        """The nights that are planned, without end. Monthly ones fall on, say, each second Tuesday."""
        week = (first_night.day - 1) // 7
        for days in count(0, DAYS_APART[self.every]):
            day = first_night + timedelta(days=days)
            is_months_last = (day + timedelta(weeks=1)).month != day.month
            if self.every != "month" or (day.day - 1) // 7 == week or (week == 4 and is_months_last):
                yield day

    def check(self) -> None:
        table_game(self.kind)
        if self.every not in DAYS_APART:
            raise InvalidEntry(f"A league meets every {listed(list(DAYS_APART), 'or')}.")
        if self.best_of is not None and self.best_of < 1:
            raise InvalidEntry(f"The best {self.best_of} nights cannot count. Choose 1 or more.")
        if not 1 <= len(self.points) <= _MOST_PLACES:
            raise InvalidEntry(f"A league gives points for 1 to {_MOST_PLACES} places, first place first.")
        if not all(0 <= each <= _MOST_POINTS for each in self.points):
            raise InvalidEntry(f"A place earns from 0 to {_MOST_POINTS:,} points.")
        for above, below in pairwise(self.points):
            if below > above:
                raise InvalidEntry(
                    f"List the points from first place down. {below:g} cannot follow {above:g}."
                )


def parse_points(text: str) -> tuple[float, ...]:
    """From a list such as “10, 6, 4” or “10-6-4”."""
    words = re.findall(r"[^\s,;/]+", re.sub(r"(?<=\d)[-–](?=\d)", " ", text))
    for word in words:
        if not re.fullmatch(r"\d+(\.\d+)?", word):
            raise InvalidEntry(f"“{word[:20]}” is not a number of points. Write a list such as 10, 6, 4.")
    return tuple(map(float, words))
