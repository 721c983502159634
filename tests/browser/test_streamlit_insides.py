"""Everything that we lean on in Streamlit's page, by name. Run it first when trying a new Streamlit."""

import re

from playwright.sync_api import TimeoutError as NotInTime
from playwright.sync_api import expect

from golfcore.server.assets import static_text
from golfcore.ui.streamlit_insides import HOST_CONFIG
from tests.browser.support import DESKTOP, wait_until
from tests.sheets.support import bring_in
from tests.store.tables import start
from tests.store.test_events import night

HOOK = re.compile(r'\[data-(?:test[\w-]+|variant)[*^]?="[^"]+"\]|\.stApp|\.st-key-[a-z-]+(?![\w$-])')


def test_every_hook_still_matches(device, server, database):
    unseen = {
        hook
        for name in ("page.css", "choices.css", "host.js")
        for hook in HOOK.findall(static_text(f"streamlit/{name}"))
    }
    assert len(unseen) > 20
    bring_in(database, "Date,Round,Ann,Bo\n2026-03-06,1,5,6\n", kind="hole-in-1")
    code, page, broken = start(database), device("/", DESKTOP), []

    def check(name, wait):
        try:
            wait()
        except NotInTime:
            broken.append(name)

    def look(path, text):
        page.goto(path)
        page.get_by_text(text).first.wait_for()
        # Each kind of widget is fetched when it is first needed, so an earlier one may still be on its way.
        expect(page.get_by_test_id("stSkeleton")).to_have_count(0)
        tick_off()

    def tick_off():
        unseen.difference_update([hook for hook in unseen if page.locator(hook).count()])

    look("/", "Last club night")
    look("/club?section=Club night", "Big screen")
    look("/club", "Edit")
    night(database)
    look("/events", "A new event")
    look(f"/score?game={code}", "Download")
    look("/leaderboard", "Full screen")
    served = page.request.get("/").text()
    broken += [
        f"index.html: {part}"
        for part in ("toArray", ".css?", "manifest", 'id="waiting"')
        if part not in served
    ]
    look("/rules", "A round")
    look("/practice", "The deck")
    page.get_by_text("Who starts, and house rules").click()
    page.get_by_text("Break ties by countback").wait_for()
    page.get_by_label("Name").fill("Al")
    tick_off()
    look("/solitaire", "High scores")
    look("/club?section=Import", "Undo")
    look("/club?section=From a phone", "Look at the games")
    page.route("**/PlotlyChart*", lambda route: route.abort())
    page.goto("/standings")
    check("vite:preloadError", page.get_by_text("Part of this page did not arrive").wait_for)
    page.locator('[data-testid="stAlertContainer"]').wait_for(state="attached")
    tick_off()
    page.unroute_all()
    look("/standings?view=explore", "The same in pandas")
    look("/standings?view=rivals", "Most played")
    look("/standings?from=2000-01-01", "First day")
    look("/standings", "Order of merit")

    page.get_by_role("link", name="Stats").click()
    check("a popstate event reruns the page", page.get_by_text("Club records").wait_for)
    with page.expect_response(server.url + HOST_CONFIG) as asked:
        page.reload()
    if not asked.value.json().get("blockErrorDialogs"):
        broken.append(HOST_CONFIG)
    page.get_by_text("Club records").wait_for()
    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))
    server.kill()
    lost = page.locator('.stApp[data-test-connection-state="PINGING_SERVER"]')
    check("data-test-connection-state follows the socket", lost.wait_for)
    # The dialog would come with the sixth failed try, and so be there by the seventh.
    wait_until(page, lambda: failed.count(f"{server.url}/_stcore/health") >= 7, seconds=30)
    if page.get_by_role("dialog").count():
        broken.append("blockErrorDialogs")
    assert not unseen and not broken, f"No longer matching: {[*sorted(unseen), *broken]}"
