import re

import pytest
from playwright.sync_api import expect

from golfcore.games.scorekeeping.tally import tally
from golfcore.server.device_cookie import COOKIE
from golfcore.store.club.access import identify
from golfcore.store.practice import load_practice, start_practice
from tests.browser.support import DESKTOP, PHONE, assert_usable
from tests.games.test_practice import setup_of
from tests.support import AWKWARD_NAMES


@pytest.fixture
def sit_down(device, database, server):
    """`sit_down(setup)` gives the code of a new game, and its page on the device that began it."""

    def sit_down(setup, screen=PHONE, **options):
        secret = "0" * 48
        with database.read() as connection:
            code = start_practice(database, identify(connection, secret, is_local=True), setup)
        state = {"cookies": [{"name": COOKIE, "value": secret, "url": server.url}]}
        return code, device(
            f"/practice?game={code}", screen, storage_state=state, reduced_motion="reduce", **options
        )

    return sit_down


def reach(page, phase):
    expect(page.locator(".play")).to_have_attribute("data-phase", phase)


def tap(page, name):
    page.get_by_role("button", name=name).click()


def key(page, name, then):
    page.keyboard.press(name)
    reach(page, then)


def test_a_newcomer_plays_hole_in_1_on_a_phone_through_a_refresh_and_a_penalty(sit_down, database):
    code, page = sit_down(setup_of("hole-in-1", (None, "steady", "pro"), holes=1))
    left, right, *_ = load_practice(database, code).deal.round.squares[0]
    page.get_by_role("button", name="Look at my near cards").dblclick(delay=40)
    expect(page.get_by_role("status").last).to_contain_text(f"{left} on the left, {right} on the right")
    assert_usable(page)
    tap(page, "Turn them back over")
    reach(page, "open")
    tap(page, "Coach")
    expect(page.locator(".lit")).to_have_count(1)
    tap(page, "Draw from the pile")
    reach(page, "place")

    page.reload()
    expect(page.locator(".coach")).to_contain_text(re.compile("Swap|Discard"))
    expect(page.get_by_role("button", name="near left card, face down")).to_be_visible()
    assert_usable(page)
    tap(page, "Swap for far left")
    reach(page, "watch")
    key(page, "Enter", then="open")
    tap(page, "Look again")
    expect(page.locator(".prompt")).to_have_text("Looking again makes your score for this round 40.")
    tap(page, "Peek at far")
    tap(page, "Turn them back over")
    tap(page, "Call FORE")
    reach(page, "over")

    totals = [str(player.total) for player in tally(load_practice(database, code).record).players]
    assert totals[0] == "40"
    expect(page.locator(".scorecard .down .total td")).to_have_text(totals)
    assert_usable(page)
    tap(page, "Play again")
    reach(page, "look")
    assert code not in page.url


def test_two_people_pass_one_keyboard_through_drives_and_putts(sit_down, database):
    names = AWKWARD_NAMES[:2]
    setup = setup_of("drives-and-putts", (None, None), names=names, holes=1, pars=[5], first_seat=1)
    code, page = sit_down(setup, DESKTOP, color_scheme="dark")
    for turn in range(8):
        expect(page.locator(".prompt")).to_have_text(f"Pass the device to {names[turn % 2]}.")
        expect(page.locator(".hand .card:not(.back)")).to_have_count(0)
        expect(page.locator(".settling")).to_have_count(0)
        key(page, "Enter", then="discard")
        hand = load_practice(database, code).deal.round.held[turn % 2]
        expect(page.locator(".strokes")).to_contain_text(f"{sum(card.value for card in hand)} stroke")
        for place in "1" if turn < 6 else "12":
            page.keyboard.press(place)
        kept = page.locator(".hand [aria-pressed=false] .centre").all_inner_texts()
        expect(page.locator(".strokes")).to_contain_text(f"{sum(map(int, kept))} stroke")
        if turn == 7:
            page.set_viewport_size({"width": 390, "height": 664})
            assert_usable(page)
        page.keyboard.press("Enter")
    reach(page, "over")
    scores = load_practice(database, code).deal.round.scores
    expect(page.locator(".result")).to_have_text([re.compile(rf"\b{score}$") for score in scores])
    assert_usable(page)


def test_a_held_enter_does_not_waste_the_one_look(sit_down, database):
    code, page = sit_down(setup_of("hole-in-1"), DESKTOP)
    reach(page, "look")
    page.keyboard.down("Enter")
    reach(page, "memorise")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.reload()
    reach(page, "memorise")
    assert load_practice(database, code).steps == ("look",)


def test_a_second_tap_on_discard_does_not_show_the_next_hand_and_back_from_rules_keeps_the_game(
    sit_down, database
):
    code, page = sit_down(setup_of("drives-and-putts", (None, None), holes=1, pars=[4], first_seat=1))
    tap(page, "I am")
    page.locator(".mine .hand button").first.click()
    discard = page.get_by_role("button", name="Discard")
    discard.click(trial=True)
    box = discard.bounding_box()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        reach(page, "pass")
        page.clock.run_for(500)
    page.clock.resume()

    page.get_by_text("How to play").click()
    # While the panel unfolds, the link can slide from under a click.
    page.wait_for_function("document.querySelector('details[open]')?.getAnimations().length === 0")
    page.get_by_role("link", name="The full rules").click()
    expect(page.get_by_text("such a hand picks up")).to_be_visible()
    page.go_back()
    reach(page, "pass")
    assert load_practice(database, code).needs_passing
