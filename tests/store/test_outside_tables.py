"""A table that played on with no connection while the organiser changed the draw."""

import pytest

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Entry
from golfcore.server.events import event_view
from golfcore.store.events.outside import settle_table
from golfcore.store.events.saved_events import load_event
from golfcore.store.events.sittings import draw_sitting, seating_of, swap_players
from golfcore.store.scorecards.change_log import new_uid
from golfcore.store.scorecards.entries import Edit, save_edit
from golfcore.store.scorecards.games import load_game
from tests import game_changes
from tests.store.tables import enter
from tests.store.test_events import night, shown
from tests.support import MEMBER, all_time_standings


@pytest.fixture
def swapped(database):
    """The event, its first draw, and the game whose scores arrived after the swap."""
    code = night(database, "ABCDEF", sittings=1)
    draw_sitting(database, MEMBER, code, 1)
    drawn = seating_of(load_event(database, code))
    offline = shown(database, code)[0]
    swap_players(database, MEMBER, code, (drawn[0][0], drawn[1][0]), shown(database, code))
    news = [save_edit(database, MEMBER, offline, Edit(new_uid(), 1, n, Entry(total=5 + n))) for n in range(3)]
    game_changes.finish_game(database, MEMBER, offline)
    assert "kept, as a game outside the event" in news[0] and news[1:] == [None, None]
    return code, drawn, offline


def test_its_game_is_kept_and_the_organiser_can_count_it_once(database, swapped):
    code, drawn, offline = swapped
    assert [table["code"] for table in event_view(database, code)["outside"]] == [offline]
    assert len(all_time_standings(database, "hole-in-1")) == 3
    for _second_tap in range(2):
        settle_table(database, MEMBER, code, offline, counts=True)
    event = load_event(database, code)
    assert (event.outside, event.latest[0].code) == ([], offline)
    assert list(map(sorted, seating_of(event))) == list(map(sorted, drawn))


def test_left_out_it_stays_an_ordinary_game(database, swapped):
    code, _, offline = swapped
    settle_table(database, MEMBER, code, offline, counts=False)
    assert load_event(database, code).outside == [] and offline not in shown(database, code)
    assert not load_game(database, offline).void


def test_it_cannot_count_a_player_twice_in_a_sitting(database, swapped):
    code, _, offline = swapped
    enter(database, shown(database, code)[1], 0, 1, 9)
    with pytest.raises(InvalidEntry, match="also played at table 2"):
        settle_table(database, MEMBER, code, offline, counts=True)
