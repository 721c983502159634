"""Saving one cell of a scorecard: exactly once, and never over an entry that the sender has not seen."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from sqlalchemy import Connection, bindparam, insert, update

from golfcore.errors import ClubhouseError, InvalidEntry
from golfcore.games.scorekeeping.entries import Entry, HoleFacts
from golfcore.games.scorekeeping.record import Record, check_hole
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import read_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.games import BLANK_FACTS, games, holes, scores
from golfcore.store.scorecards.change_log import find_change, log_change
from golfcore.store.scorecards.games import StoredGame, read_game
from golfcore.store.standings.results import write_results

_NEXT_REVISION = update(games).where(games.c.id == bindparam("game")).values(revision=games.c.revision + 1)


class Conflict(ClubhouseError):
    """The cell changed after the sender last saw it."""

    def __init__(self, device_name: str) -> None:
        super().__init__(f"{device_name} changed this first.")
        self.device_name = device_name


@dataclass(frozen=True)
class Edit:
    uid: str  # unique to this edit; it becomes the cell's version
    hole: int
    seat: int | None  # None for the hole's own facts
    value: Entry | HoleFacts | None  # None clears the cell
    seen: str = ""  # the version that the sender's screen showed
    undoes: str | None = None


def save_edit(database: Database, actor: Actor, code: str, edit: Edit) -> None:
    with database.write() as connection:
        if find_change(connection, edit.uid):
            return  # a resend whose answer was lost
        game = read_game(connection, code)
        game.require_changeable(actor, read_club(connection))
        apply_edit(connection, actor, game, edit)


def apply_edit(connection: Connection, actor: Actor, game: StoredGame, edit: Edit) -> None:
    record = _edited(game.record, edit)
    before, after = cell_value(game.record, edit.seat, edit.hole), cell_value(record, edit.seat, edit.hole)
    version = game.versions.get((edit.seat, edit.hole), "")
    # Two phones that agree have nothing to argue about.
    if version != edit.seen and before != after:
        other = find_change(connection, version)
        raise Conflict(other.device_name if other else "Another device")

    table = holes if edit.seat is None else scores
    cell = {"game_id": game.id, "hole": edit.hole} | ({} if edit.seat is None else {"seat": edit.seat})
    values = (flat(after) or asdict(Entry())) | {"version": edit.uid}
    if version:
        connection.execute(update(table).filter_by(**cell), values)
    else:
        connection.execute(insert(table), cell | values)
    log_change(
        connection,
        actor,
        game.id,
        edit.uid,
        hole=edit.hole,
        seat=edit.seat,
        before=flat(before),
        after=flat(after),
        undoes=edit.undoes,
    )
    connection.execute(_NEXT_REVISION, {"game": game.id})
    if record.finished:
        write_results(connection, [replace(game, record=record)])


def cell_value(record: Record, seat: int | None, hole: int) -> Entry | HoleFacts | None:
    return record.facts_of(hole) if seat is None else record.entries.get((seat, hole))


def flat(value: Entry | HoleFacts | None) -> dict[str, Any] | None:
    """A cell's value as its row, the change log and the keypad hold it."""
    if isinstance(value, HoleFacts):
        return BLANK_FACTS | value.flat()
    return {"cards": value.cards, "total": value.total, "penalty": value.penalty} if value else None


def _edited(record: Record, edit: Edit) -> Record:
    facts, entries = dict(record.facts), dict(record.entries)
    if edit.seat is None:
        facts[edit.hole] = edit.value if isinstance(edit.value, HoleFacts) else HoleFacts()
    elif not 0 <= edit.seat < len(record.seats):
        raise InvalidEntry("That player is no longer in this game.")
    elif isinstance(edit.value, Entry):
        entries[edit.seat, edit.hole] = edit.value
    elif record.finished:
        raise InvalidEntry("Reopen the game before clearing a score.")
    else:
        entries.pop((edit.seat, edit.hole), None)
    record = replace(record, facts=facts, entries=entries)
    checked = {(seat, edit.hole): entry for seat, entry in check_hole(record, edit.hole).items()}
    return replace(record, entries=entries | checked)
