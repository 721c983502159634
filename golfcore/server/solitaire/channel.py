"""The table's line to the store and the caddie."""

from golfcore.errors import IllegalMove
from golfcore.games.solitaire import caddie
from golfcore.games.solitaire.game import Setup
from golfcore.server.channel import Channel
from golfcore.server.messages import CaddieQuestion, Json
from golfcore.server.solitaire import first_hints
from golfcore.server.solitaire.view import game_view
from golfcore.server.visit import Visit
from golfcore.store.solitaire import new_games, playing
from golfcore.store.solitaire.playing import SolitaireMove
from golfcore.store.solitaire.saved_games import load_own_game


def _view(visit: Visit, code: str) -> Json:
    """Nobody but its player is shown the cards, since they include the draw pile."""
    game = load_own_game(visit.database, visit.actor, code)
    if not caddie.is_ready():
        caddie.warm_up(first_hints.PAGE_SECONDS)
    elif not (game.current.moves or game.current.now.is_over or game.is_sealed(visit.club)):
        first_hints.prepare(game.current.start)
    return game_view(visit, game)


def _apply(visit: Visit, code: str, move: SolitaireMove) -> None:
    if move.do == "start":
        setup = Setup.numbered(move.size, str(move.deal))
        new_games.start_dealt(visit.database, visit.actor, code, setup, move.id)
    else:
        playing.act(visit.database, visit.actor, code, move)


def _answer(visit: Visit, code: str, question: CaddieQuestion) -> Json:
    game = load_own_game(visit.database, visit.actor, code)
    if question.hole != game.hole_number:
        raise IllegalMove("This game has moved on in another tab. Reload the page.")
    position = game.current.start.replay(question.moves)
    playing.take_help(visit.database, visit.actor, code, question.kind)
    if question.kind == "layout":
        return {"layout": position.to_layout()}
    if question.kind == "light":
        return {"clearable": caddie.is_winnable(position)}
    advice = first_hints.advise(position)
    return {"moves": advice.moves, "why": advice.why}


SOLITAIRE_CHANNEL = Channel(
    "solitaire", _view, _apply, SolitaireMove, _answer, CaddieQuestion, takes_visitors=True
)
