"""Whether a site slows once a phone holds 2,000 games, each of eighteen holes of cards for four.

Chromium runs at a quarter of its speed. Each time is the median of five, from a tap or a reload until the
screen shows its answer, with one game on the phone and then with all of them.

Usage: python -m benchmarks.full_phone
"""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, ViewportSize, sync_playwright

from benchmarks.report import Report
from golfcore.publish.site import site_files, write_site
from tests.browser.support import CHROMIUM_FLAGS, find_chromium
from tests.file_server import file_server
from tests.games_file import line_of

GAMES = 2000
SLOWER_ALLOWED = 0.25  # seconds
HANDS = ["D1 FW2 P1 PS0", "D2 FW1 P1 R2", "D1 FW1 P2 ST3", "D2 FW2 P0 PS0"]


def game(number: int) -> str:
    fields = [("clubhouse", "1"), ("id", f"game{number:08}"), ("game", "drives-and-putts")]
    fields += [("played", f"{2020 + number % 6}-{1 + number % 12:02}-{1 + number % 28:02}")]
    fields += [("holes", "18"), ("pars", "4" * 18), ("more", '{"unfinished":true}' if number == 0 else "{}")]
    for seat, hand in enumerate(HANDS):
        fields += [("player", f"Player {(number + seat * 7) % 30}"), ("scores", ".".join([f"c{hand}"] * 18))]
    return line_of(fields)


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def show(page: Page, address: str, selector: str) -> None:
    page.goto(address)
    page.locator(selector).first.wait_for()


def read_in(page: Page, file: Path, count: int) -> None:
    file.write_text("\n".join(map(game, range(count))))
    show(page, "/golf/?show=games", "input[type=search]")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Read a file").click()
    chooser.value.set_files(file)
    page.get_by_text("kept.").wait_for(timeout=600_000)


def main() -> None:
    report = Report(f"A phone with {GAMES:,} games, at a quarter of the CPU")
    screens = {
        "The start form": ("/golf/", ".again"),
        "A game": ("/golf/?game=game00000000", ".scorecard"),
        "Past games": ("/golf/?show=games", ".resume"),
    }
    with (
        tempfile.TemporaryDirectory() as folder,
        file_server(Path(folder)) as host,
        sync_playwright() as driver,
    ):
        write_site(Path(folder, "golf"), site_files(None))
        browser = driver.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        page = browser.new_page(base_url=host.url, viewport=ViewportSize(width=390, height=844))
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        times = []
        for count in (1, GAMES):
            reading = seconds(partial(read_in, page, Path(folder, "games.txt"), count))
            opening = {name: partial(show, page, *screen) for name, screen in screens.items()}
            times.append({name: median(seconds(work) for _ in range(5)) for name, work in opening.items()})
    report.figure("Reading them from a file", f"{reading:.1f} s")
    for name, empty in times[0].items():
        full = times[1][name]
        measured = f"{full:.2f} s, against {empty:.2f} s with one game"
        report.target(name, measured, f"{SLOWER_ALLOWED} s more", full - empty <= SLOWER_ALLOWED)
    report.finish()


if __name__ == "__main__":
    main()
