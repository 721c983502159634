"""Explore over all of a club's 100,000 games, which is 3,600,000 scores among 1,000 players, on SQLite.

A new process opens Standings for all time, as a visitor must, and then asks Explore each question once.
A question's time is the whole app's script under AppTest, by the clock. Memory is the process's peak.
"""

import logging
import multiprocessing
import os
import resource
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.report import Report
from benchmarks.standings import time_view
from benchmarks.standings_club import build_club
from golfcore.store.opening import URL_VARIABLE

GAMES, PLAYERS = 100_000, 1_000
MOST_SECONDS, MOST_MEGABYTES = 3, 500
QUESTIONS = {
    "Strokes by player": {},
    "Winning FOREs by month": {"measure": "fore-wins", "by": "month"},
    "One player's strokes by round": {"by": "hole", "player": "1"},
    "Games won by seat": {"measure": "wins", "by": "seat"},
}


def ask() -> tuple[dict[str, float], float]:
    """The seconds for each question, and the peak in megabytes."""
    logging.disable(logging.WARNING)  # AppTest warns at every start that it is not a server
    time_view({"season": "all"}, 0)
    seconds = {
        name: time_view({"season": "all", "view": "explore"} | query, 0)[0] / 1000
        for name, query in QUESTIONS.items()
    }
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    report = Report(f"Explore over {GAMES:,} games")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "club.sqlite")
        build_club(path, GAMES, PLAYERS).close()
        os.environ[URL_VARIABLE] = f"sqlite:///{path}"
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            seconds, peak = process.submit(ask).result()
    for name, taken in seconds.items():
        report.target(name, f"{taken:.1f} s", f"under {MOST_SECONDS} s", taken < MOST_SECONDS)
    report.target("Peak memory", f"{peak:.0f} MB", f"under {MOST_MEGABYTES} MB", peak < MOST_MEGABYTES)
    report.finish()


if __name__ == "__main__":
    main()
