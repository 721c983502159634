from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.forked_server import CAN_FORK, ForkedServer
from tests.browser.support import CHROMIUM_FLAGS, PHONE, find_chromium
from tests.real_server import Server
from tests.wifi import Wifi

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(windowless=True), args=CHROMIUM_FLAGS)


@pytest.fixture
def server(request, browser, database_url):
    """A new server on this test's database. It must log no traceback.

    It is forked from a warm process, unless the test is marked `cold_server`.
    """
    is_cold = request.node.get_closest_marker("cold_server") or not CAN_FORK
    server = (Server if is_cold else ForkedServer)(database_url).start()
    yield server
    server.kill()
    assert "Traceback" not in server.log(), server.log()


@pytest.fixture
def wifi(server):
    with closing(Wifi(server.port)) as wifi:
        yield wifi


@pytest.fixture
def device(browser, server):
    """`device(path)` opens a page on a new phone. No script may fail, and no request may leave the server."""
    contexts, faults = [], []

    def note_request(request):
        if request.url.startswith("http") and not request.url.startswith("http://127.0.0.1:"):
            faults.append(request.url)

    def open_device(path="/", screen=PHONE, prepare=None, **options):
        contexts.append(browser.new_context(**{"base_url": server.url, **screen, **options}))
        if prepare:
            prepare(contexts[-1])
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", note_request)
        page.goto(path)
        return page

    yield open_device
    for context in contexts:
        if context.pages:
            context.unroute_all(behavior="ignoreErrors")  # or one that is under way fails in the next test
        context.close()
    assert faults == []
