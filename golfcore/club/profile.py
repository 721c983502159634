"""One player's figures beyond the table: form, and how their holes went."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import pandas as pd

FORM_GAMES = 5
BIRDIE, PAR, BOGEY, WORSE = -1, 0, 1, 2


@dataclass(frozen=True)
class HoleTotals:
    spread: Counter[tuple[int, int]]  # holes, by (par, strokes)
    counts: Counter[str]  # the game's own

    def by_strokes(self) -> Counter[int]:
        holes: Counter[int] = Counter()
        for (_, strokes), count in self.spread.items():
            holes[strokes] += count
        return holes

    def by_par(self) -> dict[int, Counter[int]]:
        """For each par, how many holes were BIRDIE (or better), PAR, BOGEY and WORSE."""
        pars: dict[int, Counter[int]] = {}
        for (par, strokes), count in sorted(self.spread.items()):
            if par:
                pars.setdefault(par, Counter())[max(BIRDIE, min(WORSE, strokes - par))] += count
        return pars


def form(results: pd.DataFrame, player_id: int) -> list[tuple[int, int]]:
    """A player's latest places, oldest first, as (game id, place)."""
    who, games, places = (results[column].to_numpy() for column in ("player_id", "game_id", "place"))
    theirs = np.flatnonzero((who == player_id) & ~np.isnan(places))
    return [(int(games[at]), int(places[at])) for at in theirs[-FORM_GAMES:]]


def scoring(results: pd.DataFrame, player_id: int) -> pd.DataFrame:
    """A player's games of known length, with each one's `average` and the `trend` over their latest few."""
    rows = results[(results["player_id"] == player_id) & results["holes"].notna()]
    recent = rows[["total", "holes"]].rolling(FORM_GAMES, min_periods=1).sum()
    return rows.assign(average=rows["total"] / rows["holes"], trend=recent["total"] / recent["holes"])


def club_average(results: pd.DataFrame) -> float:
    return float(results["total"][results["holes"].notna()].sum() / results["holes"].sum())
