"""Storing a sheet's changes as one import, and undoing it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, delete, func, insert, select, update

from golfcore import clock
from golfcore.errors import InvalidEntry
from golfcore.games.names import spaced_key
from golfcore.games.scorekeeping.record import check_record
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import enrol, read_players, update_player
from golfcore.store.club.settings import load_club, new_revision
from golfcore.store.db.database import Database
from golfcore.store.db.schema.club import players
from golfcore.store.db.schema.games import games, imports, seats
from golfcore.store.db.schema.imports import declined_changes, dropped_games, imported_answers, imported_names
from golfcore.store.db.schema.solitaire import solitaire_games
from golfcore.store.db.schema.standings import results
from golfcore.store.imports.history import read_superseded
from golfcore.store.imports.matching import Change, Decision, Plan, Sheet, read_plan, read_start
from golfcore.store.imports.staging import Stage, Staged, staged
from golfcore.store.scorecards.change_log import log_change
from golfcore.store.scorecards.games import read_games
from golfcore.store.scorecards.new_games import NewGame
from golfcore.store.standings.results import write_results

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


class Decided(NamedTuple):
    change: Change
    decision: Decision
    all_at_once: bool = False

    @property
    def is_stored(self) -> bool:
        return self.change.sheet is not None and self.decision is not Decision.KEEP

    @property
    def voids(self) -> int | None:
        held = self.change.held
        return held.id if held and not held.void and self.decision is Decision.TAKE else None


def load_plan(database: Database, sheet: Sheet) -> Plan:
    with database.read() as connection:
        return read_plan(connection, sheet)


def load_answers(database: Database) -> list[Remembered]:
    """Newest first. Undoing an import forgets its answers."""
    kept = select(*imported_answers.c["headings", "answers"]).join(imports).where(~imports.c.undone)
    with database.read() as connection:
        rows = connection.execute(kept.order_by(imports.c.id.desc()).limit(_SHEETS_REMEMBERED))
        return [Remembered(*row) for row in rows]


def store_import(
    database: Database,
    actor: Actor,
    sheet: Sheet,
    plan: Plan,
    decided: Sequence[Decided],
    answers: Remembered,
    progress: Callable[[float], None],
) -> int | None:
    """The import's id, or None if the club has changed since the plan was made, and nothing was stored."""
    actor.require_admin("import games")
    # The slow work is done aside, so that the club is locked only while its rows are copied in.
    arriving = _to_stage(plan, decided, progress)
    with staged(load_club(database), arriving) as stage, database.write() as connection:
        # Checked under the write lock, so that two clicks cannot both add the same night.
        if read_start(connection, sheet).basis != plan.basis:
            return None
        new = insert(imports).values(source=sheet.source, at=clock.now(), device_name=actor.device_name)
        new = new.values(undone=False, new_players=[], continues=plan.continues)
        import_id = int(connection.execute(new.returning(imports.c.id)).scalar_one())
        connection.execute(insert(imported_answers).values(import_id=import_id, **answers._asdict()))
        _add_games(connection, import_id, plan, stage)
        _settle(connection, actor, import_id, plan, decided)
        new_revision(connection, logged=True)
    return import_id


def _to_stage(plan: Plan, decided: Sequence[Decided], progress: Callable[[float], None]) -> Iterator[Staged]:
    for index, each in enumerate(decided):
        if index % _GAMES_A_REPORT == 0:
            progress(index / len(decided))
        if each.is_stored and (arrival := each.change.sheet):
            record = arrival.record
            if any(plan.name_of(name) != name for name in arrival.names):
                named = tuple(replace(seat, name=plan.name_of(seat.name)) for seat in record.seats)
                record = replace(record, seats=named)
            # A game of bare numbers is in its stored form already.
            is_plain = not (arrival.has_hands or record.rules or any(f.noted for f in record.facts.values()))
            game = NewGame(record if is_plain else check_record(record), arrival.played)
            yield Staged(game, arrival.fingerprint(), arrival.details(), each.voids)


