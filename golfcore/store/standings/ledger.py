"""Reading results for the standings."""

import threading
from dataclasses import dataclass, field
from datetime import date
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd
from sqlalchemy import Connection, func, select

from golfcore.club.periods import ALL_TIME, Period, Season
from golfcore.club.profile import HoleTotals, hole_totals
from golfcore.club.ratings import Rater
from golfcore.club.results import COLUMNS, results_frame
from golfcore.games.registry import table_game
from golfcore.store.club.own_games import read_table_games
from golfcore.store.club.roster import Player, read_roster
from golfcore.store.club.seasons import read_seasons
from golfcore.store.club.settings import Club, read_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.games import changes
from golfcore.store.db.schema.standings import results

_ROWS_A_BATCH = 500


@dataclass(frozen=True, eq=False)
class Ledger:
    """One game's results, with the roster, seasons and settings of that instant. Shared, so read only."""

    kind: str
    club: Club
    players: dict[int, Player]
    names: dict[int, str]
    seasons: list[Season]
    results: pd.DataFrame  # as `club.results` describes
    rater: Rater  # handed on from one revision to the next
    last_change: int  # the id of the newest line of any game's history

    def rating_history(self) -> pd.DataFrame:
        return self.rater.history(self.results)


@dataclass
class _Kept:
    ledger: Ledger | None = None
    loading: threading.Lock = field(default_factory=threading.Lock)


_kept: WeakKeyDictionary[Database, dict[str, _Kept]] = WeakKeyDictionary()


def load_ledger(database: Database, kind: str) -> Ledger:
    """Brought up to date when the club's revision has moved, whichever process moved it."""
    kept = _kept.setdefault(database, {}).setdefault(table_game(kind).kind, _Kept())
    with kept.loading, database.read() as connection:
        club = read_club(connection)
        if kept.ledger is None or kept.ledger.club.revision != club.revision:
            kept.ledger = _read_ledger(database, connection, club, kind, kept.ledger)
        return kept.ledger


def _read_ledger(
    database: Database, connection: Connection, club: Club, kind: str, old: Ledger | None
) -> Ledger:
    last_change = connection.scalar(select(func.max(changes.c.id))) or 0
    # A view's snapshot may be older than the ledger that another thread has just read.
    if old and old.club.era == club.era and old.last_change <= last_change:
        frame = old.results
        if since := _first_day_changed(connection, kind, old):
            earlier = frame.iloc[: np.searchsorted(frame["day"], since.toordinal())]
            frame = pd.concat([earlier, _read_results(connection, kind, since)], ignore_index=True)
    else:
        frame = _read_results(connection, kind, date.min)
    players = read_roster(connection, database)
    return Ledger(
        kind,
        club,
        players,
        {player.id: player.name for player in players.values()},
        read_seasons(connection),
        frame,
        old.rater if old else Rater(kind),
        last_change,
    )


def _first_day_changed(connection: Connection, kind: str, old: Ledger) -> date | None:
    """Of the games whose history has grown, the earliest day on which one has a result, or had one."""
    touched = select(changes.c.game_id).where(changes.c.id > old.last_change).distinct()
    now = connection.execute(select(results.c.kind, results.c.day).where(results.c.game_id.in_(touched)))
    days = [day for its_kind, day in now if its_kind == kind]
    before = old.results["day"][old.results["game_id"].isin(set(connection.scalars(touched)))]
    return min([*days, *map(date.fromordinal, before.head(1))], default=None)


def _read_results(connection: Connection, kind: str, since: date) -> pd.DataFrame:
    rows = connection.execute(
        select(*results.c[COLUMNS])
        .where(results.c.kind == kind, results.c.day >= since)
        .order_by(*results.c["day", "played_at", "game_id", "seat"])
    )
    return results_frame(rows.partitions(_ROWS_A_BATCH))


def load_hole_totals(database: Database, kind: str, player_id: int, period: Period) -> HoleTotals:
    counted = table_game(kind).stats.counts
    summaries = select(results.c.spread, *(results.c[name] for name in counted))
    theirs = summaries.where(results.c.player_id == player_id, results.c.kind == kind)
    with database.read() as connection:
        rows = connection.execute(theirs.where(results.c.day.between(period.first_day, period.last_day)))
        return hole_totals(rows, counted)


def last_days_played(database: Database, period: Period = ALL_TIME) -> dict[str, date]:
    """For each kind of game that has any results in the period."""
    with database.read() as connection:
        latest = select(func.max(results.c.day)).where(
            results.c.day.between(period.first_day, period.last_day)
        )
        kinds = read_table_games(connection)
        days = {kind: connection.scalar(latest.where(results.c.kind == kind)) for kind in kinds}
    return {kind: day for kind, day in days.items() if day}
