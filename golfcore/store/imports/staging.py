"""Making an import's rows in a scratch database, so that the club is locked only to copy them in."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, NullPool, Table, create_engine, func, select
from sqlalchemy.exc import OperationalError

from golfcore.errors import StoreError
from golfcore.scratch import scratch_folder
from golfcore.store.club.settings import Club
from golfcore.store.db.bulk_rows import write_rows
from golfcore.store.db.schema.games import games, holes, scores, seats
from golfcore.store.db.schema.imports import imported_games
from golfcore.store.db.schema.standings import results
from golfcore.store.scorecards.new_games import NewGame, as_stored, insert_games
from golfcore.store.standings.results import insert_results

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
        self._scratch = scratch
        self._path = path
        self.names: dict[str, int] = {}

    def fill(self, club: Club, arriving: Iterator[Staged]) -> None:
        scratch = self._scratch
        scratch.exec_driver_sql("PRAGMA synchronous = OFF")
        for table in _COPIED:  # with no keys or indexes, since the club's own tables check each row
            scratch.exec_driver_sql(f"CREATE TABLE {table.name} ({_columns(table)})")
        numbered = enumerate(arriving, start=1)
        while batch := list(islice(numbered, _BATCH)):
            stored = [as_stored(each.game, number, self._seat(each.game), club) for number, each in batch]
            insert_games(scratch, stored)
            insert_results(scratch, stored)
            rows = [(number, *each[1:]) for number, each in batch]
            write_rows(scratch, imported_games, ("game_id", *Staged._fields[1:]), [rows])
        scratch.commit()

    def _seat(self, game: NewGame) -> tuple[int, ...]:
        return tuple(self.names.setdefault(seat.name, len(self.names) + 1) for seat in game.record.seats)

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
                query = _rows(table, "stage", before, import_id)
                connection.exec_driver_sql(f"INSERT INTO main.{table.name} ({_columns(table)}) {query}")
        else:
            for table in _COPIED:
                rows = self._scratch.exec_driver_sql(_rows(table, "main", before, import_id))
                write_rows(connection, table, table.columns.keys(), rows.partitions(10_000))


def _columns(table: Table) -> str:
    return ", ".join(f'"{column.name}"' for column in table.columns)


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
    """The games must be checked, and in their stored form."""
    with scratch_folder() as folder:
        path = folder / "import.sqlite"
        with create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool).connect() as scratch:
            stage = Stage(scratch, path)
            try:
                stage.fill(club, arriving)
            except OperationalError as error:
                raise StoreError(f"There is no room in {path.parents[1]} to prepare the import.") from error
            yield stage
