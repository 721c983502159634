"""Golf with ordinary cards: one scorer, driven by a definition that is data."""

from golfcore.games.card_golf.scoring import score_hand

__all__ = ["score_hand"]
