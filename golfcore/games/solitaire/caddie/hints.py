"""Honest hints: the best chain to play now, and one line of why."""

from dataclasses import dataclass

from golfcore.errors import IllegalMove
from golfcore.games.solitaire.caddie.outlook import Outlook
from golfcore.games.solitaire.cards import Card, faces
from golfcore.games.solitaire.rules import DRAW, Move, Round


@dataclass(frozen=True)
class Advice:
    moves: tuple[Move, ...]
    cards: tuple[Card, ...]  # those that the moves play, in order
    expected_points: int  # the hole's final total
    next_best_points: int | None  # None when there is no other way to play
    why: str


def hint(position: Round) -> list[Move]:
    """The moves to make now, up to and including the next draw. It is blind to the pile's order."""
    legal = position.legal_moves()
    if legal in ([], [DRAW]):
        return legal
    return list(moves_for(position, Outlook(position).choices(position)[0].columns))


def advise(position: Round) -> Advice:
    """The hint, with its cards and its reason."""
    if position.is_over:
        raise IllegalMove("The hole is over.")
    best, *others = Outlook(position).choices(position)
    end = position.replay(best.columns)
    plan = describe(position, best.columns)
    if end.is_over:
        worth = f"{end.points:,} points"
    else:
        worth = f"about {rounded(best.expected_points)} points expected"

    if not others:
        why = f"{plan}: {worth}." if best.columns else f"nothing can be played, so draw: {worth}."
    else:
        lead = best.expected_points - others[0].expected_points
        margin = f"{rounded(lead)} more than" if lead >= 10 else "much the same as"
        why = f"{plan}: {worth}, {margin} if you {_instead(position, best.columns, others[0].columns)}."
    return Advice(
        moves=moves_for(position, best.columns),
        cards=_cards(position, best.columns),
        expected_points=best.expected_points,
        next_best_points=others[0].expected_points if others else None,
        why=why[0].upper() + why[1:],
    )


def moves_for(position: Round, columns: tuple[int, ...]) -> tuple[Move, ...]:
    """A chain, and the draw that follows unless it ends the hole."""
    return columns if position.replay(columns).is_over else (*columns, DRAW)


def describe(position: Round, columns: tuple[int, ...]) -> str:
    """A chain as an instruction: "play 4♥ 5♠, then draw"."""
    if not columns:
        return "draw now"
    end = position.replay(columns)
    ending = " to clear the board" if end.is_cleared else "" if end.is_over else ", then draw"
    return f"play {faces(_cards(position, columns))}{ending}"


def rounded(points: int) -> str:
    """An estimate is not good to the last point, so it is not shown to it."""
    return f"{round(points, -1):,}"


def _instead(position: Round, best: tuple[int, ...], other: tuple[int, ...]) -> str:
    cards = _cards(position, other)
    if not other:
        return "draw now"
    if other == best[: len(other)]:
        return f"stop at {cards[-1].face}"
    if best and best == other[: len(best)]:
        return f"go on with {faces(cards[len(best) :])}"
    return f"play {faces(cards)}"


def _cards(position: Round, columns: tuple[int, ...]) -> tuple[Card, ...]:
    return position.replay(columns).discards[len(position.discards) :]
