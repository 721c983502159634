"""Links to the table games that are still going."""

from golfcore.games.scorekeeping.tally import tally
from golfcore.store.scorecards.games import unfinished_games
from golfcore.ui.score import words
from golfcore.ui.visit import Visit


def resumable(visit: Visit) -> list[tuple[str, dict[str, str]]]:
    links = []
    for game in unfinished_games(visit.database):
        record, card = game.record, tally(game.record)
        done = len(card.complete)
        progress = f"{record.game.hole_word} {done + 1} of {record.holes}"
        stage = "ready to finish" if done == card.length else progress
        day = "" if game.day == visit.club.today() else f" · {words.when(game, visit.club)}"
        links.append((f"{record.game.title}, {stage} · {words.players(record)}{day}", {"game": game.code}))
    return links
