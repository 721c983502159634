"""Exact searches that see the draw pile: the fewest strokes, and the most points.

Strokes are cards left on the board less cards left to draw. Both searches rest on one fact: a player may
draw at any time, so being earlier in the pile is never worse, and a card is best played at its first chance.
Both return the (column, place) of each card to play.
"""

import numpy as np
from numba import uint64 as u

from golfcore.games.solitaire.caddie.kernels import helper
from golfcore.games.solitaire.caddie.lookups import Ints
from golfcore.games.solitaire.cards import ACE, KING
from golfcore.games.solitaire.scoring import CHAIN_STEP, COLUMNS, FIRST_CARD_POINTS

_POSITION = "i8[:, ::1], i8[::1], i8[::1], i8[:, ::1], i8[:, ::1], i8[::1], i8"
STROKES_SIGNATURE = f"({_POSITION}, i8, i8)"
POINTS_SIGNATURE = f"({_POSITION}, i8, i8[:, ::1], i8, i8)"

_ANY = COLUMNS

# One way of reaching a board. `follows` has a bit for each column that can continue its chain.
_WAY = np.dtype(
    [("parent", "i4"), ("points", "i2"), *((name, "i1") for name in ("place", "chain", "follows", "column"))],
    align=True,
)


@helper
def _one(rank: int) -> int:
    """A tally counts cards in four bits a rank, so tallies add and subtract as plain numbers."""
    return 1 << 4 * rank


@helper
def _count(tally: int, rank: int) -> int:
    return tally >> 4 * rank & 15


@helper
def _neighbours(top: int) -> int:
    """A bit for each rank that goes on this one."""
    return 0 if top == KING else (1 << top - 1 | 1 << top + 1) & ~1


@helper
def _board_tally(ranks: Ints, heights: Ints) -> int:
    tally = 0
    for column in range(COLUMNS):
        for height in range(1, heights[column] + 1):
            tally += _one(ranks[column, height])
    return tally


@helper
def _stranded(on_board: int, to_come: int) -> int:
    """How many board cards must stay at least, since each needs a card of its own to go on."""
    bases = (on_board + to_come) & (_one(KING) - 1)  # nothing goes on a King
    stranded, below, level = 0, 0, _count(bases, ACE)
    for rank in range(ACE, KING + 1):
        # No higher card can use the rank below, so spending it first is never wrong.
        spare = _count(bases, rank + 1) - max(0, _count(on_board, rank) - below)
        stranded += max(0, -spare)
        below, level = level, max(0, spare)
    return stranded


def fewest_strokes(
    ranks: Ints,
    start: Ints,
    strides: Ints,
    goes_on: Ints,
    next_chance: Ints,
    drawn: Ints,
    top: int,
    to_beat: int,
    good_enough: int,
) -> tuple[int, Ints]:
    """Search depth first for a line under `to_beat` strokes, stopping early at `good_enough`.

    Returns `to_beat` itself if there is none.
    """
    draws = len(drawn) - 1
    heights = start.copy()
    cards = board = 0
    for column in range(COLUMNS):
        cards += heights[column]
        board += heights[column] * strides[column]
    on_board = _board_tally(ranks, heights)
    best_line, best_depth = np.zeros((cards, 2), np.int64), 0
    if _stranded(on_board, drawn[draws] + _one(top)) >= max(1, to_beat):
        return to_beat, best_line[:0]

    # For each board, one more than the most draws in hand on reaching it: by each column, and by any.
    in_hand = np.zeros((board + 1, COLUMNS + 1), np.uint8)
    line = np.zeros((cards + 1, 2), np.int64)
    options = np.zeros((cards + 1, COLUMNS), np.int64)  # (place, shortness, column) in one sortable number
    untried = np.zeros(cards + 1, np.int64)
    depth, place, arrived = 0, 0, True
    while True:
        if arrived:
            arrived = False
            strokes = cards - depth if depth < cards else place - draws
            if strokes < to_beat:
                to_beat, best_depth = strokes, depth
                for step in range(depth):
                    best_line[step, 0], best_line[step, 1] = line[step, 0], line[step, 1]
                if strokes <= good_enough:
                    break
            showing = count = 0
            for column in range(COLUMNS):
                showing |= 1 << ranks[u(column), u(heights[u(column)])]
            # Once the board has been cleared, only clearing it sooner is better.
            last_place = horizon = min(draws, draws + to_beat - 1)
            if showing >> KING:  # a King is no use to any other card, so never draw past a chance to play it
                horizon = min(horizon, place if goes_on[KING, top] else next_chance[KING, place])

            for column in range(COLUMNS):
                height = heights[u(column)]
                rank, after = ranks[u(column), u(height)], u(board - strides[u(column)])
                when = place if goes_on[u(rank), u(top)] else next_chance[u(rank), u(place)]
                # A position already reached with as many draws in hand holds nothing new.
                if when > horizon or in_hand[after, u(column)] > draws - when:
                    continue
                in_hand[after, u(column)] = draws - when + 1
                # Nor does the same board under another top card, unless the chain can go on.
                if in_hand[after, _ANY] <= draws - when:
                    in_hand[after, _ANY] = draws - when + 1
                elif not (showing | 1 << ranks[u(column), u(height - 1)]) & _neighbours(rank):
                    continue
                to_come = drawn[u(last_place)] - drawn[u(when)] + _one(rank)
                if _stranded(on_board - _one(rank), to_come) >= max(1, to_beat):
                    continue
                # Try the earliest play first, and then the tallest column, which hides the most.
                option, slot = when << 6 | (7 - height) << 3 | column, count
                while slot and options[u(depth), u(slot - 1)] < option:
                    options[u(depth), u(slot)] = options[u(depth), u(slot - 1)]
                    slot -= 1
                options[u(depth), u(slot)] = option
                count += 1
            untried[u(depth)] = count

        if untried[u(depth)]:
            untried[u(depth)] -= 1
            option = options[u(depth), u(untried[u(depth)])]
            place, column = option >> 6, option & 7
            line[u(depth), 0], line[u(depth), 1] = column, place
            top = ranks[column, u(heights[column])]
            on_board -= _one(top)
            heights[column] -= 1
            board -= strides[column]
            depth, arrived = depth + 1, True
        elif depth:
            depth -= 1
            column = line[u(depth), 0]
            board += strides[u(column)]
            heights[u(column)] += 1
            on_board += _one(ranks[u(column), u(heights[u(column)])])
        else:
            break
    return to_beat, best_line[:best_depth]


