"""The cap on how fast visitors start games."""

from dataclasses import replace

import pytest

from golfcore.errors import TooSoon
from golfcore.games.solitaire.game import Setup
from golfcore.server.device_cookie import device_secret
from golfcore.store.club import visitors
from golfcore.store.practice import start_practice
from golfcore.store.solitaire import new_games
from golfcore.store.solitaire.saved_games import load_game
from tests.games.test_practice import setup_of
from tests.pages.support import open_page, page_text
from tests.server.support import post
from tests.support import MEMBER, VISITOR

SETUP = Setup.numbered("mini", "7")


@pytest.fixture(autouse=True)
def seconds(monkeypatch):
    monkeypatch.setattr("golfcore.server.binding.is_local", lambda _headers: False)
    now = [0]
    monkeypatch.setattr(visitors, "monotonic", lambda: now[0])
    return now


def test_each_visitor_and_all_together_are_capped_and_a_member_never_is(database, seconds):
    for _ in range(visitors.MOST_EACH - 1):
        new_games.start_game(database, VISITOR, SETUP)
    start_practice(database, VISITOR, setup_of("hole-in-1"))
    with pytest.raises(TooSoon, match="a lot of new games"):
        start_practice(database, VISITOR, setup_of("hole-in-1"))
    for number in range(visitors.MOST_TOGETHER - visitors.MOST_EACH):
        new_games.start_game(database, replace(VISITOR, device_id=str(number)), SETUP)
    seconds[0] = 59
    with pytest.raises(TooSoon, match="Visitors are starting"):
        new_games.start_game(database, replace(VISITOR, device_id="another"), SETUP)
    assert "Please give it a minute." in page_text(open_page("solitaire", deal="7"))
    for _ in range(visitors.MOST_EACH + 1):
        new_games.start_game(database, MEMBER, SETUP)
    seconds[0] = 60
    assert load_game(database, new_games.start_game(database, VISITOR, SETUP)).setup == SETUP


def test_games_played_offline_wait_their_turn_and_none_is_lost(database, seconds):
    cookie = device_secret()

    def send(number):
        start = {"id": f"starting{number}", "do": "start", "size": "mini", "deal": 7}
        move = {"id": f"drawing{number}", "do": "draw", "after": start["id"]}
        return post("solitaire", f"pocketgame{number}", start, move, cookie=cookie)

    assert [send(number)[0] for number in range(11)] == [200] * 10 + [503]
    assert send(0)[0] == 200  # a resend starts nothing
    assert "outcomes" not in send(10)[1]
    seconds[0] = 60
    assert [outcome["status"] for outcome in send(10)[1]["outcomes"].values()] == ["saved", "saved"]
    assert len(load_game(database, "pocketgame10").current.moves) == 1
