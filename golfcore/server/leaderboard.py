"""Tonight's tables, for the big screen."""

from operator import attrgetter

from golfcore import clock, scorecard
from golfcore.caching import remembered
from golfcore.club.events import EventTable
from golfcore.games.scorekeeping.tally import PlayerTally
from golfcore.server.channel import Channel
from golfcore.server.events import activity_stamps, event_summary
from golfcore.server.messages import Json
from golfcore.server.visit import Visit
from golfcore.store.club.roster import load_players
from golfcore.store.events.saved_events import load_tonights_codes
from golfcore.store.scorecards.games import load_games_at, load_tonight
from golfcore.wording import number

_MOST_TABLES, _LEAST_RESULTS = 12, 2
_MOST_PLACES = 24


def _view(visit: Visit, _key: str) -> Json:
    """The event with tonight's play, any that is checking in, and every game that is being played apart."""
    tonight = load_tonight(visit.database, visit.club)
    codes = load_tonights_codes(visit.database, results_first=True)
    events = [event_summary(visit.database, code) for code in codes]
    event = next((each for each in events if each["sitting"]), None)
    arriving = [
        each for each in events if not each["sitting"] and (each["present"] or not (tonight or event))
    ]
    live = [row for row in tonight if not row.finished_at]
    # With no event, the latest results fill whatever room is left.
    finished = [row for row in tonight if row.finished_at]
    finished.sort(key=attrgetter("finished_at", "id"), reverse=True)
    its_tables = {table["id"] for table in event["tables"]} if event else set()
    shown = live if event else live + finished[: max(_LEAST_RESULTS, _MOST_TABLES - len(live))]
    revisions = {row.id: row.revision for row in shown if row.id not in its_tables}
    stored = load_games_at(visit.database, revisions)
    numbers = {row.id: place for place, row in enumerate(tonight, start=1)}
    return {
        "club": event["name"] if event else visit.club.name,
        "day": event["about"] if event else clock.day_label(visit.club.today()),
        "event": event,
        "arriving": [_arrivals(visit, each) for each in arriving],
        "tables": [_table(stored[game_id].table, numbers[game_id]) for game_id in revisions],
        "league": None if live else _league(visit, (event or events[0])["kind"] if events else None),
    }


def _arrivals(visit: Visit, event: Json) -> Json:
    roster = load_players(visit.database)
    return {"name": event["name"], "players": [{"name": roster[who].name} for who in event["present"]]}


def _league(visit: Visit, kind: str | None) -> Json | None:
    """The table of the league that is on, for between games."""
    from golfcore.display.scope import league_scope  # these bring pandas, which a start does without
    from golfcore.display.standings import top_places

    scope = league_scope(visit.database, visit.club.today(), kind)
    if scope is None:
        return None
    return {"title": scope.span.title, "rows": top_places(scope, _MOST_PLACES)}


@remembered(200, lambda table, place: (table, place))
def _table(table: EventTable, place: int) -> Json:
    record, card = table.record, table.card
    places = [player.net_place or player.place for player in card.players]
    columns = ["Thru", "Score", *(["Net"] if record.is_net else ["To par"] if record.game.has_par else [])]
    rows = [
        {
            "place": scorecard.place_label(places[seat], places),
            "name": record.seats[seat].name,
            "scores": _figures(card.players[seat], finished=record.finished)[: len(columns)],
        }
        for seat in sorted(card.order, key=lambda seat: places[seat] or len(places) + 1)
    ]
    return {
        "title": f"Game {place} · {record.game.title}",
        "stage": "Final" if record.finished else "Live",
        "columns": columns,
        "rows": rows,
    }


def _figures(player: PlayerTally, *, finished: bool) -> list[str]:
    """How far they have got, their score, and then their net score or else how they stand to par."""
    thru = "F" if finished and player.place else str(player.holes or "–")
    total, net = ("–" if each is None else number(each, "d") for each in (player.total, player.net))
    has_to_par = player.net is None and player.to_par is not None
    return [thru, total, scorecard.to_par_label(player.to_par or 0) if has_to_par else net]


LEADERBOARD_CHANNEL = Channel("leaderboard", _view, stamps=activity_stamps, is_shared=True)
