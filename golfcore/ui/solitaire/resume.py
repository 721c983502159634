"""This device's unfinished Solitaire games."""

from golfcore.store.solitaire.saved_games import recent_games
from golfcore.ui.solitaire.words import game_title
from golfcore.ui.visit import Visit

_MOST = 3


def resumable(visit: Visit) -> list[tuple[str, dict[str, str]]]:
    """A plain label and the page's query parameters for each, newest first."""
    return [
        (
            f"Solitaire: {game_title(game.setup)}"
            + (f", on hole {game.hole_number}" if game.setup.holes > 1 else ""),
            {"game": game.code},
        )
        for game in recent_games(visit.database, visit.actor, _MOST, finished=False)
        if not game.has_lapsed(visit.club)
    ]
