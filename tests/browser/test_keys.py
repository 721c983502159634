from playwright.sync_api import expect

from tests.browser.support import DESKTOP
from tests.store.tables import start


def test_digits_typed_into_a_date_stay_there(device, database):
    code = start(database, {"Ann": [None], "Bo": [None]})
    page = device(f"/score?game={code}", DESKTOP)
    page.get_by_text("Players, length and date").click()
    page.get_by_role("radio", name="Date and time").click()
    year = page.get_by_role("spinbutton", name="year")
    year.click()
    page.keyboard.type("2024")
    expect(year).to_have_text("2024")
