"""Today's daily deal, as it stands for this device's player. It is cheap enough for any page."""

from collections.abc import Sequence
from dataclasses import dataclass

from golfcore.server.visit import Visit
from golfcore.store.solitaire import dailies
from golfcore.store.solitaire.dailies import Attempt
from golfcore.store.solitaire.owners import Owner
from golfcore.store.solitaire.saved_games import Game


@dataclass(frozen=True)
class TodaysDaily:
    query: dict[str, str]  # the parameters of /solitaire that start, resume or show it
    points: int | None  # once it is finished
    in_play: bool
    streak: int


def todays_daily(visit: Visit) -> TodaysDaily:
    """Of two sizes, the one in play, or else the later."""
    today = visit.club.today()
    played = dailies.attempts(visit.database, Owner.of(visit.actor), today)
    streak = dailies.streak_of(played, today).current
    todays = [attempt for attempt in played if attempt.day == today]
    if not todays:
        return TodaysDaily({"daily": usual_size(played)}, None, False, streak)
    shown = next((attempt for attempt in todays if not attempt.finished), todays[-1])
    points = shown.points if shown.finished else None
    return TodaysDaily({"game": shown.code}, points, not shown.finished, streak)


def streak_notes(visit: Visit, game: Game) -> list[str]:
    """For the result of a daily, while its day lasts."""
    if not (game.is_sealed(visit.club) and game.current.moves):
        return []
    streak = dailies.load_streak(visit.database, game.owner, visit.club.today())
    if streak.current == 1:
        return ["Day 1 of a streak: there is a new deal tomorrow."]
    best = ", your best yet" if streak.current == streak.longest else ""
    return [f"Streak: {streak.current} days in a row{best}."]


def usual_size(played: Sequence[Attempt]) -> str:
    return played[-1].size if played else "mini"
