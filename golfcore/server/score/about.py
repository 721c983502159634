"""What the scoring scripts are told of a table game: `About` in web/score/types.js."""

from dataclasses import asdict

from golfcore.games.scorekeeping.game import TableGame
from golfcore.server.messages import Json


def about_game(game: TableGame) -> Json:
    return {
        "kind": game.kind,
        "title": game.title,
        "script": game.script,
        "definition": game.definition,
        "word": game.hole_word,
        "lead_verb": game.lead_verb,
        "lead_question": game.lead_question,
        "scoring_version": game.scoring_version,
        "max_players": game.max_players,
        "max_holes": game.max_holes,
        "hands_compete": game.hands_compete,
        "scorecard_key": game.scorecard_key,
        "has_par": game.has_par,
        "missed_hole": asdict(game.missed_hole),
        "missed_words": game.missed_words,
        "house_rules": [asdict(rule) for rule in game.house_rules],
        "facts": [asdict(fact) for fact in game.facts],
        "keypad": game.keypad,
    }
