"""Playing a stored Solitaire game: each action lands once, on the position that its screen showed."""

from typing import Literal

from sqlalchemy import Connection

from golfcore import clock
from golfcore.errors import IllegalMove, InvalidEntry, NotAllowed
from golfcore.games.solitaire import DRAW
from golfcore.games.solitaire.game import Hole
from golfcore.store.actions import Action
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.solitaire import solitaire_games as games
from golfcore.store.solitaire.new_games import change_game, make_practice, write_hole
from golfcore.store.solitaire.owners import open_to
from golfcore.store.solitaire.saved_games import SEALED, Game, first_open_day, load_games, load_own_game


class SolitaireMove(Action):
    do: int | Literal["draw", "undo", "give-up", "next-hole", "start"]
    after: str = ""  # the id of the last action that the screen knew of
    size: str = ""  # to start
    deal: int = 0


def act(database: Database, actor: Actor, code: str, action: SolitaireMove) -> None:
    with database.write() as connection:
        game = load_own_game(connection, actor, code)
        if action.id in game.recent_actions:
            return
        if not game.has_lapsed(load_club(connection)):
            _apply(connection, actor, game, action)
            return
    close_lapsed_dailies(database, actor)
    raise IllegalMove("This daily deal’s day is over, so it was given up where it stood.")


def close_lapsed_dailies(database: Database, actor: Actor) -> None:
    """Give up each daily of this device or its player that was left unfinished until its day was over."""
    lapsed = games.c.finished_at.is_(None) & (games.c.daily_day < first_open_day(load_club(database)))
    if not load_games(database, open_to(actor, games), lapsed):
        return
    with database.write() as connection:
        for game in load_games(connection, open_to(actor, games), lapsed):
            write_hole(connection, game, 1, game.current.give_up(), clock.now())


def discard_game(database: Database, actor: Actor, code: str) -> None:
    """Stop offering an unfinished game. Its rows stay, since they say which deals have been seen."""
    with database.write() as connection:
        game = load_own_game(connection, actor, code)
        if game.finished:
            raise IllegalMove("This game has been finished, so it stands.")
        if game.setup.day:
            raise IllegalMove("The first attempt at a daily deal counts, so it can only be given up.")
        change_game(connection, game, practice="discarded", ranked=False)


def take_help(database: Database, actor: Actor, code: str, kind: Literal["hint", "light", "layout"]) -> None:
    """Make the game practice, which must happen before any help with its hole in play is given."""
    game = load_own_game(database, actor, code)
    if game.is_sealed(load_club(database)):
        raise NotAllowed(SEALED)
    if game.practice:
        return
    with database.write() as connection:
        game = load_own_game(connection, actor, code)
        if game.current.now.is_over:
            raise IllegalMove("The hole is over.")
        make_practice(connection, game, kind)


def _apply(connection: Connection, actor: Actor, game: Game, action: SolitaireMove) -> None:
    if action.after != game.last_action:
        raise IllegalMove("This game has moved on in another tab or on another device. Here it is now.")
    number = game.hole_number
    match action.do:
        case "next-hole":
            if game.finished or not game.current.now.is_over:
                raise IllegalMove("The game is over." if game.finished else "Finish this hole first.")
            number += 1
            hole = Hole(game.setup.start_of(number))
        case "give-up":
            hole = game.current.give_up()
        case "undo":
            # Otherwise a poor daily could be taken off the table afterwards.
            if game.finished and game.practice is None:
                raise IllegalMove("A finished game stands. Try the hole again from its review.")
            hole = game.current.undo()
            make_practice(connection, game, "undo")
        case move if move == DRAW or isinstance(move, int):
            hole = game.current.play(move)
        case other:
            raise InvalidEntry(f"“{other}” is not a move.")
    if game.ranked and not actor.is_member:
        change_game(connection, game, ranked=False)
    write_hole(connection, game, number, hole, clock.now(), action.id)
