from datetime import UTC, date, datetime, timedelta

from golfcore.club.periods import ALL_TIME, Period
from golfcore.games.solitaire.game import Setup
from golfcore.store.club.merges import merge_players
from golfcore.store.club.roster import enrol
from golfcore.store.club.settings import load_club, save_club
from golfcore.store.solitaire import scoreboards as scores
from golfcore.store.solitaire.dailies import load_streak
from golfcore.store.solitaire.new_games import add_finished_game
from golfcore.store.solitaire.owners import Owner
from golfcore.store.solitaire.reviews import recent_holes
from golfcore.store.solitaire.scoreboards import Board
from golfcore.ui.solitaire.statistics import figures
from tests.solitaire_support import first_moves, send, start_game
from tests.support import ADMIN, MEMBER

NOON = datetime(2026, 3, 6, 12, tzinfo=UTC)
ONE = Setup("biggy", (617,), "random")
BOARD = Board("biggy", "random", 1)
TO_THE_END = first_moves(ONE.start_of(1))  # 2,075 points, level par, with a chain of 8


def add(database, name, setup=ONE, moves=(), at=NOON):
    with database.write() as connection:
        player = enrol(connection, name)
        add_finished_game(connection, setup, [moves] * setup.holes, player, at)
    return player


def table(database, board=BOARD, *period):
    return [
        (s.name, s.points) for s in scores.high_scores(database, load_club(database), board, Period(*period))
    ]


def test_each_player_is_listed_once_by_their_best_and_the_earlier_leads_a_tie(database):
    add(database, "Al", Setup("biggy", (1,), "random"))
    add(database, "Al", moves=TO_THE_END)
    add(database, "Bo", moves=TO_THE_END, at=NOON - timedelta(hours=1))
    add(database, "Cy", moves=[0])
    assert table(database) == [("Bo", 2075), ("Al", 2075), ("Cy", 25)]


def test_sizes_lengths_clearable_deals_and_dailies_are_ranked_apart(database):
    al = add(database, "Al")
    add(database, "Al", Setup("mini", (1,), "random"))
    add(database, "Al", Setup("biggy", (2, 3, 4), "random"))
    add(database, "Al", Setup("biggy", (5,), "clearable"))
    add(database, "Al", Setup.daily("biggy", NOON.date()))
    boards = [BOARD, ("mini", "random", 1), ("biggy", "random", 3), ("biggy", "clearable", 1)]
    assert scores.boards_played(database, load_club(database), ALL_TIME) == dict.fromkeys(boards, 1)
    assert set(scores.player_bests(database, al)) == {*boards, ("biggy", "daily", 1)}
    assert scores.daily_days(database, ALL_TIME) == [NOON.date()]


def test_practice_nameless_and_unfinished_games_are_not_listed(database):
    add(database, "Al", ONE.again(), TO_THE_END)
    send(database, MEMBER, start_game(database, MEMBER, ONE), 0, "give-up")
    send(database, ADMIN, start_game(database, ADMIN, ONE, "Bo"), 0)
    assert table(database) == []


def test_a_period_is_made_of_the_clubs_days(database):
    save_club(database, ADMIN, name="Club", time_zone="Pacific/Auckland", merit_games=10)
    add(database, "Al")  # 1 am on the 7th there
    assert table(database, BOARD, date.min, date(2026, 3, 6)) == []
    assert table(database, BOARD, date(2026, 3, 7), date(2026, 3, 7)) == [("Al", 0)]
    assert table(database, BOARD, date(2026, 3, 8), date.max) == []


def test_after_a_merge_only_the_first_daily_attempt_counts(database):
    daily = Setup.daily("biggy", NOON.date())
    al, alan = add(database, "Al", daily), add(database, "Alan", daily, first_moves(daily.start_of(1)))
    merge_players(database, ADMIN, al, alan)
    assert [(s.name, s.points) for s in scores.daily_scores(database, "biggy", NOON.date())] == [("Alan", 0)]


def test_statistics_leave_out_practice_unless_asked(database):
    al = add(database, "Al", moves=TO_THE_END)
    add(database, "Al", Setup("biggy", (1,), "random"))
    add(database, "Al", moves=[0])
    record = figures(recent_holes(database, Owner(al), with_practice=False))
    assert list(record.values()) == ["2", "0%", "+13.5", "1,038", "2,075", "8", "0"]
    assert [hole.size for hole in recent_holes(database, Owner(al))] == ["biggy"] * 3


def test_a_streak_is_days_in_a_row_and_today_is_still_open(database):
    for day in (1, 2, 3, 5, 6):
        al = add(database, "Al", Setup.daily("mini", date(2026, 3, day)), ["draw"])
    add(database, "Al", Setup.daily("biggy", date(2026, 3, 6)), ["draw"])
    add(database, "Al", Setup.daily("biggy", date(2026, 3, 4)))  # with no move, so it mends nothing
    streaks = [load_streak(database, Owner(al), date(2026, 3, today)) for today in (6, 7, 8)]
    assert streaks == [(2, 3), (2, 3), (0, 3)]
