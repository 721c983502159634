"""What the keypad may send."""

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import HoleFacts, Seat
from golfcore.games.scorekeeping.record import Record, check_seat_count
from golfcore.server.channel import Channel
from golfcore.server.messages import EditCell, GameAction, Start
from golfcore.server.score.view import game_patch, game_stamps, game_view
from golfcore.server.visit import Visit, serving_demo
from golfcore.store.club.roster import current_names
from golfcore.store.scorecards.entries import save_edit
from golfcore.store.scorecards.game_changes import JoinLate, change_game, when_played
from golfcore.store.scorecards.new_games import NewGame, start_game


def _apply(visit: Visit, code: str, action: GameAction) -> str | None:
    if isinstance(action, EditCell):
        return save_edit(visit.database, visit.actor, code, action.as_edit())
    if isinstance(action, Start):
        _start(visit, code, action)
        return None
    if isinstance(action, JoinLate):
        [action.name] = current_names(visit.database, [action.name], [action.player_id])
    change_game(visit.database, visit.actor, code, action)
    return None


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
    played = when_played(start.day, start.at) if start.day else start.made_at
    apart = [name for name in start.players if name in start.apart]
    start_game(visit.database, visit.actor, NewGame(record, played, code, start.net), apart)


GAME_CHANNEL = Channel("game", game_view, _apply, GameAction, stamps=game_stamps, patch=game_patch)
