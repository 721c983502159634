"""One journey in three engines, over plain HTTP at a name that is not localhost."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.support.wait import WebDriverWait

from golfcore.store.standings.ledger import all_time_standings
from tests.browser.support import CHROMIUM_FLAGS, find_chromium, installed
from tests.wifi import NAME

FIND = """const [selector, text] = arguments;
const within = (root) => [...root.querySelectorAll("*")]
    .flatMap((each) => [each, ...(each.shadowRoot ? within(each.shadowRoot) : [])]);
const found = within(document).find((each) => each.matches(selector) && each.getClientRects().length
    && [each.getAttribute("aria-label"), each.textContent].some((words) => words?.startsWith(text)));
found?.scrollIntoView({ block: "center" });
return found;"""
IS_ON_TOP = """const { x, y, width, height } = arguments[0].getBoundingClientRect();
const [point, root] = [[x + width / 2, y + height / 2], arguments[0].getRootNode()];
return (root.host ?? arguments[0]).contains(document.elementFromPoint(...point))
    && arguments[0].contains(root.elementFromPoint(...point));"""


@contextmanager
def chromium(proxy):
    options = webdriver.ChromeOptions()
    options.binary_location, options.proxy = find_chromium(), proxy
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for flag in ["--headless", "--window-size=500,900", *CHROMIUM_FLAGS, *as_root]:
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(installed("chromedriver"))) as driver:
        yield driver


@contextmanager
def firefox(proxy):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.proxy = installed("firefox-esr", "firefox"), proxy
    for flag in ("-headless", "--width=500", "--height=900"):
        options.add_argument(flag)
    with webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(proxy):
    options, program = webdriver.WebKitGTKOptions(), installed("WebKitWebDriver")
    options.binary_location = installed(
        *map(str, Path("/usr").glob("lib*/**/webkit2gtk-4.?/MiniBrowser")), "MiniBrowser"
    )
    options.proxy = proxy
    options.add_argument("--automation")
    screen_command = [installed("Xvfb"), "-displayfd", "1", "-screen", "0", "900x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen_command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            service = webdriver.WebKitGTKService(
                program, env=os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            )
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.parametrize("engine", [chromium, firefox, webkit])
def test_start_score_correct_finish_solitaire_and_standings(engine, server, wifi, database):
    relay = f"127.0.0.1:{wifi.port}"
    with engine(Proxy({"proxyType": "manual", "httpProxy": relay, "sslProxy": relay})) as driver:
        wait = WebDriverWait(driver, 40, 0.1, [WebDriverException])

        def see(selector, text=""):
            return wait.until(
                lambda _: driver.execute_script(FIND, selector, text), f"no {selector} “{text}”"
            )

        def press(*labels, selector="button"):
            for label in labels:
                wait.until(
                    lambda _, label=label: driver.execute_script(IS_ON_TOP, see(selector, label)), label
                )
                see(selector, label).click()

        club = f"http://{NAME}:{server.port}"
        driver.get(f"{club}/score")
        for name in ("Ann", "Bo"):
            see("input", "Player’s name").send_keys(name)
            press("Add")
        assert not driver.execute_script("return isSecureContext")
        press(
            "Start game",
            "9",
            "Save",
            "8",
            "Save",
            "Ann, round 1",
            "7",
            "Save",
            "Menu",
            "Stop early",
            "Stop and finish",
        )
        see("h2", "Ann wins with 7.")
        see(".status", "✓ Saved")
        assert (
            see(".primary")
            .value_of_css_property("background-color")
            .replace("rgba", "rgb")
            .startswith("rgb(27, 107, 67")
        )

        driver.get(f"{club}/solitaire?size=biggy&deal=1")
        press("Draw", "Column 4")
        see("[data-figure=Points] dd", "25")
        press("", selector="a[href$=standings]")
        see(".leader .name", "Ann")
        see(".js-plotly-plot .bars")

        driver.get(f"{club}/pocket")
        see("p", "At this address the page needs a connection to open.")
        press("Same again", "6", "Save")
        see(".status", "✓ Saved")
    assert [(row.player, row.total) for row in all_time_standings(database, "hole-in-1")] == [
        ("Ann", 7),
        ("Bo", 8),
    ]
