"""Solitaire's high scores and daily tables."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select, true

from golfcore.club.periods import ALL_TIME, Period
from golfcore.games.solitaire.game import Dealing
from golfcore.store.club.settings import Club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.club import players
from golfcore.store.db.schema.solitaire import solitaire_games as games
from golfcore.store.db.schema.solitaire import solitaire_holes as holes

_LISTED = (games.c.ranked == true()) & games.c.player_id.is_not(None)
_ORDINARY = _LISTED & (games.c.dealing != "daily")
_BOARD = games.c["size", "dealing", "holes"]
_MOST_POINTS = games.c.points.desc()
_SCORES = select(
    games.c.player_id, players.c.name, games.c.points, games.c.golf_score, games.c.finished_at, games.c.code
).join_from(games, players)


class Board(NamedTuple):
    """The games that are ranked together."""

    size: str
    dealing: Dealing
    holes: int


class Score(NamedTuple):
    player_id: int
    name: str
    points: int
    golf_score: int
    finished_at: datetime | None  # None for a daily that was left or is still in play
    code: str


def boards_played(database: Database, club: Club, period: Period) -> dict[Board, int]:
    """How many ranked games each board has in the period. Dailies have their own tables."""
    query = select(*_BOARD, func.count()).where(_ORDINARY, *_within(club, period))
    return {Board(*row[:3]): row[3] for row in database.rows(query.group_by(*_BOARD))}


def last_day_ranked(database: Database, club: Club, period: Period) -> date | None:
    """The period's last day that has a score on any table."""
    latest = select(func.max(games.c.finished_at)).where(_ORDINARY, *_within(club, period))
    [(moment,)] = database.rows(latest)
    return max(filter(None, [moment and club.day_of(moment), *daily_days(database, period)]), default=None)


def high_scores(database: Database, club: Club, board: Board, period: Period = ALL_TIME) -> list[Score]:
    """Each player's best game, best first. Of equal scores, the earlier comes first."""
    return _bests(database, board, *_within(club, period))


def player_bests(database: Database, player_id: int) -> dict[Board, Score]:
    theirs = games.c.player_id == player_id, games.c.finished_at.is_not(None)
    with database.snapshot():
        played = database.rows(select(*_BOARD).where(_LISTED, *theirs).distinct())
        return {board: _bests(database, board, *theirs)[0] for board in sorted(map(Board._make, played))}


def daily_days(database: Database, period: Period) -> list[date]:
    """The days of the period that have a daily table, newest first."""
    day = games.c.daily_day
    query = select(day).where(_LISTED, day.between(period.first_day, period.last_day))
    return [row.daily_day for row in database.rows(query.distinct().order_by(day.desc()))]


def daily_scores(database: Database, size: str, day: date) -> list[Score]:
    """Each player's first attempt, best first. One that is unfinished is scored as given up."""
    # A merge can leave a player with two attempts that were each a first.
    firsts = select(func.min(games.c.id)).where(_LISTED, games.c.daily_day == day, games.c.size == size)
    query = _SCORES.where(games.c.id.in_(firsts.group_by(games.c.player_id)))
    return [Score(*row) for row in database.rows(query.order_by(_MOST_POINTS, games.c.id))]


def finished_holes(database: Database, club: Club, period: Period) -> list[tuple[object, ...]]:
    """Each is its player, when its game began, its size, points and golf score, cleared, and ranked."""
    query = (
        select(players.c.name, games.c.started_at, games.c.size)
        .add_columns(*holes.c["points", "golf_score", "cleared"], games.c.ranked)
        .select_from(games.join(holes).outerjoin(players))
        .where(holes.c.is_over)
        .order_by(games.c.started_at, games.c.id, holes.c.hole)
    )
    return [tuple(row) for row in database.rows(query) if period.holds(club.day_of(row.started_at))]


def _bests(database: Database, board: Board, *where: ColumnElement[bool]) -> list[Score]:
    on_board = (_LISTED, *(games.c[name] == value for name, value in board._asdict().items()), *where)
    most = select(games.c.player_id, func.max(games.c.points).label("points")).where(*on_board)
    best = most.group_by(games.c.player_id).subquery()
    query = _SCORES.join(best, (best.c.player_id == games.c.player_id) & (best.c.points == games.c.points))
    scores: dict[int, Score] = {}
    for row in database.rows(query.where(*on_board).order_by(_MOST_POINTS, games.c.finished_at)):
        scores.setdefault(row.player_id, Score(*row))
    return list(scores.values())


def _within(club: Club, period: Period) -> list[ColumnElement[bool]]:
    where: list[ColumnElement[bool]] = [games.c.finished_at.is_not(None)]
    if period.first_day.year > date.min.year:
        where.append(games.c.finished_at >= datetime.combine(period.first_day, time.min, club.zone))
    if period.last_day.year < date.max.year:
        next_day = period.last_day + timedelta(days=1)
        where.append(games.c.finished_at < datetime.combine(next_day, time.min, club.zone))
    return where
