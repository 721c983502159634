"""A game's latest changes, for the phone to put into words. The key is its code, a colon, and how many."""

from datetime import datetime

from golfcore.errors import InvalidEntry
from golfcore.server.channel import Channel
from golfcore.server.messages import Json
from golfcore.server.score.view import game_stamps
from golfcore.server.visit import Visit
from golfcore.store.club.roster import load_players
from golfcore.store.club.settings import Club
from golfcore.store.db.database import Connection
from golfcore.store.scorecards.change_log import read_changes
from golfcore.store.scorecards.games import read_game_row


def _stamps(connection: Connection, club: Club, keys: list[str]) -> dict[str, str]:
    codes = {key: key.partition(":")[0] for key in keys}
    stamps = game_stamps(connection, club, list(codes.values()))
    return {key: stamps[code] for key, code in codes.items() if code in stamps}


def _view(visit: Visit, key: str) -> Json:
    code, _, most = key.partition(":")
    if not (most.isascii() and most.isdigit() and len(most) < 9):
        raise InvalidEntry("There is no history at that link.")
    with visit.database.read() as connection:
        changes = read_changes(connection, read_game_row(connection, code).id, int(most))
        roster = load_players(connection)

    def as_a_view_has_it(details: Json | None) -> Json | None:
        if details and "seats" in details:
            named = [seat | {"name": roster[seat["player_id"]].name} for seat in details["seats"]]
            return details | {"seats": named}
        if details and "played_at" in details:
            moment = datetime.fromisoformat(details["played_at"]).astimezone(visit.club.zone)
            return {"date": f"{moment:%Y-%m-%d}", "time": f"{moment:%H:%M}"}
        return details

    lines = [
        {
            "id": change.uid,
            "seat": change.seat,
            "hole": change.hole,
            "before": as_a_view_has_it(change.before),
            "value": as_a_view_has_it(change.after),
            "at": round(change.at.timestamp() * 1000),
            "device": change.device_name,
        }
        for change in changes
    ]
    return {"lines": lines}


HISTORY_CHANNEL = Channel("history", _view, stamps=_stamps)
