"""Storing a sheet's changes as one import, and undoing it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Table, delete, func, insert, select, update

from golfcore import clock
from golfcore.errors import InvalidEntry
from golfcore.games.names import spaced_key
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
from golfcore.store.imports.matching import Decision, Plan, read_start
from golfcore.store.imports.staging import copy_in, staged
from golfcore.store.scorecards.change_log import write_void
from golfcore.store.scorecards.games import StoredGame, read_games
from golfcore.store.standings.results import write_results
from golfcore.wording import counted, listed

_SHEETS_REMEMBERED = 200
_IDLE = (
    ~select(seats).join(games).where(seats.c.player_id == players.c.id, ~games.c.void).exists()
    & ~select(solitaire_games).where(solitaire_games.c.player_id == players.c.id).exists()
)


class Remembered(NamedTuple):
    """What the club said about one sheet."""

    headings: list[str]
    answers: dict[str, Any]


def load_answers(database: Database) -> list[Remembered]:
    """Newest first. Undoing an import forgets its answers."""
    kept = select(*imported_answers.c["headings", "answers"]).join(imports).where(~imports.c.undone)
    rows = database.rows(kept.order_by(imports.c.id.desc()).limit(_SHEETS_REMEMBERED))
    return [Remembered(*row) for row in rows]


def store_import(
    database: Database, actor: Actor, plan: Plan, answers: Remembered, progress: Callable[[float], object]
) -> int | None:
    """The import's id, or None if the club has changed since the plan was made, and nothing was stored."""
    actor.require_admin("import games")
    # The slow work is done aside, so that the club is locked only while its rows are copied in.
    with staged(load_club(database), plan, progress) as scratch, database.write() as connection:
        # Checked under the write lock, so that two clicks cannot both add the same night.
        if read_start(connection, plan.sheet).basis != plan.basis:
            return None
        meant, brought = _enrol(connection, plan)
        new = insert(imports).values(source=plan.sheet.source, at=clock.now(), device_name=actor.device_name)
        new = new.values(undone=False, new_players=sorted(brought), continues=plan.continues)
        import_id = int(connection.execute(new.returning(imports.c.id)).scalar_one())
        if any(change.is_stored for change in plan.changes):
            numbered = {number: meant[name] for number, name in enumerate(plan.players) if name in meant}
            copy_in(scratch, connection, import_id, numbered)
        voided = list(read_games(connection, [change.voids for change in plan.changes if change.voids]))
        _set_void(connection, actor, voided, void=True)
        _set_hidden(connection, _seated(voided) & _brought(connection), hidden=True)  # such as a misspelling
        _remember(connection, import_id, plan, answers, meant)
        new_revision(connection, logged=True)
    return import_id


def _enrol(connection: Connection, plan: Plan) -> tuple[dict[str, int], set[int]]:
    """The id of the player that each of the sheet's names means, and the players whom this import brings."""
    roster = {player.name: player.id for player in read_players(connection).values()}
    names = (plan.name_of(name) for change in plan.changes if change.is_stored for name in change.game.names)
    seated = {name: roster.get(name) or enrol(connection, name, apart=True) for name in dict.fromkeys(names)}
    new = set(seated.values()) - set(roster.values())
    returning = _set_hidden(connection, set(seated.values()) & _brought(connection), hidden=False)
    ids = roster | seated
    meant = {written: ids[name] for written in plan.players if (name := plan.name_of(written)) in ids}
    return meant, new | returning


def _remember(
    connection: Connection, import_id: int, plan: Plan, answers: Remembered, meant: dict[str, int]
) -> None:
    """What the next copy of the sheet need not be asked, and what an undo must put back."""
    by_key = {spaced_key(written): who for written, who in meant.items()}
    rows: dict[Table, list[dict[str, Any]]] = {
        imported_answers: [answers._asdict()],
        imported_names: [{"name_key": key, "player_id": who} for key, who in by_key.items()],
        dropped_games: [{"game_id": each.voids} for each in plan.changes if each.voids and not each.sheet],
        declined_changes: [],
    }
    for number, change in enumerate(plan.changes):
        row = change.sheet if change.decision is Decision.KEEP else None
        # Beside a game that is added as another, the sheet's old one is kept though it has no row.
        is_let_go = change.decision is Decision.ADD and change.held and change.held.sheet in plan.continues
        if change.decision is Decision.KEEP or is_let_go:
            version = {"fingerprint": row and row.fingerprint(), "details": row and row.details()}
            which = {"number": number, "game_id": change.held and change.held.id}
            rows[declined_changes].append(which | version | {"all_at_once": change.all_at_once})
    for table in filter(rows.get, rows):
        connection.execute(insert(table).values(import_id=import_id), rows[table])


def _seated(stored: list[StoredGame]) -> set[int]:
    return {player_id for game in stored for player_id in game.player_ids}


def _brought(connection: Connection, *conditions: ColumnElement[bool]) -> set[int]:
    lists = connection.scalars(select(imports.c.new_players).where(*conditions))
    return {player_id for ids in lists for player_id in ids}


def _set_hidden(connection: Connection, player_ids: set[int], *, hidden: bool) -> set[int]:
    """Hide or show those of them who have no game, and return whom that changed."""
    idle = select(players.c.id).where(_IDLE, players.c.hidden != hidden)
    changed = player_ids & set(connection.scalars(idle)) if player_ids else set()
    for player_id in changed:
        update_player(connection, player_id, hidden=hidden)
    return changed


def _set_void(connection: Connection, actor: Actor, stored: list[StoredGame], *, void: bool) -> None:
    for game in stored:
        if game.void != void:
            write_results(connection, [write_void(connection, actor, game, void=void)])


def load_imports(database: Database) -> Sequence[Row[Any]]:
    """Newest first, each with its count of `games`."""
    count = select(func.count()).where(games.c.import_id == imports.c.id).scalar_subquery().label("games")
    return database.rows(select(imports, count).order_by(imports.c.id.desc()))


def undo_import(database: Database, actor: Actor, import_id: int) -> str:
    """Void its games, put back those it voided, hide its idle players, and say what was done."""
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
        returning = list(read_games(connection, sorted(superseded - read_superseded(connection) - undone)))
        _set_hidden(connection, _seated(returning) & _brought(connection), hidden=False)
        _set_void(connection, actor, returning, void=False)
        _set_hidden(connection, _brought(connection, imports.c.undone), hidden=True)
        new_revision(connection)
    counts = {"voided": voided, "put back": sum(game.void for game in returning)}
    done = [f"{counted(count, 'game')} {what}" for what, count in counts.items() if count]
    return f"Import {import_id} is undone: {listed(done) or 'its answers are forgotten'}."
