"""Games that were scored on a phone with no club, arriving in one."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from golfcore.errors import NotAllowed
from golfcore.games.scorekeeping.entries import Seat
from golfcore.games.scorekeeping.record import SideGame, check_record
from golfcore.store.club import roster
from golfcore.store.club.settings import load_club
from golfcore.store.scorecards.games import load_game
from golfcore.store.scorecards.handing_in import hand_in, match_names
from golfcore.store.scorecards.new_games import NewGame
from tests.store.tables import start, totals
from tests.support import ADMIN, MEMBER, VISITOR, add_finished, add_season, all_time_standings, record_of


def sent(scores, code="fromaphone1", played=date(2026, 3, 6)):
    return NewGame(check_record(record_of(scores, finished=True)), played, code)


def test_names_are_matched_first_and_a_game_lands_once(database):
    add_finished(database, {"Zoë": [5], "Ann": [6]})
    game = sent({"Zoe": [7], "ann": [8], "New": [9]})
    names = match_names(database, [game])
    assert names == {"Zoe": "Zoë", "ann": "Ann", "New": None}
    assert hand_in(database, MEMBER, [game, game], names) == (
        "Added 1 game. The club had 1 game already.",
        [],
    )
    assert match_names(database, [game]) == {}
    assert hand_in(database, ADMIN, [game], {}) == ("Added 0 games. The club had 1 game already.", [])
    table = {row.player: row.total for row in all_time_standings(database, "hole-in-1")}
    assert table == {"Zoë": 12, "Ann": 14, "New": 9}


def test_the_clubs_roles_and_checks_hold_and_a_refused_game_leaves_nothing(database):
    ended = load_club(database).today() - timedelta(days=7)
    add_season(database, ADMIN, "Last", ended, ended)
    games = [sent({"Cy": [5], "Di": [6]}, played=ended), sent({"Al": [5], "Alan": [6]}, "fromaphone2")]
    with pytest.raises(NotAllowed):
        hand_in(database, VISITOR, games, {})
    outcome, refusals = hand_in(database, MEMBER, games, {"Alan": "Al"})
    assert outcome == "Added 0 games." and roster.load_players(database) == {}
    assert "Last, which has ended" in refusals[0] and "Two players are called Al" in refusals[1]


def test_a_game_that_the_club_heard_half_of_is_completed_and_never_overwritten(database):
    code = start(database, {"Ann": [5, None], "Bo": [None, None]}, holes=2)
    whole = sent({"Ann": [5, 7], "Bo": [6, 8]}, code)
    other = replace(whole, record=sent({"Ann": [4, 7], "Bo": [6, 8]}).record)
    assert "keeps its own" in hand_in(database, MEMBER, [other], {})[1][0]
    assert hand_in(database, MEMBER, [whole], {}) == ("Added 1 game.", [])
    assert totals(database, code) == {(0, 1): 5, (1, 1): 6, (0, 2): 7, (1, 2): 8}
    assert load_game(database, code).record.finished


def test_a_joiner_a_new_length_and_a_side_game_that_the_club_never_heard_of_arrive_too(database):
    code = start(database, {"Ann": [5], "Bo": [6]}, holes=9)
    scores = {"Ann": [5, 7], "Cy": [None, 4], "Bo": [6, 8]}
    seats = (Seat("Ann"), Seat("Cy", 2), Seat("Bo"))
    record = check_record(
        record_of(scores, seats=seats, side_game=SideGame("match", [[0], [2]]), finished=True)
    )
    game = NewGame(record, date(2026, 3, 6), code)
    assert match_names(database, [game]) == {"Ann": "Ann", "Cy": None, "Bo": "Bo"}
    assert hand_in(database, MEMBER, [game, game], {}) == ("Added 1 game. The club had 1 game already.", [])
    assert load_game(database, code).record == record


def test_final_totals_finish_a_game_that_the_club_had_only_seen_started(database):
    code = start(database)
    seats = (Seat("Ann", whole_total=30), Seat("Bo", whole_total=40))
    record = check_record(record_of({}, seats=seats, holes=3, finished=True))
    assert hand_in(database, MEMBER, [NewGame(record, date(2026, 3, 6), code)], {})[1] == []
    assert load_game(database, code).record == record


def test_a_joiners_scores_never_go_to_another_who_took_that_seat_at_the_club(database):
    code = start(database, {"Ann": [5], "Bo": [6], "Di": []}, holes=1)
    outcome, refusals = hand_in(database, MEMBER, [sent({"Ann": [5], "Bo": [6], "Cy": [7]}, code)], {})
    assert (outcome, len(refusals), len(totals(database, code))) == ("Added 0 games.", 1, 2)
