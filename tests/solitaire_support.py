"""Playing stored Solitaire games, as the table in the browser does."""

import secrets
import threading
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from golfcore.store.club.roster import enrol
from golfcore.store.solitaire import new_games
from golfcore.store.solitaire.playing import SolitaireMove, act
from golfcore.store.solitaire.saved_games import load_game


def as_player(database, actor, name):
    """The actor of a device that has said it is this player's."""
    with database.write() as connection:
        return replace(actor, player_id=enrol(connection, name))


def start_game(database, actor, setup, name=None, **options):
    return new_games.start_game(
        database, as_player(database, actor, name) if name else actor, setup, **options
    )


def first_moves(start):
    """The leftmost playable card each time, and a draw when there is none, to the end of the hole."""
    moves = []
    while not start.is_over:
        moves.append(start.legal_moves()[0])
        start = start.play(moves[-1])
    return moves


def send(database, actor, code, *steps):
    for step in steps:
        act(
            database,
            actor,
            code,
            SolitaireMove(step, load_game(database, code).last_action, id=secrets.token_hex(8)),
        )
    return load_game(database, code)


@contextmanager
def occupied(worker, longest_wait=0.01):
    """The worker is taken up with someone else until the block ends."""
    done = threading.Event()
    job = worker._queue(done.wait)
    try:
        with patch.object(worker, "_longest_wait", longest_wait):
            yield
    finally:
        done.set()
        job.result()
