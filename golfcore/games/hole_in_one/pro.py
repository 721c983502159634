"""The Hole in 1 pro: it plays for the widest lead over its rivals when the cards are turned over."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from golfcore.games.hole_in_one.moves import SLOTS, Action, Move, Swap, View
from golfcore.games.hole_in_one.reading import HIGHEST, VALUES, Floats, read_table
from golfcore.games.hole_in_one.scoring import CARD_VALUES, HAND_SIZE

UNSEEN = 0
MAX_TURNS_AHEAD = 3
RIVALS_CALL_AT = 12
RIVALS_GAIN_A_TURN = 2.5
FORE_CAUTION = 2  # it calls when a lap is worth this many times more to its rivals than to itself


@cache
def _hands() -> tuple[dict[tuple[int, ...], int], NDArray[np.intp], NDArray[np.intp]]:
    """Every hand, order aside: its number, its cards, and its number after each [slot, card] swap."""
    hands = list(combinations_with_replacement((UNSEEN, *CARD_VALUES), HAND_SIZE))
    numbers = {hand: number for number, hand in enumerate(hands)}
    swaps = [
        [
            [numbers[tuple(sorted((*hand[:slot], card, *hand[slot + 1 :])))] for card in CARD_VALUES]
            for hand in hands
        ]
        for slot in SLOTS
    ]
    return numbers, np.array(hands), np.array(swaps)


def _number(square: Iterable[float | None]) -> int:
    return _hands()[0][tuple(sorted(UNSEEN if card is None else round(card) for card in square))]


def _expected_totals(odds: Floats, turns: int) -> list[Floats]:
    """For 0 to `turns` more turns of best play, the expected final total of every hand."""
    _, cards, swaps = _hands()
    totals = [np.where(cards == UNSEEN, odds @ VALUES, cards).sum(axis=1)]
    offers = odds * VALUES / (odds @ VALUES)  # what others throw away leans high
    for _ in range(turns):
        holding = np.minimum(totals[-1][swaps].min(axis=0), totals[-1][:, None])
        totals.append(np.minimum(holding, (holding @ odds)[:, None]) @ offers)
    return totals


class Outlook:
    """The pro's sums for one decision, which the coach also quotes."""

    def __init__(self, view: View) -> None:
        self.view = view
        reading = read_table(view)
        self.odds, self._rivals = reading.odds, reading.rivals
        self.unseen_card = float(self.odds @ VALUES)
        self.total = sum(self._values(view.square))
        self.worst_card = max(self._values(view.square))
        self.rival_totals = [sum(self._values(square)) for square in reading.rivals]
        self._turns_left = self._turns_ahead()
        self._totals = _expected_totals(self.odds, max(2, self._turns_left))
        self._gifts = self._gifts_to_next()

    def _values(self, square: Iterable[float | None]) -> list[float]:
        return [self.unseen_card if card is None else card for card in square]

    def _turns_ahead(self) -> int:
        """How many more turns it expects after this one."""
        if self.view.fore_seat is not None:
            return 0
        until_called = 1 + max(0, round((min(self.rival_totals) - RIVALS_CALL_AT) / RIVALS_GAIN_A_TURN))
        return min(until_called, self.view.face_down // self.view.players, MAX_TURNS_AHEAD)

    def _gifts_to_next(self) -> Floats:
        """For each card left face up, what the next player gains over a draw, shared among the rivals."""
        view = self.view
        if (view.seat + 1) % view.players == view.fore_seat or view.face_down == 0:
            return np.zeros(HIGHEST)
        gains = np.maximum(max(self._values(self._rivals[0])) - VALUES, 0)
        gifts: Floats = np.maximum(gains - gains @ self.odds, 0) / len(self._rivals)
        return gifts

    def _gift(self, card: int | None) -> float:
        return float(self._gifts @ self.odds if card is None else self._gifts[card - 1])

    def _placings(self, card: int) -> dict[Move, float]:
        """What each way of putting a card down is expected to cost in the end."""
        square, totals = self.view.square, self._totals[self._turns_left]
        costs: dict[Move, float] = {Action.DISCARD: totals[_number(square)] + self._gift(card)}
        for slot, old in enumerate(square):
            # It never swaps for the worse, which is also why its rounds must end.
            if old is None or card < old:
                hand = _number((*square[:slot], card, *square[slot + 1 :]))
                costs[Swap(slot)] = totals[hand] + self._gift(old)
        return costs

    def best_placing(self, card: int) -> Move:
        costs = self._placings(card)
        return min(costs, key=costs.__getitem__)

    def _gain_of_a_turn(self) -> float:
        """What this turn should take off its total, were it the last."""
        drawing = float(np.maximum(self.worst_card - VALUES, 0) @ self.odds)
        return max(self.worst_card - self.view.face_up[-1], drawing)

    def _rivals_gain_of_a_lap(self) -> float:
        """What a rival should gain from a second turn, beyond the one that FORE leaves them."""
        return fmean(self._totals[1][hand] - self._totals[2][hand] for hand in map(_number, self._rivals))

    def best_move(self) -> Move:
        view = self.view
        if view.held is not None:
            return self.best_placing(view.held)
        if view.fore_seat is None and self._should_call():
            return Action.FORE
        top = view.face_up[-1]
        drawing = np.array([min(self._placings(card).values()) for card in CARD_VALUES]) @ self.odds
        placing = self.best_placing(top)
        worth_taking = isinstance(placing, Swap) and self._placings(top)[placing] < drawing
        return Action.TAKE if worth_taking else Action.DRAW

    def _should_call(self) -> bool:
        if self._turns_left == 0:  # the pile will end the round anyway
            return False
        return self._gain_of_a_turn() * FORE_CAUTION < self._rivals_gain_of_a_lap()
