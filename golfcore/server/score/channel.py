"""What the keypad may send."""

from datetime import date, datetime, time

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import HoleFacts, Seat
from golfcore.games.scorekeeping.record import Record, check_seat_count
from golfcore.server import messages
from golfcore.server.channel import Channel
from golfcore.server.messages import Discard, EditCell, Finish, GameAction, Reopen, Start
from golfcore.server.score.view import game_patch, game_version, game_view
from golfcore.server.visit import Visit, serving_demo
from golfcore.store.club.roster import current_names
from golfcore.store.scorecards import game_changes
from golfcore.store.scorecards.entries import Edit, save_edit
from golfcore.store.scorecards.new_games import start_game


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
                action.id,
                action.hole,
                action.seat,
                value,
                action.seen,
                action.undoes,
                action.seating,
                action.made_at,
            )
            return save_edit(database, actor, code, edit)
        case _:
            _change_setup(visit, code, action)
    return None


def _change_setup(visit: Visit, code: str, action: messages.SetupChange) -> None:
    game = (visit.database, visit.actor, code)
    uid = action.id
    match action:
        case messages.JoinLate(first_hole=hole, fill=fill, after=after):
            [name] = current_names(visit.database, [action.name], [action.player_id])
            game_changes.join_late(*game, name, first_hole=hole, fill=fill, after=after, uid=uid)
        case messages.LeaveEarly(seat=seat, seating=seating, last_hole=hole, fill=fill):
            game_changes.leave_early(*game, seat, last_hole=hole, fill=fill, seating=seating, uid=uid)
        case messages.ComeBack():
            game_changes.come_back(*game, action.seat, action.seating, uid, action.missed)
        case messages.FinalTotals():
            game_changes.finish_with_totals(*game, action.totals, action.seen, action.seating, uid)
        case messages.SetSideGame():
            game_changes.set_side_game(*game, action.side_game, action.seating, uid)
        case messages.SetLength():
            game_changes.set_length(*game, action.holes, uid)
        case messages.SetPlayed():
            game_changes.set_played(*game, _when(action.day, action.at), uid)
        case messages.SetVoid():
            game_changes.set_void(*game, void=action.void, uid=uid)
        case messages.SetFriendly():
            game_changes.set_friendly(*game, friendly=action.friendly, uid=uid)
        case messages.PutBack():
            game_changes.put_back(*game, action.line, uid)


def _when(day: date, at: time | None) -> datetime | date:
    return datetime.combine(day, at) if at else day


def _start(visit: Visit, code: str, start: Start) -> None:
    if start.demo != serving_demo():
        raise InvalidEntry("This game belongs to another club at this address, and waits for it.")
    check_seat_count(len(start.players))
    record = Record(
        kind=start.kind,
        seats=tuple(map(Seat, current_names(visit.database, start.players, start.player_ids))),
        friendly=start.friendly,
        side_game=start.side_game,
        holes=start.holes,
        rules=start.rules,
        first_seat=start.first_seat,
        course=start.course,
        facts={hole: HoleFacts(par) for hole, par in enumerate(start.pars, start=1)},
        scoring_version=start.scoring_version,
        definition=start.definition,
    )
    played = _when(start.day, start.at) if start.day else start.made_at
    apart = [name for name in start.players if name in start.apart]
    start_game(visit.database, visit.actor, record, played, code, apart, net=start.net)


GAME_CHANNEL = Channel("game", game_view, game_version, _apply, GameAction, patch=game_patch)
