from playwright.sync_api import expect

from golfcore.store.club import access
from golfcore.store.scorecards.games import load_game
from tests.browser.support import DESKTOP, assert_usable
from tests.browser.table import enter_totals, press, score, wait_until_saved
from tests.store.tables import history, start, totals
from tests.support import ADMIN

PASSPHRASE = "long enough"


def member(device, database, name, code):
    page = device(f"/?invite={access.current_invite(database, ADMIN)}")
    expect(page.get_by_text("Welcome.")).to_be_visible()
    press(page, "This is me", name)
    expect(page.get_by_text("Welcome.")).to_be_hidden()
    page.get_by_role("link", name="round 1 of 3").click()
    expect(page.locator(".pad")).to_be_visible()
    assert page.url.endswith(f"/score?game={code}")
    return page


def test_two_phones_through_a_conflict_a_dropped_connection_and_a_restart(device, server, database):
    access.set_passphrase(database, ADMIN, PASSPHRASE)
    code = start(database)
    screen = device(f"/leaderboard?invite={access.current_invite(database, ADMIN)}", DESKTOP)
    one, two = member(device, database, "Ann", code), member(device, database, "Bo", code)

    # The same cell: what is being typed survives the other's entry, and then both are shown.
    press(two, "2")
    enter_totals(one, 12)
    expect(score(two, 0, 1)).to_have_text("12")
    enter_totals(two, 1)
    expect(two.locator(".conflict")).to_contain_text(
        "Round 1, Ann: Ann’s phone entered 12, and you entered 21."
    )
    assert totals(database, code) == {(0, 1): 12}
    assert_usable(two)
    press(two, "Use 21")
    expect(score(one, 0, 1)).to_have_text("21")

    # First no network at all. Then one on which entries arrive but their answers never do.
    two.context.set_offline(True)
    enter_totals(two, 7, 8)
    expect(two.locator(".status")).to_have_text("2 to sync")
    expect(score(two, 1, 1)).to_have_accessible_name("Bo, round 1: 7, waiting to sync")
    assert totals(database, code) == {(0, 1): 21}
    two.route("**/_clubhouse/game/*", lambda route: (route.fetch(), route.abort()))
    two.context.set_offline(False)
    two.reload()
    expect(two.locator(".status")).to_have_text("2 to sync")
    expect(score(one, 0, 2)).to_have_text("8")
    two.unroute_all(behavior="wait")
    wait_until_saved(two)
    entered = [(change.device_name, change.after["total"]) for change in history(database, code)[-2::-1]]
    assert entered == [("Ann’s phone", 12), ("Bo’s phone", 21), ("Bo’s phone", 7), ("Bo’s phone", 8)]

    server.restart()
    enter_totals(two, 30)
    expect(screen.locator("tr.leads")).to_have_text("1Ann229")
    assert_usable(screen)


SEND = """async ([code, action]) => {
    const body = JSON.stringify({ actions: [action] });
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
    return (await (await fetch(`/_clubhouse/game/${code}`, request)).json()).error;
}"""


def test_one_phone_as_visitor_then_member_then_admin(device, database):
    access.set_passphrase(database, ADMIN, PASSPHRASE)
    code = start(database, {"Ann": [5], "Bo": [6]})
    page = device(f"/score?game={code}")
    expect(page.get_by_text("open its invite link")).to_be_visible()
    entry = {"id": "unhidden1", "type": "edit", "seat": 0, "hole": 2, "value": {"total": 9}}
    assert page.evaluate(SEND, [code, entry]).startswith("To see this club")

    page.goto(f"/score?game={code}&invite={access.current_invite(database, ADMIN)}")
    enter_totals(page, 9)
    wait_until_saved(page)
    press(page, "Menu")
    expect(page.get_by_text("Leave early")).to_be_visible()
    expect(page.get_by_text("Void", exact=True)).to_be_hidden()

    page.get_by_role("link", name="Club").click()
    expect(page.get_by_alt_text("QR code of the invite")).to_be_visible()
    for attempt, answer in [("a guess", "not the club"), (PASSPHRASE, "· admin")]:
        page.get_by_label("Admin passphrase").fill(attempt)
        press(page, "Sign in as admin")
        expect(page.get_by_text(answer)).to_be_visible()
    assert_usable(page)
    page.goto(f"/score?game={code}")
    press(page, "Menu", "Void", "Void this game")
    wait_until_saved(page)
    expect(page.locator(".ending")).to_contain_text("This game is void.")
    assert (load_game(database, code).void, totals(database, code)[0, 2]) == (True, 9)
