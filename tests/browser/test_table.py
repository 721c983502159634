import re

import pytest
from playwright.sync_api import expect

from golfcore.games.scorekeeping.entries import Entry, HoleFacts
from golfcore.games.scorekeeping.tally import tally
from tests.browser.support import DESKTOP, assert_usable, shared_words
from tests.browser.table import (
    add_players,
    enter_totals,
    give_penalty,
    press,
    said,
    score,
    stored,
    tap_cards,
    type_entries,
)
from tests.store.tables import enter, start
from tests.support import AWKWARD_NAMES, add_finished


@pytest.mark.cold_server
def test_a_game_of_hole_in_one_from_a_cold_link_to_the_standings(device, server, database):
    page = device("/score")
    add_players(page, *AWKWARD_NAMES, "zoë")
    expect(page.get_by_text("Two players are called zoë")).to_be_visible()
    page.get_by_label("Player’s name").clear()
    page.get_by_label("Number of rounds").fill("3")
    assert_usable(page)
    press(page, "007 starts first", "Start game")
    expect(page.locator("header .lead")).to_have_text("007 starts · next round, NA starts")

    enter_totals(page, 12, 31, 17, 10)  # twelve taps
    expect(said(page)).to_have_text("Round 1: Zoë wins it with 10.")
    enter_totals(page, 3)
    expect(said(page)).to_have_text("A total of 3 is impossible: four cards make 4 to 40.")
    type_entries(page, " 1 11 2")
    expect(said(page)).to_contain_text("There is no card 11")
    page.reload()
    expect(page.locator(".display input")).to_have_value("3 1 11 2")
    page.keyboard.press("Escape")
    press(page, "Cards", "Card 3", "Card 1", "Card 10", "Card 2", "Save", "Total", "FORE was called by 007")
    enter_totals(page, 5)
    give_penalty(page, "Peeked")
    enter_totals(page, 33)
    press(page, "Undo")
    enter_totals(page, 9)
    assert stored(database, page).record.facts == {2: HoleFacts(noted={"fore_seat": 1})}
    assert_usable(page)

    server.kill()
    # Every tap in one go, faster than any thumb, with no server to hear them.
    page.locator(".keys").evaluate("""(keys) => [..."8S7S6S5S"].forEach((label) =>
        [...keys.querySelectorAll("button")].find((key) => key.textContent.startsWith(label)).click())""")
    expect(page.locator(".status")).to_have_text("4 to sync")
    server.start()
    score(page, 1, 1).click()
    enter_totals(page, 13)
    press(page, "Finish game")
    expect(page.locator(".ending h2")).to_have_text("Zoë wins with 24.")
    entries = stored(database, page).record.entries
    assert [entries[seat, 2] for seat in range(4)] == [
        Entry("3 1 10 2"),
        Entry(total=5),
        Entry(penalty="peeked"),
        Entry(total=9),
    ]
    assert [entries[seat, 3].total for seat in range(4)] == [8, 7, 6, 5]
    expect(page.locator(".race .who")).to_have_text(["Zoë", "007", "*Al* :red… $6", "NA"])
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf())) == 1
    assert {"Zoë wins with 24.", *AWKWARD_NAMES} <= set(shared_words(page))
    sisters = [f"Maximiliana Featherstonehaugh-{last}" for last in ("Smith", "Jones", "Brown")]
    tie = f"{', '.join(sisters)} share the win with 12."
    picture = {
        "club": "Ours",
        "headline": tie,
        "about": "Tied",
        "rows": [["T1", who, "12"] for who in sisters],
    }
    script = page.evaluate(
        "performance.getEntriesByType('resource').find((it) => it.name.includes('lib/share.js')).name"
    )
    with page.expect_download():
        page.evaluate("async ([script, picture]) => (await import(script)).share(picture)", [script, picture])
    assert tie in " ".join(page.evaluate("drawn")) and set(sisters) <= set(page.evaluate("drawn"))
    page.evaluate("""() => Object.assign(navigator, {
        canShare: () => true,
        share: async ({ files }) => void (window.shared = files.map((file) => file.type)),
    }) && null""")
    page.locator(".victory").click()
    press(page, "Downloaded")
    expect(page.get_by_role("button", name="Share")).to_be_visible()
    assert page.evaluate("shared") == ["image/png"]

    press(page, "Rematch")
    expect(page.locator("header .lead")).to_contain_text("NA starts ·")
    page.get_by_role("link", name="Standings").click()
    expect(page.get_by_text(AWKWARD_NAMES[0]).first).to_be_visible()


