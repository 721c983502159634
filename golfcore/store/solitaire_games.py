"""Solitaire games: starting, finding and naming them. Whether one is ranked is decided as it is written."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from golfcore import clock
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.games.names import clean_name
from golfcore.games.solitaire import Move
from golfcore.games.solitaire.game import Hole, Setup
from golfcore.store.access import random_code
from golfcore.store.database import Database
from golfcore.store.roles import Actor
from golfcore.store.roster import enrol, find_player
from golfcore.store.schema.club import players
from golfcore.store.schema.solitaire import solitaire_games as games
from golfcore.store.schema.solitaire import solitaire_holes as holes
from golfcore.store.settings import Club, new_revision, read_club

# The first thing that made a game practice.
Practice = Literal["chosen", "pasted", "retry", "seen", "undo", "hint", "light", "layout"]

_DAILY_GRACE = timedelta(hours=1)  # for someone who starts just before midnight
_REMEMBERED_ACTIONS = 200  # as many as a browser can resend at once
_CODE_LENGTH = 10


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
    finished: bool
    recent_actions: tuple[str, ...]
    scores: tuple[HoleScore, ...]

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
        return self.device_id == actor.device_id

    def has_lapsed(self, club: Club) -> bool:
        """Whether this is an unfinished daily whose day is over."""
        return not self.finished and self.setup.day is not None and self.setup.day < _oldest_open_day(club)


def _oldest_open_day(club: Club) -> date:
    return club.day_of(clock.now() - _DAILY_GRACE)


def read_game(connection: Connection, code: str) -> Game:
    found = _read_games(connection, games.c.code == code) if code.isascii() and code.isalnum() else []
    if not found:
        raise InvalidEntry("This club has no Solitaire game with that link.")
    return found[0]


def read_own_game(connection: Connection, actor: Actor, code: str) -> Game:
    game = read_game(connection, code)
    if not game.belongs_to(actor):
        raise NotAllowed("Only the device that began this game can play it.")
    return game


def load_game(database: Database, code: str) -> Game:
    with database.read() as connection:
        return read_game(connection, code)


def recent_games(database: Database, actor: Actor, most: int, *, finished: bool | None = None) -> list[Game]:
    """This device's games, newest first."""
    where = [games.c.device_id == actor.device_id]
    if finished is not None:
        where.append(games.c.finished_at.is_not(None) if finished else games.c.finished_at.is_(None))
    with database.read() as connection:
        return _read_games(connection, *where, most=most)


def last_dealt(database: Database, actor: Actor) -> Setup | None:
    """This device's last ordinary game, whose size and length the next one starts from."""
    with database.read() as connection:
        ordinary = games.c.dealing.in_(("random", "clearable"))
        found = _read_games(connection, games.c.device_id == actor.device_id, ordinary)
    return found[0].setup if found else None


def last_name(database: Database, actor: Actor) -> str | None:
    """The name that this device last played under."""
    named = select(players.c.name).join_from(games, players).where(games.c.device_id == actor.device_id)
    with database.read() as connection:
        return connection.scalar(named.order_by(games.c.id.desc()).limit(1)) if actor.is_member else None


def game_to_reopen(database: Database, actor: Actor, setup: Setup) -> Game | None:
    """What a link should open in place of a new game: the daily attempt, or the same deals unfinished."""
    same = [games.c.size == setup.size, games.c.deals == _numbers(setup), games.c.dealing == setup.dealing]
    if setup.day is None:
        same.append(games.c.finished_at.is_(None))
    with database.read() as connection:
        return next(iter(_read_games(connection, games.c.device_id == actor.device_id, *same)), None)


def daily_in_play(database: Database, actor: Actor) -> Game | None:
    """The daily that starting any other game would give up."""
    with database.read() as connection:
        dailies = _unfinished_dailies(connection, actor)
        return next((game for game in dailies if not game.has_lapsed(read_club(connection))), None)


