"""What the unseen cards may do, in as much detail as there is time for.

Knowing exactly which cards are still to come takes thousands of states. So only the ranks that the board
needs most are counted off as they are drawn. The rest share one pool, which keeps its mix as it empties.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from golfcore.games.solitaire.caddie.lookups import Floats, Ints
from golfcore.games.solitaire.cards import KING, goes_on


class PileModel(NamedTuple):
    """State 0 is the empty pile and the last is the whole one; a draw always leads to a lower state."""

    chance: Floats  # [state, rank]: that this rank is drawn next
    after: Ints  # [state, rank]: the state that follows
    draws: Ints  # [state]: how many cards are left
    is_exact: bool


def model_pile(on_board: Iterable[int], unseen: Iterable[int], most_states: int) -> PileModel:
    """Model the `unseen` ranks. One pool of them all is used even if that is over `most_states`."""
    pile = Counter(unseen)
    kinds = _kinds_by_need(Counter(on_board), pile)

    def size(group: list[int]) -> int:
        return sum(pile[rank] for rank in group)

    def counting_off(first: int) -> list[list[int]]:
        return [*kinds[:first], [rank for kind in kinds[first:] for rank in kind]]

    counted = 0
    for more in range(1, len(kinds)):
        if math.prod(size(group) + 1 for group in counting_off(more)) > most_states:
            break
        counted = more
    groups = counting_off(counted)

    radices = np.array([size(group) + 1 for group in groups])
    steps = np.cumprod(radices) // radices
    states = np.arange(radices.prod())
    left = states[:, None] // steps % radices
    draws = left.sum(axis=1)
    chance = np.zeros((len(states), KING + 1), np.float32)
    after = np.zeros((len(states), KING + 1), np.int64)
    for index, group in enumerate(groups):
        for rank in group:
            chance[:, rank] = left[:, index] / np.maximum(draws, 1) * pile[rank] / size(group)
            after[:, rank] = np.where(left[:, index], states - steps[index], 0)
    return PileModel(chance, after, draws, is_exact=counted + 1 >= len(kinds))


def _kinds_by_need(board: Counter[int], pile: Counter[int]) -> list[list[int]]:
    """The pile's ranks, the most needed first. Ranks that take the same board cards are one kind."""
    kinds: defaultdict[tuple[int, ...], list[int]] = defaultdict(list)
    for top in sorted(pile):
        kinds[tuple(rank for rank in sorted(board) if goes_on(rank, top))].append(top)

    def scarcity(rank: int) -> float:
        bases = sum(board[top] + pile[top] for top in (rank - 1, rank + 1) if goes_on(rank, top))
        return board[rank] / bases**2

    return [kinds[takes] for takes in sorted(kinds, key=lambda takes: -sum(map(scarcity, takes)))]
