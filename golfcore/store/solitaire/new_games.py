"""Starting Solitaire games and naming them. Whether one is ranked is decided as it is written."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from golfcore import clock
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.games.solitaire import Move
from golfcore.games.solitaire.game import Hole, Setup
from golfcore.store.club.access import is_code, random_code
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import load_club
from golfcore.store.club.visitors import count_new_game
from golfcore.store.db.database import Database
from golfcore.store.db.schema.solitaire import solitaire_games as games
from golfcore.store.db.schema.solitaire import solitaire_holes as holes
from golfcore.store.db.schema.solitaire import solitaire_puzzles as puzzles
from golfcore.store.solitaire import saved_games
from golfcore.store.solitaire.owners import Owner
from golfcore.store.solitaire.saved_games import DailyInPlay, Game, HoleScore, Practice

_REMEMBERED_ACTIONS = 200  # as many as a browser can resend at once
_CODE_LENGTH = 10


def start_game(database: Database, actor: Actor, setup: Setup, *, leave_daily: bool = False) -> str:
    """Deal the first hole, and return the game's code."""
    if setup.day:  # or a member could try it first in a private window
        actor.require_member("play today’s deal")
    with database.write() as connection:
        if setup.day not in (None, load_club(connection).today()):
            raise InvalidEntry("Only today’s daily deal can be played as the daily.")
        _leave_dailies(connection, actor, agreed=leave_daily)
        count_new_game(database, actor)
        game = _add_game(connection, setup, Owner.of(actor), clock.now())
        change_game(connection, game, ranked=game.ranked and actor.is_member)
        return game.code


def start_dealt(database: Database, actor: Actor, code: str, setup: Setup, action_id: str) -> None:
    """A practice game that a phone dealt itself. It may arrive late, so it gives up no daily."""
    if not is_code(code):
        raise InvalidEntry("This club has no Solitaire game with that link.")
    with database.write() as connection:
        if connection.scalar(select(games.c.id).where(games.c.code == code)) is None:
            count_new_game(database, actor)
            game = _add_game(connection, setup, Owner.of(actor), clock.now(), code)
            change_game(connection, game, practice="pocket", ranked=False)
            write_hole(connection, game, 1, Hole(setup.start_of(1)), clock.now(), action_id)


def start_retry(
    database: Database,
    actor: Actor,
    code: str,
    hole: int,
    moves: Sequence[Move],
    *,
    leave_daily: bool = False,
) -> str:
    """A practice game of one hole of another game, taken up after these moves."""
    with database.write() as connection:
        game = saved_games.load_own_game(connection, actor, code)
        if game.is_sealed(load_club(connection)):
            raise NotAllowed(saved_games.SEALED)
        if hole not in range(1, len(game.played) + 1):
            raise InvalidEntry("Only a hole that is over can be tried again.")
        taken_up = Hole(game.setup.start_of(hole), tuple(moves))
        if taken_up.now.is_over:
            raise InvalidEntry("The hole is over by then. Step back to try again from an earlier move.")
        _leave_dailies(connection, actor, agreed=leave_daily)
        count_new_game(database, actor)
        retry = _add_game(connection, game.setup.again(hole), Owner.of(actor), clock.now())
        change_game(connection, retry, practice="retry", ranked=False)
        write_hole(connection, retry, 1, taken_up, clock.now())
        return retry.code


def add_finished_game(
    connection: Connection, setup: Setup, moves: Sequence[Sequence[Move]], player_id: int, at: datetime
) -> str:
    """A game played elsewhere, with the moves of each hole. A hole whose moves stop short was given up."""
    if len(moves) != setup.holes:
        raise InvalidEntry(f"The game has {setup.holes} holes, but there are moves for {len(moves)}.")
    game = _add_game(connection, setup, Owner(player_id, f"player-{player_id}"), at)
    for number, line in enumerate(moves, start=1):
        hole = Hole(setup.start_of(number), tuple(line))
        write_hole(connection, game, number, hole if hole.now.is_over else hole.give_up(), at)
    return game.code


