"""The games that are scored at a real table."""

from golfcore.errors import InvalidEntry
from golfcore.games.drives_and_putts.scoring import GAME as DRIVES_AND_PUTTS
from golfcore.games.hole_in_one.scoring import GAME as HOLE_IN_ONE
from golfcore.games.scorekeeping.entries import TableGame

TABLE_GAMES = {game.kind: game for game in (HOLE_IN_ONE, DRIVES_AND_PUTTS)}


def table_game(kind: str) -> TableGame:
    if kind not in TABLE_GAMES:
        raise InvalidEntry(f"There is no game “{kind}”. Choose {' or '.join(TABLE_GAMES)}.")
    return TABLE_GAMES[kind]
