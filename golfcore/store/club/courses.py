"""Courses for the games that have par: the starter ones, and those that the club typed in."""

import re
import tomllib
from functools import cache

from sqlalchemy import Connection, delete, insert, select

from golfcore.errors import InvalidEntry
from golfcore.games.names import clean_name, name_key
from golfcore.games.scorekeeping.entries import PARS
from golfcore.paths import SEEDS
from golfcore.store.club.roles import Actor
from golfcore.store.db.database import Database, reader
from golfcore.store.db.schema.club import courses

_MOST_HOLES = 18


@cache
def starter_courses() -> dict[str, list[int]]:
    return tomllib.loads((SEEDS / "courses.toml").read_text(encoding="utf-8"))


@reader
def load_courses(connection: Connection) -> dict[str, list[int]]:
    """The pars of each course, by name."""
    return starter_courses() | dict(connection.execute(select(courses).order_by("name")).all())


def parse_pars(text: str) -> list[int]:
    """Pars as typed from a scorecard: `4 3 5`, `4,3,5` or `435`."""
    typed = re.sub(r"[\s,;./+-]", "", text)
    for hole, par in enumerate(typed, start=1):
        if par not in map(str, PARS):
            raise InvalidEntry(f"Hole {hole} has par “{par}”, and par is 3, 4 or 5.")
    if not 1 <= len(typed) <= _MOST_HOLES:
        raise InvalidEntry(f"A course has 1 to {_MOST_HOLES} holes, and {len(typed)} pars were typed.")
    return [int(par) for par in typed]


def keep_course(connection: Connection, name: str, pars: list[int]) -> str:
    """Save a course unless its name is taken, and return the club's spelling of that."""
    name = clean_name(name, of="course")
    known = next((known for known in load_courses(connection) if name_key(known) == name_key(name)), None)
    if known is None and pars:
        connection.execute(insert(courses).values(name=name, pars=pars))
    return known or name


def save_course(database: Database, actor: Actor, name: str, typed_pars: str, replaces: str = "") -> None:
    """Games that were played on the course that it replaces keep their own pars."""
    actor.require_member("change a course")
    pars = parse_pars(typed_pars)
    with database.write() as connection:
        connection.execute(delete(courses).where(courses.c.name == replaces))
        known = keep_course(connection, name, pars)
        if load_courses(connection)[known] != pars:
            raise InvalidEntry(f"A course called {known} has other pars. Give this one another name.")


def remove_course(database: Database, actor: Actor, name: str) -> None:
    actor.require_member("remove a course")
    with database.write() as connection:
        connection.execute(delete(courses).where(courses.c.name == name))
