"""The club's players: finding, adding, renaming and hiding them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from weakref import ref

from sqlalchemy import Connection, Row, bindparam, func, insert, select, update

from golfcore import clock
from golfcore.caching import remembered
from golfcore.errors import InvalidEntry
from golfcore.games.names import clean_name, lookalike_key, name_key, spaced_key, visible
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import load_club, new_revision
from golfcore.store.db.database import Database, reader
from golfcore.store.db.schema import metadata
from golfcore.store.db.schema.club import players, renames
from golfcore.wording import few_names

_KEYED = select(players).where(players.c.name_key.in_(bindparam("keys", expanding=True)))
_NEWEST = select(func.max(players.c.id))


@dataclass(frozen=True)
class Player:
    id: int
    name: str
    hidden: bool
    merged_into: int | None


def read_players(connection: Connection) -> dict[int, Player]:
    """Every entry by id, in order of name, the hidden and the merged included."""
    rows = connection.execute(select(players.c.id, players.c.name, players.c.hidden, players.c.merged_into))
    return {row.id: Player(*row) for row in sorted(rows, key=lambda row: lookalike_key(row.name))}


@reader
@remembered(8, lambda snapshot: (ref(snapshot.engine), load_club(snapshot).era, snapshot.scalar(_NEWEST)))
def load_players(snapshot: Connection) -> dict[int, Player]:
    """Shared, so read only, until a newcomer raises the highest id or any other change begins an era.

    A write uses `read_players`, since it may yet be rolled back.
    """
    return read_players(snapshot)


def load_names(source: Database | Connection) -> dict[int, str]:
    return {who: player.name for who, player in load_players(source).items()}


def load_games_played(database: Database, player_ids: Sequence[int]) -> list[Counter[int]]:
    """By player: the table games that count in the standings, and then the Solitaire games."""
    columns = (metadata.tables[name].c.player_id for name in ("results", "solitaire_games"))
    queries = (select(who, func.count()).where(who.in_(player_ids)).group_by(who) for who in columns)
    return [Counter(dict(map(tuple, database.rows(query)))) for query in queries]


@reader
def find_player(connection: Connection, name: str) -> int | None:
    """Who a name means, whatever its case, and whatever its spacing unless that tells two players apart.

    A merged name means the player who was kept.
    """
    row = next(iter(_matches(connection, name)), None)
    while row and row.merged_into:
        row = connection.execute(select(players).where(players.c.id == row.merged_into)).one()
    return row.id if row else None


def current_names(database: Database, names: Sequence[str], ids: Sequence[int | None]) -> list[str]:
    """Names from a phone's copy of the roster. One that has gone since is that of a renamed player."""
    meant = dict(zip(names, ids, strict=False))
    with database.read() as connection:
        gone = [name for name, who in meant.items() if who and not find_player(connection, name)]
        now = {name: connection.scalar(select(players.c.name).filter_by(id=meant[name])) for name in gone}
    return [now.get(name) or name for name in names]


def enrol(connection: Connection, name: str, *, apart: bool = False) -> int:
    """The player whom a name means, added to the roster if new.

    With `apart`, someone has said that this Jo Anne is not the roster's Joanne.
    """
    name = clean_name(name)
    if apart and all(spaced_key(row.name) != spaced_key(name) for row in _matches(connection, name)):
        return _add(connection, name, _free_key(connection, name))
    return find_player(connection, name) or _add(connection, name, _keys(name)[0])


def player_meant(connection: Connection, player: int | str) -> int:
    """Whom a phone picked: by an id that may have been merged since, or by a name that it took to be new."""
    if isinstance(player, str):
        return enrol(connection, player, apart=True)
    roster = read_players(connection)
    if player not in roster:
        raise InvalidEntry("That player is not on the roster.")
    return kept_player(roster, player)


def kept_player(roster: dict[int, Player], who: int) -> int:
    """The end of any chain of merges."""
    while into := roster[who].merged_into:
        who = into
    return who


def lookalike(name: str, roster: Iterable[Player]) -> Player | None:
    """A player whose name differs from this one only by case, accents or spaces; the closest first."""
    alike = [player for player in roster if lookalike_key(player.name) == lookalike_key(name)]
    closest = min(alike, key=lambda player: _distance(player.name, name), default=None)
    return closest if closest and closest.name != name else None


