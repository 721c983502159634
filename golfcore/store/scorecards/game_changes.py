"""Changing a game other than by a score: finishing, voiding, seats, length and time, and the way back."""

from dataclasses import asdict, dataclass, replace
from datetime import UTC, date, datetime, time
from functools import partial
from typing import Any, ClassVar

from msgspec import convert, field
from sqlalchemy import Connection, select, update

from golfcore import clock
from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Seat
from golfcore.games.scorekeeping.record import Record, SideGame, check_record
from golfcore.games.scorekeeping.tally import check_result, tally
from golfcore.store.actions import Action
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import enrol
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.club import players
from golfcore.store.db.schema.games import games
from golfcore.store.events.tables import follow_table
from golfcore.store.scorecards.change_log import GONE, find_change, log_change, new_uid
from golfcore.store.scorecards.entries import seat_now, seat_of
from golfcore.store.scorecards.games import StoredGame, load_game
from golfcore.store.scorecards.new_games import check_distinct, game_row, moment_played
from golfcore.store.scorecards.permission import require_changeable, require_open_day
from golfcore.store.scorecards.reseating import reseated, write_seats
from golfcore.store.standings.handicaps import read_handicap_in
from golfcore.store.standings.results import write_results
from golfcore.wording import counted

# The parts of a game that are not cells, in the form that the change log keeps.
Details = dict[str, Any]
Seating = list[int | str]  # the players on the sender's screen, by id or name


class _Change(Action, kw_only=True):
    """Each is also what a phone sends, and may wait there through an upgrade: a released form must parse."""

    id: str = field(default_factory=new_uid)

    def wanted(self, connection: Connection, game: StoredGame) -> Details:
        """The details as it would have them. Unless it says otherwise, its fields are details."""
        return {name: getattr(self, name) for name in self.__struct_fields__ if name in _details(game)}


class SetVoid(_Change, tag="void"):
    void: bool


class SetFriendly(_Change, tag="friendly"):
    friendly: bool


class SetLength(_Change, tag="length"):
    holes: int


@dataclass(frozen=True)
class Shown:
    """What a screen showed as its game was ended, which may have been a while ago."""

    holes: int
    complete: list[int]


class Finish(_Change, tag="finish"):
    """Or stop early: the result covers the holes that everyone still at the table completed."""

    shown: Shown | None = None
    ending: ClassVar[str] = "finished"

    def wanted(self, connection: Connection, game: StoredGame) -> Details:
        now = Shown(len(game.record.hole_numbers), list(tally(game.record).complete))
        if self.shown and self.shown != now and not _details(game)[self.ending]:
            raise InvalidEntry(
                f"The game was not ended, because its scorecard has changed: {len(now.complete)} of "
                f"{counted(now.holes, game.record.game.hole_word)} complete, "
                f"where this phone showed {len(self.shown.complete)} of {self.shown.holes}."
            )
        return {self.ending: True}


class Discard(Finish, tag="discard"):
    ending: ClassVar[str] = "void"


class Reopen(_Change, tag="reopen"):
    def wanted(self, connection: Connection, game: StoredGame) -> Details:
        return {"finished": False}


class SetPlayed(_Change, tag="played"):
    day: date
    at: time | None = None

    def wanted(self, connection: Connection, game: StoredGame) -> Details:
        moment = moment_played(when_played(self.day, self.at), load_club(connection))
        return {"played_at": moment.astimezone(UTC).isoformat(), "time_known": self.at is not None}


class JoinLate(_Change, tag="join-late"):
    name: str
    first_hole: int
    fill: bool
    after: int | str | None = None  # they sit clockwise of the player with this id or name, or else last
    player_id: int | None = None  # whom the phone took the name for

    def wanted(self, connection: Connection, game: StoredGame) -> Details:
        if tally(game.record).enders:
            raise InvalidEntry(f"This game is over, since someone has reached {game.record.ends_at}.")
        seats = _details(game)["seats"]
        neighbour = GONE if self.after is None else seat_of(connection, game, self.after)
        place = len(seats) if neighbour == GONE else neighbour + 1
        seats.insert(place, _newcomer(connection, game, Seat(self.name, self.first_hole, None, self.fill)))
        return {"seats": seats}


