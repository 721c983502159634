import re
from datetime import date, timedelta

from playwright.sync_api import expect

from golfcore import clock
from golfcore.club.league import League
from tests.browser.support import assert_usable, shared_words
from tests.support import ADMIN, AWKWARD_NAMES, add_finished, add_season

AL = AWKWARD_NAMES[0]
# The rows whose points can be seen whole, with nothing over them.
ROWS_IN_VIEW = """(cells) => cells.filter((cell) => {
    const { right, bottom } = cell.getBoundingClientRect();
    return cell.contains(document.elementFromPoint(right - 4, bottom - 4));
}).length"""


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

    page.get_by_role("link", name="Players").tap()
    page.get_by_role("link", name="Rivals").press("Enter")
    expect(page.get_by_role("heading", name="Head to head")).to_be_visible()
    expect(page.get_by_role("link", name="Rivals")).to_be_focused()
    expect(page.get_by_text("Hole in 1, Spring, Rivals")).to_be_attached()
    page.go_back()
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

    page.get_by_role("link", name="Stats").tap()
    page.get_by_role("link", name="Explore").tap()
    page.get_by_role("combobox", name="Split by").tap()
    page.get_by_role("option", name="By round").tap()
    expect(page.get_by_role("heading", name="Strokes a round, by round")).to_be_visible()
    expect(page).to_have_url(re.compile("view=explore&by=hole"))
    assert_usable(page)

    page.get_by_role("link", name="Table", exact=True).tap()
    with page.expect_download() as download:
        page.get_by_role("button", name="Publish").tap()
    download.value.save_as(tmp_path / "club.html")
    page.context.set_offline(True)
    page.goto((tmp_path / "club.html").as_uri())
    expect(page.locator(".leader")).to_contain_text(f"Champion · Spring{AL}13.3 points")
    expect(page.get_by_role("img", name="Points after each night")).to_be_visible()
    assert_usable(page)


def test_a_league_opens_on_its_table_and_its_night_on_one_tap(database, device):
    first = clock.now().date() - timedelta(weeks=9)
    league = League("hole-in-1", best_of=8)
    add_season(database, ADMIN, "Winter league", first, first + timedelta(weeks=9), league=league)
    for week in range(9):
        scores = {f"Christopher Player{n}": [4 + (n + week) % 30] for n in range(20)}
        add_finished(database, scores, first + timedelta(weeks=week))

    desktop = device("/standings", screen={"viewport": {"width": 1366, "height": 768}})
    expect(desktop.locator(".js-plotly-plot")).to_be_in_viewport(ratio=1)
    assert desktop.locator("td.main").evaluate_all(ROWS_IN_VIEW) >= 10
    desktop.goto("/leaderboard")
    expect(desktop.locator("tr.leads")).to_have_text("1Christopher Player0200")

    phone = device("/standings")
    expect(phone.locator(".js-plotly-plot")).to_be_attached()
    assert phone.locator("td.main").evaluate_all(ROWS_IN_VIEW) >= 6
    expect(phone.locator("th.night").last).to_be_in_viewport(ratio=1)
    expect(phone.locator(".tabs a")).to_have_text(["Table", "Players", "Games", "Stats"])
    assert_usable(phone)
    assert re.search(
        r"Player0 wins the night .* \+25 .* Winter league .* 200 ", " ".join(shared_words(phone))
    )
    phone.get_by_role("link", name="Christopher Player1", exact=True).tap()
    expect(phone.get_by_text("2nd of 20 in the league")).to_be_visible()
    assert_usable(phone)

    phone.get_by_role("link", name="Home").tap()
    phone.get_by_role("button", name="Open check-in").tap()
    expect(phone.get_by_role("heading", name="Winter league, night 10")).to_be_visible()
    expect(phone.get_by_text("0 checked in")).to_be_visible()
