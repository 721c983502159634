"""Import, export, backup and restore at size.

Seeded sheets of nine-hole games, four players each from a pool of 200, go through the `golf` command into an
empty SQLite club. Times are by the wall clock and include starting Python; memory is the command's peak.
Growth compares a sheet with one a quarter of its size, so linear is 4 or less.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

import psutil

from benchmarks.report import Report
from golfcore.sheets.safe_csv import csv_bytes

GAMES = 20_000
TARGET_SECONDS = 30
PARS = (4, 3, 5, 4, 4, 3, 4, 5, 4)


def made_up_games(count: int) -> Iterator[tuple[date, str, dict[str, list[int]]]]:
    rng = random.Random(1)
    names = [f"Player {number}" for number in range(200)]
    for number in range(count):
        title, least, most = ("Hole in 1", 4, 40) if number % 2 else ("Drives and Putts", 0, 10)
        scores = {name: [rng.randint(least, most) for _ in PARS] for name in rng.sample(names, 4)}
        yield date(2010, 1, 1) + timedelta(days=number // 8), title, scores


def a_row_a_score(count: int) -> Iterator[list[object]]:
    yield ["Date", "Game", "Player", "Hole", "Par", "Score"]
    for day, title, scores in made_up_games(count):
        for hole, par in enumerate(PARS):
            for name, row in scores.items():
                yield [day, title, name, hole + 1, None if title == "Hole in 1" else par, row[hole]]


def golf(club: Path, *arguments: object, succeeds: bool = True) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    command = [sys.executable, "-m", "golfcore.cli", *map(str, arguments)]
    environment = os.environ | {"GOLF_DATABASE_URL": f"sqlite:///{club}"}
    start, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as output:
        process = psutil.Popen(command, env=environment, stdout=output, stderr=subprocess.STDOUT)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        output.seek(0)
        if (process.returncode == 0) != succeeds:
            raise SystemExit(output.read().decode())
    return time.perf_counter() - start, peak / 2**20


def main() -> None:
    report = Report("Spreadsheets and backups")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        club, sheet = folder / "club.sqlite", folder / "sheet.csv"
        sheet.write_bytes(csv_bytes(a_row_a_score(GAMES // 4)))
        small = golf(folder / "small.sqlite", "import", sheet)
        sheet.write_bytes(csv_bytes(a_row_a_score(GAMES)))
        seconds, megabytes = golf(club, "import", sheet)
        measured, wanted = f"{seconds:.1f} s, {megabytes:.0f} MB", f"under {TARGET_SECONDS} s"
        report.target(f"Import {GAMES:,} games, one row a score", measured, wanted, seconds < TARGET_SECONDS)
        growth = seconds / small[0], megabytes / small[1]
        measured = f"{growth[0]:.1f}× the time, {growth[1]:.1f}× the memory"
        report.target("Four times the games", measured, "linear, within a quarter", max(growth) <= 5)

        def figure(name: str, club: Path, *arguments: object, succeeds: bool = True) -> None:
            seconds, megabytes = golf(club, *arguments, succeeds=succeeds)
            report.figure(name, f"{seconds:.1f} s, {megabytes:.0f} MB")

        figure("Export them as xlsx", club, "export", folder / "export.xlsx")
        seconds, megabytes = golf(folder / "other.sqlite", "import", folder / "export.xlsx")
        measured = f"{seconds:.1f} s, {megabytes:.0f} MB"
        report.target("Import that workbook", measured, wanted, seconds < TARGET_SECONDS)
        figure("Back them up", club, "backup", folder / "backup")
        report.figure("Size of the backup", f"{(folder / 'backup').stat().st_size / 2**20:.1f} MB")
        figure("Restore over them", club, "restore", folder / "backup")
        sheet.write_bytes(b"1,2\n" * 2_000_001)
        figure("Refuse 2,000,001 rows", club, "import", sheet, succeeds=False)
    report.finish()


if __name__ == "__main__":
    main()
