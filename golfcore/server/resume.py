"""The games that are still going, for the pages that offer them: a plain label by code, the latest first."""

from golfcore.clock import day_label
from golfcore.games.scorekeeping.tally import tally
from golfcore.server.solitaire.words import whose_game
from golfcore.server.visit import Visit
from golfcore.store.practice import unfinished_practice
from golfcore.store.scorecards.games import unfinished_games
from golfcore.store.solitaire.saved_games import Game, recent_games
from golfcore.wording import listed, numbered_repeats

_MOST_OF_SOLITAIRE = 3


def table_games(visit: Visit, *, but_events: bool = False) -> dict[str, str]:
    labels = {}
    for game in unfinished_games(visit.database):
        if but_events and game.event:
            continue
        record, card = game.record, tally(game.record)
        progress = f"{record.game.hole_word} {len(card.complete) + 1} of {record.holes}"
        stage = "ready to finish" if len(card.complete) == card.length else progress
        players = listed([seat.name for seat in record.seats])
        day = "" if game.day == visit.club.today() else f" · {day_label(game.day)}"
        labels[game.code] = f"{game.event or record.game.title}, {stage} · {players}{day}"
    return labels


def practice(visit: Visit) -> dict[str, str]:
    games, labels = unfinished_practice(visit.database, visit.actor), []
    for game in games.values():
        rules = game.setup.blank_record.game
        labels.append(f"{rules.title} practice, {rules.hole_word} {game.hole} of {game.setup.holes}")
    return dict(zip(games, numbered_repeats(labels), strict=True))


def solitaire(visit: Visit) -> dict[str, str]:
    return {game.code: f"Solitaire: {label}" for label, game in unfinished_solitaire(visit).items()}


def unfinished_solitaire(visit: Visit) -> dict[str, Game]:
    """Those of this device and its player, by label."""
    games = recent_games(visit.database, visit.actor, _MOST_OF_SOLITAIRE, finished=False)
    games = [game for game in games if not game.has_lapsed(visit.club)]
    labels = [
        whose_game(game) + (f", on hole {game.hole_number}" if game.setup.holes > 1 else "") for game in games
    ]
    return dict(zip(numbered_repeats(labels), games, strict=True))
