"""Handicaps: strokes a hole against the club's average, from each player's latest games."""

from collections.abc import Mapping, Sequence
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


def handicaps(outings: Mapping[int, Sequence[Outing]]) -> dict[int, Handicap]:
    """By player, from their games in the order of play."""
    latest = {who: games[-LATEST_GAMES:] for who, games in outings.items()}
    everyones = [game for games in latest.values() for game in games]
    average = sum(game.strokes for game in everyones) / (sum(game.holes for game in everyones) or 1)
    return {
        who: Handicap(
            sum(game.strokes - average * game.holes for game in games)
            / (sum(game.holes for game in games) + _AVERAGE_HOLES),
            tuple(game.game_id for game in games),
        )
        for who, games in latest.items()
    }
