"""What the keypad sees of a game, and what it may send."""

from dataclasses import asdict, replace
from datetime import date, datetime, timedelta
from functools import lru_cache

from golfcore import clock
from golfcore.club.handicaps import Handicap
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.games.scorekeeping.entries import HoleFacts, Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.games.scorekeeping.tally import tally
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import current_names, find_player
from golfcore.store.events.saved_events import read_table_of
from golfcore.store.scorecards import game_changes
from golfcore.store.scorecards.change_log import read_as_finished, undoable_changes
from golfcore.store.scorecards.entries import Edit, cell_value, flat, save_edit
from golfcore.store.scorecards.games import StoredGame, load_game, read_game, read_game_row, read_rematch_code
from golfcore.store.scorecards.new_games import start_game
from golfcore.store.standings.handicaps import read_handicaps
from golfcore.ui.charts import player_colour
from golfcore.ui.score.about import about_game
from golfcore.ui.server.channel import Channel
from golfcore.ui.server.messages import Discard, EditCell, Finish, GameAction, Json, Reopen, Start
from golfcore.ui.visit import Visit, serving_demo
from golfcore.wording import listed


def _stamp(visit: Visit, code: str) -> str:
    with visit.database.read() as connection:
        revision = read_game_row(connection, code).revision
    return f"{revision} {visit.club.revision} {visit.club.today()} {visit.actor.role}"


def why_locked(visit: Visit, game: StoredGame) -> str | None:
    try:
        game.require_changeable(visit.actor, visit.club)
    except NotAllowed as refusal:
        return str(refusal)
    return None


def _view(visit: Visit, code: str) -> Json:
    with visit.database.read() as connection:
        row = read_game_row(connection, code)
        undoable = undoable_changes(connection, row.id, visit.actor)
        rematch = read_rematch_code(connection, code) if row.finished_at or row.void else None
    anyone_of_that_role = replace(visit, actor=Actor("", "", visit.actor.role))
    return _shared_view(anyone_of_that_role, code, row.revision, visit.club.today()) | {
        "rematch": rematch,
        "undoable": [
            {"id": c.uid, "seat": c.seat, "hole": c.hole, "before": c.before, "value": c.after}
            for c in undoable
        ],
    }


def setup_view(game: StoredGame) -> Json:
    """As much of the view as it takes to play the game again."""
    record = game.record
    return {
        "about": about_game(record.game),
        "holes": record.holes,
        "rules": record.rules,
        "first_seat": record.first_seat,
        "course": record.course,
        "net": record.is_net,
        "friendly": record.friendly,
        "pars": [record.facts_of(hole).par for hole in record.hole_numbers] if record.course else [],
        "seats": [
            asdict(seat) | {"player_id": who, "colour": player_colour(who)}
            for seat, who in zip(record.seats, game.player_ids, strict=True)
        ],
    }


@lru_cache(maxsize=128)
def _shared_view(visit: Visit, code: str, _revision: int, _today: date) -> Json:
    """What every phone at the table sees alike. It is what was written down, and the phone scores it."""
    with visit.database.read() as connection:
        game = read_game(connection, code)
        table = read_table_of(connection, game.id)
        finished_as = read_as_finished(connection, game)
    return setup_view(game) | {
        "club": visit.club.name,
        "day": clock.day_label(game.day),
        "time": f"{game.played_at.astimezone(visit.club.zone):%H:%M}" if game.time_known else None,
        "cells": {
            f"{'hole' if seat is None else seat}:{hole}": {
                "value": flat(cell_value(game.record, seat, hole)),
                "version": version,
            }
            for (seat, hole), version in game.versions.items()
        },
        "finished": game.record.finished,
        "first_as_finished": finished_as and tally(finished_as).first,
        "void": game.void,
        "event": table and table._asdict(),
        "locked": why_locked(visit, game),
        "is_member": visit.actor.is_member,
    }


def _apply(visit: Visit, code: str, action: GameAction) -> str | None:
    database, actor = visit.database, visit.actor
    match action:
        case Start():
            _start(visit, code, action)
        case Finish():
            game_changes.finish_game(database, actor, code, action.id, action.shown)
        case Reopen():
            game_changes.reopen_game(database, actor, code, action.id)
        case Discard():
            game_changes.discard_game(database, actor, code, action.id, action.shown)
        case EditCell():
            value = action.parsed_value()
            edit = Edit(
                action.id, action.hole, action.seat, value, action.seen, action.undoes, action.seating
            )
            if save_edit(database, actor, code, edit):
                record = load_game(database, code).record
                names = listed([record.seats[seat].name for seat in tally(record).first]) or "nobody"
                return f"Your entry changed the result of a finished game. It is now won by {names}."
    return None


def _start(visit: Visit, code: str, start: Start) -> None:
    if start.demo != serving_demo():
        raise InvalidEntry("This game belongs to another club at this address, and waits for it.")
    record = Record(
        kind=start.kind,
        seats=_seats(visit, start),
        friendly=start.friendly,
        holes=start.holes,
        rules=start.rules,
        first_seat=start.first_seat,
        course=start.course,
        facts={hole: HoleFacts(par) for hole, par in enumerate(start.pars, start=1)},
        scoring_version=start.scoring_version,
    )
    earlier = datetime.combine(start.day, start.at) if start.day and start.at else start.day
    # Counted back on our clock, since a phone's may be wrong.
    begun = clock.now() - timedelta(milliseconds=max(0, start.waited))
    start_game(visit.database, visit.actor, record, earlier or begun, code, start.apart)


def _seats(visit: Visit, start: Start) -> tuple[Seat, ...]:
    names = current_names(visit.database, start.players, start.player_ids)
    if not start.net:
        return tuple(map(Seat, names))
    with visit.database.read() as connection:
        handicaps = read_handicaps(connection, start.kind)
        known = {name: find_player(connection, name) for name in names if name not in start.apart}
    return tuple(
        Seat(name, handicap=handicaps.get(known.get(name) or 0, Handicap()).per_hole) for name in names
    )


GAME_CHANNEL = Channel("game", _stamp, _view, _apply, GameAction)
