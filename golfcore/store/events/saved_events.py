"""A stored event, and the ways to find one."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, select

from golfcore import clock
from golfcore.club.events import Entrant, EventSetup, EventTable, leaderboard
from golfcore.errors import InvalidEntry
from golfcore.games.names import lookalike_key
from golfcore.store.club.roster import kept_player, read_players
from golfcore.store.club.settings import Club, load_club
from golfcore.store.db.database import Database, reader
from golfcore.store.db.prepared import Prepared
from golfcore.store.db.schema.club import players
from golfcore.store.db.schema.events import entrants, event_tables, events
from golfcore.store.db.schema.games import changes, games
from golfcore.store.scorecards.games import StoredGame, load_games_at, read_games

_TABLE_OF = (
    select(*events.c["code", "name"], *event_tables.c["sitting", "number"])
    .add_columns((events.c.setup["decided_by"].as_string() == "strokes").label("by_strokes"))
    .join(event_tables)
    .where(event_tables.c.game_id == bindparam("game"))
)
_OUTSIDE = Prepared(
    select(games.c.id)
    .join(event_tables)
    .where(event_tables.c.event_id == bindparam("event"), event_tables.c.sitting == 0, ~games.c.void)
    .order_by(games.c.id)
)
_STANDING = event_tables.join(games, (games.c.id == event_tables.c.game_id) & (event_tables.c.sitting > 0))
_TABLES = Prepared(
    select(*event_tables.c["game_id", "sitting", "number"], games.c.revision)
    .select_from(_STANDING)
    .where(event_tables.c.event_id == bindparam("event"))
    .order_by(*event_tables.c["sitting", "number"])
)
_PRESENT = Prepared(
    select(*players.c["id", "name"])
    .join(entrants)
    .where(entrants.c.event_id == bindparam("event"), entrants.c.present, players.c.merged_into.is_(None))
    .order_by(players.c.id)
)
_EVENT = Prepared(select(events).where(events.c.code == bindparam("code")))
_ACTIVITY = Prepared(
    select(
        select(func.max(changes.c.id)).scalar_subquery().label("change"),
        func.sum(events.c.revision).label("revisions"),
        func.max(events.c.active_at).label("active_at"),
    )
)
_TONIGHTS = Prepared(
    select(
        *events.c["code", "setup", "active_at"],
        func.max(games.c.played_at).label("drawn_at"),
        func.max(event_tables.c.sitting).label("sitting"),
        func.count(games.c.id).filter(games.c.finished_at.is_(None), ~games.c.void).label("live"),
        select(entrants).where(entrants.c.event_id == events.c.id).exists().label("has_entrants"),
    )
    .select_from(events.outerjoin(_STANDING, event_tables.c.event_id == events.c.id))
    .where(events.c.active_at.between(bindparam("since"), bindparam("until")))
    .group_by(events.c.id)
    .order_by(events.c.active_at.desc(), events.c.id.desc())
)
AN_EVENING = timedelta(hours=12)


def players_at(game: StoredGame) -> list[int]:
    """Those whose table of the sitting this is. Someone who left before playing may sit elsewhere."""
    return [
        who
        for who, seat in game.seated
        if not game.void and (seat.last_hole is None or seat.last_hole >= seat.first_hole or seat.fill_missed)
    ]


def is_live(game: StoredGame) -> bool:
    return not (game.record.finished or game.void)


@dataclass(frozen=True)
class Event:
    id: int
    code: str
    setup: EventSetup
    day: date  # of its latest sitting
    revision: int
    present: list[int]
    sittings: list[list[StoredGame]]  # each by table, void ones included
    plan: list[list[list[int]]]
    announced: list[int] | None
    outside: list[StoredGame]  # tables that were played although the draw had been changed
    strict_cut: bool
    numbers: dict[int, int]  # each table's, by its game's id
    early_end: dict[str, Any] | None

    @property
    def latest(self) -> list[StoredGame]:
        return self.sittings[-1] if self.sittings else []

    @cached_property
    def is_playing(self) -> bool:
        """A game of an earlier sitting may have been reopened."""
        return any(is_live(game) for sitting in self.sittings for game in sitting)

    @cached_property
    def has_begun(self) -> bool:
        """Whether a table of the latest sitting has a score."""
        return any(game.record.has_scores and not game.void for game in self.latest)

    @property
    def begun(self) -> int:
        """How many sittings there are, less one that is only drawn."""
        return len(self.sittings) - bool(self.sittings and not self.has_begun)

    @property
    def is_over(self) -> bool:
        """A last sitting that is all void waits for a redraw, unless the result had been announced."""
        is_drawn = len(self.sittings) == self.setup.sittings
        return is_drawn and not self.is_playing and (self.has_begun or self.announced is not None)

    @property
    def can_undo_end(self) -> bool:
        """Whether it was ended early this evening."""
        ended_at = self.early_end and datetime.fromisoformat(self.early_end["at"])
        return bool(ended_at and clock.now() < ended_at + AN_EVENING)

    def place_of(self, game: StoredGame) -> str:
        sitting = next(at for at, tables in enumerate(self.sittings, start=1) if game in tables)
        return f"table {self.numbers[game.id]} in game {sitting}"

    @cached_property
    def tables(self) -> list[list[EventTable]]:
        return [
            [game.table for game in sitting if not (game.void or game.record.friendly)]
            for sitting in self.sittings
        ]

    @cached_property
    def leaderboard(self) -> list[Entrant]:
        return leaderboard(self.setup, self.tables, strict_cut=self.strict_cut)

    def missed_the_cut(self, who: int, sitting: int) -> bool:
        if sitting <= (self.setup.cut_after or sitting):
            return False
        return not any(each.player_id == who and not each.cut for each in self.leaderboard)

    @property
    def winners(self) -> list[int]:
        first = [each.player_id for each in self.leaderboard if each.place == 1 and each.counted]
        return sorted(first) if self.is_over else []


@reader
def load_event(connection: Connection, code: str) -> Event:
    row = _EVENT.first(connection, code=code) if code.isalnum() else None
    if row is None:
        raise InvalidEntry("This club has no event at that link.")
    here = sorted(_PRESENT.run(connection, event=row.id), key=lambda each: lookalike_key(each.name))
    tables = _TABLES.run(connection, event=row.id)
    stored = load_games_at(connection, {each.game_id: each.revision for each in tables})
    roster = read_players(connection) if row.announced else {}
    sittings = [[stored[each.game_id] for each in its] for _, its in groupby(tables, attrgetter("sitting"))]
    return Event(
        id=row.id,
        code=row.code,
        setup=EventSetup(name=row.name, **row.setup),
        day=sittings[-1][0].day if sittings else load_club(connection).day_of(row.active_at),
        revision=row.revision,
        present=[each.id for each in here],
        sittings=sittings,
        plan=row.plan,
        announced=row.announced and sorted(kept_player(roster, who) for who in row.announced),
        outside=list(read_games(connection, [each.id for each in _OUTSIDE.run(connection, event=row.id)])),
        strict_cut=row.strict_cut,
        numbers={each.game_id: each.number for each in tables},
        early_end=row.early_end,
    )


def read_activity(connection: Connection, club: Club) -> str:
    """Different after any change to any event or game. It begins with the id of the latest to a game."""
    latest = _ACTIVITY.first(connection)
    return f"{latest.change} {latest.revisions} {latest.active_at} {club.revision} {club.today()}"


@reader
def load_tonights_codes(connection: Connection, *, results_first: bool = False) -> list[str]:
    """The events opened, checked in to or drawn this evening.

    One in play comes first, then one that is checking in, one that is over, and one that was only opened.
    """
    now = clock.now()
    found = _TONIGHTS.run(connection, since=now - AN_EVENING, until=now + AN_EVENING)
    last_draw = max((row.drawn_at for row in found if row.drawn_at), default=None)

    def rank(row: Any) -> tuple[bool, ...]:
        is_drawn = row.drawn_at is not None and row.drawn_at > now - AN_EVENING
        # A championship with sittings to come is done for tonight once another event has been drawn.
        is_between = row.drawn_at == last_draw and is_drawn and row.sitting < row.setup["sittings"]
        is_in_play = is_between or (is_drawn and row.live > 0)
        is_checking_in = row.has_entrants and not (is_drawn or results_first)
        # One that is dated ahead was active before the clock was set back.
        return row.active_at > now, not is_in_play, not is_checking_in, not is_drawn

    return [row.code for row in sorted(found, key=rank)]


def read_table_of(connection: Connection, game_id: int) -> Row[Any] | None:
    """The event's code and name, whether strokes decide it, and the game's sitting and table number."""
    return connection.execute(_TABLE_OF, {"game": game_id}).first()


def event_codes(database: Database) -> list[str]:
    """The latest first."""
    found = select(events.c.code).order_by(events.c.active_at.desc(), events.c.id.desc())
    return [row.code for row in database.rows(found)]
