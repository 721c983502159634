import pytest

from golfcore.games.solitaire.scoring import SIZES
from tests.games.solitaire.positions import itemised, position


@pytest.mark.parametrize(
    ("size", "golf", "points"), [("mini", -5, (25, 100, 2500)), ("biggy", -11, (25, 500, 10000))]
)
def test_cleared_with_three_to_draw(size, golf, points):
    end = position("5H", "6C", "2S 3S 4S", size).play(0)
    assert (end.golf_score, itemised(end)) == (golf, points)
    assert end.points == sum(points)


@pytest.mark.parametrize(("size", "golf", "bonus"), [("mini", 1, 250), ("biggy", -5, 5000)])
def test_three_left_on_the_board(size, golf, bonus):
    end = position("5H", "9C 9D | 9H", "", size)
    assert (end.golf_score, itemised(end)) == (golf, (0, 0, bonus))


def test_bonuses_wait_for_the_end():
    assert position("5H", "9C 6C", "2S").play(0).points == 25


@pytest.mark.parametrize(
    ("lowest", "highest", "mini", "biggy"),
    [
        (-25, -11, 5000, 10000),
        (-10, -5, 2500, 5000),
        (-4, -1, 1250, 2500),
        (0, 0, 500, 1000),
        (1, 4, 250, 500),
        (5, 10, 125, 250),
        (11, 27, 0, 0),
    ],
)
def test_the_bonus_for_every_golf_score(lowest, highest, mini, biggy):
    for golf in range(lowest, highest + 1):
        assert (SIZES["mini"].golf_bonus(golf), SIZES["biggy"].golf_bonus(golf)) == (mini, biggy)
