"""A whole club night, with an organiser, two players' phones and the big screen."""

from playwright.sync_api import expect

from golfcore.store.club.roster import add_player, hide_player, load_players, rename_player
from golfcore.store.events.running import remove_event
from golfcore.store.events.saved_events import load_event
from golfcore.store.events.sittings import draw_sitting
from tests.browser.support import DESKTOP, assert_usable, shared_words, wait_until
from tests.browser.table import enter_totals, press, wait_until_saved
from tests.game_changes import finish_game
from tests.store.tables import enter, start
from tests.store.test_events import night
from tests.support import ADMIN, MEMBER

SCORES = {"Ann": 5, "Bo": 6, "Cy": 7, "Di": 8, "Ed": 9, "<b>Flo": 4}


def test_a_night_runs_from_check_in_to_the_podium_across_a_restart(device, server, database):
    *regulars, newcomer = SCORES
    for name in regulars:
        add_player(database, ADMIN, name)
    organiser = device("/")
    organiser.get_by_role("link", name="Run a club night").click()
    for label, value in (("Rounds", "1"), ("Games", "2"), ("Table size", "3")):
        organiser.get_by_label(label, exact=True).fill(value)
        organiser.get_by_label(label, exact=True).press("Enter")
    press(organiser, "Open check-in", *regulars)
    code = organiser.url.partition("event=")[2]
    player = device(f"/pocket?event={code}")
    player.get_by_label("Your name").fill(newcomer)
    press(player, f"Add {newcomer} as a new player")
    screen = device("/leaderboard", DESKTOP)
    expect(screen.get_by_text("6 players")).to_be_visible()
    assert_usable(organiser)

    press(organiser, "Draw the tables")
    expect(screen.locator(".seated")).to_have_count(2)
    theirs, other = sorted(load_event(database, code).latest, key=lambda game: newcomer not in names(game))
    player.get_by_role("button", name=", with ").click()
    second = device("/pocket")
    second.get_by_role("button", name=f": {names(other)[0]},").click()
    for page, game in ((player, theirs), (second, other)):
        enter_totals(page, *map(SCORES.get, names(game)))
        press(page, "Finish game")
        wait_until_saved(page)
    expect(screen.get_by_text("After game 1")).to_be_visible()
    press(player, "Back to the event")

    server.kill()
    server.start()
    press(organiser, "By standing, for a final")
    wait_until(organiser, lambda: len(load_event(database, code).sittings) == 2)
    expect(player.get_by_role("button", name="Table 1, with")).to_contain_text("Ann")
    for game in load_event(database, code).latest:
        for seat, name in enumerate(names(game)):
            enter(database, game.code, seat, 1, SCORES[name])
        finish_game(database, MEMBER, game.code)
    for page in (screen, organiser):
        expect(page.locator(".podium b")).to_have_text(["Ann", newcomer, "Bo"])
        assert_usable(page)
    expect(player.get_by_text(f"Won by {newcomer}.")).to_be_visible()
    assert f"{newcomer} wins Club night" in " ".join(shared_words(organiser))


def names(game):
    return [seat.name for seat in game.record.seats]


def test_a_long_list_of_names_is_checked_in_at_once(device, database):
    code = night(database, [])
    page = device(f"/events?event={code}")
    page.get_by_label("Find or add a player").fill(", ".join(f"Player {number}" for number in range(12)))
    page.keyboard.press("Enter")
    expect(page.get_by_text("12 checked in")).to_be_visible()


def test_a_table_tapped_on_home_in_an_outage_loses_no_page(device, server, database):
    draw_sitting(database, MEMBER, night(database), 1)
    page = device("/")
    table = page.get_by_role("button", name="Table 1:")
    table.wait_for()
    server.kill()
    table.click()
    expect(page.get_by_text("so this page stays open")).to_be_visible()
    expect(table).to_be_visible()


def test_a_cut_can_be_removed_and_a_redrawn_table_leads_back_to_the_event(device, database):
    code = night(database, cut_after=1, cut_to=3)
    draw_sitting(database, MEMBER, code, 1)
    organiser = device(f"/events?event={code}")
    first, second, _ = load_event(database, code).latest
    player = device(f"/pocket?game={first.code}")
    press(organiser, "Swap two players", names(first)[0], names(second)[0])
    expect(player.get_by_text("The tables have changed.")).to_be_visible()
    press(player, "Back to the event")
    expect(player.get_by_role("button", name=f"Table 1: {names(second)[0]},")).to_be_visible()

    organiser.get_by_text("Set-up", exact=True).click()
    for label in ("Cut after game", "Players who make the cut"):
        organiser.get_by_label(label, exact=True).fill("")
        organiser.get_by_label(label, exact=True).press("Enter")
    press(organiser, "Save the set-up")
    expect(organiser.locator("header .faint")).not_to_contain_text("top 3")
    assert load_event(database, code).setup.cut_to is None


