"""Solitaire Golf: clear seven columns one rank at a time, and the most points wins."""

from golfcore.games.solitaire.cards import Card
from golfcore.games.solitaire.deals import daily_deal
from golfcore.games.solitaire.rules import DRAW, Move, Round

__all__ = ["DRAW", "Card", "Move", "Round", "daily_deal"]
