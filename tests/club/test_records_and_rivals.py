from golfcore.club.periods import Period
from golfcore.club.records import records
from golfcore.club.rivals import Rivalry, circle, rivalries
from golfcore.games.registry import TABLE_GAMES
from tests.club.support import ANN, BO, CY, DI, ED, game, night, results_of


def feats(*games, kind="hole-in-1", player_id=None):
    return {feat.title: feat for feat in records(results_of(*games), TABLE_GAMES[kind], player_id)}


def holders(feat):
    return feat.value, [holder.player_id for holder in feat.holders]


def test_low_games_are_kept_apart_by_length_and_leave_out_the_unplaced():
    found = feats(
        game({ANN: 90, BO: 100, CY: 10}, unplaced=[CY]),
        game({BO: 200, CY: 210}, holes=18),
        game({DI: 5, ED: 6}, holes=None),
    )
    assert {title: holders(feat) for title, feat in found.items() if title.startswith("Lowest")} == {
        "Lowest 9-round game": (90, [ANN]),
        "Lowest 18-round game": (200, [BO]),
    }
    assert found["Lowest 18-round game"].holders[0].game_id == 2


def test_a_shared_record_names_the_first_to_set_it():
    feat = feats(*(game({who: 70, ANN: 99}, on=n) for n, who in enumerate([ED, BO, DI, CY])))
    assert (holders(feat["Lowest 9-round game"]), feat["Lowest 9-round game"].more) == ((70, [ED, BO, DI]), 1)


def test_the_widest_win_is_over_second_place_and_a_tie_has_no_margin():
    games = game({ANN: 80, BO: 85, CY: 150}), game({BO: 70, CY: 70, ANN: 140}), game({CY: 90, ANN: 93})
    assert holders(feats(*games)["Widest win"]) == (5, [ANN])
    assert holders(feats(*games, player_id=CY)["Widest win"]) == (3, [CY])


def test_a_winning_run_survives_absence_and_ends_with_a_loss():
    won, lost, away = {ANN: 1, BO: 2}, {ANN: 2, BO: 1}, {CY: 1, BO: 2}
    found = feats(
        *(game(totals, on=n) for n, totals in enumerate([won, lost, won, away, won, won, lost, won]))
    )
    assert holders(found["Longest winning run"]) == (3, [ANN])
    assert found["Longest winning run"].holders[0].period == Period(night(2), night(5))
    assert holders(found["Most wins"]) == (5, [ANN])
    assert "Most wins in a night" not in found


def test_a_game_with_par_has_records_against_it():
    played = game({ANN: 33, BO: 40}, to_par={ANN: -3, BO: 4}, under_par={ANN: 4, BO: 5})
    found = feats(played, kind="drives-and-putts")
    assert found["Best to par"].figure == "−3"
    assert holders(found["Most birdies or better"]) == (5, [BO])
    assert feats(played, player_id=CY) == {}


def test_head_to_head_counts_only_games_in_which_both_were_placed():
    results = results_of(
        game({ANN: 1, BO: 2, CY: 3}),
        game({ANN: 2, BO: 2}),
        game({ANN: 3, BO: 2}),
        game({ANN: 1, BO: 2}),
        game({ANN: 5, BO: 1, CY: 4}, unplaced=[BO]),
    )
    assert rivalries(results, [ANN]) == [Rivalry(ANN, BO, 2, 1, 1), Rivalry(ANN, CY, 1, 0, 1)]
    assert rivalries(results, [BO])[0].share == 1.5 / 4


def test_a_large_club_is_narrowed_to_one_players_commonest_opponents():
    results = results_of(*[game({ANN: 1, BO: 2})] * 3, game({ANN: 1, ED: 2}), *[game({DI: 1, ED: 2})] * 2)
    assert circle(results, None, 2) == [ANN, BO]
    assert circle(results, ED, 3) == [ED, DI, ANN]
    assert set(circle(results, ED, 4)) == {ANN, BO, DI, ED}