def start_game(database: Database, actor: Actor, setup: Setup, name: str | None = None) -> str:
    """Deal the first hole, and return the game's code."""
    if name is not None:
        actor.require_member("play under a name")
    with database.write() as connection:
        if setup.day not in (None, read_club(connection).today()):
            raise InvalidEntry("Only today's daily deal can be played as the daily.")
        player_id = None if name is None else _enrol(connection, name)
        _leave_dailies(connection, actor)
        game = _add_game(connection, setup, actor.device_id, player_id, clock.now(), member=actor.is_member)
        return game.code


def start_retry(database: Database, actor: Actor, code: str, hole: int, moves: Sequence[Move]) -> str:
    """A practice game of one hole of another game, taken up after these moves."""
    with database.write() as connection:
        game = read_own_game(connection, actor, code)
        if hole not in range(1, len(game.played) + 1):
            raise InvalidEntry("Only a hole that is over can be tried again.")
        taken_up = Hole(game.setup.start_of(hole), tuple(moves))
        if taken_up.now.is_over:
            raise InvalidEntry("The hole is over by then. Step back to try again from an earlier move.")
        _leave_dailies(connection, actor)
        setup = game.setup.again(hole)
        retry = _add_game(connection, setup, actor.device_id, game.player_id, clock.now(), practice="retry")
        write_hole(connection, retry, 1, taken_up, clock.now())
        return retry.code


def add_finished_game(
    connection: Connection, setup: Setup, moves: Sequence[Sequence[Move]], player_id: int, at: datetime
) -> str:
    """A game played elsewhere, with the moves of each hole. A hole whose moves stop short was given up."""
    if len(moves) != setup.holes:
        raise InvalidEntry(f"The game has {setup.holes} holes, but there are moves for {len(moves)}.")
    game = _add_game(connection, setup, f"player-{player_id}", player_id, at, member=True)
    for number, line in enumerate(moves, start=1):
        hole = Hole(setup.start_of(number), tuple(line))
        write_hole(connection, game, number, hole if hole.now.is_over else hole.give_up(), at)
    return game.code


def name_game(database: Database, actor: Actor, code: str, name: str) -> None:
    """Put a name to a game that has none. It becomes practice if that player has had any of its deals."""
    actor.require_member("put a name to a game")
    with database.write() as connection:
        game = read_own_game(connection, actor, code)
        if game.player is not None:
            raise InvalidEntry(f"This game is already {game.player}’s.")
        if not game.ranked and game.practice is None:
            raise NotAllowed("This game was played as a visitor, so it stays unranked.")
        player_id = _enrol(connection, name)
        if _has_seen(connection, game.setup, games.c.player_id == player_id):
            make_practice(connection, game, "seen")
        connection.execute(update(games).where(games.c.id == game.id).values(player_id=player_id))


def make_practice(connection: Connection, game: Game, cause: Practice) -> None:
    change = update(games).where(games.c.id == game.id)
    connection.execute(change.values(practice=game.practice or cause, ranked=False))


def write_hole(
    connection: Connection, game: Game, number: int, hole: Hole, at: datetime, action_id: str | None = None
) -> None:
    """Store a hole with the score that its moves earn, and bring the game's totals up to date."""
    end = hole.if_left
    score = HoleScore(
        hole.text, hole.now.is_over, end.points, end.golf_score, end.is_cleared, end.longest_chain
    )
    deal = game.setup.deal_of(number)
    its_holes = holes.c.game_id == game.id
    connection.execute(delete(holes).where(its_holes, holes.c.hole == number))
    connection.execute(
        insert(holes).values(game_id=game.id, hole=number, deal=deal and str(deal), **score._asdict())
    )
    # A change that no screen asked for gets an id too, so that every screen knows it is out of date.
    actions = (*game.recent_actions, action_id or random_code(_CODE_LENGTH))[-_REMEMBERED_ACTIONS:]
    connection.execute(
        update(games)
        .where(games.c.id == game.id)
        .values(
            points=select(func.sum(holes.c.points)).where(its_holes).scalar_subquery(),
            golf_score=select(func.sum(holes.c.golf_score)).where(its_holes).scalar_subquery(),
            finished_at=at if score.is_over and number == game.setup.holes else None,
            recent_actions=" ".join(actions),
        )
    )