def test_a_game_of_drives_and_putts_with_par_chosen_hole_by_hole(device, server, database):
    page = device("/score", color_scheme="dark")
    press(page, "Drives and Putts")
    page.get_by_label("Course").select_option(label="Choose the par hole by hole")
    add_players(page, "Ann", "Bo", "Cy", "Di", "Ed")
    press(page, "Start game")
    expect(page.get_by_text("Drives and Putts seats at most 4 players, not 5.")).to_be_visible()
    press(page, "Remove Ed", "Remove Di", "Start game", "Par 4")
    expect(page.locator("header h1")).to_be_in_viewport()
    expect(page.locator("header .lead")).to_have_text("Ann deals 5 each · next hole, Bo deals")
    expect(page.locator(".steps li")).to_contain_text(["deal 5 cards", "a fairway shot (FW) and a putt (P)"])

    tap_cards(page, "D1 WC2 R3 PS0")
    expect(said(page)).to_have_text("✓ D✓ FW by wild○ P No putt: picks up for 8.")
    assert_usable(page)
    tap_cards(page, "P1")
    press(page, "Save")
    expect(said(page)).to_have_text("A par 4 is played with 4 cards, not 5.")
    press(page, "Erase", "Save")
    type_entries(page, "wc0 wc1 p1 ps")
    expect(said(page)).to_contain_text("3 wild cards (WC) on this hole, and the deck holds only 2")
    page.keyboard.press("Escape")
    type_entries(page, "d0,fw1+p1 ps", "9")
    expect(said(page)).to_have_text(
        "Hole 1: Bo wins it with 2. Ann picks up for 10, one more than the worst playable hand."
    )
    expect(score(page, 0, 1)).to_have_text("10*")
    expect(score(page, 2, 1)).to_have_text("9")
    expect(page.locator("p.key")).to_contain_text("1 score entered as a total")

    server.restart()
    page = device(page.url, DESKTOP)
    expect(said(page)).to_have_text("What is the par of hole 2?")
    type_entries(page, "3d1 p1 ps")
    assert_usable(page)
    press(page, "Menu", "Stop early", "Stop and finish")
    expect(page.locator(".ending")).to_contain_text(
        "Bo wins with 2.7 strokes ahead of Cy.Stopped early, and scored over 1 hole."
    )
    press(page, "Reopen")
    expect(page.get_by_role("heading", name="Hole 2 of 9 · Par 3")).to_be_visible()
    assert not stored(database, page).record.finished


def test_slips_of_a_hurried_thumb_change_no_score(device, database):
    code = start(database, {"Ann": [], "Bo": [], "Cy": []}, holes=1, rules={"penalty_adds": True})
    page = device(f"/score?game={code}")
    press(page, "1", "6")
    give_penalty(page, "Looked")
    score(page, 0, 1).click()
    enter_totals(page, 18)
    expect(score(page, 0, 1)).to_have_text("58*")

    # A draft that is left and come back to still knows what the cell held when it was begun.
    press(page, "7")
    score(page, 2, 1).click()
    theirs = enter(database, code, 1, 1, 25)
    expect(score(page, 1, 1)).to_have_text("25")
    score(page, 1, 1).click()
    press(page, "Save")
    expect(page.get_by_text("Which is right?")).to_be_visible()
    expect(said(page)).not_to_contain_text(re.compile("wins it|round 1: 7"))
    press(page, "Keep 25")
    enter_totals(page, 9)
    page.get_by_role("button", name="Finish game").dblclick(delay=100)
    expect(page.locator(".ending h2")).to_have_text("Cy wins with 9.")
    game = stored(database, page)
    assert (game.record.finished, game.versions[1, 1]) == (True, theirs.uid)

    page.goto(f"/score?game={start(database)}")
    press(page, "Penalty 40")
    page.get_by_role("button", name="Peeked").evaluate("(key) => (key.click(), key.click())")
    expect(said(page)).to_have_text("Ann, round 1: 40.")
    assert stored(database, page).record.entries == {(0, 1): Entry(penalty="peeked")}