class LeaveEarly(_Change, tag="leave"):
    """A late joiner whose missed holes were filled keeps them, and so their place."""

    seat: int
    last_hole: int
    fill: bool
    seating: Seating = []

    def wanted(self, connection: Connection, game: StoredGame) -> Details:
        now = _still_seated(connection, game, self.seating, self.seat)
        fill = self.fill or game.record.seats[now].keeps_filling
        return _with_seat(game, now, last_hole=self.last_hole, fill_missed=fill)


class ComeBack(_Change, tag="come-back"):
    """The holes completed meanwhile are missed ones. They are filled, if that earns the player a place."""

    seat: int
    seating: Seating = []
    missed: list[int] | None = None  # those that the phone knew of: it may have later scores on their way

    def wanted(self, connection: Connection, game: StoredGame) -> Details:
        now = _still_seated(connection, game, self.seating, self.seat)
        player = game.record.seats[now]
        later = [hole for hole in tally(game.record).complete if hole >= player.first_hole]
        shown = [hole for hole in later if self.missed is None or hole in self.missed]
        away = sorted({*player.away, *(hole for hole in shown if not player.plays(hole))})
        if not away:
            return _with_seat(game, now, last_hole=None)
        fill = player.fill_missed or player.first_hole == 1
        return _with_seat(game, now, last_hole=None, away=away, fill_missed=fill)


class FinalTotals(_Change, tag="totals"):
    """A paper card: each seat's final total, in place of its holes."""

    totals: list[int]
    seen: list[int | None]  # the totals that it corrects
    seating: Seating

    def wanted(self, connection: Connection, game: StoredGame) -> Details:
        seats = _details(game)["seats"]
        places = [seat_now(connection, game, self.seating, seat) for seat in range(len(self.totals))]
        if sorted(places) != list(range(len(seats))):
            raise InvalidEntry("The totals were not saved, because the players have changed.")
        stored = [seats[place]["whole_total"] for place in places]
        if game.record.entries or stored not in (self.seen, self.totals):
            raise InvalidEntry("The totals were not saved, because other scores were entered first.")
        for place, total in zip(places, self.totals, strict=True):
            seats[place]["whole_total"] = total
        return {"finished": True, "seats": seats}


class SetSideGame(_Change, tag="side-game"):
    side_game: SideGame | None
    seating: Seating

    def wanted(self, connection: Connection, game: StoredGame) -> Details:
        now = self.side_game and self.side_game.reseat(partial(_still_seated, connection, game, self.seating))
        return {"side_game": now and asdict(now)}


class PutBack(_Change, tag="put-back"):
    """Reverses a change to the set-up, as a new change. A score is put back by an ordinary edit."""

    line: str

    def wanted(self, connection: Connection, game: StoredGame) -> Details:
        made = find_change(connection, self.line)
        if made is None or made.game_id != game.id or made.hole is not None:
            raise InvalidEntry("That change is not part of this game.")
        if not (made.before and made.after and _details(game) | made.after == _details(game)):
            raise InvalidEntry("This has changed again since. Put the later change back first.")
        return dict(made.before)


class CatchUp(_Change):
    """The set-up of a game that a phone went on with, and that has now been handed in."""

    sent: Record
    places: list[int]  # where each of its players sits in the club's copy, or GONE for a late joiner

    def wanted(self, connection: Connection, game: StoredGame) -> Details:
        seats = []
        for seat, place in zip(self.sent.seats, self.places, strict=True):
            if place == GONE:
                seats.append(_newcomer(connection, game, seat))
            else:
                seats.append(_seat_details(seat, game.player_ids[place], game.record.seats[place].handicap))
        return {"seats": seats, "holes": self.sent.holes}


_SeatChange = JoinLate | LeaveEarly | ComeBack | FinalTotals
_Ending = Finish | Discard | Reopen | SetVoid
SetupChange = _SeatChange | _Ending | SetSideGame | SetLength | SetPlayed | SetFriendly | PutBack


