"""Who may change a finished game, and until when."""

from datetime import UTC, date, datetime, timedelta

import pytest

from golfcore import clock
from golfcore.club.events import EventSetup
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.games.scorekeeping.entries import Entry
from golfcore.store.club import roster, seasons
from golfcore.store.club.roles import Actor, Role
from golfcore.store.club.settings import adopt_zone, load_club, save_club
from golfcore.store.events import running
from golfcore.store.events.saved_events import load_event
from golfcore.store.events.sittings import draw_sitting
from golfcore.store.scorecards.change_log import new_uid
from golfcore.store.scorecards.entries import Edit, save_edit
from golfcore.store.scorecards.games import load_game
from tests import game_changes
from tests.store.tables import enter, start, totals
from tests.support import ADMIN, MEMBER, add_season, record_of, start_game

NEXT_TABLE = Actor("next-table", "Next table", Role.MEMBER)
ORGANISER = Actor("organiser", "Organiser", Role.MEMBER)


def finish(database, code):
    for seat in range(2):
        enter(database, code, seat, 1, 10 + seat)
    game_changes.finish_game(database, MEMBER, code)
    return code


def set_clock(monkeypatch, *when):
    monkeypatch.setattr(clock, "now", lambda: datetime(*when, tzinfo=UTC))


def test_another_table_cannot_reopen_correct_or_move_a_finished_game(database):
    code = finish(database, start(database, holes=1))
    seen = load_game(database, code).versions[0, 1]
    for change in (
        lambda actor: game_changes.set_played(database, actor, code, date(2026, 1, 2)),
        lambda actor: enter(database, code, 0, 1, 4, actor, seen),
        lambda actor: game_changes.reopen_game(database, actor, code),
    ):
        with pytest.raises(NotAllowed, match="a phone that scored it"):
            change(NEXT_TABLE)
        change(MEMBER)
    assert not load_game(database, code).record.finished


def test_a_score_made_before_the_finish_still_lands_from_a_phone_that_was_offline(database):
    code = start(database, holes=2)
    made_at = clock.now()
    finish(database, code)
    save_edit(database, NEXT_TABLE, code, Edit(new_uid(), 2, 0, Entry(total=9), made_at=made_at))
    assert totals(database, code)[0, 2] == 9


def test_the_device_that_ran_the_event_and_an_admin_may_reopen_its_games(database):
    event = running.create_event(database, ORGANISER, EventSetup("Night", "hole-in-1", holes=1))
    for name in ("Ann", "Bo"):
        running.check_in(database, MEMBER, event, name)
    draw_sitting(database, MEMBER, event, 1)
    code = finish(database, load_event(database, event).latest[0].code)
    for actor in (ORGANISER, ADMIN):
        game_changes.reopen_game(database, actor, code)
        assert not load_game(database, code).record.finished
        game_changes.finish_game(database, MEMBER, code)


def test_a_table_that_finishes_before_midnight_has_six_hours_even_as_its_season_ends(database, monkeypatch):
    add_season(database, ADMIN, "Spring", date(2026, 3, 1), date(2026, 5, 31))
    set_clock(monkeypatch, 2026, 5, 31, 23, 58)
    code = finish(database, start(database, holes=1))
    set_clock(monkeypatch, 2026, 6, 1, 5, 57)
    fixed = enter(database, code, 0, 1, 4, seen=load_game(database, code).versions[0, 1])
    set_clock(monkeypatch, 2026, 6, 1, 6, 1)
    with pytest.raises(NotAllowed):
        enter(database, code, 0, 1, 5, seen=fixed.uid)
    assert totals(database, code)[0, 1] == 4


def test_a_date_in_an_ended_season_needs_an_admin(database):
    last_week = load_club(database).today() - timedelta(days=7)
    add_season(database, ADMIN, "Last", last_week - timedelta(days=30), last_week)
    record = record_of({"Ann": [], "Bo": []}, holes=1)
    code = start(database)
    for back_date in (
        lambda actor: start_game(database, actor, record, last_week),
        lambda actor: game_changes.set_played(database, actor, code, last_week),
    ):
        with pytest.raises(NotAllowed, match="Last, which has ended"):
            back_date(MEMBER)
        back_date(ADMIN)
    start_game(database, MEMBER, record, last_week + timedelta(days=1))


def test_a_new_club_takes_its_first_admins_zone_once_and_never_over_a_chosen_one(database):
    adopt_zone(database, ADMIN, "Nowhere/At all")
    adopt_zone(database, ADMIN, "Pacific/Auckland")
    adopt_zone(database, ADMIN, "Europe/Paris")
    assert load_club(database).zone.key == "Pacific/Auckland"
    save_club(database, ADMIN, name="Ours", time_zone="UTC", merit_games=10)
    adopt_zone(database, ADMIN, "Europe/Paris")
    assert load_club(database).zone.key == "UTC"


def test_a_rename_is_logged_with_its_device(database):
    start(database)
    for name in ("Annie", "Annie"):
        roster.rename_player(database, NEXT_TABLE, 1, name)
    logged = [(row.before, row.after, row.device_name) for row in roster.load_renames(database, 1)]
    assert logged == [("Ann", "Annie", "Next table")]


def test_entrants_and_seasons_have_limits(database, monkeypatch):
    monkeypatch.setattr(running, "MOST_ENTRANTS", 1)
    monkeypatch.setattr(seasons, "MOST_SEASONS", 0)
    event = running.create_event(database, MEMBER, EventSetup("Night", "hole-in-1", holes=1))
    running.check_in(database, MEMBER, event, "Ann")
    with pytest.raises(InvalidEntry, match="at most 1 players"):
        running.check_in(database, MEMBER, event, "Bo")
    with pytest.raises(InvalidEntry, match="at most 0 seasons"):
        add_season(database, ADMIN, "One", date(2026, 1, 1), date(2026, 2, 1))
