"""Changing a game other than by a score: finishing, voiding, seats, length and time, and the way back."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import UTC, date, datetime
from functools import partial
from typing import Any

from sqlalchemy import Connection, select, update

from golfcore import clock
from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Seat
from golfcore.games.scorekeeping.record import SideGame, check_record
from golfcore.games.scorekeeping.tally import check_can_finish, tally
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import enrol
from golfcore.store.club.settings import read_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.club import players
from golfcore.store.db.schema.games import games
from golfcore.store.events.tables import follow_table
from golfcore.store.scorecards.change_log import GONE, find_change, log_change, new_uid
from golfcore.store.scorecards.entries import seat_now, seat_of
from golfcore.store.scorecards.games import StoredGame, read_game
from golfcore.store.scorecards.new_games import check_distinct, moment_played, seat_rows
from golfcore.store.scorecards.permission import require_changeable, require_open_day
from golfcore.store.scorecards.reseating import reseated, write_seats
from golfcore.store.standings.handicaps import read_handicap_in
from golfcore.store.standings.results import write_results
from golfcore.wording import counted

# The parts of a game that are not cells, in the form that the change log keeps.
Details = dict[str, Any]
Seating = Sequence[int | str]  # the players on the sender's screen, by id or name


@dataclass(frozen=True)
class Shown:
    """What a screen showed as its game was ended, which may have been a while ago."""

    holes: int
    complete: list[int]


def finish_game(
    database: Database, actor: Actor, code: str, uid: str | None = None, shown: Shown | None = None
) -> None:
    """Finish, or stop early: the result covers the holes that everyone still at the table completed."""
    _change(database, actor, code, lambda _, game: _as_shown(game, shown, "finished"), uid)


def discard_game(database: Database, actor: Actor, code: str, uid: str, shown: Shown | None) -> None:
    _change(database, actor, code, lambda _, game: _as_shown(game, shown, "void"), uid)


def _as_shown(game: StoredGame, shown: Shown | None, ending: str) -> Details:
    now = Shown(len(game.record.hole_numbers), list(tally(game.record).complete))
    if shown and shown != now and not _details(game)[ending]:
        word = game.record.game.hole_word
        raise InvalidEntry(
            f"The game was not ended, because its card has changed: {len(now.complete)} of "
            f"{counted(now.holes, word)} complete, "
            f"where this phone showed {len(shown.complete)} of {shown.holes}."
        )
    return {ending: True}


def reopen_game(database: Database, actor: Actor, code: str, uid: str | None = None) -> None:
    _change(database, actor, code, lambda *_: {"finished": False}, uid)


def set_void(database: Database, actor: Actor, code: str, *, void: bool, uid: str | None = None) -> None:
    _change(database, actor, code, lambda *_: {"void": void}, uid)


def set_friendly(
    database: Database, actor: Actor, code: str, *, friendly: bool, uid: str | None = None
) -> None:
    _change(database, actor, code, lambda *_: {"friendly": friendly}, uid)


def set_length(database: Database, actor: Actor, code: str, hole_count: int, uid: str | None = None) -> None:
    _change(database, actor, code, lambda *_: {"holes": hole_count}, uid)


def set_played(
    database: Database, actor: Actor, code: str, played: datetime | date, uid: str | None = None
) -> None:
    def change(connection: Connection, _: StoredGame) -> Details:
        moment = moment_played(played, read_club(connection)).astimezone(UTC)
        return {"played_at": moment.isoformat(), "time_known": isinstance(played, datetime)}

    _change(database, actor, code, change, uid)


def join_late(
    database: Database,
    actor: Actor,
    code: str,
    name: str,
    *,
    first_hole: int,
    fill: bool,
    after: int | str | None = None,
    uid: str | None = None,
) -> None:
    """They sit clockwise of the player whose id or name is `after`, or last."""

    def change(connection: Connection, game: StoredGame) -> Details:
        seat = {"first_hole": first_hole, "last_hole": None, "fill_missed": fill, "whole_total": None}
        if tally(game.record).enders:
            raise InvalidEntry(f"This game is over, since someone has reached {game.record.ends_at}.")
        seated = _details(game)["seats"]
        neighbour = GONE if after is None else seat_of(connection, game, after)
        place = len(seated) if neighbour == GONE else neighbour + 1
        seated.insert(place, {"player_id": (who := enrol(connection, name, apart=True)), **seat})
        if game.record.is_net:
            seated[place]["handicap"] = read_handicap_in(connection, game, who)
        return {"seats": seated}

    _change(database, actor, code, change, uid)


def leave_early(
    database: Database,
    actor: Actor,
    code: str,
    seat: int,
    *,
    last_hole: int,
    fill: bool,
    seating: Seating = (),
    uid: str | None = None,
) -> None:
    """A late joiner whose missed holes were filled keeps them, and so their place."""

    def change(connection: Connection, game: StoredGame) -> Details:
        now = _still_seated(connection, game, seating, seat)
        fills = fill or game.record.seats[now].keeps_filling
        return _with_seat(game, now, last_hole=last_hole, fill_missed=fills)

    _change(database, actor, code, change, uid)


def come_back(
    database: Database,
    actor: Actor,
    code: str,
    seat: int,
    seating: Seating = (),
    uid: str | None = None,
    shown: Sequence[int] | None = None,
) -> None:
    """The holes completed meanwhile are missed ones. They are filled, if that earns the player a place.

    `shown` is the ones that the phone knew of, since it may have scores on their way for any later hole.
    """

    def change(connection: Connection, game: StoredGame) -> Details:
        now = _still_seated(connection, game, seating, seat)
        player = game.record.seats[now]
        later = [hole for hole in tally(game.record).complete if hole >= player.first_hole]
        missed = [hole for hole in later if not player.plays(hole) and (shown is None or hole in shown)]
        away = sorted({*player.away, *missed})
        if not away:
            return _with_seat(game, now, last_hole=None)
        fill = player.fill_missed or player.first_hole == 1
        return _with_seat(game, now, last_hole=None, away=away, fill_missed=fill)

    _change(database, actor, code, change, uid)


def finish_with_totals(
    database: Database,
    actor: Actor,
    code: str,
    totals: Sequence[int],
    seen: Sequence[int | None],
    seating: Seating,
    uid: str,
) -> None:
    """A paper card: each seat's final total, in place of its holes. `seen` is the totals that it corrects."""

    def change(connection: Connection, game: StoredGame) -> Details:
        seats = _details(game)["seats"]
        places = [seat_now(connection, game, seating, seat) for seat in range(len(totals))]
        if sorted(places) != list(range(len(seats))):
            raise InvalidEntry("The totals were not saved, because the players have changed.")
        stored = [seats[place]["whole_total"] for place in places]
        if game.record.entries or stored not in (seen, totals):
            raise InvalidEntry("The totals were not saved, because other scores were entered first.")
        for place, total in zip(places, totals, strict=True):
            seats[place]["whole_total"] = total
        return {"finished": True, "seats": seats}

    _change(database, actor, code, change, uid)


