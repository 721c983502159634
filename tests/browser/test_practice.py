import re

from playwright.sync_api import expect

from golfcore.games.scorekeeping.tally import tally
from golfcore.store.practice import load_practice, start_practice
from tests.browser.support import DESKTOP, assert_usable
from tests.games.test_practice import setup_of
from tests.support import AWKWARD_NAMES, MEMBER


def reach(page, phase):
    expect(page.locator(".play")).to_have_attribute("data-phase", phase)


def tap(page, name):
    page.get_by_role("button", name=name).click()


def key(page, name, then):
    page.keyboard.press(name)
    reach(page, then)


def test_a_newcomer_plays_hole_in_1_on_a_phone_through_a_refresh_and_a_penalty(device, database):
    code = start_practice(database, MEMBER, setup_of("hole-in-1", (None, "steady", "pro"), holes=1))
    left, right, *_ = load_practice(database, code).deal.round.squares[0]
    page = device(f"/practice?game={code}", reduced_motion="reduce")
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


def test_two_people_pass_one_keyboard_through_drives_and_putts(device, database):
    names = AWKWARD_NAMES[:2]
    setup = setup_of("drives-and-putts", (None, None), names=names, holes=1, pars=[5], first_seat=1)
    code = start_practice(database, MEMBER, setup)
    page = device(f"/practice?game={code}", DESKTOP, color_scheme="dark", reduced_motion="reduce")
    for turn in range(8):
        expect(page.locator(".prompt")).to_have_text(f"Pass the device to {names[turn % 2]}.")
        expect(page.locator(".hand .card:not(.back)")).to_have_count(0)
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


def test_a_held_enter_does_not_waste_the_one_look(device, database):
    code = start_practice(database, MEMBER, setup_of("hole-in-1"))
    page = device(f"/practice?game={code}", DESKTOP, reduced_motion="reduce")
    reach(page, "look")
    page.keyboard.down("Enter")
    reach(page, "memorise")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.reload()
    reach(page, "memorise")
    assert load_practice(database, code).steps == ("look",)
