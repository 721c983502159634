"""The standings table: the order of merit, with each player's games, wins and scoring."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from golfcore.club.merit import MERIT_DIGITS
from golfcore.club.results import placed
from golfcore.games.names import lookalike_key

Columns = pd.DataFrame | dict[str, NDArray[Any]]  # of results; bare arrays are quicker to make
Race = dict[date, dict[int, tuple[float, int]]]  # by night, the points and the place of each player so far
MOST_NIGHTS = 60  # more would not show on a phone; a longer race is sampled evenly


@dataclass(slots=True)
class Ranked:
    """A row of the order of merit, or of a league's table."""

    place: int
    player_id: int
    player: str
    points: float

    def published(self) -> dict[str, object]:
        """As `golf standings --json` and a notebook give it."""
        return {"place": self.place, "player": self.player}


@dataclass(slots=True)
class Standing(Ranked):
    games: int
    wins: int
    holes: int  # in the games whose length is known
    average: float | None  # strokes a hole, over those games
    total: int

    def published(self) -> dict[str, object]:
        return Ranked.published(self) | {
            "games": self.games,
            "wins": self.wins,
            "holes": self.holes,
            "average": None if self.average is None else round(self.average, 2),
            "total": self.total,
            "merit": round(self.points, 2),
        }


def counting_games(results: pd.DataFrame, merit_games: int) -> pd.DataFrame:
    """The rows that make up each player's merit: their best, and of equals the earliest."""
    best_first = placed(results).sort_values("merit", ascending=False, kind="stable")
    return best_first.groupby("player_id").head(merit_games)


def merit_after(
    results: Columns, stops: Iterable[int], merit_games: int, *, shares_top: bool
) -> Iterator[dict[int, tuple[float, int]]]:
    """After so many rows, the points and the place of each player so far."""
    who = np.asarray(results["player_id"])
    # Merit takes few values, so each player's games are counted by value: the highest first, and NaN last.
    earned, negated = pd.factorize(-np.asarray(results["merit"]), sort=True, use_na_sentinel=False)
    values = np.nan_to_num(np.abs(negated))
    games = np.zeros((who.max(initial=0) + 1, len(values)), dtype=int)
    cells = who * len(values) + earned
    for start, stop in pairwise([0, *stops]):
        games += np.bincount(cells[start:stop], minlength=games.size).reshape(games.shape)
        counting = np.diff(np.minimum(games.cumsum(axis=1), merit_games), prepend=0)
        order = totals = (counting @ values).round(MERIT_DIGITS)
        if not shares_top:  # those who have the most merit possible are parted by their mean
            means = (games @ values) / np.maximum(1, games @ ~np.isnan(negated))
            order = (totals + means * (totals == 10 * merit_games)).round(MERIT_DIGITS)
        places = 1 + np.searchsorted(np.sort(-order), -order)
        played = np.flatnonzero(games.any(axis=1))
        figures = zip(totals[played].tolist(), places[played].tolist(), strict=True)
        yield dict(zip(played.tolist(), figures, strict=True))


def race(results: Columns, merit_games: int, *, shares_top: bool = False) -> Race:
    """How the table stood after each club night."""
    days = np.asarray(pd.unique(results["day"]))
    days = days[np.linspace(0, len(days) - 1, min(len(days), MOST_NIGHTS)).round().astype(int)]
    stops = np.searchsorted(results["day"], days + 1)
    tables = merit_after(results, stops, merit_games, shares_top=shares_top)
    return dict(zip(map(date.fromordinal, days), tables, strict=True))


def standings(
    results: pd.DataFrame, names: Mapping[int, str], merit_games: int, *, shares_top: bool = False
) -> list[Standing]:
    """Best first. Those who share a place are listed by wins, then average, then name."""
    of_known_length = results["total"] * results["holes"].notna()
    added = None, results["place"] == 1, results["holes"].fillna(0), of_known_length, results["total"]
    sums = np.array([np.bincount(results["player_id"], each) for each in added], dtype=int).T.tolist()
    [merit] = merit_after(results, [len(results)], merit_games, shares_top=shares_top)
    rows = []
    for who, (points, place) in merit.items():
        games, wins, holes, strokes, total = sums[who]
        average = strokes / holes if holes else None
        rows.append(Standing(place, who, names[who], points, games, wins, holes, average, total))
    return sorted(
        rows,
        key=lambda row: (row.place, -row.wins, row.average is None, row.average, lookalike_key(row.player)),
    )


def leaders(ranking: Sequence[Ranked]) -> list[Ranked]:
    return [row for row in ranking if row.place == 1]
