"""Taking in games that were scored away from the club. Each keeps its code, so it lands once."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sqlalchemy import select

from golfcore.clock import day_label
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.games.names import spaced_key
from golfcore.games.scorekeeping.entries import Entry, HoleFacts
from golfcore.games.scorekeeping.record import Record
from golfcore.store.club import roster
from golfcore.store.club.roles import Actor
from golfcore.store.db.database import Database
from golfcore.store.db.schema.games import games
from golfcore.store.scorecards.change_log import new_uid
from golfcore.store.scorecards.entries import Conflict, Edit, save_edit
from golfcore.store.scorecards.game_changes import Finish, change_game
from golfcore.store.scorecards.games import load_game
from golfcore.store.scorecards.games_file import SentGame
from golfcore.store.scorecards.new_games import start_game
from golfcore.wording import counted, listed


def _is_here(database: Database, code: str) -> bool:
    with database.read() as connection:
        return connection.scalar(select(games.c.id).filter_by(code=code)) is not None


def match_names(database: Database, sent: Sequence[SentGame]) -> dict[str, str | None]:
    """For each name in the games that are new, the roster's player whom it seems to mean."""
    players = roster.load_players(database)
    names = [seat.name for game in sent if not _is_here(database, game.code) for seat in game.record.seats]
    meant: dict[str, str | None] = {}
    for name in dict.fromkeys(names):
        same = (each for each in players.values() if spaced_key(each.name) == spaced_key(name))
        player = next(same, None) or roster.lookalike(name, players.values())
        while player and player.merged_into:
            player = players[player.merged_into]
        meant[name] = player.name if player else None
    return meant


def hand_in(
    database: Database, actor: Actor, sent: Sequence[SentGame], names: Mapping[str, str | None]
) -> tuple[str, list[str]]:
    """What came of it, and why any game was refused. A name that `names` gives no player is a new one."""
    actor.require_member("add games")
    added, refusals = 0, []
    for game in sent:
        try:
            if _is_here(database, game.code):
                added += _complete(database, actor, game.code, game.record)
            else:
                _add(database, actor, game, names)
                added += 1
        except (InvalidEntry, NotAllowed, Conflict) as error:
            players = listed([seat.name for seat in game.record.seats])
            refusals.append(f"The game of {players} on {day_label(game.played)} was left out. {error}")
    known = len(sent) - added - len(refusals)
    had = f" The club had {counted(known, 'game')} already." if known else ""
    return f"Added {counted(added, 'game')}.{had}", refusals


def _add(database: Database, actor: Actor, game: SentGame, names: Mapping[str, str | None]) -> None:
    seats = tuple(replace(seat, name=names.get(seat.name) or seat.name) for seat in game.record.seats)
    new = [seat.name for seat in game.record.seats if not names.get(seat.name)]
    start_game(database, actor, replace(game.record, seats=seats), game.played, game.code, new, net=game.net)


def _complete(database: Database, actor: Actor, code: str, sent: Record) -> bool:
    """Give a game the scores that never reached the club. Returns whether it needed any."""
    here = load_game(database, code)
    cells: dict[tuple[int | None, int], Entry | HoleFacts] = {(None, n): f for n, f in sent.facts.items()}
    cells.update(sent.entries.items())
    missing = {cell: value for cell, value in cells.items() if cell not in here.versions}
    differs = any(here.record.entries.get(cell, entry) != entry for cell, entry in sent.entries.items())
    if differs or _shape(here.record) != _shape(sent) or (missing and (here.record.finished or here.void)):
        raise InvalidEntry("The club has this game already, with other players or scores, and keeps its own.")
    ends = sent.finished and not here.record.finished and not here.void
    for (seat, hole), value in missing.items():
        save_edit(database, actor, code, Edit(new_uid(), hole, seat, value))
    if ends:
        change_game(database, actor, code, Finish())
    return bool(missing) or ends


def _shape(record: Record) -> object:
    """Names are left out, since the club may know a player by another."""
    return record.holes, [replace(seat, name="", handicap=None) for seat in record.seats]
