"""Hole in 1: four face-down cards, and the lowest total wins."""

from golfcore.games.hole_in_one.scoring import score_hand

__all__ = ["score_hand"]
