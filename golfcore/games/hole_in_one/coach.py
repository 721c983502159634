"""The Hole in 1 coach: the pro's move, and why, from the same view that the player has."""

from golfcore.games.hole_in_one.moves import SLOT_NAMES, Action, Move, Swap, View
from golfcore.games.hole_in_one.pro import Outlook
from golfcore.games.practice.kit import Advice


def advise(view: View) -> Advice[Move]:
    """What the pro would do in the seat to move. It remembers every card that the seat has seen."""
    view.check_turn()
    outlook = Outlook(view)
    move = outlook.best_move()
    if isinstance(move, Swap):
        return Advice(move, _why_swap(outlook, move.slot))
    reasons = {
        Action.FORE: _why_call,
        Action.TAKE: _why_take,
        Action.DRAW: _why_draw,
        Action.DISCARD: _why_not,
    }
    return Advice(move, reasons[move](outlook))


def _why_call(outlook: Outlook) -> str:
    return (
        f"Call FORE. You hold about {outlook.total:.0f} and your best rival about "
        f"{min(outlook.rival_totals):.0f}, so more turns would help the others more than you."
    )


def _why_take(outlook: Outlook) -> str:
    top = outlook.view.face_up[-1]
    swap = outlook.best_placing(top)
    assert isinstance(swap, Swap)
    return (
        f"Take the {top}, for your {_card_at(outlook.view, swap.slot)}. "
        f"It is a surer gain than a draw, which averages {outlook.unseen_card:.1f}."
    )


def _why_draw(outlook: Outlook) -> str:
    top, worst = outlook.view.face_up[-1], outlook.worst_card
    if top < worst:
        return f"Draw. The {top} would help, but a draw should help more: you can throw a bad one away."
    chance = sum(odds for value, odds in enumerate(outlook.odds, 1) if value < worst)
    if not chance:
        return "Draw. Nothing can better your cards, and it brings the end of the round nearer."
    return f"Draw. The {top} is no help, and {chance:.0%} of draws should beat your worst card."


def _why_swap(outlook: Outlook, slot: int) -> str:
    view = outlook.view
    assert view.held is not None
    opening = f"Swap the {view.held} for your {_card_at(view, slot)}."
    if (old := view.square[slot]) is not None:
        return f"{opening} That saves {old - view.held}."
    average = f"{opening} An unseen card averages {outlook.unseen_card:.1f}"
    if view.held < outlook.unseen_card - 0.05:
        return f"{average}, so expect to save {outlook.unseen_card - view.held:.1f}."
    return f"{average}, so this costs little, and it may keep a low card from the next player."


def _why_not(outlook: Outlook) -> str:
    held = outlook.view.held
    assert held is not None
    if held < outlook.worst_card:
        why = "It would save little, and the card it replaced could help the next player."
    elif None in outlook.view.square:
        why = f"It beats no card that you know, and an unseen one averages {outlook.unseen_card:.1f}."
    else:
        why = "It beats none of your four."
    return f"Discard the {held}. {why}"


def _card_at(view: View, slot: int) -> str:
    card = view.square[slot]
    return f"unseen {SLOT_NAMES[slot]} card" if card is None else f"{SLOT_NAMES[slot]} card, the {card}"
