"""The table's line to the store and the caddie."""

from golfcore.errors import IllegalMove, InvalidEntry
from golfcore.games.solitaire import caddie
from golfcore.store.solitaire import playing
from golfcore.store.solitaire.saved_games import Game, read_own_game
from golfcore.ui.server.channel import Channel, Json
from golfcore.ui.solitaire.view import game_view, page_stamp
from golfcore.ui.visit import Visit


def _own_game(visit: Visit, code: str) -> Game:
    """No other device is shown the cards, since they include the draw pile."""
    with visit.database.read() as connection:
        return read_own_game(connection, visit.actor, code)


def _stamp(visit: Visit, code: str) -> str:
    game = _own_game(visit, code)
    return f"{game.last_action} {page_stamp(game)}"


def _view(visit: Visit, code: str) -> Json:
    return game_view(visit, _own_game(visit, code))


def _apply(visit: Visit, code: str, sent: Json) -> None:
    action = playing.Action(sent["id"], sent.get("after", ""), sent.get("do", ""))
    playing.act(visit.database, visit.actor, code, action)


def _answer(visit: Visit, code: str, question: Json) -> Json:
    """The question brings its own moves, because the last of them may still be on their way."""
    kind, moves = question.get("kind"), question.get("moves")
    if kind not in ("hint", "light", "layout") or not isinstance(moves, list):
        raise InvalidEntry("The caddie did not understand. Reload the page.")
    game = _own_game(visit, code)
    if question.get("hole") != game.hole_number:
        raise IllegalMove("This game has moved on in another tab. Reload the page.")
    position = game.current.start.replay(moves)
    playing.take_help(visit.database, visit.actor, code, kind)
    if kind == "layout":
        return {"layout": position.to_layout()}
    if kind == "light":
        return {"clearable": caddie.is_winnable(position)}
    advice = caddie.advise(position)
    return {"moves": advice.moves, "why": advice.why}


SOLITAIRE_CHANNEL = Channel("solitaire", _stamp, _view, _apply, _answer)
