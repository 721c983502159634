"""The stretch of days that standings cover: a season, any range, or all time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from golfcore.clock import day_label
from golfcore.errors import InvalidEntry
from golfcore.games.names import name_key
from golfcore.wording import listed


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


@dataclass(frozen=True)
class Span:
    """The period on show."""

    title: str
    period: Period
    season: Season | None = None

    @classmethod
    def of(cls, season: Season | None) -> "Span":
        return cls(season.name, season.period, season) if season else cls("All time", ALL_TIME)


def dates_of(period: Period) -> str:
    first, last = day_label(period.first_day), day_label(period.last_day)
    if period.first_day == date.min:
        return f"Up to {last}"
    if period.last_day == date.max:
        return f"From {first}"
    return first if first == last else f"{first} to {last}"


def season_named(name: str, seasons: Sequence[Season]) -> Season:
    for season in seasons:
        if name_key(season.name) == name_key(name):
            return season
    names = [f"“{season.name}”" for season in seasons]
    advice = f"Choose {listed(names, 'or')}." if names else "It has no seasons."
    raise InvalidEntry(f"This club has no season “{name}”. {advice}")
