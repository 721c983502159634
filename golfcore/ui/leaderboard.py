"""Tonight's tables, for the big screen."""

from dataclasses import replace

from golfcore import clock, scorecard
from golfcore.games.scorekeeping.tally import tally
from golfcore.store.scorecards.games import StoredGame, read_games, read_tonight
from golfcore.ui.server.channel import Channel
from golfcore.ui.server.messages import Json
from golfcore.ui.visit import Visit
from golfcore.wording import number

_MOST_TABLES = 12


def _stamp(visit: Visit, _key: str) -> str:
    with visit.database.read() as connection:
        return f"{visit.club.revision} {visit.club.today()} {read_tonight(connection, visit.club)}"


def _view(visit: Visit, _key: str) -> Json:
    with visit.database.read() as connection:
        games = list(read_games(connection, list(read_tonight(connection, visit.club))))
    numbers = {game.id: place for place, game in enumerate(games, start=1)}
    live = [game for game in games if not game.record.finished]
    # Every live table is shown. The latest results fill whatever room is left.
    finished = [game for game in reversed(games) if game.record.finished][: max(0, _MOST_TABLES - len(live))]
    return {
        "club": visit.club.name,
        "day": clock.day_label(visit.club.today()),
        "tables": [_table(game, numbers[game.id]) for game in live + finished],
    }


def _table(game: StoredGame, place: int) -> Json:
    # As if play stopped now: with half a hole in, the scores would not be in the order of the places.
    record, card = game.record, tally(replace(game.record, finished=True))
    places = [player.place for player in card.players]
    return {
        "title": f"Game {place} · {record.game.title}",
        "stage": "Final" if record.finished else "Live",
        "rows": [
            {
                "place": scorecard.place_label(player.place, places),
                "leads": player.place == 1,
                "player": record.seats[seat].name,
                "thru": "F" if record.finished and player.place else str(player.holes or "–"),
                "score": "–" if player.total is None else number(player.total, "d"),
                "to_par": "" if player.to_par is None else scorecard.to_par_label(player.to_par),
            }
            for seat in card.order
            if (player := card.players[seat])
        ],
    }


LEADERBOARD_CHANNEL = Channel("leaderboard", _stamp, _view)
