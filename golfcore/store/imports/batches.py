"""Storing a sheet's games as one import, and undoing it."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from golfcore import clock
from golfcore.errors import InvalidEntry
from golfcore.games.names import name_key
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import enrol, read_players
from golfcore.store.club.settings import new_revision, read_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.club import players
from golfcore.store.db.schema.games import games, imports, seats
from golfcore.store.db.schema.imports import dropped_games, imported_answers, imported_games, imported_names
from golfcore.store.db.schema.solitaire import solitaire_games
from golfcore.store.db.schema.standings import results
from golfcore.store.imports.arrivals import Arrival
from golfcore.store.imports.matching import Plan, read_names, read_plan
from golfcore.store.imports.staging import Stage, Staged, staged
from golfcore.store.scorecards.change_log import log_change
from golfcore.store.scorecards.games import read_games
from golfcore.store.scorecards.new_games import NewGame
from golfcore.store.standings.results import write_results

_TRIES = 3
_GAMES_A_REPORT = 500
_SHEETS_REMEMBERED = 200
_IDS_A_STATEMENT = 5000
_IDLE = (
    ~select(seats).join(games).where(seats.c.player_id == players.c.id, ~games.c.void).exists()
    & ~select(solitaire_games).where(solitaire_games.c.player_id == players.c.id).exists()
)


class Remembered(NamedTuple):
    """What the club said about one sheet."""

    headings: list[str]
    answers: dict[str, Any]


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


def load_answers(database: Database) -> list[Remembered]:
    """Newest first. Undoing an import forgets its answers."""
    kept = select(*imported_answers.c["headings", "answers"]).join(imports).where(~imports.c.undone)
    with database.read() as connection:
        rows = connection.execute(kept.order_by(imports.c.id.desc()).limit(_SHEETS_REMEMBERED))
        return [Remembered(*row) for row in rows]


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
    answers: Remembered | None = None,
) -> tuple[Plan, int | None]:
    """What was done, and the import's id unless there was nothing to do."""
    actor.require_admin("import games")
    names = list(dict.fromkeys(name for arrival in arrivals for name in arrival.names))
    days = sorted({arrival.day for arrival in arrivals})

    def basis(connection: Connection) -> Hashable:
        """What the plan rests on. Scoring a live game leaves it alone."""
        finished = games.c.finished_at.is_not(None) & games.c.day.between(days[0], days[-1])
        return (
            tuple(connection.execute(select(func.count(), func.sum(games.c.revision)).where(finished)).one()),
            tuple(map(tuple, connection.execute(select(*imports.c["id", "undone"]).order_by(imports.c.id)))),
            tuple(read_names(connection, names, renames).values()),
            read_club(connection).zone,
        )

    for _ in range(_TRIES):
        with database.read() as connection:
            plan, club = read_plan(connection, arrivals, renames), read_club(connection)
            planned_on = basis(connection) if arrivals else None
        if plan.changed and if_changed is None:
            break
        replacing = if_changed is IfChanged.REPLACE
        if not to_store(plan, if_changed) and not (replacing and plan.missing):
            return plan, None
        # The slow work is done aside, so that the club is locked only while its rows are copied in.
        with staged(club, _to_stage(plan, if_changed, progress)) as stage, database.write() as connection:
            # Checked under the write lock, so that two clicks cannot both add the same night.
            if basis(connection) == planned_on:
                import_id = _land(connection, actor, source, plan, stage, replacing=replacing)
                if answers:
                    connection.execute(
                        insert(imported_answers).values(import_id=import_id, **answers._asdict())
                    )
                return plan, import_id
    raise InvalidEntry("The club's games changed while the sheet was being read. Import it again.")


