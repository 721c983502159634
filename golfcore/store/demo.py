"""The made-up demo club, built in a scratch database."""

import atexit
import json
from contextlib import ExitStack
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import product
from random import Random
from typing import Any

import msgspec
from sqlalchemy import Connection

from golfcore.caching import remembered
from golfcore.club.league import League
from golfcore.club.periods import Period, Season
from golfcore.games.scorekeeping.entries import Entry, HoleFacts
from golfcore.games.scorekeeping.record import Record
from golfcore.games.solitaire import DRAW
from golfcore.games.solitaire.game import Hole, Setup
from golfcore.games.solitaire.scoring import SIZES
from golfcore.paths import SEEDS
from golfcore.scratch import scratch_folder
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.club.roster import enrol, read_players
from golfcore.store.club.seasons import add_season
from golfcore.store.club.settings import Club, load_club, save_club
from golfcore.store.db.database import Database
from golfcore.store.events.demo import add_events
from golfcore.store.opening import open_database
from golfcore.store.scorecards.new_games import NewGame, add_games, moment_played
from golfcore.store.solitaire.new_games import add_finished_game

_BEST_NIGHTS = 12
_DAILY_PLAYERS = 5
_DAILY_REGULARS = 2
_DAILY_DAYS = 16
_TURNS_UP = 0.8


@remembered(1, key=lambda: "demo")
def open_demo() -> Database:
    """This process's demo club. It is built on first use, and deleted on exit."""
    demo = json.loads((SEEDS / "demo_club.json").read_text(encoding="utf-8"))
    kept = ExitStack()
    folder = kept.enter_context(scratch_folder())
    atexit.register(kept.close)
    database = open_database(f"sqlite:///{folder / 'demo.sqlite'}")
    atexit.register(database.close)
    club = load_club(database)
    save_club(database, COMMAND_LINE, demo["name"], club.zone.key, club.merit_games)
    # Every date moves by whole weeks, so that the last club night was in the past week.
    shift = timedelta(weeks=((club.today() - date.fromisoformat(demo["last_night"])).days - 1) // 7)
    games = [NewGame(_record(game), datetime.fromisoformat(game["played"]) + shift) for game in demo["games"]]
    with database.write() as connection:
        add_games(connection, games)
        for game in demo["solitaire"]:
            _add_solitaire(connection, club, game, shift)
        _add_dailies(connection, club)
    add_events(database, games)
    # Numbered, so that a link to one means the same in every process.
    for number, (name, days) in enumerate(demo["seasons"].items(), start=1):
        period = Period(*(date.fromisoformat(day) + shift for day in days))
        is_present = number == len(demo["seasons"])
        league = League(games[0].record.kind, best_of=_BEST_NIGHTS) if is_present else None
        add_season(database, COMMAND_LINE, Season(number, name, period, league))
    return database


def _add_solitaire(connection: Connection, club: Club, game: dict[str, Any], shift: timedelta) -> None:
    at = moment_played(datetime.fromisoformat(game["played"]) + shift, club)
    setup = Setup(game["size"], tuple(game["deals"]), game["dealing"])
    moves = [Hole.from_text(setup.start_of(n), text).moves for n, text in enumerate(game["moves"], start=1)]
    add_finished_game(connection, setup, moves, enrol(connection, game["player"]), at)


def _add_dailies(connection: Connection, club: Club) -> None:
    """Yesterday's in both sizes, and before that the Mini for a few regulars, who miss the odd day."""
    yesterday = club.today() - timedelta(days=1)
    everyone = list(read_players(connection))
    chance = Random(0)

    def play(size: str, day: date, player_id: int) -> None:
        """A daily deal follows from its date, so it is played here, taking any card that fits."""
        setup = Setup.daily(size, day)
        position, moves = setup.start_of(1), []
        while not position.is_over:
            legal = position.legal_moves()
            moves.append(chance.choice([move for move in legal if move != DRAW] or legal))
            position = position.play(moves[-1])
        add_finished_game(connection, setup, [moves], player_id, moment_played(day, club))

    for back, player_id in product(range(_DAILY_DAYS, 0, -1), everyone[:_DAILY_REGULARS]):
        if chance.random() < _TURNS_UP:
            play("mini", yesterday - timedelta(days=back), player_id)
    for size in SIZES:
        others = chance.sample(everyone[_DAILY_REGULARS:], _DAILY_PLAYERS - _DAILY_REGULARS)
        for player_id in (*everyone[:_DAILY_REGULARS], *others):
            play(size, yesterday, player_id)


def _record(game: dict[str, Any]) -> Record:
    entries = {(seat, hole): Entry(cards, None, penalty) for seat, hole, cards, penalty in game["hands"]}
    facts = dict(enumerate(map(HoleFacts.of, game["noted"]), start=1))
    return replace(msgspec.convert(game, Record), facts=facts, entries=entries)
