"""A question put to the notebook's frames: its answer, and the lines of pandas that give the same."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal, NamedTuple

import pandas as pd

from golfcore.club.periods import Period
from golfcore.games.scorekeeping.game import TableGame

SPLITS = ("player", "par", "hole", "course", "month", "seat")
FILTERS = ("par", "hole", "course", "seat")


@dataclass(frozen=True)
class Measure:
    """The mean of one column."""

    label: str
    frame: Literal["holes", "results"]
    column: str
    style: str = ".2f"  # as both Python and Plotly read it
    low_is_good: bool = False
    among: str | None = None


def measures_of(game: TableGame) -> dict[str, Measure]:
    word = game.hole_word
    measures = {"strokes": Measure(f"Strokes a {word}", "holes", "strokes", low_is_good=True)}
    if game.has_par:
        measures["to-par"] = Measure(f"To par a {word}", "holes", "to_par", "+.2f", low_is_good=True)
    measures |= {
        "wins": Measure("Games won", "results", "won", ".0%"),
        "merit": Measure("Points a game", "results", "merit"),
        "holes-won": Measure(f"{word.title()}s won", "holes", "won", ".0%"),
    }
    return measures | {
        rate.key: Measure(rate.label, "holes", rate.column, ".1%", rate.low_is_good, rate.among)
        for rate in game.stats.rates
    }


def splits_of(game: TableGame, measure: Measure) -> list[str]:
    """A whole game has no one par or hole, and only a game with par is played on a course."""
    lacking = [] if game.has_par else ["par", "course"]
    lacking += [] if measure.frame == "holes" else ["par", "hole"]
    return [split for split in SPLITS if split not in lacking]


class Answer(NamedTuple):
    table: pd.DataFrame  # the `count` and `mean` of each group
    spread: float  # the standard deviation of one hole or game
    choices: dict[str, list[Any]]  # the values that each filter can take


@dataclass(frozen=True)
class Question:
    measure: Measure
    split: str
    filters: Mapping[str, int | str]  # by column, the one value to keep

    @property
    def is_ranking(self) -> bool:
        """Otherwise the groups have an order of their own."""
        return self.split in ("player", "course")

    def answer(self, batches: Iterable[pd.DataFrame]) -> Answer:
        """From a frame that comes in batches, so that a large club's is never all in memory."""
        parts = []
        squares = 0.0
        choices: dict[str, set[Any]] = {name: set() for name in FILTERS}
        for rows in batches:
            for name in choices.keys() & set(rows):
                choices[name].update(rows[name].dropna().unique().tolist())
            kept = self._kept(rows)
            values = kept[self.measure.column]
            groups = kept["day"].dt.to_period("M") if self.split == "month" else kept[self.split]
            parts.append(values.groupby(groups, dropna=False).agg(["count", "sum"]))
            squares += (values.astype(float) ** 2).sum()
        sums = pd.concat(parts).groupby(level=0, dropna=False).sum()
        table = sums[["count"]].assign(mean=sums["sum"] / sums["count"])
        if self.is_ranking:
            table = table.sort_values("mean", ascending=self.measure.low_is_good, kind="stable")
        count = int(sums["count"].sum())
        variance = (squares - float(sums["sum"].sum()) ** 2 / count) / (count - 1) if count > 1 else 0
        spread = max(variance, 0) ** 0.5
        return Answer(table, spread, {name: sorted(found) for name, found in choices.items()})

    def _kept(self, rows: pd.DataFrame) -> pd.DataFrame:
        measure = self.measure
        kept = rows[measure.column].notna()
        if measure.frame == "holes":
            kept &= rows[measure.among] if measure.among else ~rows["filled"]
        else:
            kept &= rows["place"].notna()
        for column, value in self.filters.items():
            kept &= rows[column] == value
        return rows.loc[kept, [measure.column, "day" if self.split == "month" else self.split]]

    def in_pandas(self, kind: str, period: Period, source: str | None) -> str:
        """Only ever shown, never run."""
        measure = self.measure
        days = (("first_day", period.first_day, date.min), ("last_day", period.last_day, date.max))
        arguments = "".join(f", {name}='{day}'" for name, day, open_end in days if day != open_end)
        kept = ["rows.place.notna()"]
        if measure.frame == "holes":
            kept = [f"rows.{measure.among}" if measure.among else "~rows.filled"]
        if measure.column == "to_par":  # the one that a hole may lack
            kept.append("rows.par.notna()")
        kept += [f"(rows.{column} == {value!r})" for column, value in self.filters.items()]
        groups = "rows.day.dt.to_period('M')" if self.split == "month" else repr(self.split)
        order = "" if measure.low_is_good else ", ascending=False"
        return "\n".join(
            [
                "from golfcore.notebook import open_club",
                "",
                f"club = open_club({repr(source) if source else ''})",
                f"rows = club.{measure.frame}({kind!r}{arguments})",
                f"rows = rows[{' & '.join(kept)}]",
                f"table = rows.groupby({groups}, dropna=False).{measure.column}.agg(['count', 'mean'])",
                f"table.sort_values('mean'{order}, kind='stable')" if self.is_ranking else "table",
            ]
        )
