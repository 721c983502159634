"""Clubhouse as plain files, with no server behind it."""

import re

import pytest
from playwright.sync_api import expect

from golfcore.publish import site as writer
from golfcore.store.scorecards.games_file import read_games_file
from tests.browser.support import PHONE, assert_usable
from tests.browser.table import add_players, enter_totals, press, score
from tests.file_server import file_server
from tests.scripts.test_games_file import RELEASED
from tests.store.tables import start
from tests.support import add_finished

AN_IPHONE = """navigator.standalone = false;
navigator.share = async ({ url }) => { window.sent = url; };
navigator.storage.persist = async () => (window.askedToLast = true);"""


@pytest.fixture
def host(tmp_path):
    writer.write_site(tmp_path / "www" / "golf", writer.site_files(None))
    with file_server(tmp_path / "www") as server:
        yield server
    assert all(path.startswith("/golf/") for path in server.asked), server.asked


@pytest.fixture
def phone(browser, host):
    contexts, faults = [], []

    def open_phone(address="/golf/"):
        contexts.append(browser.new_context(base_url=host.url, **PHONE))
        contexts[-1].add_init_script(AN_IPHONE)
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("response", lambda answer: answer.status < 400 or faults.append(answer.url))
        page.goto(address)
        return page

    yield open_phone
    for context in contexts:
        context.close()
    assert faults == []


