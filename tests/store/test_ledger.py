"""The ledger takes in only what has changed, and must always be what a full reading gives."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import date, datetime
from random import Random

import pandas as pd
import pytest

from golfcore.club.periods import Period
from golfcore.club.results import within
from golfcore.errors import ClubhouseError
from golfcore.store.club import merges, roster
from golfcore.store.club.settings import save_club
from golfcore.store.imports.batches import undo_import
from golfcore.store.opening import open_database
from golfcore.store.scorecards.games import load_game
from golfcore.store.standings import ledger
from golfcore.store.standings.ledger import load_ledger
from tests import game_changes
from tests.sheets.support import bring_in
from tests.store.tables import enter, start
from tests.support import ADMIN, add_finished

KINDS = ["hole-in-1", "six-card-golf"]


def fresh_roster(database):
    with database.read() as connection:
        return roster.read_players(connection)


@pytest.fixture
def rows_read(monkeypatch):
    """How many results each reading took from the database."""
    counts, frame_of = [], ledger.results_frame

    def counting(rows):
        frame = frame_of(rows)
        counts.append(len(frame))
        return frame

    monkeypatch.setattr(ledger, "results_frame", counting)
    return counts


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_changes_leaves_what_a_full_reading_gives(database, engine_url, seed):
    pick, codes = Random(seed), []

    def play():
        scores = {name: [pick.randint(4, 9)] for name in pick.sample("ABCDEF", 3)}
        codes.append(start(database, scores, holes=1, kind=pick.choice(KINDS)))
        game_changes.finish_game(database, ADMIN, codes[-1])

    def correct(code):
        enter(database, code, 0, 1, pick.randint(4, 9), ADMIN, load_game(database, code).versions[0, 1])

    def imported():
        """It may add a night, change one, or replace the only game that someone played."""
        row = f"2026-02-{pick.randint(10, 12)},1,5,{pick.randint(4, 9)}"
        sheet = f"Date,Round,Yan,{pick.choice(['Zed', 'Walt', 'Vi'])}\n{row}\n"
        bring_in(database, sheet, kind=KINDS[0], if_changed="replace")

    deeds = [
        *[lambda _: play(), correct] * 4,
        *[
            lambda code: game_changes.set_played(
                database, ADMIN, code, datetime(2026, 3, pick.randint(1, 4), 23)
            )
        ]
        * 3,
        lambda code: game_changes.reopen_game(database, ADMIN, code),
        lambda code: game_changes.finish_game(database, ADMIN, code),
        lambda code: game_changes.set_void(database, ADMIN, code, void=pick.random() < 0.5),
        lambda code: game_changes.set_friendly(database, ADMIN, code, friendly=pick.random() < 0.5),
        lambda _: merges.merge_players(
            database, ADMIN, 1, roster.add_player(database, ADMIN, f"P{pick.random()}")
        ),
        lambda _: save_club(
            database, ADMIN, name="C", time_zone=pick.choice(["UTC", "Asia/Tokyo"]), merit_games=9
        ),
        *[lambda _: imported()] * 4,
        lambda _: undo_import(database, ADMIN, pick.randint(1, 3)),
        lambda _: add_finished(database, {"A": [5], "B": [6]}, date(2026, 3, pick.randint(1, 4))),
    ]
    play()
    by_revision = {}
    with closing(open_database(engine_url)) as other:
        for _ in range(50):
            with suppress(ClubhouseError):
                pick.choice(deeds)(pick.choice(codes))
            kind = pick.choice(KINDS)
            ledger._kept.pop(other, None)
            kept, whole = load_ledger(database, kind), load_ledger(other, kind)
            pd.testing.assert_frame_equal(kept.results, whole.results)
            pd.testing.assert_frame_equal(kept.rating_history(), whole.rating_history())
            assert kept.players == whole.players == fresh_roster(database)
            for day in (date(2026, 2, 11), date(2026, 3, 2), date.max):
                so_far = within(kept.results, Period(last_day=day))
                assert by_revision.setdefault((kind, day, kept.revision_on(day)), so_far).equals(so_far)


def test_a_finish_reads_only_that_days_results_of_that_game(database, rows_read):
    for kind in KINDS:
        add_finished(database, {"Ann": [5], "Bo": [9]}, date(2026, 3, 6), kind=kind)
    code = start(database, {"Ann": [5], "Bo": [6]})
    _, untouched = (load_ledger(database, kind).results for kind in KINDS)
    rows_read.clear()
    game_changes.finish_game(database, ADMIN, code)
    assert len(load_ledger(database, KINDS[0]).results) == 4
    assert load_ledger(database, KINDS[1]).results is untouched
    assert rows_read == [2]


def test_an_import_reads_only_the_days_that_it_adds_or_changes(database, rows_read):
    for day in (6, 20):
        add_finished(database, {"Ann": [5], "Bo": [9]}, date(2026, 3, day))
    first_night = load_ledger(database, KINDS[0]).revision_on(date(2026, 3, 6))
    for total in (7, 8):
        rows_read.clear()
        bring_in(
            database, f"Date,Round,Ann,Cy\n2026-03-13,1,6,{total}\n", kind=KINDS[0], if_changed="replace"
        )
        kept = load_ledger(database, KINDS[0])
        assert kept.results["total"].tolist() == [5, 9, 6, total, 5, 9]
        assert rows_read == [2]
        assert kept.revision_on(date(2026, 3, 6)) == first_night


def test_a_snapshot_older_than_the_ledger_reads_only_the_days_that_differ(database, rows_read):
    for day in (6, 13):
        add_finished(database, {"Ann": [5], "Bo": [9]}, date(2026, 3, day))
    load_ledger(database, KINDS[0])
    with database.snapshot(), ThreadPoolExecutor() as elsewhere:
        fresh_roster(database)  # a snapshot begins at its first read
        elsewhere.submit(add_finished, database, {"Ann": [6], "Bo": [7]}, date(2026, 3, 13)).result()
        rows_read.clear()
        assert len(elsewhere.submit(load_ledger, database, KINDS[0]).result().results) == 6
        assert len(load_ledger(database, KINDS[0]).results) == 4
    assert len(load_ledger(database, KINDS[0]).results) == 6
    assert rows_read == [4, 2, 4]
