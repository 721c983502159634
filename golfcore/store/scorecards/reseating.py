"""Seats are numbered clockwise, so when someone sits between two others, all that names a seat follows."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sqlalchemy import Connection, delete, insert, select, update

from golfcore.games.scorekeeping.entries import HoleFacts
from golfcore.games.scorekeeping.record import Record, SideGame
from golfcore.store.db.schema.games import changes, holes, scores, seats
from golfcore.store.scorecards.change_log import GONE, read_changes
from golfcore.store.scorecards.entries import flat
from golfcore.store.scorecards.games import StoredGame
from golfcore.store.scorecards.new_games import seat_rows


def _moves(game: StoredGame, player_ids: Sequence[int]) -> Callable[[int], int]:
    new = {seat: player_ids.index(who) for seat, who in enumerate(game.player_ids) if who in player_ids}
    return lambda seat: new.get(seat, GONE)


def reseated(game: StoredGame, player_ids: Sequence[int], side_game: SideGame | None) -> Record:
    """All that names a seat, for the players in this order."""
    record, new_seat = game.record, _moves(game, player_ids)
    return replace(
        record,
        first_seat=new_seat(record.first_seat),
        side_game=side_game and side_game.reseat(new_seat),
        facts={hole: record.game.reseat(facts, new_seat) for hole, facts in record.facts.items()},
        entries={(new_seat(seat), hole): entry for (seat, hole), entry in record.entries.items()},
    )


def write_seats(connection: Connection, game: StoredGame, changed: StoredGame) -> None:
    connection.execute(delete(seats).filter_by(game_id=game.id))
    connection.execute(insert(seats), seat_rows(changed))
    if changed.player_ids[: len(game.player_ids)] == game.player_ids:
        return
    new_seat = _moves(game, changed.player_ids)

    def moved(facts: dict[str, object] | None) -> dict[str, object] | None:
        return flat(game.record.game.reseat(HoleFacts.of(facts or {}), new_seat))

    rows = connection.execute(select(scores).filter_by(game_id=game.id)).mappings().all()
    connection.execute(delete(scores).filter_by(game_id=game.id))
    # A seat that is taken out has no scores, but may have the empty rows of cleared ones.
    if kept := [{**row, "seat": new_seat(row["seat"])} for row in rows if new_seat(row["seat"]) != GONE]:
        connection.execute(insert(scores), kept)
    for hole, facts in changed.record.facts.items():
        connection.execute(update(holes).filter_by(game_id=game.id, hole=hole), flat(facts))
    for change in read_changes(connection, game.id):
        its_row = update(changes).filter_by(id=change.id)
        if change.seat is not None:
            connection.execute(its_row.values(seat=new_seat(change.seat)))
        elif change.hole is not None:
            connection.execute(its_row.values(before=moved(change.before), after=moved(change.after)))
