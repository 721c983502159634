"""The three Hole in 1 bots. Each sees one seat's view, and always makes the same move for it."""

from collections.abc import Sequence

from golfcore.games.hole_in_one.moves import SLOTS, Action, Move, Swap, View
from golfcore.games.hole_in_one.pro import Outlook
from golfcore.games.practice.kit import BEGINNER, STEADY, check_level, dice

UNKNOWN_CARD = 5.5
STEADY_CALLS_AT = 12
BEGINNER_CALLS_AT = 15
BEGINNER_FORGETS = 0.3  # the chance that a card slips its mind on a turn
BEGINNER_ERRS = 0.15  # the chance that it overlooks the face-up card, or swaps the wrong card


def choose_move(view: View, level: str) -> Move:
    """The move of a "beginner", "steady" or "pro" bot, given the view of the seat to move."""
    check_level(level)
    view.check_turn()
    if level == BEGINNER:
        return _beginner(view)
    if level == STEADY:
        return _by_estimate(view, view.square, STEADY_CALLS_AT)
    return Outlook(view).best_move()


def _by_estimate(view: View, square: Sequence[int | None], calls_at: int) -> Move:
    guesses = [UNKNOWN_CARD if card is None else card for card in square]
    worst = max(guesses)
    if view.held is not None:
        return Swap(guesses.index(worst)) if view.held < worst else Action.DISCARD
    if view.fore_seat is None and sum(guesses) <= calls_at:
        return Action.FORE
    return Action.TAKE if view.face_up[-1] < worst else Action.DRAW


def _beginner(view: View) -> Move:
    # The same throw serves both halves of a turn, so it remembers why it picked a card up.
    chance = dice(view.seat, view.square, len(view.turns), view.turns[-1:])
    remembered = [None if chance.random() < BEGINNER_FORGETS else card for card in view.square]
    move = _by_estimate(view, remembered, BEGINNER_CALLS_AT)
    errs = chance.random() < BEGINNER_ERRS
    if errs and isinstance(move, Swap):
        return Swap(int(chance.random() * len(SLOTS)))
    # Forgetful players could pass the face-up card round for ever, and only a draw brings the end nearer.
    lap = view.turns[-view.players :]
    stalled = len(lap) == view.players and all(turn.opening is Action.TAKE for turn in lap)
    return Action.DRAW if move is Action.TAKE and (errs or stalled) else move
