"""Repeat meetings and processor time of a draw.

A repeat is each meeting of a pair after its first. The 13 cases can all be drawn with none. Each is drawn
with seeds 1 to 10: the figure is the sum of their medians over seeds 1 to 3, and the worst seed is the one
with the most in all. The same is done with one and two players fewer, and with the first sitting played and
the rest drawn again. Time is the slowest of those draws and of a grid of ten-sitting ones, fresh and after
three played. Last, a thread that sleeps 1 ms at a time notes its longest wait beside the slowest draw.
"""

import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import combinations, product
from statistics import median

from benchmarks.report import Report
from golfcore.club.draws import draw_tables

Draw = list[list[list[int]]]

# Players, table size and sittings.
CASES = [
    (9, 3, 4), (12, 3, 4), (15, 3, 5), (15, 3, 7), (16, 4, 3), (16, 4, 5), (20, 4, 4),
    (20, 4, 5), (24, 4, 5), (24, 4, 6), (28, 4, 6), (32, 4, 7), (40, 4, 8),
]  # fmt: skip
FORCED_WITH_TWO_FEWER = 3  # the tests show by exhaustion that 7/3/4 forces one repeat, and 14/4/5 two
GRID_PLAYERS = (12, 23, 34, 47, 65, 82, 99, 100)
GRID_SIZES = (2, 3, 4, 5, 6, 8, 10, 20, 50, 98)


def repeats(draw: Draw) -> int:
    met = Counter(pair for sitting in draw for table in sitting for pair in combinations(sorted(table), 2))
    return met.total() - len(met)


def main() -> None:
    report = Report("Draws")
    timings: list[tuple[float, str, Callable[[], Draw]]] = []

    def timed(players: int, size: int, sittings: int, seed: int, played: Draw) -> Draw:
        call = partial(draw_tables, range(players), size, sittings, seed, played=played)
        began = time.process_time()
        draw = call()
        timings.append((time.process_time() - began, f"{players}/{size}/{sittings}", call))
        return draw

    for name, fewer, again in (
        ("the 13 cases", 0, False),
        ("one player fewer", 1, False),
        ("two players fewer", 2, False),
        ("drawn again after one sitting", 0, True),
    ):
        found: dict[str, list[int]] = {}
        for (players, size, sittings), seed in product(CASES, range(1, 11)):
            draw = timed(players - fewer, size, sittings, seed, [])
            if again:
                draw[1:] = timed(players, size, sittings - 1, seed, draw[:1])
            found.setdefault(f"{players - fewer}/{size}/{sittings}", []).append(repeats(draw))
        medians = {case: median(counts[:3]) for case, counts in found.items()}
        total = sum(medians.values())
        where = "".join(f", {count} in {case}" for case, count in medians.items() if count)
        measured = f"{total}{where}; worst seed of ten {max(map(sum, zip(*found.values(), strict=True)))}"
        if again:
            report.figure(f"Repeats, {name}", measured)
        else:
            allowed = FORCED_WITH_TWO_FEWER if fewer == 2 else 2
            report.target(f"Repeats, {name}", measured, f"at most {allowed}", total <= allowed)

    for players, size in product(GRID_PLAYERS, GRID_SIZES):
        if size > 2 or players % 2 == 0:
            timed(players, size, 10, 1, timed(players, size, 10, 1, [])[:3])
    seconds, case, slowest = max(timings, key=lambda timing: timing[0])
    report.target(f"Slowest of {len(timings)} draws", f"{seconds:.2f} s, {case}", "under 1 s", seconds < 1)

    longest = 0.0
    with ThreadPoolExecutor(1) as pool:
        drawing = pool.submit(slowest)
        while not drawing.done():
            began = time.perf_counter()
            time.sleep(0.001)
            longest = max(longest, time.perf_counter() - began)
    report.figure("Longest wait of another thread", f"{longest * 1000:.0f} ms")
    report.finish()


if __name__ == "__main__":
    main()
