"""The standings table: the order of merit, with each player's games, wins and scoring."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from golfcore.club.results import placed
from golfcore.games.names import lookalike_key

# Sums of thirds and sevenths that are equal on paper must tie here too.
MERIT_DIGITS = 6


@dataclass(frozen=True, slots=True)
class Ranked:
    """A row of the order of merit, or of a league's table."""

    place: int
    player_id: int
    player: str
    points: float

    def published(self) -> dict[str, object]:
        """As `golf standings --json` and a notebook give it."""
        return {"place": self.place, "player": self.player}


@dataclass(frozen=True, slots=True)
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
    best_first = placed(results[["game_id", "player_id", "place", "merit"]]).sort_values(
        "merit", ascending=False, kind="stable"
    )
    return best_first.groupby("player_id").head(merit_games)


def parted_at_the_top(totals: Any, means: Any, merit_games: int) -> Any:
    """What to rank by, from two arrays. Those who have the most merit possible are ordered by their mean."""
    return (totals + means * (totals == 10 * merit_games)).round(MERIT_DIGITS)


def standings(
    results: pd.DataFrame, names: Mapping[int, str], merit_games: int, *, shares_top: bool = False
) -> list[Standing]:
    """Best first. Those who share a place are listed by wins, then average, then name."""
    figures = {
        "games": 1,
        "wins": results["place"] == 1,
        "holes": results["holes"],
        "strokes": results["total"].where(results["holes"].notna()),
        "total": results["total"],
    }
    ranking = pd.DataFrame(figures).groupby(results["player_id"]).sum()
    merit = counting_games(results, merit_games).groupby("player_id")["merit"].sum()
    ranking["merit"] = merit.reindex(ranking.index, fill_value=0.0).round(MERIT_DIGITS)
    means = results.groupby("player_id")["merit"].mean().fillna(0)
    order = ranking["merit"] if shares_top else parted_at_the_top(ranking["merit"], means, merit_games)
    ranking["place"] = order.rank(method="min", ascending=False)
    rows = []
    for who, games, wins, holes, strokes, total, merit, place in ranking.itertuples():
        average = strokes / holes if holes else None
        rows.append(Standing(int(place), who, names[who], merit, games, wins, int(holes), average, total))
    return sorted(
        rows,
        key=lambda row: (row.place, -row.wins, row.average is None, row.average, lookalike_key(row.player)),
    )


def leaders(ranking: Sequence[Ranked]) -> list[Ranked]:
    return [row for row in ranking if row.place == 1]
