"""How the order of merit stood after each club night."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd

from golfcore.club.standings import MERIT_DIGITS

MOST_NIGHTS = 60  # more would not show on a phone; a longer race is sampled evenly


@dataclass(frozen=True)
class Race:
    nights: list[date]
    # By player, with a value for each night: None until they have played.
    merit: dict[int, list[float | None]]
    place: dict[int, list[int | None]]


def race(results: pd.DataFrame, players: Sequence[int], merit_games: int) -> Race:
    days = results["day"].unique()
    days = days[np.linspace(0, len(days) - 1, min(len(days), MOST_NIGHTS)).round().astype(int)]
    stops = np.searchsorted(results["day"], days + 1)
    who, ids = pd.factorize(results["player_id"])
    # Merit takes few values, so each player's games are counted by value, the highest first.
    earned, lost = pd.factorize(-results["merit"].fillna(0), sort=True)
    cells, values = who * len(lost) + earned, -lost.to_numpy()
    games = np.zeros((len(ids), len(values)), dtype=int)
    rows = dict(zip(players, ids.get_indexer(pd.Index(players)), strict=True))
    run = Race(list(map(date.fromordinal, days)), {p: [] for p in players}, {p: [] for p in players})
    for start, stop in zip([0, *stops], stops, strict=False):
        games += np.bincount(cells[start:stop], minlength=games.size).reshape(games.shape)
        counting = np.minimum(games.cumsum(axis=1), merit_games)
        totals = (np.diff(counting, prepend=0) * values).sum(axis=1).round(MERIT_DIGITS)
        for player, row in rows.items():
            has_played = row >= 0 and counting[row, -1] > 0
            run.merit[player].append(float(totals[row]) if has_played else None)
            run.place[player].append(1 + int((totals > totals[row]).sum()) if has_played else None)
    return run