def set_side_game(
    database: Database, actor: Actor, code: str, side_game: SideGame | None, seating: Seating, uid: str
) -> None:
    def change(connection: Connection, game: StoredGame) -> Details:
        now = side_game and side_game.reseat(partial(_still_seated, connection, game, seating))
        return {"side_game": now and asdict(now)}

    _change(database, actor, code, change, uid)


def put_back(database: Database, actor: Actor, code: str, line: str, uid: str | None = None) -> None:
    """Reverse a change to the set-up, as a new change. A score is put back by an ordinary edit."""

    def change(connection: Connection, game: StoredGame) -> Details:
        made = find_change(connection, line)
        if made is None or made.game_id != game.id or made.hole is not None:
            raise InvalidEntry("That change is not part of this game.")
        if not (made.before and made.after and _details(game) | made.after == _details(game)):
            raise InvalidEntry("This has changed again since. Put the later change back first.")
        return dict(made.before)

    _change(database, actor, code, change, uid)


def _still_seated(connection: Connection, game: StoredGame, seating: Seating, seat: int) -> int:
    now = seat_now(connection, game, seating, seat)
    if not 0 <= now < len(game.player_ids):
        raise InvalidEntry("That player is no longer in this game.")
    return now


def _with_seat(game: StoredGame, seat: int, **values: object) -> Details:
    return {
        "seats": [
            old | values if number == seat else old for number, old in enumerate(_details(game)["seats"])
        ]
    }


