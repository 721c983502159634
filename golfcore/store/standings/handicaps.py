"""Each player's handicap as it stands or stood, and the ones that an admin sets."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from itertools import groupby
from typing import Any
from weakref import ref

from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select

from golfcore.caching import remembered
from golfcore.club.handicaps import LATEST_GAMES, Handicap, LatestGames, Outing
from golfcore.club.periods import Period
from golfcore.errors import InvalidEntry
from golfcore.games.registry import table_game
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import load_club, new_revision
from golfcore.store.db.database import Database, reader
from golfcore.store.db.schema.events import event_tables, set_handicaps
from golfcore.store.db.schema.games import games, seats
from golfcore.store.db.schema.standings import results
from golfcore.store.scorecards.games import StoredGame
from golfcore.store.standings.outcomes import played_holes

_ORDER_OF_PLAY = results.c["day", "played_at", "game_id"]
_RESULTS = select(*results.c["day", "player_id", "game_id", "total", "holes", "outcomes"])
_RESULTS = _RESULTS.order_by(*_ORDER_OF_PLAY)
_SET = select(set_handicaps).filter_by(kind=bindparam("kind")).order_by("day")
_PAST_MIDNIGHT = timedelta(hours=6)  # an event's games this close together are of one night


@reader
@remembered(16, key=lambda connection, kind: (ref(connection.engine), load_club(connection).revision, kind))
def load_handicaps(connection: Connection, kind: str) -> dict[int, Handicap]:
    """By player. Someone who has none plays off 0. Shared, so read only."""
    latest = _read_latest(connection, kind, date.max)
    return latest.handicaps() | _by_hand(connection.execute(_SET, {"kind": kind}).all(), date.max)


def load_nightly_handicaps(database: Database, kind: str, period: Period) -> dict[date, dict[int, float]]:
    """For each day of play in the period, strokes a hole by player, as they stood before that day.

    Each day has those who played. The period's last day has everyone, since anyone may yet play.
    """
    in_period = (results.c.kind == kind) & results.c.day.between(period.first_day, period.last_day)
    with database.read() as connection:
        latest = _read_latest(connection, kind, period.first_day)
        rows = connection.execute(_RESULTS.where(in_period)).all()
        set_by_hand = connection.execute(_SET, {"kind": kind}).all()
    nightly, has_par = {}, table_game(kind).has_par
    by_day = {day: list(its_rows) for day, its_rows in groupby(rows, key=lambda row: row.day)}
    by_day.setdefault(period.last_day, [])
    for day, played in by_day.items():
        players = None if day == period.last_day else {row.player_id for row in played}
        stood = latest.handicaps(players) | _by_hand(set_by_hand, day)
        nightly[day] = {who: each.per_hole for who, each in stood.items()}
        _add(latest, played, has_par)
    return nightly


def _by_hand(rows: Sequence[Row[Any]], before: date) -> dict[int, Handicap]:
    latest = {row.player_id: row.per_hole for row in rows if row.day < before}
    return {who: Handicap(each, by_hand=True) for who, each in latest.items() if each is not None}


def _read_latest(connection: Connection, kind: str, before: date) -> LatestGames:
    newest_first = [each.desc() for each in _ORDER_OF_PLAY]
    age = func.row_number().over(partition_by=results.c.player_id, order_by=newest_first)
    earlier = (results.c.kind == kind) & (results.c.day < before)
    aged = select(*results.c["game_id", "seat"], age.label("age")).where(earlier).subquery()
    same = (aged.c.game_id == results.c.game_id) & (aged.c.seat == results.c.seat)
    rows = connection.execute(_RESULTS.join(aged, same).where(aged.c.age <= LATEST_GAMES)).all()
    _add(latest := LatestGames(), rows, table_game(kind).has_par)
    return latest


def _add(latest: LatestGames, rows: Iterable[Any], has_par: bool) -> None:
    for _, who, game_id, total, holes, outcomes in rows:
        if outcomes or has_par or not holes:
            scores = [strokes - par for par, strokes in played_holes(outcomes) if par or not has_par]
            latest.add(who, Outing(game_id, sum(scores), len(scores)))
        else:  # only the total was kept
            latest.add(who, Outing(game_id, total, holes))


def read_event_handicaps(
    connection: Connection, event_id: int, kind: str, at: datetime, players: Sequence[int]
) -> dict[int, float]:
    """Theirs on the night of `at`: as fixed at their first draw of that night, or else as it stands."""
    same_day = games.c.day == load_club(connection).day_of(at)
    that_night = same_day | games.c.played_at.between(at - _PAST_MIDNIGHT, at)
    drawn = connection.execute(
        select(seats.c.player_id, seats.c.handicap)
        .select_from(seats.join(games).join(event_tables))
        .where(event_tables.c.event_id == event_id, seats.c.handicap.is_not(None), that_night)
        .order_by(games.c.id)
    )
    fixed = dict(drawn.all())
    standing = load_handicaps(connection, kind) if set(players) - fixed.keys() else {}
    return {who: fixed.get(who, standing.get(who, Handicap()).per_hole) for who in players}


def read_handicap_in(connection: Connection, game: StoredGame, player_id: int) -> float:
    """For a late joiner: the one that the game's event has fixed for the night, or else today's."""
    if event_id := connection.scalar(select(event_tables.c.event_id).filter_by(game_id=game.id)):
        fixed = read_event_handicaps(connection, event_id, game.record.kind, game.played_at, [player_id])
        return fixed[player_id]
    return load_handicaps(connection, game.record.kind).get(player_id, Handicap()).per_hole


def set_handicap(database: Database, actor: Actor, kind: str, player_id: int, per_hole: float | None) -> None:
    """None goes back to working it out from their games."""
    actor.require_admin("set a handicap")
    least, most = table_game(kind).score_range(None, {})
    if per_hole is not None and not abs(per_hole) <= most - least:
        word = table_game(kind).hole_word
        raise InvalidEntry(f"A handicap is at most {most - least} strokes a {word} either way.")
    with database.write() as connection:
        todays = {"player_id": player_id, "kind": kind, "day": load_club(connection).today()}
        connection.execute(delete(set_handicaps).filter_by(**todays))
        connection.execute(insert(set_handicaps).values(per_hole=per_hole, **todays))
        new_revision(connection)
