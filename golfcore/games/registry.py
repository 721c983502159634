"""The games that are scored at a real table."""

from importlib import import_module

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.game import TableGame
from golfcore.wording import listed

# Each is a folder here, whose game.py has a GAME.
_FOLDERS = ("hole_in_one", "drives_and_putts", "six_card_golf")

_GAMES: list[TableGame] = [import_module(f"golfcore.games.{folder}.game").GAME for folder in _FOLDERS]
TABLE_GAMES = {game.kind: game for game in _GAMES}


def table_game(kind: str, scoring_version: int | None = None) -> TableGame:
    """The game as it is scored today, or as it was by an earlier version."""
    if kind not in TABLE_GAMES:
        raise InvalidEntry(f"There is no game “{kind}”. Choose {listed(list(TABLE_GAMES), 'or')}.")
    latest = TABLE_GAMES[kind]
    for game in (latest, *latest.earlier):
        if scoring_version in (None, game.scoring_version):
            return game
    raise InvalidEntry(
        f"This game of {latest.title} is scored by version {scoring_version} of its rules, "
        "which needs a newer Clubhouse."
    )
