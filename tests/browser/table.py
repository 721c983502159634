"""Driving the table assistant as a scorekeeper does."""

from playwright.sync_api import expect

from golfcore.store.scorecards.games import load_game


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def enter_totals(page, *totals):
    for total in totals:
        for name in [*str(total), "Save"]:
            page.locator(".keys").get_by_role("button", name=name, exact=True).click()


def tap_cards(page, hand):
    for card in hand.split():
        page.locator(f".keys [aria-label^='{card},']").click()


def give_penalty(page, kind):
    press(page, "Penalty 40")
    page.locator(".keys").get_by_role("button", name=kind).click()


def type_entries(page, *texts):
    for text in texts:
        page.keyboard.type(text + "\n")


def add_players(page, *names):
    for name in names:
        page.get_by_label("Player’s name").fill(name)
        page.keyboard.press("Enter")


def said(page):
    return page.locator(".said")


def score(page, seat, hole):
    return page.locator(f".score[data-seat='{seat}'][data-hole='{hole}']:visible")


def wait_until_saved(page):
    expect(page.locator(".scorecard").first).to_be_attached()  # it loads after the keypad
    expect(page.locator(".status")).to_have_text("✓ Saved")


def stored(database, page):
    wait_until_saved(page)
    return load_game(database, page.url.partition("game=")[2])