def _add_games(connection: Connection, import_id: int, plan: Plan, stage: Stage) -> None:
    roster = {player.name: player.id for player in read_players(connection).values()}
    seated = {name: roster.get(name) or enrol(connection, name, apart=True) for name in stage.names}
    brought = set(seated.values()) - set(roster.values()) | _show_again(connection, set(seated.values()))
    stage.copy_into(connection, import_id, seated)
    connection.execute(update(imports).where(imports.c.id == import_id).values(new_players=sorted(brought)))
    ids = roster | seated
    meant = {spaced_key(name): ids[plan.name_of(name)] for name in plan.players if plan.name_of(name) in ids}
    if rows := [{"import_id": import_id, "name_key": key, "player_id": who} for key, who in meant.items()]:
        connection.execute(insert(imported_names), rows)


def _settle(
    connection: Connection, actor: Actor, import_id: int, plan: Plan, decided: Sequence[Decided]
) -> None:
    """Void the games that the sheet replaced or lost, and note the changes that were declined."""
    voided = [each.voids for each in decided if each.voids]
    _set_void(connection, actor, voided, void=True)
    _hide_idle(connection, _seated(connection, voided) & _brought(connection))  # such as a misspelt name
    dropped = [{"game_id": each.voids} for each in decided if each.voids and not each.change.sheet]
    declined = []
    for number, (change, decision, all_at_once) in enumerate(decided):
        row = change.sheet if decision is Decision.KEEP else None
        # Beside a game that is added as another, the sheet's old one is kept though it has no row.
        is_let_go = decision is Decision.ADD and change.held and change.held.sheet in plan.continues
        if decision is Decision.KEEP or is_let_go:
            version = {"fingerprint": row and row.fingerprint(), "details": row and row.details()}
            game_id = change.held and change.held.id
            declined.append({"number": number, "game_id": game_id, "all_at_once": all_at_once} | version)
    for table, rows in ((dropped_games, dropped), (declined_changes, declined)):
        if rows:
            connection.execute(insert(table).values(import_id=import_id), rows)


def _seated(connection: Connection, game_ids: Sequence[int]) -> set[int]:
    batches = (game_ids[at : at + _IDS_A_STATEMENT] for at in range(0, len(game_ids), _IDS_A_STATEMENT))
    queries = (select(seats.c.player_id).where(seats.c.game_id.in_(ids)) for ids in batches)
    return {player_id for query in queries for player_id in connection.scalars(query)}


def _show_again(connection: Connection, seated: set[int]) -> set[int]:
    """Bring back those who were hidden when their imported games were undone or replaced."""
    hidden = set(connection.scalars(select(players.c.id).where(players.c.hidden, _IDLE)))
    returning = seated & hidden & _brought(connection)
    for player_id in returning:
        update_player(connection, player_id, hidden=False)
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


def load_imports(database: Database) -> Sequence[Row[Any]]:
    """Newest first, each with its count of `games`."""
    count = select(func.count()).where(games.c.import_id == imports.c.id).scalar_subquery().label("games")
    with database.read() as connection:
        return connection.execute(select(imports, count).order_by(imports.c.id.desc())).all()


def undo_import(database: Database, actor: Actor, import_id: int) -> int:
    """Void its games, put back those it replaced, and hide its idle players. Returns the games voided."""
    actor.require_admin("undo an import")
    with database.write() as connection:
        row = connection.execute(select(imports).where(imports.c.id == import_id)).first()
        if row is None:
            raise InvalidEntry(f"This club has no import {import_id}.")
        if row.undone:
            raise InvalidEntry(f"Import {import_id} is already undone.")
        superseded = read_superseded(connection)
        connection.execute(update(imports).where(imports.c.id == import_id).values(undone=True))
        its_games = select(games.c.id).where(games.c.import_id == import_id)
        connection.execute(delete(results).where(results.c.game_id.in_(its_games)))
        live = update(games).where(games.c.import_id == import_id, ~games.c.void)
        voided = connection.execute(live.values(void=True, revision=games.c.revision + 1)).rowcount
        # A game comes back once nothing stands in its place, unless its own import is undone too.
        undone = set(connection.scalars(select(games.c.id).join(imports).where(imports.c.undone)))
        returning = sorted(superseded - read_superseded(connection) - undone)
        _show_again(connection, _seated(connection, returning))
        _set_void(connection, actor, returning, void=False)
        _hide_idle(connection, _brought(connection, imports.c.undone))
        new_revision(connection)
    return voided


def _hide_idle(connection: Connection, player_ids: set[int]) -> None:
    for player_id in player_ids & set(
        connection.scalars(select(players.c.id).where(~players.c.hidden, _IDLE))
    ):
        update_player(connection, player_id, hidden=True)
