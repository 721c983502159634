"""A club night on a club of 20,000 past games and 1,000 players. The workload is fixed.

- Fifty phones, in tables of four, each save a score a second and poll in between. They draw the race chart
  from those replies. Each holds a Streamlit session, which is redrawn when its game ends and at the next.
- A game finishes every 4 s. A table fills an 18-round card, and corrects it until its turn comes.
- Ten people each redraw Standings every 5 s, and two big screens poll every second.
- Three Solitaire players each ask for a hint every 2 s, and play it.

An entry's time runs from when it was due until the server has confirmed it, so a slow answer counts against
the entries behind it. Each kind of page has been opened once before the clock starts. Memory is the servers'
resident size: the mean of the last tenth against that of the third. The clients run on the same machine.

With no flags: ten minutes on SQLite, and then shorter nights with more phones.
"""

import argparse
import io
import secrets
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from statistics import mean

import psutil

from benchmarks import room
from benchmarks.phone import Phone
from benchmarks.report import Report, percentile
from benchmarks.standings_club import build_club
from golfcore.store.backup import backups
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.opening import open_database
from tests.real_server import Server

PAST_GAMES, PLAYERS = 20_000, 1_000
PHONES, READERS, BIG_SCREENS, SOLO_PLAYERS = 50, 10, 2, 3
FINISH_SECONDS = 4
CROWDS, CROWD_SECONDS = (75, 100, 125, 150), 60


@dataclass
class Night:
    entries: list[float]
    redraws: list[float]
    hints: list[float]
    megabytes: list[float]
    stolen: list[float]  # the seconds, so far, that a host has kept from this machine
    cores: float
    lost: int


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


