"""Older phones, and none of the network."""

import re
import socket
import subprocess
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import Error, expect

from golfcore.store.club import access
from golfcore.store.scorecards.search import Search, load_in_order
from golfcore.store.solitaire.saved_games import load_game
from tests.browser.support import CHROMIUM_FLAGS, PHONE, assert_usable, find_chromium, installed
from tests.browser.table import add_players, enter_totals, press, score, wait_until_saved
from tests.store.tables import start, totals
from tests.support import ADMIN, add_finished, all_time_standings
from tests.test_docs import block
from tests.wifi import NAME

SAFARI_17 = """
const iterators = Iterator.prototype;
for (const name of Object.getOwnPropertyNames(iterators)) delete iterators[name];
delete globalThis.Iterator;
delete Promise.withResolvers; delete Promise.try; delete Object.groupBy; delete Map.groupBy;
delete AbortSignal.any; delete URL.parse; delete globalThis.requestIdleCallback;
"""
SAFARI_15 = """
for (const name of ["toReversed", "toSorted", "toSpliced", "with"]) delete Array.prototype[name];
delete AbortSignal.timeout; delete Navigator.prototype.wakeLock;
globalThis.RegExp = new Proxy(RegExp, { construct(real, [pattern, flags]) {
    if (flags?.includes("v")) throw new SyntaxError("Invalid flags");
    return new real(pattern, flags);
} });
"""
WAITING = "Object.keys(localStorage).filter((name) => name.startsWith('clubhouse|')).length"
ONLY_THE_NEW_COPY = """async () => {
    const workers = await navigator.serviceWorker.ready;
    for (let tries = 0; tries < 200; tries += 1) {
        const onlyNew = (await caches.keys()).every((name) => name.includes("/next/"));
        const settled = !workers.installing && !workers.waiting && workers.active.state === "activated";
        if (onlyNew && settled) return;
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
    const states = [workers.installing, workers.waiting, workers.active].map((each) => each?.state);
    throw new Error(`No takeover: workers ${states}, caches ${await caches.keys()}`);
}"""


def without(scripts, styles):
    """Takes features from the scripts, and makes nonsense of those in the styles."""

    def spoil(route):
        response = route.fetch()
        route.fulfill(response=response, body=re.sub(styles, r"\g<0>x", response.text()))

    def prepare(context):
        context.add_init_script(scripts)
        context.route(re.compile(r"/_clubhouse/.*\.css|/pocket\?"), spoil)

    return {"prepare": prepare, "service_workers": "block"}


def test_safari_17_opens_every_page(device, database):
    add_finished(database, {"Ann": [5], "Bo": [6]})
    page = device(f"/score?game={start(database)}", **without(SAFARI_17, "light-dark"))
    expect(page.locator(".save")).to_have_css("background-color", "rgb(27, 107, 67)")
    tabs = {
        "Standings": "Order of merit",
        "Play": "High scores",
        "Hole in 1": "Players",
        "Rules": "A round",
        "Club": "Roster",
    }
    for tab, text in tabs.items():
        page.get_by_role("link", name=tab).first.click()
        expect(page.get_by_text(text).first).to_be_visible()


def test_safari_15_is_sent_to_the_pocket_page_and_joins_scores_and_plays_there(device, database):
    access.set_passphrase(database, ADMIN, "long enough")
    code, invite = start(database), access.current_invite(database, ADMIN)
    old = without(SAFARI_17 + SAFARI_15, r"light-dark|@container|container-type|\dcq[wh]")
    page = device(f"/score?game={code}&invite={invite}", **old)
    expect(page.get_by_text("too old for the rest of Clubhouse")).to_be_visible()
    enter_totals(page, 9)
    wait_until_saved(page)
    assert totals(database, code) == {(0, 1): 9} and invite not in page.url
    assert_usable(page)
    page.get_by_role("link", name="Clubhouse").click()
    press(page, "Deal Mini")
    page.locator(".board .card").first.wait_for()
    cards = page.locator(".board .card:visible").evaluate_all(
        "(cards) => cards.map((card) => card.getBoundingClientRect())"
    )
    assert min(card["width"] for card in cards) > 38 and max(card["right"] for card in cards) < 390