def test_a_phone_stays_its_players_through_an_upgrade_a_rename_an_outage_and_a_new_event(device, database):
    last_week = night(database, ["Bo"], name="Last week")
    margaret = add_player(database, ADMIN, "Margret")
    hide_player(database, ADMIN, add_player(database, ADMIN, "Hidden Hal"), hidden=True)
    player = device("/pocket.webmanifest")
    player.evaluate("localStorage.setItem('clubhouse-me', '\"Margret\"')")
    player.goto("/pocket")
    expect(player.get_by_role("button", name="Check in as Margret")).to_be_visible()
    rename_player(database, ADMIN, margaret, "Margaret")
    remove_event(database, ADMIN, last_week)
    code = night(database, ["Bo", "Cy"], name="Tonight")
    expect(player.get_by_role("link", name="Tonight")).to_be_visible()  # with no reload

    player.context.set_offline(True)
    press(player, "Check in as Margaret")
    expect(player.get_by_text("You are not checked in yet")).to_be_visible()
    draw_sitting(database, MEMBER, code, 1)
    player.context.set_offline(False)
    expect(player.get_by_text("These tables were drawn without you")).to_be_visible()
    assert margaret in load_event(database, code).present and len(load_players(database)) == 4

    press(player, "Not Margaret?")
    expect(player.get_by_role("button", name="Hidden Hal")).to_have_count(0)
    player.get_by_label("Your name").fill("hidden hal")
    expect(player.locator(".tonight .chip")).to_have_text(["Hidden Hal"])
    assert_usable(player)


def test_the_big_screen_names_everyone_in_full_and_turns_pages_when_it_must(device, database):
    """What can be seen is whatever lies wholly on the screen, on one line."""
    seen = """(cells) => cells.filter((cell) => {
        const box = cell.getBoundingClientRect(), line = parseFloat(getComputedStyle(cell).fontSize);
        return box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight && box.height < 2 * line;
    }).map((cell) => cell.textContent)"""
    players = [f"Christopher Featherstonehaugh-{number}" for number in range(84)]
    code = night(database, players[:24], sittings=2, table_size=4, cut_after=1, cut_to=8)
    draw_sitting(database, MEMBER, code, 1, by_standing=True)
    for game in load_event(database, code).latest:
        for seat, who in enumerate(game.player_ids):
            enter(database, game.code, seat, 1, 4 + who)
        finish_game(database, MEMBER, game.code)
    screen = device(
        "/leaderboard", {"viewport": {"width": 1920, "height": 1080}}, lambda it: it.clock.install()
    )
    cells = screen.locator("th.player[scope=row]")
    expect(cells).to_have_count(24)
    assert cells.evaluate_all(seen) == players[:8] + [f"{name} cut" for name in players[8:24]]
    expect(screen.locator(".page")).to_be_empty()

    for first in range(24, 84, 4):
        start(database, {name: [] for name in players[first : first + 4]})
    expect(cells).to_have_count(84)
    pages, names_seen = int(screen.locator(".page").inner_text().split()[-1]), set()
    for _ in range(pages):
        names_seen |= {name.removesuffix(" cut") for name in cells.evaluate_all(seen)}
        screen.clock.fast_forward(10_000)
    assert pages > 1 and names_seen == set(players)


def test_an_event_warns_of_stopping_early_and_scoring_only_for_myself_carries_on(device, database):
    code = night(database, "ABC", holes=2)
    draw_sitting(database, MEMBER, code, 1, by_standing=True)
    page = device(f"/pocket?event={code}")
    press(page.locator(".tonight"), "C")
    page.get_by_role("button", name="Table 1, with").click()
    press(page, "Menu")
    page.get_by_label("This phone scores for").select_option(label="Only me, C")
    for seat in range(3):
        enter(database, load_event(database, code).latest[0].code, seat, 1, 5)
    press(page, "Stop early")
    expect(page.get_by_text("may drop to the bottom")).to_be_visible()
    page.goto(f"/pocket?game={start(database, {'A': [], 'C': []})}")
    press(page, "Menu")
    expect(page.get_by_label("This phone scores for").locator(":checked")).to_have_text("Only me, C")