def play(servers: list[Server], scorers: list[room.Scorer], duration: int) -> Night:
    ports, processes = (
        cycle(each.port for each in servers),
        [psutil.Process(each.process.pid) for each in servers],
    )
    with (
        ExitStack() as stack,
        ThreadPoolExecutor(2 * len(scorers) + READERS + BIG_SCREENS + SOLO_PLAYERS) as pool,
    ):

        def open_page(phone: Phone, name: str, query: str, expected: bytes) -> room.Page:
            page = room.Page(phone.connection.port, phone.cookie)
            stack.enter_context(page.socket)
            page.draw(name, query, expected)
            return page

        phones = [Phone(next(ports)) for _ in scorers]
        pages = [
            open_page(phone, "score", f"game={scorer.games[0][0]}", b"score/page.js")
            for phone, scorer in zip(phones, scorers, strict=True)
        ]
        readers = [open_page(Phone(next(ports)), "standings", "", b"Order of merit") for _ in range(READERS)]
        for server in servers:
            room.follow_hints(Phone(server.port, "solitaire"), 9000, time.monotonic(), 1)
        begin, jobs = time.monotonic() + 1, []
        before = sum(sum(process.cpu_times()[:2]) for process in processes)
        for number, (scorer, phone, page) in enumerate(zip(scorers, phones, pages, strict=True)):
            jobs.append(pool.submit(scorer.keep_score, phone, begin + number / len(scorers), duration))
            jobs.append(pool.submit(scorer.keep_page, page, begin + number / len(scorers), duration))
        for number in range(BIG_SCREENS):
            screen = Phone(next(ports), "leaderboard")
            jobs.append(pool.submit(room.show_leaderboard, screen, begin + number / BIG_SCREENS, duration))
        redraws = [
            pool.submit(room.read_standings, page, begin + number * room.REDRAW_SECONDS / READERS, duration)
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
        megabytes, stolen = [], []
        for second in range(duration):
            room.wait_until(begin + second)
            megabytes.append(sum(process.memory_info().rss for process in processes) / 1e6)
            stolen.append(getattr(psutil.cpu_times(), "steal", 0.0))
        for job in jobs:
            job.result()
        return Night(
            [seconds for scorer in scorers for seconds in scorer.seconds],
            [seconds for job in redraws for seconds in job.result()],
            [seconds for job in hints for seconds in job.result()],
            megabytes,
            stolen,
            (sum(sum(process.cpu_times()[:2]) for process in processes) - before) / duration,
            lost=0,
        )


def hold_night(phones: int, duration: int, postgres: str | None) -> Night:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        database = stack.enter_context(closing(build_club(Path(folder, "club.sqlite"), PAST_GAMES, PLAYERS)))
        if postgres:
            backups.back_up(database, COMMAND_LINE, file := io.BytesIO())
            database = stack.enter_context(closing(open_database(postgres)))
            if backups.load_contents(database).players:
                raise SystemExit("The PostgreSQL database must be empty, since the night replaces it.")
            with backups.checked_backup(io.BytesIO(file.getvalue())) as checked:
                backups.restore(database, COMMAND_LINE, checked)
        scorers, servers = seat_tables(phones, duration), []
        for _ in range(2 if postgres else 1):
            servers.append(Server(postgres or f"sqlite:///{database.path}").start())
            stack.callback(servers[-1].kill)
        night = play(servers, scorers, duration)
        night.lost = sum(scorer.lost(database) for scorer in scorers)
    return night


def millis(seconds: list[float], share: float) -> float:
    return 1000 * percentile(seconds, share)


def describe(report: Report, night: Night) -> None:
    for name, seconds, share, limit in (
        ("entry confirmed, p95", night.entries, 0.95, 100),
        ("entry confirmed, p99", night.entries, 0.99, 250),
        ("Standings redraw, p95", night.redraws, 0.95, 500),
    ):
        measured = f"{millis(seconds, share):.0f} ms (median {millis(seconds, 0.5):.0f})"
        report.target(name, measured, f"{limit} ms", millis(seconds, share) <= limit)
    report.target("entries lost", f"{night.lost} of {len(night.entries):,}", "none", night.lost == 0)
    tenth = len(night.megabytes) // 10
    early, late = mean(night.megabytes[2 * tenth : 3 * tenth]), mean(night.megabytes[-tenth:])
    report.target("memory", f"{early:.0f} MB, then {late:.0f} MB", "level, within 5%", late < early * 1.05)
    report.figure("hint", f"median {millis(night.hints, 0.5):.0f} ms, p95 {millis(night.hints, 0.95):.0f}")
    report.figure("processor time", f"{night.cores:.0%} of one core")
    # On a shared host, a slow minute is often one in which the processors were taken away.
    for start in range(0, len(night.megabytes), 60):
        due = [
            seconds
            for at, seconds in enumerate(night.entries)
            if start <= at % len(night.megabytes) < start + 60
        ]
        stolen, megabytes = night.stolen[start : start + 60], mean(night.megabytes[start : start + 60])
        withheld = f"{(stolen[-1] - stolen[0]) / len(stolen):.0%} of a core withheld"
        report.figure(
            f"minute {start // 60 + 1}", f"p95 {millis(due, 0.95):.0f} ms, {megabytes:.0f} MB, {withheld}"
        )


def find_capacity(report: Report, usual: Night) -> None:
    held = PHONES if millis(usual.entries, 0.95) <= 250 else 0
    for phones in CROWDS:
        try:
            night = hold_night(phones, CROWD_SECONDS, None)
        except (AssertionError, TimeoutError) as refusal:
            report.figure(f"{phones} phones", f"the server fell behind ({refusal})")
            break
        report.figure(
            f"{phones} phones", f"p95 {millis(night.entries, 0.95):.0f} ms, {night.cores:.0%} of one core"
        )
        if millis(night.entries, 0.95) > 250:
            break
        held = phones
    report.target("phones held at a p95 of 250 ms", str(held), str(CROWDS[-1]), held == CROWDS[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--phones", type=int, help="hold one night, with this many")
    parser.add_argument("--postgres", metavar="URL", help="an empty database, served by two processes")
    asked = parser.parse_args()
    phones, where = asked.phones or PHONES, "PostgreSQL" if asked.postgres else "SQLite"
    report = Report(f"Club night: {phones} phones for {asked.seconds} s on {where}")
    describe(report, night := hold_night(phones, asked.seconds, asked.postgres))
    if not asked.phones and not asked.postgres:
        find_capacity(report, night)
    report.finish()


if __name__ == "__main__":
    main()
