"""A position and the rules, as the arrays that the kernels read."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from golfcore.games.solitaire.cards import KING, Card
from golfcore.games.solitaire.scoring import COLUMNS, SIZES

Ints = NDArray[np.int64]
Bytes = NDArray[np.uint8]
Shorts = NDArray[np.int16]
Floats = NDArray[np.float32]

_BLOCK = 600


class Board(NamedTuple):
    ranks: Ints
    heights: Ints
    strides: Ints


def board_lookups(columns: Sequence[Sequence[Card]]) -> Board:
    heights = [len(column) for column in columns]
    ranks = [[0, *(card.rank for card in column), *[0] * (max(heights) - len(column))] for column in columns]
    strides = [1]
    for height in heights[: COLUMNS - 1]:
        strides.append(strides[-1] * (height + 1))
    return Board(np.array(ranks, np.int64), np.array(heights, np.int64), np.array(strides, np.int64))


class EveryBoard(NamedTuple):
    """Tables with a row for each board that play could reach."""

    showing: Bytes  # [board, rank]: a bit for each column with that rank uncovered
    uncovered: Bytes  # [board, column]: the uncovered rank
    cards: Bytes  # [board]: how many are left
    order: Ints  # the boards, each after all that it leads to


def every_board(board: Board) -> EveryBoard:
    showing = np.zeros((1, KING + 2), np.uint8)
    uncovered = np.zeros((1, COLUMNS), np.uint8)
    cards = np.zeros(1, np.uint8)
    for column, full in enumerate(board.heights):
        so_far = len(cards)
        showing, uncovered = np.tile(showing, (full + 1, 1)), np.tile(uncovered, (full + 1, 1))
        cards = np.tile(cards, full + 1)
        for height in range(1, full + 1):
            rows, rank = slice(height * so_far, (height + 1) * so_far), board.ranks[column, height]
            showing[rows, rank] |= 1 << column
            uncovered[rows, column] = rank
            cards[rows] += height
    # Sorting by cards left only within blocks keeps neighbours close in memory.
    block = next((stride for stride in board.strides if stride >= _BLOCK), len(cards))
    order = np.arange(0, len(cards), block)[:, None] + np.argsort(cards[:block], kind="stable")
    return EveryBoard(showing, uncovered, cards, order.ravel())


def final_bonuses(size: str, cards: int, draws: int) -> Ints:
    """[cards left, place]: the bonuses if no more cards are played. Only a clear board keeps its draws."""
    rules = SIZES[size]
    cleared = [
        rules.clearing_bonus + rules.golf_bonus(place - draws - rules.par) for place in range(draws + 1)
    ]
    stuck = [[rules.golf_bonus(left - rules.par)] * (draws + 1) for left in range(1, cards + 1)]
    return np.array([cleared, *stuck], np.int64)
