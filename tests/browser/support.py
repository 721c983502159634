"""Checks that every journey makes of the pages it passes."""

import os
import shutil
import time

import pytest
from axe_playwright_python.sync_playwright import Axe

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]

_OURS = "[data-testid=stBidiComponentIsolated], [data-testid=stHtml], body > :is(nav, main)"
_SMALL_TARGETS = """(controls) => controls
    .map((control) => [control.ariaLabel || control.textContent, control.getBoundingClientRect()])
    .filter(([, box]) => box.width && (box.width < 43.5 || box.height < 43.5))
    .map(([name, box]) => `${name}: ${box.width} x ${box.height}`)"""
# A rule gives its own impact to all that it finds, so the milder rules need not run.
_SERIOUS_FAULTS = """async (ours) => {
    const isMild = ({ impact }) => impact === "minor" || impact === "moderate";
    const rules = {};
    for (const { id } of axe._audit.rules.filter(isMild)) rules[id] = { enabled: false };
    const { violations } = await axe.run(ours, { rules, resultTypes: ["violations"], selectors: false });
    return violations.filter((fault) => !isMild(fault)).map(({ id, nodes }) => [id, nodes[0].html]);
}"""


def installed(*programs: str) -> str:
    """The first of these that is on PATH. Without one the test is skipped, which CI does not allow."""
    if found := next(filter(None, map(shutil.which, programs)), None):
        return found
    assert not os.environ.get("CI"), f"{programs[0]} is missing, and CI may not skip"
    pytest.skip(f"{programs[0]} is not installed")


def find_chromium(*, windowless: bool = False) -> str:
    """The build with no window of its own draws the same pages for a quarter less processor time."""
    lighter = ["chromium-headless-shell"] if windowless else []
    usual = ["chromium", "chromium-browser", "google-chrome"]
    return os.environ.get("GOLF_TEST_CHROMIUM") or installed(*lighter, *usual)


def wait_until(page, is_so, seconds=20):
    """For what only the test can see. The page does the waiting, so that its events go on arriving."""
    deadline = time.monotonic() + seconds
    while not is_so():
        assert time.monotonic() < deadline, f"Still not so after {seconds} seconds"
        page.wait_for_timeout(25)


def assert_usable(page):
    """No sideways scroll; and in our own components, 44 px targets and nothing serious from axe."""
    assert page.locator("html, [data-testid=stMain]").last.evaluate(
        "(main) => main.scrollWidth <= main.clientWidth"
    )
    assert page.locator(".root :is(button, input, a)").evaluate_all(_SMALL_TARGETS) == []
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    faults = page.evaluate(_SERIOUS_FAULTS, _OURS)
    assert faults == [], faults


def shared_words(page):
    """Presses Share, and gives the words that were drawn on the picture that it downloads."""
    page.evaluate("""() => {
        const pen = CanvasRenderingContext2D.prototype, fillText = pen.fillText;
        window.drawn = [];
        pen.fillText = function (text, ...at) { drawn.push(text); fillText.call(this, text, ...at); };
    }""")
    with page.expect_download() as download:
        page.get_by_role("button", name="Share").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    return page.evaluate("drawn")
