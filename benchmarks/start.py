"""From typing `golf` until Home is drawn, in a browser that is already running.

The first time has no club, no cached fonts or solver, and a new browser profile. Again has all of them.
Each figure is the median of five.
"""

import socket
import tempfile
import time
from statistics import median

from playwright.sync_api import BrowserContext, sync_playwright

from benchmarks.report import Report
from tests.browser.support import CHROMIUM_FLAGS, find_chromium
from tests.real_server import Server

RUNS = 5
SECONDS_ALLOWED = {"first time": 5, "again": 2}


def start(server: Server, context: BrowserContext) -> float:
    page, began = context.new_page(), time.monotonic()
    server.launch()
    try:
        while True:
            with socket.socket() as knock:
                if knock.connect_ex(("127.0.0.1", server.port)) == 0:
                    break
            assert server.is_running(), server.log()
            time.sleep(0.02)
        page.goto(server.url, wait_until="commit")
        page.wait_for_function("document.querySelector('.home a.daily')", polling="raf")
        seconds = time.monotonic() - began
        page.wait_for_load_state("networkidle")
        page.close()
    finally:
        server.kill()
    return seconds


def main() -> None:
    report = Report("Starting")
    seconds: dict[str, list[float]] = {name: [] for name in SECONDS_ALLOWED}
    with sync_playwright() as playwright:
        for _ in range(RUNS):
            with tempfile.TemporaryDirectory() as folder:
                server = Server(f"sqlite:///{folder}/club.sqlite")
                server.environment |= {"XDG_CACHE_HOME": folder, "NUMBA_CACHE_DIR": folder}
                with playwright.chromium.launch_persistent_context(
                    f"{folder}/profile", executable_path=find_chromium(), args=CHROMIUM_FLAGS
                ) as context:
                    for each in seconds.values():
                        each.append(start(server, context))
    for name, limit in SECONDS_ALLOWED.items():
        took = median(seconds[name])
        report.target(f"golf to Home drawn, {name}", f"{took:.1f} s", f"{limit} s", took <= limit)
    report.finish()


if __name__ == "__main__":
    main()
