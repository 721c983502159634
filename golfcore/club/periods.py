"""The stretch of days that standings cover: a season, any range, or all time."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Period:
    """Both days are included."""

    first_day: date = date.min
    last_day: date = date.max

    def holds(self, day: date) -> bool:
        return self.first_day <= day <= self.last_day


ALL_TIME = Period()


@dataclass(frozen=True)
class Season:
    id: int
    name: str
    period: Period

    def has_ended(self, today: date) -> bool:
        return self.period.last_day < today


def season_on(day: date, seasons: Iterable[Season]) -> Season | None:
    """The season that holds a day. Where seasons overlap, the shortest."""
    holding = (season for season in seasons if season.period.holds(day))
    return min(holding, key=lambda season: season.period.last_day - season.period.first_day, default=None)
