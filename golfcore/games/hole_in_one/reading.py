"""What a watchful player can work out about the cards that are face down."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from golfcore.games.hole_in_one.moves import NEAR, SLOTS, Action, View
from golfcore.games.hole_in_one.scoring import CARD_VALUES

Floats = NDArray[np.float64]
VALUES = np.array(CARD_VALUES)
HIGHEST = CARD_VALUES[-1]
WORTH_A_GAMBLE = 5  # the highest card that people swap for one they have never seen
DOUBT = 0.05  # people err, so a card above its ceiling stays this likely, compared with one below


@dataclass(slots=True)
class _Clue:
    """What the table has learnt about one card of a rival's square."""

    owner_knows: bool
    card: int | None = None  # it came from the face-up pile
    ceiling: int = HIGHEST


@dataclass(frozen=True)
class Reading:
    odds: Floats  # of each value, for a card that nobody has seen
    rivals: tuple[tuple[float | None, ...], ...]  # clockwise: each card's likely value; None if nobody saw it


def read_table(view: View) -> Reading:
    clues = [_clues(view, (view.seat + step) % view.players) for step in range(1, view.players)]
    seen = [*view.face_up, *view.square, view.held, *(clue.card for square in clues for clue in square)]
    unseen = _count(view.deck) - _count(tuple(card for card in seen if card is not None))
    # Rivals keep low cards, so what is left to draw is higher than the unseen cards as a whole.
    left = unseen.copy()
    rivals = []
    for square in clues:
        guesses: list[float | None] = []
        for clue in square:
            if clue.card is None and clue.owner_knows:
                odds = _shares(unseen * np.where(clue.ceiling >= VALUES, 1, DOUBT))
                left -= odds
                guesses.append(float(odds @ VALUES))
            else:
                guesses.append(clue.card)
        rivals.append(tuple(guesses))
    return Reading(_shares(np.maximum(left, unseen * DOUBT)), tuple(rivals))


def _clues(view: View, seat: int) -> list[_Clue]:
    square = [_Clue(owner_knows=slot in NEAR) for slot in SLOTS]
    for turn in view.turns:
        if turn.seat != seat or turn.discarded is None:
            continue
        # People give up their worst card, so nothing that they knowingly keep is higher.
        gambled = turn.slot is not None and not square[turn.slot].owner_knows
        ceiling = WORTH_A_GAMBLE + 1 if gambled else turn.discarded
        for clue in square:
            if clue.owner_knows:
                clue.ceiling = min(clue.ceiling, ceiling)
        if turn.slot is not None:
            card = turn.offered if turn.opening is Action.TAKE else None
            square[turn.slot] = _Clue(True, card, ceiling - 1)
    return square


def _count(cards: tuple[int, ...]) -> Floats:
    return np.bincount(np.array(cards, dtype=int), minlength=HIGHEST + 1)[1:].astype(float)


def _shares(weights: Floats) -> Floats:
    return weights / float(weights.sum())
