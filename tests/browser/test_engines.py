"""Two journeys in three engines: a site with no server, and a club over plain HTTP at another name."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.support.wait import WebDriverWait

from golfcore.publish.site import site_files, write_site
from golfcore.store.club import access
from tests.browser.support import CHROMIUM_FLAGS, find_chromium, installed
from tests.file_server import file_server
from tests.support import ADMIN, all_time_standings
from tests.wifi import NAME

FIND = """const [selector, text] = arguments;
const within = (root) => [...root.querySelectorAll("*")]
    .flatMap((each) => [each, ...(each.shadowRoot ? within(each.shadowRoot) : [])]);
const found = within(document).find((each) => each.matches(selector) && each.getClientRects().length
    && [each.getAttribute("aria-label"), each.textContent].some((words) => words?.startsWith(text)));
found?.scrollIntoView({ block: "center" });
return found;"""
HAS_OFFLINE_COPY = "return navigator.serviceWorker.controller !== null"
IS_ON_TOP = """const { x, y, width, height } = arguments[0].getBoundingClientRect();
const [point, root] = [[x + width / 2, y + height / 2], arguments[0].getRootNode()];
return (root.host ?? arguments[0]).contains(document.elementFromPoint(...point))
    && arguments[0].contains(root.elementFromPoint(...point));"""
# Xvfb has no graphics card, and imitating one is most of WebKit's work.
SPARING_WEBKIT = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}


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
                program, env=os.environ | SPARING_WEBKIT | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            )
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


def hands_on(driver):
    """Functions to find something, and to press buttons."""
    wait = WebDriverWait(driver, 40, 0.1, [WebDriverException])

    def see(selector, text=""):
        return wait.until(lambda _: driver.execute_script(FIND, selector, text), f"no {selector} “{text}”")

    def press(*labels, selector="button"):
        for label in labels:
            wait.until(lambda _, label=label: driver.execute_script(IS_ON_TOP, see(selector, label)), label)
            see(selector, label).click()

    return see, press


@pytest.mark.parametrize("engine", [chromium, firefox, webkit])
def test_the_site_scores_and_plays_offline_and_its_games_reach_a_club_once(
    engine, server, database, tmp_path
):
    write_site(tmp_path / "www" / "our" / "golf", site_files(None))
    with file_server(tmp_path / "www") as host, engine(Proxy({"proxyType": "direct"})) as driver:
        see, press = hands_on(driver)
        driver.get(f"{host.url}/our/golf/")
        for name in ("Ann", "Bo"):
            see("input", "Player’s name").send_keys(name)
            press("Add")
        see("input", "Number of rounds").send_keys(Keys.BACKSPACE, "2")
        press("Start game", "9", "Save", "8", "Save")
        WebDriverWait(driver, 40, 0.1).until(lambda _: driver.execute_script(HAS_OFFLINE_COPY))
        host.is_down = True
        driver.get(driver.current_url)
        press("4", "Save", "7", "Save", "Finish game")
        see("h2", "Ann wins with 13.")
        see(".status", "✓ Saved on this phone")
        driver.execute_script("navigator.share = async ({ url }) => { window.sent = url; }")
        press("Send link")
        link = WebDriverWait(driver, 40, 0.1).until(lambda _: driver.execute_script("return window.sent"))
        press("Solitaire", selector="a")
        press("Deal", "Draw")
        driver.get(driver.current_url)
        see("h1", "Mini, hole 1 of 9")
        press("Games", selector="a")
        see("tr", "Ann116.50")

        for outcome in ("Added 1 game.", "Added 0 games. The club had 1 game already."):
            driver.get(f"{server.url}/club?section=From a phone")
            see("textarea").send_keys(link)
            press("Look at the games", "Add 1 game to the club")
            see("p", outcome)
    table = [(row.player, row.total) for row in all_time_standings(database, "hole-in-1")]
    assert table == [("Ann", 13), ("Bo", 15)]


@pytest.mark.parametrize("engine", [chromium, firefox, webkit])
def test_start_score_correct_finish_solitaire_and_standings(engine, server, wifi, database):
    relay = f"127.0.0.1:{wifi.port}"
    with engine(Proxy({"proxyType": "manual", "httpProxy": relay, "sslProxy": relay})) as driver:
        see, press = hands_on(driver)
        club = f"http://{NAME}:{server.port}"
        access.set_passphrase(database, ADMIN, "long enough")
        driver.get(f"{club}/score?invite={access.current_invite(database, ADMIN)}")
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
        see(".leader b", "Ann")
        see(".js-plotly-plot .bars")

        driver.get(f"{club}/pocket")
        see("p", "At this address the page needs a connection to open.")
        press("Same again", "6", "Save")
        see(".status", "✓ Saved")
    assert [(row.player, row.total) for row in all_time_standings(database, "hole-in-1")] == [
        ("Ann", 7),
        ("Bo", 8),
    ]
