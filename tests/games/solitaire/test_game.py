from datetime import date

import pytest

from golfcore.errors import IllegalMove, InvalidEntry
from golfcore.games.solitaire import DRAW, Round, daily_deal
from golfcore.games.solitaire.game import Hole, Setup
from tests.solitaire_support import first_moves

START = Round.deal("biggy", 617)


def test_a_hole_is_stored_as_a_letter_a_move():
    hole = Hole(START).play(0).play(1).play(DRAW).give_up()
    assert hole.text == "01dx"
    assert Hole.from_text(START, "01dx") == hole
    assert hole.now == START.replay([0, 1, DRAW]).give_up()


def test_undo_takes_back_giving_up_and_then_each_move():
    hole = Hole(START).play(0).give_up()
    assert hole.undo() == Hole(START, (0,))
    assert hole.undo().undo() == Hole(START)
    with pytest.raises(IllegalMove, match="nothing to undo"):
        Hole(START).undo()


def test_a_hole_that_is_left_scores_as_given_up():
    assert Hole(START).play(0).play(1).now.if_left.points == 25 + 35
    assert Hole(START).now.if_left.golf_score == 35 - 8


def test_a_game_is_1_3_9_or_18_holes():
    assert [Setup.random("mini", holes).holes for holes in (1, 3, 9, 18)] == [1, 3, 9, 18]
    with pytest.raises(InvalidEntry, match="not 4"):
        Setup.random("mini", 4)


def test_a_random_deal_is_never_a_daily():
    assert min(Setup.random("mini", 18).deals) >= 10**9 > daily_deal(date(2026, 3, 6), "mini")


def test_deal_numbers_are_read_as_typed():
    assert Setup.numbered("Biggy", " 617, 2 003 ") == Setup("biggy", (617, 2, 3))


@pytest.mark.parametrize(
    ("size", "numbers", "cause"),
    [
        ("biggy", "", "not 0"),
        ("biggy", "1 " * 19, "not 19"),
        ("biggy", "0", "“0” is not a deal number"),
        ("biggy", "-4", "“-4” is not a deal number"),
        ("biggy", "²", "“²” is not a deal number"),
        ("biggy", "9" * 5000, "is not a deal number"),
        ("huge", "1", "no size “huge”"),
    ],
    ids=range(7),
)
def test_wrong_deal_numbers_are_refused_with_the_cause(size, numbers, cause):
    with pytest.raises(InvalidEntry, match=cause):
        Setup.numbered(size, numbers)


def test_a_pasted_position_is_played_from_where_it_stands():
    position = START.replay([0, 1, DRAW])
    assert Setup.pasted(position.to_layout()).start_of(1) == position
    with pytest.raises(InvalidEntry, match="already over"):
        Setup.pasted(START.replay(first_moves(START)).to_layout())
