"""The review of a hole, which tells skill from luck. A decision is judged on what could be known then."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from golfcore.games.solitaire.caddie.hints import hint, moves_for
from golfcore.games.solitaire.caddie.outlook import Outlook
from golfcore.games.solitaire.caddie.reasons import reason
from golfcore.games.solitaire.caddie.solver import Line, best_points
from golfcore.games.solitaire.caddie.turns import Deed, Turn, columns_of, cut_into_turns, price
from golfcore.games.solitaire.rules import Move, Round

MOST_MISTAKES = 3
SMALLEST_MISTAKE = 50  # estimates cannot reliably tell closer choices apart
_GRADES = {"Blunder": 400, "Mistake": 150, "Slip": 0}  # the least that each costs


@dataclass(frozen=True)
class Mistake:
    index: int  # how many moves had been made before it
    played: Move | None  # None for giving up
    better: tuple[Move, ...]
    cost: int  # in expected points
    why: str  # the better line is better

    @property
    def grade(self) -> str:
        return next(grade for grade, least in _GRADES.items() if self.cost >= least)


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
    turns: tuple[Turn, ...]

    @property
    def summary(self) -> str:
        """One sentence. Its figures are real scores on this deal, never averages over other piles."""
        yours, caddies = self.played.points, self.honest.points
        if yours == caddies:
            scores = f"You matched the caddie’s {yours:,}"
        elif yours > caddies:
            scores = f"Your {yours:,} beat the caddie’s {caddies:,}"
        else:
            scores = f"You scored {yours:,} to the caddie’s {caddies:,}"
        if not self.mistakes:
            if yours >= caddies:
                return f"{scores}, with no real mistake."
            return f"{scores}, but made no real mistake: the close calls fell its way."
        worst = self.mistakes[0]
        choice = "giving up" if worst.played is None else f"move {worst.index + 1}"
        if yours >= caddies:
            return f"{scores}, though {choice} would usually cost you."
        return f"{scores}, and {choice} is the one to learn from."


class _Decision(NamedTuple):
    position: Round
    deeds: tuple[Deed, ...]  # this one, and the rest of its turn
    best_chain: tuple[int, ...]
    expected: int
    cost: int


def review(start: Round, moves: Iterable[Move], progress: Callable[[float], None] | None = None) -> Review:
    """Review the moves made from `start`. If they stop short, the hole was given up.

    `progress` is called with a share that rises from 0 to 1.
    """
    played = Line.of(start, moves)
    chains = list(cut_into_turns(start, played.moves))
    report = progress or (lambda _: None)
    report(0.0)
    decisions: list[_Decision] = []
    turns: list[Turn] = []
    for position, chain in chains:
        turn, judged = _judge(position, chain)
        turns.append(turn)
        decisions += judged
        report(0.5 * len(turns) / len(chains))
    honest = _follow_hints(start, decisions, lambda share: report(0.5 + 0.45 * share))
    best = best_points(start)
    report(1.0)

    expected = (*(decision.expected for decision in decisions), played.points)
    points_lost = sum(decision.cost for decision in decisions)
    costliest = sorted(enumerate(decisions), key=lambda numbered: -numbered[1].cost)[:MOST_MISTAKES]
    return Review(
        played=played,
        honest=honest,
        best=best,
        expected=expected,
        mistakes=tuple(_mistake(*numbered) for numbered in costliest if numbered[1].cost >= SMALLEST_MISTAKE),
        points_lost=points_lost,
        luck=played.points - expected[0] + points_lost,
        turns=tuple(turns),
    )


def _judge(start: Round, chain: tuple[Deed, ...]) -> tuple[Turn, list[_Decision]]:
    outlook = Outlook(start)
    positions = list(accumulate(columns_of(chain), Round.play, initial=start))
    bests = [outlook.choices(position)[0] for position in positions[: len(chain)]]
    turn = price(outlook, start, chain)
    reached = turn.expected - turn.cost
    # With no new card seen, the best that can be had only falls, and never below what the player did get.
    totals = [max(points, reached) for points in accumulate((best.expected_points for best in bests), min)]
    return turn, [
        _Decision(positions[step], chain[step:], bests[step].columns, before, before - after)
        for step, (before, after) in enumerate(pairwise([*totals, reached]))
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
    return Line.of(start, moves)


def _mistake(index: int, decision: _Decision) -> Mistake:
    position, played, better = decision.position, decision.deeds[0], decision.best_chain
    if played is None:
        why = "Playing on can only add points, and giving up never does."
    else:
        why = reason(position, better, columns_of(decision.deeds))
    return Mistake(index, played, moves_for(position, better), decision.cost, why)
