"""Changing a game other than by a score: finishing, voiding, seats, length and time, and the way back."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, delete, insert, update

from golfcore import clock
from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Entry, HoleFacts, Seat
from golfcore.games.scorekeeping.record import check_record
from golfcore.games.scorekeeping.tally import check_can_finish
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import enrol, read_players
from golfcore.store.club.settings import read_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.games import games, scores, seats
from golfcore.store.scorecards.change_log import find_change, log_change, new_uid
from golfcore.store.scorecards.entries import Edit, apply_edit
from golfcore.store.scorecards.games import StoredGame, read_game
from golfcore.store.scorecards.new_games import check_distinct, moment_played, seat_rows
from golfcore.store.standings.results import write_results

# The parts of a game that are not cells, in the form that the change log keeps.
Details = dict[str, Any]


def finish_game(database: Database, actor: Actor, code: str, uid: str | None = None) -> None:
    """Finish, or stop early: the result covers the holes that everyone still at the table completed."""
    _change(database, actor, code, lambda *_: {"finished": True}, uid)


def reopen_game(database: Database, actor: Actor, code: str, uid: str | None = None) -> None:
    _change(database, actor, code, lambda *_: {"finished": False}, uid)


def set_void(database: Database, actor: Actor, code: str, *, void: bool, uid: str | None = None) -> None:
    _change(database, actor, code, lambda *_: {"void": void}, uid)


def set_length(database: Database, actor: Actor, code: str, hole_count: int) -> None:
    _change(database, actor, code, lambda *_: {"holes": hole_count})


def set_played(database: Database, actor: Actor, code: str, played: datetime) -> None:
    def change(connection: Connection, _: Details) -> Details:
        moment = moment_played(played, read_club(connection)).astimezone(UTC)
        return {"played_at": moment.isoformat(), "time_known": True}

    _change(database, actor, code, change)


def join_late(database: Database, actor: Actor, code: str, name: str, *, first_hole: int, fill: bool) -> None:
    def change(connection: Connection, details: Details) -> Details:
        seat = {"first_hole": first_hole, "last_hole": None, "fill_missed": fill, "whole_total": None}
        return {"seats": [*details["seats"], {"player_id": enrol(connection, name), **seat}]}

    _change(database, actor, code, change)


def leave_early(
    database: Database, actor: Actor, code: str, seat: int, *, last_hole: int, fill: bool
) -> None:
    _change_seat(database, actor, code, seat, last_hole=last_hole, fill_missed=fill)


def set_whole_total(database: Database, actor: Actor, code: str, seat: int, total: int) -> None:
    _change_seat(database, actor, code, seat, whole_total=total)


def put_back(database: Database, actor: Actor, code: str, uid: str, seen: str = "") -> None:
    """Restore what a change replaced, as a new change. `seen` is the cell's version on the asker's screen."""
    with database.write() as connection:
        game, change = read_game(connection, code), find_change(connection, uid)
        game.require_changeable(actor, read_club(connection))
        if change is None or change.game_id != game.id:
            raise InvalidEntry("That change is not part of this game.")
        if change.hole is not None:
            before = change.before or {}
            value = HoleFacts.of(before) if change.seat is None else Entry(**before) if before else None
            apply_edit(connection, actor, game, Edit(new_uid(), change.hole, change.seat, value, seen, uid))
        elif change.before and change.after and _details(game) | change.after == _details(game):
            _apply(connection, actor, game, change.before, new_uid())
        else:
            raise InvalidEntry("This has changed again since. Put the later change back first.")


def _change_seat(database: Database, actor: Actor, code: str, seat: int, **values: object) -> None:
    def change(_: Connection, details: Details) -> Details:
        return {
            "seats": [old | values if number == seat else old for number, old in enumerate(details["seats"])]
        }

    _change(database, actor, code, change)


def _change(
    database: Database,
    actor: Actor,
    code: str,
    change: Callable[[Connection, Details], Details],
    uid: str | None = None,
) -> None:
    with database.write() as connection:
        if uid and find_change(connection, uid):
            return  # a resend whose answer was lost
        game = read_game(connection, code)
        game.require_changeable(actor, read_club(connection))
        _apply(connection, actor, game, change(connection, _details(game)), uid or new_uid())


def _details(game: StoredGame) -> Details:
    return {
        "finished": game.record.finished,
        "void": game.void,
        "holes": game.record.holes,
        "played_at": game.played_at.isoformat(),
        "time_known": game.time_known,
        "seats": [{k: v for k, v in row.items() if k not in ("game_id", "seat")} for row in seat_rows(game)],
    }


def _apply(connection: Connection, actor: Actor, game: StoredGame, wanted: Details, uid: str) -> None:
    old = _details(game)
    after = {key: value for key, value in wanted.items() if value != old[key]}
    if not after:
        return
    # Anyone may throw away a game that was started by mistake.
    if "void" in after and game.was_scored:
        actor.require_admin("void a game that has had scores")
    changed = _with_details(connection, game, old | after)
    connection.execute(
        update(games)
        .where(games.c.id == game.id)
        .values(
            holes=changed.record.holes,
            played_at=changed.played_at,
            time_known=changed.time_known,
            day=changed.day,
            finished_at=changed.finished_at,
            void=changed.void,
            revision=game.revision + 1,
        )
    )
    if "seats" in after:
        connection.execute(delete(seats).where(seats.c.game_id == game.id))
        connection.execute(insert(seats), seat_rows(changed))
        # A seat that is taken out has no scores, but may have the empty rows of cleared ones.
        gone = (scores.c.game_id == game.id) & (scores.c.seat >= len(changed.player_ids))
        connection.execute(delete(scores).where(gone))
    log_change(connection, actor, game.id, uid, before={key: old[key] for key in after}, after=after)
    write_results(connection, [changed])


def _with_details(connection: Connection, game: StoredGame, details: Details) -> StoredGame:
    roster = read_players(connection)
    player_ids = tuple(seat["player_id"] for seat in details["seats"])
    record = replace(
        game.record,
        finished=details["finished"],
        holes=details["holes"],
        facts={hole: facts for hole, facts in game.record.facts.items() if hole <= details["holes"]},
        seats=tuple(
            Seat(
                roster[s["player_id"]].name,
                s["first_hole"],
                s["last_hole"],
                s["fill_missed"],
                s["whole_total"],
            )
            for s in details["seats"]
        ),
    )
    if late := [hole for _, hole in record.entries if hole not in record.hole_numbers]:
        raise InvalidEntry(f"The game cannot be that short: {record.game.hole_word} {max(late)} has scores.")
    check_distinct(check_record(record), player_ids)
    if record.finished:
        check_can_finish(record)
    played_at = datetime.fromisoformat(details["played_at"])
    return replace(
        game,
        record=record,
        player_ids=player_ids,
        played_at=played_at,
        time_known=details["time_known"],
        day=game.day if played_at == game.played_at else read_club(connection).day_of(played_at),
        finished_at=(game.finished_at or clock.now()) if record.finished else None,
        void=details["void"],
    )
