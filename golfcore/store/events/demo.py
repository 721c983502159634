"""The demo club's events, in which everyone plays hands of their own from other nights."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from golfcore import clock
from golfcore.club.events import EventSetup
from golfcore.games.scorekeeping.entries import Entry
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.events.running import check_in, create_event, touch
from golfcore.store.events.saved_events import load_event
from golfcore.store.events.sittings import draw_sitting
from golfcore.store.scorecards.change_log import new_uid
from golfcore.store.scorecards.entries import Edit, apply_edit
from golfcore.store.scorecards.game_changes import Finish, SetPlayed, change_game
from golfcore.store.scorecards.new_games import NewGame, moment_played

_HOLES = 6


def add_events(database: Database, games: Sequence[NewGame]) -> None:
    """A championship that ended on the last club night, and a night half way through its first sitting."""
    kind = next(game.record.kind for game in games if not game.record.game.has_par)
    hands: dict[str, list[Entry]] = defaultdict(list)
    for record in (game.record for game in games if game.record.kind == kind):
        for (seat, _), entry in record.entries.items():
            hands[record.seats[seat].name].append(Entry(entry.cards))
    chance, last_night = Random(1), moment_played(games[-1].played, load_club(database))

    def set_up(setup: EventSetup) -> str:
        code = create_event(database, COMMAND_LINE, setup)
        for name in hands:
            check_in(database, COMMAND_LINE, code, name)
        return code

    def play(code: str, sitting: int, holes: int, at: datetime) -> None:
        with database.write() as connection:
            draw_sitting(database, COMMAND_LINE, code, sitting, by_standing=sitting == 3)
            event = load_event(connection, code)
            touch(connection, event, active_at=at)
            for game in event.latest:
                for hole in range(1, holes + 1):
                    for number, seat in enumerate(game.record.seats):
                        edit = Edit(new_uid(), hole, number, chance.choice(hands[seat.name]))
                        game = replace(game, record=apply_edit(connection, COMMAND_LINE, game, edit))
                if holes == _HOLES:
                    change_game(database, COMMAND_LINE, game.code, SetPlayed(at.date(), at.time()))
                    change_game(database, COMMAND_LINE, game.code, Finish())

    championship = set_up(EventSetup("Club Championship", kind, _HOLES, cut_after=2, cut_to=4))
    for sitting in (1, 2, 3):
        play(championship, sitting, _HOLES, last_night + timedelta(weeks=sitting - 3, hours=1))
    play(set_up(EventSetup("Handicap Night", kind, _HOLES, net=True)), 1, _HOLES // 2, clock.now())