def namesake(name: str, roster: Iterable[Player]) -> Player | None:
    """A lookalike who could be someone else, and so is worth asking about."""
    known = lookalike(name, roster)
    return known if known and spaced_key(known.name) != spaced_key(name) else None


def add_player(database: Database, actor: Actor, name: str) -> int:
    """Jo Anne is taken to be someone other than Joanne, so ask first about a `namesake`."""
    actor.require_member("add a player")
    name = clean_name(name)
    with database.write() as connection:
        new_revision(connection)
        return _add(connection, name, _free_key(connection, name))


def add_players(database: Database, actor: Actor, names: Sequence[str]) -> str:
    """Add those who are new, and say what was done. A lookalike is left for someone to decide."""
    actor.require_member("add players")
    added, known, alike = [], [], []
    with database.write() as connection:
        roster = {lookalike_key(player.name): player.name for player in read_players(connection).values()}
        for name in names:
            other = roster.get(lookalike_key(name))
            if other is None:
                roster[lookalike_key(name)] = name
                enrol(connection, name)
                added.append(name)
            elif any(spaced_key(row.name) == spaced_key(name) for row in _matches(connection, name)):
                known.append(name)
            else:
                alike.append(f"{name} looks like {other}, so was left out. If they differ, add it alone.")
        new_revision(connection)
    said = [f"Added {few_names(added)}."] if added else []
    said += [f"Already on the roster: {few_names(known)}."] if known else []
    return " ".join(said + alike)


def rename_player(database: Database, actor: Actor, player_id: int, name: str) -> None:
    actor.require_member("rename a player")
    name = clean_name(name)
    with database.write() as connection:
        before = connection.scalar(select(players.c.name).filter_by(id=player_id))
        update_player(connection, player_id, name=name, name_key=_free_key(connection, name, but=player_id))
        if name != before:
            who = {"player_id": player_id, "device_name": actor.device_name}
            connection.execute(insert(renames).values(at=clock.now(), before=before, after=name, **who))


def load_renames(database: Database, player_id: int) -> Sequence[Row[Any]]:
    """The latest first."""
    return database.rows(select(renames).filter_by(player_id=player_id).order_by(renames.c.id.desc()))


def hide_player(database: Database, actor: Actor, player_id: int, *, hidden: bool) -> None:
    actor.require_member("hide a player")
    with database.write() as connection:
        update_player(connection, player_id, hidden=hidden)


def _keys(name: str) -> tuple[str, str]:
    """The key to store a name under, and the one to use if a name with other spacing has taken that."""
    usual = name_key(visible(name))
    return usual, f"{usual} {spaced_key(name)}"


def _matches(connection: Connection, name: str) -> list[Row[Any]]:
    """The entries that a name may mean, the closest first."""
    rows = connection.execute(_KEYED, {"keys": _keys(name)})
    return sorted(rows, key=lambda row: _distance(row.name, name))


def _distance(known: str, name: str) -> tuple[bool, ...]:
    return known != name, spaced_key(known) != spaced_key(name), name_key(known) != name_key(name)


def _free_key(connection: Connection, name: str, but: int | None = None) -> str:
    others = [row for row in _matches(connection, name) if row.id != but]
    for row in others:
        if spaced_key(row.name) == spaced_key(name):
            where = "as a merged player" if row.merged_into else "and hidden" if row.hidden else "already"
            raise InvalidEntry(f"{row.name} is on the roster {where}. Add an initial for someone else.")
    return next(key for key in _keys(name) if all(row.name_key != key for row in others))


def _add(connection: Connection, name: str, key: str) -> int:
    new = insert(players).values(name=name, name_key=key, hidden=False).returning(players.c.id)
    return int(connection.execute(new).scalar_one())


def update_player(connection: Connection, player_id: int, **values: object) -> None:
    if not connection.execute(update(players).where(players.c.id == player_id).values(values)).rowcount:
        raise InvalidEntry("That player is not on the roster.")
    new_revision(connection)
