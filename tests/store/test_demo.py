from datetime import timedelta
from pathlib import Path

from golfcore.club.periods import ALL_TIME
from golfcore.games.registry import TABLE_GAMES
from golfcore.games.scorekeeping.tally import tally
from golfcore.store.club.seasons import load_seasons
from golfcore.store.club.settings import load_club
from golfcore.store.demo import open_demo
from golfcore.store.events.saved_events import event_codes, load_event
from golfcore.store.scorecards.games import read_games
from golfcore.store.solitaire import scoreboards
from tests.support import all_time_standings


def test_the_demo_is_labelled_and_leaves_the_real_club_alone(database_url):
    assert "made up" in load_club(open_demo()).name
    assert open_demo() is open_demo()
    assert not Path(database_url.removeprefix("sqlite:///")).exists()


def test_the_demo_has_two_seasons_of_everything_that_happens_at_a_table():
    demo = open_demo()
    with demo.read() as connection:
        games = [game for game in read_games(connection, range(1, 1000)) if not game.event]
    today, seasons = load_club(demo).today(), load_seasons(demo)
    assert today - timedelta(days=8) <= max(game.day for game in games) < today
    assert len(seasons) == 2
    assert all(any(s.period.first_day <= game.day <= s.period.last_day for s in seasons) for game in games)
    assert [len(all_time_standings(demo, kind)) for kind, game in TABLE_GAMES.items() if game.practice] == [
        12,
        12,
    ]
    cards = [tally(game.record).players for game in games]
    notes = {
        score.note.split(":")[0] for lines in cards for player in lines for score in player.scores.values()
    }
    assert notes == {"", "Penalty", "Picked up"}
    assert any(len({player.place for player in lines}) < len(lines) for lines in cards)
    assert {rule for game in games for rule in game.record.rules} == {
        rule.key for game in TABLE_GAMES.values() if game.practice for rule in game.house_rules
    }


def test_the_demo_has_a_championship_that_is_over_and_a_night_in_progress():
    night, championship = (load_event(open_demo(), code) for code in event_codes(open_demo()))
    assert night.has_begun and night.is_playing
    assert championship.winners and any(each.cut for each in championship.leaderboard)


def test_the_demo_fills_the_solitaire_tables_in_both_sizes():
    demo = open_demo()
    boards = scoreboards.boards_played(demo, load_club(demo), ALL_TIME)
    assert {(board.size, board.holes) for board in boards} == {
        (s, n) for s in ("mini", "biggy") for n in (1, 3, 9)
    }
    day, *earlier = scoreboards.daily_days(demo, ALL_TIME)
    assert len(earlier) > 10
    assert [len(scoreboards.daily_scores(demo, size, day)) for size in ("mini", "biggy")] == [5, 5]
