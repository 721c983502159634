import io
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime

import pytest

from golfcore import clock
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.games.solitaire import DRAW, Round, caddie
from golfcore.games.solitaire.game import Setup
from golfcore.server.solitaire.puzzles import PUZZLE_CHANNEL
from golfcore.server.visit import Visit
from golfcore.store.backup import backups
from golfcore.store.club import merges, roster
from golfcore.store.club.settings import load_club
from golfcore.store.identity import become
from golfcore.store.solitaire import puzzles, reviews
from golfcore.store.solitaire.owners import Owner
from tests.solitaire_support import first_moves, send, start_game
from tests.support import ADMIN, MEMBER, VISITOR

MOVES = first_moves(Round.deal("biggy", 617))
# The last few turns of a hole, whose first is its costliest. They are quick to study.
LATE = Round.deal("biggy", 617).replay(MOVES[:28])
BEST, TEMPTING = [5, 1, DRAW], MOVES[28:30]
NAMELESS = Owner(None, MEMBER.device_id)


def set_clock(monkeypatch, day, hour=12):
    monkeypatch.setattr(clock, "now", lambda: datetime(2026, 3, day, hour, 30, tzinfo=UTC))


def play_late(database, name=None):
    code = start_game(database, MEMBER, Setup.pasted(LATE.to_layout()), name)
    return send(database, MEMBER, code, *MOVES[28:])


def ask(database, key="device", actor=MEMBER, **question):
    visit = Visit(database, actor, load_club(database), is_local=True)
    return PUZZLE_CHANNEL.answer(visit, key, {"type": "answer" if question else "next", **question})


def progress(database, owner=NAMELESS):
    return puzzles.progress(database, load_club(database), owner)


def test_a_mistake_becomes_a_puzzle_once_and_the_piles_order_is_not_sent(database):
    play_late(database)
    play_late(database)
    puzzle = ask(database)
    assert (puzzle["own"], puzzle["firstTry"]) == (True, tuple(TEMPTING))
    assert puzzle["start"]["pile"] == [str(card) for card in sorted(LATE.draw_pile)]
    assert puzzle["start"]["pile"] != [str(card) for card in LATE.draw_pile]
    lost = [reviews.study(database, hole).points_lost for hole in reviews.recent_holes(database, NAMELESS, 9)]
    assert lost == [caddie.review(LATE, MOVES[28:]).points_lost] * 2
    assert progress(database) == (1, 0)
    verdict = ask(database, puzzle=puzzle["id"], moves=BEST)
    assert (verdict["grade"], verdict["returnsIn"], progress(database)) == ("best", None, (0, 1))


def test_a_missed_puzzle_returns_until_it_is_solved_twice(database, monkeypatch):
    set_clock(monkeypatch, 1)
    play_late(database)
    puzzle = ask(database)["id"]
    assert ask(database, puzzle=puzzle, moves=TEMPTING)["grade"] == "worse"
    second_try = ask(database, puzzle=puzzle, moves=BEST)
    assert (second_try["grade"], second_try["returnsIn"], progress(database)) == ("best", 1, (0, 0))
    for day, moves, returns_in in ((2, None, 1), (3, BEST, 4), (7, BEST, None)):
        set_clock(monkeypatch, day)
        assert (ask(database)["id"], ask(database)["again"]) == (puzzle, True)
        replies = [ask(database, puzzle=puzzle, moves=moves)["returnsIn"] for _ in range(2)]
        assert replies == [returns_in] * 2
    assert progress(database) == (0, 1)


def test_with_no_games_puzzles_come_from_numbered_deals(database):
    first = ask(database, actor=VISITOR)
    assert (first["source"], ask(database, actor=VISITOR)) == ("From a numbered deal", first)
    ask(database, actor=VISITOR, puzzle=first["id"], moves=None)
    assert ask(database, actor=VISITOR)["start"] != first["start"]
    with pytest.raises(InvalidEntry, match="no longer one of yours"):
        ask(database, puzzle=first["id"], moves=None)
    with pytest.raises(NotAllowed):
        ask(database, "1", VISITOR)
    with pytest.raises(InvalidEntry, match="not on the roster"):
        ask(database, "99")


def test_a_dailys_puzzles_wait_until_nobody_can_play_it(database, monkeypatch):
    set_clock(monkeypatch, 6)
    code = start_game(database, MEMBER, Setup.daily("mini", date(2026, 3, 6)))
    game = send(database, MEMBER, code, "give-up")
    reviews.keep_review(database, game, 1, list(caddie.priced_turns(LATE, MOVES[28:])))
    set_clock(monkeypatch, 7, 0)
    assert puzzles.due_puzzle(database, load_club(database), NAMELESS) is None
    with pytest.raises(InvalidEntry):
        ask(database, puzzle=1, moves=None)
    set_clock(monkeypatch, 7, 1)
    assert ask(database)["id"] == 1


def test_a_hole_whose_end_is_undone_is_studied_again(database):
    game = play_late(database)
    ask(database)
    send(database, MEMBER, game.code, "undo", "give-up")
    assert reviews.recent_holes(database, NAMELESS, 1)[0].points_lost is None


def test_puzzles_follow_a_name_a_merge_and_a_backup(database):
    play_late(database)
    ask(database)
    become(database, MEMBER, "Al")
    roster.add_player(database, ADMIN, "Bo")
    merges.merge_players(database, ADMIN, 1, 2)
    assert [progress(database, Owner(player)).waiting for player in (1, 2)] == [0, 1]
    backups.back_up(database, ADMIN, file := io.BytesIO())
    ask(database, "1", puzzle=ask(database, "2")["id"], moves=BEST)
    assert progress(database, Owner(2)) == (0, 1)
    with backups.checked_backup(file) as checked:
        backups.restore(database, ADMIN, checked)
    merges.undo_merge(database, ADMIN, 1)
    assert [progress(database, Owner(player)).waiting for player in (1, 2)] == [1, 0]
    assert reviews.recent_holes(database, Owner(1), 1)[0].points_lost > 0


@pytest.mark.parametrize("engine_url", ["sqlite"], indirect=True)
def test_the_caddie_never_works_under_the_write_lock(database, monkeypatch):
    outlook, checks = caddie.outlook.Outlook.__init__, []

    def with_the_lock_free(self, position):
        with closing(sqlite3.connect(database.path, timeout=0)) as other:
            checks.append(other.execute("BEGIN IMMEDIATE"))
        outlook(self, position)

    monkeypatch.setattr(caddie.outlook.Outlook, "__init__", with_the_lock_free)
    play_late(database)
    ask(database, puzzle=ask(database)["id"], moves=BEST)
    assert not ask(database)["own"] and checks
