"""How soon a phone on poor Wi-Fi has a keypad that takes a tap.

Chromium at a quarter of its speed opens a live game through a link of 4 Mbit/s and 100 ms a round trip,
which also charges a round trip for each new connection. The time runs from the start of the navigation
until a tap on a key shows. Cold is a new profile; again is the same profile in a new tab. Each figure is the
median of five, on a server that has already had a visitor. The link and the server run on the same machine.
A bare page with one button is fetched on each visit of the same run. The targets are multiples of its time.
The site's files are compressed, as a web host's are, and its game is waiting in the phone's storage.

Usage: python -m benchmarks.slow_phone
"""

import tempfile
from contextlib import closing
from itertools import product
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, ViewportSize, sync_playwright

from benchmarks.report import Report
from golfcore import clock
from golfcore.games.scorekeeping.entries import Entry, Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.publish.site import site_files, write_site
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.opening import open_database
from golfcore.store.scorecards.new_games import NewGame, start_game
from tests.browser.support import CHROMIUM_FLAGS, find_chromium
from tests.file_server import file_server
from tests.real_server import Server
from tests.wifi import Wifi

RUNS = 5
TIMES_BARE_ALLOWED = {"cold": 2.5, "again": 2.0}
SCORE_SECONDS_ALLOWED = 5.0
BARE_PAGE = b"""<!DOCTYPE html><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><div></div><script>
const root = document.querySelector("div").attachShadow({ mode: "open" });
root.innerHTML = '<p class="display"><input></p><p class="keys"><button>1</button></p>';
root.querySelector("button").onclick = () => { root.querySelector("input").value = "1"; };
</script>"""
A_GAME_ON_THE_PHONE = """if (!localStorage.length) {
    const start = { type: "start", kind: "hole-in-1", players: [..."ABCD"], holes: 9, first_seat: 0 };
    Object.assign(start, { rules: {}, pars: [] });
    const scores = [1, 2, 3, 4].flatMap((hole) =>
        [0, 1, 2, 3].map((seat) => ({ type: "edit", seat, hole, value: { total: 5 + seat * hole } })));
    for (const [at, action] of [start, ...scores].entries()) {
        const queued = { ...action, id: `action${at}`, order: Date.now() + at };
        localStorage.setItem(`clubhouse|game|sitegame|${queued.id}`, JSON.stringify(queued));
    }
}"""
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
    if address != "/bare.html":
        page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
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
                database,
                COMMAND_LINE,
                NewGame(Record("hole-in-1", tuple(map(Seat, "ABCD")), 9, entries=entries), clock.now()),
            )
        write_site(Path(folder, "www", "golf"), site_files(None))
        Path(folder, "www", "bare.html").write_bytes(BARE_PAGE)
        server = Server(url).start()
        try:
            with file_server(Path(folder, "www")) as host:
                browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
                to_club, to_host = (Wifi(port, 0.1, 4e6) for port in (server.port, host.server_port))
                pages = {
                    "A bare page": (to_host, "/bare.html"),
                    "The site": (to_host, "/golf/?game=sitegame"),
                    "/pocket": (to_club, f"/pocket?game={code}"),
                    "/score": (to_club, f"/score?game={code}"),
                }
                runs: dict[str, list[list[tuple[float, int]]]] = {name: [] for name in pages}
                for _, (name, (wifi, address)) in product(range(RUNS + 1), pages.items()):
                    with browser.new_context(viewport=ViewportSize(width=390, height=844)) as context:
                        if name == "The site":
                            context.add_init_script(A_GAME_ON_THE_PHONE)
                        runs[name].append([visit(context, wifi, address) for _ in range(2)])
        finally:
            server.kill()
    for (name, its_runs), (turn, when) in product(runs.items(), enumerate(TIMES_BARE_ALLOWED)):
        seconds, size = map(median, zip(*(run[turn] for run in its_runs[1:]), strict=True))
        times = seconds / median(run[turn][0] for run in runs["A bare page"][1:])
        label, measured = f"{name}, {when}", f"{seconds:.2f} s ({times:.1f} times bare), {size / 1000:.0f} kB"
        if name in ("The site", "/pocket"):
            report.target(
                label, measured, f"{TIMES_BARE_ALLOWED[when]} times", times <= TIMES_BARE_ALLOWED[when]
            )
        elif (name, when) == ("/score", "cold"):
            report.target(label, measured, f"{SCORE_SECONDS_ALLOWED} s", seconds <= SCORE_SECONDS_ALLOWED)
        else:
            report.figure(label, measured)
    report.finish()


if __name__ == "__main__":
    main()
