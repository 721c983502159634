"""The stretch of days that standings cover: a season, any range, or all time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import takewhile

from golfcore.clock import day_label
from golfcore.club.league import League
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
    league: League | None = None  # its other games keep the order of merit
    shares_top: bool = False  # it ended under release 1.1, when all who had the most merit possible tied

    def league_of(self, kind: str | None) -> League | None:
        return self.league if self.league and self.league.kind == kind else None

    def planned_nights(self) -> list[date]:
        if self.league is None:
            return []
        first_night = self.period.first_day + timedelta(days=self.league.lead_in)
        return list(takewhile(self.period.holds, self.league.days_from(first_night)))

    def has_ended(self, today: date) -> bool:
        return self.period.last_day < today


def season_on(day: date, seasons: Iterable[Season], kind: str | None = None) -> Season | None:
    """The season that holds a day. Where seasons overlap, a league of this game, and then the shortest."""

    def preference(season: Season) -> tuple[bool, timedelta]:
        return not season.league_of(kind), season.period.last_day - season.period.first_day

    return min((season for season in seasons if season.period.holds(day)), key=preference, default=None)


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


def span_named(name: str, seasons: Sequence[Season]) -> Span:
    """A command's `--season`, which may also be “all”."""
    return Span.of(None if name.lower() == "all" else season_named(name, seasons))
