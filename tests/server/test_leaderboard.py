import io
from datetime import timedelta

from golfcore import clock
from golfcore.club import events
from golfcore.club.league import League
from golfcore.server import leaderboard
from golfcore.server.visit import visit_from
from golfcore.store.backup import backups
from golfcore.store.club import roster
from tests import game_changes
from tests.store.tables import enter, start
from tests.store.test_events import night, play
from tests.support import ADMIN, add_season


def shown():
    tables = leaderboard.LEADERBOARD_CHANNEL.view(visit_from(None, is_local=True), "tonight")["tables"]
    return [
        (table["title"], table["stage"], *(f"{row['name']} {row['scores'][1]}" for row in table["rows"]))
        for table in tables
    ]


def test_only_the_card_that_changed_is_scored_again(database, monkeypatch):
    start(database, {"Ann": [9], "Bo": [6]})
    busy = start(database, {"Cy": [5], "Di": [7]})
    shown()
    scored, tally = [], events.tally
    monkeypatch.setattr(events, "tally", lambda record: scored.append(record.seats[0].name) or tally(record))
    enter(database, busy, 0, 2, 20)
    enter(database, busy, 1, 2, 4)
    assert shown() == [
        ("Game 1 · Hole in 1", "Live", "Bo 6", "Ann 9"),
        ("Game 2 · Hole in 1", "Live", "Di 11", "Cy 25"),
    ]
    assert scored == ["Cy"]


def test_it_follows_a_rename_a_finish_and_a_void(database):
    first, second = start(database, {"Ann": [9], "Bo": [6]}), start(database, {"Ann": [5], "Bo": [7]})
    shown()
    roster.rename_player(database, ADMIN, 1, "Anna")
    assert shown()[1] == ("Game 2 · Hole in 1", "Live", "Anna 5", "Bo 7")
    game_changes.finish_game(database, ADMIN, second)
    game_changes.set_void(database, ADMIN, first, void=True)
    assert shown() == [("Game 1 · Hole in 1", "Final", "Anna 5", "Bo 7")]


def test_the_latest_results_are_shown_however_many_tables_are_live(database):
    codes = [start(database, {"Ann": [9], "Bo": [6]}) for _ in range(16)]
    for number in (9, 16, 1):
        game_changes.finish_game(database, ADMIN, codes[number - 1])
    assert [title for title, stage, *_ in shown() if stage == "Final"] == [
        "Game 1 · Hole in 1",
        "Game 16 · Hole in 1",
    ]
    assert len(shown()) == 15


def test_a_restore_to_the_same_revision_is_not_taken_for_no_change(database):
    code, file = start(database, {"Ann": [], "Bo": [6]}), io.BytesIO()
    backups.back_up(database, ADMIN, file)
    for total in (5, 8):
        with backups.checked_backup(io.BytesIO(file.getvalue())) as checked:
            backups.restore(database, ADMIN, checked)
        enter(database, code, 0, 1, total)
        assert f"Ann {total}" in shown()[0]


def test_the_league_table_shows_between_games(database):
    def league():
        return leaderboard.LEADERBOARD_CHANNEL.view(visit_from(None, is_local=True), "tonight")["league"]

    today = clock.now().date()
    add_season(database, ADMIN, "Winter", today, today + timedelta(weeks=9), league=League("hole-in-1"))
    assert league() is None
    game_changes.finish_game(database, ADMIN, start(database, {"Ann": [9], "Bo": [6]}))
    assert league() == {"title": "Winter", "rows": [("1", "Bo", "25"), ("2", "Ann", "20")]}
    start(database, {"Ann": [9], "Bo": [6]})
    assert league() is None


def test_a_podium_stays_up_beside_a_side_game_and_next_weeks_check_in(database):
    code = night(database, "AB", sittings=1)
    play(database, code, 1)
    start(database, {"Cy": [9], "Di": [6]})
    night(database, "", name="Only opened")
    night(database, "A", name="Next week")
    view = leaderboard.LEADERBOARD_CHANNEL.view(visit_from(None, is_local=True), "tonight")
    assert (view["event"]["code"], view["event"]["stage"]) == (code, "over")
    assert [each["name"] for each in view["arriving"]] == ["Next week"]
    assert shown() == [("Game 2 · Hole in 1", "Live", "Di 6", "Cy 9")]


def test_a_game_with_pars_shows_how_each_player_stands_to_par(database):
    start(database, {"Ann": [5], "Bo": [3]}, kind="drives-and-putts", pars=(4, 4, 4))
    [table] = leaderboard.LEADERBOARD_CHANNEL.view(visit_from(None, is_local=True), "tonight")["tables"]
    assert table["columns"] == ["Thru", "Score", "To par"]
    assert [row["scores"] for row in table["rows"]] == [["1", "3", "−1"], ["1", "5", "+1"]]
