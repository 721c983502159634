"""Expected points without sight of the draw pile's order.

`value[board, pile]` is what is still to be earned from a board, with the chain ended and a card about to be
drawn. A pile is one state of a `PileModel`, and the other tables are those of `EveryBoard`.
"""

import numpy as np
from numba import uint64 as u
from numpy.typing import NDArray

from golfcore.games.solitaire.caddie.kernels import helper
from golfcore.games.solitaire.caddie.lookups import Bytes, Floats, Ints, Shorts
from golfcore.games.solitaire.cards import ACE, KING
from golfcore.games.solitaire.scoring import CHAIN_STEP, COLUMNS, FIRST_CARD_POINTS

_BOARDS = "u1[:, ::1], u1[:, ::1], i8[::1]"
VALUES_SIGNATURE = f"({_BOARDS}, u1[::1], i8[::1], f4[:, ::1], i8[:, ::1], i8[::1], i8[::1])"
TRIALS_SIGNATURE = f"({_BOARDS}, i2[:, ::1], i8[:, ::1], i8, i8[:, ::1])"

Scratch = NDArray[np.int32]

_BATCH = 32
# A layout built for it has thousands of chains from every board, so walks are limited, and much
# more tightly once a table has walked several times what an ordinary deal needs.
_MOST_CHAINS, _FEW_CHAINS, _CHAINS_IN_ALL = 1000, 24, 20_000_000
_ROOM = _MOST_CHAINS + 52 * COLUMNS  # past the limit, each further card adds a chain a column at most
_LOWEST_BIT = np.array([(bits & -bits).bit_length() - 1 for bits in range(1 << COLUMNS)], np.int8)


@helper
def _chain_points(length: int) -> int:
    return length * FIRST_CARD_POINTS + CHAIN_STEP * (length * (length - 1) >> 1)


@helper
def _playable(showing: Bytes, board: int, top: int) -> int:
    """A bit for each column whose card goes on this rank."""
    columns: int = showing[u(board), u(top - 1)] | showing[u(board), u(top + 1)]
    return columns * (top != KING)


@helper
def _walk_chains(
    showing: Bytes,
    uncovered: Bytes,
    strides: Ints,
    seen: Scratch,
    ends: Scratch,
    walk: int,
    board: int,
    columns: int,
    limit: int,
) -> int:
    """Count the chains that start in `columns`, listing each in `ends` as (board, length, next columns).

    A chain's points depend only on where it ends, so `seen` holds the last walk to reach each board and
    the columns it went on to play there, and no other order of the same cards is followed.
    """
    count = expanded = length = 0
    stamp = walk << COLUMNS
    while True:
        while columns:
            column = _LOWEST_BIT[u(columns)]
            columns &= columns - 1
            end = board - strides[u(column)]
            before: int = seen[u(end)]
            known = max(before, stamp)
            now = known | _playable(showing, end, uncovered[u(board), u(column)])
            seen[u(end)] = now
            ends[u(count), 0], ends[u(count), 1], ends[u(count), 2] = end, length + 1, now - known
            count += now != before
        if expanded == count:
            return count
        if count > limit:  # follow just one chain further, so that a long one is still found
            expanded = count - 1
        board, length, columns = ends[u(expanded), 0], ends[u(expanded), 1], ends[u(expanded), 2]
        expanded += 1


@helper
def _best_of(value: Shorts, ends: Scratch, count: int, best: Shorts) -> None:
    """For each pile, the most that any of these chains is worth."""
    for pile in range(len(best)):
        best[pile] = 0
    for chain in range(count):
        end, points = u(ends[chain, 0]), _chain_points(ends[chain, 1])
        for pile in range(len(best)):
            best[u(pile)] = max(best[u(pile)], np.int16(points + value[end, u(pile)]))


def board_values(
    showing: Bytes,
    uncovered: Bytes,
    strides: Ints,
    cards: Bytes,
    order: Ints,
    chance: Floats,
    after: Ints,
    cleared: Ints,
    stuck: Ints,
) -> Shorts:
    """Work back from the empty board, in an `order` that runs from the fewest `cards` to the most."""
    boards, piles = len(order), len(chance)
    value = np.empty((boards, piles), np.int16)
    for pile in range(piles):
        value[0, pile] = cleared[pile]

    can_start = np.zeros(KING + 1, np.bool_)
    for top in range(ACE, KING):
        if chance[piles - 1, top]:
            can_start[top - 1] = can_start[top + 1] = True

    best = np.empty(piles, np.int16)
    seen, ends = np.zeros(boards, np.int32), np.empty((_ROOM, 3), np.int32)
    # Boards with equally many cards never lead to each other, so a batch of them is averaged at once.
    best_chain = np.empty((piles, KING + 2, _BATCH), np.int16)
    average = np.empty((piles, _BATCH), np.float32)
    walk, walked, done = 0, 0, 1
    while done < boards:
        left, batch = cards[order[done]], 0
        best_chain[:] = 0
        while batch < _BATCH and done + batch < boards and cards[order[done + batch]] == left:
            board = order[done + batch]
            for rank in range(ACE, KING + 1):
                columns = int(showing[u(board), u(rank)])
                if not columns or not can_start[rank]:
                    continue
                walk += 1
                limit = _MOST_CHAINS if walked < _CHAINS_IN_ALL else _FEW_CHAINS
                count = _walk_chains(showing, uncovered, strides, seen, ends, walk, board, columns, limit)
                walked += count
                _best_of(value, ends, count, best)
                for pile in range(piles):
                    best_chain[u(pile), u(rank), u(batch)] = best[u(pile)]
            batch += 1

        # After each possible draw, take the best chain on that card, or none if waiting is worth more.
        for pile in range(piles):
            for slot in range(batch):
                average[u(pile), u(slot)] = 0 if pile else stuck[left]
            for top in range(ACE, KING + 1):
                share, rest = chance[pile, top], u(after[pile, top])
                if share:
                    below, above = (u(top - 1), u(top + 1)) if top != KING else (u(0), u(0))
                    for slot in range(batch):
                        chain = max(best_chain[rest, below, u(slot)], best_chain[rest, above, u(slot)])
                        average[u(pile), u(slot)] += share * max(np.float32(chain), average[rest, u(slot)])
        for slot in range(batch):
            board = order[done + slot]
            for pile in range(piles):
                value[u(board), u(pile)] = np.int16(average[u(pile), u(slot)] + np.float32(0.5))
        done += batch
    return value


def trial_points(
    showing: Bytes, uncovered: Bytes, strides: Ints, value: Shorts, after: Ints, start: int, shuffles: Ints
) -> float:
    """The mean points from playing out each shuffle, a card at a time, by what `value` says is best."""
    seen, ends = np.zeros(len(value), np.int32), np.empty((_ROOM, 3), np.int32)
    total, walk = 0.0, 0
    for shuffle in range(len(shuffles)):
        board, pile = start, value.shape[1] - 1
        for place in range(shuffles.shape[1]):
            if board == 0:
                break
            top = shuffles[shuffle, place]
            pile = after[pile, top]
            walk += 1
            columns = _playable(showing, board, top)
            best, earned = value[u(board), u(pile)], 0
            count = _walk_chains(showing, uncovered, strides, seen, ends, walk, board, columns, _MOST_CHAINS)
            for chain in range(count):
                end, points = ends[chain, 0], _chain_points(ends[chain, 1])
                worth = points + value[u(end), u(pile)]
                if worth > best:
                    best, board, earned = worth, end, points
            total += earned
        total += value[board, pile]
    return total / len(shuffles)