def most_points(
    ranks: Ints,
    start: Ints,
    strides: Ints,
    goes_on: Ints,
    next_chance: Ints,
    drawn: Ints,
    top: int,
    chain: int,
    bonus: Ints,
    to_beat: int,
    room: int,
) -> tuple[int, Ints]:
    """Visit every board from the fullest down, keeping only the ways there that no other way beats.

    Returns `to_beat` itself if no line earns more, and -1 if there are over `room` ways to keep.
    """
    draws = len(drawn) - 1
    heights = start.copy()
    left = full = 0
    for column in range(COLUMNS):
        left += heights[column]
        full += heights[column] * strides[column]
    cards, on_board = left, _board_tally(ranks, start)
    ways = np.empty(room, _WAY)
    ends = np.zeros(full + 2, np.int32)  # a board's ways run from ends[board + 1] to ends[board]

    def followers(top: int) -> int:
        follows = 0
        for column in range(COLUMNS):
            follows |= goes_on[ranks[column, heights[column]], top] << column
        return follows

    way = ways[0]
    way["points"], way["place"], way["chain"], way["follows"] = 0, 0, chain, followers(top)
    count = ends[full] = 1
    best_way, best_left = 0, cards
    for board in range(full - 1, -1, -1):
        column = 0
        while heights[column] == 0:  # count the heights down like an odometer
            for height in range(1, start[column] + 1):
                on_board += _one(ranks[column, height])
            heights[column] = start[column]
            left += start[column]
            column += 1
        on_board -= _one(ranks[column, heights[column]])
        heights[column] -= 1
        left -= 1

        first = count
        for column in range(COLUMNS):
            before = board + strides[column]
            if heights[column] == start[column] or ends[before + 1] == ends[before]:
                continue
            rank = ranks[column, heights[column] + 1]
            follows = followers(rank)
            for parent in range(ends[before + 1], ends[before]):
                way = ways[parent]
                if way["follows"] >> column & 1:
                    place, chain = int(way["place"]), int(way["chain"])
                else:
                    place, chain = next_chance[rank, way["place"]], 0
                    if place > draws:
                        continue
                points = way["points"] + FIRST_CARD_POINTS + CHAIN_STEP * chain
                chain = chain + 1 if follows else 0

                # One way beats another if it is no later, no poorer, and its chain is as long and as open.
                beaten = False
                for rival in range(first, count):
                    way = ways[rival]
                    beaten |= (
                        (way["place"] <= place)
                        & (way["points"] >= points)
                        & (way["chain"] >= chain)
                        & (follows & ~way["follows"] == 0)
                    )
                if beaten:
                    continue

                # Drop it too if playing every card that is not stranded, all in one chain, falls short.
                stranded = _stranded(on_board, drawn[draws] - drawn[place] + _one(rank))
                run = left - stranded
                run_points = run * FIRST_CARD_POINTS + CHAIN_STEP * (run * chain + run * (run - 1) // 2)
                if points + run_points + bonus[stranded, place] <= to_beat:
                    continue

                kept = first
                for rival in range(first, count):
                    way = ways[rival]
                    outdone = (
                        (way["place"] >= place)
                        & (way["points"] <= points)
                        & (way["chain"] <= chain)
                        & (way["follows"] & ~follows == 0)
                    )
                    ways[kept] = way
                    kept += not outdone
                if kept == room:
                    return -1, np.zeros((0, 2), np.int64)
                way = ways[kept]
                way["parent"], way["column"], way["place"] = parent, column, place
                way["points"], way["chain"], way["follows"] = points, chain, follows
                count = kept + 1
        ends[board] = count
        for index in range(first, count):
            total = ways[index]["points"] + bonus[left, ways[index]["place"]]
            if total > to_beat:
                to_beat, best_way, best_left = total, index, left

    line = np.zeros((cards - best_left, 2), np.int64)
    for step in range(len(line) - 1, -1, -1):
        way = ways[best_way]
        line[step, 0], line[step, 1], best_way = way["column"], way["place"], way["parent"]
    return to_beat, line
