import json
from datetime import date

from click.testing import CliRunner

from golfcore.cli import main
from golfcore.club.league import League
from tests.support import ADMIN, add_finished, add_season


def golf(*arguments):
    return CliRunner().invoke(main, ["standings", *arguments])


def test_json_lists_the_players_best_first_with_names_as_text(database):
    add_finished(database, {"NA": [9, 9, 9], "007": [5, 5, 6], "Zoë": [7, 7, 7], "Al": [20, 20, 20]})
    table = json.loads(golf("--game", "hole-in-1", "--json").stdout)
    figures = {"games": 1, "wins": 1, "holes": 3, "average": 5.33, "total": 16, "merit": 10}
    assert table[0] == {"place": 1, "player": "007", **figures}
    assert [(row["player"], row["merit"]) for row in table[1:]] == [("Zoë", 6.67), ("NA", 3.33), ("Al", 0)]


def test_the_table_lines_up_whatever_the_script(database):
    add_finished(database, {"Zoë": [5], "小林さやか": [5], "Al": [12]})
    assert golf("--game", "hole-in-1").stdout.splitlines() == [
        "Place  Player      Games  Wins  Average  Total  Merit",
        "   T1  Zoë             1     1     5.00      5   7.50",
        "   T1  小林さやか      1     1     5.00      5   7.50",
        "    3  Al              1     0    12.00     12   0.00",
    ]


def test_an_empty_club_and_an_unknown_game():
    assert json.loads(golf("--game", "drives-and-putts", "--json").stdout) == []
    assert golf("--game", "hole-in-1").stdout == "No game of Hole in 1 has been finished yet.\n"
    refused = golf("--game", "snap")
    assert refused.exit_code != 0
    assert "no game “snap”. Choose hole-in-1, drives-and-putts" in refused.stderr


def test_a_season_has_its_own_table_and_a_league_names_its_game(database):
    add_finished(database, {"Al": [5], "Bo": [9]}, date(2026, 1, 9))
    add_finished(database, {"Al": [9], "Bo": [5]}, date(2026, 3, 6))
    add_season(database, ADMIN, "Winter", date(2026, 1, 1), date(2026, 1, 31))
    add_season(database, ADMIN, "Spring", date(2026, 3, 6), date(2026, 5, 1), league=League("hole-in-1"))
    winter = json.loads(golf("--game", "hole-in-1", "--season", "winter", "--json").stdout)
    assert [(row["player"], row["merit"]) for row in winter] == [("Al", 10), ("Bo", 0)]
    assert golf("--season", "Spring").stdout.split() == (
        ["Place", "Player", "Nights", "Points", "1", "Bo", "1", "25.00", "2", "Al", "1", "20.00"]
    )
    assert "--game" in golf("--season", "Winter").stderr
    assert "no season “Summer”" in golf("--season", "Summer").stderr