def _change(
    database: Database,
    actor: Actor,
    code: str,
    change: Callable[[Connection, StoredGame], Details],
    uid: str | None = None,
) -> None:
    with database.write() as connection:
        if uid and find_change(connection, uid):
            return  # a resend whose answer was lost
        game = read_game(connection, code)
        actor.require_member("score a game")
        wanted = change(connection, game)
        if _details(game) | wanted == _details(game):
            return  # as when two phones both finish it
        require_changeable(connection, actor, read_club(connection), game)
        _apply(connection, actor, game, wanted, uid or new_uid())


def _details(game: StoredGame) -> Details:
    return {
        "finished": game.record.finished,
        "void": game.void,
        "friendly": game.record.friendly,
        "side_game": game.record.side_game and asdict(game.record.side_game),
        "holes": game.record.holes,
        "played_at": game.played_at.isoformat(),
        "time_known": game.time_known,
        "seats": list(map(_seat_details, seat_rows(game))),
    }


def _seat_details(row: dict[str, Any]) -> Details:
    """A seat with no handicap or holes away reads as older logs have it, so their changes can be put back."""
    left_out = ["game_id", "seat", *(key for key in ("handicap", "away") if row[key] is None)]
    return {key: value for key, value in row.items() if key not in left_out}


def _apply(connection: Connection, actor: Actor, game: StoredGame, wanted: Details, uid: str) -> None:
    old = _details(game)
    after = {key: value for key, value in wanted.items() if value != old[key]}
    # Anyone may throw away a game that was started by mistake.
    if "void" in after and game.was_scored:
        actor.require_admin("void a game that has had scores")
    if "friendly" in after:
        actor.require_admin("change whether a game is a friendly")
    if game.record.finished and not game.record.totals_only and after.keys() & {"seats", "holes"}:
        raise InvalidEntry("This game is finished. Reopen it before changing its players or its length.")
    changed = _with_details(connection, game, old | after)
    require_open_day(connection, actor, read_club(connection), changed.day)
    if after.keys() & {"seats", "void"}:
        follow_table(connection, game, changed)
    connection.execute(
        update(games)
        .where(games.c.id == game.id)
        .values(
            holes=changed.record.holes,
            first_seat=changed.record.first_seat,
            played_at=changed.played_at,
            time_known=changed.time_known,
            day=changed.day,
            finished_at=changed.finished_at,
            void=changed.void,
            friendly=changed.record.friendly,
            side_game=_details(changed)["side_game"],
            revision=game.revision + 1,
        )
    )
    if "seats" in after:
        write_seats(connection, game, changed)
    log_change(connection, actor, game.id, uid, before={key: old[key] for key in after}, after=after)
    write_results(connection, [changed], logged=True)


def _with_details(connection: Connection, game: StoredGame, details: Details) -> StoredGame:
    player_ids = tuple(seat["player_id"] for seat in details["seats"])
    seated = connection.execute(select(players).where(players.c.id.in_(player_ids))).all()
    names = {player.id: player.name for player in seated}
    merged = next((player.name for player in seated if player.merged_into), None)
    if merged and not details["void"]:
        raise InvalidEntry(f"{merged} has since been merged with another player. Undo that merge first.")
    moved = reseated(game, player_ids, details["side_game"] and SideGame(**details["side_game"]))
    record = replace(
        moved,
        finished=details["finished"],
        friendly=details["friendly"],
        holes=details["holes"],
        facts={hole: facts for hole, facts in moved.facts.items() if hole <= details["holes"]},
        seats=tuple(
            Seat(
                names[s["player_id"]],
                s["first_hole"],
                s["last_hole"],
                s["fill_missed"],
                s["whole_total"],
                s.get("handicap"),
                tuple(s.get("away", ())),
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
