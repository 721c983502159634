"""Stored games are deal numbers, so a failure here means that old games would replay wrongly."""

from datetime import date

import pytest

from golfcore.errors import InvalidEntry
from golfcore.games.solitaire import Round, daily_deal
from tests.games.solitaire.positions import CASES, cards


def test_biggy_deals_are_those_of_pysolfc():
    numbered = [case for case in CASES if "deal" in case]
    assert len(numbered) == 300
    for case in numbered:
        assert Round.deal("biggy", case["deal"]).to_layout() == case["layout"]


def test_mini_deals_the_same_shuffle_in_four_rows():
    mini, biggy = Round.deal("mini", 9), Round.deal("biggy", 9)
    assert mini.columns == tuple(column[:4] for column in biggy.columns)
    fifth_row = tuple(column[4] for column in biggy.columns)
    assert mini.discards + mini.draw_pile == fifth_row + biggy.discards + biggy.draw_pile


@pytest.mark.parametrize(
    ("size", "number", "first_column", "top", "last_draw"),
    [
        ("biggy", 617, "7D AH AS 8D 8S", "9H", "4H"),
        ("mini", 617, "7D AH AS 8D", "8S", "4H"),
        ("biggy", 32000, "QD TH 5D AC 3C", "AD", "AH"),
        ("biggy", 32001, "4C KH 3D AS TH", "5C", "7C"),
        ("mini", 381164685, "6H 8D 2D KS", "2S", "QD"),
        ("biggy", 100000000000000000000, "AC KH QS 8D 4C", "5S", "8C"),
    ],
)
def test_pinned_deals(size, number, first_column, top, last_draw):
    deal = Round.deal(size, number)
    assert (*deal.columns[0], deal.top, deal.draw_pile[-1]) == cards(f"{first_column} {top} {last_draw}")


@pytest.mark.parametrize(
    ("day", "mini", "biggy"),
    [
        (date(2026, 1, 1), 381164685, 973840775),
        (date(2028, 2, 29), 615755204, 127399204),
        (date(2040, 12, 31), 947413307, 700934942),
    ],
)
def test_pinned_daily_deals(day, mini, biggy):
    assert (daily_deal(day, "mini"), daily_deal(day, "Biggy")) == (mini, biggy)


@pytest.mark.parametrize(
    ("size", "number", "cause"),
    [
        ("maxi", 1, "no size “maxi”"),
        (None, 1, "no size “None”"),
        ("mini", 0, "numbered from 1"),
        ("mini", 10**20 + 1, "numbered from 1"),
        ("mini", "7", "whole number"),
        ("mini", 7.5, "whole number"),
        ("mini", True, "whole number"),
    ],
)
def test_a_deal_that_does_not_exist_is_refused(size, number, cause):
    with pytest.raises(InvalidEntry, match=cause):
        Round.deal(size, number)
