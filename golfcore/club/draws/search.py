"""A tabu search over all the sittings at once, by swapping two players of one sitting."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from golfcore.club.draws.starts import Draw

Counts = NDArray[np.int64]

# The budget, in array cells. A step costs those it touches, and a fixed amount for numpy's calls.
WORK = 120_000_000
WORK_A_STEP = 20_000
MOVERS = 16
# One repeat outweighs any sharing of the small tables.
REPEAT = 1 << 20
BARRED = 1 << 60


def improve(draw: Draw, met_before: Counts, small_before: Counts, rng: Random) -> Draw:
    """The best draw found from this one, given who has met and how often each has had a small table."""
    if len(draw[0]) > 1:
        draw = _search(draw, met_before, small_before, rng, for_small=False)
    if len(draw[0][0]) > len(draw[0][-1]):
        draw = _search(draw, met_before, small_before, rng, for_small=True)
    return draw


def _search(draw: Draw, met_before: Counts, small_before: Counts, rng: Random, *, for_small: bool) -> Draw:
    """Moves players who have a repeat or, `for_small`, those who are at small tables too often."""
    sizes = [len(table) for table in draw[0]]
    players, size, sittings = sum(sizes), sizes[0], len(draw)
    # An empty seat holds one more player, who never moves and is never counted as met.
    seats = np.array([[table + [players] * (size - len(table)) for table in sitting] for sitting in draw])
    empty = seats[0] == players
    is_small = empty.any(axis=1).astype(np.int64)
    width = players + 1
    counted = np.pad(1 - np.eye(players, dtype=np.int64), (0, 1))
    met = np.pad(met_before, (0, 1))
    np.add.at(met, (seats[..., None], seats[..., None, :]), 1)
    met *= counted
    small = np.pad(small_before, (0, 1))
    np.add.at(small, seats[:, is_small == 1], 1)

    # A pair's second meeting costs 1, its third 4 more and its fourth 9, which spreads forced repeats.
    times = np.arange(met_before.max() + sittings + 2)
    next_price = REPEAT * times**2
    last_price = REPEAT * np.maximum(times - 1, 0) ** 2
    price = last_price.cumsum()
    pairs = np.triu_indices(players, 1)
    fewest = price[_levelled(met_before[pairs], met[pairs].sum())].sum()
    fairest = _unfairness(_levelled(small_before, small[:players].sum()))
    cost = price[met[pairs]].sum() + _unfairness(small[:players])
    best, best_seats = cost, seats.copy()

    # By the table left and the seat taken: whether it is no swap, and the mover's change in small tables.
    no_swap = np.eye(len(sizes), dtype=bool)[:, :, None] | empty
    shift = (is_small - is_small[:, None])[:, :, None]
    tabu_until = np.zeros((sittings, width, width), np.int64)
    work = WORK_A_STEP + width**2 // 2 + seats.size * size * 2 + MOVERS * width * (size + 12)
    steps = max(WORK // work, players * sittings) // (4 if for_small else 1)
    for step in range(steps):
        if best < fewest + (fairest + 1 if for_small else REPEAT):
            break
        # What each seat's player would save by leaving it.
        saved = last_price.take(met.take(seats[..., None] * width + seats[..., None, :])).sum(axis=3)
        movers = np.flatnonzero(saved)
        if for_small and cost // REPEAT == best // REPEAT:
            too_often = small[seats] > small[:players].min() + 1
            movers = np.flatnonzero(too_often & ~empty & (is_small[:, None] == 1))
        if len(movers) > MOVERS:
            movers = movers[[int(rng.random() * len(movers)) for _ in range(MOVERS)]]
        elif not len(movers):
            break

        # The change in cost if each mover swapped with each seat of their sitting.
        sitting, table, _ = np.unravel_index(movers, seats.shape)
        mover, others = seats.take(movers), seats[sitting]
        joining = next_price.take(met)
        with_mover = mover[:, None, None] * width + others
        to_them = joining.take(with_mover)
        to_us = joining[seats[sitting, table]].sum(axis=1)
        change = to_us.take(np.arange(0, to_us.size, width)[:, None, None] + others)
        change += to_them.sum(axis=2, keepdims=True) - saved.take(movers)[:, None, None]
        change -= 2 * to_them + saved[sitting]
        if is_small[-1]:
            toward = shift[table]
            change += toward * (small[mover][:, None, None] - small[others] + toward)
        tabu = tabu_until.take(sitting[:, None, None] * width**2 + with_mover) > step
        change[no_swap[table] | (tabu & (change >= best - cost))] = BARRED
        least = change.min()
        if least == BARRED:
            continue
        ties = np.flatnonzero(change == least)
        row, there = divmod(int(ties[int(rng.random() * len(ties))]), empty.size)

        now, ours, theirs = seats[sitting[row]], table[row], there // size
        a, b = int(mover[row]), int(now.flat[there])
        for left, leaver, joiner in ((ours, a, b), (theirs, b, a)):
            for place, other in enumerate(now[left, : sizes[left]].tolist()):
                if other == leaver:
                    now[left, place] = joiner
                else:
                    met[leaver, other] = met[other, leaver] = met[leaver, other] - 1
                    met[joiner, other] = met[other, joiner] = met[joiner, other] + 1
        small[a] += shift[ours, theirs, 0]
        small[b] -= shift[ours, theirs, 0]
        tabu_until[sitting[row], a, b] = tabu_until[sitting[row], b, a] = step + 5 + int(rng.random() * 12)
        cost += least
        if cost < best:
            best, best_seats = cost, seats.copy()
    return [[table[:n] for table, n in zip(sitting, sizes, strict=True)] for sitting in best_seats.tolist()]


def _unfairness(small: Counts) -> int:
    return int((small * (small - 1)).sum()) // 2


def _levelled(counts: Counts, total: int) -> Counts:
    """The counts raised to this total, lowest first. No draw is more even, so the search can stop there."""
    counts = counts.copy()
    while spare := total - counts.sum():
        counts[np.flatnonzero(counts == counts.min())[:spare]] += 1
    return counts
