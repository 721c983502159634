"""A league's table, from its results: each night's places, their points, and everyone's best nights."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, groupby
from operator import attrgetter
from statistics import fmean
from typing import Any

import numpy as np
import pandas as pd

from golfcore import scorecard
from golfcore.club.league import League
from golfcore.club.standings import Columns, Race, Ranked, merit_after, race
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
    earned = _as_results(nights)
    [table] = merit_after(earned, [len(earned["day"])], best_of or len(nights), shares_top=True)
    rows = [LeagueRow(place, who, names[who], points, played[who]) for who, (points, place) in table.items()]
    return sorted(rows, key=lambda row: (row.place, lookalike_key(row.player)))


def league_race(nights: Sequence[Night], best_of: int | None) -> Race:
    return race(_as_results(nights), best_of or len(nights), shares_top=True)


def _as_results(nights: Sequence[Night]) -> Columns:
    """A league is an order of merit in which each night is one game."""
    sizes = [len(night.points) for night in nights]
    return {
        "day": np.repeat([night.day.toordinal() for night in nights], sizes),
        "player_id": np.fromiter(chain.from_iterable(night.points for night in nights), int),
        "merit": np.fromiter(chain.from_iterable(night.points.values() for night in nights), float),
    }


def dropped_nights(nights: Sequence[Night], who: int, best_of: int | None) -> set[date]:
    """Of a player's equal nights, the later is dropped."""
    played = sorted((night for night in nights if who in night.places), key=lambda night: -night.points[who])
    return {night.day for night in played[best_of or len(played) :]}
