"""Reading table games."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import count
from threading import Lock
from typing import Any
from weakref import ref

from cachetools import LRUCache
from sqlalchemy import BindParameter, ColumnElement, Connection, Row, bindparam, select

from golfcore import clock
from golfcore.club.events import EventTable
from golfcore.errors import InvalidEntry
from golfcore.games.registry import table_game
from golfcore.games.scorekeeping.entries import Entry, HoleFacts, Seat
from golfcore.games.scorekeeping.record import Record, SideGame
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import Club, load_club
from golfcore.store.db.database import Database, is_writing, reader
from golfcore.store.db.prepared import Prepared
from golfcore.store.db.schema.club import players
from golfcore.store.db.schema.events import event_tables, events
from golfcore.store.db.schema.games import changes, games, holes, scores, seats

# Where a score goes: (seat, hole). A seat of None means the hole's own facts.
Cell = tuple[int | None, int]
_Rows = Sequence[Any]

# The columns that are fields of the same name: of a StoredGame, of its Record and of a Seat.
GAME_COLUMNS = "played_at", "time_known", "day", "finished_at", "void", "revision", "import_id"
RECORD_COLUMNS = "kind", "rules", "scoring_version", "holes", "first_seat", "course", "friendly", "definition"
SEAT_COLUMNS = "first_hole", "last_hole", "fill_missed", "whole_total", "handicap"

_BATCH = 500
_RECENT_GAMES = 100
_PAST_MIDNIGHT = timedelta(hours=6)
_IDS: BindParameter[list[int]] = bindparam("ids", expanding=True)
_ROWS = select(games, events.c.name.label("event")).outerjoin_from(games, event_tables).outerjoin(events)
_GAMES = _ROWS.where(games.c.id.in_(_IDS))
_BY_CODE = Prepared(_ROWS.where(games.c.code == bindparam("code")))
_CODES: BindParameter[list[str]] = bindparam("codes", expanding=True)
_STATES = select(*games.c["code", "revision", "finished_at", "void"]).where(games.c.code.in_(_CODES))
_TONIGHT = Prepared(
    select(*games.c["id", "revision", "finished_at"])
    .where(games.c.day >= bindparam("first_day"), ~games.c.void)
    .where((games.c.day == bindparam("today")) | (games.c.played_at > bindparam("evening")))
    .order_by(games.c.played_at, games.c.id)
)
_NAMED_SEATS = select(seats, players.c.name).join(players).order_by(seats.c.seat)
_SEATS = _NAMED_SEATS.where(seats.c.game_id.in_(_IDS))
_HOLES = select(holes).where(holes.c.game_id.in_(_IDS))
_SCORES = select(scores).where(scores.c.game_id.in_(_IDS))
_SEATS_OF_ONE = Prepared(_NAMED_SEATS.where(seats.c.game_id == bindparam("game")))
_FACTS_ON, _SCORES_ON = (
    Prepared(select(table).filter_by(game_id=bindparam("game"), hole=bindparam("hole")))
    for table in (holes, scores)
)


@dataclass(frozen=True)
class StoredGame:
    id: int
    code: str  # names the game in a URL
    record: Record
    player_ids: tuple[int, ...]  # by seat
    versions: dict[Cell, str]  # a cell that was never written has the version ""
    played_at: datetime
    time_known: bool
    day: date
    finished_at: datetime | None
    void: bool
    revision: int
    import_id: int | None
    event: str | None = None  # the name of the one that it is a table of

    @property
    def counts(self) -> bool:
        return self.record.finished and not self.void and not self.record.friendly

    @property
    def seated(self) -> list[tuple[int, Seat]]:
        """Each seat, after its player's id."""
        return list(zip(self.player_ids, self.record.seats, strict=True))

    @cached_property
    def table(self) -> EventTable:
        return EventTable(self.player_ids, self.record)

    @property
    def was_scored(self) -> bool:
        """Whether it ever held a score, even one that has been cleared."""
        return self.record.totals_only or any(seat is not None for seat, _ in self.versions)


# As many scores as a championship of 500 has. Not `remembered`, which would read the games one at a time.
_kept: LRUCache[object, StoredGame] = LRUCache(150_000, lambda game: 10 + len(game.versions))
_keeping = Lock()


def read_game_row(connection: Connection, code: str) -> Row[Any]:
    row: Row[Any] | None = _BY_CODE.first(connection, code=code) if code.isalnum() else None
    if row is None:
        raise InvalidEntry("This club has no game at that link.")
    return row


def read_game_states(connection: Connection, codes: list[str]) -> _Rows:
    """The code and revision of each of these games, and whether it is over."""
    return connection.execute(_STATES, {"codes": codes}).all()


@reader
def load_game(connection: Connection, code: str) -> StoredGame:
    return _read_whole(connection, [read_game_row(connection, code)])[0]


def read_part(connection: Connection, row: Row[Any], only: Collection[int] | None) -> StoredGame:
    """With the cells of only these holes, which costs the same however long the card is. None reads all."""
    if only is None:
        return _read_whole(connection, [row])[0]
    noted, scored = (
        [cell for hole in only for cell in cells.run(connection, game=row.id, hole=hole)]
        for cells in (_FACTS_ON, _SCORES_ON)
    )
    return _assemble([row], _SEATS_OF_ONE.run(connection, game=row.id), noted, scored)[0]


def read_games(connection: Connection, ids: Sequence[int]) -> Iterator[StoredGame]:
    """Games in the order of `ids`, fetched a batch at a time."""
    for start in range(0, len(ids), _BATCH):
        batch = list(ids[start : start + _BATCH])
        rows = {row.id: row for row in connection.execute(_GAMES, {"ids": batch})}
        yield from _read_whole(connection, [rows[game_id] for game_id in batch if game_id in rows])


