"""A club night on a club of 20,000 past games and 1,000 players. The workload is fixed.

- Fifty phones, in tables of four, each save a score a second, and follow their game and the event.
  Each holds a Streamlit session, which is redrawn when its game ends and at the next.
- A game finishes every 4 s. A table fills an 18-round card, and corrects it until its turn comes.
- The tables are those of a net event, on a night of a net league.
- Ten people each redraw Standings every 5 s, and two big screens follow the night.
- Three Solitaire players each ask for a hint every 2 s, and play it.

An entry's time runs from when it was due until the server has confirmed it, so a slow answer counts against
the entries behind it. So does the time until it reaches the other phones of its table, and a big screen.
Each kind of page has been opened once before the clock starts. Memory is the servers' resident size: the mean
of the last tenth against that of the third. The clients run on the same machine.

With no flags: ten minutes on SQLite, and then one with 250 phones. With --postgres: a minute on SQLite and
one on PostgreSQL, and both again beside three busy loops.
"""

import argparse
import io
import secrets
import subprocess
import sys
import tempfile
import time
from bisect import bisect_left
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import mean
from typing import Any

import psutil
from sqlalchemy import select

from benchmarks import room
from benchmarks.following import Tab, listening
from benchmarks.organiser import LEAGUE_TABLE, Organiser
from benchmarks.phone import Phone
from benchmarks.report import Report, percentile
from benchmarks.standings_club import build_club
from golfcore.store.backup import backups
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.db.database import Database
from golfcore.store.db.schema.games import changes
from golfcore.store.opening import open_database
from tests.real_server import Server

PAST_GAMES, PLAYERS = 20_000, 1_000
PHONES, READERS, BIG_SCREENS, SOLO_PLAYERS = 50, 10, 2, 3
FINISH_SECONDS = 4
CROWD, SHORT_SECONDS, BUSY_LOOPS = 250, 60, 3


@dataclass
class Night:
    scorers: list[room.Scorer]
    redraws: list[float] = field(default_factory=list)
    hints: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)
    screens: list[list[tuple[int, float]]] = field(default_factory=list)  # the latest change shown, and when
    to_screens: list[float] = field(default_factory=list)
    cores: float = 0
    withheld: float = 0  # the share of a core that a shared host kept from this machine
    lost: int = 0

    @property
    def entries(self) -> list[float]:
        return [seconds for scorer in self.scorers for seconds in scorer.seconds]

    @property
    def to_phones(self) -> list[float]:
        """A phone that has gone on to its next game does not hear the last scores of the one before."""
        due = {uid: (at, scorer) for scorer in self.scorers for uid, at in scorer.sent.items()}
        heard = ((uid, at, scorer) for scorer in self.scorers for uid, at in scorer.heard.items())
        return [at - due[uid][0] for uid, at, scorer in heard if due[uid][1] is not scorer]

    def time_the_screens(self, database: Database) -> None:
        with database.read() as connection:
            ids = dict(connection.execute(select(changes.c.uid, changes.c.id)).all())
        for shown in self.screens:
            for uid, due in (each for scorer in self.scorers for each in scorer.sent.items()):
                _, at = shown[bisect_left(shown, (ids[uid], 0))]
                self.to_screens.append(at - due)


def seat_tables(phones: int, duration: int) -> list[room.Scorer]:
    tables = [range(first, min(first + 4, phones)) for first in range(0, phones, 4)]
    tables = tables if len(tables[-1]) > 1 else [*tables[:-2], range(tables[-2][0], phones)]
    length, scorers = FINISH_SECONDS * len(tables), []
    for number, table in enumerate(tables, start=1):
        names = [f"Player {who + 1}" for who in table]
        ends = range(FINISH_SECONDS * number, duration + 2 * length, length)
        games = [(secrets.token_hex(10), end) for end in ends]
        scorers += [room.Scorer(seat, names, games) for seat in range(len(table))]
    return scorers


