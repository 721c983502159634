"""Saving practice games, and the decks that the club owns. Anyone may practise: nothing here is ranked."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import Row, delete, insert, select, update

from golfcore import clock
from golfcore.errors import IllegalMove, InvalidEntry, NotAllowed
from golfcore.games.practice.game import Practice
from golfcore.games.practice.setup import Setup, practice_rules
from golfcore.store.club.access import random_code
from golfcore.store.club.roles import Actor
from golfcore.store.club.visitors import count_new_game
from golfcore.store.db.database import Database
from golfcore.store.db.schema.practice import decks, practice_games

_MOVED_ON = "This game has moved on in another tab. Here it is now."


def start_practice(database: Database, actor: Actor, setup: Setup) -> str:
    """Store a new game, with any bots' opening moves, and return its code."""
    setup = setup.checked()
    count_new_game(database, actor)
    game, code = Practice.replay(setup).after_bots(), random_code(12)
    new = insert(practice_games).values(code=code, device_id=actor.device_id, setup=asdict(game.setup))
    with database.write() as connection:
        connection.execute(new.values(_progress(game)))
    return code


def load_practice(database: Database, code: str, player: Actor | None = None) -> Practice:
    """Given a `player`, only a game that they may see the cards of."""
    return _replayed(_row(database, code, player))


def unfinished_practice(database: Database, actor: Actor, limit: int = 3) -> dict[str, Practice]:
    """This device's games by code, the last played first."""
    mine = select(practice_games).filter_by(device_id=actor.device_id, finished=False)
    rows = database.rows(mine.order_by(practice_games.c.played_at.desc()).limit(limit))
    return {row.code: _replayed(row) for row in rows}


def take_step(
    database: Database, actor: Actor, code: str, step: str, *, revision: int, action_id: str
) -> None:
    """Save a person's step and the bots' replies, if the game is as their screen showed it."""
    row = _row(database, code, actor)
    if row.last_action == action_id:
        return
    if row.revision != revision:
        raise IllegalMove(_MOVED_ON)
    game = _replayed(row).step(step).after_bots()
    unchanged = update(practice_games).filter_by(code=code, revision=revision)
    with database.write() as connection:
        saved = connection.execute(unchanged.values(last_action=action_id, **_progress(game))).rowcount
    if not saved and _row(database, code, actor).last_action != action_id:
        raise IllegalMove(_MOVED_ON)


def _row(database: Database, code: str, player: Actor | None) -> Row[Any]:
    found = code.isalnum() and database.rows(select(practice_games).filter_by(code=code))
    if not found:
        raise InvalidEntry("This club has no practice game at that link.")
    if player and found[0].device_id != player.device_id:
        raise NotAllowed("Only the device that began this game can see its cards and move in it.")
    return found[0]


def _replayed(row: Row[Any]) -> Practice:
    return Practice.replay(Setup(**row.setup), row.steps)


def _progress(game: Practice) -> dict[str, Any]:
    return {
        "steps": game.steps,
        "revision": len(game.steps),
        "finished": game.is_over,
        "played_at": clock.now(),
    }


def load_club_deck(database: Database, kind: str) -> str | None:
    return next((row.cards for row in database.rows(select(decks).filter_by(kind=kind))), None)


def save_club_deck(database: Database, actor: Actor, kind: str, cards: str | None) -> None:
    """Set the deck that new practice games are dealt from. None goes back to the house deck."""
    actor.require_admin("change the club's deck")
    tidied = None if cards is None else " ".join(map(str, practice_rules(kind).parse_deck(cards)))
    with database.write() as connection:
        connection.execute(delete(decks).filter_by(kind=kind))
        if tidied:
            connection.execute(insert(decks).values(kind=kind, cards=tidied))
