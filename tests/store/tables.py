"""A live game, and short ways to write to it."""

from sqlalchemy import select

from golfcore.games.scorekeeping.entries import Entry
from golfcore.store.db.schema.standings import results
from golfcore.store.scorecards.change_log import new_uid, read_changes
from golfcore.store.scorecards.entries import Edit, save_edit
from golfcore.store.scorecards.games import load_game
from tests.support import MEMBER, record_of, start_game


def start(database, scores=None, **fields):
    fields.setdefault("holes", 3)
    return start_game(database, MEMBER, record_of(scores or {"Ann": [], "Bo": []}, **fields))


def enter(database, code, seat, hole, value, actor=MEMBER, seen=""):
    edit = Edit(new_uid(), hole, seat, Entry(total=value) if isinstance(value, int) else value, seen)
    save_edit(database, actor, code, edit)
    return edit


def totals(database, code):
    return {cell: entry.total for cell, entry in load_game(database, code).record.entries.items()}


def history(database, code):
    with database.read() as connection:
        return read_changes(connection, load_game(database, code).id)


def result_rows(database, *columns):
    query = select(*(results.c[name] for name in columns)).order_by(results.c.game_id, results.c.seat)
    with database.read() as connection:
        return [tuple(row) for row in connection.execute(query)]
