"""Whom each name in a sheet means."""

from collections.abc import Iterable, Mapping

from sqlalchemy import Connection, select

from golfcore.games.names import name_key, spaced_key
from golfcore.store.club.roster import Player, kept_player, read_players
from golfcore.store.db.database import Database
from golfcore.store.db.schema.games import imports
from golfcore.store.db.schema.imports import imported_names

# For each name in a sheet, its player or the new player's name.
Players = dict[str, Player | str]


def _read_earlier(connection: Connection) -> dict[str, int]:
    """Whom each name meant in the last sheet that had it."""
    earlier = select(imported_names.c.name_key, imported_names.c.player_id).join(imports)
    return dict(connection.execute(earlier.where(~imports.c.undone).order_by(imports.c.id)).all())


def load_known_names(database: Database) -> set[str]:
    """The keys of the names that surely mean a player. A hidden one may be a misread heading."""
    with database.read() as connection:
        shown = {player.id: player.name for player in read_players(connection).values() if not player.hidden}
        earlier = [name for name, player_id in _read_earlier(connection).items() if player_id in shown]
    return {name_key(name) for name in [*shown.values(), *earlier]}


def read_names(
    connection: Connection, names: Iterable[str], renames: Mapping[str, str], *, exact: bool
) -> tuple[Players, list[str]]:
    """The players, and the names that differ only by a space from the player they are taken for.

    Jo Anne is taken for the roster's Joanne, unless the sheet has both or is `exact`, as an export is.
    """
    roster = read_players(connection)
    names = list(dict.fromkeys(names))
    in_sheet = {spaced_key(name) for name in names}
    spelt = {spaced_key(player.name): player.id for player in roster.values()}
    loosely = {name_key(player.name): player for player in roster.values()}
    earlier = _read_earlier(connection)
    wanted = {spaced_key(written): name for written, name in renames.items()}
    wanted_loosely = {name_key(key): name for key, name in wanted.items() if key not in in_sheet}
    spellings: dict[str, str] = {}
    players: Players = {}
    guessed = []
    for written in names:
        given = wanted.get(spaced_key(written)) or wanted_loosely.get(name_key(written))
        name = given or written
        key, namesake = spaced_key(name), loosely.get(name_key(name))
        may_be_namesake = namesake and not exact and spaced_key(namesake.name) not in in_sheet
        player_id = spelt.get(key)
        # A name that is given as itself is a player of its own.
        if player_id is None and not (given and key == spaced_key(written)):
            player_id = earlier.get(key)
            if player_id is None and namesake is None:
                player_id = earlier.get(name_key(name))  # as releases to 1.1 kept it
            elif player_id is None and namesake and (given or may_be_namesake):
                player_id = namesake.id
                guessed += [] if given else [written]
        if player_id is None:
            players[written] = spellings.setdefault(key, name)
        else:
            players[written] = roster[kept_player(roster, player_id)]
    return players, guessed
