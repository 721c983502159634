"""A league's table, from its results: each night's places, their points, and everyone's best nights."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby, pairwise
from operator import attrgetter
from statistics import fmean
from typing import Any

import pandas as pd

from golfcore import scorecard
from golfcore.club.league import League
from golfcore.club.merit import MERIT_DIGITS
from golfcore.club.race import Race, spread_over
from golfcore.club.standings import Ranked
from golfcore.games.names import lookalike_key
from golfcore.games.scorekeeping.entries import Seat


@dataclass(frozen=True)
class Night:
    day: date
    places: dict[int, int]  # by player, best first
    points: dict[int, float]  # by player; 0 for one who played and was not placed

    @property
    def winners(self) -> list[int]:
        return [who for who, place in self.places.items() if place == 1]


@dataclass(slots=True)
class LeagueRow(Ranked):
    nights: int  # on which they were placed

    def published(self) -> dict[str, object]:
        return Ranked.published(self) | {"nights": self.nights, "points": round(self.points, 2)}


def league_nights(
    results: pd.DataFrame,
    league: League,
    event_places: Mapping[date, Mapping[int, int]],
    handicaps: Mapping[date, Mapping[int, float]],
) -> list[Night]:
    """`event_places` are those of each day that had an event to itself. A gross league has no `handicaps`."""
    nights = []
    columns: Any = results[["day", "player_id", "place", "total", "holes"]].fillna(0)
    for ordinal, its_rows in groupby(columns.itertuples(index=False), key=attrgetter("day")):
        day, rows = date.fromordinal(ordinal), list(its_rows)
        scores = event_places.get(day) or _strokes([row for row in rows if row.place], handicaps.get(day, {}))
        places = scorecard.places({who: [scores[who]] for who in sorted(scores, key=scores.__getitem__)})
        shares = {
            place: fmean(map(league.points_for, range(place, place + sharing)))
            for place, sharing in Counter(places.values()).items()
        }
        earned = {who: shares[place] for who, place in places.items()}
        nights.append(Night(day, places, {row.player_id: 0.0 for row in rows} | earned))
    return nights


def _strokes(rows: Sequence[Any], handicaps: Mapping[int, float]) -> dict[int, float]:
    """Each player's strokes a hole, or a game if any game's length is unknown."""
    by_hole = all(row.holes for row in rows)
    strokes: Counter[int] = Counter()
    played: Counter[int] = Counter()
    for _, who, _, total, holes in rows:
        strokes[who] += total - Seat("", handicap=handicaps.get(who)).allowance(holes)
        played[who] += holes if by_hole else 1
    return {who: strokes[who] / played[who] for who in played}


def league_table(nights: Sequence[Night], names: Mapping[int, str], best_of: int | None) -> list[LeagueRow]:
    """Best first, and equal points by name."""
    played = Counter(who for night in nights for who in night.places)
    rows = [
        LeagueRow(place, who, names[who], points, played[who])
        for who, (points, place) in next(_standings([nights], best_of)).items()
    ]
    return sorted(rows, key=lambda row: (row.place, lookalike_key(row.player)))


def league_race(nights: Sequence[Night], best_of: int | None) -> Race:
    shown = spread_over(len(nights))
    stretches = [nights[start + 1 : end + 1] for start, end in pairwise([-1, *shown])]
    return dict(zip((nights[at].day for at in shown), _standings(stretches, best_of), strict=True))


def _standings(
    stretches: list[Sequence[Night]], best_of: int | None
) -> Iterator[dict[int, tuple[float, int]]]:
    """Each player's points and place, after each stretch of nights."""
    earned, totals = defaultdict(list), {}
    for stretch in stretches:
        for who, points in (each for night in stretch for each in night.points.items()):
            earned[who].append(points)
        for who in {who for night in stretch for who in night.points}:
            totals[who] = round(sum(sorted(earned[who], reverse=True)[:best_of]), MERIT_DIGITS)
        ordered = sorted(totals.values())
        yield {who: (total, 1 + len(ordered) - bisect_right(ordered, total)) for who, total in totals.items()}


def dropped_nights(nights: Sequence[Night], who: int, best_of: int | None) -> set[date]:
    """Of a player's equal nights, the later is dropped."""
    played = sorted((night for night in nights if who in night.places), key=lambda night: -night.points[who])
    return {night.day for night in played[best_of or len(played) :]}
