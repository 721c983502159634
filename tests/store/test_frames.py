"""The notebook's frames, on both engines."""

from datetime import UTC, date, datetime
from random import Random

import pandas as pd
import pytest

from golfcore.club.explore import Question, measures_of
from golfcore.club.periods import Period
from golfcore.games.registry import table_game
from golfcore.games.scorekeeping.entries import Entry, HoleFacts, Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.games.scorekeeping.tally import tally
from golfcore.notebook import open_club
from golfcore.store.club.settings import save_club
from golfcore.store.demo import open_demo
from golfcore.store.scorecards.new_games import NewGame, add_games
from golfcore.store.scorecards.search import Search, load_in_order
from golfcore.store.standings.frames import batches_to_explore
from tests.game_changes import finish_game, set_void
from tests.store.tables import enter, start
from tests.support import ADMIN, AWKWARD_NAMES, add_finished


def assert_holes_match_the_tallies(club, database):
    expected = [
        (
            game.id,
            hole,
            seat + 1,
            game.record.seats[seat].name,
            score.strokes,
            score.can_win,
            seat in card.winners[hole],
        )
        for game in load_in_order(database, Search())
        if game.counts and (card := tally(game.record))
        for hole in card.complete
        for seat, player in enumerate(card.players)
        if (score := player.scores.get(hole))
    ]
    columns = ["game_id", "hole", "seat", "player", "strokes", "playable", "won"]
    assert list(club.holes()[columns].itertuples(index=False, name=None)) == expected


def test_every_hole_of_the_demo_club_is_scored_as_its_game_was(monkeypatch):
    monkeypatch.setattr("golfcore.store.standings.frames._ROWS_A_BATCH", 70)
    club = open_club("demo")
    assert_holes_match_the_tallies(club, open_demo())
    holes, results = club.holes(), club.results().set_index(["game_id", "player"])
    has_par = holes.par.notna()
    sums = holes.assign(
        total=holes.strokes,
        penalties=holes.penalised & ~has_par,
        fore_calls=holes.fore,
        fore_wins=holes.fore & holes.won,
        playable_hands=holes.checked & holes.playable & has_par,
    ).groupby(["game_id", "player"], sort=False)
    columns = ["total", "penalties", "fore_calls", "fore_wins", "playable_hands"]
    assert (results[columns].sum() > 0).all()
    pd.testing.assert_frame_equal(sums[columns].sum(), results[columns])


def test_untidy_games_are_scored_as_their_tallies(database, engine_url):
    chance = Random(1)
    hands = ["D4 P4 FW4", "D1 P0 FW1", "FW1 FW2 FW3", Entry(penalty="picked-up"), 13, 0]
    for quadruple in [False, True] * 5:
        scores = {name: chance.choices(hands, k=3) for name in AWKWARD_NAMES}
        add_finished(
            database, scores, kind="drives-and-putts", pars=[3] * 3, rules={"quadruple_pickup": quadruple}
        )
    add_finished(database, {"Ann": [3], "Bo": [5]}, kind="drives-and-putts")  # with no par
    add_finished(database, {"Ann": [5, 6, None], "Bo": [7, 8, None]})
    add_finished(database, {"Ann": [5, 6], "Bo": [7, None]})
    add_finished(
        database, {"Ann": [60, 50, 1], "Bo": [-2, 3, 4]}, kind="six-card-golf", rules={"to_100": True}
    )
    sixes = {name: [" ".join(chance.choices("A2K5", k=6)) for _ in range(9)] for name in ("Ann", "Bo")}
    add_finished(database, sixes, kind="six-card-golf")
    for late in (Seat("Cy", first_hole=2, fill_missed=True), Seat("Cy", first_hole=2)):
        add_finished(
            database, {"Ann": [5, 6], "Bo": [7, 8], "Cy": [None, 4]}, seats=(Seat("Ann"), Seat("Bo"), late)
        )
    cleared = start(database, {"Ann": [5, 6], "Bo": [7]})
    enter(database, cleared, 0, 2, None, seen="new")
    finish_game(database, ADMIN, cleared)
    with database.write() as connection:
        totals = Record(
            "hole-in-1", (Seat("Ann", whole_total=90), Seat("Bo", whole_total=99)), None, finished=True
        )
        add_games(connection, [NewGame(totals, date(2026, 3, 1))])

    club = open_club(engine_url)
    assert_holes_match_the_tallies(club, database)
    assert club.holes().query("filled")[["player", "hole", "strokes", "checked"]].values.tolist() == [
        ["Cy", 1, 40, False]
    ]
    assert club.results().total[:2].tolist() == [90, 99] and club.games().holes.isna().sum() == 1
    assert club.results().place.isna().sum() == 1


