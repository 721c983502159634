import random

import pytest

from golfcore.club.merit import merit, merit_label
from golfcore.club.periods import Period, Season, season_on
from golfcore.club.results import within
from golfcore.club.standings import MOST_NIGHTS, counting_games, race, standings
from tests.club.support import ANN, BO, CY, DI, NAMES, game, night, random_games, results_of, table_of


@pytest.mark.parametrize(
    ("places", "merits"),
    [
        ([1, 2], [10, 0]),
        ([1, 1, 3], [7.5, 7.5, 0]),
        ([1, 2, 2, 4], [10, 5, 5, 0]),
        ([1, 1, 1], [5, 5, 5]),
        ([1], [0]),
    ],
)
def test_merit_counts_players_beaten_and_half_of_those_tied(places, merits):
    assert [merit(place, places) for place in places] == merits


def test_merit_is_written_with_halves_rounded_up():
    assert [merit_label(points) for points in (46.25, 20 / 3, 0)] == ["46.3", "6.7", "0.0"]


def test_only_the_best_games_count_and_of_equals_the_earliest():
    results = results_of(*(game({ANN: total, BO: 5, CY: 7}) for total in (6, 9, 1, 6)))
    assert [(row.player, row.games, row.points) for row in table_of(results, 2)][:2] == [
        ("Bo", 4, 20),
        ("Ann", 4, 15),
    ]
    assert counting_games(results, 2).query(f"player_id == {ANN}")["game_id"].tolist() == [3, 1]


def test_a_shared_first_place_is_a_win_for_each_and_equal_merit_shares_a_place():
    table = table_of(results_of(game({CY: 90, BO: 80, ANN: 80})))
    assert [(row.place, row.player, row.wins) for row in table] == [(1, "Ann", 1), (1, "Bo", 1), (3, "Cy", 0)]


def test_merit_that_is_equal_on_paper_ties():
    seven_others = dict.fromkeys(range(3, 9), 5)
    sevenths = [game({ANN: 6, BO: 7} | seven_others) for _ in range(7)]
    rows = {row.player: row for row in table_of(results_of(*sevenths, game({BO: 1, CY: 2})))}
    assert rows["Ann"].points == rows["Bo"].points == 10
    assert rows["Ann"].place == rows["Bo"].place


def test_players_on_the_most_merit_possible_are_parted_by_their_merit_a_game():
    wins = [game({who: 1, DI: 2}) for who in (ANN, BO, CY)]
    results = results_of(*wins, game({ANN: 2, DI: 2}), game({BO: 1, DI: 2, CY: 9}, unplaced=[CY]))
    assert [(row.place, row.player) for row in table_of(results, 1)] == [
        (1, "Bo"),
        (1, "Cy"),
        (3, "Ann"),
        (4, "Di"),
    ]
    assert [row.place for row in standings(results, NAMES, 1, shares_top=True)] == [1, 1, 1, 4]
    assert [race(results, 1)[night(0)][who] for who in (ANN, CY)] == [(10, 3), (10, 1)]


def test_the_average_is_by_hole_and_leaves_out_games_of_unknown_length():
    results = results_of(
        game({ANN: 90, BO: 99}), game({ANN: 360, BO: 400}, holes=18), game({ANN: 50, CY: 60}, holes=None)
    )
    rows = {row.player: row for row in table_of(results)}
    assert (rows["Ann"].total, rows["Ann"].holes, rows["Ann"].average) == (500, 27, 450 / 27)
    assert (rows["Cy"].total, rows["Cy"].average) == (60, None)


def test_an_unplaced_player_keeps_their_holes_and_neither_earns_nor_gives_merit():
    table = table_of(results_of(game({ANN: 90, BO: 99, DI: 20}, unplaced=[DI])))
    assert {row.player: (row.games, row.wins, row.total, row.points) for row in table} == {
        "Ann": (1, 1, 90, 10),
        "Bo": (1, 0, 99, 0),
        "Di": (1, 0, 20, 0),
    }


def test_no_results_make_an_empty_table():
    assert table_of(results_of()) == []


def test_a_period_includes_both_of_its_days():
    results = results_of(*(game({ANN: 1, BO: 2}, on=number) for number in range(4)))
    assert within(results, Period(night(1), night(2)))["game_id"].unique().tolist() == [2, 3]


def test_a_day_belongs_to_the_shortest_season_that_holds_it():
    year, cup = Season(1, "Year", Period(night(0), night(50))), Season(2, "Cup", Period(night(3), night(5)))
    assert [season_on(night(n), [year, cup]) for n in (2, 5, 51)] == [year, cup, None]
    assert (cup.has_ended(night(5)), cup.has_ended(night(6))) == (False, True)


def test_the_race_is_the_table_as_it_stood_after_each_night():
    results = results_of(*random_games(random.Random(1), 36))
    run = race(results, 3)
    assert list(run) == [night(number) for number in range(12)]
    for day, raced in run.items():
        so_far = within(results, Period(last_day=day))
        assert raced == {row.player_id: (row.points, row.place) for row in table_of(so_far, 3)}
        added_up = counting_games(so_far, 3).groupby("player_id")["merit"].sum().to_dict()
        assert {who: points for who, (points, _) in raced.items()} == pytest.approx(added_up)


def test_a_long_race_is_sampled_and_still_counts_every_game():
    run = race(results_of(*(game({ANN: 1, BO: 2}, on=number) for number in range(200))), 1000)
    assert (len(run), min(run), max(run)) == (MOST_NIGHTS, night(0), night(199))
    assert run[night(199)][ANN] == (2000, 1)
