"""How a table stood after each club night."""

from datetime import date

import numpy as np
import pandas as pd

from golfcore.club.standings import Columns, merit_after

Race = dict[date, dict[int, tuple[float, int]]]  # by night, the points and the place of each player so far

MOST_NIGHTS = 60  # more would not show on a phone; a longer race is sampled evenly


def race(results: Columns, merit_games: int, *, shares_top: bool = False) -> Race:
    days = np.asarray(pd.unique(results["day"]))
    days = days[np.linspace(0, len(days) - 1, min(len(days), MOST_NIGHTS)).round().astype(int)]
    stops = np.searchsorted(results["day"], days + 1)
    tables = merit_after(results, stops, merit_games, shares_top=shares_top)
    return dict(zip(map(date.fromordinal, days), tables, strict=True))
