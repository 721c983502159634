"""Today's daily deal, as it stands for this device. It is cheap enough for any page."""

from collections.abc import Sequence
from dataclasses import dataclass

from golfcore.server.visit import Visit
from golfcore.store.solitaire import dailies, saved_games
from golfcore.store.solitaire.dailies import Attempt
from golfcore.store.solitaire.owners import Owner, owner_named
from golfcore.store.solitaire.saved_games import Game


@dataclass(frozen=True)
class TodaysDaily:
    query: dict[str, str]  # the parameters of /solitaire that start, resume or show it
    points: int | None  # once it is finished
    in_play: bool
    streak: int


def todays_daily(visit: Visit) -> TodaysDaily:
    """Under the name that this device last used. Of two sizes, the one in play, or else the later."""
    database, actor, today = visit.database, visit.actor, visit.club.today()
    owner = owner_named(database, actor, saved_games.last_name(database, actor))
    played = dailies.attempts(database, owner, today)
    streak = dailies.streak_of(played, today).current
    todays = [attempt for attempt in played if attempt.day == today]
    if not todays:
        return TodaysDaily({"daily": usual_size(played)}, None, False, streak)
    shown = next((attempt for attempt in todays if not attempt.finished), todays[-1])
    return TodaysDaily(
        {"game": shown.code}, shown.points if shown.finished else None, not shown.finished, streak
    )


def streak_notes(visit: Visit, game: Game) -> list[str]:
    """For the result of a daily, while its day lasts."""
    if not game.is_sealed(visit.club):
        return []
    streak = dailies.load_streak(visit.database, Owner(game.player_id, game.device_id), visit.club.today())
    if streak.current == 1:
        return ["Day 1 of a streak: there is a new deal tomorrow."]
    return [
        f"Streak: {streak.current} days in a row"
        + (", your best yet." if streak.current == streak.longest else ".")
    ]


def usual_size(played: Sequence[Attempt]) -> str:
    return played[-1].size if played else "mini"
