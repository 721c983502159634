"""What every screen sees of an event, and what a member may send."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from weakref import ref

from golfcore import clock
from golfcore.caching import remembered
from golfcore.clock import day_label
from golfcore.club.handicaps import Handicap
from golfcore.display.events import about_event, board_columns, board_rows, board_through, podium
from golfcore.games.names import split_names
from golfcore.games.registry import table_game
from golfcore.server.channel import Channel
from golfcore.server.messages import CheckIn, Draw, EventAction, Json, SettleTable, Swap
from golfcore.server.visit import Visit
from golfcore.store.club.roster import load_names, load_players
from golfcore.store.club.settings import Club, load_club
from golfcore.store.db.database import Connection, Database
from golfcore.store.events import outside, running, sittings
from golfcore.store.events.saved_events import Event, is_live, load_event, read_activity
from golfcore.store.scorecards.games import StoredGame
from golfcore.store.standings.handicaps import read_event_handicaps
from golfcore.wording import listed


def activity_stamps(connection: Connection, club: Club, keys: list[str]) -> dict[str, str]:
    return dict.fromkeys(keys, read_activity(connection, club))


def _as_it_stands(database: Database, code: str) -> tuple[Event, Json]:
    with database.snapshot() as connection:
        return _worked_out(database, code, read_activity(connection, load_club(connection)))


@remembered(16, lambda database, code, activity: (ref(database), code, activity))
def _worked_out(database: Database, code: str, _activity: str) -> tuple[Event, Json]:
    """Once for the whole room."""
    event, names = load_event(database, code), load_names(database)
    running.announce(database, event)
    board = board_rows(event, names, by_sitting=False)
    changed = event.is_over and event.announced not in (None, event.winners)
    had_won = listed([names[who] for who in event.announced or []]) or "nobody"
    return event, {
        "code": code,
        "kind": event.setup.kind,
        "name": event.setup.name,
        "about": about_event(event),
        "day": day_label(event.day),
        "stage": _stage(event),
        "sitting": len(event.sittings),
        "sittings": event.setup.sittings,
        "present": event.present,
        "tables": [_table(each, event.numbers[each.id]) for each in event.latest],
        "columns": board_columns(event),
        "through": board_through(event),
        "board": board,
        "podium": str(podium(board, board_columns(event)[-1])) if event.is_over else "",
        "changed": changed and f"A later change moved the result: {had_won} had won.",
    }


def event_summary(database: Database, code: str) -> Json:
    """As much of `event_view` as the big screen shows. Shared, so read only."""
    return _as_it_stands(database, code)[1]


def event_view(database: Database, code: str) -> Json:
    """All that the organiser's page shows."""
    with database.snapshot() as connection:
        event, summary = _as_it_stands(database, code)
        setup, word, drawn = event.setup, table_game(event.setup.kind).hole_word, len(event.sittings)
        night = event.latest[0].played_at if event.is_playing or event.is_over else clock.now()
        handicapped = event.present if setup.net else []
        handicaps = read_event_handicaps(connection, event.id, setup.kind, night, handicapped)
        seated = {who for players in sittings.seating_of(event) for who in players}
        can_redraw = drawn > 0 and not event.has_begun
        return summary | {
            "club": load_club(connection).name,
            "word": word,
            "holes": setup.holes,
            "pars": setup.pars,
            "out_of_date": can_redraw and seated != set(sittings.field_of(event, drawn)),
            "roster": list(map(vars, load_players(database).values())),
            "handicaps": {who: Handicap(each).in_words(word, setup.holes) for who, each in handicaps.items()},
            "outside": [_table(each, 0) for each in event.outside],
            "cards": [[(event.numbers[each.id], each.code) for each in its] for its in event.sittings],
            "uncounted": _uncounted(event),
            "board": board_rows(event, load_names(database)),
            "picture": _league_picture(database, event) if event.is_over else None,
        }


def _my_view(visit: Visit, code: str) -> Json:
    """What a player's phone shows. Most scores change none of it."""
    view = event_summary(visit.database, code)
    return {name: view[name] for name in ("name", "stage", "present")} | {
        "tables": [table | {"progress": ""} for table in view["tables"]],
        "places": {row["id"]: row["place"] for row in view["board"]},
        "cut": [row["id"] for row in view["board"] if row["note"] == "cut"],
        "winners": listed([row["name"] for row in view["board"] if row["rank"] == 1]),
    }


def _league_picture(database: Database, event: Event) -> Json | None:
    """What Share gives for an event that was a league's night: its result, with the table."""
    from golfcore.display.pictures import table_picture  # these bring pandas, which a start does without
    from golfcore.display.scope import league_scope

    scope = league_scope(database, event.day, event.setup.kind)
    return table_picture(scope) if scope and event.day in scope.event_places else None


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
        told.append({"code": game.code, "text": f"The scorecard of {event.place_of(game)} {state}."})
    return told


def _table(game: StoredGame, place: int) -> Json:
    card = game.table.card
    progress = f"{len(card.complete)} of {card.length}" if game.record.entries else "Ready"
    return {
        "number": place,
        "id": game.id,
        "code": game.code,
        "players": [
            {"id": who, "name": seat.name, "left": seat.last_hole is not None} for who, seat in game.seated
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
            sittings.draw_sitting(database, actor, code, action.sitting, action.by_standing, action.replacing)
        case Swap():
            sittings.swap_players(database, actor, code, action.pair, action.replacing)
        case SettleTable():
            return outside.settle_table(database, actor, code, action.game, counts=action.counts)
    return None


EVENT_CHANNEL = Channel(
    "event",
    lambda visit, code: event_view(visit.database, code),
    _apply,
    EventAction,
    stamps=activity_stamps,
    pace=0.5,
    is_shared=True,
)
MY_EVENT_CHANNEL = replace(EVENT_CHANNEL, name="my-event", view=_my_view, pace=1)
