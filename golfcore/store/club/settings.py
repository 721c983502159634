"""The club's own settings, and the revision that caches are keyed on."""

import secrets
from dataclasses import dataclass, replace
from datetime import date, datetime
from weakref import WeakKeyDictionary
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

import tzlocal
from sqlalchemy import Connection, bindparam, insert, select, update

from golfcore import clock
from golfcore.errors import InvalidEntry
from golfcore.games.names import clean_name
from golfcore.store.club.roles import Actor
from golfcore.store.db.database import Database, reader
from golfcore.store.db.prepared import Prepared
from golfcore.store.db.schema.club import club
from golfcore.store.db.schema.games import games
from golfcore.store.db.schema.standings import results
from golfcore.store.edits import with_edits

_CLUB = Prepared(select(club))
# A Connection lasts for one transaction, in which a save would read the club three times.
_read: WeakKeyDictionary[Connection, "Club"] = WeakKeyDictionary()


@dataclass(frozen=True)
class Club:
    name: str
    zone: ZoneInfo
    merit_games: int
    # Random, and new after any change to results, names or settings. Scoring a live game leaves it alone.
    revision: str
    zone_chosen: bool = True  # false while a new club has only its server's time zone

    @property
    def era(self) -> str:
        """The part of the revision that stays while games are only added, or change as their history says."""
        return self.revision.partition("-")[0]

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def today(self) -> date:
        return self.day_of(clock.now())


@reader
def load_club(connection: Connection) -> Club:
    if connection not in _read:
        row = _CLUB.first(connection)
        zone = ZoneInfo(row.time_zone)
        _read[connection] = Club(row.name, zone, row.merit_games, row.revision, row.zone_chosen)
    return _read[connection]


def _change(connection: Connection, **values: object) -> None:
    connection.execute(update(club).values(values))
    _read.pop(connection, None)


def new_revision(connection: Connection, *, logged: bool = False) -> None:
    era = f"{load_club(connection).era}-" if logged else ""
    _change(connection, revision=era + secrets.token_hex(8))


def found_club(connection: Connection) -> None:
    if _CLUB.first(connection) is None:
        new = insert(club).values(id=1, name="Clubhouse", merit_games=10, revision=secrets.token_hex(8))
        connection.execute(new.values(time_zone=_machine_zone(), zone_chosen=False))


def _machine_zone() -> str:
    try:
        return ZoneInfo(tzlocal.get_localzone_name() or "UTC").key
    except (ZoneInfoNotFoundError, ValueError):
        return "UTC"


def save_club(
    database: Database, actor: Actor, name: str, time_zone: str, merit_games: int, shown: Club | None = None
) -> None:
    """Given what the form began with, only what was edited is saved."""
    actor.require_admin("change the club's settings")
    if time_zone not in available_timezones():
        raise InvalidEntry(f"“{time_zone}” is not a time zone. Choose one such as Europe/London.")
    if not 1 <= merit_games <= 1000:
        raise InvalidEntry(f"The order of merit counts 1 to 1,000 games, not {merit_games}.")
    name = clean_name(name, of="club")
    with database.write() as connection:
        old = load_club(connection)
        typed = replace(old, name=name, zone=ZoneInfo(time_zone), merit_games=merit_games)
        new = with_edits(old, shown or old, typed)
        _change(connection, name=new.name, merit_games=new.merit_games)
        _set_zone(connection, new.zone.key)
        new_revision(connection)


def adopt_zone(database: Database, actor: Actor, time_zone: str) -> None:
    """Give a new club the zone of its first admin's browser, since a server is usually in UTC."""
    actor.require_admin("change the club's settings")
    if time_zone not in available_timezones():
        return
    with database.write() as connection:
        # A sheet's times were read in the zone of the day, and would all move.
        imported = select(games.c.id).where(games.c.time_known, games.c.import_id.is_not(None)).limit(1)
        now = load_club(connection)
        if not now.zone_chosen:
            _set_zone(connection, now.zone.key if connection.scalar(imported) else time_zone)


def _set_zone(connection: Connection, time_zone: str) -> None:
    """A game with a known time takes its day from the new zone; one with only a date keeps that date."""
    is_new = load_club(connection).zone.key != time_zone
    _change(connection, time_zone=time_zone, zone_chosen=True)
    if not is_new:
        return
    new_revision(connection)
    day_of = load_club(connection).day_of
    timed = connection.execute(select(games.c.id, games.c.played_at, games.c.day).where(games.c.time_known))
    moved = [{"game": game_id, "day": day_of(at)} for game_id, at, day in timed if day_of(at) != day]
    if moved:
        connection.execute(update(games).where(games.c.id == bindparam("game")), moved)
        connection.execute(update(results).where(results.c.game_id == bindparam("game")), moved)
