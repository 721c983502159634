"""How fast visitors may start games, since anyone who can reach the server is one."""

import threading
from collections import defaultdict, deque
from time import monotonic

from golfcore.errors import TooSoon
from golfcore.store.club.roles import Actor
from golfcore.store.db.database import Database

WINDOW_SECONDS = 60
MOST_EACH = 10
MOST_TOGETHER = 40  # a cookie can be changed at will

_counting = threading.Lock()
_recent: defaultdict[str, deque[tuple[float, str]]] = defaultdict(deque)  # by club: when, and which device


def count_new_game(database: Database, actor: Actor) -> None:
    """Call it just before storing one. A refusal is not counted, so asking again never lengthens the wait."""
    if actor.is_member:
        return
    with _counting:
        now, recent = monotonic(), _recent[database.label]
        while recent and recent[0][0] <= now - WINDOW_SECONDS:
            recent.popleft()
        if sum(device == actor.device_id for _, device in recent) >= MOST_EACH:
            raise TooSoon("That is a lot of new games at once. Please give it a minute.")
        if len(recent) >= MOST_TOGETHER:
            raise TooSoon("Visitors are starting a lot of games just now. Please give it a minute.")
        recent.append((now, actor.device_id))
