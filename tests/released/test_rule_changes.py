"""What was settled under release 1.1's rules stays as it was."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from golfcore.club.periods import Season, Span
from golfcore.display.scope import Scope
from golfcore.store.club.seasons import change_season, load_seasons
from golfcore.store.events.saved_events import event_codes, load_event
from golfcore.store.opening import open_database
from golfcore.store.standings.ledger import load_ledger
from tests.support import ADMIN, add_season


def upgraded(tmp_path, *statements):
    """Release 1.1's club, with some changes made before the upgrade."""
    shutil.copy(Path(__file__).parent / "1.1" / "club.sqlite", tmp_path)
    with closing(sqlite3.connect(tmp_path / "club.sqlite")) as connection, connection:
        for statement in statements:
            connection.execute(statement)
    return closing(open_database())


def test_a_season_that_had_ended_keeps_its_joint_champions(tmp_path):
    running = "INSERT INTO seasons VALUES (7, 'Running', '2026-03-01', '2199-01-01')"
    with upgraded(tmp_path, "UPDATE club SET merit_games = 1", running) as club:
        spring = next(season for season in load_seasons(club) if season.name == "Spring")
        change_season(club, ADMIN, Season(spring.id, "Renamed", spring.period))
        add_season(club, ADMIN, "Added since", date(2026, 3, 1), date(2026, 5, 31))
        places = {
            season.name: [
                row.place for row in Scope(club, load_ledger(club, "hole-in-1"), Span.of(season)).table()
            ]
            for season in load_seasons(club)
        }
    assert places == {"Renamed": [1, 1, 3], "Running": [1, 2, 3], "Added since": [1, 2, 3]}


def test_a_cut_that_had_been_made_stands_and_so_do_its_handicaps(tmp_path):
    cut = json.dumps({"cut_after": 1, "cut_to": 2})
    with upgraded(tmp_path, f"UPDATE events SET setup = json_patch(setup, '{cut}')") as club:
        event = load_event(club, event_codes(club)[0])
    assert event.strict_cut
    assert [(each.player_id, each.total("net")) for each in event.leaderboard] == [(3, 9), (1, 10)]
