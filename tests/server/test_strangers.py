"""Who gets in with no option set, and what those who do not can see or cost."""

import socket
import threading

import pytest

from golfcore.errors import InvalidEntry
from golfcore.games import names
from golfcore.server import binding
from golfcore.server.binding import is_local, loopback_only
from golfcore.server.messages import Start, parse
from golfcore.server.routes import _CHANNELS
from golfcore.server.score import lobby
from golfcore.server.visit import visit_from
from golfcore.server.workers import Busy, Worker
from golfcore.store.club import access, roster
from golfcore.store.club.roles import Role
from tests.server.support import post
from tests.store.tables import start
from tests.store.test_events import night
from tests.support import ADMIN, add_finished


def a_start(uid="start001", **fields):
    return {"id": uid, "type": "start", "kind": "hole-in-1", "players": ["Cy", "Di"], "holes": 9} | fields


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ({"host": "localhost:8501"}, True),
        ({"host": "127.0.0.1:8501", "origin": "http://127.0.0.1:8501"}, True),
        ({"host": "[::1]:8501", "origin": "http://[::1]:8501"}, True),
        ({}, False),
        ({"host": "club.test:8501"}, False),
        ({"host": "localhost.club.test"}, False),
        ({"host": "localhost:8501", "origin": "http://club.test:8501"}, False),
        ({"host": "localhost:8501", "origin": "http://localhost:3000"}, False),
        ({"host": "localhost:8501", "origin": "null"}, False),
        ({"host": "localhost:8501", "X-Forwarded-For": "127.0.0.1"}, False),
        ({"host": "localhost:8501", "forwarded": "for=192.0.2.7"}, False),
        ({"host": "localhost:8501", "via": "1.1 Caddy"}, False),
    ],
)
def test_a_request_is_local_only_if_it_is_so_in_every_way(monkeypatch, headers, expected):
    monkeypatch.setattr(binding, "loopback_only", lambda: True)
    assert is_local(headers) is expected


@pytest.mark.parametrize(
    ("addresses", "role"),
    [(["127.0.0.1"], Role.ADMIN), (["127.0.0.1", "0.0.0.0"], Role.VISITOR), ([], Role.VISITOR)],
)
def test_the_real_sockets_decide_who_is_admin_whatever_the_settings_say(monkeypatch, addresses, role):
    monkeypatch.setattr(binding, "loopback_only", loopback_only.__wrapped__)
    listeners = [socket.create_server((address, 0)) for address in addresses]
    try:
        assert visit_from(None, is_local=is_local({"host": "localhost"})).actor.role == role
    finally:
        for listener in listeners:
            listener.close()


def test_a_visitor_reads_nothing_of_the_club_on_any_channel(database):
    add_finished(database, {"Secret Sue": [5], "Bo": [6]})
    keys = {"game": start(database), "event": night(database), "leaderboard": "club"}
    keys["my-event"] = keys["event"]
    keys["history"] = f"{keys['game']}:15"
    access.set_passphrase(database, ADMIN, "long enough")
    assert {each.name for each in _CHANNELS.values() if not each.takes_visitors} == keys.keys()
    for channel, key in keys.items():
        status, reply = post(channel, key)
        assert (status, "invite link" in reply["error"]) == (403, True)
    status, reply = post("lobby", "club")
    assert (status, reply["view"]["roster"], "Sue" in str(reply)) == (200, [], False)


def test_a_stranger_is_told_what_to_run_where_there_is_no_passphrase(database, monkeypatch):
    monkeypatch.setattr(binding, "is_local", lambda _headers: False)
    status, reply = post("game", "abcdefgh23", a_start())
    assert (status, "run “golf passphrase”" in reply["error"]) == (403, True)
    assert roster.load_players(database) == {}


def test_the_role_is_checked_before_any_name_is_looked_at(database, monkeypatch):
    access.set_passphrase(database, ADMIN, "long enough")
    monkeypatch.setattr("golfcore.server.channel.parse", lambda *_: pytest.fail("It was parsed"))
    assert post("game", "abcdefgh23", a_start())[0] == 403


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"players": ["a" + "\u0301" * 30_000, "Bo"]}, "over 300 characters"),
        ({"rules": {"x" * 301: True}}, "over 300 characters"),
        ({"pars": [4] * 1001}, "at most 1,000 things"),
        ({"players": [f"Player {n}" for n in range(101)]}, "at most 100 players"),
    ],
)
def test_every_text_and_list_has_a_limit(database, fields, cause):
    status, reply = post("game", "abcdefgh23", a_start(**fields))
    assert (status, cause in reply["error"], roster.load_players(database)) == (422, True, {})


def test_a_message_cannot_be_nested_without_end():
    with pytest.raises(InvalidEntry, match="too much"):
        parse(a_start(rules=[[[[[[]]]]]]), Start)


def test_one_request_gets_only_so_much_work_and_the_rest_is_sent_again(database):
    crowd = [f"Player {n}" for n in range(100)]
    status, reply = post("game", "abcdefgh23", *(a_start(f"start{n:03}", players=crowd) for n in range(22)))
    assert (status, len(reply.get("outcomes", reply))) == (200, 2), reply


def test_a_long_name_is_neither_worked_on_whole_nor_kept():
    for key in (names.name_key, names.spaced_key, names.lookalike_key):
        assert len(key("a" * 120_000)) < 1000


def test_heavy_work_queues_and_the_excess_is_turned_away():
    worker, gate = Worker("test", 30, "Try later.", most_jobs=2), threading.Event()
    jobs = [worker._queue(gate.wait), worker._queue(lambda: "made")]
    with pytest.raises(Busy, match="Try later"):
        worker.do(list)
    gate.set()
    assert jobs[1].result() == "made"


def test_a_game_that_lands_while_a_view_is_made_is_in_all_of_it_or_none(database, monkeypatch):
    load_players = roster.load_players

    def then_a_game_lands(database):
        players = load_players(database)
        other_phone = threading.Thread(target=start, args=(database, {"New": [], "Newer": []}))
        other_phone.start()
        other_phone.join()
        return players

    monkeypatch.setattr(lobby.roster, "load_players", then_a_game_lands)
    status, reply = post("lobby", "club")
    assert (status, reply["view"]["roster"], reply["view"]["live"]) == (200, [], [])
