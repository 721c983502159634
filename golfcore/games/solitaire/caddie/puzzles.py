"""Puzzles: turns in which one line was clearly better, to be found again without sight of the pile."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from golfcore.errors import IllegalMove
from golfcore.games.solitaire.caddie.hints import moves_for
from golfcore.games.solitaire.caddie.outlook import Outlook
from golfcore.games.solitaire.caddie.reasons import reason
from golfcore.games.solitaire.caddie.reviews import SMALLEST_MISTAKE
from golfcore.games.solitaire.caddie.turns import Turn, columns_of, price, priced_turns
from golfcore.games.solitaire.rules import DRAW, Move, Round

MOST_IN_A_HOLE = 2
_AS_GOOD = 0.02  # of the hole's expected points: bigger totals have rougher estimates
_CLEARLY = 2.5  # times the margin within which a line is as good


@dataclass(frozen=True)
class Verdict:
    grade: Literal["best", "good", "worse"]
    best: tuple[Move, ...]
    why: str  # the best line beats the answer; or for a right answer, why that beats the first try

    @property
    def is_right(self) -> bool:
        return self.grade != "worse"


def puzzles_in(turns: Iterable[Turn]) -> list[Turn]:
    """The costliest first."""
    return sorted(filter(_is_puzzle, turns), key=lambda turn: -turn.cost)[:MOST_IN_A_HOLE]


def numbered_puzzle(size: str, first_deal: int) -> tuple[int, Turn]:
    """The first deal from this one on in which taking any card that fits goes clearly wrong, and where."""
    deal = first_deal
    while True:
        position = start = Round.deal(size, deal)
        moves = []
        while not position.is_over:
            moves.append(position.legal_moves()[0])
            position = position.play(moves[-1])
        if turn := next(filter(_is_puzzle, priced_turns(start, moves)), None):
            return deal, turn
        deal += 1


def judge(position: Round, answer: Sequence[Move] | None, first_try: tuple[int, ...]) -> Verdict:
    """`answer` is one whole turn, or None to be told. `first_try` is the chain that made this a puzzle."""
    columns = first_try if answer is None else columns_of(answer)
    if answer is not None and (position.is_over or tuple(answer) != moves_for(position, columns)):
        raise IllegalMove("An answer is one chain, and then a draw unless the hole is over.")
    outlook = Outlook(position)
    best = outlook.choices(position)[0]
    turn = price(outlook, position, (*columns, DRAW))
    moves = moves_for(position, best.columns)
    if answer is None or turn.cost >= _margin(turn):
        return Verdict("worse", moves, reason(position, best.columns, columns))
    why = reason(position, columns, first_try)
    return Verdict("good", moves, why) if turn.cost else Verdict("best", tuple(answer), why)


def _margin(turn: Turn) -> float:
    return max(SMALLEST_MISTAKE, _AS_GOOD * turn.expected)


def _is_puzzle(turn: Turn) -> bool:
    """Giving up teaches nothing about the cards."""
    return turn.deeds[-1] is not None and turn.cost >= _CLEARLY * _margin(turn)
