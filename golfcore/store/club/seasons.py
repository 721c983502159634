"""The club's seasons. A season is a range of days and a way to rank them, so changing one touches no game."""

import secrets
from dataclasses import asdict, astuple, replace
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from golfcore.clock import day_label
from golfcore.club.league import League
from golfcore.club.periods import Period, Season
from golfcore.errors import InvalidEntry
from golfcore.games.names import clean_name, name_key
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import load_club, new_revision
from golfcore.store.db.database import Database, reader
from golfcore.store.db.schema.standings import seasons
from golfcore.store.edits import with_edits

MOST_SEASONS = 500
# Links name a season by its id. One in sequence would be given again once the latest season was removed.
_NEW_IDS = range(100_000_000, 1_000_000_000)


@reader
def load_seasons(connection: Connection) -> list[Season]:
    """The latest first."""
    order = seasons.c.first_day.desc(), seasons.c.last_day, seasons.c.name
    rows = connection.execute(select(seasons).order_by(*order))
    return [
        Season(row.id, row.name, Period(row.first_day, row.last_day), _league(row.league), row.shares_top)
        for row in rows
    ]


def _league(fields: dict[str, Any] | None) -> League | None:
    return replace(League(**fields), points=tuple(fields["points"])) if fields else None


def add_season(database: Database, actor: Actor, season: Season) -> int:
    actor.require_admin("add a season")
    with database.write() as connection:
        taken = {other.id for other in load_seasons(connection)}
        if len(taken) >= MOST_SEASONS:
            raise InvalidEntry(f"A club has at most {MOST_SEASONS} seasons. Remove one first.")
        while not season.id or season.id in taken:
            season = replace(season, id=secrets.choice(_NEW_IDS))
        connection.execute(insert(seasons).values(id=season.id, **_checked(connection, season)))
        new_revision(connection)
    return season.id


def change_season(database: Database, actor: Actor, typed: Season, shown: Season | None = None) -> None:
    """Given what the form began with, only what was edited is saved."""
    actor.require_admin("change a season")
    with database.write() as connection:
        old = next((season for season in load_seasons(connection) if season.id == typed.id), None)
        if old is None:
            raise InvalidEntry("That season has been removed. Add it again.")
        new = with_edits(old, shown or old, typed)
        values = _checked(connection, new)
        today = load_club(connection).today()
        stays_ended = old.has_ended(today) and new.has_ended(today)
        if stays_ended and new.league != old.league:
            raise InvalidEntry(f"{old.name} has ended and keeps its champion, so its rules cannot change.")
        values["shares_top"] = old.shares_top and stays_ended
        connection.execute(update(seasons).where(seasons.c.id == typed.id).values(values))
        new_revision(connection)


def remove_season(database: Database, actor: Actor, season_id: int) -> None:
    actor.require_admin("remove a season")
    with database.write() as connection:
        connection.execute(delete(seasons).where(seasons.c.id == season_id))
        new_revision(connection)


def _checked(connection: Connection, season: Season) -> dict[str, object]:
    """Its row."""
    name = clean_name(season.name, of="season")
    first_day, last_day = astuple(season.period)
    if last_day < first_day:
        raise InvalidEntry(
            f"A season cannot end on {day_label(last_day)}, before it starts on {day_label(first_day)}."
        )
    for other in load_seasons(connection):
        if other.id != season.id and name_key(other.name) == name_key(name):
            raise InvalidEntry(f"There is already a season called {other.name}.")
    if league := season.league:
        league.check()
    return {"name": name, "first_day": first_day, "last_day": last_day, "league": league and asdict(league)}
