"""“This is me”: tying a device to a player on the roster. It needs no password."""

from sqlalchemy import Connection, delete, insert, select

from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import find_player, player_meant
from golfcore.store.db.database import Database
from golfcore.store.db.schema.club import device_players, renames
from golfcore.store.solitaire.new_games import adopt_games


def become(database: Database, actor: Actor, player: int | str | None, *, recalled: bool = False) -> None:
    """A player by id or by a name that may be new, or nobody.

    A `recalled` name is one that the phone kept under release 1.1. It never adds a player.
    """
    actor.require_member("say who you are")
    with database.write() as connection:
        if recalled:
            player = _once_called(connection, str(player))
            if player is None:
                return
        connection.execute(delete(device_players).filter_by(device_id=actor.device_id))
        if player is not None:
            who = player_meant(connection, player)
            connection.execute(insert(device_players).values(device_id=actor.device_id, player_id=who))
            adopt_games(connection, actor.device_id, who)


def _once_called(connection: Connection, name: str) -> int | None:
    renamed = select(renames.c.player_id).filter_by(before=name).order_by(renames.c.id.desc())
    return find_player(connection, name) or connection.scalar(renamed)
