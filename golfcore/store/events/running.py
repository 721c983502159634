"""Setting an event up, checking players in, and ending it."""

from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, delete, insert, update

from golfcore import clock
from golfcore.club.events import EventSetup
from golfcore.errors import InvalidEntry
from golfcore.store.club.access import random_code
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import enrol, read_players
from golfcore.store.db.database import Database
from golfcore.store.db.schema.events import entrants, events
from golfcore.store.events.saved_events import Event, read_event

# Changing one of these would change what the games already drawn mean.
_FIXED = ("kind", "holes", "course", "pars", "rules", "net")


def _columns(setup: EventSetup) -> dict[str, Any]:
    return {
        "name": setup.name,
        "setup": {key: value for key, value in asdict(setup).items() if key != "name"},
    }


def create_event(database: Database, actor: Actor, setup: EventSetup, code: str | None = None) -> str:
    """A second request with the same code makes no second event."""
    actor.require_member("run an event")
    code, values = code or random_code(10), _columns(setup.checked())
    with database.write() as connection:
        if not connection.execute(events.select().filter_by(code=code)).first():
            connection.execute(
                insert(events).values(code=code, active_at=clock.now(), plan=[], revision=1, **values)
            )
    return code


def touch(connection: Connection, event: Event, at: datetime | None = None, **values: Any) -> None:
    changed = update(events).filter_by(id=event.id)
    connection.execute(changed.values(revision=event.revision + 1, active_at=at or clock.now(), **values))


def change_event(database: Database, actor: Actor, code: str, setup: EventSetup) -> None:
    actor.require_member("run an event")
    with database.write() as connection:
        event = read_event(connection, code)
        if event.is_over:
            actor.require_admin("change an event that is over")
        if event.sittings:
            setup = replace(setup, **{name: getattr(event.setup, name) for name in _FIXED})
        if setup.sittings < len(event.sittings):
            raise InvalidEntry(f"{len(event.sittings)} sittings are drawn already, so it cannot have fewer.")
        announced = event.announced if setup.sittings == event.setup.sittings else None
        touch(connection, event, plan=[], announced=announced, **_columns(setup.checked()))


def remove_event(database: Database, actor: Actor, code: str) -> None:
    actor.require_member("run an event")
    with database.write() as connection:
        event = read_event(connection, code)
        if event.sittings:
            raise InvalidEntry("This event has been drawn. End it by giving it no more sittings.")
        connection.execute(delete(entrants).filter_by(event_id=event.id))
        connection.execute(delete(events).filter_by(id=event.id))


def check_in(database: Database, actor: Actor, code: str, player: int | str, *, present: bool = True) -> None:
    """A player by id, or by a name that may be new. It changes no sitting that is already drawn."""
    actor.require_member("check in")
    with database.write() as connection:
        event = read_event(connection, code)
        if event.is_over:
            raise InvalidEntry(f"{event.setup.name} is over.")
        who = enrol(connection, player, apart=True) if isinstance(player, str) else player
        if who not in read_players(connection):
            raise InvalidEntry("That player is not on the roster.")
        theirs = {"event_id": event.id, "player_id": who}
        if not connection.execute(update(entrants).filter_by(**theirs).values(present=present)).rowcount:
            connection.execute(insert(entrants).values(present=present, **theirs))
        touch(connection, event)


def announce(database: Database, event: Event) -> None:
    """Remember the winners as they are first shown, so that any later change to them can be told."""
    if event.winners and event.announced is None:
        with database.write() as connection:
            unannounced = update(events).where(events.c.id == event.id, events.c.announced.is_(None))
            connection.execute(unannounced.values(announced=event.winners))