def test_the_frames_are_typed_alike_empty_or_full_and_keep_the_clubs_time(database, engine_url):
    save_club(database, ADMIN, name="Ours", time_zone="Pacific/Auckland", merit_games=10)
    club = open_club(engine_url)

    def frames():
        rankings = (method("hole-in-1") for method in (club.standings, club.ratings, club.handicaps))
        return [club.games(), club.results(), club.holes(), *rankings]

    empty = frames()
    scores = {"007": ["1 2 3 4"], "NA": [Entry(penalty="peeked")]}
    add_finished(
        database, scores, datetime(2026, 3, 6, 20, tzinfo=UTC), facts={1: HoleFacts(noted={"fore_seat": 0})}
    )
    for before, after in zip(empty, frames(), strict=True):
        assert before.empty and not after.empty
        assert before.dtypes.to_dict() == after.dtypes.to_dict() and object not in after.dtypes.tolist()
    holes = club.holes()
    assert holes[["player", "strokes", "fore"]].values.tolist() == [["007", 10, True], ["NA", 40, False]]
    assert (holes.cards[0], holes.penalty[1]) == ("1 2 3 4", "peeked")
    assert (str(holes.played_at[0]), holes.day[0].day) == ("2026-03-07 09:00:00+13:00", 7)


def test_only_counted_games_come_unless_more_are_asked_for(database, engine_url):
    scores = {"Ann": [5], "Bo": [6]}
    add_finished(database, scores)
    add_finished(database, scores, friendly=True)
    set_void(database, ADMIN, add_finished(database, scores).code, void=True)
    start(database, scores)
    club = open_club(engine_url)
    for method, rows in ((club.games, 1), (club.results, 2), (club.holes, 2)):
        assert method().game_id.tolist() == [1] * rows
        statuses = method(uncounted=True).status.tolist()
        assert statuses[::rows] == ["counted", "friendly", "void", "live"]
    assert club.results(uncounted=True).merit.count() == 2


def test_explore_reads_in_batches_what_the_notebook_reads_whole(database, engine_url, monkeypatch):
    monkeypatch.setattr("golfcore.store.standings.frames._ROWS_A_BATCH", 3)
    for day in (1, 2, 3):
        add_finished(database, {"Ann": [5, 6 * day], "Bo": [7, 8]}, date(2026, day, 1))
    club = open_club(engine_url)
    for measure, whole in (("wins", club.results("hole-in-1")), ("strokes", club.holes("hole-in-1"))):
        question = Question(measures_of(table_game("hole-in-1"))[measure], "month", {})
        rows = pd.concat(batches_to_explore(database, "hole-in-1", Period(), question))
        rows = rows.astype({"player": "str"})
        order = [name for name in ("day", "hole", "seat") if name in rows]
        pd.testing.assert_frame_equal(rows.sort_values(order, ignore_index=True), whole[list(rows)])
    answer = question.answer(batches_to_explore(database, "hole-in-1", Period(), question))
    assert answer.spread == pytest.approx(club.holes().strokes.std())
    assert answer.choices == {"par": [], "hole": [1, 2], "course": [], "seat": [1, 2]}
