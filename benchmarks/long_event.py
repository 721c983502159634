"""What one score costs the big screen, in a net event of 200 players that has had 3 games and 30.

Each figure is the median processor time of 20: a score is saved at another table each time, and then the big
screen's view is worked out. Every table of the last game is on its fifth round.
"""

import os
import random
import tempfile
import time
from statistics import median

from sqlalchemy import insert

from benchmarks.report import Report
from golfcore import clock
from golfcore.club.events import EventSetup
from golfcore.games.scorekeeping.entries import Entry, Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.server.leaderboard import LEADERBOARD_CHANNEL
from golfcore.server.visit import visit_from
from golfcore.store.db.schema.events import event_tables
from golfcore.store.events.running import create_event
from golfcore.store.opening import URL_VARIABLE
from golfcore.store.scorecards.change_log import new_uid
from golfcore.store.scorecards.entries import Edit, save_edit
from golfcore.store.scorecards.new_games import NewGame, add_games

KIND, PLAYERS, ROUNDS, SCORES = "hole-in-1", 200, 9, 20


def tables(chance: random.Random, rounds_played: int) -> list[NewGame]:
    seats = [Seat(f"Player {who}", handicap=who % 5 / 4) for who in chance.sample(range(PLAYERS), PLAYERS)]
    cells = [(seat, hole) for seat in range(4) for hole in range(1, rounds_played + 1)]
    games = []
    for first in range(0, PLAYERS, 4):
        entries = {cell: Entry(total=chance.randint(5, 25)) for cell in cells}
        record = Record(
            KIND, tuple(seats[first : first + 4]), ROUNDS, entries=entries, finished=rounds_played == ROUNDS
        )
        games.append(NewGame(record, clock.now()))
    return games


def measure(sittings: int) -> tuple[float, float]:
    """Milliseconds for the save, and for the view."""
    visit, chance = visit_from(None, is_local=True), random.Random(1)
    create_event(visit.database, visit.actor, EventSetup("Cup", KIND, ROUNDS, sittings, net=True))
    with visit.database.write() as connection:
        for sitting in range(1, sittings + 1):
            games = add_games(connection, tables(chance, 4 if sitting == sittings else ROUNDS))
            places = [{"game_id": game.id, "number": at} for at, game in enumerate(games, start=1)]
            connection.execute(insert(event_tables).values(event_id=1, sitting=sitting), places)
    saves, views = [], []
    for game in games[:SCORES]:
        began = time.process_time()
        save_edit(visit.database, visit.actor, game.code, Edit(new_uid(), 5, 0, Entry(total=9)))
        saved = time.process_time()
        assert len(LEADERBOARD_CHANNEL.opening(visit, "tonight")["view"]["event"]["board"]) == PLAYERS
        saves.append(saved - began)
        views.append(time.process_time() - saved)
    return 1000 * median(saves), 1000 * median(views)


def main() -> None:
    report = Report("A long event")
    with tempfile.TemporaryDirectory() as folder:
        for sittings in (3, 30):
            os.environ[URL_VARIABLE] = f"sqlite:///{folder}/{sittings}.sqlite"
            save, view = measure(sittings)
            report.figure(f"{sittings} games", f"a save {save:.1f} ms, the big screen's view {view:.0f} ms")
    report.finish()


if __name__ == "__main__":
    main()
