"""“This is me”: what follows from tying a device to a player."""

import io
from contextlib import closing
from datetime import UTC, date, datetime

import pytest
from sqlalchemy import text

from golfcore import clock
from golfcore.errors import NotAllowed
from golfcore.games.solitaire import DRAW
from golfcore.games.solitaire.game import Setup
from golfcore.server.solitaire.daily import todays_daily
from golfcore.server.visit import Visit
from golfcore.store.backup import backups
from golfcore.store.club import access, roster
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.db.versions import migrate
from golfcore.store.identity import become
from golfcore.store.opening import database_url
from golfcore.store.solitaire import new_games
from golfcore.store.solitaire.scoreboards import daily_scores
from tests import game_changes
from tests.solitaire_support import first_moves, send
from tests.store.tables import enter, start, totals
from tests.support import ADMIN, MEMBER


def phone(database, cookie):
    """A member's device, as the server sees it now."""
    with database.read() as connection:
        actor = access.identify(connection, cookie, is_local=False)
    access.join(database, actor, access.current_invite(database, ADMIN))
    with database.read() as connection:
        return access.identify(connection, cookie, is_local=False)


def be(database, cookie, player, **how):
    become(database, phone(database, cookie), player, **how)
    return phone(database, cookie)


def play_daily(database, monkeypatch, actor, day, whole=False):
    monkeypatch.setattr(clock, "now", lambda: datetime(2026, 3, day, 12, tzinfo=UTC))
    setup = Setup.daily("mini", date(2026, 3, day))
    moves = first_moves(setup.start_of(1)) if whole else [DRAW, "give-up"]
    return send(database, actor, new_games.start_game(database, actor, setup), *moves)


def home(database, actor):
    return todays_daily(Visit(database, actor, load_club(database), is_local=False))


def test_a_phone_keeps_its_player_through_a_rename_and_can_change_or_drop_them(database):
    margaret = be(database, "one", "Margret").player_id
    roster.rename_player(database, MEMBER, margaret, "Margaret")
    assert (phone(database, "one").player_id, phone(database, "one").device_name) == (
        margaret,
        "Margaret’s phone",
    )
    assert be(database, "one", "Bo").player_id == margaret + 1
    assert be(database, "one", None).player_id is None


def test_a_name_kept_by_an_old_phone_finds_its_player_and_never_adds_one(database):
    margaret = roster.add_player(database, MEMBER, "Margret")
    roster.rename_player(database, MEMBER, margaret, "Margaret")
    found = [be(database, name, name, recalled=True).player_id for name in ("margaret", "Margret", "Nobody")]
    assert (found, len(roster.load_players(database))) == ([margaret, margaret, None], 1)


def test_an_upgrade_gives_each_device_the_name_that_it_last_played_solitaire_under(engine_url):
    game = """INSERT INTO solitaire_games (id, code, device_id, player_id, size, holes, dealing, deals,
        ranked, points, golf_score, started_at, recent_actions)
        VALUES (:id, :code, :device, :player, 'mini', 1, 'random', '1', true, 0, 0,
        '2026-03-06 12:00:00', '')"""
    roster_rows = (
        "INSERT INTO players (id, name, name_key, hidden) VALUES (1, 'A', 'a', false), (2, 'B', 'b', false)"
    )
    played = [("shared", 2), ("shared", 1), ("shared", None), ("nameless", None), ("player-2", 2)]
    with closing(Database(database_url(engine_url))) as old, old.write() as connection:
        migrate(connection, "0008")
        connection.execute(text(roster_rows))
        for at, (device, player) in enumerate(played):
            connection.execute(text(game), {"id": at, "code": str(at), "device": device, "player": player})
        migrate(connection)
        assert connection.execute(text("SELECT * FROM device_players")).all() == [("shared", 1)]


def test_a_restore_leaves_no_phone_with_an_id_that_another_player_will_take(database):
    al = be(database, "one", "Al").player_id
    backups.back_up(database, ADMIN, file := io.BytesIO())
    be(database, "two", "Bo")
    with backups.checked_backup(file) as checked:
        backups.restore(database, ADMIN, checked)
    roster.add_player(database, ADMIN, "Cy")
    assert [phone(database, cookie).player_id for cookie in ("one", "two")] == [al, None]


def test_a_removed_members_phone_is_nobodys(database):
    be(database, "one", "Al")
    access.renew_invite(database, ADMIN, remove_members=True)
    with database.read() as connection:
        assert access.identify(connection, "one", is_local=False).player_id is None


def test_a_streak_played_with_no_name_becomes_the_players_on_every_device(database, monkeypatch):
    for day in (4, 5, 6):
        play_daily(database, monkeypatch, phone(database, "one"), day)
    assert [home(database, be(database, cookie, "Al")).streak for cookie in ("one", "two")] == [3, 3]
    assert [score.name for score in daily_scores(database, "mini", date(2026, 3, 4))] == ["Al"]


@pytest.mark.parametrize("replay_first", [False, True])
def test_a_replay_on_a_second_device_never_replaces_the_real_daily(database, monkeypatch, replay_first):
    al, laptop = be(database, "one", "Al"), phone(database, "two")
    order = (laptop, al) if replay_first else (al, laptop)
    played = {actor: play_daily(database, monkeypatch, actor, 6, whole=actor == laptop) for actor in order}
    assert played[laptop].points > played[al].points
    for actor in (be(database, "two", "Al"), al):
        assert (home(database, actor).query, home(database, actor).points) == ({"game": played[al].code}, 0)
    assert [score.code for score in daily_scores(database, "mini", date(2026, 3, 6))] == [played[al].code]


def test_a_player_may_correct_a_game_that_they_sat_in(database):
    code = start(database, holes=1)
    seen = [enter(database, code, seat, 1, 5).uid for seat in (0, 1)]
    game_changes.finish_game(database, MEMBER, code)
    for other in (phone(database, "one"), be(database, "one", "Cy")):
        with pytest.raises(NotAllowed, match="say who you are"):
            enter(database, code, 1, 1, 7, other, seen[1])
    enter(database, code, 1, 1, 7, be(database, "one", "Bo"), seen[1])
    assert totals(database, code)[1, 1] == 7
