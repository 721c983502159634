"""The streak, with the days that made it: the last week, which opens into a calendar."""

from datetime import date

from golfcore.server.messages import Json
from golfcore.server.solitaire.daily import usual_size
from golfcore.server.visit import Visit
from golfcore.store.solitaire import dailies
from golfcore.store.solitaire.owners import Owner
from golfcore.store.solitaire.saved_games import first_open_day
from golfcore.ui.component import mount


def show_days(visit: Visit, owner: Owner, *, with_links: bool) -> None:
    today = visit.club.today()
    played = dailies.attempts(visit.database, owner, today)
    first = date(today.year - 1, today.month, 1)
    days: dict[date, Json] = {}
    for day in dailies.practised(visit.database, owner, today):
        days[day] = {"state": "practised"}
    for attempt in sorted(played, key=lambda attempt: attempt.points):  # of two sizes, the better
        if attempt.day >= first and (attempt.has_moves or not attempt.finished):
            points = attempt.points if attempt.finished else None
            days[attempt.day] = {"state": "played", "points": points, "href": f"?game={attempt.code}"}
    props = {
        "today": str(today),
        "first": str(first),
        "firstOpen": str(first_open_day(visit.club)),
        "days": {str(day): facts for day, facts in days.items()},
        "streak": dailies.streak_of(played, today)._asdict(),
        "practice": f"?daily={usual_size(played)}&day=" if with_links else None,
    }
    mount("solitaire/days.js", props, key=f"solitaire-days-{with_links}", styles=["solitaire/days.css"])