def test_a_game_of_six_card_golf_to_100_with_no_connection(device, server, database):
    page = device("/score")
    press(page, "More games")
    press(page, "Six-card Golf")
    add_players(page, "Ann", "Bo")
    page.get_by_text("More options").click()
    page.get_by_role("checkbox", name="someone reaches").click()
    press(page, "Start game", "King", "Card 5", "Card 7", "King")
    expect(page.locator(".hand .cancelled")).to_have_text(["K", "K"])
    expect(page.get_by_role("button", name="Joker")).to_have_count(0)
    press(page, "Card 3", "Card 9", "Ace")
    expect(said(page)).to_contain_text("All six cards are in.")
    assert_usable(page)

    page.context.set_offline(True)
    press(page, "Save", "Total", "Minus", "7", "Save")
    expect(said(page)).to_have_text("A total of −7 is impossible: six cards make −6 to 60.")
    press(page, "Erase", "6", "Save")
    type_entries(page, "j q t q t j", "2 2 2 k k k", "16", "-1")
    expect(page.locator(".ending")).to_contain_text("Ann reached 100 on hole 3.")
    press(page, "Finish game")
    page.context.set_offline(False)
    expect(page.locator(".ending h2")).to_have_text("Bo wins with −13.")
    expect(page.locator(".ending")).not_to_contain_text("Stopped early")
    assert stored(database, page).record.entries[0, 2] == Entry("J Q 10 Q 10 J")

    add_finished(database, {"Ann": [5], "Bo": [6]})
    add_finished(database, {"Ann": [5], "Bo": [6]}, kind="drives-and-putts")
    page.goto("/standings?game=solitaire")
    page.get_by_role("combobox", name="Game").click()
    page.get_by_role("option", name="Six-card Golf").click()
    expect(page.get_by_role("link", name="−4.33 average of Bo")).to_be_visible()
    assert_usable(page)


def test_an_own_game_is_made_up_and_played_with_no_connection(device, server, database):
    page = device("/pocket")
    expect(page.locator(".game-choice .games .key")).to_have_text(["Hole in 1", "Drives and Putts", "More"])
    page.wait_for_function("navigator.serviceWorker.controller")
    press(page, "More games")
    press(page, "Nine-card Golf", "More games", "Make your own game")
    page.context.set_offline(True)
    page.get_by_label("Name of the game").fill("Nana’s Golf")
    page.get_by_label("Columns").fill("5")
    page.get_by_label("Value of Queen").fill("-13")
    press(page, "Save the game")
    expect(page.get_by_role("alert").last).to_have_text("A hand has 2 to 12 cards, and 3 × 5 makes 15.")
    assert_usable(page)
    page.get_by_label("Columns").fill("4")
    page.reload()
    press(page, "Save the game")
    add_players(page, "Ann", "Bo")
    page.get_by_text("More options").click()
    page.get_by_role("checkbox", name="Whoever knocks").click()
    page.get_by_role("textbox", name="Whoever knocks").fill("25")
    assert_usable(page)

    press(page, "Start game", "Ann knocked")
    page.keyboard.type("q 5 k k a 5 k k a 5 k k")
    expect(page.locator(".hand .cancelled")).to_have_count(9)
    assert_usable(page)
    type_entries(page, "", "-20")
    expect(said(page)).to_contain_text("Ann knocked without the lowest score, and adds 25.")
    expect(score(page, 0, 1)).to_have_text("14K")
    page.context.set_offline(False)
    record = stored(database, page).record
    assert (record.game.title, record.rules, tally(record).players[0].total) == (
        "Nana’s Golf",
        {"knock_25": True},
        14,
    )

    other = device("/score", DESKTOP)
    press(other, "Nana’s Golf", "Change this game")
    other.get_by_label("Start from").select_option(label="Totals alone, with no cards")
    press(other, "Save the game")
    other.get_by_role("button", name="Same again").click()
    type_entries(other, "175", "-8")
    expect(other.get_by_role("button", name="Cards")).to_have_count(0)
    assert stored(database, other).record.entries == {(0, 1): Entry(total=175), (1, 1): Entry(total=-8)}
    assert stored(database, page).record == record


def test_a_long_card_shows_a_stretch_at_a_time_and_prints_whole(device, database):
    code = start(database, {"Ann": [9] * 35, "Bo": [8] * 35}, holes=300)
    page = device(f"/pocket?game={code}")
    shown, scores = page.get_by_label("Rounds shown"), page.locator(".score:visible")
    expect(shown).to_have_value("19")
    expect(scores).to_have_count(36)
    expect(page.locator(".down .total")).to_have_text("TOTAL315280")
    enter_totals(page, 5, 6)
    expect(shown).to_have_value("37")
    shown.select_option(label="Rounds 1–18")
    score(page, 1, 2).click()
    assert_usable(page)
    type_entries(page, "20")
    expect(shown).to_have_value("37")
    assert stored(database, page).record.entries[1, 2] == Entry(total=20)
    for event, count in (("beforeprint", 600), ("afterprint", 36)):
        page.evaluate("(type) => dispatchEvent(new Event(type))", event)
        expect(scores).to_have_count(count)
