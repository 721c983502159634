"""Ratings: always those of a replay of every game from the start, however little of it is really redone."""

import threading
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from golfcore.club import replay
from golfcore.club.periods import Period
from golfcore.club.results import placed, split_last_night, within
from golfcore.club.standings import MOST_NIGHTS
from golfcore.games.registry import table_game

PROVISIONAL_GAMES = 5
_FACTS = ["game_id", "player_id", "place"]


@dataclass(frozen=True, slots=True)
class Rating:
    player_id: int
    rating: float
    margin: float  # two standard deviations
    games: int
    change: float | None  # on the last night; None for a player who was not there

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Rater:
    """Rates one kind of game, and remembers its last answer so as to redo only what has changed since."""

    def __init__(self, kind: str) -> None:
        self._tuning = table_game(kind).tuning
        self._turn = threading.Lock()
        self._last: tuple[pd.DataFrame, pd.DataFrame] | None = None

    def history(self, results: pd.DataFrame) -> pd.DataFrame:
        """The rated rows of `results`, with each player's `rating`, `margin` and `change` after that game."""
        with self._turn:
            if self._last is None or self._last[0] is not results:
                self._last = results, self._rate(results)
            return self._last[1]

    def _rate(self, results: pd.DataFrame) -> pd.DataFrame:
        rated = placed(results[["day", *_FACTS]])
        rated = rated[rated["game_id"].duplicated(keep=False)].astype("int64")
        rows = rated[_FACTS].to_numpy()
        known, kept = {}, np.empty((0, 2))
        if self._last:
            earlier = self._last[1].iloc[: _unchanged(self._last[1][_FACTS].to_numpy(), rows)]
            latest = earlier.drop_duplicates("player_id", keep="last")[["player_id", "rating", "sigma"]]
            known = {who: (rating, sigma) for who, rating, sigma in latest.itertuples(index=False)}
            kept = earlier[["rating", "sigma"]].to_numpy()
        redone = replay.replay(rows[len(kept) :], known, self._tuning)
        rated[["rating", "sigma"]] = np.concatenate([kept, redone])
        rated["margin"] = 2 * rated["sigma"]
        before = rated.groupby("player_id")["rating"].shift(fill_value=replay.START)
        rated["change"] = rated["rating"] - before
        return rated


def _unchanged(old: NDArray[np.int64], new: NDArray[np.int64]) -> int:
    """How many rows, in whole games, the two begin with alike."""
    shared = min(len(old), len(new))
    differing = np.flatnonzero((old[:shared] != new[:shared]).any(axis=1))
    alike = differing[0] if len(differing) else shared
    # The last game that looks alike may have gained or lost a player at its end.
    return int(np.argmax(new[:, 0] == new[alike - 1, 0])) if alike else 0


def ratings(history: pd.DataFrame, period: Period) -> list[Rating]:
    """Of those who played in a period, as they stood at its end. Highest first, and the provisional last."""
    during = within(history, period)
    if during.empty:
        return []
    games = within(history, Period(last_day=period.last_day))["player_id"].value_counts().to_dict()
    changes = split_last_night(during)[1].groupby("player_id")["change"].sum().to_dict()
    latest = during.drop_duplicates("player_id", keep="last")[["player_id", "rating", "margin"]]
    ranking = [
        Rating(who, rating, margin, games[who], changes.get(who))
        for who, rating, margin in latest.itertuples(index=False)
    ]
    return sorted(ranking, key=lambda row: (row.provisional, -row.rating, row.player_id))


def by_night(history: pd.DataFrame, player_id: int) -> pd.DataFrame:
    """A player's rating after each night, thinned evenly back from the latest to what a chart can show."""
    rows = history[history["player_id"] == player_id].drop_duplicates("day", keep="last")
    return rows.iloc[:: -(1 + len(rows) // MOST_NIGHTS)].iloc[::-1].copy()
