import random

import numpy as np
import pytest
from pandas.testing import assert_frame_equal

from golfcore.club import replay
from golfcore.club.periods import ALL_TIME, Period
from golfcore.club.ratings import Rater, ratings
from golfcore.club.replay import START
from golfcore.games.registry import TABLE_GAMES
from tests.club.support import ANN, BO, CY, DI, game, night, random_games, results_of

KIND = "hole-in-1"


def rated(*games, kind=KIND, period=ALL_TIME):
    return {row.player_id: row for row in ratings(Rater(kind).history(results_of(*games)), period)}


@pytest.mark.parametrize("kind", TABLE_GAMES)
def test_two_joint_winners_rate_above_third_place(kind):
    rows = rated(game({ANN: 80, BO: 80, CY: 90, DI: 99}), kind=kind)
    assert rows[ANN].rating == pytest.approx(rows[BO].rating)
    assert rows[ANN].rating > START > rows[CY].rating > rows[DI].rating
    three = rated(game({ANN: 80, BO: 80, CY: 90}), kind=kind)
    assert three[BO].rating > START > three[CY].rating


def test_a_rating_is_provisional_under_five_games_and_grows_surer():
    four, five = (rated(*[game({ANN: 1, BO: 2})] * count)[ANN] for count in (4, 5))
    assert (four.provisional, five.provisional) == (True, False)
    assert five.margin < four.margin < 2 * TABLE_GAMES[KIND].tuning.sigma


def test_the_provisional_are_listed_last():
    rows = rated(*[game({ANN: 1, BO: 2})] * 5, game({CY: 1, ANN: 2}))
    assert rows[CY].rating > rows[BO].rating
    assert list(rows) == [ANN, BO, CY]


def test_unplaced_players_and_games_without_an_opponent_are_not_rated():
    rows = rated(game({ANN: 5, BO: 6, CY: 1}, unplaced=[CY]), game({ANN: 5, DI: 1}, unplaced=[DI]))
    assert {who: row.games for who, row in rows.items()} == {ANN: 1, BO: 1}
    assert rated(game({ANN: 5, DI: 1}, unplaced=[DI])) == rated() == {}


def test_a_period_shows_its_own_players_as_they_stood_at_its_end():
    games = [game({ANN: 1, DI: 2}), game({ANN: 1, CY: 2}, on=1), game({ANN: 1, BO: 2}, on=2)]
    rows = rated(*games, game({ANN: 2, BO: 1}, on=3), period=Period(night(1), night(2)))
    assert set(rows) == {ANN, BO, CY}
    assert (rows[ANN].rating, rows[ANN].games) == (rated(*games)[ANN].rating, 3)
    assert rows[ANN].change == pytest.approx(rows[ANN].rating - rated(*games[:2])[ANN].rating)
    assert rows[CY].change is None


def test_after_any_change_the_ratings_equal_a_replay_from_the_start():
    chance, rater = random.Random(2), Rater(KIND)
    games = random_games(chance, 12)
    for _ in range(30):
        where, [new] = chance.randrange(len(games)), random_games(chance, 1)
        corrected, voided, back_dated, one_left = [new], [], [new, games[where]], [games[where][:-1]]
        games[where : where + 1] = chance.choice([corrected, voided, back_dated, one_left])
        games += random_games(chance, chance.randrange(2))
        results = results_of(*games)
        assert_frame_equal(rater.history(results), Rater(KIND).history(results), check_exact=True)


def test_a_game_that_gains_or_loses_its_last_player_is_replayed_whole():
    rater, seats = Rater(KIND), game({ANN: 1, BO: 2, CY: 3})
    for table in (seats[:2], seats, seats[:2]):
        assert_frame_equal(rater.history(results_of(table)), Rater(KIND).history(results_of(table)))


def test_a_new_game_does_not_replay_the_old_ones(monkeypatch):
    games, rater, replayed, real = [game({ANN: 1, BO: 2})] * 20, Rater(KIND), [], replay.replay
    rater.history(results_of(*games))
    monkeypatch.setattr(replay, "replay", lambda rows, *rest: replayed.append(len(rows)) or real(rows, *rest))
    rater.history(results_of(*games, games[0]))
    assert replayed == [4]


def test_games_rated_together_come_out_as_if_rated_one_by_one():
    games, rater = random_games(random.Random(3), 20), Rater(KIND)
    for count in range(1, len(games) + 1):
        one_by_one = rater.history(results_of(*games[:count]))
    assert_frame_equal(Rater(KIND).history(results_of(*games)), one_by_one, check_exact=True)


@pytest.mark.parametrize("kind", TABLE_GAMES)
def test_one_win_in_a_large_field_does_not_outweigh_five_last_places(kind):
    order = list(range(1, 21))
    al, tia = order[0], order[-1]
    games = [game({who: place for place, who in enumerate(field)}) for field in [order, *[order[::-1]] * 5]]
    rows = rated(*games, kind=kind)
    assert rows[tia].rating > START > rows[al].rating
    assert list(rows) == order[::-1]


@pytest.mark.parametrize("kind", TABLE_GAMES)
def test_the_range_holds_the_truth_for_equal_players_in_a_field_of_any_size(kind):
    chance, clubs, games = np.random.default_rng(1), 10, 40
    for size in range(2, 31):
        club, number, seat = np.indices((clubs, games, size))
        rows = np.stack([club * games + number, club * size + seat, chance.permuted(seat, axis=2)], axis=3)
        mu, sigma = replay.replay(rows.reshape(-1, 3), {}, TABLE_GAMES[kind].tuning).T
        assert np.mean(abs(mu - START) <= 2 * sigma) >= 0.9, size
        assert sigma[-1] < 0.6 * TABLE_GAMES[kind].tuning.sigma, "the range must still narrow"
