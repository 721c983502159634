"""This device's unfinished practice games, for the pages that offer them."""

from golfcore.server.visit import Visit
from golfcore.store.practice import unfinished_practice
from golfcore.wording import numbered_repeats


def resumable(visit: Visit) -> list[tuple[str, dict[str, str]]]:
    """A plain label, and the query that opens the game on the Practice page. The last played comes first."""
    games, labels = unfinished_practice(visit.database, visit.actor), []
    for game in games.values():
        rules = game.setup.blank_record.game
        labels.append(f"{rules.title} practice, {rules.hole_word} {game.hole} of {game.setup.holes}")
    return [(label, {"game": code}) for label, code in zip(numbered_repeats(labels), games, strict=True)]
