"""How soon `golf --help` answers, and in how much memory.

Each of nine runs is a new process. Its processor time and peak memory are the system's own count for it.
"""

import os
import statistics
import subprocess
import sys

from benchmarks.report import Report

RUNS = 9


def one_run() -> tuple[float, float]:
    """Seconds and megabytes."""
    with subprocess.Popen([sys.executable, "-m", "golfcore.cli", "--help"], stdout=subprocess.PIPE) as golf:
        assert golf.stdout and b"standings" in golf.stdout.read()
        usage = os.wait4(golf.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    report = Report("The command line")
    seconds, megabytes = map(statistics.median, zip(*(one_run() for _ in range(RUNS)), strict=True))
    report.target("golf --help, processor time", f"{seconds:.2f} s", "0.3 s", seconds <= 0.3)
    report.target("golf --help, peak memory", f"{megabytes:.0f} MB", "30 MB", megabytes <= 30)
    report.finish()


if __name__ == "__main__":
    main()
