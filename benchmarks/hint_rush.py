"""First hints through a real server.

One at a time: a player opens a Biggy deal, looks at it for a second, and asks. The same is then timed for
holes that began with a draw, whose hint is as much work but is not prepared.

A rush: 64 players ask at the same moment, each about a deal of their own, beside a phone that saves a score
every 50 ms. In the first three rushes they ask as soon as all the deals are open, so that few are prepared.
In the last they look for 20 seconds first.

Saves are timed from the opening of the deals to the last reply, each from when it was due. Memory is the
server's resident size, read every 20 ms. It all takes about two minutes.
"""

import secrets
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from statistics import median

import psutil

from benchmarks.phone import Phone, entry
from benchmarks.report import Report, percentile
from benchmarks.room import ROUNDS, action, wait_until
from benchmarks.standings_club import KIND
from golfcore.games.solitaire import DRAW, Move
from tests.real_server import Server

PLAYERS, SINGLES = 64, 20
SAVE_SECONDS, MEMORY_SECONDS = 0.05, 0.02
LOOKING_SECONDS = (0, 0, 0, 20)

_deals = count(1)


class Player:
    def __init__(self, port: int, *moves: Move) -> None:
        self.phone, self.code, self.moves = Phone(port, "solitaire"), secrets.token_hex(10), moves
        actions = [action(do="start", size="biggy", deal=next(_deals))]
        for move in moves:
            actions.append(action(do=move, after=actions[-1]["id"]))
        self.phone.sync(self.code, *actions)

    def ask(self) -> float | None:
        """How many milliseconds the hint took, or None if it was turned away."""
        self.phone.connection.close()  # the server may have closed it, in a long look at the cards
        began = time.monotonic()
        try:
            hint = self.phone.post(self.code, {"question": {"kind": "hint", "moves": self.moves, "hole": 1}})
        except AssertionError as refusal:
            assert "The caddie is busy" in str(refusal)
            return None
        assert hint["moves"]
        return 1000 * (time.monotonic() - began)


@contextmanager
def sampling(measure: Callable[[float], float], seconds: float) -> Iterator[list[float]]:
    """Calls `measure` on a fixed schedule, with the moment at which it was due."""
    samples: list[float] = []
    done = threading.Event()

    def repeat(due: float) -> None:
        while not done.is_set():
            wait_until(due := due + seconds)
            samples.append(measure(due))

    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(repeat, time.monotonic())
        try:
            yield samples
        finally:
            done.set()
        job.result()


def scorekeeper(port: int) -> Callable[[float], float]:
    phone, code, seen = Phone(port), secrets.token_hex(10), ""
    assert phone.send(code, action(type="start", kind=KIND, players=["Al", "Bo"], holes=ROUNDS))
    saves = count()

    def save(due: float) -> float:
        nonlocal seen
        edit = entry(0, 1, 4 + next(saves) % 30, seen)
        assert phone.send(code, edit)
        seen = edit["id"]
        return 1000 * (time.monotonic() - due)

    return save


def one_at_a_time(report: Report, port: int) -> None:
    def after_a_look(*moves: Move) -> float:
        player = Player(port, *moves)
        time.sleep(1)
        took = player.ask()
        assert took is not None
        return took

    def in_words(times: list[float]) -> str:
        return f"median {median(times):.0f} ms, slowest of {len(times)} {max(times):.0f} ms"

    prepared = [after_a_look() for _ in range(SINGLES)]
    report.target("first hint", in_words(prepared), "median 30 ms", median(prepared) <= 30)
    report.figure("a hint that is not prepared", in_words([after_a_look(DRAW) for _ in range(SINGLES)]))


def rush(report: Report, server: Server, looking_seconds: int) -> None:
    process = psutil.Process(server.process.pid)
    with (
        sampling(scorekeeper(server.port), SAVE_SECONDS) as saves,
        sampling(lambda _: process.memory_info().rss / 1e6, MEMORY_SECONDS) as megabytes,
        ThreadPoolExecutor(PLAYERS) as pool,
    ):
        players = [Player(server.port) for _ in range(PLAYERS)]
        time.sleep(looking_seconds)
        hints = [took for took in pool.map(Player.ask, players) if took is not None]
    report.figure(
        f"{PLAYERS} first hints at once, after {looking_seconds} s",
        f"{len(hints)} answered (slowest {max(hints):,.0f} ms), {PLAYERS - len(hints)} turned away",
    )
    measured = f"slowest of {len(saves)} {max(saves):.0f} ms, p95 {percentile(saves, 0.95):.0f} ms"
    report.target("saves", measured, "slowest 250 ms", max(saves) <= 250)
    before, peak = megabytes[0], max(megabytes)
    report.target("memory", f"{before:.0f} MB, peak {peak:.0f} MB", "50 MB more", peak - before <= 50)


def main() -> None:
    report = Report("Hints through the server")
    with tempfile.TemporaryDirectory() as folder:
        server = Server(f"sqlite:///{folder}/club.db").start()
        try:
            Player(server.port).ask()  # which loads the kernels
            one_at_a_time(report, server.port)
            for seconds in LOOKING_SECONDS:
                rush(report, server, seconds)
        finally:
            server.kill()
    report.finish()


if __name__ == "__main__":
    main()
