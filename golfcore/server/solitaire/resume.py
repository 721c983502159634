"""The unfinished Solitaire games of this device and its player."""

from golfcore.server.solitaire.words import whose_game
from golfcore.server.visit import Visit
from golfcore.store.solitaire.saved_games import Game, recent_games
from golfcore.wording import numbered_repeats

_MOST = 3


def unfinished(visit: Visit) -> dict[str, Game]:
    """By plain label, newest first."""
    games = recent_games(visit.database, visit.actor, _MOST, finished=False)
    games = [game for game in games if not game.has_lapsed(visit.club)]
    labels = [
        whose_game(game) + (f", on hole {game.hole_number}" if game.setup.holes > 1 else "") for game in games
    ]
    return dict(zip(numbered_repeats(labels), games, strict=True))


def resumable(visit: Visit) -> list[tuple[str, dict[str, str]]]:
    """A plain label and the page's query parameters for each."""
    return [(f"Solitaire: {label}", {"game": game.code}) for label, game in unfinished(visit).items()]
