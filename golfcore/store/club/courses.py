"""Courses for the games that have par: the starter ones, and those that the club typed in."""

import re
import tomllib

from sqlalchemy import insert, select

from golfcore.errors import InvalidEntry
from golfcore.games.names import clean_name, name_key
from golfcore.games.scorekeeping.entries import PARS
from golfcore.paths import SEEDS
from golfcore.store.club.roles import Actor
from golfcore.store.db.database import Database
from golfcore.store.db.schema.club import courses

_MOST_HOLES = 18


def load_courses(database: Database) -> dict[str, list[int]]:
    """The pars of each course, by name."""
    starters = tomllib.loads((SEEDS / "courses.toml").read_text(encoding="utf-8"))
    with database.read() as connection:
        return starters | {row.name: row.pars for row in connection.execute(select(courses).order_by("name"))}


def parse_pars(text: str) -> list[int]:
    """Pars as typed from a scorecard: `4 3 5`, `4,3,5` or `435`."""
    typed = re.sub(r"[\s,;./+-]", "", text)
    for hole, par in enumerate(typed, start=1):
        if par not in map(str, PARS):
            raise InvalidEntry(f"Hole {hole} has par “{par}”, and par is 3, 4 or 5.")
    if not 1 <= len(typed) <= _MOST_HOLES:
        raise InvalidEntry(f"A course has 1 to {_MOST_HOLES} holes, and {len(typed)} pars were typed.")
    return [int(par) for par in typed]


def save_course(database: Database, actor: Actor, name: str, typed_pars: str) -> str:
    actor.require_member("add a course")
    name, pars = clean_name(name, of="course"), parse_pars(typed_pars)
    for known, known_pars in load_courses(database).items():
        if name_key(known) == name_key(name):
            if known_pars == pars:
                return known
            raise InvalidEntry(
                f"A course called {known} is saved with other pars. Give this one another name."
            )
    with database.write() as connection:
        if connection.scalar(select(courses.c.name).where(courses.c.name == name)) is None:
            connection.execute(insert(courses).values(name=name, pars=pars))
    return name