def note_latest(shown: list[tuple[int, float]], reply: dict[str, Any], now: float) -> None:
    shown.append((int(reply["version"]["stamp"].split()[0]), now))


def play(servers: list[Server], organiser: Organiser, night: Night, duration: int) -> None:
    ports, scorers = cycle(each.port for each in servers), night.scorers
    processes = [psutil.Process(each.process.pid) for each in servers]

    def seconds_used() -> tuple[float, float]:
        return sum(sum(each.cpu_times()[:2]) for each in processes), getattr(psutil.cpu_times(), "steal", 0)

    with ExitStack() as stack, ThreadPoolExecutor(3 * len(scorers) + 20) as pool:
        loop = stack.enter_context(listening())

        def open_page(phone: Phone, name: str, query: str, expected: bytes) -> room.Page:
            page = room.Page(phone.connection.port, phone.cookie)
            stack.enter_context(page.socket)
            page.draw(name, query, expected)
            return page

        phones = [Phone(next(ports)) for _ in scorers]
        at_event = [Phone(phone.connection.port, "my-event", phone.cookie) for phone in phones]
        screens = [Phone(next(ports), "leaderboard") for _ in range(BIG_SCREENS)]
        pages = [
            open_page(phone, "score", f"game={scorer.games[0][0]}", b"score/page.js")
            for phone, scorer in zip(phones, scorers, strict=True)
        ]
        readers = [open_page(Phone(next(ports)), "standings", "", LEAGUE_TABLE) for _ in range(READERS)]
        for server in servers:
            room.follow_hints(Phone(server.port, "solitaire"), 9000, time.monotonic(), 1)
        for scorer, phone, follower in zip(scorers, phones, at_event, strict=True):
            stack.callback(Tab(loop, {phone: scorer.hear, follower: lambda *_: None}).close)
            follower.sync(organiser.code)
        for screen in screens:
            night.screens.append([])
            stack.callback(Tab(loop, {screen: partial(note_latest, night.screens[-1])}).close)
            screen.sync("tonight")

        begin, before = time.monotonic() + 1, seconds_used()
        jobs = [pool.submit(organiser.keep_drawing, begin, duration)]
        for number, scorer in enumerate(scorers):
            share = number / len(scorers)
            jobs.append(pool.submit(scorer.keep_score, phones[number], begin + share, duration))
            jobs.append(pool.submit(scorer.keep_page, pages[number], begin + share, duration))
        redraws = [
            pool.submit(
                room.read_standings,
                page,
                begin + number * room.REDRAW_SECONDS / READERS,
                duration,
                LEAGUE_TABLE,
            )
            for number, page in enumerate(readers)
        ]
        hints = [
            pool.submit(
                room.follow_hints,
                Phone(next(ports), "solitaire"),
                1000 * number,
                begin + number * room.HINT_SECONDS / SOLO_PLAYERS,
                duration,
            )
            for number in range(SOLO_PLAYERS)
        ]
        for second in range(1, duration + 1):
            room.wait_until(begin + second)
            night.megabytes.append(sum(process.memory_info().rss for process in processes) / 1e6)
        night.cores, night.withheld = (
            (now - then) / duration for now, then in zip(seconds_used(), before, strict=True)
        )
        for job in jobs:
            job.result()
        night.redraws = [seconds for job in redraws for seconds in job.result()]
        night.hints = [seconds for job in hints for seconds in job.result()]
        time.sleep(2)  # for the last scores to be heard


