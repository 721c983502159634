"""An admin brings a sheet in, takes it out again, undoes it, and restores a backup."""

from pathlib import Path

from playwright.sync_api import expect

from golfcore.store.club.roster import add_player
from tests.browser.support import assert_usable
from tests.sheets.support import H1, SAMPLES, games
from tests.store.tables import start
from tests.support import ADMIN, all_time_standings


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("button", name=label).click()
    return Path(started.value.path())


def test_a_tap_on_the_grid_changes_a_role(database, device):
    sheet = "Hole in 1\nDate,Al,<b>Bo</b>,Cy,Kitty\n2026-03-06,136,151,140,12\n"
    sheet += "2026-03-13,120,160,99,7\n2026-03-20,88,90,91,9"
    page = device("/club?section=Import")
    page.locator("input[type=file]").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": sheet.encode()}
    )
    grid = page.get_by_role("region", name="Your sheet")
    expect(page.get_by_text("Check that the new names are all players")).to_be_visible()
    expect(grid.get_by_role("cell", name="<b>Bo</b>")).to_be_visible()
    assert_usable(page)
    grid.get_by_label("Column E Kitty").select_option("Ignore")
    expect(page.get_by_text("Al 136, <b>Bo</b> 151, Cy 140. Al wins.")).to_be_visible()
    grid.get_by_label("Row 5").select_option("Ignore")
    expect(grid.get_by_text("5 Ignored")).to_be_visible()
    page.get_by_role("button", name="Import 2 games").click()
    expect(page.get_by_text("Import 1: a.csv")).to_be_visible()
    assert {row.player: row.total for row in all_time_standings(database, H1)} == {
        "Al": 256,
        "<b>Bo</b>": 311,
        "Cy": 239,
    }


def test_import_export_undo_and_restore(database, device):
    def totals():
        return {row.player: row.total for row in all_time_standings(database, H1)}

    def section(name):
        page.get_by_role("radio", name=name, exact=True).click()

    add_player(database, ADMIN, "Soren")
    page = device("/club?section=Import")
    page.locator("input[type=file]").set_input_files(SAMPLES / "ambiguous-date.csv")
    expect(page.get_by_text("“03/04/2026” could be 3 April 2026 or 4 March 2026")).to_be_visible()
    page.get_by_text("Hole in 1", exact=True).first.click()
    expect(page.get_by_text("1 thing to sort out")).to_be_visible()
    page.get_by_text("Day first", exact=True).first.click()
    expect(page.get_by_text("Fri 3 Apr 2026 · Hole in 1 · 2 rounds")).to_be_visible()
    page.get_by_text("The same as Soren").click()
    expect(page.get_by_text("Søren is read as Soren.")).to_be_visible()
    assert_usable(page)
    assert totals() == {}
    page.get_by_role("button", name="Import 1 game").click()
    expect(page.get_by_text("Imported 1 game on")).to_be_visible()
    assert totals() == {"Zoë": 21, "Soren": 31}

    section("Export")
    assert games(download(page, "Excel workbook").read_bytes()) == [{"Zoë": [12, 9], "Soren": [17, 14]}]
    section("Backup")
    backup = download(page, "Download a backup")
    section("Import")
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Undo this import").click()
    expect(page.get_by_text("1 game voided")).to_be_visible()
    assert totals() == {}

    section("Backup")
    expect(page.get_by_text("A backup, or an automatic copy")).to_be_visible()
    start(database, {"Ann": [5], "Bo": []})
    page.locator("input[type=file]").set_input_files(backup)
    expect(page.get_by_text("Ann and Bo")).to_be_visible()
    expect(page.get_by_role("button", name="Replace the club with this backup")).to_be_disabled()
    page.get_by_text("Restore anyway").click()
    page.get_by_role("button", name="Replace the club with this backup").click()
    expect(page.get_by_text("What it replaced is kept in")).to_be_visible()
    assert_usable(page)
    assert totals() == {"Zoë": 21, "Soren": 31}
