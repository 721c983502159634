"""How well and how fast the bots play, with the house decks.

Hole in 1: one bot against three steady ones over nine rounds, with the starter rotating. Each set of deals is
played four times, with the bot in each seat. A shared first place counts as its share of a win.

Drives and Putts: each deal is played by four steady bots, and again with the bot in one seat, which rotates.
Discards never change who is dealt what, so the two scores of that seat differ by skill alone.

Intervals are 95% normal intervals over independent deals, none of which was used in tuning. A target is met
only if its whole interval meets it. Decision times are the CPU time of each of the pro's moves.
"""

import time
from collections.abc import Callable, Sequence
from statistics import NormalDist, fmean, stdev
from typing import Any, TypeVar

from benchmarks.report import Report, percentile
from golfcore.games import drives_and_putts, hole_in_one
from golfcore.games.practice.kit import BEGINNER, PRO, STEADY

SEATS = 4
ROUNDS = 9
MATCHES = 200  # each is played from every seat
HOLES_A_PAR = 1200
CEILINGS = {3: 0.872, 4: 0.889, 5: 0.927}

Table = TypeVar("Table", hole_in_one.Round, drives_and_putts.Round)


def play_out(table: Table, choose: Callable[..., Any], seat: int, level: str, times: list[float]) -> Table:
    while not table.is_over:
        view, started = table.view(table.to_move), time.thread_time()
        move = choose(view, level if view.seat == seat else STEADY)
        if view.seat == seat:
            times.append(1000 * (time.thread_time() - started))
        table = table.play(move)
    return table


def interval(samples: Sequence[float]) -> tuple[float, float, float]:
    mean, margin = fmean(samples), NormalDist().inv_cdf(0.975) * stdev(samples) / len(samples) ** 0.5
    return mean, mean - margin, mean + margin


def written(samples: Sequence[float], form: str) -> str:
    mean, low, high = interval(samples)
    return f"{mean:{form}} ({low:{form}} to {high:{form}})"


def share_of_win(match: int, seat: int, level: str, times: list[float]) -> float:
    deals = (hole_in_one.Round.deal(SEATS, match * ROUNDS + n, n % SEATS) for n in range(ROUNDS))
    rounds = [play_out(deal, hole_in_one.choose_move, seat, level, times).scores for deal in deals]
    totals = [sum(scores) for scores in zip(*rounds, strict=True)]
    return (totals[seat] == min(totals)) / totals.count(min(totals))


def report_speed(report: Report, game: str, times: list[float]) -> None:
    p95 = percentile(times, 0.95)
    report.target(f"{game}, a pro's decision, p95", f"{p95:.1f} ms", "20 ms or less", p95 <= 20)


def measure_hole_in_one(report: Report, level: str) -> None:
    times: list[float] = []
    wins = [
        fmean(share_of_win(match, seat, level, times) for seat in range(SEATS)) for match in range(MATCHES)
    ]
    name, measured = f"Hole in 1, {level} wins of {MATCHES * SEATS} games", written(wins, ".1%")
    if level == PRO:
        report.target(name, measured, "35% or more; 25% is even", interval(wins)[1] >= 0.35)
        report_speed(report, "Hole in 1", times)
    else:
        report.figure(name, measured)


def measure_drives_and_putts(report: Report) -> None:
    times: dict[str, list[float]] = {PRO: [], STEADY: [], BEGINNER: []}
    strokes: dict[str, list[int]] = {level: [] for level in times}
    for par, ceiling in CEILINGS.items():
        playable: dict[str, list[bool]] = {level: [] for level in times}
        for hole in range(HOLES_A_PAR):
            deal, seat = drives_and_putts.Round.deal(SEATS, par * 10**7 + hole, par), hole % SEATS
            for level in times:
                end = play_out(deal, drives_and_putts.choose_move, seat, level, times[level])
                strokes[level].append(end.scores[seat])
                playable[level].append(drives_and_putts.check_hand(par, end.hands[seat]).playable)
        shares = ", ".join(f"{level} {written(hands, '.1%')}" for level, hands in playable.items())
        report.figure(f"Drives and Putts, playable par {par}s (ceiling {ceiling:.1%})", shares)
    means = ", ".join(f"{level} {fmean(scores):.3f}" for level, scores in strokes.items())
    report.figure(f"Drives and Putts, strokes a hole over {len(strokes[PRO])} holes", means)
    margins = [pro - steady for pro, steady in zip(strokes[PRO], strokes[STEADY], strict=True)]
    name = "Drives and Putts, pro less steady, strokes a hole"
    report.target(name, written(margins, "+.3f"), "below 0", interval(margins)[2] < 0)
    report_speed(report, "Drives and Putts", times[PRO])


def main() -> None:
    report = Report("Bots, with 95% intervals")
    measure_hole_in_one(report, PRO)
    measure_hole_in_one(report, BEGINNER)
    measure_drives_and_putts(report)
    report.finish()


if __name__ == "__main__":
    main()
