"""Merging two entries that are one person, and undoing that."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, Text, cast, func, select, update

from golfcore.clock import day_label
from golfcore.errors import InvalidEntry
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import Player, read_players, update_player
from golfcore.store.db.database import Database
from golfcore.store.db.schema import metadata
from golfcore.store.db.schema.club import device_players, players
from golfcore.store.db.schema.events import entrants, event_tables, set_handicaps
from golfcore.store.db.schema.games import games, seats
from golfcore.store.db.schema.solitaire import solitaire_games, solitaire_puzzles
from golfcore.store.db.schema.standings import results

# The tables whose rows follow a merged player, each with what tells that player's rows apart.
_KEYS: dict[Table, ColumnElement[Any]] = {
    seats: seats.c.game_id,
    results: results.c.game_id,
    solitaire_games: solitaire_games.c.id,
    solitaire_puzzles: solitaire_puzzles.c.id,
    entrants: entrants.c.event_id,
    set_handicaps: set_handicaps.c.kind + " " + cast(set_handicaps.c.day, Text),
    device_players: device_players.c.device_id,
}
# Both players can have a row with the same key here. If only the duplicate's value is set, they swap.
_SWAPPED = {entrants: entrants.c.present, set_handicaps: set_handicaps.c.per_hole}
_KEYS_A_STATEMENT = 5000


class Merge(NamedTuple):
    """All that a merge changes. The first two hold keys, by the name of their table."""

    moved: dict[str, list[Any]]
    swapped: dict[str, list[Any]]
    unhides: bool  # the kept player was hidden, and the duplicate was not

    def count(self, table: str) -> int:
        return len(self.moved[table]) + len(self.swapped.get(table, ()))


def preview_merge(database: Database, duplicate: int, kept: int) -> Merge:
    """It leaves out void games, which also move, since nobody counts a draw that was taken back."""
    theirs = select(games.c.id).join(seats).where(seats.c.player_id == duplicate, ~games.c.void)
    with database.read() as connection:
        merge = _plan(connection, duplicate, kept)
        return merge._replace(moved=merge.moved | {"seats": list(connection.scalars(theirs))})


def merge_players(database: Database, actor: Actor, duplicate: int, kept: int) -> None:
    actor.require_admin("merge players")
    with database.write() as connection:
        merge = _plan(connection, duplicate, kept)
        _carry(connection, merge, source=duplicate, target=kept)
        if merge.unhides:
            update_player(connection, kept, hidden=False)
        record = {**merge.moved, "swapped": merge.swapped, "unhides": merge.unhides}
        update_player(connection, duplicate, merged_into=kept, merged_rows=record)


def undo_merge(database: Database, actor: Actor, duplicate: int) -> None:
    """Give back all that the merge carried over. Games played since stay with the player who was kept."""
    actor.require_admin("undo a merge")
    with database.write() as connection:
        row = connection.execute(select(players).where(players.c.id == duplicate)).one()
        if row.merged_into is None:
            raise InvalidEntry(f"{row.name} is not merged with anyone.")
        kept = read_players(connection)[row.merged_into]
        if kept.merged_into is not None:
            raise InvalidEntry(f"{kept.name} has since been merged too. Undo that merge first.")
        moved = dict(row.merged_rows)
        merge = Merge(moved, moved.pop("swapped", {}), moved.pop("unhides", False))
        _carry(connection, merge, source=kept.id, target=duplicate)
        if merge.unhides:
            update_player(connection, kept.id, hidden=True)
        update_player(connection, duplicate, merged_into=None, merged_rows=None)


def _plan(connection: Connection, duplicate: int, kept: int) -> Merge:
    roster = read_players(connection)
    if duplicate == kept or any(who not in roster or roster[who].merged_into for who in (duplicate, kept)):
        raise InvalidEntry("Choose two different players who are both on the roster.")
    _check_one_person(connection, roster[duplicate], roster[kept])
    moved, swapped = {}, {}
    for table in _KEYS:
        theirs, taken = (_read_values(connection, table, who) for who in (duplicate, kept))
        # A seat beside the kept player stays where it is, in a game that is void.
        moved[table.name] = [key for key in theirs if key not in taken]
        if table in _SWAPPED:
            unset = (key for key in taken if not _is_set(taken[key]))
            swapped[table.name] = [key for key in unset if _is_set(theirs.get(key))]
    # A game that is live or void now may have results by the time of an undo.
    moved["results"] = moved["seats"]
    return Merge(moved, swapped, roster[kept].hidden and not roster[duplicate].hidden)


def _is_set(value: object) -> bool:
    return value is not None and value is not False  # a handicap of 0 is set


def _check_one_person(connection: Connection, duplicate: Player, kept: Player) -> None:
    """Nobody has two seats in one game, or plays at two tables of one sitting."""
    both = (
        select(func.min(games.c.day))
        .select_from(seats.join(games).outerjoin(event_tables))
        .where(seats.c.player_id.in_([duplicate.id, kept.id]), ~games.c.void)
        .having(func.count(seats.c.player_id.distinct()) > 1)
    )
    stayed = seats.c.last_hole.is_(None) | (seats.c.last_hole >= seats.c.first_hole) | seats.c.fill_missed
    drawn = both.where(event_tables.c.sitting > 0, stayed).group_by(*event_tables.c["event_id", "sitting"])
    for where, query in (("in one game", both.group_by(games.c.id)), ("at the same time in an event", drawn)):
        if day := connection.scalar(query.limit(1)):
            raise InvalidEntry(
                f"{duplicate.name} and {kept.name} both played {where} on {day_label(day)}, "
                "so they cannot be one person. "
                "If that is a draw with no scores yet, check one of them out and draw again."
            )


def _read_values(connection: Connection, table: Table, who: int) -> dict[Any, Any]:
    theirs = select(_KEYS[table], _SWAPPED.get(table, table.c.player_id)).where(table.c.player_id == who)
    return dict(connection.execute(theirs).all())


def _carry(connection: Connection, merge: Merge, *, source: int, target: int) -> None:
    for name, keys in merge.moved.items():
        table = metadata.tables[name]
        for start in range(0, len(keys), _KEYS_A_STATEMENT):
            theirs = _KEYS[table].in_(keys[start : start + _KEYS_A_STATEMENT]) & (table.c.player_id == source)
            connection.execute(update(table).where(theirs).values(player_id=target))
    for name, keys in merge.swapped.items():
        table = metadata.tables[name]
        values = {who: _read_values(connection, table, who) for who in (source, target)}
        for key in values[source].keys() & values[target].keys() & set(keys):
            for who, other in ((source, target), (target, source)):
                its_row = update(table).where(_KEYS[table] == key, table.c.player_id == who)
                connection.execute(its_row.values({_SWAPPED[table]: values[other][key]}))
