"""Saving one cell of a scorecard: exactly once, and never over an entry that the sender has not seen."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select, update

from golfcore.errors import ClubhouseError, InvalidEntry
from golfcore.games.scorekeeping.entries import Entry, HoleFacts
from golfcore.games.scorekeeping.record import Record, check_hole
from golfcore.games.scorekeeping.tally import tally
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import find_player
from golfcore.store.db.database import Database, reader
from golfcore.store.db.prepared import Prepared
from golfcore.store.db.schema.club import players, renames
from golfcore.store.db.schema.games import BLANK_FACTS, games, holes, scores
from golfcore.store.events.saved_events import read_table_of
from golfcore.store.events.tables import follow_table
from golfcore.store.scorecards.change_log import GONE, find_change, last_other_device, log_change, write_void
from golfcore.store.scorecards.games import StoredGame, read_game_row, read_part
from golfcore.store.scorecards.permission import require_changeable
from golfcore.store.standings.results import write_results

_KEPT = "Another phone had called this game off before your scores arrived. They are kept, and it is back on."
_KEPT_OUTSIDE = (
    "The tables were changed before your scores arrived. They are kept, as a game outside the event. "
    "Ask the organiser to count it."
)
_NEXT_REVISION = Prepared(
    update(games).where(games.c.id == bindparam("game")).values(revision=games.c.revision + 1)
)
_INSERT = {table: Prepared(insert(table), sets=table.c.keys()) for table in (holes, scores)}
_UPDATE = {
    table: Prepared(
        update(table).where(*(key == bindparam(f"at_{key.name}") for key in table.primary_key)),
        sets=[column.name for column in table.c if not column.primary_key],
    )
    for table in (holes, scores)
}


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
    seating: Sequence[int | str] = ()  # the players that the sender saw, by id or name; empty for as they are
    made_at: datetime | None = None  # on its phone


def save_edit(database: Database, actor: Actor, code: str, edit: Edit) -> str | None:
    """Returns anything that the sender should be told."""
    actor.require_member("score a game")
    with database.write() as connection:
        if find_change(connection, edit.uid):
            return None  # a resend whose answer was lost
        row = read_game_row(connection, code)
        # Only a finished game has results to work out again, which takes its whole card.
        its_hole = [edit.hole] if 0 < edit.hole <= (row.holes or 0) else []
        game = read_part(connection, row, None if row.finished_at or row.void else its_hole)
        news = None
        if game.void and not game.was_scored:
            # It was thrown away as unplayed, and here are scores from a phone that had not heard.
            follow_table(connection, game, replace(game, void=False))
            game = write_void(connection, actor, game, void=False)
            table = read_table_of(connection, game.id)
            news = _KEPT_OUTSIDE if table and not table.sitting else _KEPT
        require_changeable(connection, actor, game, edit.made_at)
        record = apply_edit(connection, actor, game, _as_seated_now(connection, game, edit))
    if record.finished and tally(record).first != tally(game.record).first:
        # It names no winner, since it stays until dismissed, and the winner may change again.
        return "Your entry changed who won a finished game."
    return news


def seat_now(connection: Connection, game: StoredGame, seating: Sequence[int | str], seat: int) -> int:
    """Where the player who had this seat on the sender's screen sits now, or GONE."""
    return seat_of(connection, game, seating[seat]) if 0 <= seat < len(seating) else seat


@reader
def seat_of(connection: Connection, game: StoredGame, who: int | str) -> int:
    """The seat of a player known by id or by name, even one who has been renamed or merged since."""
    player_id = who if isinstance(who, int) else find_player(connection, who)
    while player_id is not None and player_id not in game.player_ids:
        player_id = connection.scalar(select(players.c.merged_into).where(players.c.id == player_id))
    if player_id is None and isinstance(who, str):
        had_the_name = select(renames.c.player_id).where(renames.c.player_id.in_(game.player_ids))
        player_id = connection.scalar(had_the_name.filter_by(before=who).order_by(renames.c.id.desc()))
    return GONE if player_id is None else game.player_ids.index(player_id)


def _as_seated_now(connection: Connection, game: StoredGame, edit: Edit) -> Edit:
    """An edit is for a player, wherever they have come to sit since it was made."""
    now = partial(seat_now, connection, game, edit.seating)
    if edit.seat is not None:
        return replace(edit, seat=now(edit.seat))
    if isinstance(edit.value, HoleFacts):
        return replace(edit, value=game.record.game.reseat(edit.value, now))
    return edit


def apply_edit(connection: Connection, actor: Actor, game: StoredGame, edit: Edit) -> Record:
    record = _edited(game.record, edit)
    before, after = cell_value(game.record, edit.seat, edit.hole), cell_value(record, edit.seat, edit.hole)
    version = game.versions.get((edit.seat, edit.hole), "")
    if version != edit.seen and before != after:
        raise Conflict(last_other_device(connection, game.id, (edit.seat, edit.hole), actor))
    # Two phones that agree have nothing to argue about. The cell then takes a version that neither has seen,
    # so that neither can go on to replace the other's entry unasked.
    new_version = edit.uid if version == edit.seen else f"{edit.uid}="

    table = holes if edit.seat is None else scores
    cell = {"game_id": game.id, "hole": edit.hole} | ({} if edit.seat is None else {"seat": edit.seat})
    values = (flat(after) or asdict(Entry())) | {"version": new_version}
    if version:
        _UPDATE[table].run(connection, **{f"at_{key}": at for key, at in cell.items()}, **values)
    else:
        _INSERT[table].run(connection, **cell, **values)
    change = {"before": flat(before), "after": flat(after), "undoes": edit.undoes}
    log_change(connection, actor, game.id, edit.uid, hole=edit.hole, seat=edit.seat, **change)
    _NEXT_REVISION.run(connection, game=game.id)
    if record.finished:
        write_results(connection, [replace(game, record=record)])
    return record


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
