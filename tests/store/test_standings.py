from contextlib import closing
from datetime import UTC, date, datetime

import pytest

from golfcore.club.periods import ALL_TIME, Period
from golfcore.club.profile import BIRDIE, BOGEY, PAR, WORSE
from golfcore.club.ratings import Rater
from golfcore.games.scorekeeping.entries import Entry, HoleFacts, Seat
from golfcore.store.club.merges import merge_players
from golfcore.store.club.roster import hide_player
from golfcore.store.opening import open_database
from golfcore.store.scorecards.entries import Edit, save_edit
from golfcore.store.standings.ledger import last_days_played, load_hole_totals, load_ledger
from tests.game_changes import reopen_game, set_void
from tests.store.tables import result_rows
from tests.support import ADMIN, add_finished, all_time_standings, record_of, start_game

KIND = "hole-in-1"


def merits(database):
    return {row.player: row.points for row in all_time_standings(database, KIND)}


def test_only_finished_games_that_are_not_void_count(database):
    add_finished(database, {"Ann": [5], "Bo": [9]})
    void, reopened = (add_finished(database, {"Bo": [5], "Cy": [9]}, date(2026, 4, 1)) for _ in range(2))
    add_finished(database, {"Di": [3], "Bo": [4]}, kind="drives-and-putts", pars=[3])
    assert merits(database) == {"Bo": 20, "Ann": 10, "Cy": 0}
    set_void(database, ADMIN, void.code, void=True)
    reopen_game(database, ADMIN, reopened.code)
    assert merits(database) == {"Ann": 10, "Bo": 0}
    assert last_days_played(database) == {KIND: date(2026, 3, 6), "drives-and-putts": date(2026, 3, 6)}


def test_a_merged_player_never_shows_and_a_hidden_one_keeps_their_results(database):
    ann, bo = add_finished(database, {"Ann": [5], "Bo": [9]}).player_ids
    annie, _ = add_finished(database, {"Annie": [5], "Bo": [9]}).player_ids
    merge_players(database, ADMIN, annie, ann)
    hide_player(database, ADMIN, bo, hidden=True)
    assert merits(database) == {"Ann": 20, "Bo": 0}


def test_live_scoring_keeps_the_ledger_and_another_process_can_renew_it(database, engine_url):
    add_finished(database, {"Ann": [5], "Bo": [9]})
    code = start_game(database, ADMIN, record_of({"Ann": [None], "Bo": [None]}))
    ledger = load_ledger(database, KIND)
    save_edit(database, ADMIN, code, Edit("first", 1, 0, Entry(total=7)))
    assert load_ledger(database, KIND) is ledger
    with closing(open_database(engine_url)) as other:
        add_finished(other, {"Ann": [9], "Bo": [5]})
    assert merits(database) == {"Ann": 10, "Bo": 10}


@pytest.mark.parametrize("change", ["correction", "void", "merge", "back-dated game"])
def test_ratings_after_a_change_are_those_of_a_replay_from_the_start(database, change):
    tables = ["Ann Bo", "Bo Cy", "Di Ann", "Cy Ann"]
    games = [
        add_finished(database, dict(zip(names.split(), [[5], [9]], strict=True)), date(2026, 3, day))
        for day, names in enumerate(tables, start=10)
    ]
    before = load_ledger(database, KIND).rating_history()["rating"].tolist()
    if change == "correction":
        save_edit(database, ADMIN, games[1].code, Edit("fix", 1, 0, Entry(total=30), games[1].versions[0, 1]))
    elif change == "void":
        set_void(database, ADMIN, games[1].code, void=True)
    elif change == "merge":
        merge_players(database, ADMIN, games[2].player_ids[0], games[1].player_ids[1])
    else:
        add_finished(database, {"Cy": [5], "Bo": [9]}, date(2026, 3, 1))
    ledger = load_ledger(database, KIND)
    after = ledger.rating_history()["rating"].tolist()
    assert after == Rater(KIND).history(ledger.results)["rating"].tolist()
    assert after[-2:] != before[-2:]


def test_results_are_in_the_order_of_play_and_not_of_entry(database):
    moments = [datetime(2026, 3, day, hour, tzinfo=UTC) for day, hour in ((7, 18), (6, 21), (6, 19))]
    ids = [add_finished(database, {"Ann": [5], "Bo": [9]}, moment).id for moment in moments]
    assert load_ledger(database, KIND).results["game_id"].unique().tolist() == ids[::-1]


def test_fore_calls_and_penalties_are_counted_over_the_holes_that_count(database):
    scores = {"Ann": [5, 20, 8, Entry(penalty="peeked"), 4], "Bo": [9, 9, 8, "10 10 10 10", None]}
    facts = {hole: HoleFacts(noted={"fore_seat": 0}) for hole in (1, 2, 3, 5)}
    ann, bo = add_finished(database, scores, facts=facts).player_ids
    totals = load_hole_totals(database, KIND, ann, ALL_TIME)
    assert totals.counts == {"fore_calls": 3, "fore_wins": 2, "penalties": 1}
    assert totals.by_strokes() == {5: 1, 8: 1, 20: 1, 40: 1}
    assert load_hole_totals(database, KIND, bo, ALL_TIME).counts["penalties"] == 0  # four tens are no penalty
    assert not load_hole_totals(database, KIND, ann, Period(date(2026, 3, 7))).spread


def test_hands_are_counted_by_par_and_only_checked_ones_can_be_playable(database):
    kind, seats = "drives-and-putts", (Seat("Ann"), Seat("Bo", first_hole=5, fill_missed=True))
    ann_scores = ["D1 P1 PS", "R2 P1 P0", 4, "D1 FW2 P1 R1", Entry(penalty="picked-up")]
    scores = {"Ann": ann_scores, "Bo": [None] * 4 + [3]}
    ann, bo = add_finished(database, scores, kind=kind, pars=[3, 3, 4, 4, 5], seats=seats).player_ids
    totals = load_hole_totals(database, kind, ann, ALL_TIME)
    assert totals.counts == {"hands": 4, "playable_hands": 2}
    assert result_rows(database, "penalties") == [(0,), (0,)]
    assert totals.by_par() == {3: {BIRDIE: 1, WORSE: 1}, 4: {PAR: 1, BOGEY: 1}, 5: {WORSE: 1}}
    assert load_hole_totals(database, kind, bo, ALL_TIME).by_par() == {5: {BIRDIE: 1}}  # none filled in
