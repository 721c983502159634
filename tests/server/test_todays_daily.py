import subprocess
import sys
from datetime import UTC, date, datetime

from golfcore import clock
from golfcore.games.solitaire.game import Setup
from golfcore.server.solitaire.daily import TodaysDaily, todays_daily
from golfcore.server.visit import Visit
from golfcore.store.club.settings import load_club
from tests.solitaire_support import as_player, send, start_game
from tests.support import MEMBER


def test_todays_daily_starts_resumes_and_shows_it_with_the_streak(database, monkeypatch):
    def on(day):
        monkeypatch.setattr(clock, "now", lambda: datetime(2026, 3, day, 12, tzinfo=UTC))
        return todays_daily(
            Visit(database, as_player(database, MEMBER, "Al"), load_club(database), is_local=True)
        )

    assert on(5) == TodaysDaily({"daily": "mini"}, None, False, 0)
    code = start_game(database, MEMBER, Setup.daily("biggy", date(2026, 3, 5)), "Al")
    assert on(5) == TodaysDaily({"game": code}, None, True, 0)
    send(database, MEMBER, code, "draw", "give-up")
    assert on(5) == TodaysDaily({"game": code}, 0, False, 1)
    assert on(6) == TodaysDaily({"daily": "biggy"}, None, False, 1)
    assert on(7).streak == 0


def test_it_imports_neither_numba_nor_our_charts():
    script = "import sys, golfcore.server.solitaire.daily; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numba", "golfcore.ui.charts"} & set(loaded)
