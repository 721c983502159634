import gc
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier
from weakref import ref

from golfcore.caching import remembered
from golfcore.display.scope import played_scopes
from golfcore.publish.page import club_page
from golfcore.store.club.roster import load_players
from golfcore.store.opening import open_database
from tests.support import ADMIN, add_finished, record_of, start_game


def test_a_crowd_works_an_answer_out_once_and_only_the_latest_are_kept():
    asked, together = [], Barrier(8)

    @remembered(2, key=lambda number: number)
    def double(number):
        asked.append(number)
        return 2 * number

    def ask(number):
        together.wait(timeout=30)
        return double(number)

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, [1] * 8)) == [2] * 8
    assert [double(number) for number in (2, 3, 2, 1)] == [4, 6, 4, 2]
    assert asked == [1, 2, 3, 1]


def test_copies_of_a_club_that_share_a_revision_share_no_answers(tmp_path):
    with closing(open_database(f"sqlite:///{tmp_path / 'club.sqlite'}")) as original:
        add_finished(original, {"Ann": [5], "Bo": [9]})
    for newcomer in ("Cy", "Di"):
        path = shutil.copy(tmp_path / "club.sqlite", tmp_path / f"{newcomer}.sqlite")
        with closing(open_database(f"sqlite:///{path}")) as copy:
            start_game(copy, ADMIN, record_of({"Ann": [None], newcomer: [None]}))
            assert [player.name for player in load_players(copy).values()] == ["Ann", "Bo", newcomer]
            [scope] = played_scopes(copy)
            assert scope.remember("newcomer", lambda name=newcomer: name) == newcomer


def test_what_is_kept_holds_no_old_ledger_and_no_closed_database(tmp_path):
    database = open_database(f"sqlite:///{tmp_path / 'club.sqlite'}")
    add_finished(database, {"Ann": [5], "Bo": [9]})
    club_page(database)
    old_ledger = ref(played_scopes(database)[0].ledger)
    add_finished(database, {"Ann": [9], "Cy": [5]})
    assert {row.player for row in played_scopes(database)[0].ranking()} == {"Ann", "Bo", "Cy"}
    gc.collect()
    assert old_ledger() is None
    closed = ref(database), ref(database.engine)
    database.close()
    del database
    gc.collect()
    assert [each() for each in closed] == [None, None]
