"""What a first visit costs, and what the Streamlit pages do when the network goes."""

from playwright.sync_api import expect

from golfcore.store.scorecards.games import unfinished_games
from tests import game_changes
from tests.browser.support import assert_usable, wait_until
from tests.browser.table import add_players, enter_totals, press, score, wait_until_saved
from tests.store.tables import enter, start, totals
from tests.support import ADMIN, add_finished


def test_a_first_visit_keeps_to_its_bytes(device, wifi, database):
    add_finished(database, {"Ann": [5], "Bo": [6]})
    code = start(database, {"Ann": [5], "Bo": [6]})
    over = {}
    unanswered = set()

    def note(request):
        if request.method == "GET":  # a channel's POST stays open for news
            unanswered.add(request)

    def follow_requests(context):
        unanswered.clear()
        context.on("request", note)
        context.on("requestfinished", lambda request: unanswered.discard(request))
        context.on("requestfailed", lambda request: unanswered.discard(request))

    for path, last_to_come, budget in [
        ("/pocket", ".start", 150_000),
        (f"/pocket?game={code}", ".race", 150_000),
        ("/", ".story", 1_000_000),
        ("/score", ".start", 1_000_000),
        (f"/score?game={code}", "[data-testid=stExpander]", 1_000_000),
        ("/solitaire?size=biggy&deal=1", ".board .card", 1_000_000),
        ("/solitaire", ".day", 1_000_000),
        ("/standings", ".js-plotly-plot", 2_400_000),
    ]:
        wifi.downloaded = 0
        page = device(path, base_url=wifi.url, prepare=follow_requests)
        page.locator(last_to_come).first.wait_for()
        page.wait_for_function("navigator.serviceWorker.controller")  # the offline copy counts too
        wait_until(page, lambda: not unanswered)
        page.context.close()
        if not 10_000 < wifi.downloaded <= budget:
            over[path] = wifi.downloaded
    assert over == {}


def test_the_standings_read_without_their_charts_and_say_that_one_is_lost(device, database):
    add_finished(database, {"Ann": [5], "Bo": [6]})
    held = []
    page = device(
        "/standings",
        prepare=lambda context: context.route("**/PlotlyChart*", lambda route: held.append(route)),
    )
    expect(page.get_by_role("rowheader", name="Ann")).to_be_visible()
    wait_until(page, lambda: held)
    for route in held:
        route.abort()
    expect(page.get_by_text("Part of this page did not arrive.")).to_be_visible()
    expect(page.get_by_text("TypeError").first).to_be_hidden()
    page.context.unroute_all()
    page.get_by_role("link", name="Load it again").click()
    expect(page.locator(".js-plotly-plot")).to_be_visible()


def test_a_game_started_in_a_silent_cut_lands_and_a_tab_tapped_meanwhile_loses_no_page(
    device, wifi, database
):
    page = device("/score", base_url=wifi.url)
    add_players(page, "Ann", "Bo")
    page.wait_for_function("navigator.serviceWorker.controller")
    wifi.is_cut = True
    press(page, "Start game")
    enter_totals(page, 9)
    page.get_by_role("link", name="Standings").click()
    expect(page.get_by_text("No connection to the club, so this page stays open.")).to_be_visible()
    enter_totals(page, 8)
    expect(page.locator(".status")).to_have_text("3 to sync")
    expect(page.locator(".down .total td")).to_have_text(["9", "8"])
    assert unfinished_games(database) == []
    wifi.is_cut = False
    wait_until_saved(page)
    expect(page.get_by_text("Download", exact=True)).to_be_visible()
    [game] = unfinished_games(database)
    assert totals(database, game.code) == {(0, 1): 9, (1, 1): 8}


def test_a_download_works_after_a_restart(device, server, database):
    add_finished(database, {"Ann": [5], "Bo": [6]})
    page = device("/club?section=Export")
    expect(page.get_by_role("button", name="CSV")).to_be_visible()
    expect(page.locator(".root[role=status]")).to_be_attached()  # the last of the page's scripts has run
    server.restart()
    add_finished(database, {"Ann": [5], "Bo": [6]})
    expect(page.get_by_text("2 games.")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    assert download.value.path().read_text(encoding="utf-8").count("Ann") == 2
    assert page.request.get(download.value.url).headers["content-type"].startswith("text/csv")


def test_every_page_says_what_was_not_saved_until_it_is_sent_again_together(device, database):
    code = start(database)
    page = device(f"/score?game={code}")
    expect(score(page, 0, 1)).to_be_visible()
    page.route("**/_clubhouse/game/*", lambda route: route.abort())
    enter_totals(page, 5, 20)
    for seat, total in enumerate([9, 8]):
        enter(database, code, seat, 1, total, ADMIN)
    game_changes.finish_game(database, ADMIN, code)
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_text("It will sync")).to_be_visible()
    page.unroute_all()
    for path in (None, "/rules", "/pocket"):
        if path:
            page.goto(path)
        expect(page.get_by_role("link", name="2 scores were not saved")).to_be_visible()
    assert_usable(page)
    page.get_by_role("link", name="2 scores were not saved").click()
    page.get_by_text("2 scores were not saved", exact=True).click()
    press(page, "Send all mine again")
    expect(page.get_by_text("Later entries changed the result: Bo had won.")).to_be_visible()
    expect(page.get_by_text("Your entry changed who won")).to_be_visible()
    expect(page.locator(".victory h2")).to_contain_text("Ann wins")
    press(page, "OK")
    wait_until_saved(page)
    assert totals(database, code) == {(0, 1): 5, (1, 1): 20}


def test_a_keypad_whose_card_did_not_arrive_scores_on_and_mends_itself(device, database):
    code = start(database)

    def lose_the_card(context):
        context.route("**/scorecard.js", lambda route: route.abort())

    page = device(f"/pocket?game={code}", prepare=lose_the_card, service_workers="block")
    expect(page.get_by_text("Keep scoring.")).to_be_visible()
    page.context.set_offline(True)
    enter_totals(page, 9)
    expect(page.locator(".status.bad")).to_be_visible()
    page.context.unroute_all()
    page.context.set_offline(False)
    expect(score(page, 0, 1)).to_have_text("9")
