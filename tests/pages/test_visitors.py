"""What each page shows somebody who has no invite."""

import pytest

from golfcore.store.club import access
from tests.pages.support import open_page, page_text
from tests.store.tables import start
from tests.store.test_events import night
from tests.support import ADMIN, add_finished


@pytest.fixture
def addresses(database):
    add_finished(database, {"Secret Sue": [5], "Bo": [6]})
    live, event = start(database, {"Secret Sue": [], "Bo": []}), night(database, ["Secret Sue"])
    access.set_passphrase(database, ADMIN, "long enough")
    return [
        ("", {}),
        ("score", {}),
        ("score", {"game": live}),
        ("standings", {}),
        ("events", {"event": event}),
        ("leaderboard", {}),
        ("club", {"section": "Roster"}),
        ("club", {"section": "Export"}),
        ("solitaire", {}),
        ("practice", {}),
    ]


def all_that_is_sent(app):
    return page_text(app) + "".join(str(element.proto) for element in app.main if hasattr(element, "proto"))


def test_no_page_names_a_player_or_offers_a_file_or_the_daily(addresses):
    for path, query in addresses:
        app = open_page(path, **query)
        sent = all_that_is_sent(app)
        assert "Sue" not in sent and "Today’s deal" not in sent, path
        assert not app.get("download_button"), path
    assert "invite link" in page_text(open_page("standings"))


def test_public_standings_open_those_alone_and_still_offer_no_file(addresses, database):
    access.set_public(database, ADMIN, public=True)
    for path, query in addresses:
        app = open_page(path, **query)
        assert ("Sue" in all_that_is_sent(app)) == (path in ("", "standings")), path
        assert not app.get("download_button"), path
