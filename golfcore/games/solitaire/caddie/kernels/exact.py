"""Exact searches that see the draw pile: the fewest strokes, and the most points.

Strokes are cards left on the board less cards left to draw. Both searches rest on one fact: a player may
draw at any time, so being earlier in the pile is never worse, and a card is best played at its first chance.
Both return the (column, place) of each card to play.
"""

import numpy as np
from numba import int64 as signed
from numba import uint64 as u

from golfcore.games.solitaire.caddie.kernels import helper
from golfcore.games.solitaire.caddie.lookups import Bytes, Ints
from golfcore.games.solitaire.cards import ACE, KING, SUITS, goes_on
from golfcore.games.solitaire.scoring import CHAIN_STEP, COLUMNS, FIRST_CARD_POINTS

_POSITION = "i8[:, ::1], i8[::1], i8[::1], i8[::1], i8"
STROKES_SIGNATURE = f"({_POSITION}, i8, i8)"
POINTS_SIGNATURE = f"({_POSITION}, i8, i8[:, ::1], i8, i8)"

_ANY = COLUMNS
_NEVER = 64  # past the end of any pile

# One way of reaching a board. `follows` has a bit for each column that can continue its chain.
_WAY = np.dtype(
    [("parent", "i4"), ("points", "i2"), *((name, "i1") for name in ("place", "chain", "follows", "column"))],
    align=True,
)


# Each board card needs a base of its own: a card one rank away, and not a King. So odd board cards and even
# bases pair off along one ladder of ranks, and even cards and odd bases along another. A tally counts both
# in one number that adds and subtracts: a field for six rungs at each end of each ladder, and one for the
# board's Sevens, which are left in the middle.
_RUNGS, _FIELD, _MIDDLE_RANK = 6, 14, 7
_RADIX = len(SUITS) + 1


def _rung(rank: int, ladder: int) -> int:
    highest = KING - ladder
    if rank < _MIDDLE_RANK:
        return int(_RADIX ** (rank - ACE)) << _FIELD * 2 * ladder
    if rank > highest - _RUNGS:
        return int(_RADIX ** (highest - rank)) << _FIELD * (2 * ladder + 1)
    return 1 << _FIELD * 4


def _pair_off() -> Bytes:
    """[field]: the pairs made from its end inwards, which is never wrong, and its last rung's spare cards."""
    fields = np.arange(1 << _FIELD)
    pairs = spare = np.zeros_like(fields)
    for rung in range(_RUNGS):
        cards = fields // _RADIX**rung % _RADIX
        made = np.minimum(spare, cards)
        pairs, spare = pairs + made, cards - made
    return np.stack([pairs, spare], axis=1).astype(np.uint8)


_AS_BASE = np.array([0, *(_rung(rank, rank % 2) for rank in range(ACE, KING)), 0], np.int64)
_TO_PLAY = np.array([0, *(_rung(rank, 1 - rank % 2) for rank in range(ACE, KING + 1))], np.int64)
_ON_BOARD = _AS_BASE + _TO_PLAY
_PAIRED = _pair_off()
# [top]: a bit for each rank that goes on it.
_TAKES = np.array(
    [0, *(sum(goes_on(rank, top) << rank for rank in range(ACE, KING + 1)) for top in range(ACE, KING + 1))],
    np.int64,
)


@helper
def _playable(tally: int) -> int:
    """The most board cards that can be given a base. The rest are stranded."""
    mask = (1 << _FIELD) - 1
    odd_low, odd_high = u(tally & mask), u(tally >> _FIELD & mask)
    even_low, even_high = u(tally >> 2 * _FIELD & mask), u(tally >> 3 * _FIELD & mask)
    pairs = _PAIRED[odd_low, 0] + _PAIRED[odd_high, 0] + _PAIRED[even_low, 0] + _PAIRED[even_high, 0]
    pairs += min(u(tally >> 4 * _FIELD), _PAIRED[odd_low, 1] + _PAIRED[odd_high, 1])
    pairs += min(_PAIRED[even_low, 1], _PAIRED[even_high, 1])
    playable: int = signed(pairs)
    return playable


@helper
def _board_tally(ranks: Ints, heights: Ints) -> int:
    tally = 0
    for column in range(COLUMNS):
        for height in range(1, heights[column] + 1):
            tally += _ON_BOARD[ranks[column, height]]
    return tally


@helper
def _read_pile(pile: Ints, next_chance: Ints, drawn: Ints) -> None:
    """For each place, fill in each rank's next chance to be played, and the tally of the cards drawn."""
    draws = len(pile)
    drawn[0] = 0
    for place in range(draws):
        drawn[place + 1] = drawn[place] + _AS_BASE[pile[place]]
    for rank in range(KING + 1):
        chance = next_chance[draws, rank] = draws + 1
        for place in range(draws, 0, -1):
            if _TAKES[pile[place - 1]] >> rank & 1:
                chance = place
            next_chance[place - 1, rank] = chance


