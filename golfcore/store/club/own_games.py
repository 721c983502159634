"""The games that a club has made up for itself, beside those that every club has."""

from sqlalchemy import Connection, delete, func, insert, select, update

from golfcore.errors import InvalidEntry
from golfcore.games.names import lookalike_key
from golfcore.games.registry import TABLE_GAMES, own_kind, table_game
from golfcore.games.scorekeeping.game import TableGame
from golfcore.store.club.roles import Actor
from golfcore.store.db.database import Database, reader
from golfcore.store.db.schema.games import games, own_games
from golfcore.wording import listed


@reader
def load_table_games(connection: Connection) -> dict[str, TableGame]:
    """By kind. An own game that nobody saved, but a sheet brought, is as it was last played."""
    columns = games.c["kind", "definition"]
    played = select(*columns).where(games.c.definition.is_not(None)).group_by(*columns)
    definitions: dict[str, str] = dict(connection.execute(played.order_by(func.max(games.c.id))).all())
    definitions.update(connection.execute(select(own_games)).all())
    return TABLE_GAMES | {kind: table_game(kind, None, definitions[kind]) for kind in sorted(definitions)}


def read_kinds_played(connection: Connection) -> list[str]:
    return list(connection.scalars(select(games.c.kind).distinct().order_by(games.c.kind)))


def find_kind(database: Database, name: str) -> str:
    """Of the game that someone named, by its kind or its title."""
    known = load_table_games(database)
    name = str(name)  # a notebook may pass anything
    if name in known:
        return name
    for game in known.values():
        if lookalike_key(game.title) == lookalike_key(name):
            return game.kind
    choices = [game.title if game.definition else kind for kind, game in known.items()]
    raise InvalidEntry(f"There is no game “{name}”. Choose {listed(choices, 'or')}.")


def keep_own_game(connection: Connection, name: str, definition: str | None) -> TableGame:
    """The club's game of this name, which is saved first if it is new.

    So two phones that make up the same game share its standings, and the later one changes nothing.
    """
    kind = own_kind(name)
    known = {lookalike_key(game.kind): game for game in reversed(load_table_games(connection).values())}
    game = known.get(lookalike_key(kind)) or table_game(kind, definition=definition)
    if game.definition and not connection.scalar(select(own_games.c.kind).filter_by(kind=game.kind)):
        connection.execute(insert(own_games).values(kind=game.kind, definition=game.definition))
    return game


def save_own_game(database: Database, actor: Actor, name: str, definition: str) -> None:
    """Games that have begun keep their definition. They share standings, so a change is for an admin."""
    actor.require_member("add a game")
    with database.write() as connection:
        old = keep_own_game(connection, name, definition)
        new = table_game(old.kind, definition=definition)
        if new.definition != old.definition and old.kind in read_kinds_played(connection):
            actor.require_admin(f"change how the club scores {old.title}")
        connection.execute(update(own_games).filter_by(kind=old.kind).values(definition=new.definition))


def remove_own_game(database: Database, actor: Actor, kind: str) -> None:
    actor.require_member("remove a game")
    with database.write() as connection:
        if kind in read_kinds_played(connection):
            raise InvalidEntry(f"{table_game(kind).title} has been played, so the club keeps it.")
        connection.execute(delete(own_games).filter_by(kind=kind))
