"""Opening the event of a league's night."""

from dataclasses import replace

from sqlalchemy import select

from golfcore.club.events import EventSetup
from golfcore.club.periods import ALL_TIME, Season
from golfcore.errors import InvalidEntry
from golfcore.games.names import MAX_LENGTH
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.events import events
from golfcore.store.events.running import create_event
from golfcore.store.events.saved_events import load_event
from golfcore.store.standings.event_results import load_event_results, one_night_events

_EVENTS_LOOKED_AT = 10


def open_league_night(database: Database, actor: Actor, season: Season) -> str:
    """The code of tonight's event, set up as the last one was. A second tap or phone gets the same one."""
    actor.require_member("run an event")
    league = season.league
    assert league
    series = season.name[: MAX_LENGTH - len(", night 000")].strip() + ", night "
    earlier = one_night_events(load_event_results(database, league.kind, ALL_TIME, most=_EVENTS_LOOKED_AT))
    with database.write() as connection:
        club = load_club(connection)
        nights = season.planned_nights()
        if club.today() not in nights:
            raise InvalidEntry(f"{season.name} has no night today. Use “Run a club night” instead.")
        name = f"{series}{nights.index(club.today()) + 1}"
        latest_first = connection.execute(select(events).order_by(events.c.active_at.desc())).all()
        its_own = [
            row for row in latest_first if row.name.startswith(series) and row.setup["kind"] == league.kind
        ]
        for row in its_own:
            if row.name == name and club.day_of(row.active_at) == club.today():
                return str(row.code)
        # Its first night is set up like the club's last one-night event of that game.
        models = [row.code for row in its_own] + [each.code for each in earlier.values()]
        last = load_event(connection, models[0]).setup if models else EventSetup(name, league.kind)
        return create_event(database, actor, replace(last, name=name, net=league.net))
