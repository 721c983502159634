"""With no option set, strangers stay out and a phone loses no score."""

import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

from playwright.sync_api import expect

from golfcore.store.club.settings import load_club
from golfcore.store.events.saved_events import load_event
from golfcore.store.events.sittings import draw_sitting, seating_of, swap_players
from tests.browser.support import PHONE, assert_usable, wait_until
from tests.browser.table import enter_totals, press, score, wait_until_saved
from tests.store.tables import start, totals
from tests.store.test_events import night, shown
from tests.support import MEMBER, add_finished
from tests.wifi import NAME

STORAGE_IS_FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
ASK_FOR_A_GAME = """(code) => fetch(`/_clubhouse/game/${code}`,
    { method: "POST", headers: { "Content-Type": "application/json" }, body: "{}" })
    .then(({ status }) => status)"""


def test_another_host_name_is_a_stranger_and_this_computer_is_admin(browser, device, server, wifi, database):
    add_finished(database, {"Secret Sue": [5], "Bo": [6]})
    code = start(database)
    with closing(
        browser.new_context(proxy={"server": wifi.url}, timezone_id="Asia/Tokyo", **PHONE)
    ) as context:
        stranger = context.new_page()
        answer = stranger.goto(f"http://{NAME}:{server.port}/")
        expect(stranger.get_by_text("run “golf passphrase”")).to_be_visible()
        assert "Sue" not in stranger.content() and answer.headers["x-robots-tag"] == "noindex"
        assert stranger.evaluate(ASK_FOR_A_GAME, code) == 403
        assert stranger.evaluate("fetch('/_stcore/metrics').then(({ status }) => status)") == 404
    owner = device("/club", timezone_id="Pacific/Auckland")
    expect(owner.get_by_text("Settings")).to_be_visible()
    assert (owner.evaluate(ASK_FOR_A_GAME, code), load_club(database).zone.key) == (200, "Pacific/Auckland")


def test_with_no_storage_the_keypad_says_so_and_guards_the_tab(device, database):
    code = start(database)
    page = device(f"/pocket?game={code}", prepare=lambda context: context.add_init_script(STORAGE_IS_FULL))
    wait_until_saved(page)
    page.context.set_offline(True)
    enter_totals(page, 9, 12)
    expect(page.locator(".status")).to_have_text("2 only in this tab")
    expect(page.get_by_text("held only in this tab")).to_be_visible()
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    asked.value.dismiss()
    page.context.set_offline(False)
    wait_until_saved(page)
    assert totals(database, code) == {(0, 1): 9, (1, 1): 12}


def test_a_second_tab_shows_and_sends_what_a_closed_one_left(device, database):
    code = start(database)
    first = device(f"/pocket?game={code}")
    second = first.context.new_page()
    second.goto(first.url)
    for tab in (first, second):
        wait_until_saved(tab)
    first.context.set_offline(True)
    enter_totals(first, 9, 12)
    first.close()
    expect(second.locator(".status")).to_have_text("2 to sync")
    expect(score(second, 1, 1)).to_have_text("12")
    second.context.set_offline(False)
    wait_until_saved(second)
    assert totals(database, code) == {(0, 1): 9, (1, 1): 12}


def test_a_table_that_finished_offline_during_a_swap_keeps_its_game_and_is_counted(device, database):
    event = night(database, "ABCDEF", sittings=1)
    draw_sitting(database, MEMBER, event, 1)
    codes, drawn = shown(database, event), seating_of(load_event(database, event))
    table = device(f"/pocket?game={codes[0]}")
    wait_until_saved(table)
    table.context.set_offline(True)
    enter_totals(table, 5, 6, 7)
    press(table, "Finish game")
    swap_players(database, MEMBER, event, (drawn[0][0], drawn[1][0]), codes)
    table.context.set_offline(False)
    expect(table.get_by_text("kept, as a game outside the event")).to_be_visible()
    expect(table.locator(".ending h2")).to_contain_text("wins with 5")
    organiser = device(f"/events?event={event}")
    expect(organiser.get_by_text("played on at their old table")).to_be_visible()
    assert_usable(organiser)
    press(organiser, "Count it")
    wait_until(organiser, lambda: codes[0] in shown(database, event))


class AnotherApp(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("content-type", "text/html")
        self.end_headers()
        self.wfile.write(b"<h1>Another app</h1>")


def test_the_offline_copy_keeps_the_big_screen_and_the_event_and_gives_way_to_another_app(device, server):
    page = device("/pocket")
    page.wait_for_function("navigator.serviceWorker.controller")
    server.kill()
    page.goto("/leaderboard?event=abc")
    expect(page.get_by_text("Waiting for the club")).to_be_visible()
    assert page.url.endswith("/leaderboard?event=abc")
    page.goto("/events?event=abc")
    assert page.url.endswith("/pocket?event=abc")
    with HTTPServer(("127.0.0.1", server.port), AnotherApp) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        page.goto("/")
        expect(page.get_by_text("Another app")).to_be_visible()
        assert page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0
        other.shutdown()
