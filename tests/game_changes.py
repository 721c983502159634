"""Short ways to change a game's set-up. Each takes the database, the actor, the code, and then its fields."""

from datetime import datetime

from golfcore.store.scorecards import game_changes


def _making(change):
    def make(database, actor, code, *fields, **named):
        game_changes.change_game(database, actor, code, change(*fields, **named))

    return make


def _played(when):
    if isinstance(when, datetime):
        return game_changes.SetPlayed(when.date(), when.timetz())
    return game_changes.SetPlayed(when)


come_back = _making(game_changes.ComeBack)
finish_game = _making(game_changes.Finish)
join_late = _making(game_changes.JoinLate)
leave_early = _making(game_changes.LeaveEarly)
put_back = _making(game_changes.PutBack)
reopen_game = _making(game_changes.Reopen)
set_friendly = _making(game_changes.SetFriendly)
set_length = _making(game_changes.SetLength)
set_played = _making(_played)
set_void = _making(game_changes.SetVoid)
