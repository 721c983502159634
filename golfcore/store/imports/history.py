"""What the imports that still stand have left: whose each game is, and how its sheet had it."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, select

from golfcore.store.db.schema.games import changes, games, imports
from golfcore.store.db.schema.imports import declined_changes, dropped_games, imported_games


class Held(NamedTuple):
    """What is known of one of the club's games without reading it."""

    id: int
    day: date
    void: bool
    imported: bool
    edited: bool
    sheet: int | None  # the latest import of the sheet that owns it


def read_superseded(connection: Connection) -> set[int]:
    """The games that an import which still stands has dropped or replaced, with all their earlier copies."""
    replacing = select(games.c.id, imported_games.c.replaces, imports.c.undone).join_from(games, imports)
    replacing = replacing.where(imported_games.c.game_id == games.c.id, imported_games.c.replaces > 0)
    rows = connection.execute(replacing).all()
    replaced = {row.id: row.replaces for row in rows}
    dropped = connection.scalars(select(dropped_games.c.game_id).join(imports).where(~imports.c.undone))
    superseded: set[int] = set()
    for game_id in [*dropped, *(row.replaces for row in rows if not row.undone)]:
        while game_id and game_id not in superseded:
            superseded.add(game_id)
            game_id = replaced.get(game_id)
    return superseded


class History:
    def __init__(self, connection: Connection, *, reopen: bool) -> None:
        """With `reopen`, changes that were declined all at once are offered again."""
        standing = connection.execute(select(imports).where(~imports.c.undone).order_by(imports.c.id)).all()
        self.sources = {each.id: each.source for each in standing}
        self.unlinked = {each.id for each in standing if each.continues is None}
        self.sheet_of = {one: each.id for each in standing for one in [*(each.continues or ()), each.id]}
        self.games: dict[int, Held] = {}
        self.codes: dict[str, int] = {}
        # By fingerprint and then details: the games that such a row stands for, or None if it was left out.
        self.rows: dict[str, dict[str | None, list[int | None]]] = defaultdict(lambda: defaultdict(list))
        self._read_games(connection)
        declined = select(declined_changes).join(imports).where(~imports.c.undone)
        declined = declined.where(~declined_changes.c.all_at_once) if reopen else declined
        for each in connection.execute(declined):
            if each.fingerprint:
                self.rows[each.fingerprint][each.details].append(each.game_id)
            elif each.game_id in self.games:
                self.games[each.game_id] = self.games[each.game_id]._replace(sheet=None)

    def _read_games(self, connection: Connection) -> None:
        """A game that the club voided still answers for its row. One that a later sheet voided does not."""
        superseded = read_superseded(connection)
        # To void a game and put it back is no correction.
        logged = select(changes.c.game_id, changes.c.after).join(games).where(games.c.import_id.is_not(None))
        edited = {game_id for game_id, after in connection.execute(logged) if set(after or ()) != {"void"}}
        columns = *games.c["id", "day", "void", "import_id", "code"], *imported_games.c
        query = select(*columns).outerjoin(imported_games, imported_games.c.game_id == games.c.id)
        # A row takes its game from the end of a list, where the oldest live one then is.
        for game in connection.execute(query.order_by(games.c.void.desc(), games.c.id.desc())):
            is_imported = game.import_id is not None
            if game.void and (game.id in superseded or (is_imported and game.import_id not in self.sources)):
                continue
            sheet = self.sheet_of.get(game.import_id)
            self.games[game.id] = Held(game.id, game.day, game.void, is_imported, game.id in edited, sheet)
            self.codes[game.code] = game.id
            if game.fingerprint:
                self.rows[game.fingerprint][game.details].append(game.id)
