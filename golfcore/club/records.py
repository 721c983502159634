"""Club records. Games are compared only with games of the same length."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

import pandas as pd

from golfcore.club.periods import Period
from golfcore.club.results import placed
from golfcore.games.scorekeeping.game import TableGame
from golfcore.games.scorekeeping.stats import Best
from golfcore.scorecard import to_par_label
from golfcore.wording import number

_LENGTHS = 3
_HOLDERS_NAMED = 3


class Holder(NamedTuple):
    player_id: int
    period: Period  # when it was done
    game_id: int | None  # for a record set in one game


class Feat(NamedTuple):
    title: str
    value: int
    figure: str  # the value as golf writes it
    how: str
    holders: list[Holder]  # the first few to do it
    more: int  # how many more times it has been matched


def records(results: pd.DataFrame, game: TableGame, player_id: int | None = None) -> list[Feat]:
    """The club's records, or one player's bests."""
    rows = placed(results)
    rows = rows.assign(last_day=rows["day"], margin=_margins(rows))
    if player_id is not None:
        rows = rows[rows["player_id"] == player_id]
    return [feat for feat in (*_in_one_game(rows, game), *_over_many_games(rows)) if feat]


def _margins(rows: pd.DataFrame) -> "pd.Series[float]":
    """How far each outright winner finished ahead of second place."""
    second = rows[rows["place"] == 2].groupby("game_id")["total"].min()
    winners = rows[rows["place"] == 1]
    return winners["game_id"].map(second) - winners["total"]


def _in_one_game(rows: pd.DataFrame, game: TableGame) -> Iterator[Feat | None]:
    word = game.hole_word
    lengths = [int(length) for length in rows["holes"].value_counts().index[:_LENGTHS]]
    for length in sorted(lengths):
        how = "The fewest strokes in all."
        yield _best(rows[rows["holes"] == length], "total", f"Lowest {length}-{word} game", how, low=True)
    shared = (
        Best("margin", "Widest win", "Strokes ahead of second place"),
        Best("holes_won", f"Most {word}s won", "Shared ones included"),
    )
    for best in (*shared, *game.stats.records):
        if best.any_length:
            yield _best(rows, best.column, best.title, f"{best.how}.", low=best.low)
        elif lengths:
            usual, how = rows[rows["holes"] == lengths[0]], f"{best.how}, in a {lengths[0]}-{word} game."
            yield _best(usual, best.column, best.title, how, low=best.low)


def _over_many_games(rows: pd.DataFrame) -> Iterator[Feat | None]:
    rows = rows[["player_id", "day"]].assign(won=rows["place"] == 1)
    # A player's wins belong to one run for as long as their count of other games stands still.
    wins = rows.assign(run=(~rows["won"]).groupby(rows["player_id"]).cumsum())[rows["won"]]
    for title, how, by in (
        ("Longest winning run", "Games won in a row, shared wins included.", ["run"]),
        ("Most wins in a night", "Games won on one day.", ["day"]),
        ("Most wins", "First places, alone or shared.", []),
    ):
        groups = wins.assign(when=wins["day"]).groupby(["player_id", *by])["when"]
        spans = groups.agg(day="min", last_day="max", games="size").reset_index("player_id")
        # A single win is no record.
        yield _best(spans[spans["games"] > 1].reset_index(drop=True), "games", title, how)


def _best(rows: pd.DataFrame, column: str, title: str, how: str, *, low: bool = False) -> Feat | None:
    best = rows[column].min() if low else rows[column].max()
    if pd.isna(best) or (not low and best <= 0):
        return None
    holding = rows[rows[column] == best].sort_values("last_day", kind="stable")
    holders = []
    for row in holding.head(_HOLDERS_NAMED).to_dict("records"):
        period = Period(date.fromordinal(row["day"]), date.fromordinal(row["last_day"]))
        holders.append(Holder(row["player_id"], period, row.get("game_id")))
    figure = to_par_label(int(best)) if column == "to_par" else number(int(best))
    return Feat(title, int(best), figure, how, holders, len(holding) - len(holders))
