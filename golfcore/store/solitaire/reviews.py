"""Keeping what the caddie made of a hole. The caddie works first, and only then is the write lock taken."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import and_, delete, insert, select, true

from golfcore.games.solitaire import caddie
from golfcore.store.db.database import Database
from golfcore.store.db.schema.solitaire import solitaire_games as games
from golfcore.store.db.schema.solitaire import solitaire_holes as holes
from golfcore.store.db.schema.solitaire import solitaire_reviews as reviews
from golfcore.store.solitaire.owners import Owner
from golfcore.store.solitaire.puzzles import add_puzzle
from golfcore.store.solitaire.saved_games import Game, load_game

_OF_THESE_MOVES = and_(*(reviews.c[name] == holes.c[name] for name in ("game_id", "hole", "moves")))


class PlayedHole(NamedTuple):
    code: str
    number: int
    started_at: datetime  # its game
    size: str
    points: int
    golf_score: int
    cleared: bool
    longest_chain: int
    points_lost: int | None  # None until the caddie has been over it


def recent_holes(
    database: Database, owner: Owner, most: int | None = None, *, with_practice: bool = True
) -> list[PlayedHole]:
    """Those that are over, newest first."""
    query = (
        select(games.c.code, holes.c.hole, games.c.started_at, games.c.size)
        .add_columns(*holes.c["points", "golf_score", "cleared", "longest_chain"], reviews.c.points_lost)
        .select_from(games.join(holes).outerjoin(reviews, _OF_THESE_MOVES))
        .where(owner.owns(games), holes.c.is_over)
        .where(true() if with_practice else games.c.practice.is_(None))
        .order_by(games.c.started_at.desc(), games.c.id.desc(), holes.c.hole.desc())
    )
    return list(map(PlayedHole._make, database.rows(query.limit(most))))


def study(database: Database, played: PlayedHole) -> PlayedHole:
    """Have the caddie go over a hole."""
    game = load_game(database, played.code)
    hole = game.hole(played.number)
    if not hole.now.is_over:  # its end has just been undone
        return played
    turns = list(caddie.priced_turns(hole.start, hole.moves))
    keep_review(database, game, played.number, turns)
    return played._replace(points_lost=sum(turn.cost for turn in turns))


def keep_review(database: Database, game: Game, number: int, turns: Sequence[caddie.Turn]) -> None:
    """Store what the hole's decisions cost, and its puzzles. A second call changes nothing."""
    key, moves = {"game_id": game.id, "hole": number}, game.scores[number - 1].moves
    if database.rows(select(reviews).filter_by(**key, moves=moves)):
        return
    with database.write() as connection:
        owner = load_game(connection, game.code).owner  # it may have been given a name meanwhile
        connection.execute(delete(reviews).filter_by(**key))
        lost = sum(turn.cost for turn in turns)
        connection.execute(insert(reviews).values(**key, moves=moves, points_lost=lost))
        for turn in caddie.puzzles_in(turns):
            add_puzzle(connection, owner, turn, game_id=game.id)
