"""Running an event from several phones."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from itertools import combinations

import pytest

from golfcore import clock
from golfcore.club.events import EventSetup
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.server.events import event_view
from golfcore.sheets.export.scorecards import Scorecards
from golfcore.store.club.merges import merge_players
from golfcore.store.club.roster import add_player
from golfcore.store.club.settings import load_club
from golfcore.store.events.running import change_event, check_in, create_event
from golfcore.store.events.saved_events import load_event, load_tonights_codes
from golfcore.store.events.sittings import draw_sitting, seating_of, swap_players
from golfcore.store.scorecards.games import load_game, unfinished_games
from golfcore.store.standings.handicaps import set_handicap
from tests import game_changes
from tests.store.tables import enter, start
from tests.support import ADMIN, MEMBER, VISITOR, all_time_standings


def night(database, names="ABCDEFGHI", **changes):
    setup = replace(EventSetup("Night", "hole-in-1", holes=1, table_size=3), **changes)
    code = create_event(database, MEMBER, setup)
    for name in names:
        check_in(database, MEMBER, code, name)
    return code


def play(database, code, sitting, **how):
    """A scores 5, B 6 and so on. Returns the names at each table."""
    draw_sitting(database, MEMBER, code, sitting, **how)
    games = load_event(database, code).latest
    for game in games:
        for number, seat in enumerate(game.record.seats):
            enter(database, game.code, number, 1, ord(seat.name) - 60)
        game_changes.finish_game(database, MEMBER, game.code)
    return ["".join(sorted(seat.name for seat in game.record.seats)) for game in games]


def shown(database, code):
    return [game.code for game in load_event(database, code).latest]


def test_a_night_mixes_its_tables_seats_the_leaders_together_and_counts_in_the_standings(database):
    code = night(database, sittings=4)
    tables = [each for sitting in (1, 2, 3) for each in play(database, code, sitting)]
    assert len({pair for each in tables for pair in combinations(each, 2)}) == 27
    assert play(database, code, 4, by_standing=True) == ["ABC", "DEF", "GHI"]
    view = event_view(database, code)
    assert (view["stage"], view["board"][0]["name"], view["board"][0]["scores"]) == ("over", "A", ["20"])
    assert {row.games for row in all_time_standings(database, "hole-in-1")} == {4}
    cards = Scorecards(load_event(database, code).latest, load_club(database))
    assert {row[cards.header.index("Club event")] for row in cards.rows()} == {"Night"}


def test_phones_that_draw_or_redraw_together_make_one_draw(database):
    code = night(database)
    for replacing in (lambda: [], lambda: shown(database, code)):
        revision, seen = load_event(database, code).revision, replacing()
        with ThreadPoolExecutor(3) as pool:
            list(pool.map(lambda seen: draw_sitting(database, MEMBER, code, 1, replacing=seen), [seen] * 3))
        assert load_event(database, code).revision == revision + 1
        assert len(unfinished_games(database)) == 3


def test_a_swap_happens_once_and_a_score_settles_the_draw(database):
    code = night(database)
    draw_sitting(database, MEMBER, code, 1)
    before, seen = seating_of(load_event(database, code)), shown(database, code)
    for _ in range(2):
        swap_players(database, MEMBER, code, [before[0][0], before[1][0]], seen)
    assert [each[0] for each in seating_of(load_event(database, code))] == [before[n][0] for n in (1, 0, 2)]
    enter(database, seen[2], 0, 1, 5)
    with pytest.raises(InvalidEntry, match="this draw stands"):
        draw_sitting(database, MEMBER, code, 1, replacing=shown(database, code))
    with pytest.raises(InvalidEntry, match="Still playing: table 1, 2 and 3"):
        draw_sitting(database, MEMBER, code, 2)


def test_coming_and_going_change_only_later_sittings(database):
    code = night(database, "ABC", sittings=2)
    play(database, code, 1)
    check_in(database, MEMBER, code, "D")
    check_in(database, MEMBER, code, "A", present=False)
    assert play(database, code, 2) == ["BCD"]
    board = event_view(database, code)["board"]
    assert [row["name"] + row["note"] for row in board] == ["B", "C", "A1 game short", "D1 game short"]


def test_only_those_who_make_the_cut_play_on(database):
    code = night(database, sittings=2, cut_after=1, cut_to=3)
    play(database, code, 1)
    with pytest.raises(InvalidEntry, match="The cut has been made"):
        check_in(database, MEMBER, code, "Z")
    assert play(database, code, 2) == ["ABC"]


def test_a_late_joiner_at_a_table_is_in_the_next_draw(database):
    code = night(database, "AB")
    draw_sitting(database, MEMBER, code, 1)
    game_changes.join_late(database, MEMBER, shown(database, code)[0], "C", first_hole=1, fill=False)
    play(database, code, 1)
    assert play(database, code, 2) == ["ABC"]


def test_ending_early_takes_back_an_unplayed_draw_whose_tables_still_name_their_event(database):
    code = night(database, "AB")
    play(database, code, 1)
    draw_sitting(database, MEMBER, code, 2)
    [unplayed] = shown(database, code)
    change_event(database, MEMBER, code, replace(load_event(database, code).setup, sittings=1))
    assert [(row["name"], row["note"]) for row in event_view(database, code)["board"]] == [
        ("A", ""),
        ("B", ""),
    ]
    assert load_event(database, code).is_over
    assert (load_game(database, unplayed).void, load_game(database, unplayed).event) == (True, "Night")


def test_a_later_void_says_that_the_winner_has_changed(database):
    code = night(database, "ABCD", sittings=1, table_size=2)
    play(database, code, 1, by_standing=True)
    assert not event_view(database, code)["changed"]
    game_changes.set_void(database, ADMIN, shown(database, code)[0], void=True)
    view = event_view(database, code)
    assert (view["board"][0]["name"], view["changed"]) == ("C", "A later change moved the result: A had won.")


def test_handicaps_stay_as_they_were_at_the_first_draw(database):
    code = night(database, "AB", sittings=2, net=True)
    second = load_event(database, code).present[1]
    set_handicap(database, ADMIN, "hole-in-1", second, 2)
    play(database, code, 1)
    set_handicap(database, ADMIN, "hole-in-1", second, -9)
    change_event(database, MEMBER, code, replace(load_event(database, code).setup, net=False, holes=9))
    play(database, code, 2)
    assert [(row["name"], row["scores"]) for row in event_view(database, code)["board"]] == [
        ("B", ["12", "8"]),
        ("A", ["10", "10"]),
    ]


def test_a_merged_player_is_still_checked_in(database):
    code = night(database, "AB")
    kept = add_player(database, ADMIN, "C")
    merge_players(database, ADMIN, load_event(database, code).present[0], kept)
    assert play(database, code, 1) == ["BC"]


@pytest.mark.parametrize(
    ("names", "changes", "said"),
    [
        ("A", {}, "at least 2 players"),
        ("ABC", {"table_size": 2}, "alone"),
        ("ABC", {"cut_after": 1, "cut_to": 4}, "only 3 have checked in"),
        (["A", "Ann"], {}, "Ann is still in a game of Hole in 1"),
    ],
)
def test_a_draw_that_cannot_be_made_says_why_and_makes_nothing(database, names, changes, said):
    start(database)
    code = night(database, names, **changes)
    with pytest.raises(InvalidEntry, match=said):
        draw_sitting(database, MEMBER, code, 1)
    assert len(unfinished_games(database)) == 1


def test_a_visitor_runs_nothing(database):
    code = night(database)
    for act in (
        lambda: check_in(database, VISITOR, code, "Z"),
        lambda: draw_sitting(database, VISITOR, code, 1),
    ):
        with pytest.raises(NotAllowed):
            act()


@pytest.mark.parametrize("set_back", [timedelta(hours=1), timedelta(days=400)])
def test_tonights_event_is_the_latest_even_after_the_clock_is_set_back(database, monkeypatch, set_back):
    night(database, names="")
    now = clock.now() - set_back
    monkeypatch.setattr(clock, "now", lambda: now)
    code = night(database, names="")
    with database.read() as connection:
        assert load_tonights_codes(connection)[0] == code
