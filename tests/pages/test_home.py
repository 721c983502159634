import re
import subprocess
import sys
from datetime import date, timedelta
from html import unescape

from streamlit.util import calc_hash

from golfcore import clock
from golfcore.club.events import EventSetup
from golfcore.club.league import League
from golfcore.paths import APP_ROOT
from golfcore.server.club_database import club_keeper
from golfcore.store.club import access
from golfcore.store.events import running
from golfcore.store.events.saved_events import event_codes, load_event
from tests.pages.support import component_props, labelled, open_page, page_text, readable, rerun
from tests.store.tables import start
from tests.support import ADMIN, AWKWARD_NAMES, add_finished, add_season


def links(app):
    """Each link's words, by its address."""
    html = "".join(element.proto.body for element in app.get("html"))
    return {
        unescape(href): " ".join(unescape(re.sub("<[^>]+>", " ", inner)).split())
        for href, inner in reversed(re.findall(r'<a [^>]*href="([^"]+)">(.*?)</a>', html))
    }


def test_an_empty_club_has_its_first_steps_and_the_daily(database):
    app = open_page()
    assert [readable(tab.proto.label) for tab in app.get("page_link")] == [
        "Home",
        "Score",
        "Play",
        "Standings",
        "Club",
    ]
    solitaire = {"solitaire?daily=mini", "solitaire?guide=1"}
    admin = "club?section=Seasons", "club?section=Import"
    assert set(links(app)) == {"practice", "score", "events", *admin, *solitaire}


def test_an_empty_clubs_home_waits_for_no_library_that_it_does_not_use(database):
    script = (
        "import sys; from tests.pages.support import open_page, page_text;"
        "from golfcore.server import binding;"
        "binding.is_local = lambda _: True; assert 'First steps' in page_text(open_page());"
        "print(*{'pandas', 'pyarrow', 'numba', 'openpyxl'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=APP_ROOT, text=True).split() == []


def test_the_guided_hole_is_offered_only_to_a_device_that_has_never_played(database):
    app = open_page("solitaire", deal="617")
    app._page_hash = calc_hash("home")
    app.query_params.clear()
    found = links(rerun(app))
    assert "solitaire?daily=mini" in found
    assert "solitaire?guide=1" not in found


def test_a_game_in_play_is_offered_with_its_names_as_text(database):
    code = start(database, {name: [9] for name in AWKWARD_NAMES})
    assert (
        links(open_page())[f"score?game={code}"]
        == "Hole in 1, round 2 of 3 · *Al* :red[x] <b>y</b> $5 $6, 007, NA and Zoë"
    )


def test_the_leaders_and_the_last_nights_news_lead_to_the_standings(database):
    add_finished(database, {"Ann": [5], "Bo": [6]}, date(2026, 3, 6))
    for _ in range(2):
        add_finished(database, {"Ann": [9], "Bo": [6]}, date(2026, 3, 13))
    found = links(open_page())
    assert (
        found["standings?game=hole-in-1&season=all"]
        == "Hole in 1 All time · Order of merit 1 Bo 20.0 2 Ann 10.0"
    )
    assert "Lead Bo took the lead from Ann." in found.values()
    assert "club?section=Import" not in found


def test_tonights_event_offers_a_phone_its_table(database):
    code = running.create_event(database, ADMIN, EventSetup("Club night", "hole-in-1"), "tonight123")
    app = open_page()
    assert component_props(app, "events/my-table.js") == {"me": None, "event": code}
    assert "leaderboard" in links(app)


def test_an_admin_is_told_when_the_club_is_damaged(database):
    add_finished(database, {"Al": [5], "Bo": [6]})
    assert not open_page().error
    club_keeper().trouble = "The club is damaged."
    assert [readable(error.value) for error in open_page().error] == ["The club is damaged."]
    access.make_passphrase(database, ADMIN)
    assert not open_page().error


def test_a_league_has_its_table_its_next_night_and_on_the_night_one_tap_to_its_event(database, monkeypatch):
    now = clock.now()
    first = now.date() - timedelta(days=6)
    season = add_season(
        database, ADMIN, "Winter", first, first + timedelta(weeks=9), league=League("hole-in-1")
    )
    add_finished(database, {"Ann": [5], "Bo": [6]}, first)
    app = open_page()
    assert links(app)[f"standings?game=hole-in-1&season={season}"].endswith("League table 1 Ann 25 2 Bo 20")
    assert f"Next night: {clock.day_label(first + timedelta(weeks=1))}" in page_text(app)
    assert "Open check-in" not in [button.label for button in app.button]
    monkeypatch.setattr(clock, "now", lambda: now + timedelta(days=1))
    assert "Tonight</b><span>Winter, night 2 of 10" in page_text(rerun(app))
    labelled(app.button, "Open check-in").click().run()
    [code] = event_codes(database)
    assert load_event(database, code).setup.name == "Winter, night 2"
    assert "Open check-in" not in [button.label for button in open_page().button]
    assert "Winter, night 3 of 10" in page_text(open_page())
