from datetime import date

import pytest

from golfcore.club.periods import Period
from golfcore.games.scorekeeping.entries import Entry, HoleFacts, Seat
from golfcore.store.scorecards.search import Search, count_games, find_games, found_results
from tests.game_changes import set_void
from tests.support import ADMIN, add_finished, record_of, start_game

KIND = "hole-in-1"
ZOE, BO, CY = 1, 2, 3


@pytest.fixture
def games(database):
    penalty, late = Entry(penalty="looked"), (Seat("Zoë"), Seat("Cy"), Seat("Bo", first_hole=2))
    stored = [
        add_finished(
            database, {"Zoë": [5], "Bo": [9]}, date(2026, 3, 6), facts={1: HoleFacts(noted={"fore_seat": 1})}
        ),
        add_finished(database, {"Zoë": [penalty], "Cy": [9]}, date(2026, 4, 7), course="St Émilion"),
        add_finished(database, {"Zoë": [5, 5], "Cy": [9, 9], "Bo": [None, 4]}, date(2026, 4, 16), seats=late),
        add_finished(database, {"Bo": [5], "Cy": [9]}, date(2026, 5, 1)),
    ]
    set_void(database, ADMIN, stored[3].code, void=True)
    start_game(database, ADMIN, record_of({"Zoë": [None], "Bo": [None]}))
    return stored


def found(database, among="finished", **search):
    ids = [game.id for game in find_games(database, Search(KIND, among=among, **search), 10)]
    assert count_games(database, Search(KIND, among=among, **search)) == len(ids)
    return ids


def test_games_are_found_by_what_happened_in_them(database, games):
    assert found(database) == [3, 2, 1]
    assert [game.id for game in find_games(database, Search(KIND, among="finished"), 1, offset=1)] == [2]
    assert found(database, period=Period(date(2026, 3, 6), date(2026, 4, 7))) == [2, 1]
    assert found(database, player_id=BO) == [3, 1]
    assert found(database, player_id=BO, opponent_id=ZOE) == [1]
    assert found(database, player_id=ZOE, having="wins") == [3, 1]
    assert found(database, having="fore") == found(database, player_id=BO, having="fore") == [1]
    assert found(database, player_id=CY, having="penalties") == found(database, game_ids=()) == []
    assert found(database, having="penalties") == [2]
    assert found(database, among="void") == found(database, among="void", player_id=CY, text="may") == [4]
    assert found(database, among="void", player_id=ZOE) == []
    rows = found_results(database, Search(KIND, among="finished", player_id=CY, having="wins"))
    assert [row[3:] for row in rows] == [("Zoë", 2, 1, 40, None, 0), ("Cy", 1, 1, 9, None, 10)]


def test_every_word_must_match_a_name_course_date_or_code(database, games):
    for text, ids in {
        "ZOE": [3, 2, 1],
        "bo, cy": [3],
        "emilion": [2],
        "2026-04": [3, 2],
        "2026-04-07": [2],
        "Fri 6 Mar 2026": [1],
        "06/03/2026": [1],
        "6.3.26": [1],
        "4/16/2026": [3],
        "2026/4/7": [2],
        "04/2026": [3, 2],
        "16/04": [3],
        "07 april": [2],
        "6th": [1],
        "06/03/2025": [],
        "april bo": [3],
        games[0].code: [1],
        "%": [],
        "' OR 1=1 --\0": [],
    }.items():
        assert found(database, text=text) == ids, text
