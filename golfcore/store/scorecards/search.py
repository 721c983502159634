"""Choosing table games: for a search, an export or a notebook."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, exists, false, func, or_, select, true

from golfcore.club.periods import ALL_TIME, Period
from golfcore.games.names import lookalike_key
from golfcore.games.registry import table_game
from golfcore.store.db.database import Database
from golfcore.store.db.schema.club import players
from golfcore.store.db.schema.games import games, seats
from golfcore.store.db.schema.standings import results
from golfcore.store.scorecards.games import StoredGame, read_games

WINS = "wins"
_MOST_WORDS = 8
_NUMBERS = re.compile(r"(\d{1,4})(?:[-/.](\d{1,4}))?(?:[-/.](\d{1,4}))?(?:\.|st|nd|rd|th)?")
_ORDER = games.c["day", "played_at", "id"]

Among = Literal["all", "not void", "finished", "counted", "void"]
_AMONG: dict[Among, ColumnElement[bool]] = {
    "all": true(),
    "not void": ~games.c.void,
    "finished": ~games.c.void & games.c.finished_at.is_not(None),
    "counted": ~games.c.void & games.c.finished_at.is_not(None) & ~games.c.friendly,
    "void": games.c.void.is_(True),
}


@dataclass(frozen=True)
class Search:
    kind: str | None = None
    period: Period = ALL_TIME
    player_id: int | None = None
    among: Among = "not void"
    opponent_id: int | None = None  # both must have been placed
    having: str | None = None  # WINS, or the key of one of the game's filters
    game_ids: tuple[int, ...] | None = None
    text: str = ""  # each word must be part of a player's name, the course, the date or the game's code


def count_games(database: Database, search: Search) -> int:
    with database.read() as connection:
        return connection.scalar(select(func.count(games.c.id)).where(*conditions(connection, search))) or 0


def find_games(database: Database, search: Search, limit: int, offset: int = 0) -> list[StoredGame]:
    """The latest first."""
    with database.read() as connection:
        found = select(games.c.id).where(*conditions(connection, search))
        page = found.order_by(*(column.desc() for column in _ORDER)).limit(limit).offset(offset)
        return list(read_games(connection, connection.scalars(page).all()))


def load_in_order(database: Database, search: Search) -> Iterator[StoredGame]:
    """All of them in the order played, from one snapshot, a batch at a time."""
    with database.read() as connection:
        found = select(games.c.id).where(*conditions(connection, search)).order_by(*_ORDER)
        yield from read_games(connection, connection.scalars(found).all())


def found_results(database: Database, search: Search) -> Iterator[tuple[Any, ...]]:
    """Day, code, course, player, place, holes, total, to par and merit, for everyone in the games found."""
    with database.read() as connection:
        figures = results.c["place", "holes", "total", "to_par", "merit"]
        yield from connection.execute(
            select(*games.c["day", "code", "course"], players.c.name, *figures)
            .select_from(games.join(results).join(players))
            .where(*conditions(connection, search))
            .order_by(*_ORDER, results.c.seat)
        )


def conditions(connection: Connection, search: Search) -> Iterator[ColumnElement[bool]]:
    yield _AMONG[search.among]
    if search.kind:
        yield games.c.kind == search.kind
    if search.period != ALL_TIME:
        yield games.c.day.between(search.period.first_day, search.period.last_day)
    if search.game_ids is not None:
        yield games.c.id.in_(search.game_ids)
    if search.among != "finished":  # so a player may have a seat and no result
        if search.player_id:
            yield _seating([search.player_id])
    elif search.player_id and search.opponent_id:
        for who in (search.player_id, search.opponent_id):
            yield _with_result(results.c.player_id == who, results.c.place.is_not(None))
    else:
        wanted = [results.c.player_id == search.player_id] if search.player_id else []
        if wanted := wanted + ([_having(search)] if search.having else []):
            yield _with_result(*wanted)
    if words := search.text.replace(",", " ").split()[:_MOST_WORDS]:
        yield from _matching(connection, words)


def _having(search: Search) -> ColumnElement[bool]:
    for each in table_game(search.kind).stats.filters if search.kind else ():
        if each.key == search.having:
            return results.c[each.counted] > (results.c[each.more_than] if each.more_than else 0)
    return results.c.place == 1 if search.having == WINS else false()


def _with_result(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    return games.c.id.in_(select(results.c.game_id).where(*conditions).correlate(None))


def _seating(player_ids: list[int]) -> ColumnElement[bool]:
    # Adding 0 keeps SQLite from trying each of a thousand players against every game.
    return exists().where(seats.c.game_id == games.c.id, (seats.c.player_id + 0).in_(player_ids))


def _matching(connection: Connection, words: list[str]) -> Iterator[ColumnElement[bool]]:
    # Matched here, since the two engines disagree about case and neither folds accents.
    names = {who: lookalike_key(name) for who, name in connection.execute(select(*players.c["id", "name"]))}
    courses = [course for course in connection.scalars(select(games.c.course).distinct()) if course]
    days = connection.scalars(select(games.c.day).distinct()).all()
    for word in words:
        key = lookalike_key(word)
        yield or_(
            _seating([who for who, name in names.items() if key in name]),
            games.c.course.in_([course for course in courses if key in lookalike_key(course)]),
            games.c.day.in_([day for day in days if _names_day(key, day)]),
            games.c.code == word if word.isalnum() else false(),
        )


def _names_day(word: str, day: date) -> bool:
    """2026-03-06, 06/03/2026, 6.3.26, 2026-03, 2026, 6th, Mar and Friday all name Friday 6 March 2026.

    So does 3/6/2026, since nothing says whether a club puts the day or the month first.
    """
    if word.isalpha():
        return len(word) >= 3 and any(name.startswith(word) for name in f"{day:%A %B}".lower().split())
    if not (found := _NUMBERS.fullmatch(word)):
        return False
    numbers = tuple(int(number) for number in found.groups() if number)
    in_the_year = [(day.day, day.month), (day.month, day.day)]
    dated = [(*pair, year) for pair in in_the_year for year in (day.year, day.year % 100)]
    longer = [(day.year,), (day.year, day.month), (day.month, day.year)]
    return numbers in [(day.day,), (day.year, day.month, day.day), *in_the_year, *dated, *longer]
