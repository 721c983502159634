"""How the order of merit stood after each club night."""

import heapq
from collections import defaultdict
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
    who_played, earned = results["player_id"].to_numpy(), results["merit"].fillna(0).to_numpy()
    best: dict[int, list[float]] = defaultdict(list)  # each a heap of the games that count
    totals: dict[int, float] = {}
    run = Race(list(map(date.fromordinal, days)), {p: [] for p in players}, {p: [] for p in players})
    for start, stop in zip([0, *stops], stops, strict=False):
        for who, merit in zip(who_played[start:stop].tolist(), earned[start:stop].tolist(), strict=True):
            counting = best[who]
            if len(counting) < merit_games:
                heapq.heappush(counting, merit)
            elif merit > counting[0]:
                heapq.heapreplace(counting, merit)
            else:
                continue
            totals[who] = round(sum(counting), MERIT_DIGITS)
        for who in players:
            mine = totals.get(who)
            run.merit[who].append(mine)
            run.place[who].append(
                None if mine is None else 1 + sum(other > mine for other in totals.values())
            )
    return run
