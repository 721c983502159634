"""The review of a hole, which tells skill from luck. A decision is judged on what could be known then."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from golfcore.games.solitaire.caddie.hints import describe, hint, moves_for, rounded
from golfcore.games.solitaire.caddie.outlook import Outlook
from golfcore.games.solitaire.caddie.solver import Line, best_points
from golfcore.games.solitaire.rules import DRAW, Move, Round

MOST_MISTAKES = 3
SMALLEST_MISTAKE = 50  # estimates cannot reliably tell closer choices apart


@dataclass(frozen=True)
class Mistake:
    index: int  # how many moves had been made before it
    played: Move | None  # None for giving up
    better: tuple[Move, ...]
    cost: int  # in expected points
    why: str


@dataclass(frozen=True)
class Review:
    """`expected[0] + luck - points_lost` is the player's score."""

    played: Line
    honest: Line  # following every hint
    best: Line  # the most points with the draw pile known
    expected: tuple[int, ...]  # the expected total at the start, after each move, and after giving up
    mistakes: tuple[Mistake, ...]  # the costliest first
    points_lost: int
    luck: int

    @property
    def summary(self) -> str:
        skill = f"cost about {rounded(self.points_lost)}" if self.points_lost >= 10 else "cost nothing"
        luck = f"{'gave you' if self.luck > 0 else 'took'} about {rounded(abs(self.luck))}"
        return (
            f"You could expect about {rounded(self.expected[0])} points and scored {self.played.points:,}. "
            f"Your decisions {skill}, and the draws {luck if abs(self.luck) >= 10 else 'evened out'}."
        )


class _Decision(NamedTuple):
    position: Round
    played: Move | None
    best_chain: tuple[int, ...]
    expected: int
    cost: int


def review(start: Round, moves: Iterable[Move], progress: Callable[[float], None] | None = None) -> Review:
    """Review the moves made from `start`. If they stop short, the hole was given up.

    `progress` is called with a share that rises from 0 to 1.
    """
    played = tuple(moves)
    end = start.replay(played)
    turns: tuple[Move | None, ...] = played
    if not end.is_over:
        end, turns = end.give_up(), (*played, None)

    def report(share: float) -> None:
        if progress:
            progress(share)

    report(0.0)
    decisions: list[_Decision] = []
    position = start
    for chain in _chains(turns):
        decisions += _judge(position, chain)
        position = position.replay(move for move in chain if move is not None)
        report(0.5 * len(decisions) / len(turns))
    honest = _follow_hints(start, decisions, lambda share: report(0.5 + 0.45 * share))
    best = best_points(start)
    report(1.0)

    expected = (*(decision.expected for decision in decisions), end.points)
    points_lost = sum(decision.cost for decision in decisions)
    costliest = sorted(enumerate(decisions), key=lambda numbered: -numbered[1].cost)[:MOST_MISTAKES]
    return Review(
        played=Line.between(start, end, played),
        honest=honest,
        best=best,
        expected=expected,
        mistakes=tuple(_mistake(*numbered) for numbered in costliest if numbered[1].cost >= SMALLEST_MISTAKE),
        points_lost=points_lost,
        luck=end.points - expected[0] + points_lost,
    )


def _chains(turns: Sequence[Move | None]) -> Iterator[Sequence[Move | None]]:
    """The turns, cut after each draw. Nothing new is learnt within a piece."""
    first = 0
    for count, turn in enumerate(turns, 1):
        if turn == DRAW or count == len(turns):
            yield turns[first:count]
            first = count


def _judge(start: Round, chain: Sequence[Move | None]) -> list[_Decision]:
    outlook = Outlook(start)
    positions = list(accumulate((move for move in chain if isinstance(move, int)), Round.play, initial=start))
    last = positions[-1]
    reached = last.give_up().points if chain[-1] is None else outlook.worth_of_drawing(last)
    bests = [outlook.choices(position)[0] for position in positions[: len(chain)]]
    # With no new card seen, the best that can be had only falls, and never below what the player did get.
    expected = [max(points, reached) for points in accumulate((best.expected_points for best in bests), min)]
    expected.append(reached)
    return [
        _Decision(
            positions[step], turn, bests[step].columns, expected[step], expected[step] - expected[step + 1]
        )
        for step, turn in enumerate(chain)
    ]


def _follow_hints(start: Round, decisions: list[_Decision], progress: Callable[[float], None]) -> Line:
    # A position in which the player began a chain has had its hint worked out already.
    known = {d.position: d.best_chain for d in decisions if d.position == start or d.position.chain == 0}
    position = start
    moves: list[Move] = []
    while not position.is_over:
        advised = moves_for(position, known[position]) if position in known else hint(position)
        moves += advised
        position = position.replay(advised)
        progress(1 - len(position.draw_pile) / (len(start.draw_pile) + 1))
    return Line.between(start, position, moves)


def _mistake(index: int, decision: _Decision) -> Mistake:
    position, played = decision.position, decision.played
    if played is None:
        deed = "Giving up"
    elif played == DRAW:
        deed = "Drawing"
    else:
        deed = f"Playing {position.columns[played][-1].face}"
    better = describe(position, decision.best_chain)
    why = f"{deed} cost about {rounded(decision.cost)} points. Better: {better}."
    return Mistake(index, played, moves_for(position, decision.best_chain), decision.cost, why)
