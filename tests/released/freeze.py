"""Write a small made-up club with a row in every table, and its backup.

Usage: python -m tests.released.freeze FOLDER

Run it for a release that changes what is stored. A folder is never written again: it is what users have.
"""

import os
import sys
import tempfile
from datetime import date, datetime
from pathlib import Path

from click.testing import CliRunner

from golfcore.cli import main
from golfcore.club.events import EventSetup
from golfcore.club.league import League
from golfcore.games.scorekeeping.entries import Entry, HoleFacts, Seat
from golfcore.games.scorekeeping.record import SideGame
from golfcore.games.solitaire import Round
from golfcore.games.solitaire.game import Setup
from golfcore.store import practice
from golfcore.store.club import access, courses, merges, roster
from golfcore.store.club.own_games import save_own_game
from golfcore.store.club.settings import save_club
from golfcore.store.events.running import check_in, create_event
from golfcore.store.events.saved_events import load_event
from golfcore.store.events.sittings import draw_sitting
from golfcore.store.identity import become
from golfcore.store.opening import open_database
from golfcore.store.solitaire import new_games, puzzles, reviews
from golfcore.store.solitaire.owners import Owner
from golfcore.store.standings.handicaps import set_handicap
from tests import game_changes
from tests.games.card_golf.support import TOTALS
from tests.games.test_practice import KINDS, setup_of
from tests.solitaire_support import as_player, first_moves, send
from tests.store.tables import enter, start
from tests.store.test_practice import play_to_the_end
from tests.support import ADMIN, MEMBER, VISITOR, add_finished, add_season

SIX_CARD = "six-card-golf"


def golf(*arguments, **options):
    assert CliRunner().invoke(main, arguments, catch_exceptions=False, **options).exit_code == 0


def fill(database):
    save_club(database, ADMIN, name="Made-up Club", time_zone="Europe/Oslo", merit_games=8)
    courses.save_course(database, ADMIN, "Links", "34")
    access.set_passphrase(database, ADMIN, "long enough")
    access.name_device(database, MEMBER, "Table phone")

    code = start(database, {"Zoë": ["3 1 10 2", 5], "=1+1": [9]}, holes=2, rules={"penalty_adds": True})
    enter(database, code, None, 1, HoleFacts(noted={"fore_seat": 1}))
    typo = enter(database, code, 1, 2, 21)
    enter(database, code, 1, 2, Entry(total=12, penalty="peeked"), seen=typo.uid)
    game_changes.join_late(database, MEMBER, code, "007", first_hole=2, fill=True)
    enter(database, code, 2, 2, 4)
    game_changes.set_played(database, MEMBER, code, datetime(2026, 3, 6, 19, 30))
    game_changes.finish_game(database, MEMBER, code)
    hands = {"Zoe": ["D1 WC1 PS", 7], "007": ["R2 P1 P0", "D1 FW1 P1 PS"]}
    drives = add_finished(database, hands, kind="drives-and-putts", pars=[3, 4], course="Links")
    merges.merge_players(database, ADMIN, drives.player_ids[0], 1)
    game_changes.set_void(database, ADMIN, add_finished(database, {"Zoë": [4], "007": [5]}).code, void=True)
    live = start(database, {"Zoë": [8], "007": []})
    game_changes.set_played(database, MEMBER, live, datetime(2026, 3, 6, 21, 0))
    sheet = "Date,Player,Total\n2026-03-13,Z,136\n2026-03-13,007,120\n"
    golf("import", "-", "--game", "hole-in-1", "--name", "Z=Zoë", input=sheet)

    finished = new_games.start_game(
        database, as_player(database, MEMBER, "Zoë"), Setup("biggy", (617,), "random")
    )
    send(database, MEMBER, finished, *first_moves(Round.deal("biggy", 617)))
    become(database, MEMBER, "Zoë")
    owner = Owner(player_id=1)
    reviews.study(database, *reviews.recent_holes(database, owner, 1))
    puzzles.add_numbered_puzzle(database, owner, "mini")
    unfinished = new_games.start_game(database, MEMBER, Setup("mini", (1, 2, 3)))
    send(database, MEMBER, unfinished, "give-up", "next-hole", "draw")
    for kind in KINDS:
        play_to_the_end(database, practice.start_practice(database, VISITOR, setup_of(kind)))
    practice.save_club_deck(database, ADMIN, "hole-in-1", "1 2 3 4 5 6 7 8 9 10 " * 3)
    fill_events(database)
    fill_league(database)
    add_season(database, ADMIN, "Spring", date(2026, 3, 1), date(2026, 5, 31))


def fill_events(database):
    set_handicap(database, ADMIN, SIX_CARD, 3, 2.5)
    night = create_event(database, MEMBER, EventSetup("Cup", SIX_CARD, holes=1, sittings=2, net=True))
    for name in ("Zoë", "007"):
        check_in(database, MEMBER, night, name)
    draw_sitting(database, MEMBER, night, 1)
    [game] = load_event(database, night).latest
    for seat, player in enumerate(game.record.seats):
        enter(database, game.code, seat, 1, {"Zoë": 10, "007": 11}[player.name])
    game_changes.finish_game(database, MEMBER, game.code)
    draw_sitting(database, MEMBER, night, 2)
    add_finished(database, {"Zoë": [4], "007": [5]}, friendly=True)
    rows = ["Date,Zoë,007,Kitty", "2026-04-03,50,60,9", "2026-04-10,41,32,9", "2026-04-17,23,74,9"]
    flags = ("--game", SIX_CARD, "--column", "Kitty=Ignore", "--changed", "replace", "--yes")
    for sheet in (rows, rows[:2] + rows[3:]):
        golf("import", "-", *flags, input="\n".join(sheet))


def fill_league(database):
    """With an own game, a side game, a rename and a change to a sheet that the club declined."""
    kind = "own:Totals"
    save_own_game(database, MEMBER, "Totals", TOTALS)
    league = League(kind, best_of=2, points=(5, 3))
    add_finished(
        database,
        {"Zoë": [3, 9, 4], "007": [5, None, 6]},
        date(2026, 1, 2),
        kind=kind,
        definition=TOTALS,
        seats=(Seat("Zoë"), Seat("007", away=(2,), fill_missed=True)),
        facts={1: HoleFacts(noted={"knock_seat": 0})},
        side_game=SideGame("skins", []),
    )
    add_season(database, ADMIN, "Winter", date(2026, 1, 2), date(2026, 2, 27), league=league)
    for name in ("Bond", "007"):
        roster.rename_player(database, MEMBER, 3, name)
    rows = ["Date,Zoë,007", "2026-06-05,20,30", "2026-06-12,25,35", "2026-06-19,28,38"]
    flags = ("--game", "four-card-golf", "--changed", "skip", "--yes")
    for sheet in (rows, [*rows[:3], "2026-06-19,28,39"]):
        golf("import", "-", *flags, input="\n".join(sheet))


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["GOLF_DATABASE_URL"] = f"sqlite:///{scratch}/club.sqlite"
        club = open_database()
        fill(club)
        golf("backup", str(folder / "club.clubhouse"))
        with club.engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(folder / "club.sqlite"),))
        club.close()
