"""The largest game that a club may start: 999 rounds and 50 players, nearly all of it filled in.

A phone opens it and saves 160 scores, and does the same on a card of the same players that is nearly empty.
Then the full card is finished and corrected, which scores all of it again.
"""

import json
import tempfile
import time
from contextlib import closing
from datetime import date
from statistics import median

import psutil

from benchmarks.phone import Phone, entry
from benchmarks.report import Report
from benchmarks.room import action
from golfcore.games.scorekeeping.entries import Entry, Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.store.opening import open_database
from golfcore.store.scorecards.new_games import NewGame, add_games
from tests.real_server import Server

ROUNDS, PLAYERS, FILLED, SAVES = 999, 50, 990, 160


def new_game(filled: int) -> NewGame:
    seats = tuple(Seat(f"Player {seat}") for seat in range(PLAYERS))
    cells = {(seat, hole): Entry(total=9) for seat in range(PLAYERS) for hole in range(1, filled + 1)}
    return NewGame(Record("hole-in-1", seats, ROUNDS, entries=cells), date(2026, 1, 1))


def keep_score(server: Server, code: str) -> tuple[float, float, float]:
    """A save's median milliseconds and bytes, and the megabytes that the server grew by."""
    phone, memory = Phone(server.port), psutil.Process(server.process.pid).memory_info
    phone.sync(code)
    before, millis, sizes = memory().rss, [], []
    for number in range(SAVES):
        began = time.perf_counter()
        reply = phone.sync(code, entry(number % PLAYERS, FILLED + 1 + number // PLAYERS, 9))
        millis.append(1000 * (time.perf_counter() - began))
        sizes.append(len(json.dumps(reply)))
    return median(millis), median(sizes), (memory().rss - before) / 1e6


def correct(server: Server, code: str) -> tuple[float, int]:
    """A correction's milliseconds and bytes."""
    phone = Phone(server.port)
    assert phone.send(code, action(type="finish"))
    began = time.perf_counter()
    reply = phone.sync(code, edit := entry(0, ROUNDS, 9))
    assert reply["outcomes"][edit["id"]]["status"] == "saved"
    return 1000 * (time.perf_counter() - began), len(json.dumps(reply))


def main() -> None:
    report = Report(f"A card of {ROUNDS} rounds and {PLAYERS} players")
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/club.sqlite"
        with closing(open_database(url)) as database, database.write() as connection:
            games = add_games(connection, [new_game(1), new_game(FILLED)])
        server = Server(url).start()
        try:
            empty, full = (keep_score(server, game.code) for game in games)
            millis, size = correct(server, games[1].code)
        finally:
            server.kill()
    for at, (name, unit) in enumerate((("a save", "ms"), ("its reply", "bytes"))):
        measured = f"{full[at]:,.1f} {unit}, against {empty[at]:,.1f} on an empty card"
        report.target(name, measured, "within a quarter", full[at] < 1.25 * empty[at])
    report.target(f"memory over {SAVES} saves", f"{full[2]:+.0f} MB", "under 10 MB more", full[2] < 10)
    report.figure("a correction once it is finished", f"{millis:,.0f} ms, {size:,} bytes")
    report.finish()


if __name__ == "__main__":
    main()
