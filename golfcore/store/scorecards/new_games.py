"""Storing new games: one set up at the table, or thousands from a spreadsheet, through the same checks."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import cache, partial
from typing import Any

from sqlalchemy import Connection, func, select

from golfcore import clock
from golfcore.club.handicaps import Handicap
from golfcore.errors import ClubhouseError, InvalidEntry
from golfcore.games.registry import is_own
from golfcore.games.scorekeeping.record import Record, check_record
from golfcore.games.scorekeeping.tally import check_result
from golfcore.store.club.access import is_code, random_code
from golfcore.store.club.courses import keep_course
from golfcore.store.club.own_games import keep_own_game
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import enrol, find_player
from golfcore.store.club.settings import Club, load_club
from golfcore.store.db.bulk_rows import insert_rows, write_rows
from golfcore.store.db.database import Database
from golfcore.store.db.schema.games import BLANK_FACTS, games, holes, scores, seats
from golfcore.store.scorecards.change_log import log_change
from golfcore.store.scorecards.games import GAME_COLUMNS, RECORD_COLUMNS, SEAT_COLUMNS, StoredGame
from golfcore.store.scorecards.permission import has_changed, require_open_day
from golfcore.store.standings.handicaps import load_handicaps
from golfcore.store.standings.results import write_results

_BATCH = 500
_FIRST_VERSION = "new"
_EARLIEST_YEAR = 1900


@dataclass(frozen=True)
class NewGame:
    """A record whose players are named, and when it was played: a moment, or only a day."""

    record: Record
    played: datetime | date  # a naive datetime is in the club's time zone
    code: str | None = None
    net: bool = False  # whether `start_game` is to give its players their handicaps


class CodeTaken(ClubhouseError):
    """The game at a code was over before the one that now asks for it began."""


def start_game(database: Database, actor: Actor, new: NewGame, apart: Sequence[str] = ()) -> str:
    """Store a game that is about to be scored, with its course if that is new, and return its code.

    A phone names its own game. Starting one that is there already joins it, unless that was over before
    this began. The names in `apart` are new players, however like a known one.
    """
    actor.require_member("start a game")
    record, played, code = new.record, new.played, new.code
    if code is not None and not is_code(code):
        raise InvalidEntry("This club has no game at that link.")
    with database.write() as connection:
        if code and (there := connection.execute(select(games).where(games.c.code == code)).first()):
            began = played if isinstance(played, datetime) and played.tzinfo else None
            is_later = began and there.finished_at and began > there.finished_at
            if (is_later or there.void) and not has_changed(connection, actor, there.id):
                raise CodeTaken("That game is over.")
            return code
        for name in apart:
            enrol(connection, name, apart=True)
        if is_own(record.kind):
            own = keep_own_game(connection, record.game.title, record.definition)
            record = replace(record, kind=own.kind)
        if new.net:
            record = _with_handicaps(connection, record)
        if record.course:
            pars = [par for hole in sorted(record.facts) if (par := record.facts_of(hole).par)]
            record = replace(record, course=keep_course(connection, record.course, pars))
        [game] = add_games(connection, [replace(new, record=record)])
        require_open_day(connection, actor, game.day)
        log_change(connection, actor, game.id)
    return game.code


def _with_handicaps(connection: Connection, record: Record) -> Record:
    known = load_handicaps(connection, record.kind)
    found = (known.get(find_player(connection, seat.name) or 0, Handicap()) for seat in record.seats)
    seated = zip(record.seats, found, strict=True)
    return replace(record, seats=tuple(replace(seat, handicap=each.per_hole) for seat, each in seated))


def add_games(connection: Connection, new_games: Sequence[NewGame]) -> list[StoredGame]:
    """Check and store games inside the caller's write transaction."""
    club = load_club(connection)
    # Writers take turns, so the ids can be counted out here and the rows inserted in bulk.
    first_id = (connection.scalar(select(func.max(games.c.id))) or 0) + 1
    player_id = cache(partial(enrol, connection))
    stored: list[StoredGame] = []
    for start in range(0, len(new_games), _BATCH):
        for new in new_games[start : start + _BATCH]:
            record = check_record(new.record)
            check_result(record)
            seated = tuple(player_id(seat.name) for seat in record.seats)
            check_distinct(record, seated)
            stored.append(as_stored(replace(new, record=record), first_id + len(stored), seated, club))
        insert_games(connection, stored[start:])
        write_results(connection, stored[start:])
    return stored


def check_distinct(record: Record, player_ids: Sequence[int]) -> None:
    for number, player_id in enumerate(player_ids):
        if (first := player_ids.index(player_id)) != number:
            one, other = record.seats[first].name, record.seats[number].name
            raise InvalidEntry(f"{one} and {other} are one player on the roster, who cannot sit twice.")


def moment_played(played: datetime | date, club: Club) -> datetime:
    moment = played if isinstance(played, datetime) else datetime.combine(played, time(12))
    moment = moment if moment.tzinfo else moment.replace(tzinfo=club.zone)
    # A day's grace, for a sheet or a phone in another time zone.
    if moment.year < _EARLIEST_YEAR or moment > clock.now() + timedelta(days=1):
        raise InvalidEntry(f"A game cannot have been played on {clock.day_label(moment.date())}.")
    return moment


def as_stored(new: NewGame, game_id: int, player_ids: tuple[int, ...], club: Club) -> StoredGame:
    played_at = moment_played(new.played, club)
    cells = [*new.record.entries, *((None, hole) for hole in new.record.facts)]
    return StoredGame(
        id=game_id,
        code=new.code or random_code(10),
        record=new.record,
        player_ids=player_ids,
        versions=dict.fromkeys(cells, _FIRST_VERSION),
        played_at=played_at,
        time_known=isinstance(new.played, datetime),
        day=club.day_of(played_at),
        finished_at=played_at if new.record.finished else None,
        void=False,
        revision=1,
        import_id=None,
    )


def seat_rows(game: StoredGame) -> list[dict[str, Any]]:
    return [
        {"game_id": game.id, "seat": number, "player_id": who, "away": list(seat.away) or None}
        | {name: getattr(seat, name) for name in SEAT_COLUMNS}
        for number, (who, seat) in enumerate(game.seated)
    ]


def game_row(game: StoredGame) -> dict[str, Any]:
    return (
        {name: getattr(game, name) for name in GAME_COLUMNS}
        | {name: getattr(game.record, name) for name in RECORD_COLUMNS}
        | {"side_game": game.record.side_game and asdict(game.record.side_game)}
    )


def insert_games(connection: Connection, batch: Sequence[StoredGame]) -> None:
    insert_rows(connection, games, [{"id": game.id, "code": game.code, **game_row(game)} for game in batch])
    insert_rows(connection, seats, [row for game in batch for row in seat_rows(game)])
    facts = [
        (game.id, hole, *(BLANK_FACTS | f.flat()).values(), _FIRST_VERSION)
        for game in batch
        for hole, f in game.record.facts.items()
    ]
    write_rows(connection, holes, ("game_id", "hole", *BLANK_FACTS, "version"), [facts])
    entries = [
        (game.id, hole, seat, e.cards, e.total, e.penalty, _FIRST_VERSION)
        for game in batch
        for (seat, hole), e in game.record.entries.items()
    ]
    write_rows(connection, scores, scores.c.keys(), [entries])  # each is in the order of the columns
