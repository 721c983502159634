"""What each way of playing the present chain is worth, to a player who cannot see the draw pile."""

import math
from typing import NamedTuple

import numpy as np

from golfcore.games.solitaire.caddie import lookups
from golfcore.games.solitaire.caddie.compiler import kernels
from golfcore.games.solitaire.caddie.lookups import Ints
from golfcore.games.solitaire.caddie.pile_model import model_pile
from golfcore.games.solitaire.cards import goes_on
from golfcore.games.solitaire.rules import Round
from golfcore.games.solitaire.scoring import next_card_points

# The work allowed for one position. It is counted, not timed, so a hint never depends on the machine's load.
LOOKUP_CELLS = 3_000_000  # boards times pile states
MOST_PILE_STATES = 4096
TRIALS = 3000
SHORTLIST = 5

# The table undervalues a position, as its pool never runs out of the wrong cards. Trials win back most of
# that, but play by the table. Against exact values, what is still missing is this share of what they won.
STILL_MISSING = 0.4


class Chain(NamedTuple):
    """Cards to play before the next draw; perhaps none."""

    columns: tuple[int, ...]
    end: int  # the board it leaves
    points: int  # the hole's chain points by then


class Choice(NamedTuple):
    columns: tuple[int, ...]
    expected_points: int  # the hole's final total


class Outlook:
    """The worth of every board that can follow a position. It serves until the next draw."""

    def __init__(self, position: Round) -> None:
        # The only look at the draw pile. Sorted, it says no more than which cards are unseen.
        unseen = sorted(card.rank for card in position.draw_pile)
        board = lookups.board_lookups(position.columns)
        every = lookups.every_board(board)
        on_board = [card.rank for column in position.columns for card in column]
        pile = model_pile(on_board, unseen, min(MOST_PILE_STATES, LOOKUP_CELLS // len(every.cards)))
        bonuses = lookups.final_bonuses(position.size, len(on_board), len(unseen))
        cleared, stuck = bonuses[0, len(unseen) - pile.draws], bonuses[:, 0].copy()

        self._strides: list[int] = board.strides.tolist()
        self._boards = (every.showing, every.uncovered, board.strides)
        self._pile = pile
        self._values = kernels().board_values(
            *self._boards, every.cards, every.order, pile.chance, pile.after, cleared, stuck
        )
        self._shuffles = None if pile.is_exact else _shuffles(unseen)
        self._tried: dict[int, float] = {}
        favourite = self._shortlist(position)[0].end
        self._correction = STILL_MISSING * (self._by_trials(favourite) - self._by_lookup(favourite))

    def choices(self, position: Round) -> list[Choice]:
        """The best few ways to finish the chain, best first."""
        choices = [Choice(chain.columns, self._worth(chain)) for chain in self._shortlist(position)]
        return sorted(choices, key=lambda choice: -choice.expected_points)

    def worth_of_drawing(self, position: Round) -> int:
        return self._worth(Chain((), self._board(position), position.chain_points))

    def _shortlist(self, position: Round) -> list[Chain]:
        chains = self._chains(position)
        chains.sort(key=lambda chain: (-chain.points - self._by_lookup(chain.end), -len(chain.columns)))
        return chains[:SHORTLIST]

    def _chains(self, position: Round) -> list[Chain]:
        """One chain to each board on which the player could draw, or the hole end."""
        uncovered = self._boards[1]
        found: dict[int, Chain] = {}
        walk = [(Chain((), self._board(position), position.chain_points), position.top.rank)]
        seen = set()
        for chain, top in walk:
            points = chain.points + next_card_points(position.chain + len(chain.columns))
            ranks = uncovered[chain.end].tolist()
            plays = [(column, rank) for column, rank in enumerate(ranks) if rank and goes_on(rank, top)]
            if position.draw_pile or not plays:
                found.setdefault(chain.end, chain)
            for column, rank in plays:
                end = chain.end - self._strides[column]
                if (end, rank) not in seen:
                    seen.add((end, rank))
                    walk.append((Chain((*chain.columns, column), end, points), rank))
        return list(found.values())

    def _board(self, position: Round) -> int:
        return sum(len(cards) * self._strides[column] for column, cards in enumerate(position.columns))

    def _worth(self, chain: Chain) -> int:
        correction = self._correction if chain.end else 0  # a clear board's points are certain
        return round(chain.points + self._by_trials(chain.end) + correction)

    def _by_lookup(self, board: int) -> int:
        return int(self._values[board, -1])

    def _by_trials(self, board: int) -> float:
        if self._shuffles is None:
            return self._by_lookup(board)
        if board not in self._tried:
            self._tried[board] = kernels().trial_points(
                *self._boards, self._values, self._pile.after, board, self._shuffles
            )
        return self._tried[board]


def _shuffles(unseen: list[int]) -> Ints:
    """The same shuffles every time, each in all its rotations, so every card is as often in every place."""
    count = len(unseen)
    orders = np.random.default_rng(0).permuted(np.tile(unseen, (math.ceil(TRIALS / count), 1)), axis=1)
    rotations = np.add.outer(range(count), range(count)) % count
    return np.ascontiguousarray(orders[:, rotations].reshape(-1, count), np.int64)
