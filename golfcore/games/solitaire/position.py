"""Where the cards lie: what the rules and the layout text have in common."""

from dataclasses import dataclass

from golfcore.games.solitaire.cards import Card


@dataclass(frozen=True)
class Position:
    size: str  # "mini" or "biggy"
    columns: tuple[tuple[Card, ...], ...]  # each ends in its uncovered card
    draw_pile: tuple[Card, ...]  # in drawing order
    discards: tuple[Card, ...]  # ends in the top card
    chain: int = 0  # cards played since the last draw
    chain_points: int = 0  # earned by every chain so far
