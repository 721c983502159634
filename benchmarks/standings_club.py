"""A large made-up club, built in seconds: 500 games go through the store, and SQL copies them."""

import random
from datetime import datetime, time, timedelta
from pathlib import Path

from sqlalchemy import Connection, Table

from golfcore.club.periods import Period, Season
from golfcore.games.scorekeeping.entries import Entry, HoleFacts, Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.club.roster import enrol
from golfcore.store.club.seasons import add_season
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.games import games, holes, scores, seats
from golfcore.store.db.schema.standings import results
from golfcore.store.opening import open_database
from golfcore.store.scorecards.new_games import NewGame, add_games

KIND = "hole-in-1"
SEATS, HOLES = 4, 9
_ORIGINALS = 500
_YEARS = 10
_PRIMES = (1009, 1013, 1019, 1021, 1031)


def build_club(path: Path, game_count: int, player_count: int) -> Database:
    """Ten yearly seasons of one kind of game, which is the heaviest case, with every score stored.

    The first four players on the roster sat in the latest game.
    """
    database = open_database(f"sqlite:///{path}")
    today, chance = load_club(database).today(), random.Random(1)
    names = [f"Player {number}" for number in range(1, player_count + 1)]
    copies = game_count // _ORIGINALS
    days_a_copy = 365 * _YEARS // copies
    evening = datetime.combine(today - timedelta(days=1), time(19))
    originals = [
        NewGame(
            _record(chance.sample(names, SEATS) if number else names[:SEATS], chance),
            evening - timedelta(days=number * days_a_copy // _ORIGINALS),
        )
        for number in range(_ORIGINALS)
    ]
    with database.write() as connection:
        for name in names:
            enrol(connection, name)
        add_games(connection, originals)
        for copy in range(1, copies):
            for table in (games, seats, holes, scores, results):
                _copy(connection, table, copy, copy * days_a_copy, player_count)
    for year in range(_YEARS):
        last_day = today - timedelta(days=365 * year)
        period = Period(last_day - timedelta(364), last_day)
        add_season(database, COMMAND_LINE, Season(0, f"Season {_YEARS - year}", period))
    return database


def _record(names: list[str], chance: random.Random) -> Record:
    numbers = range(1, HOLES + 1)
    return Record(
        KIND,
        tuple(map(Seat, names)),
        HOLES,
        facts={hole: HoleFacts(noted={"fore_seat": chance.randrange(SEATS)}) for hole in numbers},
        entries={
            (seat, hole): Entry(total=chance.randint(5, 25)) for seat in range(SEATS) for hole in numbers
        },
        finished=True,
    )


def _copy(connection: Connection, table: Table, copy: int, days_back: int, player_count: int) -> None:
    """Earlier, and with other players. Multiplying by a prime mixes the tables and seats nobody twice."""
    key = "id" if table is games else "game_id"
    changed = {
        key: f"{key} + {copy * _ORIGINALS}",
        "code": f"code || 'x{copy}'",
        "player_id": f"(player_id * {_PRIMES[copy % len(_PRIMES)]} + {copy}) % {player_count} + 1",
        "day": f"date(day, '-{days_back} days')",
        **{moment: f"datetime({moment}, '-{days_back} days')" for moment in ("played_at", "finished_at")},
    }
    values = ", ".join(changed.get(column.name, f'"{column.name}"') for column in table.c)
    columns = ", ".join(f'"{column.name}"' for column in table.c)
    connection.exec_driver_sql(
        f"INSERT INTO {table.name} ({columns}) SELECT {values} FROM {table.name} WHERE {key} <= {_ORIGINALS}"
    )