def adopt_games(connection: Connection, device_id: str, player_id: int) -> None:
    """What a device played with no name becomes this player's, and practice if they have had its deals."""
    nameless, theirs = Owner(None, device_id), Owner(player_id)
    for game in saved_games.load_games(connection, nameless.owns(games), games.c.practice.is_(None)):
        # Practising these deals after the game was over takes nothing from it.
        rival = games.c.ranked | (games.c.started_at <= (game.finished_at or clock.now()))
        if not game.ranked:
            make_practice(connection, game, "visitor")
        elif _has_seen(connection, game.setup, theirs.owns(games) & rival):
            make_practice(connection, game, "seen")
    had = select(puzzles.c.layout).where(theirs.owns(puzzles)).correlate(None)
    connection.execute(delete(puzzles).where(nameless.owns(puzzles), puzzles.c.layout.in_(had)))
    for table in (games, puzzles):
        connection.execute(update(table).where(nameless.owns(table)).values(player_id=player_id))


def change_game(connection: Connection, game: Game, **values: object) -> None:
    connection.execute(update(games).where(games.c.id == game.id).values(values))


def make_practice(connection: Connection, game: Game, cause: Practice) -> None:
    change_game(connection, game, practice=game.practice or cause, ranked=False)


def write_hole(
    connection: Connection, game: Game, number: int, hole: Hole, at: datetime, action_id: str | None = None
) -> None:
    """Store a hole with the score that its moves earn, and bring the game's totals up to date."""
    end = hole.now.if_left
    is_over = hole.now.is_over
    score = HoleScore(hole.text, is_over, end.points, end.golf_score, end.is_cleared, end.longest_chain)
    deal = game.setup.deal_of(number)
    its_holes = holes.c.game_id == game.id
    connection.execute(delete(holes).where(its_holes, holes.c.hole == number))
    connection.execute(
        insert(holes).values(game_id=game.id, hole=number, deal=deal and str(deal), **score._asdict())
    )
    # A change that no screen asked for gets an id too, so that every screen knows it is out of date.
    actions = (*game.recent_actions, action_id or random_code(_CODE_LENGTH))[-_REMEMBERED_ACTIONS:]
    change_game(
        connection,
        game,
        points=select(func.sum(holes.c.points)).where(its_holes).scalar_subquery(),
        golf_score=select(func.sum(holes.c.golf_score)).where(its_holes).scalar_subquery(),
        finished_at=at if is_over and number == game.setup.holes else None,
        recent_actions=" ".join(actions),
    )


def _add_game(connection: Connection, setup: Setup, owner: Owner, at: datetime, code: str = "") -> Game:
    """Ranked, unless its deals make it practice."""
    practice = "chosen" if setup.dealing == "chosen" else None
    if setup.layout:
        practice = "pasted"
    elif _has_seen(connection, setup, owner.owns(games) | (games.c.device_id == owner.device_id)):
        practice = "seen"
    code = code or random_code(_CODE_LENGTH)
    connection.execute(
        insert(games).values(
            code=code,
            **owner._asdict(),
            size=setup.size,
            holes=setup.holes,
            dealing=setup.dealing,
            deals=saved_games.deal_numbers(setup),
            layout=setup.layout,
            daily_day=setup.day,
            to_beat=setup.to_beat,
            practice=practice,
            ranked=practice is None,
            points=0,
            golf_score=0,
            started_at=at,
            recent_actions="",
        )
    )
    game = saved_games.load_game(connection, code)
    write_hole(connection, game, 1, Hole(setup.start_of(1)), at)
    return game


def _has_seen(connection: Connection, setup: Setup, theirs: ColumnElement[bool]) -> bool:
    """Whatever the size, since Mini and Biggy deal the same shuffle of a number."""
    with_these_deals = select(holes.c.game_id).where(holes.c.deal.in_(map(str, setup.deals)))
    dealt: ColumnElement[bool] = games.c.id.in_(with_these_deals)
    if setup.day:  # the one deal whose layout someone else could have passed on
        dealt |= games.c.layout == setup.start_of(1).to_layout()
    return connection.scalar(select(games.c.id).where(theirs, dealt).limit(1)) is not None


def _leave_dailies(connection: Connection, actor: Actor, *, agreed: bool) -> None:
    dailies = games.c.daily_day.is_not(None) & (games.c.device_id == actor.device_id)
    for game in saved_games.load_games(connection, dailies, saved_games.UNFINISHED):
        if not agreed and not game.has_lapsed(load_club(connection)):
            raise DailyInPlay(game)
        write_hole(connection, game, 1, game.current.give_up(), clock.now())
