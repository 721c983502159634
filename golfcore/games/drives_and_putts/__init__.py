"""Drives and Putts: build each hole from shot cards, and the low score wins."""

from golfcore.games.drives_and_putts.bots import choose_move
from golfcore.games.drives_and_putts.coach import advise
from golfcore.games.drives_and_putts.moves import Discard
from golfcore.games.drives_and_putts.rules import Round
from golfcore.games.drives_and_putts.scoring import check_hand, score_hole

__all__ = ["Discard", "Round", "advise", "check_hand", "choose_move", "score_hole"]
