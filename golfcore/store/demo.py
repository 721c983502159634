"""The made-up demo club, built in a scratch database."""

import atexit
import json
import shutil
import tempfile
import threading
from datetime import date, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from golfcore.games.record import Record
from golfcore.games.table import Entry, HoleFacts, Seat
from golfcore.paths import SEEDS
from golfcore.store.database import Database
from golfcore.store.new_games import NewGame, add_games
from golfcore.store.opening import open_database
from golfcore.store.roles import COMMAND_LINE
from golfcore.store.settings import load_club, save_club

_building = threading.Lock()


def open_demo() -> Database:
    """This process's demo club. It is built on first use, and deleted on exit."""
    with _building:
        return _build()


@cache
def _build() -> Database:
    demo = json.loads((SEEDS / "demo_club.json").read_text(encoding="utf-8"))
    folder = Path(tempfile.mkdtemp(prefix="clubhouse-demo-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    database = open_database(f"sqlite:///{folder / 'demo.sqlite'}")
    atexit.register(database.close)
    club = load_club(database)
    save_club(
        database, COMMAND_LINE, name=demo["name"], time_zone=club.zone.key, merit_games=club.merit_games
    )
    # Every date moves by whole weeks, so that the last club night was in the past week.
    shift = timedelta(weeks=((club.today() - date.fromisoformat(demo["last_night"])).days - 1) // 7)
    games = [NewGame(_record(game), datetime.fromisoformat(game["played"]) + shift) for game in demo["games"]]
    with database.write() as connection:
        add_games(connection, games)
    return database


def _record(game: dict[str, Any]) -> Record:
    holes = dict(enumerate(game["holes"], start=1))
    return Record(
        kind=game["kind"],
        seats=tuple(map(Seat, game["players"])),
        holes=len(holes),
        rules=game["rules"],
        first_seat=game["first_seat"],
        course=game["course"],
        facts={
            number: HoleFacts(hole.get("par"), hole.get("fore_seat"), hole.get("deck_ran_out", False))
            for number, hole in holes.items()
        },
        entries={
            (seat, number): Entry(cards=hand, penalty=hole.get("penalties", {}).get(str(seat)))
            for number, hole in holes.items()
            for seat, hand in enumerate(hole["hands"])
        },
        finished=True,
    )
