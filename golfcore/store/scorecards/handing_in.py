"""Taking in games that were scored away from the club. Each keeps its code, so it lands once."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Row, select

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
from golfcore.store.scorecards.entries import Conflict, Edit, save_edit, seat_of
from golfcore.store.scorecards.game_changes import CatchUp, Finish, SetSideGame, change_game
from golfcore.store.scorecards.games import load_game
from golfcore.store.scorecards.new_games import NewGame, start_game
from golfcore.wording import counted, listed


def _find(database: Database, code: str | None) -> Row[Any] | None:
    return next(iter(database.rows(select(games).filter_by(code=code))), None)


def match_names(database: Database, sent: Sequence[NewGame]) -> dict[str, str | None]:
    """For each name in the games that the club has not finished, the player whom it seems to mean."""
    players = roster.load_players(database)
    wanted = [game for game in sent if not ((here := _find(database, game.code)) and here.finished_at)]
    names = [seat.name for game in wanted for seat in game.record.seats]
    meant: dict[str, str | None] = {}
    for name in dict.fromkeys(names):
        same = (each for each in players.values() if spaced_key(each.name) == spaced_key(name))
        player = next(same, None) or roster.lookalike(name, players.values())
        meant[name] = players[roster.kept_player(players, player.id)].name if player else None
    return meant


def hand_in(
    database: Database, actor: Actor, sent: Sequence[NewGame], names: Mapping[str, str | None]
) -> tuple[str, list[str]]:
    """What came of it, and why any game was refused. A name that `names` gives no player is a new one."""
    actor.require_member("add games")
    added, refusals = 0, []
    for game in sent:
        seats = tuple(replace(seat, name=names.get(seat.name) or seat.name) for seat in game.record.seats)
        record = replace(game.record, seats=seats)
        try:
            if here := _find(database, game.code):
                added += _complete(database, actor, here.code, record)
            else:
                new = [seat.name for seat in game.record.seats if not names.get(seat.name)]
                start_game(database, actor, replace(game, record=record), new)
                added += 1
        except (InvalidEntry, NotAllowed, Conflict) as error:
            players = listed([seat.name for seat in game.record.seats])
            refusals.append(f"The game of {players} on {day_label(game.played)} was left out. {error}")
    known = len(sent) - added - len(refusals)
    had = f" The club had {counted(known, 'game')} already." if known else ""
    return f"Added {counted(added, 'game')}.{had}", refusals


def _complete(database: Database, actor: Actor, code: str, sent: Record) -> bool:
    """Give a game whatever never reached the club. Returns whether it needed anything."""
    here = load_game(database, code)
    is_over = here.record.finished or here.void
    # A game that is over is only compared, and its names were not matched, so its seats go by their order.
    places = [at if is_over else seat_of(database, here, seat.name) for at, seat in enumerate(sent.seats)]
    entries = {(places[seat], hole): entry for (seat, hole), entry in sent.entries.items()}
    has_more = any(cell not in here.versions for cell in entries)
    totals = [[seat.whole_total for seat in record.seats] for record in (here.record, sent)]
    if (
        any(here.record.entries.get(cell, entry) != entry for cell, entry in entries.items())
        or not set(places) >= set(range(len(here.player_ids)))
        or (is_over and (has_more or totals[0] != totals[1]))
    ):
        raise InvalidEntry("The club has this game already, with other players or scores, and keeps its own.")
    if is_over or not (has_more or sent.finished):
        return False
    change_game(database, actor, code, CatchUp(sent, places))
    if sent.side_game:
        change_game(database, actor, code, SetSideGame(sent.side_game, []))
    cells: dict[tuple[int | None, int], Entry | HoleFacts] = {(None, n): f for n, f in sent.facts.items()}
    cells.update(sent.entries.items())
    written = load_game(database, code).versions
    for (seat, hole), value in cells.items():
        if (seat, hole) not in written and not sent.totals_only:
            save_edit(database, actor, code, Edit(new_uid(), hole, seat, value))
    if sent.finished:
        change_game(database, actor, code, Finish())
    return True
