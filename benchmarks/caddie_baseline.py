"""The baseline for the caddie's figures: the plain memoised search that anyone would write first."""

from collections.abc import Iterator
from functools import cache

from golfcore.games.solitaire import Round
from golfcore.games.solitaire.cards import KING
from golfcore.games.solitaire.scoring import SIZES, next_card_points

Heights = tuple[int, ...]


class PlainSearch:
    """Tries every play and then the draw, and remembers each (heights, top rank, cards drawn)."""

    def __init__(self, position: Round) -> None:
        self.position = position
        self.columns = [[card.rank for card in column] for column in position.columns]
        self.pile = [card.rank for card in position.draw_pile]
        self.start = (tuple(map(len, self.columns)), position.top.rank, 0)

    def moves(self, heights: Heights, top: int, drawn: int) -> Iterator[tuple[Heights, int, int]]:
        if top != KING:
            for column, height in enumerate(heights):
                if height and abs((rank := self.columns[column][height - 1]) - top) == 1:
                    yield (*heights[:column], height - 1, *heights[column + 1 :]), rank, drawn
        if drawn < len(self.pile) and any(heights):
            yield heights, self.pile[drawn], drawn + 1

    def golf_score(self, heights: Heights, drawn: int) -> int:
        return sum(heights) - (len(self.pile) - drawn) - self.position.par

    def is_winnable(self) -> bool:
        @cache
        def clears(heights: Heights, top: int, drawn: int) -> bool:
            return not any(heights) or any(clears(*state) for state in self.moves(heights, top, drawn))

        return clears(*self.start)

    def best_golf(self) -> int:
        @cache
        def lowest(heights: Heights, top: int, drawn: int) -> int:
            scores = [lowest(*state) for state in self.moves(heights, top, drawn)]
            return min(scores) if scores else self.golf_score(heights, drawn)

        return lowest(*self.start)

    def best_points(self) -> int:
        size = SIZES[self.position.size]

        @cache
        def most(heights: Heights, top: int, drawn: int, chain: int) -> int:
            totals = [
                most(*state, 0) if state[2] > drawn else next_card_points(chain) + most(*state, chain + 1)
                for state in self.moves(heights, top, drawn)
            ]
            if totals:
                return max(totals)
            return size.golf_bonus(self.golf_score(heights, drawn)) + (
                0 if any(heights) else size.clearing_bonus
            )

        return self.position.chain_points + most(*self.start, self.position.chain)
