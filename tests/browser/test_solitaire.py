import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from golfcore.games.solitaire import DRAW, Round, caddie
from golfcore.games.solitaire.game import GUIDED_HOLE
from golfcore.store.solitaire.saved_games import load_game
from tests.browser.support import assert_usable
from tests.solitaire_support import first_moves

# From inside the page, because the driver's own round trips would spread the taps out.
TAP_40_MS_APART = """async (board, moves) => {
    for (const move of moves) {
        board.querySelector(`[data-move="${move}"]`).click();
        await new Promise((resolve) => setTimeout(resolve, 40));
    }
}"""


def board(page):
    return page.locator(".playing .board")


def tap(page, moves):
    board(page).evaluate(TAP_40_MS_APART, list(moves))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def stored(page, database):
    page.wait_for_url("**/solitaire?game=*")
    return load_game(database, parse_qs(urlsplit(page.url).query)["game"][0])


def expect_table(page, position):
    expect(board(page).locator(".top")).to_have_attribute("aria-label", f"Top card: {position.top.name}")
    expect(page.locator(".playing [data-figure=Points] dd")).to_have_text(f"{position.points:,}")
    expect(page.locator(".playing [data-figure='Cards left'] dd")).to_have_text(str(position.cards_left))


def test_no_move_is_lost_to_a_dropped_connection_a_lost_answer_or_a_restart(device, server, database):
    start = Round.deal("biggy", 617)
    moves = first_moves(start)
    page = device("/solitaire?size=biggy&deal=617")
    expect_table(page, start)
    expect(page.locator(".playing .figures")).to_have_text("Points0Cards left35To make par27 more")
    for width, height in [(1366, 768), (375, 667), (390, 844)]:
        page.set_viewport_size({"width": width, "height": height})
        felt = page.locator(".playing").bounding_box()
        assert felt["y"] + felt["height"] <= height

    page.keyboard.press("3")
    expect(page.locator(".playing .say")).to_have_text("Only an 8 or a 10 goes on a 9.")
    for move in moves[:6]:
        page.keyboard.press("Space" if move == DRAW else str(move + 1))
    tap(page, moves[6:14])

    page.context.set_offline(True)
    tap(page, moves[14:22])
    expect(page.get_by_text("saved on this device will sync")).to_be_visible()
    expect_table(page, start.replay(moves[:22]))

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/_clubhouse/solitaire/*", lose_the_answer)
    with page.expect_event("requestfailed", lambda request: request.failure == "net::ERR_FAILED"):
        page.context.set_offline(False)
    assert stored(page, database).current.moves == tuple(moves[:22])
    page.unroute_all(behavior="wait")

    server.kill()
    tap(page, moves[22:30])
    server.start()
    page.reload()
    expect_table(page, start.replay(moves[:30]))
    tap(page, moves[30:])
    expect(page.get_by_role("heading", name="8 cards left, level par")).to_be_visible()
    expect_table(page, start.replay(moves))
    assert stored(page, database).current.moves == tuple(moves)

    page.locator(".mistake").first.click()
    expect(page.locator(".replay .say")).to_contain_text("The better moves are lit")
    assert_usable(page)
    costliest = caddie.review(start, moves).mistakes[0].index
    button(page, "Retry from here").click()
    expect(page.get_by_text("it is a second try")).to_be_visible()
    position = start.replay(moves[:costliest])
    expect_table(page, position)

    advice = caddie.advise(position)
    button(page, "Hint").tap()
    expect(page.locator(".playing .say")).to_have_text(advice.why)
    expect(board(page).locator(".lit")).to_have_count(len(advice.moves))
    button(page, "Menu").tap()
    button(page, "Show if it can be cleared").tap()
    expect(page.locator(".light")).to_have_text("✕ Cannot be cleared")
    button(page, "Menu").tap()
    button(page, "Layout").tap()
    expect(page.get_by_label("Layout text")).to_have_value(position.to_layout())
    button(page, "Undo").tap()
    expect_table(page, start.replay(moves[: costliest - 1]))

    page.goto(f"{server.url}/solitaire?puzzles")
    expect(page.get_by_text("From your game of")).to_be_visible()
    for move in advice.moves:
        page.keyboard.press("Space" if move == DRAW else str(move + 1))
    expect(page.get_by_role("heading", name="The best play")).to_be_visible()
    assert_usable(page)


def test_a_ranked_game_goes_from_the_lobby_to_the_high_scores(device, database):
    page = device("/solitaire", color_scheme="dark", reduced_motion="reduce")
    page.get_by_role("radio", name="3", exact=True).tap()
    page.get_by_test_id("stBaseButton-primary").tap()
    button(page, "Hint").tap()
    expect(page.get_by_role("heading", name="Make this game practice?")).to_be_visible()
    assert_usable(page)
    button(page, "Play on").tap()

    start = stored(page, database).current.start
    moves = first_moves(start)[:8]
    tap(page, moves)
    for hole in (1, 2, 3):
        expect(page.get_by_role("heading", name=f"Mini, hole {hole} of 3")).to_be_visible()
        page.keyboard.press("g")
        page.keyboard.press("Enter")
        if hole == 1:
            expect(button(page, "Review")).to_be_visible()
            button(page, "Review").focus()
            page.keyboard.press("Shift+Tab")
            page.keyboard.press("Tab")
            page.keyboard.press("Enter")
            expect(page.locator(".st-key-solitaire-review")).to_be_focused()
            button(page, "Best play").click()
            for key in ("Space", "Enter"):
                button(page, "Forward ›").click()
                page.keyboard.press(key)
            expect(page.locator(".replay .say")).to_contain_text("Move 5 of")
        button(page, "Next hole" if hole < 3 else "Add name").tap()
    page.get_by_role("textbox", name="Your name").fill("Zoë")
    button(page, "Add Zoë as a new player").tap()
    expect(page.get_by_text("Zoë’s best: place 1 of 1 in the club.").first).to_be_visible()

    button(page, "Menu").tap()
    button(page, "New game").tap()
    points = start.replay(moves).give_up().points
    expect(page.get_by_role("group", name="Mini, 3 holes").first).to_contain_text(f"1Zoë{points:,}")


def test_a_newcomer_is_guided_round_one_hole(device):
    start = GUIDED_HOLE.start_of(1)
    moves = first_moves(start)
    page = device("/solitaire")
    page.get_by_role("link", name="Learn it in one hole").tap()
    expect(page.locator(".tip")).to_contain_text("One up or one down.")
    expect(board(page).locator(".lit")).to_have_attribute("aria-label", start.play(moves[0]).top.name)
    first = board(page).locator(f"[data-move='{moves[0]}']")

    button(page, "Menu").tap()
    button(page, "Sound").tap()
    assert_usable(page)
    first.tap()  # closes the menu, and plays nothing
    expect(page.locator(".menu")).to_have_count(0)
    expect_table(page, start)
    first.tap()
    expect_table(page, start.replay(moves[:1]))
    expect(page.locator(".effects")).to_have_text("+25")
    button(page, "Skip the guide").tap()

    page.locator(".playing").get_by_role("link", name="Rules").tap()
    expect(page.get_by_text("Nothing goes on a King")).to_be_visible()
    page.go_back()
    expect_table(page, start.replay(moves[:1]))
    expect(page.locator(".tip")).to_have_count(0)
    page.keyboard.press("m")
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_focused()
    tap(page, moves[1:])
    expect(page.locator(".confetti").first).to_be_attached()
    expect(page.locator(".medal")).to_have_text("−2Eagle")


def test_a_friends_link_waits_for_the_club_to_deal_on_and_back_leaves_it(device, server):
    page = device("/solitaire")
    page.goto(f"{server.url}/solitaire?size=mini&deal=4,8&beat=100")
    expect(page).to_have_url(re.compile(r"\?game=\w+$"))
    page.context.set_offline(True)
    for hole in (1, 2):
        expect(page.get_by_role("heading", name=f"Mini, hole {hole} of 2")).to_be_visible()
        page.keyboard.press("g")
        page.keyboard.press("Enter")
        if hole == 1:
            expect(button(page, "Next hole")).to_be_disabled()
            expect(page.get_by_text("you can go on once they sync").first).to_be_visible()
            page.context.set_offline(False)
            button(page, "Next hole").tap()
    button(page, "Done").tap()
    expect(button(page, "Deal")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("100 points behind your friend").first).to_be_visible()
    page.go_back()
    expect(button(page, "Deal")).to_be_visible()


def test_a_link_asks_over_the_daily_before_it_gives_that_up(device, server):
    page = device("/solitaire?daily=mini")
    page.wait_for_url("**/solitaire?game=*")
    for answer, title in (("Keep it", "Daily Mini"), ("Give it up and play", "Biggy, deal 5")):
        page.goto(f"{server.url}/solitaire?deal=5")
        page.wait_for_url("**/solitaire?game=*")
        button(page, answer).tap()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.locator(".playing h1")).to_contain_text(title)
