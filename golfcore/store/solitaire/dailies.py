"""One person's daily deals: the days played, and the streak that they make."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import select

from golfcore.games.solitaire.deals import earlier_dailies
from golfcore.store.db.database import Database
from golfcore.store.db.schema.solitaire import solitaire_games as games
from golfcore.store.db.schema.solitaire import solitaire_holes as holes
from golfcore.store.solitaire.owners import Owner


class Attempt(NamedTuple):
    day: date
    size: str
    code: str
    points: int
    finished: bool
    has_moves: bool


class Streak(NamedTuple):
    current: int
    longest: int


def attempts(database: Database, owner: Owner, today: date) -> list[Attempt]:
    """Oldest first. Of several at one deal, the ranked one or else the first, since the rest are replays."""
    day, finished = games.c.daily_day, games.c.finished_at.is_not(None)
    query = (
        select(day, games.c.size, games.c.code, games.c.points, finished, holes.c.moves.not_in(["", "x"]))
        .join_from(games, holes)
        .where(owner.owns(games), day <= today)
        .order_by(day, games.c.ranked.desc(), games.c.id)
    )
    counting: dict[tuple[date, str], Attempt] = {}
    for attempt in map(Attempt._make, database.rows(query)):
        counting.setdefault((attempt.day, attempt.size), attempt)
    return list(counting.values())


def load_streak(database: Database, owner: Owner, today: date) -> Streak:
    return streak_of(attempts(database, owner, today), today)


def streak_of(played: Iterable[Attempt], today: date) -> Streak:
    """Days in a row with a move made in a daily. Today's can still be played, so it breaks no streak."""
    days = sorted({attempt.day for attempt in played if attempt.has_moves})
    # Days in a row all lie the same distance from their place in the list.
    runs = [len(list(run)) for _, run in groupby(day.toordinal() - at for at, day in enumerate(days))]
    alive = bool(days) and (today - days[-1]).days <= 1
    return Streak(runs[-1] if alive else 0, max(runs, default=0))


def practised(database: Database, owner: Owner, today: date) -> set[date]:
    """The calendar's earlier days whose deal was finished as practice."""
    finished = owner.owns(games), games.c.dealing == "chosen", games.c.finished_at.is_not(None)
    dealt = database.rows(select(games.c.size, games.c.deals).where(*finished))
    return {day for size, deal in dealt if (day := earlier_dailies(size, today).get(deal))}
