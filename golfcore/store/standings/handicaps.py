"""Each player's handicap as it stands or stood, and the ones that an admin sets."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from itertools import groupby
from typing import Any
from weakref import ref

from sqlalchemy import Connection, Row, delete, func, insert, select

from golfcore.caching import remembered
from golfcore.club.handicaps import LATEST_GAMES, Handicap, Outing, handicaps
from golfcore.club.periods import Period
from golfcore.errors import InvalidEntry
from golfcore.games.registry import table_game
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import new_revision, read_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.events import event_tables, set_handicaps
from golfcore.store.db.schema.games import games, seats
from golfcore.store.db.schema.standings import results
from golfcore.store.scorecards.games import StoredGame
from golfcore.store.standings.outcomes import played_holes

_ORDER_OF_PLAY = results.c["day", "played_at", "game_id"]
_PAST_MIDNIGHT = timedelta(hours=6)  # an event's games this close together are of one night


def load_handicaps(database: Database, kind: str) -> dict[int, Handicap]:
    with database.read() as connection:
        return read_handicaps(connection, kind)


@remembered(16, key=lambda connection, kind: (ref(connection.engine), read_club(connection).revision, kind))
def read_handicaps(connection: Connection, kind: str) -> dict[int, Handicap]:
    """By player. Someone who has none plays off 0. Shared, so read only."""
    return _read_history(connection, kind, date.max).handicaps_before(date.max)


def load_nightly_handicaps(database: Database, kind: str, period: Period) -> dict[date, dict[int, float]]:
    """For each day of play in the period, strokes a hole by player, as they stood before that day."""
    in_period = (results.c.kind == kind) & results.c.day.between(period.first_day, period.last_day)
    with database.read() as connection:
        history = _read_history(connection, kind, period.first_day)
        rows = connection.execute(select(results).where(in_period).order_by(*_ORDER_OF_PLAY)).all()
    nightly = {}
    for day, played in groupby(rows, key=lambda row: row.day):
        nightly[day] = {who: each.per_hole for who, each in history.handicaps_before(day).items()}
        history.add(played)
    return nightly


class _History:
    """Each player's latest games, and every handicap that an admin has set."""

    def __init__(self, set_by_hand: Sequence[Row[Any]]) -> None:
        self._set_by_hand = set_by_hand
        self._latest: dict[int, deque[Outing | None]] = defaultdict(lambda: deque(maxlen=LATEST_GAMES))

    def add(self, rows: Iterable[Row[Any]]) -> None:
        for result in rows:
            self._latest[result.player_id].append(_outing(result))

    def handicaps_before(self, day: date) -> dict[int, Handicap]:
        usable = {who: list(filter(None, latest)) for who, latest in self._latest.items() if any(latest)}
        by_hand = {row.player_id: row.per_hole for row in self._set_by_hand if row.day < day}
        return handicaps(usable) | {
            who: Handicap(per_hole, by_hand=True) for who, per_hole in by_hand.items() if per_hole is not None
        }


def _read_history(connection: Connection, kind: str, before: date) -> _History:
    newest_first = [each.desc() for each in _ORDER_OF_PLAY]
    age = func.row_number().over(partition_by=results.c.player_id, order_by=newest_first)
    earlier = (results.c.kind == kind) & (results.c.day < before)
    aged = select(*results.c["game_id", "seat"], age.label("age")).where(earlier).subquery()
    same = (aged.c.game_id == results.c.game_id) & (aged.c.seat == results.c.seat)
    latest = select(results).join(aged, same).where(aged.c.age <= LATEST_GAMES).order_by(*_ORDER_OF_PLAY)
    history = _History(connection.execute(select(set_handicaps).filter_by(kind=kind).order_by("day")).all())
    history.add(connection.execute(latest))
    return history


def _outing(result: Row[Any]) -> Outing | None:
    """What a result adds to a handicap, if anything."""
    has_par = table_game(result.kind).has_par
    if scores := [strokes - par for par, strokes in played_holes(result.outcomes) if par or not has_par]:
        return Outing(result.game_id, sum(scores), len(scores))
    if result.holes and not result.outcomes and not has_par:  # only the total was kept
        return Outing(result.game_id, result.total, result.holes)
    return None


def read_event_handicaps(
    connection: Connection, event_id: int, kind: str, at: datetime, players: Sequence[int]
) -> dict[int, float]:
    """Theirs on the night of `at`: as fixed at their first draw of that night, or else as it stands."""
    that_night = (games.c.day == read_club(connection).day_of(at)) | games.c.played_at.between(
        at - _PAST_MIDNIGHT, at
    )
    drawn = connection.execute(
        select(seats.c.player_id, seats.c.handicap)
        .select_from(seats.join(games).join(event_tables))
        .where(event_tables.c.event_id == event_id, seats.c.handicap.is_not(None), that_night)
        .order_by(games.c.id)
    )
    fixed = dict(drawn.all())
    standing = read_handicaps(connection, kind) if set(players) - fixed.keys() else {}
    return {who: fixed.get(who, standing.get(who, Handicap()).per_hole) for who in players}


def read_handicap_in(connection: Connection, game: StoredGame, player_id: int) -> float:
    """For a late joiner: the one that the game's event has fixed for the night, or else today's."""
    if event_id := connection.scalar(select(event_tables.c.event_id).filter_by(game_id=game.id)):
        return read_event_handicaps(connection, event_id, game.record.kind, game.played_at, [player_id])[
            player_id
        ]
    return read_handicaps(connection, game.record.kind).get(player_id, Handicap()).per_hole


def set_handicap(database: Database, actor: Actor, kind: str, player_id: int, per_hole: float | None) -> None:
    """None goes back to working it out from their games."""
    actor.require_admin("set a handicap")
    least, most = table_game(kind).score_range(None, {})
    if per_hole is not None and not abs(per_hole) <= most - least:
        raise InvalidEntry(
            f"A handicap is at most {most - least} strokes a {table_game(kind).hole_word} either way."
        )
    with database.write() as connection:
        todays = {"player_id": player_id, "kind": kind, "day": read_club(connection).today()}
        connection.execute(delete(set_handicaps).filter_by(**todays))
        connection.execute(insert(set_handicaps).values(per_hole=per_hole, **todays))
        new_revision(connection)
