"""One person's daily deals: the days played, and the streak that they make."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import select

from golfcore.games.solitaire import daily_deal
from golfcore.games.solitaire.scoring import SIZES
from golfcore.store.db.database import Database
from golfcore.store.db.schema.solitaire import solitaire_games as games
from golfcore.store.solitaire.owners import Owner


class Attempt(NamedTuple):
    day: date
    size: str
    code: str
    device_id: str
    points: int
    finished: bool


class Streak(NamedTuple):
    current: int
    longest: int


def attempts(database: Database, owner: Owner, today: date) -> list[Attempt]:
    """Oldest first."""
    day, finished = games.c.daily_day, games.c.finished_at.is_not(None)
    query = select(day, games.c.size, games.c.code, games.c.device_id, games.c.points, finished)
    with database.read() as connection:
        rows = connection.execute(query.where(owner.owns(games), day <= today).order_by(day, games.c.id))
        return list(map(Attempt._make, rows))


def load_streak(database: Database, owner: Owner, today: date) -> Streak:
    return streak_of(attempts(database, owner, today), today)


def streak_of(played: Iterable[Attempt], today: date) -> Streak:
    """Days in a row with a daily played. Today's can still be played, so it breaks no streak."""
    days = sorted({attempt.day for attempt in played})
    # Days in a row all lie the same distance from their place in the list.
    runs = [len(list(run)) for _, run in groupby(day.toordinal() - at for at, day in enumerate(days))]
    alive = bool(days) and (today - days[-1]).days <= 1
    return Streak(runs[-1] if alive else 0, max(runs, default=0))


def practised(database: Database, owner: Owner, days: Iterable[date]) -> set[date]:
    """Those of the days whose deal was finished as practice."""
    query = select(games.c.size, games.c.deals).where(
        owner.owns(games), games.c.dealing == "chosen", games.c.finished_at.is_not(None)
    )
    with database.read() as connection:
        dealt = {(row.size, row.deals) for row in connection.execute(query)}
    return {day for day in days if dealt and any((s, str(daily_deal(day, s))) in dealt for s in SIZES)}
