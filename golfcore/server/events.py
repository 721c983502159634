"""What every screen sees of an event, and what a member may send."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from itertools import chain

from golfcore import clock
from golfcore.caching import remembered
from golfcore.clock import day_label
from golfcore.club.handicaps import Handicap
from golfcore.display.events import about_event, board_columns, board_rows, board_through, podium_steps
from golfcore.display.pictures import Picture, table_picture
from golfcore.display.scope import league_scope
from golfcore.games.names import split_names
from golfcore.games.registry import table_game
from golfcore.games.scorekeeping.tally import tally
from golfcore.server.channel import Channel
from golfcore.server.messages import CheckIn, Draw, EventAction, Json, SettleTable, Swap, Version
from golfcore.server.visit import Visit
from golfcore.store.club.roster import read_players
from golfcore.store.club.settings import read_club
from golfcore.store.db.database import Database
from golfcore.store.events import outside, running, sittings
from golfcore.store.events.saved_events import Event, is_live, read_event, read_progress
from golfcore.store.scorecards.games import StoredGame
from golfcore.store.standings.handicaps import read_event_handicaps
from golfcore.wording import listed


def event_version(database: Database, code: str) -> Version:
    with database.read() as connection:
        club = read_club(connection)
        return Version.of(read_progress(connection, code), club.revision, club.today())


def event_view(database: Database, code: str) -> Json:
    with database.snapshot():
        return _shared_view(database, code)


@remembered(64, lambda database, code: (database, code, event_version(database, code)))
def _shared_view(database: Database, code: str) -> Json:
    """Worked out once for the whole room."""
    with database.read() as connection:
        event, roster = read_event(connection, code), read_players(connection)
        club = read_club(connection)
        handicaps = {}
        if event.setup.net:
            between_games = not (event.is_playing or event.is_over)
            night = clock.now() if between_games else event.latest[0].played_at
            handicaps = read_event_handicaps(connection, event.id, event.setup.kind, night)
    running.announce(database, event)
    setup, game, drawn = event.setup, table_game(event.setup.kind), len(event.sittings)
    names = {who: player.name for who, player in roster.items()}
    board = board_rows(event, names)
    seated = {who for players in sittings.seating_of(event) for who in players}
    changed = event.is_over and event.announced not in (None, event.winners)
    had_won = listed([names[who] for who in event.announced or []]) or "nobody"
    return {
        "code": code,
        "club": club.name,
        "kind": setup.kind,
        "name": setup.name,
        "about": about_event(event),
        "day": day_label(event.day),
        "date": event.day.isoformat(),
        "word": game.hole_word,
        "holes": setup.holes,
        "pars": setup.pars,
        "stage": _stage(event),
        "sitting": drawn,
        "sittings": setup.sittings,
        "present": event.present,
        "out_of_date": not event.has_begun and drawn > 0 and seated != set(sittings.field_of(event, drawn)),
        "roster": list(map(asdict, roster.values())),
        "handicaps": {
            who: Handicap(handicaps[who]).in_words(game.hole_word, setup.holes)
            for who in event.present
            if who in handicaps
        },
        "tables": [_table(each, event.numbers[each.id]) for each in event.latest],
        "outside": [_table(each, 0) for each in event.outside],
        "cards": [[(event.numbers[each.id], each.code) for each in sitting] for sitting in event.sittings],
        "uncounted": _uncounted(event),
        "columns": board_columns(event),
        "through": board_through(event),
        "board": board,
        "podium": podium_steps(board) if event.is_over else [],
        "changed": changed and f"A later change moved the result: {had_won} had won.",
    }


def _view(visit: Visit, code: str) -> Json:
    view = event_view(visit.database, code)
    return view | {"picture": _league_picture(visit.database, view) if view["stage"] == "over" else None}


def _league_picture(database: Database, view: Json) -> Picture | None:
    """What Share gives for an event that was a league's night: its result, with the table."""
    day = date.fromisoformat(view["date"])
    scope = league_scope(database, day, view["kind"])
    return table_picture(scope) if scope and day in scope.event_places else None


def _stage(event: Event) -> str:
    if event.is_over:
        return "over"
    if not event.has_begun:
        return "seated" if event.sittings else "check-in"
    return "playing" if event.is_playing else "between"


def _uncounted(event: Event) -> list[Json]:
    """Each game that had a result, and is now left out of the leaderboard or open again."""
    told = []
    for game in chain.from_iterable(event.sittings):
        if game.void and game.record.has_scores:
            state = "is void, and does not count"
        elif game.record.friendly:
            state = "is a friendly, and does not count"
        elif is_live(game) and game not in event.latest:
            state = "was reopened. Finish it to settle the result"
        else:
            continue
        told.append({"code": game.code, "text": f"The game at {event.place_of(game)} {state}."})
    return told


def _table(game: StoredGame, place: int) -> Json:
    card = tally(game.record)
    progress = f"{len(card.complete)} of {card.length}" if game.record.entries else "Ready"
    return {
        "number": place,
        "id": game.id,
        "code": game.code,
        "players": [
            {"id": who, "name": seat.name, "left": seat.last_hole is not None}
            for who, seat in zip(game.player_ids, game.record.seats, strict=True)
        ],
        "progress": "Void" if game.void else "Finished" if game.record.finished else progress,
        "done": not is_live(game),
    }


def _apply(visit: Visit, code: str, action: EventAction) -> str | None:
    database, actor = visit.database, visit.actor
    match action:
        case CheckIn():
            pasted: Sequence[int | str] = split_names(action.player) if isinstance(action.player, str) else []
            for player in pasted or [action.player]:
                running.check_in(database, actor, code, player, present=action.present)
        case Draw():
            sittings.draw_sitting(
                database,
                actor,
                code,
                action.sitting,
                by_standing=action.by_standing,
                replacing=action.replacing,
            )
        case Swap():
            sittings.swap_players(database, actor, code, action.pair, action.replacing)
        case SettleTable():
            return outside.settle_table(database, actor, code, action.game, counts=action.counts)
    return None


EVENT_CHANNEL = Channel(
    "event",
    _view,
    lambda visit, code: event_version(visit.database, code),
    _apply,
    EventAction,
)
