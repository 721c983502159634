"""What the keypad sees of a game. It is what was written down, and the phone scores it."""

from collections.abc import Iterable
from dataclasses import asdict

from golfcore import clock
from golfcore.display.players import player_colour
from golfcore.games.scorekeeping.tally import tally
from golfcore.server.messages import Json, Version
from golfcore.server.score.about import about_game
from golfcore.server.visit import Visit
from golfcore.store.db.database import Connection
from golfcore.store.events.saved_events import read_table_of
from golfcore.store.scorecards.change_log import read_as_finished, read_latest_cells, undoable_changes
from golfcore.store.scorecards.entries import cell_value, flat
from golfcore.store.scorecards.games import (
    Cell,
    StoredGame,
    read_game,
    read_game_row,
    read_part,
    read_rematch_code,
)
from golfcore.store.scorecards.permission import why_locked

STYLES = ["scorecard.css", "score/start.css", "score/table.css", "score/ending.css", "events/controls.css"]
_MOST_PATCHED = 200  # changes; a phone that is further behind is sent the whole card


def game_version(visit: Visit, code: str) -> Version:
    with visit.database.read() as connection:
        row = read_game_row(connection, code)
        latest = "".join(change.uid for change in read_latest_cells(connection, row.id, 1))
        locked = why_locked(connection, visit.actor, visit.club, row)
    # Once a game is over its rematch has a name, which depends on other games.
    club = visit.club.revision if row.finished_at or row.void else visit.club.era
    return Version.of(club, visit.actor.role, locked, revision=row.revision, change=latest)


def game_view(visit: Visit, code: str) -> Json:
    with visit.database.read() as connection:
        game = read_game(connection, code)
        return (
            _heading(connection, visit, game)
            | _cells(game, game.versions)
            | _first_as_finished(connection, game)
            | {"undoable": undoable_changes(connection, game.id, visit.actor)}
        )


def game_patch(visit: Visit, code: str, seen: Version, now: Version) -> Json | None:
    """A revision is one line of history, so the lines since the sender's name the cells that have changed."""
    behind = now.revision - seen.revision
    if not 0 <= behind <= _MOST_PATCHED:
        return None
    with visit.database.read() as connection:
        row = read_game_row(connection, code)
        lines = read_latest_cells(connection, row.id, behind + 1)
        # A restore, or a change that wrote no line, puts another line in that place.
        if [line.uid for line in lines[behind:]] != [seen.change]:
            return None
        cells = {(line.seat, line.hole) for line in lines[:behind]}
        if (None, None) in cells:
            return None
        is_corrected = cells and row.finished_at
        # A course's pars are all sent, and it has 18 at most.
        game = read_part(connection, row, None if row.course or is_corrected else {hole for _, hole in cells})
        patch = _cells(game, cells)
        if is_corrected:
            patch |= _first_as_finished(connection, game)
        if any(line.device_id == visit.actor.device_id for line in lines[:behind]):
            patch["undoable"] = undoable_changes(connection, game.id, visit.actor)
        if now.digest != seen.digest or any(seat is None for seat, _ in cells):
            patch |= _heading(connection, visit, game)
    return patch


def _first_as_finished(connection: Connection, game: StoredGame) -> Json:
    finished_as = read_as_finished(connection, game)
    return {"first_as_finished": finished_as and tally(finished_as).first}


def _cells(game: StoredGame, cells: Iterable[Cell]) -> Json:
    return {
        "cells": {
            f"{'hole' if seat is None else seat}:{hole}": {
                "value": flat(cell_value(game.record, seat, hole)),
                "version": game.versions[seat, hole],
            }
            for seat, hole in cells
        },
    }


def _heading(connection: Connection, visit: Visit, game: StoredGame) -> Json:
    table = read_table_of(connection, game.id)
    rematch = read_rematch_code(connection, game.code) if game.finished_at or game.void else None
    return setup_view(game) | {
        "club": visit.club.name,
        "day": clock.day_label(game.day),
        "date": game.day.isoformat(),
        "time": f"{game.played_at.astimezone(visit.club.zone):%H:%M}" if game.time_known else None,
        "finished": game.record.finished,
        "void": game.void,
        "event": table and table._asdict(),
        "locked": why_locked(connection, visit.actor, visit.club, game),
        "is_admin": visit.actor.is_admin,
        "rematch": rematch,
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
        "side_game": record.side_game and asdict(record.side_game),
        "pars": [record.facts_of(hole).par for hole in record.hole_numbers] if record.course else [],
        "seats": [
            asdict(seat) | {"player_id": who, "colour": player_colour(who)}
            for seat, who in zip(record.seats, game.player_ids, strict=True)
        ],
    }
