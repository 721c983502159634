"""Links to the table games that are still going."""

from golfcore.clock import day_label
from golfcore.games.scorekeeping.tally import tally
from golfcore.server.visit import Visit
from golfcore.store.scorecards.games import unfinished_games
from golfcore.wording import listed


def resumable(visit: Visit, *, but_events: bool = False) -> list[tuple[str, dict[str, str]]]:
    links = []
    for game in unfinished_games(visit.database):
        if but_events and game.event:
            continue
        record, card = game.record, tally(game.record)
        progress = f"{record.game.hole_word} {len(card.complete) + 1} of {record.holes}"
        stage = "ready to finish" if len(card.complete) == card.length else progress
        players = listed([seat.name for seat in record.seats])
        day = "" if game.day == visit.club.today() else f" · {day_label(game.day)}"
        links.append((f"{game.event or record.game.title}, {stage} · {players}{day}", {"game": game.code}))
    return links
