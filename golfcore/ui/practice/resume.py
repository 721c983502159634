"""This device's unfinished practice games, for the pages that offer them."""

from golfcore.store.practice import unfinished_practice
from golfcore.ui.visit import Visit


def resumable(visit: Visit) -> list[tuple[str, dict[str, str]]]:
    """A plain label, and the query that opens the game on the Practice page."""
    found: dict[str, dict[str, str]] = {}
    for code, game in unfinished_practice(visit.database, visit.actor).items():
        rules = game.setup.blank_record.game
        label = f"{rules.title} practice, {rules.hole_word} {game.hole} of {game.setup.holes}"
        found.setdefault(label, {"game": code})  # of two that read alike, the one played last
    return list(found.items())
