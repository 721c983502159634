"""The frame that every figure is worked out from: a row for each player of each counted game of one kind.

Rows are in the order of play, and those of one game are together. `day` is the date's ordinal. An unplaced
player has NaN for `place` and `merit`, as has a game of unknown length for `holes`.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from golfcore.club.periods import Period
from golfcore.games.registry import TABLE_GAMES

_WHOLE = ("day", "game_id", "player_id", "total", "holes_won")
_FOR_RECORDS = sorted({best.column for game in TABLE_GAMES.values() for best in game.stats.records})
COLUMNS = (*_WHOLE, "place", "merit", "holes", *_FOR_RECORDS)


def results_frame(batches: Iterable[Sequence[Sequence[Any]]]) -> pd.DataFrame:
    """From rows of COLUMNS. They come in batches, since no other thread runs while one is converted."""
    blocks = [np.array([(row[0].toordinal(), *row[1:]) for row in batch], dtype=float) for batch in batches]
    values = np.concatenate([np.empty((0, len(COLUMNS))), *blocks])
    columns = zip(COLUMNS, values.T, strict=True)
    return pd.DataFrame({name: each.astype("int64" if name in _WHOLE else float) for name, each in columns})


def rows_of(results: pd.DataFrame, period: Period) -> list[int]:
    """Where a period's rows start, and where they stop."""
    days = [period.first_day.toordinal(), period.last_day.toordinal() + 1]
    return [int(at) for at in np.searchsorted(results["day"], days)]


def within(results: pd.DataFrame, period: Period) -> pd.DataFrame:
    return results.iloc[slice(*rows_of(results, period))]


def split_last_night(results: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The rows before the last day of play, and that day's own."""
    start = np.searchsorted(results["day"], results["day"].iloc[-1])
    return results.iloc[:start], results.iloc[start:]


def placed(results: pd.DataFrame) -> pd.DataFrame:
    return results[results["place"].notna()]
