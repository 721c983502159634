"""A league over stored games and events."""

import io
import operator
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

import pytest

from golfcore import clock
from golfcore.club.league import League
from golfcore.club.league_table import league_nights, league_race, league_table
from golfcore.club.periods import Period, Season, Span
from golfcore.display.pictures import table_picture
from golfcore.display.scope import Scope
from golfcore.display.standings import leading
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.store.backup import backups
from golfcore.store.club.seasons import change_season, load_seasons, remove_season
from golfcore.store.events.league_nights import open_league_night
from golfcore.store.events.running import change_event, check_in
from golfcore.store.events.saved_events import load_event
from golfcore.store.standings.handicaps import load_handicaps, load_nightly_handicaps, set_handicap
from golfcore.store.standings.ledger import load_ledger
from tests.game_changes import set_void
from tests.store.test_events import night, play
from tests.support import ADMIN, MEMBER, VISITOR, add_finished, add_season

KIND = "hole-in-1"
WEEKS = [date(2026, 3, 6) + timedelta(weeks=number) for number in range(4)]


@pytest.fixture
def on(monkeypatch):
    def set_clock(day, hour=19):
        monkeypatch.setattr(clock, "now", lambda: datetime.combine(day, time(hour), UTC))

    set_clock(WEEKS[0])
    return set_clock


def add_league(database, **rules):
    add_season(database, ADMIN, "Spring", WEEKS[0], WEEKS[-1], league=League(KIND, **rules))
    return load_seasons(database)[0]


def scope_of(database):
    return Scope(database, load_ledger(database, KIND), Span.of(load_seasons(database)[0]))


def table(database):
    return {row.player: row.points for row in scope_of(database).table()}


def test_an_event_decides_its_night_from_the_moment_that_it_is_over(database, on):
    add_league(database)
    code = night(database, "BC", sittings=2)
    play(database, code, 1)
    add_finished(database, {"C": [4], "B": [30]}, WEEKS[0])  # a side game
    assert table(database) == {"C": 25, "B": 20}
    change_event(database, MEMBER, code, replace(load_event(database, code).setup, sittings=1))
    assert table(database) == {"B": 25, "C": 20}
    set_void(database, ADMIN, load_event(database, code).latest[0].code, void=True)
    assert table(database) == {"C": 25, "B": 20}


def test_an_event_over_two_nights_or_two_events_on_one_leave_it_to_the_strokes(database, on):
    add_league(database)
    long = night(database, "AB", sittings=2)
    play(database, long, 1)
    on(WEEKS[1])
    play(database, long, 2)
    on(WEEKS[2])
    for names in ("AC", "BD"):
        play(database, night(database, names, sittings=1), 1)
    assert scope_of(database).event_places == {}
    assert table(database) == {"A": 75, "B": 60, "C": 16, "D": 13}


def test_a_net_league_takes_handicaps_as_they_stood_before_each_night(database, on):
    add_league(database, net=True)
    stood = {}
    for day, scores in zip(WEEKS, ([10, 20], [10, 14], [10, 14]), strict=False):
        on(day)
        stood[day] = {who: each.per_hole for who, each in load_handicaps(database, KIND).items()}
        add_finished(database, {"Ann": [scores[0]] * 9, "Bo": [scores[1]] * 9}, day)
    nightly = load_nightly_handicaps(database, KIND, Period(WEEKS[1], WEEKS[2]))
    assert nightly == {day: stood[day] for day in WEEKS[1:3]}
    assert [each.winners for each in scope_of(database).nights()] == [[1], [2], [2]]
    set_handicap(database, ADMIN, KIND, 1, 9)
    on(WEEKS[3])
    add_finished(database, {"Ann": [10] * 9, "Bo": [10] * 9}, WEEKS[3])
    assert [each.winners for each in scope_of(database).nights()] == [[1], [2], [2], [1]]
    set_handicap(database, ADMIN, KIND, 1, None)
    assert not load_handicaps(database, KIND)[1].by_hand
    assert scope_of(database).nights()[-1].winners == [1]


def test_a_game_tonight_leaves_earlier_nights_alone_and_a_late_card_does_not(database, on, monkeypatch):
    add_league(database, net=True)
    on(WEEKS[2])
    for day in WEEKS[:3]:
        add_finished(database, {"Ann": [10] * 9, "Bo": [12] * 9}, day)
    earlier = scope_of(database).nights()[:2]
    with monkeypatch.context() as patched:
        patched.setattr("golfcore.display.scope.load_nightly_handicaps", None)
        add_finished(database, {"Cy": [5] * 9, "Di": [20] * 9}, WEEKS[2])
        *kept, tonight = scope_of(database).nights()
    assert all(map(operator.is_, kept, earlier)) and len(tonight.places) == 4
    add_finished(database, {"Ann": [30] * 9, "Cy": [5] * 9}, WEEKS[0])
    scope = scope_of(database)
    handicaps = load_nightly_handicaps(database, KIND, scope.span.period)
    assert scope.nights() == league_nights(scope.results, scope.league, {}, handicaps)
    assert scope.table_before() == league_table(scope.nights()[:2], scope.ledger.names, None)
    assert scope.race() == league_race(scope.nights(), None)


