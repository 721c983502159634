"""A table that played on with no connection while the draw was changed: counting it, or leaving it out."""

from itertools import count

from sqlalchemy import Connection, delete, select, update

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.tally import tally
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import read_players
from golfcore.store.db.database import Database
from golfcore.store.db.schema.events import event_tables
from golfcore.store.events.running import take_back, touch
from golfcore.store.events.saved_events import Event, load_event, players_at
from golfcore.store.events.sittings import add_tables, in_order
from golfcore.store.scorecards.games import StoredGame
from golfcore.store.scorecards.permission import require_changeable
from golfcore.wording import listed


def settle_table(database: Database, actor: Actor, code: str, game_code: str, *, counts: bool) -> str | None:
    """Returns anything that the organiser should be told."""
    actor.require_member("run an event")
    with database.write() as connection:
        event = load_event(connection, code)
        game = next((game for game in event.outside if game.code == game_code), None)
        if game is None:
            return None  # another phone, or an earlier copy of this request, has settled it
        require_changeable(connection, actor, game)
        touch(connection, event, plan=[])
        if counts:
            return _count(connection, actor, event, game)
        if not (tally(game.record).complete or game.record.totals_only):
            take_back(connection, actor, [game])  # or its players would be kept out of the next draw
        connection.execute(delete(event_tables).filter_by(game_id=game.id))
    return None


def _count(connection: Connection, actor: Actor, event: Event, game: StoredGame) -> str | None:
    """It takes the place of the unplayed tables that have its players, and their others are seated afresh."""
    drawn_for = connection.scalar(select(event_tables.c.drawn_for).filter_by(game_id=game.id))
    sitting = drawn_for or len(event.sittings)
    if not 1 <= sitting <= len(event.sittings):
        raise InvalidEntry("The event no longer has the game that this table was drawn for.")
    tables = {event.numbers[table.id] - 1: table for table in event.sittings[sitting - 1]}
    replaced = {number: table for number, table in tables.items() if _in_both(table, game)}
    for number, table in replaced.items():
        if table.record.has_scores:
            raise InvalidEntry(
                f"{listed(_in_both(table, game))} also played at table {number + 1}, and nobody counts twice "
                "in one draw. An admin can void that game first."
            )
    take_back(connection, actor, list(replaced.values()))
    free = (number for number in count() if number in replaced or number not in tables)
    its_place = update(event_tables).filter_by(game_id=game.id)
    connection.execute(its_place.values(sitting=sitting, number=next(free) + 1))
    others = [who for table in replaced.values() for who in players_at(table) if who not in players_at(game)]
    if len(others) == 1:
        return f"{read_players(connection)[others[0]].name} now has no table, and can join one late."
    if others:
        new = {next(free): players for players in in_order(others, event.setup.table_size)}
        add_tables(connection, actor, event, sitting, new)
    return None


def _in_both(table: StoredGame, game: StoredGame) -> list[str]:
    """The names of the game's players who are also playing at this table."""
    both = set(players_at(table)) & set(players_at(game))
    return [seat.name for who, seat in table.seated if who in both]