def _to_stage(
    plan: Plan, if_changed: IfChanged | None, progress: Callable[[float], None]
) -> Iterator[Staged]:
    replaces = {id(each.arrival): each.game_id for each in plan.changed if if_changed is IfChanged.REPLACE}
    wanted = to_store(plan, if_changed)
    for index, arrival in enumerate(wanted):
        if index % _GAMES_A_REPORT == 0:
            progress(index / len(wanted))
        record = arrival.record
        if any(plan.name_of(name) != name for name in arrival.names):
            record = replace(record, seats=tuple(replace(s, name=plan.name_of(s.name)) for s in record.seats))
        yield Staged(
            NewGame(record, arrival.played),
            arrival.fingerprint(),
            arrival.details(),
            replaces.get(id(arrival)),
        )


def _land(
    connection: Connection, actor: Actor, source: str, plan: Plan, stage: Stage, *, replacing: bool
) -> int:
    new = insert(imports).values(
        source=source, at=clock.now(), device_name=actor.device_name, undone=False, new_players=[]
    )
    import_id = int(connection.execute(new.returning(imports.c.id)).scalar_one())
    roster = {player.name: player.id for player in read_players(connection).values()}
    seated = {name: roster.get(name) or enrol(connection, name) for name in stage.names}
    brought = set(seated.values()) - set(roster.values()) | _show_again(connection, set(seated.values()))
    stage.copy_into(connection, import_id, seated)
    if named := {
        name_key(name): seated[meant] for name in plan.players if (meant := plan.name_of(name)) in seated
    }:
        rows = [
            {"import_id": import_id, "name_key": key, "player_id": player} for key, player in named.items()
        ]
        connection.execute(insert(imported_names), rows)
    if replacing:
        dropped = [each.game_id for each in plan.missing]
        voided = [*(each.game_id for each in plan.changed), *dropped]
        _set_void(connection, actor, voided, void=True)
        for game_id in dropped:
            connection.execute(insert(dropped_games).values(import_id=import_id, game_id=game_id))
        # A misspelt name goes with the games that it was in.
        _hide_idle(connection, _seated(connection, voided) & _brought(connection))
    connection.execute(update(imports).where(imports.c.id == import_id).values(new_players=sorted(brought)))
    new_revision(connection)
    return import_id


def _seated(connection: Connection, game_ids: Sequence[int]) -> set[int]:
    batches = (game_ids[at : at + _IDS_A_STATEMENT] for at in range(0, len(game_ids), _IDS_A_STATEMENT))
    return {
        p
        for ids in batches
        for p in connection.scalars(select(seats.c.player_id).where(seats.c.game_id.in_(ids)))
    }


def _show_again(connection: Connection, seated: set[int]) -> set[int]:
    """Bring back those who were hidden when their imported games were undone or replaced."""
    hidden = set(connection.scalars(select(players.c.id).where(players.c.hidden, _IDLE)))
    returning = seated & hidden & _brought(connection)
    for player_id in returning:
        connection.execute(update(players).where(players.c.id == player_id).values(hidden=False))
    return returning


def _brought(connection: Connection, *conditions: ColumnElement[bool]) -> set[int]:
    lists = connection.scalars(select(imports.c.new_players).where(*conditions))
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
        dropping = (
            select(imports.c.id)
            .join(dropped_games)
            .where(dropped_games.c.game_id.in_(its_games), ~imports.c.undone)
        )
        if later_id := connection.scalar(later.limit(1)) or connection.scalar(dropping.limit(1)):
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
        dropped = select(dropped_games.c.game_id).where(dropped_games.c.import_id == import_id)
        returning = [*connection.scalars(replaced), *connection.scalars(dropped)]
        _show_again(connection, _seated(connection, returning))
        _set_void(connection, actor, returning, void=False)
        connection.execute(update(imports).where(imports.c.id == import_id).values(undone=True))
        _hide_idle(connection, _brought(connection, imports.c.undone))
        new_revision(connection)
    return voided


def _hide_idle(connection: Connection, player_ids: set[int]) -> None:
    idle = update(players).where(_IDLE).values(hidden=True)
    for player_id in player_ids:
        connection.execute(idle.where(players.c.id == player_id))
