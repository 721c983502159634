import pytest

from golfcore.club.news import movement, night_news, past_of
from golfcore.club.results import split_last_night
from golfcore.games.registry import TABLE_GAMES
from golfcore.wording import few_names, ordinal
from tests.club.support import ANN, BO, CY, DI, game, results_of, table_of


def tables(results):
    return table_of(split_last_night(results)[0]), table_of(results)


def news(*games):
    results = results_of(*games)
    earlier, last = split_last_night(results)
    told = night_news(past_of(earlier), last, *tables(results), TABLE_GAMES["hole-in-1"])
    return {item.topic: item.text for item in told}


def test_a_first_night_has_only_its_winner():
    assert news(game({ANN: 80, BO: 90})) == {"Wins": "Ann won the only game."}
    assert news(game({ANN: 80, BO: 80})) == {"Wins": "Ann and Bo shared the only game."}


def test_a_change_of_leader_a_climb_a_first_win_and_a_debut():
    first, second = game({ANN: 1, BO: 2, CY: 3}), game({CY: 1, DI: 2, ANN: 3}, on=1)
    assert news(first, second, second) == {
        "Lead": "Cy took the lead from Ann.",
        "Points": "Cy added 20.0 points, the most of anyone.",
        "Wins": "Cy won every game.",
        "First win": "Cy won for the first time.",
        "Debut": "Di played for the first time.",
    }
    assert movement(*tables(results_of(first, second, second))) == {CY: 2, ANN: -1, BO: -2}
    climb = news(first, first, game({CY: 1, BO: 2}, on=1), game({CY: 1, BO: 2, ANN: 0}, on=1))
    assert climb["Climber"] == "Cy rose a place to 2nd."
    assert "Lead" not in climb


def test_drawing_level_and_pulling_clear():
    level = game({ANN: 1, BO: 2}), game({ANN: 2, BO: 1}, on=1)
    assert news(*level)["Lead"] == "Bo drew level at the top."
    assert news(*level, game({ANN: 1, BO: 2}, on=2))["Lead"] == "Ann pulled clear at the top."


def test_bests_are_against_games_of_the_same_length():
    past = [game({ANN: 80, BO: 95})] * 3
    told = news(*past, game({ANN: 79, BO: 90}, on=1))
    assert told["Record"] == "Ann scored 79 over 9 rounds, the club's lowest ever."
    assert told["Best"] == "Bo scored 90 over 9 rounds, a personal best by 5 strokes."
    for no_best in (game({ANN: 40, BO: 50}, on=1, holes=6), game({ANN: 80, BO: 95}, on=1)):
        assert not {"Record", "Best"} & set(news(*past, no_best))


@pytest.mark.parametrize(
    ("names", "text"), [("A", "A"), ("AB", "A and B"), ("ABC", "A, B and C"), ("ABCDE", "A, B and 3 others")]
)
def test_a_list_of_names_stays_short(names, text):
    assert few_names(list(names)) == text


def test_ordinals():
    assert " ".join(map(ordinal, [1, 2, 3, 4, 11, 13, 21, 112])) == "1st 2nd 3rd 4th 11th 13th 21st 112th"
