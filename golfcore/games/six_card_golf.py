"""The name by which release 1.1's manual scores a hand of Six-card Golf."""

from golfcore.games import card_golf


def score_hand(hand: str) -> int:
    return card_golf.score_hand("six-card-golf", hand)
