"""Six-card Golf: two rows of three ordinary cards, where a pair in a column cancels."""

from golfcore.games.six_card_golf.scoring import score_hand

__all__ = ["score_hand"]
