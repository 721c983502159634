"""A league's table, from its results: each night's places, their points, and everyone's best nights."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean

import pandas as pd

from golfcore import scorecard
from golfcore.club.league import League
from golfcore.club.race import Race, spread_over
from golfcore.club.results import placed
from golfcore.club.standings import MERIT_DIGITS, Ranked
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


@dataclass(frozen=True, slots=True)
class LeagueRow(Ranked):
    nights: int  # on which they were placed
    dropped: frozenset[date]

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
    """Best first, and equal points by name. Of a player's equal nights, the later is dropped."""
    earned: dict[int, list[tuple[float, date]]] = {who: [] for night in nights for who in night.points}
    for night in nights:
        for who in night.places:
            earned[who].append((night.points[who], night.day))
    totals = {}
    for who, theirs in earned.items():
        theirs.sort(key=lambda pair: -pair[0])
        totals[who] = round(sum((points for points, _ in theirs[:best_of]), 0.0), MERIT_DIGITS)
    rows = []
    for who, place in scorecard.places({who: [-total] for who, total in totals.items()}).items():
        dropped = frozenset(day for _, day in earned[who][best_of or len(nights) :])
        rows.append(LeagueRow(place, who, names[who], totals[who], len(earned[who]), dropped))
    return sorted(rows, key=lambda row: (row.place, lookalike_key(row.player)))


def league_race(
    nights: Sequence[Night], names: Mapping[int, str], best_of: int | None, players: Sequence[int]
) -> Race:
    shown = spread_over(len(nights))
    tables = [{row.player_id: row for row in league_table(nights[: at + 1], names, best_of)} for at in shown]
    return Race(
        [nights[at].day for at in shown],
        {who: [table[who].points if who in table else None for table in tables] for who in players},
        {who: [table[who].place if who in table else None for table in tables] for who in players},
    )
