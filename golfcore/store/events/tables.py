"""What an event asks of a change to one of its tables."""

from sqlalchemy import Connection

from golfcore.errors import InvalidEntry
from golfcore.store.events.running import enter, set_aside, touch
from golfcore.store.events.saved_events import load_event, players_at, read_table_of
from golfcore.store.scorecards.games import StoredGame


def follow_table(connection: Connection, before: StoredGame, after: StoredGame) -> None:
    """Call it before writing a change to a game's seats, or bringing a void game back."""
    table = read_table_of(connection, before.id)
    if not (table and table.sitting):
        return
    event = load_event(connection, table.code)
    others = [game for game in event.sittings[table.sitting - 1] if game.id != before.id]
    elsewhere = {who: event.numbers[game.id] for game in others for who in players_at(game)}
    names = {who: seat.name for who, seat in after.seated}
    arriving = [who for who in players_at(after) if who not in players_at(before)]
    if before.void:
        if elsewhere.keys() & set(arriving):
            set_aside(connection, before)  # the organiser is then asked whether it counts
        return
    for who in arriving:
        if who in elsewhere:
            raise InvalidEntry(
                f"{names[who]} is at table {elsewhere[who]} in this draw, and nobody plays at two. "
                "To move before playing there, leave that table first."
            )
        if event.missed_the_cut(who, table.sitting):
            raise InvalidEntry(f"{names[who]} did not make the cut, so cannot join this table.")
    if table.sitting == len(event.sittings):
        # Whoever joins or comes back is in the next draw, and whoever leaves is not.
        for who in _still_there(before) ^ _still_there(after):
            if who in names:
                enter(connection, event.id, who, present=who in _still_there(after))
        touch(connection, event)


def _still_there(game: StoredGame) -> set[int]:
    return {who for who, seat in game.seated if seat.last_hole is None}
