"""How a table stood after each club night."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd

from golfcore.club.standings import MERIT_DIGITS, parted_at_the_top

MOST_NIGHTS = 60  # more would not show on a phone; a longer race is sampled evenly
_UNPLACED = -1  # stands in for the merit of a game without a place


@dataclass(frozen=True)
class Race:
    nights: list[date]
    # By player, with a value for each night: None until they have played.
    points: dict[int, list[float | None]]
    place: dict[int, list[int | None]]


def spread_over(nights: int) -> list[int]:
    """Which of so many nights a chart shows, from 0."""
    return [round(at) for at in np.linspace(0, nights - 1, min(nights, MOST_NIGHTS))]


def race(
    results: pd.DataFrame, players: Sequence[int], merit_games: int, *, shares_top: bool = False
) -> Race:
    """The order of merit's."""
    days = results["day"].unique()
    days = days[spread_over(len(days))]
    stops = np.searchsorted(results["day"], days + 1)
    who, ids = pd.factorize(results["player_id"])
    # Merit takes few values, so each player's games are counted by value, the highest first.
    earned, lost = pd.factorize(-results["merit"].fillna(_UNPLACED), sort=True)
    cells = who * len(lost) + earned
    is_placed = -lost.to_numpy() != _UNPLACED
    values = -lost.to_numpy() * is_placed
    games = np.zeros((len(ids), len(values)), dtype=int)
    rows = dict(zip(players, ids.get_indexer(pd.Index(players)), strict=True))
    run = Race(list(map(date.fromordinal, days)), {p: [] for p in players}, {p: [] for p in players})
    for start, stop in zip([0, *stops], stops, strict=False):
        games += np.bincount(cells[start:stop], minlength=games.size).reshape(games.shape)
        counting = np.minimum(games.cumsum(axis=1), merit_games)
        totals = (np.diff(counting, prepend=0) * values).sum(axis=1).round(MERIT_DIGITS)
        means = (games @ values) / np.maximum(1, games @ is_placed)
        order = totals if shares_top else parted_at_the_top(totals, means, merit_games)
        for player, row in rows.items():
            has_played = row >= 0 and counting[row, -1] > 0
            run.points[player].append(float(totals[row]) if has_played else None)
            run.place[player].append(1 + int((order > order[row]).sum()) if has_played else None)
    return run
