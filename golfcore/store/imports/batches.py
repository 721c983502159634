"""Storing a sheet's games as one import, and undoing it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from sqlalchemy import Connection, delete, func, insert, select, update

from golfcore import clock
from golfcore.errors import InvalidEntry
from golfcore.games.names import name_key
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import read_players
from golfcore.store.club.settings import new_revision
from golfcore.store.db.database import Database
from golfcore.store.db.schema.club import players
from golfcore.store.db.schema.games import games, imports, seats
from golfcore.store.db.schema.imports import imported_games, imported_names
from golfcore.store.db.schema.solitaire import solitaire_games
from golfcore.store.db.schema.standings import results
from golfcore.store.imports.matching import Arrival, Plan, read_plan
from golfcore.store.scorecards.change_log import log_change
from golfcore.store.scorecards.games import read_games
from golfcore.store.scorecards.new_games import NewGame, add_games
from golfcore.store.standings.results import write_results


class IfChanged(StrEnum):
    """What to do with a game that looks like a corrected copy of one in the club."""

    REPLACE = "replace"
    SKIP = "skip"
    ADD = "add"


@dataclass(frozen=True)
class PastImport:
    id: int
    source: str
    at: datetime
    device_name: str
    undone: bool
    games: int


def load_plan(database: Database, arrivals: Sequence[Arrival], renames: Mapping[str, str]) -> Plan:
    with database.read() as connection:
        return read_plan(connection, arrivals, renames)


def to_store(plan: Plan, if_changed: IfChanged | None) -> list[Arrival]:
    changed = plan.changed if if_changed in (IfChanged.REPLACE, IfChanged.ADD) else []
    return [*plan.new, *(each.arrival for each in changed)]


def store_import(
    database: Database,
    actor: Actor,
    source: str,
    arrivals: Sequence[Arrival],
    *,
    renames: Mapping[str, str],
    if_changed: IfChanged | None,
    progress: Callable[[float], None],
) -> tuple[Plan, int | None]:
    """What was done, and the import's id unless there was nothing to add."""
    actor.require_admin("import games")
    with database.write() as connection:
        # Planned again under the write lock, so that two clicks cannot both add the same night.
        plan = read_plan(connection, arrivals, renames)
        if plan.changed and if_changed is None:
            raise InvalidEntry("The club's games changed while the sheet was being read. Import it again.")
        wanted = to_store(plan, if_changed)
        if not wanted:
            return plan, None
        roster_before = read_players(connection)
        new = insert(imports).values(
            source=source, at=clock.now(), device_name=actor.device_name, undone=False, new_players=[]
        )
        import_id = int(connection.execute(new.returning(imports.c.id)).scalar_one())
        stored = add_games(
            connection,
            [_with_roster_names(arrival, plan) for arrival in wanted],
            import_id=import_id,
            progress=lambda done: progress(done / len(wanted)),
        )
        replaced = [each.stored.id for each in plan.changed] if if_changed is IfChanged.REPLACE else []
        _set_void(connection, actor, replaced, void=True)
        replaces = [*[None] * (len(wanted) - len(replaced)), *replaced]
        connection.execute(
            insert(imported_games),
            [
                {"game_id": game.id, "fingerprint": arrival.fingerprint(), "replaces": old}
                for game, arrival, old in zip(stored, wanted, replaces, strict=True)
            ],
        )
        named = {
            seat.name: player_id
            for game, arrival in zip(stored, wanted, strict=True)
            for seat, player_id in zip(arrival.record.seats, game.player_ids, strict=True)
        }
        connection.execute(
            insert(imported_names),
            [{"import_id": import_id, "name_key": name_key(n), "player_id": p} for n, p in named.items()],
        )
        seated = set(named.values())
        brought = (seated - set(roster_before)) | _show_again(connection, seated)
        connection.execute(
            update(imports).where(imports.c.id == import_id).values(new_players=sorted(brought))
        )
        new_revision(connection)
    return plan, import_id


