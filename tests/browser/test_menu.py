"""Changing a game's players, length and date from its own menu."""

from datetime import date

from playwright.sync_api import expect

from tests.browser.support import assert_usable
from tests.browser.table import enter_totals, press, said, score, stored, wait_until_saved
from tests.store.tables import enter, start
from tests.support import add_finished


def test_players_length_and_date_change_with_no_connection_and_follow_the_game(device, database):
    add_finished(database, {"Zoë": [5], "Di": [6]})
    page = device(f"/pocket?game={start(database, {'Ann': [5], 'Bo': [6]}, holes=9)}")
    press(page, "Menu", "Join late")
    expect(page.get_by_role("button", name="Zoë")).to_be_visible()
    page.context.set_offline(True)
    page.get_by_label("Player’s name").fill("Zoe")
    page.get_by_label("Sits after").select_option("Ann")
    assert_usable(page)
    press(page, "Add to the game", "Use Zoë")
    expect(said(page)).to_have_text("Zoë joined at round 2.")
    enter_totals(page, 7, 8, 9, 4, 5, 6)
    press(page, "Menu", "Join late", "Di", "Add to the game")
    expect(said(page)).to_have_text("Di joined at round 4.")
    press(page, "Menu", "Leave early", "Leave the game")
    expect(said(page)).to_have_text("Ann left after round 3.")
    press(page, "Menu", "Length")
    page.get_by_label("Rounds").fill("2")
    press(page, "Change the length")
    expect(page.get_by_text("cannot be that short: round 3 has scores")).to_be_visible()
    page.get_by_label("Rounds").fill("5")
    page.locator("body > div[style*=fixed]").wait_for(state="detached")  # the guard against a second tap
    press(page, "Change the length", "Menu", "Date and time")
    page.get_by_label("Played on").fill("2026-02-01")
    page.get_by_label("At, if known").fill("")
    press(page, "Change the date")
    expect(page.locator(".about")).to_contain_text("Sun 1 Feb 2026")
    offline = page.locator(".down").inner_text()

    page.context.set_offline(False)
    game = stored(database, page)
    seats = [(seat.name, seat.first_hole, seat.last_hole) for seat in game.record.seats]
    assert seats == [("Ann", 1, 3), ("Zoë", 2, None), ("Bo", 1, None), ("Di", 4, None)]
    assert (game.record.holes, game.day, game.time_known) == (5, date(2026, 2, 1), False)
    assert page.locator(".down").inner_text() == offline


def test_history_puts_back_only_a_change_that_still_stands(device, database):
    code = start(database)
    enter(database, code, 0, 1, 7, seen=enter(database, code, 0, 1, 4).uid)
    page = device(f"/score?game={code}")
    press(page, "Menu", "History")
    lines = page.locator(".history li")
    expect(lines).to_contain_text(["Round 1, Ann: 4 → 7", "Round 1, Ann: blank → 4", "Game started"])
    expect(lines.first).to_contain_text("Table phone")
    assert_usable(page)
    press(page, "Put back")
    expect(score(page, 0, 1)).to_have_text("4")
    wait_until_saved(page)
