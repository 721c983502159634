"""Import, export, backup and restore at size.

Seeded sheets of nine-hole games, four players each from a pool of 200, go through the `golf` command into an
empty SQLite club. Times are by the wall clock and include starting Python; memory is the command's peak.
Live saves are made ten times a second, on a fixed schedule, for as long as an import of 5,000 games runs,
in a process that is set up as the server's is.
Growth compares a sheet with one a quarter of its size, so linear is 4 or less.

Usage: python -m benchmarks.sheets [usual] [live] [limits]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import date, timedelta
from pathlib import Path

import psutil
import xlsxwriter

from benchmarks.report import Report, percentile
from golfcore import clock
from golfcore.games.scorekeeping.entries import Entry, Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.sheets.choices import Choices
from golfcore.sheets.importing import preview_import, read_for_club, run_import
from golfcore.sheets.safe_csv import csv_bytes
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.db.database import Database
from golfcore.store.opening import open_database
from golfcore.store.scorecards.entries import Edit, save_edit
from golfcore.store.scorecards.new_games import NewGame, start_game
from golfcore.ui.launch import prepare_process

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


def saves_during(database: Database, work: Callable[[], object]) -> list[float]:
    """Seconds from when each was due."""
    code = start_game(
        database, COMMAND_LINE, NewGame(Record("hole-in-1", (Seat("Al"), Seat("Bo")), 9), clock.now())
    )
    seconds: list[float] = []
    with ThreadPoolExecutor(1) as pool:
        running, begin, seen = pool.submit(work), time.monotonic(), ""
        # Saves that fell due while the club was locked are still made, and count.
        while (due := begin + len(seconds) / 10) < time.monotonic() or not running.done():
            time.sleep(max(0, due - time.monotonic()))
            edit = Edit(f"save{len(seconds)}", 1, 0, Entry(total=4 + len(seconds) % 30), seen)
            save_edit(database, COMMAND_LINE, code, edit)
            seen = f"save{len(seconds)}"
            seconds.append(time.monotonic() - due)
        running.result()
    return seconds


def as_the_page_does(database: Database, data: bytes) -> None:
    reading = read_for_club(database, data, Choices(), lambda share: None)
    run_import(database, COMMAND_LINE, preview_import(database, "-", reading, Choices()), lambda share: None)


def live(report: Report) -> None:
    prepare_process()
    with tempfile.TemporaryDirectory() as name:
        sheet, club = Path(name) / "sheet.csv", Path(name) / "club.sqlite"
        sheet.write_bytes(csv_bytes(a_row_a_score(5000)))
        with closing(open_database(f"sqlite:///{club}")) as database:
            saves = {"the command": saves_during(database, lambda: golf(club, "import", sheet, "--yes"))}
        with closing(open_database(f"sqlite:///{club}.2")) as database:
            saves["the same process"] = saves_during(
                database, lambda: as_the_page_does(database, sheet.read_bytes())
            )
    for how, seconds in saves.items():
        p95 = percentile(seconds, 0.95)
        measured = f"p95 {p95 * 1000:.0f} ms, slowest {max(seconds) * 1000:.0f} ms"
        report.target(f"Live saves while {how} imports 5,000 games", measured, "p95 under 500 ms", p95 < 0.5)


def limits(report: Report) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with xlsxwriter.Workbook(folder / "one long text in 150,000 cells") as book:
            tab = book.add_worksheet()
            for row in range(15_000):
                tab.write_row(row, 0, ["x" * 32_000] * 10)
        (folder / "1,048,577 rows").write_bytes(b"1,2\n" * 1_048_578)
        (folder / "51 MB").write_bytes(b"x" * 51 * 2**20)
        nights = (
            f"{date(2000, 1, 1) + timedelta(game // 10)},{90 + game % 50},{99}" for game in range(50_001)
        )
        (folder / "50,001 games").write_text("\n".join(["Hole in 1", "Date,Al,Bo", *nights]))
        files = sorted(folder.iterdir())
        golf(folder / "club.sqlite", "import", "--list")  # makes the club, which is not being timed
        for file in files:
            seconds, megabytes = golf(folder / "club.sqlite", "import", file, succeeds=False)
            measured, is_met = f"{seconds:.1f} s, {megabytes:.0f} MB", seconds < 2 and megabytes < 500
            report.target(f"Refuse {file.name}", measured, "under 2 s and 500 MB", is_met)


def usual(report: Report) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        club, sheet = folder / "club.sqlite", folder / "sheet.csv"
        sheet.write_bytes(csv_bytes(a_row_a_score(GAMES // 4)))
        small = golf(folder / "small.sqlite", "import", sheet, "--yes")
        sheet.write_bytes(csv_bytes(a_row_a_score(GAMES)))
        seconds, megabytes = golf(club, "import", sheet, "--yes")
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


def main() -> None:
    report = Report("Spreadsheets and backups")
    for part in (usual, live, limits):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part(report)
    report.finish()


if __name__ == "__main__":
    main()
