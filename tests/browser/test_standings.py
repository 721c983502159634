import re
from datetime import date

from playwright.sync_api import expect

from golfcore.store.club.seasons import add_season
from tests.browser.support import assert_usable, shared_words
from tests.support import ADMIN, AWKWARD_NAMES, add_finished

AL = AWKWARD_NAMES[0]


def test_a_member_goes_from_the_leader_to_the_games_behind_a_figure(database, device, tmp_path):
    for day, totals in ((6, (9, 5, 7, 12)), (13, (4, 12, 9, 8))):
        scores = {name: [total] * 3 for name, total in zip(AWKWARD_NAMES, totals, strict=True)}
        game = add_finished(database, scores, date(2026, 3, day))
    spring = add_season(database, ADMIN, "Spring", date(2026, 3, 1), date(2026, 3, 31))

    page = device("/")
    expect(page.locator(".story").first).to_be_visible()
    assert_usable(page)
    page.locator(".board").tap()
    expect(page.locator(".leader")).to_contain_text(f"Champion · Spring{AL}13.3 points")
    expect(page.locator(".legendtext").first).to_have_text("*Al* :red[… $6")
    assert_usable(page)
    expect(page).to_have_url(re.compile(f"game=hole-in-1&season={spring}$"))
    page.evaluate("window.neverReloaded = true")
    assert {AL, "13.3", "Hole in 1 · Spring · to 13 Mar 2026"} <= set(shared_words(page))

    page.get_by_role("link", name="Rivals").press("Enter")
    expect(page.get_by_role("heading", name="Head to head")).to_be_visible()
    expect(page.get_by_role("link", name="Rivals")).to_be_focused()
    expect(page.get_by_text("Hole in 1, Spring, Rivals")).to_be_attached()
    page.go_back()

    page.get_by_role("link", name="1 win of 007").tap()
    expect(page.get_by_role("heading", name="Fri 6 Mar 2026")).to_be_visible()
    expect(page.get_by_role("group", name="Scorecard")).to_be_visible()
    assert_usable(page)
    page.get_by_role("combobox", name="Player").tap()
    page.get_by_role("option", name=AL).tap()
    expect(page.get_by_role("heading", name="Fri 13 Mar 2026")).to_be_visible()
    expect(page).to_have_url(re.compile("player=1&view=games&only=wins"))
    with page.expect_download() as download:
        page.get_by_role("button", name="Download results").tap()
    assert f"2026-03-13,{game.code},,Zoë,2,3,24,,6.67" in download.value.path().read_text("utf-8-sig")

    page.get_by_role("link", name="Open or correct").tap()
    expect(page).to_have_url(re.compile(f"/score\\?game={game.code}"))
    expect(page.locator(".standings")).to_have_count(0)
    page.go_back()
    expect(page.get_by_text(f"{AL} · Wins · Spring")).to_be_visible()
    assert page.evaluate("window.neverReloaded")

    page.get_by_role("link", name="Explore").tap()
    page.get_by_role("combobox", name="Split by").tap()
    page.get_by_role("option", name="By round").tap()
    expect(page.get_by_role("heading", name="Strokes a round, by round")).to_be_visible()
    expect(page).to_have_url(re.compile("view=explore&by=hole"))
    assert_usable(page)

    page.get_by_role("link", name="Merit", exact=True).tap()
    with page.expect_download() as download:
        page.get_by_role("button", name="Publish").tap()
    download.value.save_as(tmp_path / "club.html")
    page.context.set_offline(True)
    page.goto((tmp_path / "club.html").as_uri())
    expect(page.locator(".leader")).to_contain_text(f"Champion · Spring{AL}13.3 points")
    expect(page.get_by_role("img", name="Points after each night")).to_be_visible()
    assert_usable(page)
