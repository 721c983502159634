"""The three Drives and Putts bots. Each sees one seat's view, and always makes the same move for it."""

from golfcore.games.drives_and_putts.moves import Discard, View, discards_from, highest_spare
from golfcore.games.drives_and_putts.pro import prospects
from golfcore.games.practice.kit import BEGINNER, STEADY, check_level, dice, draw_from

BEGINNER_FORGETS = 0.25  # the chance that it forgets which cards the minimum needs
BEGINNER_ERRS = 0.1  # the chance that it throws any card at all


def choose_move(view: View, level: str) -> Discard:
    """The move of a "beginner", "steady" or "pro" bot, given the view of the seat to move."""
    check_level(level)
    view.check_turn()
    if level == BEGINNER:
        return _beginner(view)
    if level == STEADY:
        return highest_spare(view.par, view.hand)
    return prospects(view)[0].move


def _beginner(view: View) -> Discard:
    chance = dice(view.seat, view.hand, view.discards)
    moves, throw = discards_from(view.hand, view.par), chance.random()
    if throw < BEGINNER_ERRS:
        return draw_from(moves, 1, chance)[0]
    if throw < BEGINNER_ERRS + BEGINNER_FORGETS:
        return max(moves, key=lambda move: sum(card.value for card in move.cards))
    return highest_spare(view.par, view.hand)
