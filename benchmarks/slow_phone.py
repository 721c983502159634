"""How soon a phone on poor Wi-Fi has a keypad that takes a tap.

Chromium at a quarter of its speed opens a live game through a link of 4 Mbit/s and 100 ms a round trip,
which also charges a round trip for each new connection. The time runs from the start of the navigation
until a tap on a key shows. Cold is a new profile; again is the same profile in a new tab. Each figure is the
median of five, on a server that has already had a visitor. The link and the server run on the same machine.

Usage: python -m benchmarks.slow_phone
"""

import tempfile
from contextlib import closing
from statistics import median

from playwright.sync_api import BrowserContext, ViewportSize, sync_playwright

from benchmarks.report import Report
from golfcore.games.scorekeeping.entries import Entry, Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.opening import open_database
from golfcore.store.scorecards.new_games import start_game
from tests.browser.support import CHROMIUM_FLAGS, find_chromium
from tests.real_server import Server
from tests.wifi import Wifi

RUNS = 5
SECONDS_ALLOWED = {("/pocket", "cold"): 1.5, ("/pocket", "again"): 0.5, ("/score", "cold"): 5.0}
TAP_AS_SOON_AS_POSSIBLE = """
const roots = [], attach = Element.prototype.attachShadow;
Element.prototype.attachShadow = function (options) {
    return roots[roots.push(attach.call(this, options)) - 1];
};
window.usable = new Promise(function look(resolve) {
    const root = roots.find((each) => each.querySelector(".keys button"));
    if (!root) return setTimeout(look, 10, resolve);
    root.querySelector(".keys button").click();
    const shown = root.querySelector(".display input").value.endsWith("1");
    requestAnimationFrame(() => setTimeout(() => resolve(shown ? performance.now() / 1000 : Infinity)));
});
"""


def visit(context: BrowserContext, wifi: Wifi, address: str) -> tuple[float, int]:
    """The seconds until the keypad works, and the bytes of the whole visit."""
    wifi.downloaded, page = 0, context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.add_init_script(TAP_AS_SOON_AS_POSSIBLE)
    page.goto(wifi.url + address, wait_until="commit")
    seconds = page.evaluate("window.usable")
    page.wait_for_function("navigator.serviceWorker.controller")
    page.close()
    return seconds, wifi.downloaded


def main() -> None:
    report = Report("A slow phone: 4 Mbit/s, 100 ms, a quarter of the CPU")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        with closing(open_database(url := f"sqlite:///{folder}/club.sqlite")) as database:
            entries = {
                (seat, hole): Entry(total=5 + seat * hole) for seat in range(4) for hole in range(1, 5)
            }
            code = start_game(
                database, COMMAND_LINE, Record("hole-in-1", tuple(map(Seat, "ABCD")), 9, entries=entries)
            )
        server = Server(url).start()
        try:
            browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
            wifi = Wifi(server.port, round_trip=0.1, bits_a_second=4e6)
            for path in ("/pocket", "/score"):
                runs = []
                for _ in range(RUNS + 1):
                    with browser.new_context(viewport=ViewportSize(width=390, height=844)) as context:
                        runs.append([visit(context, wifi, f"{path}?game={code}") for _ in range(2)])
                for when, visits in zip(("cold", "again"), zip(*runs[1:], strict=True), strict=True):
                    seconds, size = map(median, zip(*visits, strict=True))
                    name, measured = f"{path}, {when}", f"{seconds:.2f} s, {size / 1000:.0f} kB"
                    if allowed := SECONDS_ALLOWED.get((path, when)):
                        report.target(name, measured, f"{allowed} s", seconds <= allowed)
                    else:
                        report.figure(name, measured)
        finally:
            server.kill()
    report.finish()


if __name__ == "__main__":
    main()
