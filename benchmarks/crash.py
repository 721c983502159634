"""The server is killed at 1,000 random moments while four phones save as fast as they can.

They correct a finished game, so that every save writes a score, a line of history and the game's results.
After each kill the file must be sound and hold every confirmed entry, and scores, history and results must
agree: a half-saved hole would show as a difference between them. The entry that was in flight is then sent
again, as a phone would, and must be in the history exactly once. Each server is forked from a process that
has done its imports, which would otherwise take most of the time.

Usage: python -m benchmarks.crash [KILLS]
"""

import multiprocessing
import os
import random
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from datetime import date
from http.client import HTTPException
from typing import Any

from sqlalchemy import select

from benchmarks.phone import Phone, entry
from benchmarks.report import Report
from golfcore.cli.serve import serve
from golfcore.games.scorekeeping.entries import Entry, Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.games.scorekeeping.tally import tally
from golfcore.store.db.schema.standings import results
from golfcore.store.opening import URL_VARIABLE, open_database
from golfcore.store.scorecards.change_log import read_changes
from golfcore.store.scorecards.games import StoredGame, load_game
from golfcore.store.scorecards.new_games import NewGame, add_games

SEATS, ROUNDS = 4, 9
FIRST_TOTAL = 20
MOST_SAVES_A_LIFE = 2000
IMPORTED = [
    "golfcore.cli",
    "golfcore.server.routes",
    "golfcore.ui.shell",
    "streamlit.web.cli",
    "uvicorn",
]


class Scorer:
    def __init__(self, game: StoredGame, seat: int) -> None:
        self.code, self.seat, self.random = game.code, seat, random.Random(seat)
        self.versions = {hole: game.versions[seat, hole] for hole in range(1, ROUNDS + 1)}
        self.confirmed: list[str] = []
        self.in_flight: dict[str, Any] | None = None

    def save_until_killed(self, port: int, saving: threading.Event) -> None:
        phone = Phone(port)
        for _ in range(MOST_SAVES_A_LIFE):
            hole = self.random.randint(1, ROUNDS)
            action = self.in_flight or entry(self.seat, hole, self.random.randint(4, 40), self.versions[hole])
            self.in_flight = action
            try:
                assert phone.send(self.code, action)
            except (OSError, HTTPException, ValueError):
                return
            self.versions[action["hole"]], self.in_flight = action["id"], None
            self.confirmed.append(action["id"])
            saving.set()


def run_server(url: str, port: int) -> None:
    os.environ[URL_VARIABLE] = url
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    serve(port=port, open_browser=False, demo=False, lan=False)


@contextmanager
def serving_until_killed(url: str) -> Iterator[int]:
    """Gives its port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = multiprocessing.get_context("forkserver").Process(target=run_server, args=(url, port))
    server.start()
    try:
        while server.is_alive():
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.02)
        yield port
    finally:
        server.kill()
        server.join()


def inspect(url: str, code: str) -> tuple[list[str], bool]:
    """The ids in the history, and whether scores, history and results agree. Opening checks the file."""
    with closing(open_database(url)) as database, database.read() as connection:
        game = load_game(connection, code)
        changes = read_changes(connection, game.id)[::-1]
        stored = list(connection.execute(select(results.c.total, results.c.place).order_by(results.c.seat)))
    replayed: dict[Any, Entry] = dict.fromkeys(game.record.entries, Entry(total=FIRST_TOTAL))
    replayed |= {(change.seat, change.hole): Entry(**change.after or {}) for change in changes}
    tallied = [(player.total, player.place) for player in tally(game.record).players]
    return [change.uid for change in changes], replayed == game.record.entries and tallied == list(
        map(tuple, stored)
    )


def main(kills: int = 1000) -> None:
    report, moments = Report(f"Crashes: the server killed {kills} times during saves"), random.Random(1)
    multiprocessing.set_forkserver_preload(IMPORTED)
    cells = {(seat, hole): Entry(total=FIRST_TOTAL) for seat in range(SEATS) for hole in range(1, ROUNDS + 1)}
    seats = tuple(Seat(f"Player {seat}") for seat in range(SEATS))
    record = Record("hole-in-1", seats, ROUNDS, entries=cells, finished=True)
    lost: set[str] = set()
    torn = doubled = unanswered = 0
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(SEATS) as pool:
        url = f"sqlite:///{folder}/club.sqlite"
        with closing(open_database(url)) as database, database.write() as connection:
            [game] = add_games(connection, [NewGame(record, date(2026, 1, 1))])
        scorers = [Scorer(game, seat) for seat in range(SEATS)]
        for _ in range(kills):
            saving = threading.Event()
            with serving_until_killed(url) as port:
                jobs = [pool.submit(scorer.save_until_killed, port, saving) for scorer in scorers]
                assert saving.wait(30)
                time.sleep(moments.uniform(0, 0.3))
            for job in jobs:
                job.result()
            logged, agree = inspect(url, game.code)
            lost |= {uid for scorer in scorers for uid in scorer.confirmed} - set(logged)
            torn += not agree
            doubled = len(logged) - len(set(logged))
            unanswered += sum(bool(s.in_flight and s.in_flight["id"] in logged) for s in scorers)
    confirmed = sum(len(scorer.confirmed) for scorer in scorers)
    report.target("confirmed entries lost", f"{len(lost)} of {confirmed:,}", "none", not lost)
    report.target("kills that left a half-saved hole", str(torn), "none", torn == 0)
    report.target(
        "entries saved twice", f"{doubled} ({unanswered} were saved but unanswered)", "none", doubled == 0
    )
    report.finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