def go(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def test_an_evening_offline_is_kept_shared_and_carried_to_another_phone(phone, host):
    page = phone()
    page.wait_for_function("navigator.serviceWorker.controller")
    host.is_down = True
    page.reload()
    add_players(page, "Ann, ann")
    expect(page.get_by_text("Two players are called ann.")).to_be_visible()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('1. Ann\\r\\n2. <b>Bo\\n')")
    for keys in ("ControlOrMeta+a", "ControlOrMeta+v", "Enter"):
        page.keyboard.press(keys)
    page.get_by_label("Number of rounds").fill("2")
    press(page, "Start game")
    enter_totals(page, 9, 12)
    press(page, "Menu", "Join late")
    for typed, answer in (("Ánn", "Ann is already on the roster"), ("Cy, Di", "one player at a time")):
        add_players(page, typed)
        expect(page.get_by_text(answer)).to_be_visible()
    page.get_by_label("Player’s name").fill("Cy")
    press(page, "Add to the game")
    enter_totals(page, 5, 6, 7)
    expect(page.locator(".status")).to_have_text("✓ Saved on this phone")
    assert_usable(page)
    press(page, "Finish game", "Send link")
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    assert page.evaluate("askedToLast")
    press(page, "OK", "Menu", "History")
    expect(page.locator(".history li").first).to_contain_text("Finished")
    link = page.evaluate("sent")
    go(page, "Clubhouse")
    expect(page.get_by_role("button", name="Same again")).to_contain_text("Ann, <b>Bo and Cy")
    go(page, "Games")
    expect(page.get_by_role("row", name="Ann")).to_have_text("Ann117.00")
    assert_usable(page)
    with page.expect_download() as saved:
        press(page, "Save to a file")
    go(page, "Rules")
    expect(page.get_by_role("heading", name="Drives and Putts")).to_be_visible()

    host.is_down = False
    friend = phone(link[:-30])
    expect(friend.get_by_text("has been cut short")).to_be_visible()
    friend.goto(link)
    expect(friend.get_by_role("heading", name="Ann wins with 14.")).to_be_visible()
    assert_usable(friend)
    press(friend, "Keep it on this phone")
    expect(score(friend, 2, 2)).to_have_text("7")
    go(friend, "Games")
    for file, news in ((saved.value.path(), "0 new games"), (RELEASED, "4 new games")):
        with friend.expect_file_chooser() as chooser:
            press(friend, "Read a file")
        chooser.value.set_files(file)
        expect(friend.get_by_role("status").last).to_have_text(f"{news} kept.")
    friend.get_by_label("Find a player").fill("cy")
    expect(friend.locator(".resume")).to_have_text([re.compile("Ann 14, <b>Bo 18, Cy 7")])
    friend.locator(".resume").click()
    score(friend, 0, 1).click()
    enter_totals(friend, 8)
    expect(score(friend, 0, 1)).to_have_accessible_name("Ann, round 1: 8")
    friend.goto(link)
    press(friend, "Keep it on this phone")
    expect(friend.get_by_text("has other scores for that game")).to_be_visible()
    assert not any("clubhouse=" in path for path in host.asked)


def give_up(page):
    press(page, "Menu")
    expect(page.get_by_role("button", name="Layout")).to_be_hidden()
    press(page, "Give up", "Give up the hole")


def test_solitaire_has_its_lengths_guide_daily_streak_and_bests_and_no_caddie(phone):
    page = phone("/golf/?show=solitaire")
    press(page, "Biggy", "3 holes", "Deal")
    for hole in (1, 2, 3):
        expect(page.get_by_role("heading", name=f"Biggy, hole {hole} of 3")).to_be_visible()
        expect(page.get_by_role("button", name="Hint")).to_be_hidden()
        give_up(page)
        press(page, "Next hole" if hole < 3 else "Play again")
    expect(page.get_by_role("heading", name="Biggy, hole 1 of 3")).to_be_visible()
    press(page, "OK")
    go(page, "Solitaire")
    expect(page.get_by_role("row", name="3 holes")).to_have_text("3 holes–0")
    press(page, "Daily Mini")
    page.get_by_role("button", name="Draw").click()
    page.reload()
    give_up(page)
    expect(page.get_by_text("Day 1 of a streak").first).to_be_visible()
    press(page, "Done")
    expect(page.locator(".streak")).to_contain_text("1day in a row")
    assert_usable(page)
    page.get_by_role("button", name="Learn it in one hole").click()
    expect(page.get_by_text("One up or one down.")).to_be_visible()


def test_a_new_version_with_the_club_arrives_cleanly_and_keeps_the_game(
    phone, tmp_path, database, monkeypatch
):
    page = phone()
    add_players(page, "Ann", "Bo")
    press(page, "Start game")
    enter_totals(page, 9)
    page.wait_for_function("navigator.serviceWorker.controller")
    add_finished(database, {"Dot": [5], "Eve": [6]})
    monkeypatch.setattr(writer, "build", lambda: "next")
    writer.write_site(tmp_path / "www" / "golf", writer.site_files(database))
    page.evaluate("""async () => {
        const workers = navigator.serviceWorker;
        const taken = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
        await (await workers.ready).update();
        await taken;
    }""")
    expect(score(page, 0, 1)).to_have_text("9")
    go(page, "Clubhouse")
    expect(page.locator("script[src*='/next/']")).to_be_attached()
    expect(page.get_by_role("button", name="Eve", exact=True)).to_be_visible()
    expect(page.get_by_role("button", name="round 1 of 9")).to_be_visible()
    page.get_by_role("link", name="Club", exact=True).click()
    page.get_by_role("link", name="Dot").last.click()
    expect(page.get_by_role("heading", name="Recent scorecards")).to_be_visible()


def test_the_pocket_page_saves_what_its_club_never_heard(device, server, database):
    code = start(database, {"Ann": [5], "Bo": []}, holes=1)
    page = device(f"/pocket?game={code}")
    page.wait_for_function("navigator.serviceWorker.controller")
    server.kill()
    enter_totals(page, 9)
    press(page, "Finish game")
    go(page, "Clubhouse")
    with page.expect_download() as saved:
        press(page, "Save unsent games to a file")
    [game], _ = read_games_file(saved.value.path().read_bytes())
    assert (game.code, game.record.finished, len(game.record.entries)) == (code, True, 2)
    page.goto("/rules?game=Hole+in+1")
    expect(page.get_by_role("heading", name="Drives and Putts")).to_be_attached()
