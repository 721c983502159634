"""Hole in 1: four face-down cards, and the lowest total wins."""

from golfcore.games.hole_in_one.bots import choose_move
from golfcore.games.hole_in_one.coach import advise
from golfcore.games.hole_in_one.moves import Action, Swap
from golfcore.games.hole_in_one.rules import Round
from golfcore.games.hole_in_one.scoring import score_hand

__all__ = ["Action", "Round", "Swap", "advise", "choose_move", "score_hand"]
