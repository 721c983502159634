"""Drives and Putts: build each hole from shot cards, and the low score wins."""

from golfcore.games.drives_and_putts.scoring import check_hand, score_hole

__all__ = ["check_hand", "score_hole"]
