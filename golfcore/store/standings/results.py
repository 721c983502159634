"""Keeping the derived `results` table in step with the games."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, delete, select, update

from golfcore.club.merit import merit
from golfcore.games.scorekeeping.tally import tally
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import new_revision
from golfcore.store.db.bulk_rows import insert_rows
from golfcore.store.db.database import Database
from golfcore.store.db.schema.games import games
from golfcore.store.db.schema.standings import results
from golfcore.store.scorecards.games import StoredGame, read_games
from golfcore.store.standings.outcomes import hole_columns

_BATCH = 500


def write_results(connection: Connection, stored: Sequence[StoredGame]) -> None:
    """Replace these games' rows. Live, void and friendly games have none. Pass a few hundred at most.

    Each game must be new, or gain a line of history in this transaction: that is how the ledger finds it.
    """
    removed = connection.execute(delete(results).where(results.c.game_id.in_([game.id for game in stored])))
    # A friendly has no rows, but it is among the past games that the standings keep.
    if insert_results(connection, stored) or removed.rowcount or any(game.record.friendly for game in stored):
        new_revision(connection, logged=True)


def insert_results(connection: Connection, stored: Sequence[StoredGame]) -> int:
    rows = [row for game in stored if game.counts for row in result_rows(game)]
    if rows:
        insert_rows(connection, results, rows)
    return len(rows)


def result_rows(game: StoredGame) -> Iterable[dict[str, Any]]:
    card = tally(game.record)
    places = [player.place for player in card.players if player.place is not None]
    for seat, player in enumerate(card.players):
        if player.total is not None:
            yield {
                "game_id": game.id,
                "seat": seat,
                "player_id": game.player_ids[seat],
                "kind": game.record.kind,
                "day": game.day,
                "played_at": game.played_at,
                "place": player.place,
                "merit": None if player.place is None else merit(player.place, places),
                "total": player.total,
                "holes": player.holes,
                "to_par": player.to_par,
                "holes_won": player.holes_won,
                **hole_columns(game.record, card, seat),
            }


def has_results(database: Database) -> bool:
    return bool(database.rows(select(results.c.game_id).limit(1)))


def fill_outcomes(connection: Connection) -> None:
    """Give results from an earlier release their holes. Their totals and places are left as they are."""
    lacking = connection.scalars(select(results.c.game_id).filter_by(outcomes=None).distinct()).all()
    fill = update(results).filter_by(game_id=bindparam("game"), seat=bindparam("at"))
    for start in range(0, len(lacking), _BATCH):
        rows = [
            {"game": game.id, "at": row["seat"], "outcomes": row["outcomes"]}
            for game in read_games(connection, lacking[start : start + _BATCH])
            for row in result_rows(game)
        ]
        connection.execute(fill, rows)


def rebuild_results(database: Database, actor: Actor) -> int:
    """Work each result out again from its cells, by its own scoring version. Returns the games counted."""
    actor.require_admin("rebuild the results")
    with database.write() as connection:
        connection.execute(delete(results))
        finished = select(games.c.id).where(games.c.finished_at.is_not(None))
        ids = connection.scalars(finished.filter_by(void=False, friendly=False)).all()
        for start in range(0, len(ids), _BATCH):
            insert_results(connection, list(read_games(connection, ids[start : start + _BATCH])))
        new_revision(connection)
    return len(ids)
