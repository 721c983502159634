"""Making an import's rows in a scratch database, so that the club is locked only to copy them in.

There the games are numbered from 1, and the players by their place in the plan's names.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from sqlalchemy import URL, Connection, NullPool, Table, create_engine, func, select
from sqlalchemy.exc import OperationalError

from golfcore.errors import StoreError
from golfcore.games.scorekeeping.record import check_record
from golfcore.scratch import scratch_folder
from golfcore.store.club.settings import Club
from golfcore.store.db.bulk_rows import write_rows
from golfcore.store.db.schema.games import games, holes, scores, seats
from golfcore.store.db.schema.imports import imported_games
from golfcore.store.db.schema.standings import results
from golfcore.store.imports.arrivals import has_hands
from golfcore.store.imports.matching import Plan
from golfcore.store.scorecards.new_games import NewGame, as_stored, insert_games
from golfcore.store.standings.results import insert_results

_BATCH = 500
_COPIED = (games, seats, holes, scores, results, imported_games)


@contextmanager
def staged(club: Club, plan: Plan, progress: Callable[[float], object]) -> Iterator[Connection]:
    with scratch_folder() as folder:
        url = URL.create("sqlite", database=str(folder / "import.sqlite"))
        with create_engine(url, poolclass=NullPool).connect() as scratch:
            try:
                _fill(scratch, club, plan, progress)
            except OperationalError as error:
                raise StoreError(f"There is no room in {folder.parent} to prepare the import.") from error
            yield scratch


def _fill(scratch: Connection, club: Club, plan: Plan, progress: Callable[[float], object]) -> None:
    scratch.exec_driver_sql("PRAGMA synchronous = OFF")
    scratch.exec_driver_sql("CREATE TABLE seated (staged INTEGER PRIMARY KEY, player INTEGER)")
    for table in _COPIED:  # with no keys or indexes, since the club's own tables check each row
        scratch.exec_driver_sql(f"CREATE TABLE {table.name} ({_columns(table)})")
    numbers = {name: number for number, name in enumerate(plan.players)}
    arriving = [(change.game, change.voids) for change in plan.changes if change.is_stored]
    for start in range(0, len(arriving), _BATCH):
        progress(start / len(arriving))
        stored = []
        origins = []
        for game_id, (game, replaces) in enumerate(arriving[start : start + _BATCH], start + 1):
            record = game.record
            # A game of bare numbers is in its stored form already.
            if has_hands(record) or record.rules or any(facts.noted for facts in record.facts.values()):
                record = check_record(record)
            seated = tuple(numbers[name] for name in game.names)
            stored.append(as_stored(NewGame(record, game.played), game_id, seated, club))
            origins.append((game_id, game.fingerprint(), game.details(), replaces))
        insert_games(scratch, stored)
        insert_results(scratch, stored)
        write_rows(scratch, imported_games, ("game_id", "fingerprint", "details", "replaces"), [origins])
    scratch.commit()


def copy_in(scratch: Connection, club: Connection, import_id: int, player_ids: Mapping[int, int]) -> None:
    """`player_ids` gives the club's id for each player's number."""
    scratch.exec_driver_sql("INSERT INTO seated VALUES (?, ?)", list(player_ids.items()))
    scratch.commit()
    is_sqlite = club.dialect.name == "sqlite"
    source = "stage" if is_sqlite else "main"
    before = club.scalar(select(func.max(games.c.id))) or 0
    renumbered = {
        "id": f"id + {before}",
        "game_id": f"game_id + {before}",
        "player_id": f"(SELECT player FROM {source}.seated WHERE staged = player_id)",
        "import_id": str(import_id),
    }
    if is_sqlite:
        club.exec_driver_sql("PRAGMA cache_size = -32000")  # in kB, so that the indexes stay in memory
        club.exec_driver_sql("ATTACH DATABASE ? AS stage", (scratch.engine.url.database,))
        club.detach()  # SQLite cannot let go of a file within a transaction, so this one is not used again
    for table in _COPIED:
        values = ", ".join(renumbered.get(column.name, f'"{column.name}"') for column in table.columns)
        rows = f"SELECT {values} FROM {source}.{table.name}"
        if is_sqlite:
            club.exec_driver_sql(f"INSERT INTO main.{table.name} ({_columns(table)}) {rows}")
        else:
            write_rows(club, table, table.columns.keys(), scratch.exec_driver_sql(rows).partitions(10_000))


def _columns(table: Table) -> str:
    return ", ".join(f'"{column.name}"' for column in table.columns)