def change_game(database: Database, actor: Actor, code: str, change: SetupChange | CatchUp) -> None:
    with database.write() as connection:
        if find_change(connection, change.id):
            return  # a resend whose answer was lost
        game = load_game(connection, code)
        actor.require_member("score a game")
        old = _details(game)
        after = {key: value for key, value in change.wanted(connection, game).items() if value != old[key]}
        if not after:
            return  # as when two phones both finish it
        require_changeable(connection, actor, game)
        # Anyone may throw away a game that was started by mistake.
        if "void" in after and game.was_scored:
            actor.require_admin("void a game that has had scores")
        if "friendly" in after:
            actor.require_admin("change whether a game is a friendly")
        if game.record.finished and not game.record.totals_only and after.keys() & {"seats", "holes"}:
            raise InvalidEntry("This game is finished. Reopen it before changing its players or its length.")
        changed = _with_details(connection, game, old | after)
        require_open_day(connection, actor, changed.day)
        if after.keys() & {"seats", "void"}:
            follow_table(connection, game, changed)
        connection.execute(update(games).filter_by(id=game.id).values(game_row(changed)))
        if "seats" in after:
            write_seats(connection, game, changed)
        log_change(connection, actor, game.id, change.id, before={k: old[k] for k in after}, after=after)
        write_results(connection, [changed])


def when_played(day: date, at: time | None) -> datetime | date:
    return datetime.combine(day, at) if at else day


def _still_seated(connection: Connection, game: StoredGame, seating: Seating, seat: int) -> int:
    now = seat_now(connection, game, seating, seat)
    if not 0 <= now < len(game.player_ids):
        raise InvalidEntry("That player is no longer in this game.")
    return now


def _with_seat(game: StoredGame, seat: int, **values: object) -> Details:
    seats = _details(game)["seats"]
    seats[seat] |= values
    return {"seats": seats}


def _details(game: StoredGame) -> Details:
    return {
        "finished": game.record.finished,
        "void": game.void,
        "friendly": game.record.friendly,
        "side_game": game.record.side_game and asdict(game.record.side_game),
        "holes": game.record.holes,
        "played_at": game.played_at.isoformat(),
        "time_known": game.time_known,
        "seats": [_seat_details(seat, who, seat.handicap) for who, seat in game.seated],
    }


def _seat_details(seat: Seat, player_id: int, handicap: float | None) -> Details:
    """A seat with no handicap or holes away reads as older logs have it, so their changes can be put back."""
    row = asdict(seat) | {"player_id": player_id, "handicap": handicap, "away": list(seat.away) or None}
    left_out = ["name", *(key for key in ("handicap", "away") if row[key] is None)]
    return {key: value for key, value in row.items() if key not in left_out}


def _newcomer(connection: Connection, game: StoredGame, seat: Seat) -> Details:
    who = enrol(connection, seat.name, apart=True)
    return _seat_details(seat, who, read_handicap_in(connection, game, who) if game.record.is_net else None)


def _with_details(connection: Connection, game: StoredGame, details: Details) -> StoredGame:
    player_ids = tuple(seat["player_id"] for seat in details["seats"])
    seated = connection.execute(select(players).where(players.c.id.in_(player_ids))).all()
    names = {player.id: player.name for player in seated}
    merged = next((player.name for player in seated if player.merged_into), None)
    if merged and not details["void"]:
        raise InvalidEntry(f"{merged} has since been merged with another player. Undo that merge first.")
    seats = [seat | {"name": names[seat["player_id"]]} for seat in details["seats"]]
    moved = reseated(game, player_ids, details["side_game"] and SideGame(**details["side_game"]))
    record = replace(
        moved,
        finished=details["finished"],
        friendly=details["friendly"],
        holes=details["holes"],
        facts={hole: facts for hole, facts in moved.facts.items() if hole <= details["holes"]},
        seats=convert(seats, tuple[Seat, ...]),
    )
    if late := [hole for _, hole in record.entries if hole not in record.hole_numbers]:
        raise InvalidEntry(f"The game cannot be that short: {record.game.hole_word} {max(late)} has scores.")
    check_distinct(check_record(record), player_ids)
    check_result(record)
    played_at = datetime.fromisoformat(details["played_at"])
    return replace(
        game,
        record=record,
        player_ids=player_ids,
        played_at=played_at,
        time_known=details["time_known"],
        day=game.day if played_at == game.played_at else load_club(connection).day_of(played_at),
        finished_at=(game.finished_at or clock.now()) if record.finished else None,
        void=details["void"],
        revision=game.revision + 1,
    )
