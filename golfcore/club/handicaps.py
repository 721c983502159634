"""Handicaps: strokes a hole against the club's average, from each player's latest games."""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from golfcore.wording import counted

LATEST_GAMES = 20
# As if everyone had also played this many holes of the club's average, so that one odd game sets no handicap.
_AVERAGE_HOLES = 9


class Outing(NamedTuple):
    """One player's game, without its penalties and filled holes."""

    game_id: int
    strokes: int  # less par, where there is one
    holes: int


@dataclass(frozen=True)
class Handicap:
    per_hole: float = 0.0
    game_ids: tuple[int, ...] = ()
    by_hand: bool = False

    def in_brief(self, holes: int = 9) -> str:
        """As golf writes it: 10 takes ten strokes off, and +13 adds thirteen."""
        strokes = round(holes * self.per_hole)
        return f"+{-strokes}" if strokes < 0 else str(strokes)

    def in_words(self, hole_word: str, holes: int = 9) -> str:
        return f"{self.in_brief(holes)} over {counted(holes, hole_word)}"


class LatestGames:
    """Each player's, added in the order of play. A game with nothing to go by still takes up a place."""

    def __init__(self) -> None:
        self._games: dict[int, deque[Outing]] = defaultdict(deque)
        self._strokes = 0
        self._holes = 0

    def add(self, who: int, game: Outing) -> None:
        theirs = self._games[who]
        theirs.append(game)
        dropped = theirs.popleft() if len(theirs) > LATEST_GAMES else Outing(0, 0, 0)
        self._strokes += game.strokes - dropped.strokes
        self._holes += game.holes - dropped.holes

    def handicaps(self, players: Iterable[int] | None = None) -> dict[int, Handicap]:
        """Of these players, or of all. Someone with no games has none."""
        average, found = self._strokes / (self._holes or 1), {}
        for who in self._games if players is None else players:
            if usable := [game for game in self._games.get(who, ()) if game.holes]:
                ids, strokes, holes = zip(*usable, strict=True)
                above_average = sum(strokes) - average * sum(holes)
                found[who] = Handicap(above_average / (sum(holes) + _AVERAGE_HOLES), ids)
        return found
