"""The games that are scored at a real table."""

from importlib import import_module

from golfcore.errors import InvalidEntry
from golfcore.games.card_golf.game import OWN, own_game
from golfcore.games.names import clean_name, lookalike_key
from golfcore.games.scorekeeping.game import TableGame
from golfcore.wording import listed

# Each is a folder here, whose game.py lists its GAMES.
_FOLDERS = ("hole_in_one", "drives_and_putts", "card_golf")

TABLE_GAMES: dict[str, TableGame] = {
    game.kind: game for folder in _FOLDERS for game in import_module(f"golfcore.games.{folder}.game").GAMES
}


def is_own(kind: str) -> bool:
    """Whether it is a game that a club made up. The store knows which of those a club has."""
    return kind.startswith(OWN)


def own_kind(name: str) -> str:
    name = clean_name(name, of="game")
    titles = (game.title for game in TABLE_GAMES.values())
    if taken := next((title for title in titles if lookalike_key(title) == lookalike_key(name)), None):
        raise InvalidEntry(f"There is a game called {taken} already. Give yours another name.")
    return OWN + name


def table_game(kind: str, scoring_version: int | None = None, definition: str | None = None) -> TableGame:
    """The game as it is scored today, or by an earlier version. Scoring an own game needs its definition."""
    if (latest := TABLE_GAMES.get(kind)) and scoring_version in (None, latest.scoring_version):
        return latest
    if is_own(kind):
        return own_game(kind, definition)
    if latest is None:
        raise InvalidEntry(f"There is no game “{kind}”. Choose {listed(list(TABLE_GAMES), 'or')}.")
    for game in latest.earlier:
        if scoring_version == game.scoring_version:
            return game
    raise InvalidEntry(
        f"This game of {latest.title} is scored by version {scoring_version} of its rules, "
        "which needs a newer Clubhouse."
    )
