"""The events of a period, and how those that are over came out."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Any
from weakref import ref

from sqlalchemy import Connection, Row, Select, func, select

from golfcore.caching import remembered
from golfcore.club.periods import Period
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.events import event_tables, events
from golfcore.store.db.schema.games import games, seats
from golfcore.store.events.saved_events import Event, load_event


@dataclass(frozen=True, eq=False)
class EventResult:
    """The same object is given for as long as the event stays as it is."""

    code: str
    name: str
    period: Period  # from its first game to its last
    places: dict[int, int]  # by player, for those with a score that counts


def _last_played_in(period: Period, most: int | None) -> Select[*tuple[Any, ...]]:
    """The events whose latest sitting was in the period, the latest first."""
    last_day = func.max(games.c.day)
    return (
        select(*events.c["code", "revision"], func.sum(games.c.revision), func.count())
        .add_columns(func.min(games.c.day).label("first_day"), last_day.label("last_day"))
        .select_from(events.join(event_tables).join(games))
        .where(event_tables.c.sitting > 0, ~games.c.void)
        .group_by(*events.c["code", "revision"])
        .having(last_day.between(period.first_day, period.last_day))
        .order_by(func.max(games.c.played_at).desc(), func.max(games.c.id).desc())
        .limit(most)
    )


def load_latest_events(database: Database, period: Period, most: int | None) -> list[Event]:
    with database.read() as connection:
        codes = connection.scalars(_last_played_in(period, most)).all()
        return [load_event(connection, code) for code in codes]


@lru_cache(64)  # building it takes longer than running it
def _finished(kind: str, period: Period, player_id: int | None, most: int | None) -> Select[*tuple[Any, ...]]:
    # Asking for the kind last keeps SQLite from reading every game of it.
    found = _last_played_in(period, most).having(func.max(games.c.kind) == kind)
    sat = select(event_tables.c.event_id).join(seats, seats.c.game_id == event_tables.c.game_id)
    if player_id:
        found = found.where(events.c.id.in_(sat.where(seats.c.player_id == player_id).correlate(None)))
    return found.having(func.count(games.c.finished_at) == func.count())


def load_event_results(
    database: Database, kind: str, period: Period, player_id: int | None = None, most: int | None = None
) -> list[EventResult]:
    """Those that ended in the period, the latest first: all of them, or those that one player sat in."""
    found = _finished(kind, period, player_id, most)
    with database.read() as connection:
        era = load_club(connection).era
        results = [_read_result(connection, era, state) for state in connection.execute(found).all()]
    return [each for each in results if each]


@remembered(1024, key=lambda connection, era, state: (ref(connection.engine), era, tuple(state)))
def _read_result(connection: Connection, _era: str, state: Row[Any]) -> EventResult | None:
    """`state` differs after any change to the event or one of its games."""
    event = load_event(connection, state.code)
    if not event.is_over:
        return None
    places = {each.player_id: each.place for each in event.leaderboard if each.counted}
    return EventResult(event.code, event.setup.name, Period(state.first_day, state.last_day), places)


def one_night_events(results: list[EventResult]) -> dict[date, EventResult]:
    """By day. Where two events shared a day, neither one's places are the night's."""
    whole = [each for each in results if each.period.first_day == each.period.last_day and each.places]
    on_day = Counter(each.period.last_day for each in whole)
    return {each.period.last_day: each for each in whole if on_day[each.period.last_day] == 1}