def fewest_strokes(
    ranks: Ints, start: Ints, strides: Ints, pile: Ints, top: int, to_beat: int, good_enough: int
) -> tuple[int, Ints]:
    """Search depth first for a line under `to_beat` strokes, stopping early at `good_enough`.

    Returns `to_beat` itself if there is none.
    """
    draws = len(pile)
    next_chance, drawn = np.empty((draws + 1, KING + 1), np.int64), np.empty(draws + 1, np.int64)
    _read_pile(pile, next_chance, drawn)
    heights, tops = start.copy(), np.empty(COLUMNS, np.int64)
    cards = board = 0
    for column in range(COLUMNS):
        tops[column] = ranks[column, heights[column]]
        cards += heights[column]
        board += heights[column] * strides[column]
    on_board = _board_tally(ranks, heights)
    best_line, best_depth = np.zeros((cards, 2), np.int64), 0
    if cards - _playable(on_board + drawn[draws] + _AS_BASE[top]) >= max(1, to_beat):
        return to_beat, best_line[:0]

    # For each board, one more than the most draws in hand on reaching it: by each column, and by any.
    in_hand = np.zeros((board + 1, COLUMNS + 1), np.uint8)
    line = np.zeros((cards + 1, 2), np.int64)
    options = np.zeros((cards + 1, COLUMNS), np.int64)  # (place, shortness, column, must chain) in one number
    untried = np.zeros(cards + 1, np.int64)
    depth, place, must_chain, arrived = 0, 0, 0, True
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
            # Once the board has been cleared, only clearing it sooner is better.
            last_place = min(draws, draws + to_beat - 1)
            needed = cards - depth - max(1, to_beat)
            bases, takes = on_board + drawn[u(last_place)], _TAKES[u(top)]
            # A King is no use to any other card, so never draw past a chance to play it.
            kings_chance = place if takes >> KING else next_chance[u(place), KING]
            showing = 0
            for column in range(COLUMNS):
                showing |= 1 << tops[u(column)]
            horizon = min(
                last_place, place + _NEVER * (1 - must_chain), kings_chance + _NEVER * (showing >> KING ^ 1)
            )

            # These loops count what they keep instead of branching, as no processor could guess the branches.
            in_time = 0
            for column in range(COLUMNS):
                rank = tops[u(column)]
                when = min(next_chance[u(place), u(rank)], place + _NEVER * (~takes >> rank & 1))
                options[u(depth), u(in_time)] = when << 3 | column
                in_time += when <= horizon
            count = 0
            for slot in range(in_time):
                when, column = options[u(depth), u(slot)] >> 3, options[u(depth), u(slot)] & 7
                rank, height, after = tops[u(column)], heights[u(column)], u(board - strides[u(column)])
                hand = draws - when + 1
                chain_goes_on = (showing | 1 << ranks[u(column), u(height - 1)]) & _TAKES[u(rank)] != 0
                # A position already reached with as many draws in hand holds nothing new. Nor does the same
                # board under another top card, unless the chain can go on, and then it must.
                by_column, by_any = in_hand[after, u(column)], in_hand[after, _ANY]
                in_hand[after, u(column)], in_hand[after, _ANY] = max(by_column, hand), max(by_any, hand)
                is_new = (hand > by_column) & ((hand > by_any) | chain_goes_on)
                tally = bases - drawn[u(when)] - _ON_BOARD[u(rank)] + _AS_BASE[u(rank)] * chain_goes_on
                # Try the earliest play first, and then the tallest column, which hides the most.
                options[u(depth), u(count)] = when << 7 | (7 - height) << 4 | column << 1 | (hand <= by_any)
                count += is_new & (_playable(tally) >= needed)
            untried[u(depth)] = count

        if untried[u(depth)]:
            untried[u(depth)] -= 1
            option = options[u(depth), u(untried[u(depth)])]
            for slot in range(untried[u(depth)]):
                rival = options[u(depth), u(slot)]
                option, options[u(depth), u(slot)] = min(option, rival), max(option, rival)
            place, column, must_chain = option >> 7, option >> 1 & 7, option & 1
            line[u(depth), 0], line[u(depth), 1] = column, place
            top = tops[column]
            on_board -= _ON_BOARD[u(top)]
            heights[column] -= 1
            tops[column] = ranks[column, u(heights[column])]
            board -= strides[column]
            depth, arrived = depth + 1, True
        elif depth:
            depth -= 1
            column = line[u(depth), 0]
            board += strides[u(column)]
            heights[u(column)] += 1
            tops[u(column)] = ranks[u(column), u(heights[u(column)])]
            on_board += _ON_BOARD[u(tops[u(column)])]
        else:
            break
    return to_beat, best_line[:best_depth]


def most_points(
    ranks: Ints,
    start: Ints,
    strides: Ints,
    pile: Ints,
    top: int,
    chain: int,
    bonus: Ints,
    to_beat: int,
    room: int,
) -> tuple[int, Ints]:
    """Visit every board from the fullest down, keeping only the ways there that no other way beats.

    Returns `to_beat` itself if no line earns more, and -1 if there are over `room` ways to keep.
    """
    draws = len(pile)
    next_chance, drawn = np.empty((draws + 1, KING + 1), np.int64), np.empty(draws + 1, np.int64)
    _read_pile(pile, next_chance, drawn)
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
            follows |= (_TAKES[top] >> ranks[column, heights[column]] & 1) << column
        return follows

    way = ways[0]
    way["points"], way["place"], way["chain"], way["follows"] = 0, 0, chain, followers(top)
    count = ends[full] = 1
    best_way, best_left = 0, cards
    for board in range(full - 1, -1, -1):
        column = 0
        while heights[column] == 0:  # count the heights down like an odometer
            for height in range(1, start[column] + 1):
                on_board += _ON_BOARD[ranks[column, height]]
            heights[column] = start[column]
            left += start[column]
            column += 1
        on_board -= _ON_BOARD[ranks[column, heights[column]]]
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
                    place, chain = next_chance[way["place"], rank], 0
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
                run = _playable(on_board + drawn[draws] - drawn[place] + _AS_BASE[rank])
                run_points = run * FIRST_CARD_POINTS + CHAIN_STEP * (run * chain + run * (run - 1) // 2)
                if points + run_points + bonus[left - run, place] <= to_beat:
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
