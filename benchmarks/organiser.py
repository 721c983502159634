"""The league and the net event that a club night's tables belong to."""

from dataclasses import replace

from sqlalchemy import insert

from benchmarks import room
from benchmarks.standings_club import KIND
from golfcore import clock
from golfcore.club.events import EventSetup
from golfcore.club.league import League
from golfcore.games.scorekeeping.entries import Seat
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.club.roster import enrol
from golfcore.store.club.seasons import change_season, load_seasons
from golfcore.store.db.database import Database
from golfcore.store.db.schema.events import event_tables
from golfcore.store.events.running import create_event, enter, touch
from golfcore.store.events.saved_events import load_event
from golfcore.store.scorecards.change_log import log_change
from golfcore.store.scorecards.new_games import NewGame, add_games
from golfcore.store.standings.handicaps import load_handicaps

LEAGUE_TABLE = b"League table"


class Organiser:
    """Each table's nth game is part of the event's nth draw.

    The tables finish 4 s apart and play straight on, which the event's own draw would not allow, so their
    games are put in through the store. Two draws are therefore in play at once.
    """

    def __init__(self, database: Database, scorers: list[room.Scorer]) -> None:
        self.database = database
        self.tables = [scorer for scorer in scorers if scorer.seat == 0]
        season = load_seasons(database)[0]
        change_season(database, COMMAND_LINE, replace(season, league=League(KIND, "day", net=True)))
        setup = EventSetup("Club night", KIND, room.ROUNDS, len(self.tables[0].games), net=True)
        self.code = create_event(database, COMMAND_LINE, setup)
        self.event, handicaps = load_event(database, self.code), load_handicaps(database, KIND)
        self.seats: dict[str, Seat] = {}
        with database.write() as connection:
            for name in (scorer.players[scorer.seat] for scorer in scorers):
                who = enrol(connection, name)
                enter(connection, self.event.id, who, present=True)
                self.seats[name] = Seat(name, handicap=handicaps[who].per_hole)
        for played in (0, 1):  # the first table finishes after 4 s
            self.draw(played)

    def draw(self, played: int) -> None:
        new_games = [
            NewGame(self.event.setup.record([self.seats[name] for name in table.players]), clock.now(), code)
            for table in self.tables
            for code, _ in table.games[played : played + 1]
        ]
        with self.database.write() as connection:
            for number, game in enumerate(add_games(connection, new_games), start=1):
                place = {"event_id": self.event.id, "sitting": played + 1, "number": number}
                connection.execute(insert(event_tables).values(game_id=game.id, **place))
                log_change(connection, COMMAND_LINE, game.id)
            touch(connection, self.event, active_at=clock.now())

    def keep_drawing(self, begin: float, duration: int) -> None:
        for played, (_, end) in enumerate(self.tables[0].games[1:], start=2):
            if end < duration:
                room.wait_until(begin + end - 4)
                self.draw(played)
