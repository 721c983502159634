"""What the keypad sees of a game. It is what was written down, and the phone scores it."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from msgspec import to_builtins

from golfcore import clock
from golfcore.display.players import player_colour
from golfcore.games.scorekeeping.game import TableGame
from golfcore.games.scorekeeping.tally import tally
from golfcore.server.messages import Json, Version, checksum
from golfcore.server.visit import Visit
from golfcore.store.club.settings import Club
from golfcore.store.db.database import Connection
from golfcore.store.events.saved_events import read_table_of
from golfcore.store.scorecards import games
from golfcore.store.scorecards.change_log import read_as_finished, read_latest_cells, undoable_changes
from golfcore.store.scorecards.entries import cell_value, flat
from golfcore.store.scorecards.games import Cell, StoredGame
from golfcore.store.scorecards.permission import why_locked

STYLES = ["scorecard.css", "score/start.css", "score/table.css", "score/ending.css", "events/controls.css"]
_MOST_PATCHED = 200  # changes; a phone that is further behind is sent the whole card


def about_game(game: TableGame) -> Json:
    """What the scoring scripts are told of a table game: `About` in web/score/types.js."""
    words = "kind", "title", "lead_verb", "lead_question", "missed_words", "scorecard_key"
    rules = "definition", "scoring_version", "max_players", "max_holes", "has_par", "hands_compete"
    parts = "script", "keypad", "missed_hole", "house_rules", "facts"
    told = {name: to_builtins(getattr(game, name)) for name in words + rules + parts}
    return told | {"word": game.hole_word}


def game_stamps(connection: Connection, club: Club, codes: list[str]) -> dict[str, str]:
    return {row.code: _stamp(club, row) for row in games.read_game_states(connection, codes)}


def _stamp(club: Club, row: Any) -> str:
    return f"{row.revision} {_club_state(club, row)}"


def _club_state(club: Club, row: Any) -> str:
    # Once a game is over its rematch has a name, which depends on other games.
    return club.revision if row.finished_at or row.void else club.era


def game_view(visit: Visit, code: str) -> Json:
    with visit.database.read() as connection:
        game = games.load_game(connection, code)
        return (
            _heading(connection, visit, game)
            | _cells(game, game.versions)
            | _first_as_finished(connection, game)
            | {"undoable": undoable_changes(connection, game.id, visit.actor)}
        )


def game_patch(visit: Visit, code: str, seen: Version | None) -> tuple[Version, Json | None]:
    """The version, and what has changed since the one seen: of `cells`, only those that have.

    A revision is one line of history, so the lines since the sender's name those cells.
    """
    with visit.database.read() as connection:
        row = games.read_game_row(connection, code)
        behind = row.revision - seen.revision if seen else -1
        is_near = 0 <= behind <= _MOST_PATCHED
        lines = read_latest_cells(connection, row.id, behind + 1 if is_near else 1)
        locked = why_locked(connection, visit.actor, row)
        heading = checksum(_club_state(visit.club, row), visit.actor.role, locked)
        version = Version(_stamp(visit.club, row), (heading,), row.revision, lines[0].uid if lines else "")
        if version == seen:
            return version, {}
        # A restore, or a change that wrote no line, puts another line in the place of the one seen.
        if not (seen and is_near and [line.uid for line in lines[behind:]] == [seen.change]):
            return version, None
        if any(line.hole is None for line in lines[:behind]):
            return version, None  # the set-up has changed
        return version, _patch(connection, visit, row, lines[:behind], version.parts != seen.parts)


def _patch(connection: Connection, visit: Visit, row: Any, lines: Sequence[Any], new_heading: bool) -> Json:
    patch: Json = {"cells": {}}
    noted = {(None, line.hole) for line in lines if line.seat is None}
    if noted or new_heading or row.finished_at:
        # A course's pars are all sent, and it has 18 at most.
        only = None if row.course or row.finished_at else {at for _, at in noted}
        game = games.read_part(connection, row, only)
        patch = _heading(connection, visit, game) | _cells(game, noted) | _first_as_finished(connection, game)
    for line in lines:
        if line.seat is not None:
            entry = {"cards": line.cards, "total": line.total, "penalty": line.penalty}
            is_cleared = all(part is None for part in entry.values())
            cell = {"value": None if is_cleared else entry, "version": line.version}
            patch["cells"][f"{line.seat}:{line.hole}"] = cell
    if any(line.device_id == visit.actor.device_id for line in lines):
        patch["undoable"] = undoable_changes(connection, row.id, visit.actor)
    return patch


def _first_as_finished(connection: Connection, game: StoredGame) -> Json:
    finished_as = read_as_finished(connection, game)
    return {"first_as_finished": finished_as and tally(finished_as).first}


def _cells(game: StoredGame, cells: Iterable[Cell]) -> Json:
    written = {}
    for seat, hole in cells:
        cell = {"value": flat(cell_value(game.record, seat, hole)), "version": game.versions[seat, hole]}
        written[f"{'hole' if seat is None else seat}:{hole}"] = cell
    return {"cells": written}


def _heading(connection: Connection, visit: Visit, game: StoredGame) -> Json:
    table = read_table_of(connection, game.id)
    rematch = games.read_rematch_code(connection, game.code) if game.finished_at or game.void else None
    return setup_view(game) | {
        "club": visit.club.name,
        "day": clock.day_label(game.day),
        "date": game.day.isoformat(),
        "time": f"{game.played_at.astimezone(visit.club.zone):%H:%M}" if game.time_known else None,
        "finished": game.record.finished,
        "void": game.void,
        "event": table and table._asdict(),
        "locked": why_locked(connection, visit.actor, game),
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
            asdict(seat) | {"player_id": who, "colour": player_colour(who)} for who, seat in game.seated
        ],
    }
