"""One hole of Solitaire Golf. A move returns the next state and changes nothing."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Final, Literal, Self

from golfcore.errors import IllegalMove, InvalidEntry
from golfcore.games.solitaire.cards import Card, Position, why_not_on
from golfcore.games.solitaire.deals import shuffled_deck
from golfcore.games.solitaire.drawing import board_html, board_text
from golfcore.games.solitaire.layout import read_layout, write_layout
from golfcore.games.solitaire.scoring import COLUMNS, SIZES, next_card_points, size_named
from golfcore.scorecard import to_par_label
from golfcore.wording import counted

DRAW: Final = "draw"
Move = int | Literal["draw"]  # a column, 0 to 6, or DRAW
_MOVES: tuple[Move, ...] = (*range(COLUMNS), DRAW)


@dataclass(frozen=True, repr=False)
class Round(Position):
    given_up: bool = False
    longest_chain: int = field(default=0, compare=False)

    @classmethod
    def deal(cls, size: str, number: int) -> Self:
        """Biggy deal n is PySolFC's Golf deal n; Mini deals the same shuffle in four rows."""
        dealt = size_named(size)
        deck = shuffled_deck(number)
        on_board = COLUMNS * dealt.rows
        columns = tuple(deck[column:on_board:COLUMNS] for column in range(COLUMNS))
        return cls(dealt.name, columns, draw_pile=deck[on_board + 1 :], discards=(deck[on_board],))

    @classmethod
    def from_layout(cls, text: str) -> Self:
        position = read_layout(text)
        return cls(**vars(position), longest_chain=position.chain)

    def to_layout(self) -> str:
        return write_layout(self)

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.columns))

    @property
    def is_cleared(self) -> bool:
        return not any(self.columns)

    @property
    def is_over(self) -> bool:
        if self.given_up or self.is_cleared:
            return True
        return not self.draw_pile and all(self._why_not_column(column) for column in range(COLUMNS))

    @property
    def par(self) -> int:
        return SIZES[self.size].par

    @property
    def golf_score(self) -> int:
        return self.cards_left - len(self.draw_pile) - self.par

    @property
    def next_card_points(self) -> int:
        return next_card_points(self.chain)

    @property
    def points(self) -> int:
        if not self.is_over:
            return self.chain_points
        size = SIZES[self.size]
        clearing_bonus = size.clearing_bonus if self.is_cleared else 0
        return self.chain_points + clearing_bonus + size.golf_bonus(self.golf_score)

    def legal_moves(self) -> list[Move]:
        return [move for move in _MOVES if self.why_not(move) is None]

    def why_not(self, move: Move) -> str | None:
        """The sentence that refuses this move, or None if it may be made."""
        if move != DRAW and (isinstance(move, bool) or not isinstance(move, int)):
            raise InvalidEntry(f"“{move}” is not a move: give a column from 0 to {COLUMNS - 1}, or DRAW.")
        if self.is_over:
            return "The hole is over."
        if move == DRAW:
            return None if self.draw_pile else "The draw pile is empty."
        return self._why_not_column(move)

    def _why_not_column(self, column: int) -> str | None:
        if column not in range(COLUMNS):
            return f"There is no column {column}: they run from 0 to {COLUMNS - 1}."
        if not self.columns[column]:
            return "That column is empty."
        return why_not_on(self.columns[column][-1].rank, self.top.rank)

    def play(self, move: Move) -> Self:
        if refusal := self.why_not(move):
            raise IllegalMove(refusal)
        if move == DRAW:
            drawn = self.draw_pile[0]
            return replace(self, draw_pile=self.draw_pile[1:], discards=(*self.discards, drawn), chain=0)
        column = self.columns[move]
        return replace(
            self,
            columns=(*self.columns[:move], column[:-1], *self.columns[move + 1 :]),
            discards=(*self.discards, column[-1]),
            chain=self.chain + 1,
            chain_points=self.chain_points + self.next_card_points,
            longest_chain=max(self.longest_chain, self.chain + 1),
        )

    def replay(self, moves: Iterable[Move]) -> Self:
        """The state after all these moves."""
        return reduce(type(self).play, moves, self)

    def give_up(self) -> Self:
        """End the hole as if the draw pile had been turned over with no further play."""
        if self.is_over:
            raise IllegalMove("The hole is over.")
        return replace(self, draw_pile=(), discards=self.discards + self.draw_pile, chain=0, given_up=True)

    @property
    def if_left(self) -> Self:
        """How the hole ends if nothing more is played."""
        return self if self.is_over else self.give_up()

    def __repr__(self) -> str:
        return f"{self._caption()}\n{board_text(self)}\nOn {self.top}, with {len(self.draw_pile)} to draw."

    def _repr_html_(self) -> str:
        return str(board_html(self, self._caption(), self.legal_moves()))

    def _caption(self) -> str:
        state = f"{counted(self.cards_left, 'card')} left" if self.cards_left else "cleared"
        if self.is_over:
            ended = "given up" if self.given_up else "over"
            state += f", {ended}, golf score {to_par_label(self.golf_score)}"
        elif self.chain:
            state += f", chain of {self.chain}"
        return f"{SIZES[self.size].title}: {state}, {self.points:,} points"
