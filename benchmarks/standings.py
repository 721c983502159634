"""The standings at scale, on SQLite. Every game has four players and nine rounds.

A rerun is the whole app's script, run by Streamlit's AppTest and timed by the clock; a browser's drawing is
not in it. Every view is run for the latest season and for all time. Warm is the median of five reruns, and
the target is held against the slowest view. Cold is a view's first run: the first of all reads the results,
and the first with ratings replays every game. Python's imports are paid for beforehand, on a small club.
The published page is made after the views, and so from results that are already read.

The page after a one-game import, dated yesterday, is held against the next: as a rerun in processor time, and
by the clock in a browser. Then that club's latest season becomes a net league, with results on all of its 365
days, and reruns are timed in processor time as games finish.

A save is one score of a live game, synced to the disk. The clubs take turns, so that all meet the same noise.
Then saves go on, one every 20 ms, while a thread of the same process rereads the largest club and replays all
of its ratings, as it must once its very first game has been made void. The process is set up as a server is.
"""

import logging
import os
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from unittest.mock import patch

from playwright.sync_api import sync_playwright
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from benchmarks.report import Report, percentile
from benchmarks.standings_club import HOLES, KIND, SEATS, build_club
from golfcore import clock
from golfcore.club.league import League
from golfcore.club.periods import Span
from golfcore.display.scope import league_scope
from golfcore.display.standings import top_places
from golfcore.games.scorekeeping.entries import Entry, Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.publish.page import club_page
from golfcore.server import binding
from golfcore.sheets.choices import Choices
from golfcore.sheets.importing import preview_import, read_for_club, run_import
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.club.seasons import change_season, load_seasons
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.opening import URL_VARIABLE
from golfcore.store.scorecards.entries import Edit, save_edit
from golfcore.store.scorecards.game_changes import Finish, SetVoid, change_game
from golfcore.store.scorecards.new_games import NewGame, start_game
from golfcore.store.scorecards.search import Search, count_games, find_games
from golfcore.store.standings.ledger import load_ledger
from golfcore.ui.launch import prepare_process
from tests.browser.support import CHROMIUM_FLAGS, find_chromium
from tests.real_server import Server

# Games, players, and the most milliseconds that a warm rerun may take.
SIZES = ((2_000, 1_000, 300), (20_000, 12, 300), (20_000, 1_000, 300), (100_000, 1_000, 1_000))
VIEWS = {
    "merit": {},
    "ratings": {"view": "ratings"},
    "rivals": {"view": "rivals"},
    "records": {"view": "records"},
    "games": {"view": "games"},
    "search": {"view": "games", "q": "player 7"},
    "player": {"view": "player", "player": "1"},
    "explore": {"view": "explore"},
}
WARM_RUNS, CHANGES, SAVES = 5, 15, 200


def milliseconds(action: Callable[[], object], timer: Callable[[], float] = time.perf_counter) -> float:
    started = timer()
    action()
    return 1000 * (timer() - started)


def open_view(query: dict[str, str]) -> AppTest:
    # As in the tests, a page that runs in this process has no socket or headers to be judged by.
    patch.object(binding, "is_local", lambda _headers: True).start()
    page = AppTest.from_string("import app; app.main()", default_timeout=120)
    page._page_hash = calc_hash("standings")  # switch_page only knows files beside the script
    page.query_params.update(query)
    return page


def time_view(query: dict[str, str], warm_runs: int) -> tuple[float, list[float]]:
    page = open_view(query)
    cold = milliseconds(page.run)
    if page.exception or page.error or not page.get("download_button"):
        raise SystemExit(f"The standings did not draw for {query}.")
    return cold, [milliseconds(page.run) for _ in range(warm_runs)]


def saver(database: Database) -> tuple[str, Iterator[float]]:
    """A live game's code, and the time of each save as its cells are written over and over."""
    seats = tuple(Seat(f"Player {seat + 1}") for seat in range(SEATS))
    code = start_game(database, COMMAND_LINE, NewGame(Record(KIND, seats, HOLES), clock.now()))

    def saves() -> Iterator[float]:
        for number in count():
            hole, seat = divmod(number % (SEATS * HOLES), SEATS)
            seen = f"{code}{number - SEATS * HOLES}" if number >= SEATS * HOLES else ""
            edit = Edit(f"{code}{number}", hole + 1, seat, Entry(total=4 + number % 31), seen)
            yield milliseconds(partial(save_edit, database, COMMAND_LINE, code, edit))

    return code, saves()


def measure_views(report: Report, name: str, database: Database, limit: int) -> None:
    os.environ[URL_VARIABLE] = f"sqlite:///{database.path}"
    slowest = 0.0
    for period, season in (("season", {}), ("all time", {"season": "all"})):
        times = {view: time_view(query | season, WARM_RUNS) for view, query in VIEWS.items()}
        listing = ", ".join(f"{view} {median(warm):.0f} ({cold:.0f})" for view, (cold, warm) in times.items())
        report.figure(f"{name}, {period}, warm (cold) ms", listing)
        slowest = max(slowest, *(median(warm) for _, warm in times.values()))
    report.target(f"{name}, slowest warm rerun", f"{slowest:.0f} ms", f"under {limit:,} ms", slowest < limit)
    page, reruns = open_view({}), []
    page.run()
    for _ in range(WARM_RUNS):
        finishing = finish_one(database)
        reruns.append(milliseconds(page.run))
    measured = f"{median(reruns):.0f} ms (slowest {max(reruns):.0f}); finishing took {finishing:.1f}"
    report.target(f"{name}, the rerun after a game finishes", measured, "200 ms", median(reruns) <= 200)
    for query in ({"season": "all"}, VIEWS["ratings"]):
        finish_one(database)
        report.figure(f"the same with {query}", f"{time_view(query, 0)[0]:.0f} ms")


