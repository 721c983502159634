"""Setting an event up, checking players in, and ending it."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update

from golfcore import clock
from golfcore.club.events import EventSetup
from golfcore.errors import InvalidEntry
from golfcore.store.club.access import random_code
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import player_meant
from golfcore.store.club.settings import new_revision
from golfcore.store.db.database import Database
from golfcore.store.db.schema.events import entrants, event_tables, events
from golfcore.store.edits import with_edits
from golfcore.store.events.saved_events import Event, is_live, load_event, players_at
from golfcore.store.scorecards.change_log import write_void
from golfcore.store.scorecards.games import StoredGame

MOST_ENTRANTS = 500
# Changing one of these would change what the games already drawn mean.
_FIXED = ("kind", "holes", "course", "pars", "rules", "net", "definition")
_LENGTH = ("sittings", "best_of", "cut_after", "cut_to")  # what an early end can change


def setup_columns(setup: EventSetup) -> dict[str, Any]:
    rest = asdict(setup)
    return {"name": rest.pop("name"), "setup": rest}


def create_event(database: Database, actor: Actor, setup: EventSetup, code: str | None = None) -> str:
    """A second request with the same code makes no second event."""
    actor.require_member("run an event")
    code = code or random_code(10)
    values = setup_columns(setup.checked()) | {"code": code, "device_id": actor.device_id}
    with database.write() as connection:
        if not connection.execute(events.select().filter_by(code=code)).first():
            connection.execute(insert(events).values(active_at=clock.now(), plan=[], revision=1, **values))
    return code


def touch(connection: Connection, event: Event, **values: Any) -> None:
    """Only a check-in or a draw gives `active_at`, since that makes it tonight's event."""
    connection.execute(update(events).filter_by(id=event.id).values(revision=event.revision + 1, **values))


def take_back(connection: Connection, actor: Actor, tables: Sequence[StoredGame]) -> None:
    """Void tables that were never played. They keep their event, to lead their phones back to it."""
    for game in tables:
        set_aside(connection, game)
        write_void(connection, actor, game, void=True)


def set_aside(connection: Connection, game: StoredGame) -> None:
    its_place = update(event_tables).filter_by(game_id=game.id)
    connection.execute(its_place.values(sitting=0, drawn_for=event_tables.c.sitting))


def change_event(
    database: Database, actor: Actor, code: str, setup: EventSetup, shown: EventSetup | None = None
) -> None:
    """Given what the form began with, only what was edited is saved."""
    actor.require_member("run an event")
    with database.write() as connection:
        event = load_event(connection, code)
        if event.is_over:
            actor.require_admin("change an event that is over")
        setup = with_edits(event.setup, shown or event.setup, setup)
        if event.sittings:
            setup = replace(setup, **{name: getattr(event.setup, name) for name in _FIXED})
        if setup.sittings < event.begun:
            raise InvalidEntry(f"Game {event.begun} has scores already, so the event cannot be shorter.")
        unplayed = event.latest if setup.sittings < len(event.sittings) else []
        take_back(connection, actor, unplayed)
        values = setup_columns(setup.checked())
        if setup.sittings != event.setup.sittings:
            values |= {"announced": None, "early_end": None}
        if setup.sittings == event.begun < event.setup.sittings:
            values["early_end"] = {
                "at": clock.now().isoformat(),
                "setup": {name: getattr(event.setup, name) for name in _LENGTH},
                "seating": list(filter(None, map(players_at, unplayed))),
            }
        if setup.name != event.setup.name:  # the standings' past games show it
            new_revision(connection, logged=True)
        touch(connection, event, plan=[], **values)


def remove_event(database: Database, actor: Actor, code: str) -> None:
    actor.require_member("run an event")
    with database.write() as connection:
        event = load_event(connection, code)
        if event.begun:
            raise InvalidEntry("This event has scores. End it early instead, under Set-up.")
        take_back(connection, actor, event.latest)
        connection.execute(delete(event_tables).filter_by(event_id=event.id))
        connection.execute(delete(entrants).filter_by(event_id=event.id))
        connection.execute(delete(events).filter_by(id=event.id))


def check_in(database: Database, actor: Actor, code: str, player: int | str, *, present: bool = True) -> None:
    """A player by id, or by a name that may be new. It changes no sitting that is already drawn."""
    actor.require_member("check in")
    with database.write() as connection:
        event = load_event(connection, code)
        if event.is_over:
            raise InvalidEntry(f"{event.setup.name} is over.")
        who = player_meant(connection, player)
        if present and event.missed_the_cut(who, len(event.sittings) + (not any(map(is_live, event.latest)))):
            raise InvalidEntry("The cut has been made, and only those who made it play on.")
        enter(connection, event.id, who, present=present)
        touch(connection, event, active_at=clock.now())


def enter(connection: Connection, event_id: int, who: int, **values: object) -> None:
    theirs = {"event_id": event_id, "player_id": who}
    if not connection.execute(update(entrants).filter_by(**theirs).values(values)).rowcount:
        entered = select(func.count()).select_from(entrants).filter_by(event_id=event_id)
        if connection.execute(entered).scalar_one() >= MOST_ENTRANTS:
            raise InvalidEntry(f"An event has at most {MOST_ENTRANTS} players.")
        connection.execute(insert(entrants).values(theirs | values))


def announce(database: Database, event: Event) -> None:
    """Remember the winners as they are first shown, so that any later change to them can be told."""
    if event.winners and event.announced is None:
        with database.write() as connection:
            unannounced = update(events).where(events.c.id == event.id, events.c.announced.is_(None))
            connection.execute(unannounced.values(announced=event.winners))
