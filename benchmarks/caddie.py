"""The caddie's speed and strength, over the 600 layouts in tests/games/solitaire/cases.jsonl.

Times are the CPU time of one call to the public function, with the kernels loaded. Every exact answer is
checked against the case's. The baseline (caddie_baseline.py) gives verdicts on the first 100 Biggy deals,
and the slower optima on the first two. Hints are followed to the end of all 600 holes, on two threads;
their p99 leaves out forced draws, which take no time. Reviews are of holes played by always taking the
longest chain. Warm-up is timed in a new process with an empty cache and then a full one, while another
thread wakes every millisecond and notes its longest wait. It all takes about seven minutes.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean, median, stdev
from typing import Any, TypeVar

from benchmarks.caddie_baseline import PlainSearch
from benchmarks.report import Report, percentile
from golfcore.games.solitaire import DRAW, Move, Round, caddie

CASES = Path(__file__).parent.parent / "tests" / "games" / "solitaire" / "cases.jsonl"
HINT_POINTS = {"biggy": 4800, "mini": 3100}
VERDICT_SAMPLE, OPTIMUM_SAMPLE, REVIEW_SAMPLE = 100, 2, 20

WARM_UP = """
import time
from golfcore.games.solitaire import caddie
began, longest = time.perf_counter(), 0
caddie.warm_up()
while not caddie.is_ready():
    slept = time.perf_counter()
    time.sleep(0.001)
    longest = max(longest, time.perf_counter() - slept)
print(f"{time.perf_counter() - began:.1f} s; another thread waited {1000 * longest:.0f} ms at most")
"""

Answer = TypeVar("Answer")
Case = dict[str, Any]


def timed(call: Callable[[], Answer]) -> tuple[Answer, float]:
    began = time.thread_time()
    answer = call()
    return answer, 1000 * (time.thread_time() - began)


def speed(report: Report, name: str, times: Sequence[float], most: int) -> None:
    p99 = percentile(times, 0.99)
    report.target(name, f"median {median(times):.1f} ms, p99 {p99:.1f} ms", f"p99 {most} ms", p99 <= most)


def solver(report: Report, size: str, cases: list[Case]) -> None:
    questions: list[tuple[str, str, int, Callable[[Round], int], Callable[[PlainSearch], int]]] = [
        ("verdict", "winnable", 10, caddie.is_winnable, PlainSearch.is_winnable),
        (
            "best golf score",
            "best_golf_score",
            25,
            lambda r: caddie.best_golf(r).golf_score,
            PlainSearch.best_golf,
        ),
        ("most points", "max_points", 100, lambda r: caddie.best_points(r).points, PlainSearch.best_points),
    ]
    deals = [Round.from_layout(case["layout"]) for case in cases]
    for name, key, most, ours, plain in questions:
        answers, times = zip(*(timed(partial(ours, deal)) for deal in deals), strict=True)
        assert list(answers) == [case[key] for case in cases], f"A wrong {name}"
        speed(report, f"{size} {name}", times, most)
        if size != "biggy":
            continue
        sample = VERDICT_SAMPLE if key == "winnable" else OPTIMUM_SAMPLE
        slow_answers, slow = zip(
            *(timed(partial(plain, PlainSearch(d))) for d in deals[:sample]), strict=True
        )
        assert slow_answers == answers[:sample], f"A wrong {name} from the baseline"
        ratio = sum(slow) / sum(times[:sample])
        measured = (
            f"{ratio:,.0f}× ({sum(slow):,.0f} ms against {sum(times[:sample]):.1f} ms on {sample} deals)"
        )
        if key == "winnable":
            report.target(f"{size} {name} against the baseline", measured, "1,500×", ratio >= 1500)
        else:
            report.figure(f"{size} {name} against the baseline", measured)


def follow_hints(position: Round) -> tuple[int, list[float]]:
    times = []
    while not position.is_over:
        moves, took = timed(partial(caddie.hint, position))
        if position.legal_moves() != [DRAW]:
            times.append(took)
        position = position.replay(moves)
    return position.points, times


def longest_chain(position: Round) -> list[Move]:
    plays = [move for move in position.legal_moves() if move != DRAW]
    return max(([move, *longest_chain(position.play(move))] for move in plays), key=len, default=[])


def longest_chain_play(position: Round) -> list[Move]:
    moves: list[Move] = []
    while not position.is_over:
        chain = longest_chain(position) or [DRAW]
        moves += chain
        position = position.replay(chain)
    return moves


def hints(report: Report, size: str, cases: list[Case]) -> None:
    deals = [Round.from_layout(case["layout"]) for case in cases]
    with ThreadPoolExecutor(2) as pool:
        points, times = zip(*pool.map(follow_hints, deals), strict=True)
    speed(report, f"{size} hint", [took for hole in times for took in hole], 300)
    firsts = [hole[0] for hole in times if hole]
    report.figure(
        f"{size} first hint of a hole",
        f"median {median(firsts):.0f} ms, p99 {percentile(firsts, 0.99):.0f} ms",
    )
    measured = f"{mean(points):,.0f} (standard error {stdev(points) / len(points) ** 0.5:.0f})"
    wanted = HINT_POINTS[size]
    report.target(f"{size} mean points by hints", measured, f"{wanted:,}", mean(points) >= wanted)
    greedy = mean(deal.replay(longest_chain_play(deal)).points for deal in deals)
    report.figure(f"{size} mean points by longest chains", f"{greedy:,.0f}")
    report.figure(f"{size} mean points seeing all", f"{mean(case['max_points'] for case in cases):,.0f}")


def reviews(report: Report) -> None:
    deals = [Round.deal("biggy", number) for number in range(1, REVIEW_SAMPLE + 1)]
    times = [timed(partial(caddie.review, deal, longest_chain_play(deal)))[1] / 1000 for deal in deals]
    measured = f"median {median(times):.2f} s, slowest of {len(times)} {max(times):.2f} s"
    report.target("biggy review", measured, "2 s", max(times) <= 2)


def warm_up(report: Report) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for cache in ("an empty", "a full"):
            environment = {**os.environ, "NUMBA_CACHE_DIR": folder}
            measured = subprocess.check_output([sys.executable, "-c", WARM_UP], env=environment, text=True)
            report.figure(f"warm-up with {cache} cache", measured.strip())


def main() -> None:
    report = Report("The caddie")
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    by_size = {size: [case for case in cases if case["size"] == size] for size in HINT_POINTS}
    warm_up(report)
    caddie.best_points(Round.deal("mini", 1))
    for size, sized in by_size.items():
        solver(report, size, sized)
    reviews(report)
    for size, sized in by_size.items():
        hints(report, size, sized)
    report.finish()


if __name__ == "__main__":
    main()
