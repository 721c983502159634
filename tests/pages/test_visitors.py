"""What each page shows somebody who has no invite."""

import pytest

from golfcore.store.club import access
from golfcore.store.events.saved_events import load_event
from golfcore.store.events.sittings import draw_sitting
from tests.game_changes import finish_game
from tests.pages.support import open_page, page_text
from tests.store.tables import enter, start
from tests.store.test_events import night
from tests.support import ADMIN, MEMBER, add_finished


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


def test_public_standings_give_a_visitor_no_code_of_a_game_or_an_event(database):
    event = night(database, "AB", sittings=1)
    draw_sitting(database, MEMBER, event, 1)
    [game] = load_event(database, event).latest
    for seat in (0, 1):
        enter(database, game.code, seat, 1, 5 + seat)
    finish_game(database, MEMBER, game.code)

    def sent():
        views = (open_page("standings", view=view, player="1") for view in ("games", "player"))
        return "".join(map(all_that_is_sent, views))

    to_an_admin = sent()
    assert game.code in to_an_admin and event in to_an_admin
    access.set_passphrase(database, ADMIN, "long enough")
    access.set_public(database, ADMIN, public=True)
    to_a_visitor = sent()
    assert "Scorecard" in to_a_visitor and game.code not in to_a_visitor and event not in to_a_visitor
