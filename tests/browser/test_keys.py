from playwright.sync_api import expect

from tests.browser.support import DESKTOP
from tests.browser.table import press
from tests.store.tables import start


def test_digits_typed_into_a_date_stay_there(device, database):
    code = start(database, {"Ann": [None], "Bo": [None]})
    page = device(f"/score?game={code}", DESKTOP)
    press(page, "Menu", "Date and time")
    day = page.get_by_label("Played on")
    day.focus()
    page.keyboard.type("02022024")
    expect(day).to_have_value("2024-02-02")
    press(page, "Close")
    expect(page.get_by_label("Score for Ann")).to_have_value("")
