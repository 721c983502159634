"""Fifty screens on one server, for ten minutes.

Each screen holds a Streamlit session on its game's page and saves one score a second on a fixed schedule,
so a slow answer counts against the entries behind it. Between entries it polls once. Tables of four fill an
18-round card, correct it until the game is 90 seconds old, finish, and open their next game, which reruns
each screen's page. One screen at each table also reruns its page every five seconds, which is more than a
real keypad asks for. An entry's time runs from when it was due until the server has confirmed it and sent the
new scorecard. Memory is the server's resident size: the mean of the last minute against that of the third.
The clients run on the same machine.

Usage: python -m benchmarks.club_night [SECONDS]
"""

import secrets
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from statistics import mean
from typing import Any

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import ClientConnection, connect

from benchmarks.phone import Phone, entry
from benchmarks.report import Report, percentile
from golfcore.games.scorekeeping.entries import Entry, Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.db.database import Database
from golfcore.store.opening import open_database
from golfcore.store.scorecards.change_log import read_changes
from golfcore.store.scorecards.games import read_game
from golfcore.store.scorecards.new_games import start_game
from tests.server import Server

TABLE_SIZES = [4] * 12 + [2]
ROUNDS = 18
GAME_SECONDS = 90
RERUN_SECONDS = 5


@dataclass
class Screen:
    seat: int
    codes: list[str]
    seconds: list[float] = field(default_factory=list)
    rerun_seconds: list[float] = field(default_factory=list)
    sent: list[str] = field(default_factory=list)
    latest: dict[tuple[str, int], dict[str, Any]] = field(default_factory=dict)

    def keep_score(self, phone: Phone, begin: float, duration: int) -> None:
        for tick in range(duration):
            code, hole = self.codes[tick // GAME_SECONDS], tick % ROUNDS + 1
            seen = self.latest.get((code, hole), {}).get("id", "")
            action = self.latest[code, hole] = entry(
                self.seat, hole, 4 + (tick * 7 + self.seat * 11) % 37, seen
            )
            self.sent.append(action["id"])
            wait_until(begin + tick)
            assert phone.send(code, action)
            self.seconds.append(time.monotonic() - begin - tick)
            if (tick + 1) % GAME_SECONDS == 0 and self.seat == 0:
                assert phone.send(code, {"id": secrets.token_hex(10), "type": "finish"})
            wait_until(begin + tick + 0.5)
            phone.sync(code)

    def keep_page(self, socket: ClientConnection, begin: float, duration: int) -> None:
        for tick in range(0, duration, RERUN_SECONDS if self.seat == 0 else GAME_SECONDS):
            wait_until(begin + tick)
            rerun(socket, self.codes[tick // GAME_SECONDS])
            self.rerun_seconds.append(time.monotonic() - begin - tick)

    def lost(self, database: Database) -> int:
        """Entries that are not in the history, and cells that do not hold the last one sent."""
        with database.read() as connection:
            games = {code: read_game(connection, code) for code in self.codes}
            logged = {change.uid for game in games.values() for change in read_changes(connection, game.id)}
        wrong = sum(
            games[code].record.entries.get((self.seat, hole)) != Entry(**action["value"])
            for (code, hole), action in self.latest.items()
        )
        return len(set(self.sent) - logged) + wrong


def wait_until(moment: float) -> None:
    time.sleep(max(0, moment - time.monotonic()))


def rerun(socket: ClientConnection, code: str) -> None:
    request = BackMsg()
    request.rerun_script.page_name, request.rerun_script.query_string = "score", f"game={code}"
    socket.send(request.SerializeToString())
    drawn = b""
    while True:
        drawn += (data := socket.recv(timeout=60, decode=False))
        if ForwardMsg.FromString(data).WhichOneof("type") == "script_finished":
            assert b"score/page.js" in drawn and b"Something went wrong" not in drawn
            return


def run(server: Server, screens: list[Screen], duration: int) -> list[float]:
    """Play the evening, and return the server's megabytes at each second."""
    phones = [Phone(server.port) for _ in screens]
    address = f"ws://127.0.0.1:{server.port}/_stcore/stream"
    with ExitStack() as stack, ThreadPoolExecutor(2 * len(screens)) as pool:
        sockets = [
            stack.enter_context(connect(address, additional_headers={"Cookie": phone.cookie}, proxy=None))
            for phone in phones
        ]
        for screen, socket in zip(screens, sockets, strict=True):
            rerun(socket, screen.codes[0])
        begin, jobs = time.monotonic() + 1, []
        for number, (screen, phone, socket) in enumerate(zip(screens, phones, sockets, strict=True)):
            share = number / len(screens)
            jobs.append(pool.submit(screen.keep_score, phone, begin + share, duration))
            jobs.append(pool.submit(screen.keep_page, socket, begin + share * RERUN_SECONDS, duration))
        megabytes = []
        for second in range(duration):
            wait_until(begin + second)
            megabytes.append(psutil.Process(server.process.pid).memory_info().rss / 1e6)
        for job in jobs:
            job.result()
    return megabytes


def main(duration: int = 600) -> None:
    report = Report(f"Club night: {sum(TABLE_SIZES)} screens, an entry a second each, for {duration} s")
    with tempfile.TemporaryDirectory() as folder:
        database = open_database(url := f"sqlite:///{folder}/club.sqlite")
        screens = []
        for table, size in enumerate(TABLE_SIZES):
            record = Record(
                "hole-in-1", tuple(Seat(f"Player {table}.{seat}") for seat in range(size)), ROUNDS
            )
            codes = [start_game(database, COMMAND_LINE, record) for _ in range(duration // GAME_SECONDS + 1)]
            screens += [Screen(seat, codes) for seat in range(size)]
        server = Server(url).start()
        try:
            megabytes = run(server, screens, duration)
            busy = sum(psutil.Process(server.process.pid).cpu_times()[:2]) / duration
        finally:
            server.kill()
        lost, sent = sum(screen.lost(database) for screen in screens), sum(len(s.sent) for s in screens)
        database.close()

    millis = [1000 * seconds for screen in screens for seconds in screen.seconds]
    p50, p95, p99 = (percentile(millis, share) for share in (0.5, 0.95, 0.99))
    minute = duration // 10
    early, late = mean(megabytes[2 * minute : 3 * minute]), mean(megabytes[-minute:])
    report.target(
        "entry confirmed",
        f"p95 {p95:.0f} ms (median {p50:.0f}, p99 {p99:.0f})",
        "p95 under 250 ms",
        p95 < 250,
    )
    report.target("entries lost", f"{lost} of {sent:,}", "none", lost == 0)
    report.target(
        "server memory", f"{early:.0f} MB, then {late:.0f} MB", "level, within 5%", late < early * 1.05
    )
    reruns = [1000 * seconds for screen in screens for seconds in screen.rerun_seconds]
    report.figure("page rerun", f"p95 {percentile(reruns, 0.95):.0f} ms")
    report.figure("server processor time", f"{busy:.0%} of one core")
    report.finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
