"""Each player's handicap as it stands, and the ones that an admin sets."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any
from weakref import ref

from sqlalchemy import Connection, Row, delete, func, insert, select

from golfcore.caching import remembered
from golfcore.club.handicaps import LATEST_GAMES, Handicap, Outing, handicaps
from golfcore.errors import InvalidEntry
from golfcore.games.registry import table_game
from golfcore.games.scorekeeping.tally import tally
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import new_revision, read_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.events import entrants, event_tables, set_handicaps
from golfcore.store.db.schema.standings import results
from golfcore.store.scorecards.games import StoredGame, read_games


def load_handicaps(database: Database, kind: str) -> dict[int, Handicap]:
    with database.read() as connection:
        return read_handicaps(connection, kind)


@remembered(16, key=lambda connection, kind: (ref(connection.engine), read_club(connection).revision, kind))
def read_handicaps(connection: Connection, kind: str) -> dict[int, Handicap]:
    """By player. Someone who has none plays level. Shared, so read only."""
    outings: dict[int, list[Outing]] = defaultdict(list)
    for who, outing in _read_outings(connection, kind):
        outings[who].append(outing)
    found = handicaps(outings)
    for row in connection.execute(select(set_handicaps).filter_by(kind=kind)):
        found[row.player_id] = Handicap(row.per_hole, by_hand=True)
    return found


def _read_outings(connection: Connection, kind: str) -> Iterator[tuple[int, Outing]]:
    order = results.c["day", "played_at", "game_id"]
    age = func.row_number().over(partition_by=results.c.player_id, order_by=[each.desc() for each in order])
    aged = select(*results.c["game_id", "seat"], age.label("age")).where(results.c.kind == kind).subquery()
    same = (aged.c.game_id == results.c.game_id) & (aged.c.seat == results.c.seat)
    rows = connection.execute(
        select(results).join(aged, same).where(aged.c.age <= LATEST_GAMES).order_by(*order)
    ).all()
    # A result does not say which of its holes were penalties, so those games are read whole.
    penalised = {
        game.id: game for game in read_games(connection, list({row.game_id for row in rows if row.penalties}))
    }
    has_par = table_game(kind).has_par
    for row in rows:
        spread = _without_penalties(penalised[row.game_id], row) if row.penalties else row.spread
        counted = [(strokes - par, count) for par, strokes, count in spread if par or not has_par]
        if counted:
            yield (
                row.player_id,
                Outing(row.game_id, sum(s * count for s, count in counted), sum(c for _, c in counted)),
            )
        elif row.holes and not row.spread and not has_par:  # only the total was kept
            yield row.player_id, Outing(row.game_id, row.total, row.holes)


def _without_penalties(game: StoredGame, row: Row[Any]) -> list[tuple[int, int, int]]:
    record = game.record
    player = tally(record).players[row.seat]
    clean = (
        hole
        for hole in player.counted
        if (entry := record.entries.get((row.seat, hole))) and not entry.penalty
    )
    return [(record.facts_of(hole).par or 0, player.scores[hole].strokes, 1) for hole in clean]


def read_handicap_in(connection: Connection, game: StoredGame, player_id: int) -> float:
    """For a late joiner: the one that the game's event has fixed, or else today's."""
    its_event = entrants.join(event_tables, event_tables.c.event_id == entrants.c.event_id)
    theirs = (event_tables.c.game_id == game.id) & (entrants.c.player_id == player_id)
    fixed: float | None = connection.scalar(select(entrants.c.handicap).select_from(its_event).where(theirs))
    return (
        read_handicaps(connection, game.record.kind).get(player_id, Handicap()).per_hole
        if fixed is None
        else fixed
    )


def set_handicap(database: Database, actor: Actor, kind: str, player_id: int, per_hole: float | None) -> None:
    """None goes back to working it out from their games."""
    actor.require_admin("set a handicap")
    least, most = table_game(kind).score_range(None, {})
    if per_hole is not None and not abs(per_hole) <= most - least:
        raise InvalidEntry(
            f"A handicap is at most {most - least} strokes a {table_game(kind).hole_word} either way."
        )
    with database.write() as connection:
        connection.execute(delete(set_handicaps).filter_by(player_id=player_id, kind=kind))
        if per_hole is not None:
            connection.execute(
                insert(set_handicaps).values(player_id=player_id, kind=kind, per_hole=per_hole)
            )
        new_revision(connection)
