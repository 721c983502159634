"""How soon a Solitaire move is painted, and whether any is lost.

A real server and headless Chromium with no GPU, on a 390 px touch screen. Biggy deals are played to the end,
taking the leftmost playable card, by real touches with a 40 ms pause between them. Each time runs from the
browser's stamp on the lift of the finger to the first task after the next frame is rendered, and counts only
if the top card had changed by that frame. The stored moves are then compared with those that were tapped.

Chromium stamps an injected touch, waits for a frame, and only then hands it to the page, which no real screen
does. So the same taps are also timed from when the page gets them, and on a page that has only a button.
"""

import shutil
import tempfile
import time
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import Page, sync_playwright

from benchmarks.report import Report, percentile
from golfcore.games.solitaire import Move, Round
from golfcore.store.opening import open_database
from golfcore.store.solitaire.saved_games import load_game
from tests.browser.support import CHROMIUM_FLAGS
from tests.real_server import Server

DEALS = (617, 1, 2, 3, 4, 5)
PAUSE_SECONDS = 0.04
MEDIAN_MS, P95_MS = 20, 30

_TIME_EACH_TAP = """(board) => {
    const top = () => board.querySelector(".top").ariaLabel;
    window.paints = [];
    board.addEventListener("pointerup", (event) => {
        const [stamps, was] = [[event.timeStamp, performance.now()], top()];
        requestAnimationFrame(() => {
            const changed = top() !== was;
            const { port1, port2 } = new MessageChannel();
            const since = (stamp) => (changed ? performance.now() - stamp : Infinity);
            port1.onmessage = () => paints.push(stamps.map(since));
            port2.postMessage(null);
        });
    }, true);
}"""
_BARE_PAGE = """<meta name="viewport" content="width=device-width">
<button class="top" ontouchend="this.ariaLabel = this.textContent = event.timeStamp"
    style="width: 200px; height: 200px"></button>"""
_TARGET_MIDDLES = """(targets) => Object.fromEntries(targets.map((target) => {
    const box = target.getBoundingClientRect();
    return [target.dataset.move, [box.x + box.width / 2, box.y + box.height / 2]];
}))"""


def play_hole(page: Page, deal: int) -> tuple[list[Move], list[list[float]]]:
    page.goto(f"/solitaire?size=biggy&deal={deal}")
    board = page.locator(".playing .board")
    board.evaluate(_TIME_EACH_TAP)
    page.wait_for_timeout(1000)  # the deal
    middles = board.locator("[data-move]").evaluate_all(_TARGET_MIDDLES)
    position = Round.deal("biggy", deal)
    moves: list[Move] = []
    while not position.is_over:
        moves.append(position.legal_moves()[0])
        position = position.play(moves[-1])
        page.touchscreen.tap(*middles[str(moves[-1])])
        time.sleep(PAUSE_SECONDS)
    page.get_by_role("button", name="Retry from here").wait_for()  # the review is done
    return moves, page.evaluate("paints")


def tap_bare_page(page: Page, taps: int) -> list[float]:
    page.goto("about:blank")
    page.set_content(_BARE_PAGE)
    page.locator("body").evaluate(_TIME_EACH_TAP)
    for _ in range(taps):
        page.touchscreen.tap(100, 100)
        time.sleep(PAUSE_SECONDS)
    return [from_stamp for from_stamp, _ in page.evaluate("paints")]


def spread(times: list[float]) -> str:
    return f"median {percentile(times, 0.5):.0f} ms, p95 {percentile(times, 0.95):.0f} ms"


def main() -> None:
    report = Report("The Solitaire table in Chromium")
    paints: list[list[float]] = []
    taps = wrong_holes = 0
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        url = f"sqlite:///{folder}/club.sqlite"
        database = open_database(url)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        server = Server(url).start()
        try:
            page = browser.new_page(
                base_url=server.url, viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True
            )
            page.set_default_timeout(60_000)
            for deal in DEALS:
                moves, times = play_hole(page, deal)
                game = load_game(database, parse_qs(urlsplit(page.url).query)["game"][0])
                wrong_holes += list(game.current.moves) != moves
                taps += len(moves)
                paints += times
            bare = tap_bare_page(page, taps)
        finally:
            server.kill()
            database.close()
    from_stamp = [stamped for stamped, _ in paints]
    median, p95 = percentile(from_stamp, 0.5), percentile(from_stamp, 0.95)
    measured = f"{median:.0f} ms over {len(paints)} taps"
    report.target("Tap to paint, median", measured, f"{MEDIAN_MS} ms", median <= MEDIAN_MS)
    report.target("Tap to paint, p95", f"{p95:.0f} ms", f"{P95_MS} ms", p95 <= P95_MS)
    report.figure("The same on a page with only a button", spread(bare))
    report.figure("From when the table gets the touch", spread([received for _, received in paints]))
    lost = f"{wrong_holes} of {len(DEALS)} ({taps} moves)"
    report.target("Holes with a move lost or reordered", lost, "none", wrong_holes == 0)
    report.finish()


if __name__ == "__main__":
    main()
