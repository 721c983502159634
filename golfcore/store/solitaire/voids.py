"""An admin taking a Solitaire score off the high scores, and putting it back."""

from typing import Any

from sqlalchemy import Row, select, update

from golfcore.errors import InvalidEntry
from golfcore.store.club.roles import Actor
from golfcore.store.db.database import Database
from golfcore.store.db.schema.club import players
from golfcore.store.db.schema.solitaire import solitaire_games as games

# If such a game is not ranked, it is void: an admin said so, or its player's membership ended in mid-game.
_RANKABLE = games.c.player_id.is_not(None) & games.c.practice.is_(None)


def set_void(database: Database, actor: Actor, code: str, *, void: bool) -> None:
    actor.require_admin("void a Solitaire score")
    change = update(games).where(games.c.code == code, _RANKABLE).values(ranked=not void)
    with database.write() as connection:
        if not connection.execute(change).rowcount:
            raise InvalidEntry("That game is practice, so it is on no table of high scores.")


def rankable_games(database: Database, player_id: int) -> dict[str, Row[Any]]:
    """A player's ranked and void games by code, newest first."""
    columns = games.c.code, games.c.size, games.c.holes, games.c.points, games.c.ranked
    query = select(*columns).where(_RANKABLE, games.c.player_id == player_id).order_by(games.c.id.desc())
    return {row.code: row for row in database.rows(query)}


def rankable_players(database: Database) -> dict[int, str]:
    theirs = select(games.c.player_id).where(_RANKABLE)
    query = select(players.c.id, players.c.name).where(players.c.id.in_(theirs)).order_by(players.c.name_key)
    return {row.id: row.name for row in database.rows(query)}
