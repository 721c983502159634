"""The second half of a double tap acts on nothing that the first has brought under the thumb."""

from playwright.sync_api import expect

from golfcore.store.scorecards.games import unfinished_games
from tests.browser.table import add_players, enter_totals, press, score, wait_until_saved
from tests.store.tables import enter, history, start, totals
from tests.support import ADMIN

# In the page, so that the gap is the same however busy the machine is.
TWICE = """async (control, gap) => {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    for (const wait of [gap, 700]) {
        let under = document.elementFromPoint(x + width / 2, y + height / 2);
        under = under.shadowRoot?.elementFromPoint(x + width / 2, y + height / 2) ?? under;
        under.click();
        await new Promise((resolve) => setTimeout(resolve, wait));
    }
}"""


def twice(page, name, gap):
    control = page.get_by_role("button", name=name, exact=True).first
    control.click(trial=True)
    control.evaluate(TWICE, gap)


def test_a_second_tap_removes_undoes_answers_and_puts_back_nothing_more(device, database):
    page = device("/score")
    add_players(page, "Ann", "Bo", "Cy", "Di")
    twice(page, "Remove Bo", 150)
    expect(page.locator("li b")).to_have_text(["Ann", "Cy", "Di"])
    page.get_by_role("button", name="Remove Cy").press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("li b")).to_have_text(["Ann", "Di"])

    press(page, "Start game")
    enter_totals(page, 5, 6, 7)
    twice(page, "Undo", 500)
    wait_until_saved(page)
    [game] = unfinished_games(database)
    assert totals(database, game.code) == {(0, 1): 5, (1, 1): 6}

    page.route("**/_clubhouse/game/*", lambda route: route.abort())
    enter_totals(page, 15, 15)
    for seat, seen in [(0, history(database, game.code)[0].uid), (1, "")]:
        enter(database, game.code, seat, 2, 9, ADMIN, seen)
    page.unroute_all()
    twice(page, "Use 15", 300)
    press(page, "Keep 9")
    wait_until_saved(page)
    assert (totals(database, game.code)[0, 2], totals(database, game.code)[1, 2]) == (15, 9)

    changes = len(history(database, game.code))
    press(page, "Menu", "History")
    twice(page, "Put back", 500)
    expect(score(page, 0, 2)).to_have_text("9")
    wait_until_saved(page)
    assert len(history(database, game.code)) == changes + 1


def test_a_second_tap_on_a_forms_button_leaves_its_confirmation_in_view(device):
    page = device("/club?section=Seasons")
    page.get_by_label("Name", exact=True).fill("Winter")
    page.evaluate("sent = 0; onclick = ({ target }) => void (sent += target.closest('button') ? 1 : 0); null")
    twice(page, "Add season", 0)
    assert page.evaluate("sent") == 1
    expect(page.get_by_test_id("stAlert")).to_contain_text("Winter")


def test_a_tap_guard_that_does_not_arrive_is_owned_up_to(device):
    page = device("/rules", prepare=lambda phone: phone.route("**/doubles.js", lambda route: route.abort()))
    expect(page.locator("#lost")).to_be_visible()


def test_rematch_on_two_phones_is_one_game_and_a_new_name_needs_no_enter(device, database):
    code = start(database, {"Ann": [5], "Bo": [6]}, holes=1)
    one, two = device(f"/score?game={code}"), device(f"/pocket?game={code}")
    press(one, "Finish game", "Rematch")
    enter_totals(one, 9)
    press(two, "Rematch")
    expect(score(two, 0, 1)).to_have_text("9")
    assert len(unfinished_games(database)) == 1

    press(one, "Menu", "Join late")
    one.get_by_label("Player’s name").press_sequentially("Cy 2")
    press(one, "Add to the game")
    expect(two.locator(".player span")).to_have_text(["Ann", "Bo", "Cy 2"])


def test_an_offline_rematch_begun_after_the_other_phones_had_ended_is_a_game_of_its_own(device, database):
    code = start(database, {"Ann": [5], "Bo": [6]}, holes=1)
    one, two = device(f"/pocket?game={code}"), device(f"/pocket?game={code}")
    press(one, "Finish game")
    expect(two.get_by_role("button", name="Rematch")).to_be_visible()
    two.context.set_offline(True)
    for page, scores in ((one, (7, 8)), (two, (20, 9))):
        press(page, "Rematch")
        enter_totals(page, *scores)
        press(page, "Finish game")
        wait_until_saved(one)
    two.context.set_offline(False)
    wait_until_saved(two)
    expect(two.locator(".ending h2")).to_have_text("Bo wins with 9.")
    assert totals(database, f"{code}R1") == {(0, 1): 7, (1, 1): 8}
    assert totals(database, two.url.partition("game=")[2]) == {(0, 1): 20, (1, 1): 9}