def test_a_net_night_keeps_its_handicaps_though_its_only_game_is_voided_as_the_page_is_drawn(database, on):
    add_league(database, net=True)
    on(WEEKS[1])
    add_finished(database, {"Ann": [10] * 9, "Bo": [20] * 9}, WEEKS[0])
    tonights = {"Ann": [10] * 9, "Bo": [11] * 9}
    mistake = add_finished(database, tonights, WEEKS[1])
    being_drawn = scope_of(database)
    set_void(database, ADMIN, mistake.code, void=True)
    being_drawn.nights()
    add_finished(database, tonights, WEEKS[1])
    assert scope_of(database).nights()[-1].winners == [2]


def test_an_event_takes_handicaps_afresh_each_night_but_not_at_midnight(database, on):
    code = night(database, "AB", sittings=3, net=True)
    second = load_event(database, code).present[1]
    for sitting, (day, hour) in enumerate([(WEEKS[0], 23), (WEEKS[0] + timedelta(1), 0), (WEEKS[1], 19)], 1):
        on(day, hour)
        set_handicap(database, ADMIN, KIND, second, sitting)
        play(database, code, sitting)
    seats = [seat for [game] in load_event(database, code).sittings for seat in game.record.seats]
    assert [seat.handicap for seat in seats if seat.name == "B"] == [1, 1, 3]


def test_a_night_opens_once_as_last_time_with_nobody_checked_in(database, on):
    season = add_league(database, net=True)
    first = open_league_night(database, MEMBER, season)
    assert open_league_night(database, ADMIN, season) == first
    change_event(database, MEMBER, first, replace(load_event(database, first).setup, holes=1, sittings=1))
    for name in "AB":
        check_in(database, MEMBER, first, name)
    play(database, first, 1)
    on(WEEKS[1])
    night(database, "", sittings=9)  # a championship, set up meanwhile
    event = load_event(database, open_league_night(database, MEMBER, season))
    assert event.setup == replace(load_event(database, first).setup, name="Spring, night 2")
    assert (event.present, event.setup.net) == ([], True)
    with pytest.raises(NotAllowed):
        open_league_night(database, VISITOR, season)
    on(WEEKS[1] + timedelta(1))
    with pytest.raises(InvalidEntry, match="no night today"):
        open_league_night(database, MEMBER, season)


def test_a_running_season_becomes_a_league_and_an_ended_one_stays_as_it_was(database, on):
    add_finished(database, {"Ann": [5], "Bo": [9]}, WEEKS[0])
    spring = add_season(database, ADMIN, "Spring", WEEKS[0], WEEKS[-1])
    assert table(database) == {"Ann": 10, "Bo": 0}
    change_season(database, ADMIN, Season(spring, "Spring", Period(WEEKS[0], WEEKS[-1]), League(KIND)))
    assert table(database) == {"Ann": 25, "Bo": 20}
    on(WEEKS[-1] + timedelta(1))
    assert [[row.player for row in top] for _, top in scope_of(database).champions()] == [["Ann"]]
    with pytest.raises(InvalidEntry, match="keeps its champion"):
        change_season(database, ADMIN, Season(spring, "Spring", Period(WEEKS[0], WEEKS[-1]), None))
    change_season(database, ADMIN, Season(spring, "Renamed", Period(WEEKS[0], WEEKS[-1]), League(KIND)))


def test_a_league_survives_a_backup(database):
    season, file = (
        add_league(database, every="fortnight", best_of=3, net=True, points=(10, 6.5)),
        io.BytesIO(),
    )
    backups.back_up(database, ADMIN, file)
    remove_season(database, ADMIN, season.id)
    with backups.checked_backup(file) as checked:
        backups.restore(database, ADMIN, checked)
    assert load_seasons(database) == [season]
    assert season.league == League(KIND, "fortnight", 3, True, (10, 6.5))


def test_share_has_the_nights_result_above_the_table(database, on):
    add_league(database)
    add_finished(database, {"Ann": [5], "Bo": [6], "Cy": [7]}, WEEKS[0])
    on(WEEKS[1])
    add_finished(database, {"Ann": [6], "Cy": [5]}, WEEKS[1])
    picture = table_picture(scope_of(database))
    assert picture["headline"] == "Cy wins the night"
    assert picture["above"]["rows"] == [("1", "Cy", "+25"), ("2", "Ann", "+20")]
    assert picture["rows"] == [("1", "Ann", "45"), ("2", "Cy", "41"), ("3", "Bo", "20")]


def test_a_list_of_leaders_never_cuts_a_tie():
    rows = [(1, "A", "9"), *((2, name, "5") for name in "BCDEFGH")]
    assert [name for _, name, _ in leading(rows[:4], 2)] == ["A", "B", "C", "D"]
    assert leading(rows, 2) == [("1", "A", "9"), ("T2", "B, C and 5 others", "5")]
