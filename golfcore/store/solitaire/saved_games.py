"""A stored Solitaire game, and the ways to find one."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, select, true

from golfcore import clock
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.games.solitaire.game import Hole, Setup
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import Club
from golfcore.store.db.database import Database, reader
from golfcore.store.db.schema.club import players
from golfcore.store.db.schema.solitaire import solitaire_games as games
from golfcore.store.db.schema.solitaire import solitaire_holes as holes
from golfcore.store.solitaire.owners import Owner, open_to

# The first thing that made a game practice, unless it has since been discarded.
Practice = Literal[
    "chosen", "pasted", "pocket", "retry", "seen", "undo", "hint", "light", "layout", "visitor", "discarded"
]

_AS_STORED = ("id", "code", "device_id", "player_id", "practice", "ranked", "finished_at")
_DAILY_GRACE = timedelta(hours=1)  # for someone who starts just before midnight
UNFINISHED = games.c.finished_at.is_(None) & games.c.practice.is_distinct_from("discarded")

SEALED = "Hints, the layout and retries are kept back while others can still play this daily deal."


class HoleScore(NamedTuple):
    """A hole that has been dealt. Until it is over, it is scored as if given up."""

    moves: str
    is_over: bool
    points: int
    golf_score: int
    cleared: bool
    longest_chain: int


@dataclass(frozen=True)
class Game:
    id: int
    code: str
    device_id: str
    player_id: int | None
    player: str | None
    setup: Setup
    practice: Practice | None
    ranked: bool  # a member's, and not practice
    finished_at: datetime | None
    recent_actions: tuple[str, ...]
    scores: tuple[HoleScore, ...]

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    @property
    def owner(self) -> Owner:
        return Owner(self.player_id, self.device_id)

    @property
    def needs_name(self) -> bool:
        return self.finished and self.ranked and self.player is None

    @property
    def hole_number(self) -> int:
        return len(self.scores)

    @property
    def last_action(self) -> str:
        return self.recent_actions[-1] if self.recent_actions else ""

    @cached_property
    def current(self) -> Hole:
        return self.hole(self.hole_number)

    @property
    def played(self) -> tuple[HoleScore, ...]:
        return tuple(score for score in self.scores if score.is_over)

    @property
    def points(self) -> int:
        return sum(score.points for score in self.played)

    @property
    def golf_score(self) -> int:
        return sum(score.golf_score for score in self.played)

    def hole(self, number: int) -> Hole:
        return Hole.from_text(self.setup.start_of(number), self.scores[number - 1].moves)

    def belongs_to(self, actor: Actor) -> bool:
        is_theirs = actor.player_id is not None and actor.player_id == self.player_id
        return is_theirs or self.device_id == actor.device_id

    def has_lapsed(self, club: Club) -> bool:
        """Whether this is an unfinished daily whose day is over."""
        return not self.finished and self.setup.day is not None and not self.is_sealed(club)

    def is_sealed(self, club: Club) -> bool:
        """Whether this is a daily that can still be played for a place, so that nothing may give it away."""
        return self.setup.day is not None and self.setup.day >= first_open_day(club)


class DailyInPlay(NotAllowed):
    """Starting another game would give this daily up, and nobody has agreed to that."""

    def __init__(self, daily: Game) -> None:
        super().__init__("A daily deal is in play on this device. Finish it or give it up first.")
        self.daily = daily


def first_open_day(club: Club) -> date:
    """It is too late to move in the daily deals of any earlier day."""
    return club.day_of(clock.now() - _DAILY_GRACE)


@reader
def load_game(connection: Connection, code: str) -> Game:
    found = load_games(connection, games.c.code == code) if code.isascii() and code.isalnum() else []
    if not found:
        raise InvalidEntry("This club has no Solitaire game with that link.")
    return found[0]


@reader
def load_own_game(connection: Connection, actor: Actor, code: str) -> Game:
    game = load_game(connection, code)
    if not game.belongs_to(actor):
        raise NotAllowed("Only this game’s player, or the device that began it, can play it.")
    return game


def recent_games(database: Database, actor: Actor, most: int, *, finished: bool | None = None) -> list[Game]:
    """The games of this device and of its player, newest first."""
    state = {None: true(), True: games.c.finished_at.is_not(None), False: UNFINISHED}[finished]
    return load_games(database, open_to(actor, games), state, most=most)


def last_dealt(database: Database, actor: Actor) -> Setup:
    """The last ordinary game, whose size and length the next one starts from."""
    found = load_games(database, open_to(actor, games), games.c.dealing.in_(("random", "clearable")), most=1)
    return found[0].setup if found else Setup.random("mini", 9)


def game_to_reopen(database: Database, actor: Actor, setup: Setup, *, anyones: bool = False) -> Game | None:
    """What to open in place of a new game: the same deals unfinished, or the attempt at a daily that counts.

    With `anyones`, that of another player on this device will do.
    """
    found = load_games(
        database,
        open_to(actor, games) if anyones else Owner.of(actor).owns(games),
        games.c.size == setup.size,
        games.c.deals == deal_numbers(setup),
        games.c.dealing == setup.dealing,
        true() if setup.day else UNFINISHED,
    )
    return min(found, key=lambda game: (not game.ranked, game.id), default=None)


def deal_numbers(setup: Setup) -> str:
    return ",".join(map(str, setup.deals))


@reader
def load_games(connection: Connection, *where: ColumnElement[bool], most: int | None = None) -> list[Game]:
    query = select(games, players.c.name).select_from(games.outerjoin(players)).where(*where)
    rows = connection.execute(query.order_by(games.c.id.desc()).limit(most)).all()
    return [_game(connection, row) for row in rows]


def _game(connection: Connection, row: Row[Any]) -> Game:
    deals = tuple(int(number) for number in row.deals.split(",") if number)
    scores = select(*holes.c[HoleScore._fields]).filter_by(game_id=row.id).order_by(holes.c.hole)
    return Game(
        **{name: getattr(row, name) for name in _AS_STORED},
        player=row.name,
        setup=Setup(row.size, deals, row.dealing, row.layout, row.daily_day, row.to_beat),
        recent_actions=tuple(row.recent_actions.split()),
        scores=tuple(map(HoleScore._make, connection.execute(scores))),
    )
