"""The standings as a picture for a group chat."""

from typing import Any

from golfcore.club.standings import leaders
from golfcore.display.pieces import short_day
from golfcore.display.scope import Scope
from golfcore.display.standings import leading, points_text, top_places
from golfcore.wording import few_names

_ROWS = 10
_NIGHTS_ROWS = 5


def table_picture(scope: Scope) -> dict[str, Any]:
    """As web/lib/share.js takes it. A league's has its last night's result above the table."""
    table = scope.table()
    top = [row.player for row in leaders(table)]
    verb = ("win" if scope.has_ended() else "lead") + ("s" if len(top) == 1 else "")
    day = short_day(scope.last_night)
    picture: dict[str, Any] = {
        "club": scope.ledger.club.name,
        "headline": f"{few_names(top)} {verb} the {'league' if scope.league else 'order of merit'}",
        "about": f"{scope.game.title} · {scope.span.title} · to {day}",
        "rows": top_places(scope, _ROWS),
        "more": sum(row.place > _ROWS for row in table),
    }
    if scope.league and (night := scope.nights()[-1]).winners:
        rows = [
            (place, scope.name(who), f"+{points_text(scope, night.points[who])}")
            for who, place in night.places.items()
        ]
        picture["above"] = {"about": f"The night of {day}", "rows": leading(rows, _NIGHTS_ROWS)}
        winners = [scope.name(who) for who in night.winners]
        if not scope.has_ended():
            picture["headline"] = f"{few_names(winners)} {'wins' if len(winners) == 1 else 'share'} the night"
    return picture
