"""Reading results for the standings."""

import threading
from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from weakref import WeakKeyDictionary, ref

import pandas as pd
from sqlalchemy import Connection, bindparam, func, select, union

from golfcore.caching import remembered
from golfcore.club.periods import ALL_TIME, Period, Season
from golfcore.club.profile import HoleTotals
from golfcore.club.ratings import Rater
from golfcore.club.results import COLUMNS, results_frame, rows_of
from golfcore.games.registry import table_game
from golfcore.store.club.own_games import load_table_games
from golfcore.store.club.roster import Player, load_players
from golfcore.store.club.seasons import load_seasons
from golfcore.store.club.settings import Club, load_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.games import changes, games
from golfcore.store.db.schema.standings import results

_ROWS_A_BATCH = 500
_DAYS = results.c.day.between(bindparam("first_day"), bindparam("last_day"))
_IN_PERIOD = (results.c.kind == bindparam("kind")) & _DAYS
_RESULTS = select(*results.c[COLUMNS]).where(_IN_PERIOD)
_RESULTS = _RESULTS.order_by(*results.c["day", "played_at", "game_id", "seat"])
_LAST_DAY = select(func.max(results.c.day)).where(_IN_PERIOD)
_NEWEST = select(
    *(select(func.coalesce(func.max(table.c.id), 0)).scalar_subquery() for table in (changes, games))
)
_CHANGED = select(changes.c.game_id).where(changes.c.id > bindparam("change")).distinct()
_TOUCHED = select(*results.c["kind", "day"]).where(
    results.c.game_id.in_(union(_CHANGED, select(games.c.id).where(games.c.id > bindparam("game"))))
)


class Reading(NamedTuple):
    """One time that results were read again."""

    first_day: date  # earlier results were left as they were
    revision: str
    newest: tuple[int, ...]  # as in `Ledger`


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
    newest: tuple[int, ...]  # the highest ids of a line of history, and of a game
    readings: list[Reading]  # by day

    def rating_history(self) -> pd.DataFrame:
        return self.rater.history(self.results)

    def revision_on(self, day: date) -> str:
        """Stays the same for as long as the results up to that day do, whatever happens on later ones."""
        return next(each.revision for each in reversed(self.readings) if each.first_day <= day)


_kept: WeakKeyDictionary[Database, dict[str, Ledger]] = WeakKeyDictionary()
_loading: dict[str, threading.Lock] = {}


def load_ledger(database: Database, kind: str) -> Ledger:
    """Brought up to date when the club's revision has moved, whichever process moved it."""
    kept = _kept.setdefault(database, {})
    with _loading.setdefault(table_game(kind).kind, threading.Lock()), database.read() as connection:
        club = load_club(connection)
        if kind not in kept or kept[kind].club.revision != club.revision:
            kept[kind] = _read_ledger(connection, club, kind, kept.get(kind))
        return kept[kind]


def _read_ledger(connection: Connection, club: Club, kind: str, old: Ledger | None) -> Ledger:
    newest = tuple(connection.execute(_NEWEST).one())
    frame, readings = (old.results, old.readings) if old else (results_frame([]), [])
    if stale := _stale(connection, old, newest) if old and old.club.era == club.era else ALL_TIME:
        fresh = connection.execute(_RESULTS, {"kind": kind, **vars(stale)}).partitions(_ROWS_A_BATCH)
        start, stop = rows_of(frame, stale)
        frame = pd.concat([frame.iloc[:start], results_frame(fresh), frame.iloc[stop:]], ignore_index=True)
        readings = [each for each in readings if each.first_day < stale.first_day]
        readings.append(Reading(stale.first_day, club.revision, newest))
    players = load_players(connection)
    names = {player.id: player.name for player in players.values()}
    rater = old.rater if old else Rater(kind)
    return Ledger(kind, club, players, names, load_seasons(connection), frame, rater, newest, readings)


def _stale(connection: Connection, old: Ledger, newest: tuple[int, ...]) -> Period | None:
    """The days on which a game that is new, or whose history has grown, has a result or had one."""
    # A view's snapshot may be older than the ledger that another thread has just read.
    if ahead := [each.first_day for each in old.readings if each.newest > newest]:
        return Period(ahead[0])
    since = dict(zip(("change", "game"), old.newest, strict=True))
    days = [day for kind, day in connection.execute(_TOUCHED, since) if kind == old.kind]
    had = old.results["day"][old.results["game_id"].isin(connection.scalars(_CHANGED, since).all())]
    days += map(date.fromordinal, had.unique())
    return Period(min(days), max(days)) if days else None


def load_hole_totals(database: Database, kind: str, player_id: int, period: Period) -> HoleTotals:
    counted = table_game(kind).stats.counts
    theirs = select(*results.c["spread", *counted]).where(results.c.player_id == player_id, _IN_PERIOD)
    totals = HoleTotals(Counter(), Counter())
    with database.read() as connection:
        for spread, *counts in connection.execute(theirs, {"kind": kind, **vars(period)}):
            totals.counts.update(dict(zip(counted, counts, strict=True)))
            totals.spread.update({(par, strokes): count for par, strokes, count in spread})
    return totals


@remembered(16, lambda database, period=ALL_TIME: (ref(database), load_club(database).revision, period))
def last_days_played(database: Database, period: Period = ALL_TIME) -> dict[str, date]:
    """For each kind of game that has any results in the period. Shared, so read only."""
    with database.read() as connection:
        kinds = load_table_games(connection)
        days = {kind: connection.scalar(_LAST_DAY, {"kind": kind, **vars(period)}) for kind in kinds}
    return {kind: day for kind, day in days.items() if day}
