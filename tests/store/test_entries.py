import subprocess
import sys

import pytest

from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.games.scorekeeping.entries import Entry, HoleFacts
from golfcore.store.club.settings import load_club
from golfcore.store.scorecards import entries
from golfcore.store.scorecards.change_log import undoable_changes
from golfcore.store.scorecards.entries import Conflict, Edit, save_edit
from golfcore.store.scorecards.games import load_game
from tests.game_changes import finish_game
from tests.store.tables import enter, history, result_rows, start, totals
from tests.support import ADMIN, MEMBER, VISITOR


def test_entries_for_different_cells_both_land_and_are_logged(database):
    code, revision = start(database), load_club(database).revision
    enter(database, code, 0, 1, 12)
    enter(database, code, 1, 1, 9, ADMIN)
    assert totals(database, code) == {(0, 1): 12, (1, 1): 9}
    assert [(c.device_name, c.seat) for c in history(database, code)] == [
        ("Laptop", 1),
        ("Table phone", 0),
        ("Table phone", None),
    ]
    assert load_club(database).revision == revision


def test_a_second_entry_for_one_cell_is_a_conflict_until_its_sender_has_seen_the_first(database):
    code = start(database)
    first = enter(database, code, 0, 1, 12)
    with pytest.raises(Conflict, match="Table phone"):
        enter(database, code, 0, 1, 21, ADMIN)
    assert totals(database, code) == {(0, 1): 12}
    enter(database, code, 0, 1, 21, ADMIN, seen=first.uid)
    assert totals(database, code) == {(0, 1): 21}


def test_phones_that_agree_do_not_conflict(database):
    code = start(database)
    enter(database, code, 0, 1, Entry(cards="1+2+3+4"))
    enter(database, code, 0, 1, Entry(cards="1 2 3 4"), ADMIN)
    assert load_game(database, code).record.entries == {(0, 1): Entry(cards="1 2 3 4")}


def test_a_resend_lands_once_even_after_a_later_correction(database):
    code = start(database)
    first = enter(database, code, 0, 1, 12)
    enter(database, code, 0, 1, 13, seen=first.uid)
    save_edit(database, MEMBER, code, first)
    assert (totals(database, code), len(history(database, code))) == ({(0, 1): 13}, 3)


def test_a_cleared_cell_keeps_its_version(database):
    code = start(database)
    enter(database, code, 0, 1, None, seen=enter(database, code, 0, 1, 12).uid)
    assert totals(database, code) == {}
    with pytest.raises(Conflict):
        enter(database, code, 0, 1, 30, ADMIN)


def test_refusals_store_nothing(database):
    code = start(database, kind="drives-and-putts", pars=[3, 4, 5])
    enter(database, code, 0, 1, Entry(cards="D1 WC1 WC2"))
    for seat, hole, value, actor, error in [
        (1, 1, Entry(cards="D1 P1 WC0"), MEMBER, "only 2"),
        (None, 1, HoleFacts(par=4), MEMBER, "4 cards, not 3"),
        (2, 1, 5, MEMBER, "no longer in this game"),
        (1, 4, 5, MEMBER, "no hole 4"),
        (1, 1, 5, VISITOR, "Only a member"),
    ]:
        with pytest.raises((InvalidEntry, NotAllowed), match=error):
            enter(database, code, seat, hole, value, actor)
    assert len(history(database, code)) == 2


def test_a_correction_or_a_late_arrival_moves_a_finished_games_results(database):
    code = start(database, {"Ann": [5, 30], "Bo": [9, None]})
    finish_game(database, MEMBER, code)
    assert result_rows(database, "total", "place", "merit") == [(5, 1, 10), (9, 2, 0)]
    enter(database, code, 1, 2, 4)
    assert result_rows(database, "total", "place", "merit") == [(35, 2, 0), (13, 1, 10)]


def test_a_save_that_fails_half_way_leaves_nothing(database, monkeypatch):
    code = start(database)
    monkeypatch.setattr(entries, "log_change", None)
    with pytest.raises(TypeError):
        enter(database, code, 0, 1, 12)
    assert totals(database, code) == {}


RIVAL = """
import sys
from golfcore.store.scorecards.entries import Conflict
from golfcore.store.opening import open_database
from tests.store.tables import enter

database, code, total = open_database(sys.argv[1]), sys.argv[2], int(sys.argv[3])
print("ready", flush=True)
for hole in sys.stdin:
    try:
        enter(database, code, 0, int(hole), total)
        print(total, flush=True)
    except Conflict:
        print("conflict", flush=True)
"""


def test_two_processes_racing_for_one_cell_have_one_winner_whom_a_third_sees(database, engine_url):
    code = start(database, holes=20)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    command = [sys.executable, "-c", RIVAL, engine_url, code]
    with (
        subprocess.Popen([*command, "11"], **pipes) as one,
        subprocess.Popen([*command, "22"], **pipes) as two,
    ):
        assert [rival.stdout.readline() for rival in (one, two)] == ["ready\n"] * 2
        for hole in range(1, 21):
            for rival in (one, two):
                print(hole, file=rival.stdin)
            winner, loser = sorted(rival.stdout.readline().strip() for rival in (one, two))
            assert (totals(database, code)[0, hole], loser) == (int(winner), "conflict")


def test_undo_reaches_back_to_the_first_entry(database):
    code = start(database, holes=15)
    for hole in range(1, 16):
        enter(database, code, 0, hole, 9)
    for hole in range(15, 0, -1):
        with database.read() as connection:
            last = undoable_changes(connection, 1, MEMBER)[0]
        assert last["hole"] == hole
        save_edit(database, MEMBER, code, Edit(f"undo{hole}", hole, 0, None, last["id"], last["id"]))
    assert totals(database, code) == {}
