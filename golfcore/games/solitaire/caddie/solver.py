"""Exact answers, with sight of the draw pile, from any position."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from golfcore.games.solitaire.caddie import lookups
from golfcore.games.solitaire.caddie.compiler import kernels
from golfcore.games.solitaire.caddie.lookups import Ints
from golfcore.games.solitaire.cards import Card
from golfcore.games.solitaire.deals import LAST_DEAL
from golfcore.games.solitaire.drawing import Chain, chains_html, chains_text
from golfcore.games.solitaire.rules import DRAW, Move, Round
from golfcore.scorecard import to_par_label
from golfcore.wording import counted

_FIRST_ROOM = 1 << 20


@dataclass(frozen=True, repr=False)
class Line:
    """Moves to the end of a hole, and the hole's result."""

    moves: tuple[Move, ...]
    golf_score: int
    points: int
    is_cleared: bool
    tops: tuple[Card, ...] = field(default=(), compare=False)  # the top card at first, and after each move

    @classmethod
    def of(cls, start: Round, moves: Iterable[Move]) -> Self:
        """Moves that stop short are scored as given up."""
        made = tuple(moves)
        end = start.replay(made).if_left
        tops = end.discards[len(start.discards) - 1 :][: len(made) + 1]
        return cls(made, end.golf_score, end.points, end.is_cleared, tops)

    def chains(self) -> list[Chain]:
        chains: list[Chain] = []
        for move, top in zip((DRAW, *self.moves), self.tops, strict=False):
            if isinstance(move, int):
                chains[-1][1].append((top, move))
            else:
                chains.append((top, []))
        return chains

    def __repr__(self) -> str:
        return f"{self._caption()}\n{chains_text(self.chains())}".rstrip()

    def _repr_html_(self) -> str:
        return str(chains_html(self.chains(), self._caption()))

    def _caption(self) -> str:
        result = f"{self.points:,} points, golf score {to_par_label(self.golf_score)}"
        return f"{counted(len(self.moves), 'move')} to {result}{', cleared' if self.is_cleared else ''}"


def is_winnable(position: Round) -> bool:
    """Whether the board can still be cleared."""
    if position.is_over:
        return position.is_cleared
    strokes, _ = kernels().fewest_strokes(*_arguments(position), 1, 0)
    return strokes <= 0


def best_golf(position: Round) -> Line:
    """A line to the lowest golf score."""
    if position.is_over:
        return Line.of(position, ())
    to_beat, perfect = position.cards_left + 1, -len(position.draw_pile)
    _, plays = kernels().fewest_strokes(*_arguments(position), to_beat, perfect)
    return _line(position, plays)


def best_points(position: Round) -> Line:
    """A line to the most points."""
    # The best golf score earns the best bonuses, so its line sets a bar that prunes most others.
    golf = best_golf(position)
    if position.is_over:
        return golf
    bonuses = lookups.final_bonuses(position.size, position.cards_left, len(position.draw_pile))
    to_beat, room, points = golf.points - position.chain_points, _FIRST_ROOM, -1
    while points < 0:
        points, plays = kernels().most_points(*_arguments(position), position.chain, bonuses, to_beat, room)
        room *= 4
    return _line(position, plays) if points > to_beat else golf


def next_clearable_deal(size: str, start: int) -> int:
    """The first deal from `start` on whose board can be cleared. Deal 1 follows the last."""
    number = start
    while not is_winnable(Round.deal(size, number)):
        number = number % LAST_DEAL + 1
    return number


def _arguments(position: Round) -> tuple[Ints | int, ...]:
    pile = np.array([card.rank for card in position.draw_pile], np.int64)
    return *lookups.board_lookups(position.columns), pile, position.top.rank


def _line(start: Round, plays: Ints) -> Line:
    """Put the draws between a kernel's plays, and score the line by the rules themselves."""
    moves: list[Move] = []
    drawn = 0
    for column, place in plays.tolist():
        moves += [DRAW] * (place - drawn) + [column]
        drawn = place
    if not start.replay(moves).is_over:
        moves += [DRAW] * (len(start.draw_pile) - drawn)
    return Line.of(start, moves)