def _add_game(
    connection: Connection,
    setup: Setup,
    device_id: str,
    player_id: int | None,
    at: datetime,
    *,
    member: bool = False,
    practice: Practice | None = None,
) -> Game:
    theirs = games.c.device_id == device_id
    if player_id is not None:
        theirs |= games.c.player_id == player_id
    if practice is None and setup.layout:
        practice = "pasted"
    elif practice is None and _has_seen(connection, setup, theirs):
        practice = "seen"
    elif practice is None and setup.dealing == "chosen":
        practice = "chosen"
    code = random_code(_CODE_LENGTH)
    connection.execute(
        insert(games).values(
            code=code,
            device_id=device_id,
            player_id=player_id,
            size=setup.size,
            holes=setup.holes,
            dealing=setup.dealing,
            deals=_numbers(setup),
            layout=setup.layout,
            daily_day=setup.day,
            to_beat=setup.to_beat,
            practice=practice,
            ranked=member and practice is None,
            points=0,
            golf_score=0,
            started_at=at,
            recent_actions="",
        )
    )
    game = read_game(connection, code)
    write_hole(connection, game, 1, Hole(setup.start_of(1)), at)
    return game


def _has_seen(connection: Connection, setup: Setup, theirs: ColumnElement[bool]) -> bool:
    """Whatever the size, since Mini and Biggy deal the same shuffle of a number."""
    dealt: ColumnElement[bool] = games.c.id.in_(
        select(holes.c.game_id).where(holes.c.deal.in_(map(str, setup.deals)))
    )
    if setup.day:  # the one deal whose layout someone else could have passed on
        dealt |= games.c.layout == setup.start_of(1).to_layout()
    return connection.scalar(select(games.c.id).where(theirs, dealt).limit(1)) is not None


def _unfinished_dailies(connection: Connection, actor: Actor) -> list[Game]:
    unfinished = games.c.daily_day.is_not(None) & games.c.finished_at.is_(None)
    return _read_games(connection, games.c.device_id == actor.device_id, unfinished, most=None)


def _leave_dailies(connection: Connection, actor: Actor) -> None:
    for game in _unfinished_dailies(connection, actor):
        write_hole(connection, game, 1, game.current.give_up(), clock.now())


def _enrol(connection: Connection, name: str) -> int:
    known = find_player(connection, clean_name(name))
    if known is None:
        new_revision(connection)
    return known or enrol(connection, name)


def _numbers(setup: Setup) -> str:
    return ",".join(map(str, setup.deals))


def _read_games(connection: Connection, *where: ColumnElement[bool], most: int | None = 1) -> list[Game]:
    query = select(games, players.c.name).select_from(games.outerjoin(players)).where(*where)
    scores = select(*(holes.c[name] for name in HoleScore._fields)).order_by(holes.c.hole)
    return [
        Game(
            id=row.id,
            code=row.code,
            device_id=row.device_id,
            player_id=row.player_id,
            player=row.name,
            setup=Setup(
                row.size,
                tuple(int(number) for number in row.deals.split(",") if number),
                row.dealing,
                row.layout,
                row.daily_day,
                row.to_beat,
            ),
            practice=row.practice,
            ranked=row.ranked,
            finished=row.finished_at is not None,
            recent_actions=tuple(row.recent_actions.split()),
            scores=tuple(map(HoleScore._make, connection.execute(scores.where(holes.c.game_id == row.id)))),
        )
        for row in connection.execute(query.order_by(games.c.id.desc()).limit(most)).all()
    ]
