"""Each game's history: what changed, when, and from which device."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from msgspec.json import decode
from sqlalchemy import Connection, Row, Text, and_, bindparam, cast, insert, select, update

from golfcore import clock
from golfcore.games.scorekeeping.entries import Entry, HoleFacts
from golfcore.games.scorekeeping.record import Record
from golfcore.store.club.roles import Actor
from golfcore.store.db.prepared import Prepared
from golfcore.store.db.schema.games import changes, games, scores
from golfcore.store.scorecards.games import StoredGame

GONE = -1  # the seat of a late joiner who has been taken out
_UNDO_DEPTH = 12  # sent at a time; each undo brings the next into reach
_UNDO_REACH = 1000  # of a game's latest changes, so that a long history makes no save slower
_BLANK = dict.fromkeys(["hole", "seat", "before", "after", "undoes"])
_INSERT = Prepared(insert(changes), sets=["uid", "game_id", "at", "device_id", "device_name", *_BLANK])
_BY_UID = Prepared(select(changes).where(changes.c.uid == bindparam("uid")))
_OF_GAME = select(changes).where(changes.c.game_id == bindparam("game")).order_by(changes.c.id.desc())
_TO_SETUP = _OF_GAME.where(changes.c.hole.is_(None))
_TO_CELLS_AFTER = _OF_GAME.where(changes.c.hole.is_not(None), changes.c.id > bindparam("line"))
_RECENT = (
    _OF_GAME.with_only_columns(
        *changes.c["id", "uid", "seat", "hole", "before", "after", "undoes", "device_id"]
    )
    .limit(_UNDO_REACH)
    .cte("recent")
)
_UNDOABLE = Prepared(
    select(*_RECENT.c["uid", "seat", "hole"])
    # As text, since every save reads these and msgspec decodes them ten times as fast.
    .add_columns(*(cast(_RECENT.c[name], Text).label(name) for name in ("before", "after")))
    .where(
        _RECENT.c.device_id == bindparam("device"),
        _RECENT.c.hole.is_not(None),
        _RECENT.c.undoes.is_(None),
        _RECENT.c.uid.not_in(select(_RECENT.c.undoes).where(_RECENT.c.undoes.is_not(None))),
    )
    .order_by(_RECENT.c.id.desc())
    .limit(_UNDO_DEPTH)
)
_ITS_SCORE = [scores.c[name] == changes.c[name] for name in ("game_id", "hole", "seat")]
_LATEST_CELLS = Prepared(
    _OF_GAME.with_only_columns(*changes.c["uid", "seat", "hole", "device_id"])
    .add_columns(*scores.c["cards", "total", "penalty", "version"])
    .outerjoin_from(changes, scores, and_(*_ITS_SCORE))
    .limit(bindparam("most"))
)


def new_uid() -> str:
    return secrets.token_hex(10)


def log_change(
    connection: Connection, actor: Actor, game_id: int, uid: str | None = None, **what: Any
) -> None:
    who = {"device_id": actor.device_id, "device_name": actor.device_name}
    _INSERT.run(connection, uid=uid or new_uid(), game_id=game_id, at=clock.now(), **who, **_BLANK | what)


def write_void(connection: Connection, actor: Actor, game: StoredGame, *, void: bool) -> StoredGame:
    connection.execute(update(games).filter_by(id=game.id).values(void=void, revision=game.revision + 1))
    log_change(connection, actor, game.id, before={"void": game.void}, after={"void": void})
    return replace(game, void=void, revision=game.revision + 1)


def find_change(connection: Connection, uid: str) -> Row[Any] | None:
    row: Row[Any] | None = _BY_UID.first(connection, uid=uid)
    return row


def read_changes(connection: Connection, game_id: int, most: int | None = None) -> Sequence[Row[Any]]:
    """Newest first. A change to the set-up has no hole, and the start of a game has no `after`."""
    return connection.execute(_OF_GAME.limit(most), {"game": game_id}).all()


def read_latest_cells(connection: Connection, game_id: int, most: int) -> Sequence[Row[Any]]:
    """The last few changes, newest first: the uid, seat, hole and device, and what that score is now."""
    return _LATEST_CELLS.run(connection, game=game_id, most=most)


def last_other_device(
    connection: Connection, game_id: int, cell: tuple[int | None, int], actor: Actor
) -> str:
    theirs = _OF_GAME.filter_by(seat=cell[0], hole=cell[1]).where(changes.c.device_id != actor.device_id)
    row = connection.execute(theirs.limit(1), {"game": game_id}).first()
    return str(row.device_name) if row else "Another device"


def read_as_finished(connection: Connection, game: StoredGame) -> Record | None:
    """A finished game's record before any later entries, or None if there were none."""
    if not game.record.finished:
        return None
    facts, entries = dict(game.record.facts), dict(game.record.entries)
    to_setup = connection.execute(_TO_SETUP, {"game": game.id}).all()
    finish = next((change.id for change in to_setup if "finished" in (change.after or {})), 0)
    for change in connection.execute(_TO_CELLS_AFTER, {"game": game.id, "line": finish}):
        if change.seat is None:
            facts[change.hole] = HoleFacts.of(change.before or {})
        elif change.before:
            entries[change.seat, change.hole] = Entry(**change.before)
        else:
            entries.pop((change.seat, change.hole), None)
    then = replace(game.record, facts=facts, entries=entries)
    return None if then == game.record else then


def undoable_changes(connection: Connection, game_id: int, actor: Actor) -> list[dict[str, Any]]:
    """This device's recent entries that it has not undone, newest first, as the keypad holds them."""
    return [
        {
            "id": uid,
            "seat": seat,
            "hole": hole,
            "before": before and decode(before),
            "value": after and decode(after),
        }
        for uid, seat, hole, before, after in _UNDOABLE.run(connection, game=game_id, device=actor.device_id)
    ]
