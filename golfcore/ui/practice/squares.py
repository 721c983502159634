"""A round of Hole in 1 as the screen may show it. Unlike a bot's view, it remembers nothing for you."""

from golfcore.games.hole_in_one import Action, Round, advise
from golfcore.games.hole_in_one.moves import SLOT_NAMES, Turn
from golfcore.games.practice.game import Practice
from golfcore.ui.server.channel import Json


def frame(game: Practice, table: Round, mover: int | None) -> Json:
    last_turns = {turn.seat: turn for turn in table.turns}
    seats = []
    for seat, square in enumerate(table.squares):
        turned_up = range(len(square)) if table.is_over else game.showing if seat == game.viewer else ()
        turn = last_turns.get(seat)
        seats.append(
            {
                "cards": [card if slot in turned_up else None for slot, card in enumerate(square)],
                "status": "Penalty" if table.penalties[seat] else _status(turn),
                "fore": seat == table.fore_seat,
            }
        )
    held_is_seen = table.opening is Action.TAKE or table.to_move == game.viewer
    phase, prompt = _phase(game, table)
    return {
        "seats": seats,
        "faceDown": len(table.face_down),
        "faceUp": table.face_up[-1] if table.face_up else None,
        "holding": table.held is not None,
        "held": table.held if held_is_seen else None,
        "taken": table.opening is Action.TAKE,
        "mayCall": table.why_not(Action.FORE) is None,
        "penalised": table.penalties[table.to_move] is not None,
        "penaltyAdds": table.penalty_adds,
        "stage": _stage(game, table),
        "motions": [] if mover is None or game.showing else _motions(table),
        "phase": phase,
        "prompt": prompt,
    }


def _phase(game: Practice, table: Round) -> tuple[str, str]:
    if game.showing and game.due is not None:
        first, second = (table.squares[game.due][slot] for slot in game.showing)
        return "memorise", f"Remember them: {first} on the left, {second} on the right."
    if game.yet_to_look:
        return "look", "Low cards win. You get one look at your near two, and then you must remember them."
    if table.held is not None and table.opening is Action.TAKE:
        return (
            "place",
            f"Choose one of your cards to swap for the {table.held}. Putting it back uses your turn.",
        )
    if table.held is not None:
        return "place", f"You drew {_a(table.held)}. Choose one of your cards to swap it for, or discard it."
    if table.fore_seat is not None:
        return "open", "Your last turn. Take a card from either pile."
    return "open", "Your turn. Take a card from either pile, or call FORE if you think you are lowest."


def _stage(game: Practice, table: Round) -> str:
    if table.fore_seat is not None:
        return f"{game.setup.names[table.fore_seat]} called FORE" if table.is_over else "Last lap"
    return "The pile ran out" if table.is_over else ""


def _status(turn: Turn | None) -> str:
    if turn is None or turn.opening is Action.FORE:
        return ""
    if turn.slot is None:
        return f"Threw {turn.discarded}"
    return f"Took {turn.offered}" if turn.opening is Action.TAKE else "Kept draw"


def _motions(table: Round) -> list[tuple[str, str]]:
    """The cards that the last move carried, each from one spot of the table to another."""
    if table.opening:
        return [("face-up" if table.opening is Action.TAKE else "face-down", "held")]
    turn = table.turns[-1]
    if turn.opening is Action.FORE:
        return []
    spot = f"{turn.seat}-{turn.slot}"
    return [("held", "face-up")] if turn.slot is None else [("held", spot), (spot, "face-up")]


def deed(game: Practice, table: Round) -> str:
    """What the last mover did, to follow their name."""
    if game.showing:
        return "took an extra look: a penalty for this round."
    if table.opening:
        return f"took the {table.held}." if table.opening is Action.TAKE else "drew a card."
    turn = table.turns[-1]
    if turn.discarded is None:
        return "called FORE! Everyone else has one more turn."
    if turn.slot is None:
        return f"discarded {_a(turn.discarded)}."
    return f"swapped out the {SLOT_NAMES[turn.slot]} card, {_a(turn.discarded)}."


def advice(table: Round) -> Json:
    given = advise(table.view(table.to_move))
    return {"step": str(given.move), "reason": given.reason}


def _a(card: int) -> str:
    return "an 8" if card == 8 else f"a {card}"
