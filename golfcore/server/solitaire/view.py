"""What the table in the browser is told: the cards, the facts of the rules, and how a game ranks."""

from dataclasses import asdict
from functools import cache

from golfcore.games.solitaire import Round
from golfcore.games.solitaire.cards import DECK, RANK_LETTERS, why_not_on
from golfcore.games.solitaire.game import GUIDED_HOLE
from golfcore.games.solitaire.scoring import BONUS_BANDS, CHAIN_STEP, FIRST_CARD_POINTS, SIZES
from golfcore.scorecard import to_par_label
from golfcore.server.messages import Json
from golfcore.server.solitaire import words
from golfcore.server.solitaire.daily import streak_notes
from golfcore.server.visit import Visit
from golfcore.store.solitaire import scoreboards
from golfcore.store.solitaire.saved_games import SEALED, Game
from golfcore.wording import counted

STYLES = ("lib/cards.css", "solitaire/board.css", "solitaire/table.css", "solitaire/play.css")


@cache
def rules_facts() -> Json:
    ranks = list(enumerate(RANK_LETTERS, start=1))
    return {
        "ranks": RANK_LETTERS,
        "names": {str(card): card.name for card in DECK},
        "refusals": {under: {over: why_not_on(rank, top) for rank, over in ranks} for top, under in ranks},
        "firstCardPoints": FIRST_CARD_POINTS,
        "chainStep": CHAIN_STEP,
        "bonusBands": BONUS_BANDS,
        "sizes": [asdict(size) for size in SIZES.values()],
        "guidedHole": position_of(GUIDED_HOLE.start_of(1)),
    }


def position_of(start: Round) -> Json:
    return {
        "columns": [list(map(str, column)) for column in start.columns],
        "pile": list(map(str, start.draw_pile)),
        "discards": list(map(str, start.discards)),
        "chain": start.chain,
        "longest": start.longest_chain,
        "points": start.chain_points,
        "par": start.par,
        "rows": SIZES[start.size].rows,
    }


def game_view(visit: Visit, game: Game) -> Json:
    setup, hole = game.setup, game.current
    several = f"{SIZES[setup.size].title}, hole {game.hole_number} of {setup.holes}"
    ending = game.last_action if game.scores[-1].is_over else ""
    more_to_play = game.hole_number < setup.holes and not game.finished
    return {
        "title": several if setup.holes > 1 else words.game_title(setup),
        "hole": game.hole_number,
        "holes": setup.holes,
        "start": position_of(hole.start),
        "moves": hole.moves,
        "givenUp": hole.given_up,
        "last": game.last_action,
        "pointsBefore": sum(score.points for score in game.scores[:-1]),
        "toBeat": setup.to_beat,
        "daily": setup.day is not None,
        "guided": setup == GUIDED_HOLE,
        "sealed": SEALED if game.is_sealed(visit.club) else None,
        "practice": game.practice is not None,
        "ranked": game.ranked,
        "standing": words.standing(game)[0],
        "finished": game.finished,
        "next": "Next hole" if more_to_play else "Done" if is_one_off(game) else "Play again",
        "result": _result(visit, game) if game.finished else None,
        # It changes whenever the page around the table must be drawn again.
        "page": f"{game.hole_number} {ending} {game.practice} {game.ranked} {game.player_id}",
    }


def is_one_off(game: Game) -> bool:
    """Whether there is no fresh game of the same kind to deal."""
    return game.setup.dealing in ("daily", "chosen")


def _result(visit: Visit, game: Game) -> Json:
    notes = []
    if game.setup.holes > 1:
        notes.append(f"Game over: {game.points:,} points, golf score {to_par_label(game.golf_score)}.")
    if game.setup.to_beat is not None:
        gap = game.points - game.setup.to_beat
        margin = f"{counted(abs(gap), 'point')} {'ahead of' if gap > 0 else 'behind'}"
        notes.append(f"You finished {margin if gap else 'level with'} your friend.")
    notes.append(_ranking(visit, game) or words.standing(game)[1])
    return {"notes": notes + streak_notes(visit, game), "needsName": game.needs_name}


def _ranking(visit: Visit, game: Game) -> str | None:
    if not game.ranked or game.player is None or not visit.may_see_standings:
        return None
    if game.setup.day:
        scores = scoreboards.daily_scores(visit.database, game.setup.size, game.setup.day)
    else:
        scores = scoreboards.high_scores(visit.database, visit.club, words.board_of(game.setup))
    for place, score in words.placed(scores):
        where = f"place {place} of {len(scores)} in the club"
        if score.code == game.code and game.is_sealed(visit.club):
            return f"{game.player} has {where} so far."
        if score.code == game.code:
            return f"{game.player} took {where}." if game.setup.day else f"{game.player}’s best: {where}."
        if score.player_id == game.player_id:
            return f"{game.player}’s best is still {score.points:,}: {where}."
    return None
