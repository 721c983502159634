"""A league's table, from its results: each night's places, their points, and everyone's best nights."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean

import pandas as pd

from golfcore import scorecard
from golfcore.club.league import League
from golfcore.club.merit import MERIT_DIGITS
from golfcore.club.race import Race, spread_over
from golfcore.club.results import placed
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
    for _, rows in results.groupby("day"):
        day = date.fromordinal(rows["day"].iloc[0])
        scores = event_places.get(day) or _strokes(placed(rows), handicaps.get(day, {}))
        places = scorecard.places({who: [scores[who]] for who in sorted(scores, key=scores.__getitem__)})
        shares = {
            place: fmean(map(league.points_for, range(place, place + sharing)))
            for place, sharing in Counter(places.values()).items()
        }
        earned = {who: shares[place] for who, place in places.items()}
        nights.append(Night(day, places, dict.fromkeys(rows["player_id"].tolist(), 0.0) | earned))
    return nights


def _strokes(rows: pd.DataFrame, handicaps: Mapping[int, float]) -> dict[int, float]:
    """Each player's strokes a hole, or a game if any game's length is unknown."""
    by_hole = rows["holes"].notna().all()
    strokes: Counter[int] = Counter()
    played: Counter[int] = Counter()
    for who, total, holes in zip(rows["player_id"], rows["total"], rows["holes"].fillna(0), strict=True):
        strokes[who] += total - Seat("", handicap=handicaps.get(who)).allowance(holes)
        played[who] += holes if by_hole else 1
    return {who: strokes[who] / played[who] for who in played}


def league_table(nights: Sequence[Night], names: Mapping[int, str], best_of: int | None) -> list[LeagueRow]:
    """Best first, and equal points by name."""
    played = Counter(who for night in nights for who in night.places)
    rows = [
        LeagueRow(place, who, names[who], points, played[who])
        for who, (points, place) in _standing(nights, best_of).items()
    ]
    return sorted(rows, key=lambda row: (row.place, lookalike_key(row.player)))


def league_race(nights: Sequence[Night], best_of: int | None) -> Race:
    return {nights[at].day: _standing(nights[: at + 1], best_of) for at in spread_over(len(nights))}


def _standing(nights: Sequence[Night], best_of: int | None) -> dict[int, tuple[float, int]]:
    earned = defaultdict(list)
    for night in nights:
        for who, points in night.points.items():
            earned[who].append(points)
    totals = {
        who: round(sum(sorted(theirs, reverse=True)[:best_of]), MERIT_DIGITS)
        for who, theirs in earned.items()
    }
    ordered = sorted(-total for total in totals.values())
    return {who: (total, 1 + bisect_left(ordered, -total)) for who, total in totals.items()}


def dropped_nights(nights: Sequence[Night], who: int, best_of: int | None) -> set[date]:
    """Of a player's equal nights, the later is dropped."""
    played = sorted((night for night in nights if who in night.places), key=lambda night: -night.points[who])
    return {night.day for night in played[best_of or len(played) :]}