def _with_roster_names(arrival: Arrival, plan: Plan) -> NewGame:
    record = arrival.record
    if any(plan.name_of(seat.name) != seat.name for seat in record.seats):
        record = replace(record, seats=tuple(replace(s, name=plan.name_of(s.name)) for s in record.seats))
    return NewGame(record, arrival.played)


def _show_again(connection: Connection, seated: set[int]) -> set[int]:
    """Bring back those whom the undoing of an earlier import hid."""
    hidden = set(connection.scalars(select(players.c.id).where(players.c.hidden)))
    returning = seated & hidden & _brought_by_undone(connection)
    for player_id in returning:
        connection.execute(update(players).where(players.c.id == player_id).values(hidden=False))
    return returning


def _brought_by_undone(connection: Connection) -> set[int]:
    lists = connection.scalars(select(imports.c.new_players).where(imports.c.undone))
    return {player_id for ids in lists for player_id in ids}


def _set_void(connection: Connection, actor: Actor, ids: Sequence[int], *, void: bool) -> None:
    for game in list(read_games(connection, ids)):
        if game.void != void:
            row = update(games).where(games.c.id == game.id)
            connection.execute(row.values(void=void, revision=game.revision + 1))
            log_change(connection, actor, game.id, before={"void": game.void}, after={"void": void})
            write_results(connection, [replace(game, void=void)])


def load_imports(database: Database) -> list[PastImport]:
    """Newest first."""
    count = select(func.count()).where(games.c.import_id == imports.c.id).scalar_subquery()
    columns = imports.c.id, imports.c.source, imports.c.at, imports.c.device_name, imports.c.undone, count
    with database.read() as connection:
        return [
            PastImport(*row) for row in connection.execute(select(*columns).order_by(imports.c.id.desc()))
        ]


def undo_import(database: Database, actor: Actor, import_id: int) -> int:
    """Void its games, put back those it replaced, and hide its idle players. Returns the games voided."""
    actor.require_admin("undo an import")
    with database.write() as connection:
        row = connection.execute(select(imports).where(imports.c.id == import_id)).first()
        if row is None:
            raise InvalidEntry(f"This club has no import {import_id}.")
        if row.undone:
            raise InvalidEntry(f"Import {import_id} is already undone.")
        its_games = select(games.c.id).where(games.c.import_id == import_id)
        later = (
            select(games.c.import_id)
            .join(imported_games, imported_games.c.game_id == games.c.id)
            .where(imported_games.c.replaces.in_(its_games), games.c.void.is_(False))
        )
        if later_id := connection.scalar(later.limit(1)):
            raise InvalidEntry(f"Import {later_id} corrected some of these games. Undo that one first.")
        connection.execute(delete(results).where(results.c.game_id.in_(its_games)))
        voided = connection.execute(
            update(games)
            .where(games.c.import_id == import_id, games.c.void.is_(False))
            .values(void=True, revision=games.c.revision + 1)
        ).rowcount
        replaced = select(imported_games.c.replaces).where(
            imported_games.c.game_id.in_(its_games), imported_games.c.replaces.is_not(None)
        )
        _set_void(connection, actor, connection.scalars(replaced).all(), void=False)
        connection.execute(update(imports).where(imports.c.id == import_id).values(undone=True))
        _hide_idle(connection, _brought_by_undone(connection))
        new_revision(connection)
    return voided


def _hide_idle(connection: Connection, player_ids: set[int]) -> None:
    at_a_table = select(seats).join(games).where(seats.c.player_id == players.c.id, games.c.void.is_(False))
    at_solitaire = select(solitaire_games).where(solitaire_games.c.player_id == players.c.id)
    idle = update(players).where(~at_a_table.exists(), ~at_solitaire.exists()).values(hidden=True)
    for player_id in player_ids:
        connection.execute(idle.where(players.c.id == player_id))
