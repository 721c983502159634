import random
from dataclasses import replace
from datetime import date
from itertools import islice

import pytest

from golfcore.club.league import League, parse_points
from golfcore.club.league_table import dropped_nights, league_nights, league_race, league_table
from golfcore.club.periods import Period, Season, season_on
from golfcore.club.standings import leaders
from golfcore.errors import InvalidEntry
from tests.club.support import ANN, BO, CY, DI, NAMES, game, night, random_games, results_of

LEAGUE = League("hole-in-1")


def nights_of(*games, league=LEAGUE, events=None, handicaps=None):
    return league_nights(results_of(*games), league, events or {}, handicaps or {})


def test_places_earn_their_points_and_everyone_else_who_was_placed_earns_one():
    [only] = nights_of(game({who: 50 + who for who in range(1, 19)}, unplaced=[18]))
    assert list(only.points.values()) == [25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1, 0]
    assert 18 not in only.places


def test_tied_players_share_the_mean_of_the_places_that_they_cover():
    tied = game({ANN: 5, BO: 5, CY: 7, DI: 7})
    assert nights_of(tied)[0].points == {ANN: 22.5, BO: 22.5, CY: 14.5, DI: 14.5}
    assert nights_of(tied, league=replace(LEAGUE, points=(10, 6, 4)))[0].points[DI] == 2.5
    assert nights_of(tied, league=replace(LEAGUE, points=(3, 0)))[0].points[DI] == 0


def test_a_night_goes_by_strokes_a_hole_across_tables_or_a_game_if_any_has_no_length():
    games = game({ANN: 90, BO: 99}), game({CY: 171, ANN: 198}, holes=18)
    assert nights_of(*games)[0].places == {CY: 1, ANN: 2, BO: 3}
    assert nights_of(*games, game({DI: 100, BO: 97}, holes=None))[0].places == {BO: 1, DI: 2, ANN: 3, CY: 4}


def test_a_net_night_takes_off_each_games_rounded_handicap():
    [only] = nights_of(game({ANN: 90, BO: 99, CY: 99}), handicaps={night(0): {BO: 1.04, CY: 1.2}})
    assert only.places == {CY: 1, ANN: 2, BO: 2}


def test_an_event_gives_its_night_its_places():
    games = game({ANN: 1, BO: 2, CY: 3}), game({ANN: 1, BO: 2}, on=1)
    first, second = nights_of(*games, events={night(0): {BO: 1, ANN: 2}})
    assert (first.points, second.winners) == ({BO: 25, ANN: 20, CY: 0}, [ANN])


def test_the_best_nights_count_and_a_missed_one_is_the_first_dropped():
    nights = nights_of(
        game({ANN: 1, BO: 2, CY: 3}), game({BO: 1, CY: 2}, on=1), game({ANN: 2, BO: 1, CY: 3}, on=2)
    )
    assert [
        (r.place, r.player, r.nights, r.points, dropped_nights(nights, r.player_id, 2))
        for r in league_table(nights, NAMES, 2)
    ] == [
        (1, "Bo", 3, 50, {night(0)}),
        (2, "Ann", 2, 45, set()),
        (3, "Cy", 3, 36, {night(2)}),
    ]
    assert [(row.place, row.points) for row in league_table(nights, NAMES, 1)] == [(1, 25), (1, 25), (3, 20)]
    assert [row.points for row in league_table(nights, NAMES, None)] == [70, 52, 45]


def test_the_race_is_the_table_after_each_night():
    nights = nights_of(*random_games(random.Random(1), 18))
    run = league_race(nights, 3)
    for at in range(6):
        for row in league_table(nights[: at + 1], NAMES, 3):
            assert run[night(at)][row.player_id] == (row.points, row.place)


def test_a_season_of_twenty_over_ten_nights_nearly_always_names_one_champion():
    chance, names, shared = random.Random(2), dict.fromkeys(range(20), "A"), 0
    for _ in range(20):
        skills = [chance.gauss(140, 10) for _ in names]
        games = [game({who: round(chance.gauss(skills[who], 9)) for who in names}, on=n) for n in range(10)]
        shared += len(leaders(league_table(nights_of(*games), names, 8))) > 1
    assert shared <= 1


@pytest.mark.parametrize(
    ("every", "first", "days"),
    [
        ("week", 6, ["01-06", "01-13", "01-20"]),
        ("fortnight", 6, ["01-06", "01-20", "02-03"]),
        ("day", 31, ["01-31", "02-01", "02-02"]),
        ("month", 13, ["01-13", "02-10", "03-10"]),
        ("month", 29, ["01-29", "02-26", "03-26"]),
    ],
)
def test_planned_nights(every, first, days):
    planned = replace(LEAGUE, every=every).days_from(date(2026, 1, first))
    assert [f"{day:%m-%d}" for day in islice(planned, 3)] == days


def test_a_game_opens_on_its_league_before_a_shorter_season():
    league, cup = (
        Season(1, "League", Period(night(0), night(9)), LEAGUE),
        Season(2, "Cup", Period(night(3), night(4))),
    )
    assert [season_on(night(3), [cup, league], kind) for kind in ("hole-in-1", "six-card-golf")] == [
        league,
        cup,
    ]


def test_points_are_read_as_people_write_them():
    assert {parse_points(text) for text in ("10, 6, 2.5", "10-6-2.5", " 10 6;2.5,")} == {(10, 6, 2.5)}
    for text, said in {
        "ten": "“ten” is not",
        "5, -1": "“-1” is not",
        "1 2": "2 cannot follow 1",
        "": "1 to",
    }.items():
        with pytest.raises(InvalidEntry, match=said):
            replace(LEAGUE, points=parse_points(text)).check()
