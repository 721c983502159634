"""Finding the events that a published page leads with."""

from sqlalchemy import func, select

from golfcore.club.periods import Period
from golfcore.store.db.database import Database
from golfcore.store.db.schema.events import event_tables, events
from golfcore.store.db.schema.games import games
from golfcore.store.events.saved_events import Event, read_event


def load_latest_events(database: Database, period: Period, most: int | None) -> list[Event]:
    """Those whose latest sitting was in the period, the latest first."""
    found = (
        select(events.c.code)
        .select_from(events.join(event_tables).join(games))
        .where(event_tables.c.sitting > 0, ~games.c.void)
        .group_by(events.c.code)
        .having(func.max(games.c.day).between(period.first_day, period.last_day))
        .order_by(func.max(games.c.played_at).desc(), func.max(games.c.id).desc())
        .limit(most)
    )
    with database.read() as connection:
        return [read_event(connection, code) for code in connection.scalars(found).all()]