def hold_night(phones: int, duration: int, postgres: str = "", processes: int = 1, busy: int = 0) -> Night:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        database = stack.enter_context(closing(build_club(Path(folder, "club.sqlite"), PAST_GAMES, PLAYERS)))
        if postgres:
            backups.back_up(database, COMMAND_LINE, file := io.BytesIO())
            database = stack.enter_context(closing(open_database(postgres)))
            with backups.checked_backup(io.BytesIO(file.getvalue())) as checked:
                backups.restore(database, COMMAND_LINE, checked)
        night, servers = Night(seat_tables(phones, duration)), []
        organiser = Organiser(database, night.scorers)
        for _ in range(processes):
            servers.append(Server(postgres or f"sqlite:///{database.path}").start())
            stack.callback(servers[-1].kill)
        for _ in range(busy):
            stack.callback(
                stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"])).kill
            )
        play(servers, organiser, night, duration)
        night.lost = sum(scorer.lost(database) for scorer in night.scorers)
        night.time_the_screens(database)
    return night


def millis(seconds: list[float], share: float) -> float:
    return 1000 * percentile(seconds, share)


def describe(report: Report, night: Night, entry_limit: int | None, redraw_limit: int | None = None) -> None:
    """With no limit for an entry, nothing has one."""
    for name, seconds, limit in (
        ("entry confirmed", night.entries, entry_limit),
        ("score on another phone", night.to_phones, entry_limit and 250),
        ("score on a big screen", night.to_screens, entry_limit and 250),
        ("Standings redraw", night.redraws, redraw_limit),
        ("hint", night.hints, None),
    ):
        p95 = millis(seconds, 0.95)
        measured = f"p95 {p95:.0f} ms (median {millis(seconds, 0.5):.0f}, p99 {millis(seconds, 0.99):.0f})"
        if limit:
            report.target(name, measured, f"{limit} ms", p95 <= limit)
        else:
            report.figure(name, measured)
    report.target("entries lost", f"{night.lost} of {len(night.entries):,}", "none", night.lost == 0)
    report.figure("processor time", f"{night.cores:.0%} of one core; the host withheld {night.withheld:.0%}")
    tenth = len(night.megabytes) // 10
    early, late = mean(night.megabytes[2 * tenth : 3 * tenth]), mean(night.megabytes[-tenth:])
    memory = f"{early:.0f} MB, then {late:.0f} MB"
    if len(night.megabytes) > SHORT_SECONDS:
        report.target("memory", memory, "level, within 5%", late < early * 1.05)
    else:
        report.figure("memory", memory)


def compare(report: Report, postgres: str, processes: int) -> None:
    with closing(open_database(postgres)) as database:
        if backups.load_contents(database).players:
            raise SystemExit("The PostgreSQL database must be empty, since the night replaces it.")
    for busy in (0, BUSY_LOOPS):
        report.heading(f"{PHONES} phones beside {busy} busy loops: SQLite, and then PostgreSQL")
        describe(report, plain := hold_night(PHONES, SHORT_SECONDS, busy=busy), None)
        describe(report, night := hold_night(PHONES, SHORT_SECONDS, postgres, processes, busy), None)
        p95, beside = millis(night.entries, 0.95), millis(plain.entries, 0.95)
        if busy:
            report.target("entry on PostgreSQL, p95", f"{p95:.0f} ms", "500 ms", p95 <= 500)
        else:
            report.target("against SQLite", f"{p95 / beside:.1f} times", "2 times", p95 <= 2 * beside)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--phones", type=int, help="hold one night, with this many")
    parser.add_argument("--postgres", metavar="URL", help="an empty database")
    parser.add_argument("--processes", type=int, default=1, help="that serve PostgreSQL")
    asked = parser.parse_args()
    report = Report("Club night")
    if asked.postgres:
        compare(report, asked.postgres, asked.processes)
        report.finish()
    nights = (
        [(asked.phones, asked.seconds)] if asked.phones else [(PHONES, asked.seconds), (CROWD, SHORT_SECONDS)]
    )
    for phones, seconds in nights:
        report.heading(f"{phones} phones for {seconds} s on SQLite")
        limits = (26, 500) if phones <= PHONES else (100, 1000)
        describe(report, hold_night(phones, seconds), *limits)
    report.finish()


if __name__ == "__main__":
    main()
