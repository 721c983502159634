"""Changes reach those who follow a view, and the scores that wait together are saved together."""

import asyncio
import json

import pytest
from sqlalchemy import event
from starlette.websockets import WebSocket

from golfcore.errors import StoreError
from golfcore.server import following, routes
from golfcore.server.device_cookie import COOKIE, device_secret
from golfcore.server.messages import Message
from golfcore.server.score.channel import GAME_CHANNEL
from golfcore.server.visit import visit_from
from golfcore.store.club import access
from golfcore.store.events.saved_events import load_event
from golfcore.store.events.sittings import draw_sitting
from golfcore.store.scorecards import games
from golfcore.store.scorecards.change_log import new_uid
from tests.server.support import post
from tests.server.test_game_channel import edit
from tests.store.tables import enter, start, totals
from tests.store.test_events import night
from tests.support import ADMIN


def follow(asks, meanwhile=lambda: None, *, answers=1, origin="http://club", cookie=""):
    """What a tab is sent, until it has this many answers or the socket is closed."""
    headers = {"host": "club", "origin": origin, "cookie": f"{COOKIE}={cookie}"}
    scope = {
        "type": "websocket",
        "headers": [(key.encode(), value.encode()) for key, value in headers.items()],
    }
    heard = []

    async def tab():
        inbox = asyncio.Queue()
        inbox.put_nowait({"type": "websocket.connect"})
        for number, ask in enumerate(asks):
            inbox.put_nowait({"type": "websocket.receive", "text": json.dumps({"number": number} | ask)})

        async def send(message):
            if message["type"] == "websocket.accept":
                meanwhile()
                return
            heard.append(json.loads(message["text"]) if "text" in message else "closed")
            if len(heard) == answers:
                inbox.put_nowait({"type": "websocket.disconnect", "code": 1000})

        serving = following.Followers(routes._CHANNELS).serve(WebSocket(scope, inbox.get, send))
        await asyncio.wait_for(serving, 60)

    asyncio.run(tab())
    return heard


def ask_for(channel, key, cookie=""):
    return {"channel": channel, "key": key, "version": post(channel, key, cookie=cookie)[1]["version"]}


def test_only_the_game_that_changed_is_answered_and_with_only_its_new_score(database):
    quiet, busy = start(database), start(database, {"Ann": [9], "Bo": [7]})
    [answer] = follow([ask_for("game", quiet), ask_for("game", busy)], lambda: enter(database, busy, 1, 2, 5))
    assert answer["number"] == 1
    assert [cell["value"]["total"] for cell in answer["reply"]["patch"]["cells"].values()] == [5]


def test_the_big_screen_is_sent_only_the_fields_that_changed(database):
    code = start(database)
    enter(database, code, 1, 1, 7)
    [answer] = follow([ask_for("leaderboard", "tonight")], lambda: enter(database, code, 0, 1, 5))
    assert list(answer["reply"]["patch"]) == ["tables"]


def test_a_lobby_hears_of_a_new_event(database):
    opened = []
    [answer] = follow([ask_for("lobby", "club")], lambda: opened.append(night(database)))
    assert answer["reply"]["patch"]["events"] == opened


def test_a_member_who_was_removed_is_told_nothing_more(database):
    code, cookie = start(database), device_secret()
    access.set_passphrase(database, ADMIN, "long enough")
    access.join(database, visit_from(cookie, is_local=False).actor, access.current_invite(database, ADMIN))
    asks = [ask_for("game", code, cookie), ask_for("leaderboard", "tonight", cookie)]
    access.renew_invite(database, ADMIN, remove_members=True)
    heard = follow(asks, lambda: enter(database, code, 0, 1, 5), answers=2, cookie=cookie)
    assert [answer["reply"] for answer in heard] == [None, None]


def test_a_game_that_is_not_there_is_answered_with_nothing(database):
    assert follow([{"channel": "game", "key": "gone", "version": {}}]) == [{"number": 0, "reply": None}]


def test_another_sites_page_is_refused(database):
    assert follow([], origin="http://elsewhere.test") == ["closed"]


@pytest.mark.parametrize(
    "wrong", [{"channel": "puzzles"}, {"key": "a\0b"}, {"version": 3}, {"more": "x" * 3000}]
)
def test_an_ask_of_the_wrong_shape_closes_the_socket(database, wrong):
    assert follow([{"channel": "game", "key": "abc", "version": {}} | wrong]) == ["closed"]


def saving(code, action):
    message = Message([{"id": new_uid(), **action}])
    return lambda: GAME_CHANNEL.sync(visit_from(None, is_local=True), code, message)


def test_the_scores_that_are_waiting_take_one_commit(database):
    code, commits = start(database), []
    event.listen(routes.club_database().engine, "commit", commits.append)
    replies = routes._in_one_commit([saving(code, edit(0, 1, 5)), saving(code, edit(1, 1, 7))])
    assert [len(reply["view"]["cells"]) for reply in replies] == [1, 2]
    assert (totals(database, code), len(commits)) == ({(0, 1): 5, (1, 1): 7}, 1)


def test_one_that_is_turned_down_undoes_the_rest_so_that_each_is_judged_alone(database):
    code = start(database)
    assert routes._in_one_commit([saving(code, edit(0, 1, 5)), saving(code, edit(0, 1, 7))]) is None
    assert totals(database, code) == {}
    first, second = ({"id": new_uid(), **edit(0, 1, total)} for total in (5, 7))
    outcomes = post("game", code, first, second)[1]["outcomes"]
    assert [each["status"] for each in outcomes.values()] == ["saved", "conflict"]
    assert totals(database, code) == {(0, 1): 5}


def test_a_failure_halfway_confirms_none_and_saves_none(database):
    code = start(database)

    def fill_the_disk():
        raise StoreError("The disk is full.")

    with pytest.raises(StoreError):
        routes._in_one_commit([saving(code, edit(0, 1, 5)), fill_the_disk])
    assert totals(database, code) == {}


def test_a_score_rereads_one_table_of_its_event(database, monkeypatch):
    code = night(database, "ABCDEF", table_size=2)
    draw_sitting(database, ADMIN, code, 1)
    table = load_event(database, code).latest[0]
    enter(database, table.code, 0, 1, 5)
    read, read_games = [], games.read_games
    monkeypatch.setattr(
        games, "read_games", lambda connection, ids: read.extend(ids) or read_games(connection, ids)
    )
    assert load_event(database, code).latest[0].record.has_scores
    assert read == [table.id]


def test_a_game_read_in_a_write_that_is_rolled_back_is_not_remembered(database):
    code = night(database, "AB")
    draw_sitting(database, ADMIN, code, 1)
    table = load_event(database, code).latest[0]
    with pytest.raises(StoreError), database.write():
        enter(database, table.code, 0, 1, 5)
        load_event(database, code)
        raise StoreError("The disk is full.")
    enter(database, table.code, 0, 1, 7)
    assert load_event(database, code).latest[0].record.entries[0, 1].total == 7
