"""Making an import's rows in a scratch database, so that the club is locked only to copy them in."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, NullPool, Table, create_engine, func, insert, select
from sqlalchemy.exc import OperationalError

from golfcore.errors import StoreError
from golfcore.scratch import scratch_folder
from golfcore.store.club.roster import enrol, read_players
from golfcore.store.club.settings import Club
from golfcore.store.db.bulk_rows import write_rows
from golfcore.store.db.schema import metadata
from golfcore.store.db.schema.club import club as club_table
from golfcore.store.db.schema.games import games, holes, scores, seats
from golfcore.store.db.schema.imports import imported_games
from golfcore.store.db.schema.standings import results
from golfcore.store.scorecards.new_games import NewGame, add_games

_BATCH = 500
_COPIED = (games, seats, holes, scores, results, imported_games)


class Staged(NamedTuple):
    game: NewGame
    fingerprint: str
    details: str
    replaces: int | None


class Stage:
    """Its games and players are numbered from 1, and take the club's numbers as they are copied."""

    def __init__(self, scratch: Connection, path: Path) -> None:
        self._scratch, self._path = scratch, path
        self.names = {player.name: number for number, player in sorted(read_players(scratch).items())}

    def copy_into(self, connection: Connection, import_id: int, player_ids: Mapping[str, int]) -> None:
        """`player_ids` gives the club's id for each of `names`."""
        if not self.names:
            return
        self._scratch.exec_driver_sql("CREATE TABLE seated (staged INTEGER PRIMARY KEY, player INTEGER)")
        self._scratch.exec_driver_sql(
            "INSERT INTO seated VALUES (?, ?)", [(n, player_ids[name]) for name, n in self.names.items()]
        )
        self._scratch.commit()
        before = connection.scalar(select(func.max(games.c.id))) or 0
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("ATTACH DATABASE ? AS stage", (str(self._path),))
            # SQLite cannot let go of a file within a transaction, so the connection is not used again.
            connection.detach()
            for table in _COPIED:
                columns = ", ".join(f'"{column.name}"' for column in table.columns)
                query = _rows(table, "stage", before, import_id)
                connection.exec_driver_sql(f"INSERT INTO main.{table.name} ({columns}) {query}")
        else:
            for table in _COPIED:
                rows = self._scratch.exec_driver_sql(_rows(table, "main", before, import_id))
                write_rows(connection, table, table.columns.keys(), rows.partitions(10_000))


def _rows(table: Table, schema: str, games_before: int, import_id: int) -> str:
    renumbered = {
        "id": f"id + {games_before}",
        "game_id": f"game_id + {games_before}",
        "player_id": f"(SELECT player FROM {schema}.seated WHERE staged = player_id)",
        "import_id": str(import_id),
    }
    columns = ", ".join(renumbered.get(column.name, f'"{column.name}"') for column in table.columns)
    return f"SELECT {columns} FROM {schema}.{table.name}"


@contextmanager
def staged(club: Club, arriving: Iterator[Staged]) -> Iterator[Stage]:
    """The games go through the checks of any other."""
    with scratch_folder() as folder:
        path = folder / "import.sqlite"
        with create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool).connect() as scratch:
            try:
                _fill(scratch, club, arriving)
            except OperationalError as error:
                raise StoreError(f"There is no room in {path.parents[1]} to prepare the import.") from error
            yield Stage(scratch, path)


def _fill(scratch: Connection, club: Club, arriving: Iterator[Staged]) -> None:
    scratch.exec_driver_sql("PRAGMA synchronous = OFF")
    metadata.create_all(scratch)
    settings = {"name": club.name, "time_zone": club.zone.key, "merit_games": club.merit_games}
    scratch.execute(insert(club_table).values(id=1, revision="", **settings))
    enrolled: set[str] = set()
    while batch := list(islice(arriving, _BATCH)):
        # The names are settled by now, so two that differ by a space are two players.
        for name in dict.fromkeys(seat.name for each in batch for seat in each.game.record.seats):
            if name not in enrolled:
                enrolled.add(name)
                enrol(scratch, name, apart=True)
        stored = add_games(scratch, [each.game for each in batch])
        rows = [(game.id, *each[1:]) for game, each in zip(stored, batch, strict=True)]
        write_rows(scratch, imported_games, ("game_id", *Staged._fields[1:]), [rows])
    scratch.commit()
