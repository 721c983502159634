"""The ledger takes in only what has changed, and must always be what a full reading gives."""

from contextlib import closing, suppress
from datetime import date, datetime
from random import Random

import pandas as pd
import pytest

from golfcore.errors import ClubhouseError
from golfcore.store.club import merges, roster
from golfcore.store.club.settings import save_club
from golfcore.store.opening import open_database
from golfcore.store.scorecards.games import load_game
from golfcore.store.standings import ledger
from golfcore.store.standings.ledger import load_ledger
from tests import game_changes
from tests.sheets.support import bring_in
from tests.store.tables import enter, start
from tests.support import ADMIN, add_finished

KINDS = ["hole-in-1", "six-card-golf"]


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_changes_leaves_what_a_full_reading_gives(database, engine_url, seed):
    pick, codes = Random(seed), []

    def play():
        scores = {name: [pick.randint(4, 9)] for name in pick.sample("ABCDEF", 3)}
        codes.append(start(database, scores, holes=1, kind=pick.choice(KINDS)))
        game_changes.finish_game(database, ADMIN, codes[-1])

    def correct(code):
        enter(database, code, 0, 1, pick.randint(4, 9), ADMIN, load_game(database, code).versions[0, 1])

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
        lambda _: bring_in(
            database, f"Date,Round,Y,Z\n2026-02-{pick.randint(10, 28)},1,5,6\n", kind=KINDS[0]
        ),
    ]
    play()
    with closing(open_database(engine_url)) as other:
        for _ in range(50):
            with suppress(ClubhouseError):
                pick.choice(deeds)(pick.choice(codes))
            kind = pick.choice(KINDS)
            ledger._kept.pop(other, None)
            kept, whole = load_ledger(database, kind), load_ledger(other, kind)
            pd.testing.assert_frame_equal(kept.results, whole.results)
            pd.testing.assert_frame_equal(kept.rating_history(), whole.rating_history())
            assert kept.names == whole.names


def test_a_finish_reads_only_that_days_results_of_that_game(database, monkeypatch):
    for kind in KINDS:
        add_finished(database, {"Ann": [5], "Bo": [9]}, date(2026, 3, 6), kind=kind)
    code = start(database, {"Ann": [5], "Bo": [6]})
    _, untouched = (load_ledger(database, kind).results for kind in KINDS)
    read, frame_of = [], ledger.results_frame
    monkeypatch.setattr(ledger, "results_frame", lambda rows: read.append(frame_of(rows)) or read[-1])
    game_changes.finish_game(database, ADMIN, code)
    assert len(load_ledger(database, KINDS[0]).results) == 4
    assert load_ledger(database, KINDS[1]).results is untouched
    assert list(map(len, read)) == [2]
