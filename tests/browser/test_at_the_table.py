"""How few taps a hole takes, and what the people round the table can read meanwhile."""

from functools import partial

from playwright.sync_api import expect

from golfcore.games.scorekeeping.record import SideGame
from golfcore.store.club.courses import load_courses
from tests.browser.support import assert_usable, shared_words, wait_until
from tests.browser.table import add_players, enter_totals, press, stored, tap_cards
from tests.store.tables import start
from tests.support import all_time_standings

FOUR = {name: [] for name in ("Ann", "Bo", "Cy", "Di")}
PAR_4 = ["D1 FW1 P1 PS0", "D2 FW2 P1 R3", "D0 WC2 P4 ST1", "D1 FW3 P0 PTY1"]
# By game: four hands, the taps that they take, and who then leads.
HOLES = {
    "drives-and-putts": (PAR_4, 20, "Ann leads by 2"),
    "hole-in-1": (["1 2 3 4", "5 6 7 8", "1 1 9 10", "2 2 2 2"], 20, "Di leads by 2"),
    "four-card-golf": (["A 2 3 4", "5 6 7 8", "K K 9 10", "2 2 2 2"], 20, "Di leads by 2"),
    "six-card-golf": (["K 5 7 K 3 9", "A A A 3 3 3", "4 4 4 5 5 5", "J J J Q Q Q"], 28, "Bo leads by 12"),
    "eight-card-golf": (["A A A A 2 2 2 2", *["3 3 3 3 4 4 4 4"] * 3], 36, "Ann leads by 16"),
    "nine-card-golf": (["K 5 7 K 3 9 K 2 A", *["3 3 3 4 4 4 5 5 5"] * 3], 40, "Ann leads by 13"),
}


def test_the_taps_that_a_hole_of_each_game_takes(device, database):
    page = device("/pocket")
    for kind, (hands, most, leader) in HOLES.items():
        pars = {"pars": [4, 3, 5]} if hands is PAR_4 else {}
        page.goto(f"/pocket?game={start(database, FOUR, kind=kind, **pars)}")
        if kind == "hole-in-1":
            press(page, "Cards")
            page.goto(f"/pocket?game={start(database, FOUR)}")  # the phone remembers
        expect(page.get_by_role("button", name="Cards")).to_have_attribute("aria-pressed", "true")
        page.evaluate("window.taps = 0, addEventListener('pointerdown', () => taps++, true)")
        for hand in hands:
            if hands is PAR_4:
                tap_cards(page, hand)
            else:
                for card in hand.split():
                    page.locator(".keys").get_by_text(card, exact=True).click()
            press(page, "Save")
        assert page.evaluate("taps") <= most
        assert [entry.cards for entry in stored(database, page).record.entries.values()] == hands
        expect(page.locator(".leader")).to_contain_text(leader)
        for part in (".leader", ".players", ".extras"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_the_score_is_the_largest_type_and_a_match_shows_beside_it(device, database):
    code = start(
        database, {"Ann": [3], "Bo": [5], "Cy": [4], "Di": [6]}, kind="drives-and-putts", pars=[4, 4], holes=2
    )
    page, other = device(f"/score?game={code}"), device(f"/pocket?game={code}")
    expect(page.locator(".player b")).to_have_text(["3−1", "5+1", "4E", "6+2"])
    sizes = page.locator(".side *").evaluate_all(
        "(all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize))"
    )
    expect(page.locator(".player b").first).to_have_css("font-size", f"{max(sizes)}px")
    press(page, "Menu", "Side game", "Match play", "Cy on side 1", "Save the side game")
    expect(page.get_by_text("A match needs two sides")).to_be_visible()
    press(page, "Bo on side 2")
    assert_usable(page)
    press(page, "Save the side game")
    expect(other.locator(".standing")).to_contain_text("Match: Ann and Cy 1 up against Bo and Di.")
    expect(page.locator(".extras")).to_be_in_viewport(ratio=1)
    assert_usable(page)
    assert stored(database, page).record.side_game == SideGame("match", [[0, 2], [1, 3]])
    press(page, "Total")
    enter_totals(page, 4, 4, 5, 5)
    press(page, "Finish game")
    won = "Match: Ann and Cy won 1 up against Bo and Di."
    expect(page.locator(".victory")).to_contain_text(won)
    assert won in shared_words(page)


def test_a_paper_card_and_its_new_course_with_no_connection(device, database):
    page = device("/pocket")
    press(page, "Drives and Putts")
    add_players(page, "Ann", "Bo")
    page.context.set_offline(True)
    page.get_by_label("Course").select_option(label="New course, from a scorecard")
    page.get_by_label("Course name").fill("Dunes")
    page.get_by_label("Par of each hole").fill("3 4")
    page.get_by_text("More options").click()
    page.get_by_label("Played on").fill("2026-03-06")
    press(page, "Skins", "Start game")
    expect(page.get_by_text("Skins: none yet.")).to_be_visible()
    press(page, "Scored on paper? Enter final totals")
    page.get_by_label("Ann", exact=True).fill("9")
    page.get_by_label("Bo", exact=True).fill("70")
    press(page, "Save and finish")
    expect(page.get_by_text("A total of 70 is impossible")).to_be_visible()
    page.get_by_label("Bo", exact=True).fill("7")
    assert_usable(page)
    page.locator("body > div[style*=fixed]").wait_for(state="detached")  # the guard against a second tap
    press(page, "Save and finish")
    expect(page.locator(".ending h2")).to_have_text("Bo wins with 7.")
    press(page, "Menu", "Final totals")
    page.get_by_label("Ann", exact=True).fill("8")
    press(page, "Save the totals")
    expect(page.get_by_text("Final totals: 9, 7 → 8, 7.")).to_be_visible()

    page.go_back()
    press(page, "Drives and Putts")
    page.get_by_label("Course").select_option("Dunes")
    press(page, "Correct or remove this course")
    page.get_by_label("Par of each hole").fill("5 4")
    press(page, "Save the course")
    page.get_by_role("button", name="Same again").click()
    expect(page.locator("header h1")).to_have_text("Hole 1 of 2 · Par 5")
    press(page, "Menu", "Stop early", "Discard this game")
    expect(page.locator(".ending h2")).to_have_text("This game is void.")
    expect(page.locator("header")).not_to_contain_text("deals")

    page.context.set_offline(False)
    table = partial(all_time_standings, database, "drives-and-putts")
    wait_until(page, lambda: [(row.player, row.total) for row in table()] == [("Bo", 7), ("Ann", 8)])
    wait_until(page, lambda: load_courses(database)["Dunes"] == [5, 4])