@contextmanager
def caddy(server, folder, port):
    """As the manual has it, but kept to loopback and out of this machine's trust store."""
    site = block("hosting.md", "caddyfile").replace("golf.example.org {", f"{NAME}:{port} {{\ntls internal")
    options = "admin off", "skip_install_trust", "auto_https disable_redirects", "default_bind 127.0.0.1"
    (folder / "Caddyfile").write_text("\n".join(["{", *options, "}", site.replace("8501", str(server.port))]))
    home = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    with subprocess.Popen(
        [installed("caddy"), "run"], cwd=folder, env=home, stderr=subprocess.PIPE, text=True
    ) as proxy:
        try:
            assert any("serving initial configuration" in line for line in proxy.stderr)
            yield
        finally:
            proxy.kill()


def open_when_certified(page, address):
    for _ in range(50):
        try:
            return page.goto(address)
        except Error:
            page.wait_for_timeout(200)
    pytest.fail("Caddy made no certificate")


def test_a_whole_evening_with_no_network_lands_through_caddy(browser, server, database, tmp_path):
    access.set_passphrase(database, ADMIN, "long enough")
    add_finished(database, {"Ann": [5], "Bo": [6]})
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    flags = [*CHROMIUM_FLAGS, "--ignore-certificate-errors", f"--host-resolver-rules=MAP {NAME} 127.0.0.1"]
    with closing(browser.browser_type.launch(executable_path=find_chromium(), args=flags)) as phone:
        page, faults = phone.new_page(base_url=f"https://{NAME}:{port}", **PHONE), []
        page.on("pageerror", faults.append)
        with caddy(server, tmp_path, port):
            open_when_certified(page, f"/?invite={access.current_invite(database, ADMIN)}")
            expect(page.get_by_text("Welcome.")).to_be_visible()
            page.wait_for_function(
                "navigator.serviceWorker.controller && localStorage['clubhouse-view|lobby|club']"
            )
            manifest = page.evaluate("fetch('/pocket.webmanifest').then((answer) => answer.json())")
            assert all(
                page.evaluate("(src) => fetch(src).then(({ ok }) => ok)", icon["src"])
                for icon in manifest["icons"]
            )

        page.goto("/standings")
        press(page, "Ann")
        add_players(page, "Newcomer")
        page.get_by_label("Number of rounds").fill("1")
        page.reload()
        assert_usable(page)
        press(page, "Start game")
        enter_totals(page, 12)
        page.goto(page.url.replace("/pocket", "/score"))
        expect(score(page, 0, 1)).to_have_text("12")
        enter_totals(page, 7)
        press(page, "Finish game")
        expect(page.locator(".ending h2")).to_have_text("Newcomer wins with 7.")
        press(page, "Rematch")
        enter_totals(page, 4, 9)
        press(page, "Finish game")
        page.get_by_role("link", name="Clubhouse").click()
        expect(page.get_by_text("It will sync")).to_be_visible()
        assert page.evaluate(WAITING) == 8
        expect(page.get_by_role("button", name="Same again")).to_contain_text("Ann and Newcomer")
        press(page, "Deal Biggy")
        page.get_by_role("button", name="Draw").click()
        page.reload()
        solitaire = page.url.partition("solitaire=")[2]
        press(page, "Menu", "Give up", "Give up the hole")
        expect(page.get_by_role("heading", name="Given up, 27 over par")).to_be_visible()
        press(page, "Done")
        expect(page.get_by_text("It will sync")).to_be_visible()
        assert page.evaluate(WAITING) == 11

        with caddy(server, tmp_path, port):
            expect(page.get_by_text("It will sync")).to_be_hidden()
    assert faults == []
    assert len(list(load_in_order(database, Search()))) == 3
    assert {row.player: row.total for row in all_time_standings(database, "hole-in-1")} == {
        "Ann": 21,
        "Bo": 6,
        "Newcomer": 16,
    }
    landed = load_game(database, solitaire)
    assert (landed.finished, landed.ranked, landed.current.moves) == (True, False, ("draw",))


def test_an_upgrade_replaces_the_scripts_of_an_open_page_and_its_offline_copy(device, server, database):
    code = start(database)
    page = device(f"/pocket?game={code}")
    page.wait_for_function("navigator.serviceWorker.controller")
    server.kill()
    enter_totals(page, 9)
    upgraded = "from golfcore.server import assets; assets.build = lambda: 'next'"
    server.command[1:3] = ["-c", f"{upgraded}; from golfcore.cli import main; main()"]
    server.start()
    expect(page.locator("script[src*='/next/']")).to_be_attached()
    wait_until_saved(page)
    assert totals(database, code) == {(0, 1): 9}
    page.evaluate(ONLY_THE_NEW_COPY)
    server.kill()
    page.reload()
    expect(score(page, 0, 1)).to_have_text("9")
    expect(page.locator("script[src*='/next/']")).to_be_attached()
