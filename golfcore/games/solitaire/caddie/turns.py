"""A hole cut into turns, each priced on what could be known when it began."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from golfcore.games.solitaire.caddie.outlook import Outlook
from golfcore.games.solitaire.rules import DRAW, Move, Round

Deed = Move | None  # None for giving up


class Turn(NamedTuple):
    """All that is done between one new card and the next."""

    position: Round
    deeds: tuple[Deed, ...]
    cost: int  # in expected points
    expected: int  # the hole's total, with the best play from `position`

    @property
    def columns(self) -> tuple[int, ...]:
        return columns_of(self.deeds)


def columns_of(deeds: Iterable[Deed]) -> tuple[int, ...]:
    return tuple(deed for deed in deeds if isinstance(deed, int))


def cut_into_turns(start: Round, moves: Sequence[Move]) -> Iterator[tuple[Round, tuple[Deed, ...]]]:
    """Each turn's position and deeds. Moves that stop short mean that the hole was given up."""
    deeds: tuple[Deed, ...] = tuple(moves) if start.replay(moves).is_over else (*moves, None)
    position, first = start, 0
    for count, deed in enumerate(deeds, 1):
        if deed == DRAW or count == len(deeds):
            yield position, deeds[first:count]
            position, first = position.replay(moves[first:count]), count


def price(outlook: Outlook, position: Round, deeds: tuple[Deed, ...]) -> Turn:
    last = position.replay(columns_of(deeds))
    reached = last.give_up().points if deeds[-1] is None else outlook.worth_of_drawing(last)
    expected = max(outlook.choices(position)[0].expected_points, reached)
    return Turn(position, deeds, expected - reached, expected)


def priced_turns(start: Round, moves: Sequence[Move]) -> Iterator[Turn]:
    """The turns that held a choice. Their costs add up to a review's `points_lost`, for far less work."""
    for position, deeds in cut_into_turns(start, moves):
        if deeds != (DRAW,) or position.legal_moves() != [DRAW]:
            yield price(Outlook(position), position, deeds)
