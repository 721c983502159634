import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import CHROMIUM_FLAGS, PHONE
from tests.server import Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    found = os.environ.get("GOLF_TEST_CHROMIUM") or next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
    )
    if not found:
        assert not os.environ.get("CI"), "browser tests may not skip in CI"
        pytest.skip("no Chromium on PATH; install it, or set GOLF_TEST_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=CHROMIUM_FLAGS)


@pytest.fixture
def server(browser, database_url):
    """A cold server on this test's database. It must log no traceback."""
    server = Server(database_url).start()
    yield server
    server.kill()
    assert "Traceback" not in server.log(), server.log()


@pytest.fixture
def device(browser, server):
    """`device(path)` opens a page on a new phone. No script may fail, and no request may leave the server."""
    contexts, faults = [], []

    def note_request(request):
        if request.url.startswith("http") and not request.url.startswith(server.url):
            faults.append(request.url)

    def open_device(path="/", screen=PHONE, **options):
        contexts.append(browser.new_context(base_url=server.url, **screen, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", note_request)
        page.goto(path)
        return page

    yield open_device
    for context in contexts:
        context.close()
    assert faults == []
