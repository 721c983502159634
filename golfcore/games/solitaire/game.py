"""A game of several holes: which deals it has, and what has been played on one of them."""

import re
import secrets
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Literal, Self

from golfcore.errors import IllegalMove, InvalidEntry
from golfcore.games.solitaire.deals import LAST_DEAL, daily_deal
from golfcore.games.solitaire.rules import DRAW, Move, Round
from golfcore.games.solitaire.scoring import size_named

LENGTHS = (1, 3, 9, 18)
# Ten digits and dailies have nine, so a random deal never gives a daily away.
_RANDOM_DEALS = range(1_000_000_000, 9_000_000_000)

# Who picked the deals: the club in the first three, the player in the last.
Dealing = Literal["random", "clearable", "daily", "chosen"]


@dataclass(frozen=True)
class Setup:
    size: str
    deals: tuple[int, ...] = ()
    dealing: Dealing = "chosen"
    layout: str | None = None  # one hole, in place of deals
    day: date | None = None  # of a daily
    to_beat: int | None = None  # a friend's points on the same deals

    @classmethod
    def random(cls, size: str, holes: int) -> Self:
        if holes not in LENGTHS:
            raise InvalidEntry(f"A game has 1, 3, 9 or 18 holes, not {holes}.")
        deals = tuple(secrets.choice(_RANDOM_DEALS) for _ in range(holes))
        return cls(size_named(size).name, deals, "random")

    @classmethod
    def daily(cls, size: str, day: date) -> Self:
        return cls(size_named(size).name, (daily_deal(day, size),), "daily", day=day)

    @classmethod
    def numbered(cls, size: str, numbers: str) -> Self:
        """From deal numbers as typed or linked, with commas or spaces between them."""
        words = numbers.replace(",", " ").split()
        if not 1 <= len(words) <= max(LENGTHS):
            raise InvalidEntry(f"Give a deal number for each hole: 1 to 18 of them, not {len(words)}.")
        for word in words:
            if not re.fullmatch(r"[0-9]{1,30}", word) or not 1 <= int(word) <= LAST_DEAL:
                raise InvalidEntry(f"“{word[:30]}” is not a deal number. They run from 1 to {LAST_DEAL}.")
        return cls(size_named(size).name, tuple(map(int, words)))

    @classmethod
    def pasted(cls, text: str) -> Self:
        start = Round.from_layout(text)
        if start.is_over:
            raise InvalidEntry("That position is already over: there is no move left to make.")
        return cls(start.size, layout=start.to_layout())

    @property
    def holes(self) -> int:
        return len(self.deals) or 1

    def deal_of(self, hole: int) -> int | None:
        return self.deals[hole - 1] if self.deals else None

    def start_of(self, hole: int) -> Round:
        """Holes count from 1."""
        return Round.from_layout(self.layout) if self.layout else Round.deal(self.size, self.deals[hole - 1])

    def again(self, hole: int | None = None) -> Self:
        """The same cards, or only one hole of them."""
        if hole is None:
            return replace(self, dealing="chosen", day=None)
        return replace(self.again(), deals=self.deals[hole - 1 : hole], to_beat=None)


# Played without needless draws, this deal shows every rule early and ends well.
GUIDED_HOLE = Setup("mini", (1_009_117,))


@dataclass(frozen=True)
class Hole:
    """One deal and what has been done with it."""

    start: Round
    moves: tuple[Move, ...] = ()
    given_up: bool = False

    @classmethod
    def from_text(cls, start: Round, text: str) -> Self:
        moves: list[Move] = [DRAW if letter == "d" else int(letter) for letter in text.removesuffix("x")]
        return cls(start, tuple(moves), text.endswith("x"))

    @property
    def text(self) -> str:
        """The stored form: a column or "d" for each move, then "x" if it was given up."""
        letters = "".join("d" if move == DRAW else str(move) for move in self.moves)
        return f"{letters}x" if self.given_up else letters

    @cached_property
    def now(self) -> Round:
        played = self.start.replay(self.moves)
        return played.give_up() if self.given_up else played

    def play(self, move: Move) -> Self:
        self.now.play(move)  # which refuses one that the rules do not allow
        return replace(self, moves=(*self.moves, move))

    def give_up(self) -> Self:
        self.now.give_up()  # likewise
        return replace(self, given_up=True)

    def undo(self) -> Self:
        if self.given_up:
            return replace(self, given_up=False)
        if not self.moves:
            raise IllegalMove("There is nothing to undo.")
        return replace(self, moves=self.moves[:-1])
