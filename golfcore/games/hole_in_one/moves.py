"""The moves of Hole in 1, and what one seat knows when it chooses among them."""

from dataclasses import dataclass
from enum import Enum

from golfcore.errors import IllegalMove, InvalidEntry

SLOT_NAMES = ("near left", "near right", "far left", "far right")
SLOTS = range(len(SLOT_NAMES))
NEAR, FAR = (0, 1), (2, 3)


class Action(Enum):
    DRAW = "draw"  # the top of the face-down pile
    TAKE = "take"  # the top of the face-up pile
    DISCARD = "discard"  # the card in hand goes on the face-up pile
    FORE = "fore"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True, slots=True)
class Swap:
    """The card in hand replaces one of the square: 0 and 1 are near, 2 and 3 are far."""

    slot: int

    def __str__(self) -> str:
        return f"swap {self.slot}"


Move = Action | Swap
MOVES: tuple[Move, ...] = (Action.DRAW, Action.TAKE, *map(Swap, SLOTS), Action.DISCARD, Action.FORE)
_BY_TEXT = {str(move): move for move in MOVES}


def parse_move(text: str) -> Move:
    if text not in _BY_TEXT:
        raise InvalidEntry(f"“{text}” is not a move in Hole in 1.")
    return _BY_TEXT[text]


@dataclass(frozen=True, slots=True)
class Turn:
    """A finished turn, as the whole table saw it."""

    seat: int
    opening: Action  # DRAW, TAKE or FORE
    offered: int  # the top of the face-up pile as the turn began
    slot: int | None = None  # where the new card went, if it was kept
    discarded: int | None = None


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat has been shown, remembered perfectly, and nothing else."""

    seat: int
    players: int
    to_move: int
    is_over: bool
    square: tuple[int | None, ...]  # its own cards; None for one that it has never seen
    opening: Action | None  # how the turn in progress began
    held: int | None  # the card in the mover's hand, if this seat has seen it
    face_up: tuple[int, ...]  # top last
    face_down: int  # how many cards are left
    turns: tuple[Turn, ...]
    fore_seat: int | None
    deck: tuple[int, ...]  # what the whole deck holds, in order of value

    def check_turn(self) -> None:
        if self.is_over:
            raise IllegalMove("The round is over.")
        if self.seat != self.to_move:
            raise IllegalMove(f"It is seat {self.to_move}'s turn, and this is the view of seat {self.seat}.")
