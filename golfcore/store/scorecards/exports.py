"""Choosing table games for an export."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import ColumnElement, func, select

from golfcore.club.periods import ALL_TIME, Period
from golfcore.store.db.database import Database
from golfcore.store.db.schema.games import games, seats
from golfcore.store.scorecards.games import StoredGame, read_games


@dataclass(frozen=True)
class Selection:
    """Void games are never among them."""

    kind: str | None = None
    period: Period = ALL_TIME
    player_id: int | None = None

    def condition(self) -> ColumnElement[bool]:
        chosen = games.c.void.is_(False) & games.c.day.between(self.period.first_day, self.period.last_day)
        if self.kind:
            chosen &= games.c.kind == self.kind
        if self.player_id is not None:
            chosen &= games.c.id.in_(select(seats.c.game_id).where(seats.c.player_id == self.player_id))
        return chosen


def count_games(database: Database, selection: Selection) -> int:
    with database.read() as connection:
        return connection.scalar(select(func.count()).select_from(games).where(selection.condition())) or 0


def load_selection(database: Database, selection: Selection) -> Iterator[StoredGame]:
    """In the order played, from one snapshot, a batch at a time."""
    with database.read() as connection:
        ids = select(games.c.id).where(selection.condition()).order_by(*games.c["day", "played_at", "id"])
        yield from read_games(connection, connection.scalars(ids).all())