def finish_one(database: Database) -> float:
    code, saves = saver(database)
    for _ in range(SEATS):
        next(saves)
    return milliseconds(partial(change_game, database, COMMAND_LINE, code, Finish()))


def after_and_again(
    change: Callable[[], object], action: Callable[[], object], timer: Callable[[], float] = time.process_time
) -> tuple[float, float]:
    """The median time of an action just after a change, and of the same action once more."""
    action()
    times = []
    for _ in range(CHANGES):
        change()
        times.append([milliseconds(action, timer) for _ in range(2)])
    after, again = map(median, zip(*times, strict=True))
    return after, again


def measure_import(report: Report, database: Database) -> None:
    os.environ[URL_VARIABLE] = f"sqlite:///{database.path}"
    yesterday, numbers = load_club(database).today() - timedelta(days=1), count(1)

    def bring_one() -> None:
        sheet = f"Date,Round,Player {next(numbers)},Player 1000\n{yesterday},1,8,12\n"
        choices = Choices(kind=KIND, if_changed="add")
        reading = read_for_club(database, sheet.encode(), choices, lambda _: None)
        preview = preview_import(database, "-", reading, choices)
        stored, _ = run_import(database, COMMAND_LINE, preview, lambda _: None)
        assert len(stored.games) == 1

    after, warm = after_and_again(bring_one, open_view({}).run)
    report.figure("30,000 games, the rerun after a one-game import", f"{after:.0f} ms, then {warm:.0f}")
    with ExitStack() as stack:
        server = Server(os.environ[URL_VARIABLE]).start()
        stack.callback(server.kill)
        chromium = stack.enter_context(sync_playwright()).chromium
        page = chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS).new_page()

        def load() -> None:
            page.goto(f"{server.url}/standings", wait_until="commit")
            page.wait_for_function("document.querySelector('.story')", polling="raf")

        after, warm = after_and_again(bring_one, load, time.perf_counter)
    measured = f"{after / warm:.2f} times warm: {after:.0f} ms, then {warm:.0f}"
    report.target("The same page, opened in a browser", measured, "1.2 times", after <= 1.2 * warm)


def measure_night(report: Report, database: Database) -> None:
    os.environ[URL_VARIABLE] = f"sqlite:///{database.path}"
    season = load_seasons(database)[0]
    league = League(KIND, best_of=8, net=True)
    change_season(database, COMMAND_LINE, replace(season, league=league))

    def big_screen() -> None:
        scope = league_scope(database, season.period.last_day)
        assert scope and top_places(scope, 24)

    for name, action in (("Standings", open_view({}).run), ("the big screen's table", big_screen)):
        after, warm = after_and_again(partial(finish_one, database), action)
        report.figure(f"A net league, {name}", f"{after:.0f} ms after a finish, then {warm:.0f}")


def measure_page(report: Report, name: str, database: Database) -> None:
    for period, span in (("season", None), ("all time", Span.of(None))):
        started = time.perf_counter()
        size = len(club_page(database, span))
        measured = f"{size / 1000:.0f} kB, in {time.perf_counter() - started:.1f} s"
        report.target(f"{name}, published page, {period}", measured, "under 1 MB", size < 1_000_000)


def measure_saves(report: Report, clubs: dict[str, Database]) -> None:
    savers = [saver(database)[1] for database in clubs.values()]
    times = list(zip(*([next(saves) for saves in savers] for _ in range(SAVES)), strict=True))
    medians = [median(each) for each in times]
    listing = "; ".join(f"{name} {middle:.2f} ms" for name, middle in zip(clubs, medians, strict=True))
    report.target("A save, median", listing, "within 20% of each other", max(medians) < 1.2 * min(medians))

    name, database = list(clubs.items())[-1]
    load_ledger(database, KIND).rating_history()
    finished = Search(KIND, among="finished")
    [first] = find_games(database, finished, 1, count_games(database, finished) - 1)
    change_game(database, COMMAND_LINE, first.code, SetVoid(True))
    replay = threading.Thread(target=lambda: load_ledger(database, KIND).rating_history())
    started, during = time.perf_counter(), []
    replay.start()
    while replay.is_alive():
        during.append(next(savers[-1]))
        time.sleep(0.02)
    report.figure(f"{name}, rereading and a full replay", f"{time.perf_counter() - started:.1f} s")
    p95, idle = percentile(during, 0.95), percentile(times[-1], 0.95)
    measured = f"p95 {p95:.1f} ms ({idle:.1f} when idle), slowest {max(during):.0f} ms of {len(during)}"
    report.target(
        "A save meanwhile", measured, "p95 under 50 ms, none over 250", p95 < 50 and max(during) < 250
    )


def main() -> None:
    logging.disable(logging.WARNING)  # AppTest warns at every start that it is not a server
    prepare_process()
    report, clubs = Report("Standings at scale"), {}
    with tempfile.TemporaryDirectory() as folder:
        os.environ[URL_VARIABLE] = f"sqlite:///{build_club(Path(folder, 'small.sqlite'), 500, 12).path}"
        for query in VIEWS.values():
            time_view(query, 0)
        for games, players, limit in SIZES:
            name = f"{games:,} games, {players:,} players"
            clubs[name] = build_club(Path(folder, f"{games}-{players}.sqlite"), games, players)
            measure_views(report, name, clubs[name], limit)
            measure_page(report, name, clubs[name])
        measure_saves(report, clubs)
        measure_import(report, large := build_club(Path(folder, "import.sqlite"), 30_000, 1_000))
        measure_night(report, large)
    report.finish()


if __name__ == "__main__":
    main()