@reader
def load_games_at(connection: Connection, revisions: dict[int, int]) -> dict[int, StoredGame]:
    """The games that now have these revisions, by id. Only those that have changed are read. Read only."""
    club = ref(connection.engine), load_club(connection).era
    with _keeping:
        found = {game_id: _kept.get((club, game_id)) for game_id in revisions}
    same = {game.id: game for game in found.values() if game and game.revision == revisions[game.id]}
    fresh = {game.id: game for game in read_games(connection, list(revisions.keys() - same.keys()))}
    if not is_writing(connection):
        with _keeping:
            _kept.update({(club, game.id): game for game in fresh.values()})
    return same | fresh


def read_rematch_code(connection: Connection, code: str) -> str:
    """The same for every phone, so that the second to ask joins the first: `abcR1`, then `abcR2`."""
    first, _, number = code.partition("R")
    over = select(games.c.id).where(games.c.finished_at.is_not(None) | games.c.void)
    later = (f"{first}R{each}" for each in count(int(number) + 1 if number.isdigit() else 1))
    return next(each for each in later if not connection.scalar(over.where(games.c.code == each)))


def unfinished_games(database: Database, limit: int | None = 20) -> list[StoredGame]:
    return _newest(database, games.c.finished_at.is_(None) & games.c.void.is_(False), limit)


def latest_game(database: Database, actor: Actor) -> StoredGame | None:
    """For "same again": this device's last game if it is recent, since other tables have other players."""
    in_an_event = games.c.id.in_(select(event_tables.c.game_id))
    by_hand = games.c.import_id.is_(None) & ~games.c.void & ~in_an_event
    recent = select(games.c.id).where(by_hand).order_by(games.c.id.desc()).limit(_RECENT_GAMES)
    touched = (
        select(changes.c.game_id).filter_by(device_id=actor.device_id).where(changes.c.game_id.in_(recent))
    )
    found = _newest(database, games.c.id.in_(touched), 1) or _newest(database, by_hand, 1)
    return found[0] if found else None


@reader
def load_tonight(connection: Connection, club: Club) -> _Rows:
    """The id, revision and finish of today's games, and those of an evening that has run past midnight."""
    evening = clock.now() - _PAST_MIDNIGHT
    return _TONIGHT.run(connection, evening=evening, first_day=club.day_of(evening), today=club.today())


def recent_players(database: Database) -> list[int]:
    """Who sat in the last few games, latest first."""
    latest = select(seats.c.player_id).order_by(seats.c.game_id.desc(), seats.c.seat).limit(200)
    return list(dict.fromkeys(row.player_id for row in database.rows(latest)))


def _newest(database: Database, condition: ColumnElement[bool], limit: int | None) -> list[StoredGame]:
    with database.read() as connection:
        rows = connection.execute(_ROWS.where(condition).order_by(games.c.id.desc()).limit(limit))
        return _read_whole(connection, rows.all())


def _read_whole(connection: Connection, rows: _Rows) -> list[StoredGame]:
    ids = {"ids": [row.id for row in rows]}
    return _assemble(rows, *(connection.execute(part, ids).all() for part in (_SEATS, _HOLES, _SCORES)))


def _assemble(rows: _Rows, seat_rows: _Rows, hole_rows: _Rows, score_rows: _Rows) -> list[StoredGame]:
    seated: dict[int, list[Row[Any]]] = defaultdict(list)
    facts: dict[int, dict[int, HoleFacts]] = defaultdict(dict)
    entries: dict[int, dict[tuple[int, int], Entry]] = defaultdict(dict)
    versions: dict[int, dict[Cell, str]] = defaultdict(dict)
    for row in seat_rows:
        seated[row.game_id].append(row)
    noted = {row.id: table_game(row.kind).facts for row in rows}
    # A paper card has no holes, but its pars are kept in case its totals are put back.
    on_paper = {row.game_id for row in seat_rows if row.whole_total is not None}
    for row in hole_rows:
        if row.game_id in on_paper:
            continue
        flat = {fact.key: getattr(row, fact.key) for fact in noted[row.game_id]}
        facts[row.game_id][row.hole] = HoleFacts.of({"par": row.par, **flat})
        versions[row.game_id][None, row.hole] = row.version
    for game_id, hole, seat, cards, total, penalty, version in score_rows:
        if (cards, total, penalty) != (None, None, None):
            entries[game_id][seat, hole] = Entry(cards, total, penalty)
        versions[game_id][seat, hole] = version
    return [_stored(row, seated[row.id], facts[row.id], entries[row.id], versions[row.id]) for row in rows]


def _stored(row: Any, seated: _Rows, facts: dict[int, HoleFacts], entries: Any, versions: Any) -> StoredGame:
    record = Record(
        **_fields(row, RECORD_COLUMNS),
        seats=tuple(
            Seat(seat.name, away=tuple(seat.away or ()), **_fields(seat, SEAT_COLUMNS)) for seat in seated
        ),
        # A shortened game keeps its later pars, in case it is lengthened again.
        facts={hole: fact for hole, fact in facts.items() if hole <= row.holes},
        entries=entries,
        finished=row.finished_at is not None,
        side_game=row.side_game and SideGame(**row.side_game),
    )
    columns = _fields(row, ("id", "code", "event", *GAME_COLUMNS))
    player_ids = tuple(seat.player_id for seat in seated)
    return StoredGame(**columns, record=record, player_ids=player_ids, versions=versions)


def _fields(row: Any, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}
