"""What each part of the page is handed, and the tables that stay short however large the club."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

import pandas as pd
from markupsafe import Markup

from golfcore.club.periods import Period, Span
from golfcore.club.results import last_night, within
from golfcore.club.standings import Standing, standings
from golfcore.display.pieces import listing, note, swatch
from golfcore.games.scorekeeping.game import TableGame
from golfcore.store.db.database import Database
from golfcore.store.standings.ledger import Ledger
from golfcore.tags import Content, tag

MOST_ROWS = 100
_ROWS_UNFOLDED = 25


@dataclass(frozen=True)
class Chapter:
    """One game over a period in which it was played."""

    database: Database
    game: TableGame
    ledger: Ledger
    span: Span

    @cached_property
    def results(self) -> pd.DataFrame:
        return within(self.ledger.results, self.span.period)

    @cached_property
    def ranking(self) -> list[Standing]:
        return self.ranking_over(self.span.period)

    @cached_property
    def before_last_night(self) -> list[Standing]:
        return self.ranking_over(
            Period(self.span.period.first_day, last_night(self.results) - timedelta(days=1))
        )

    def ranking_over(self, period: Period) -> list[Standing]:
        return standings(within(self.ledger.results, period), self.ledger.names, self.ledger.club.merit_games)


def player(player_id: int, name: str, below: str = "") -> Markup:
    return tag(
        "span.player",
        swatch(player_id),
        tag("span", tag("bdi", name), tag("small", below) if below else None),
    )


def first_rows(title: str, columns: dict[str, str], rows: Sequence[Iterable[Content]], of: int) -> Markup:
    """`rows` are the first few `of` so many players."""
    table = listing(title, columns, ((row, False) for row in rows[:_ROWS_UNFOLDED]))
    if rest := rows[_ROWS_UNFOLDED:]:
        more = f"{len(rest)} more" + (f", of {of:,} players in all" if of > len(rows) else "")
        folded = listing(f"{title}, continued", columns, ((row, False) for row in rest))
        table += tag("details.game", tag("summary", more), folded)
    return table


def part(title: str, how: str, *content: Content) -> Markup:
    return tag("section.part", tag("h3", title), note(how), content)
