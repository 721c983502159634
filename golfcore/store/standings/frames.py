"""Games, results and holes as tidy DataFrames, for a notebook and for Explore."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sqlalchemy import ColumnElement, Connection, Select, Text, case, cast, func, select, true

from golfcore.club.hole_summary import COUNTS
from golfcore.club.periods import ALL_TIME, Period
from golfcore.games.registry import TABLE_GAMES, table_game
from golfcore.store.club.roster import read_players
from golfcore.store.club.settings import read_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.events import event_tables, events
from golfcore.store.db.schema.games import games, scores, seats
from golfcore.store.db.schema.standings import results
from golfcore.store.scorecards.games import read_games
from golfcore.store.standings.outcomes import unpack_outcomes
from golfcore.store.standings.results import result_rows

COUNTED = "counted"
STATUS = case(
    (games.c.void, "void"),
    (games.c.finished_at.is_(None), "live"),
    (games.c.friendly, "friendly"),
    else_=COUNTED,
)
_GAME_TYPES = {
    "game_id": "int64",
    "game": "str",
    "played_at": "datetime64[us, UTC]",
    "day": "datetime64[us]",
    "holes": "Int64",
    "course": "str",
    "event": "str",
    "players": "int64",
    "rules": "str",
    "scoring_version": "int64",
    "status": "str",
    "code": "str",
}
_RESULT_TYPES = {
    "game_id": "int64",
    "player_id": "int64",
    "seat": "int64",
    "total": "int64",
    "place": "Int64",
    "merit": "float64",
    "holes": "Int64",
    "to_par": "Int64",
    "holes_won": "int64",
    **dict.fromkeys(COUNTS, "int64"),
}
_HANDICAP_TYPES = {"game_id": "int64", "seat": "int64", "handicap": "Float64"}
_OUTCOME_TYPES = {"game_id": "int64", "player_id": "int64", "seat": "int64", "outcomes": "object"}
_WRITTEN_TYPES = {"game_id": "int64", "hole": "int64", "seat": "int64", "cards": "str", "penalty": "str"}
_ROWS_A_BATCH = 10_000


@dataclass(frozen=True)
class Wanted:
    kind: str | None = None
    period: Period = ALL_TIME
    uncounted: bool = False  # live, friendly and void games too

    def condition(self) -> ColumnElement[bool]:
        return (
            games.c.day.between(self.period.first_day, self.period.last_day)
            & (games.c.kind == self.kind if self.kind else true())
            & (true() if self.uncounted else STATUS == COUNTED)
        )


def load_games(database: Database, wanted: Wanted) -> pd.DataFrame:
    with database.read() as connection:
        return read_games_frame(connection, wanted)


def read_games_frame(connection: Connection, wanted: Wanted) -> pd.DataFrame:
    """In the order of play."""
    seated = select(func.count()).where(seats.c.game_id == games.c.id).scalar_subquery()
    query = (
        select(*games.c["id", "kind", "played_at", "day", "holes", "course"], events.c.name, seated)
        .add_columns(cast(games.c.rules, Text), games.c.scoring_version, STATUS, games.c.code)
        .select_from(games.outerjoin(event_tables).outerjoin(events))
        .where(wanted.condition())
        .order_by(*games.c["day", "played_at", "id"])
    )
    frame = typed_frame(map(tuple, connection.execute(query)), _GAME_TYPES)
    house_rules = {text: " ".join(json.loads(text)) for text in frame["rules"].unique()}
    frame["rules"] = frame["rules"].map(house_rules).astype("str")
    return frame.assign(played_at=frame["played_at"].dt.tz_convert(read_club(connection).zone))


def load_results(database: Database, wanted: Wanted) -> pd.DataFrame:
    with database.read() as connection:
        played = read_games_frame(connection, wanted)
        rows = _read_results(connection, wanted, played, _RESULT_TYPES)
        allowed = select(*seats.c[tuple(_HANDICAP_TYPES)]).join(games).where(wanted.condition())
        handicaps = _read_batches(connection, allowed.where(seats.c.handicap.is_not(None)), _HANDICAP_TYPES)
        rows = rows.merge(pd.concat(handicaps), "left", ["game_id", "seat"])
        allowance = (rows["holes"] * rows.pop("handicap")).round(9).round()  # as `Seat.allowance`
        rows["net"] = (rows["total"] - allowance).astype("Int64")
        frame = _with_games(connection, rows, played, wanted, order=["seat"])
    frame.insert(list(frame).index("merit"), "won", _came_first(frame))
    return frame


def load_holes(database: Database, wanted: Wanted) -> pd.DataFrame:
    noting = [table_game(wanted.kind)] if wanted.kind else TABLE_GAMES.values()
    facts = {fact.key: fact for game in noting for fact in game.facts}.values()
    written = select(*scores.c[tuple(_WRITTEN_TYPES)]).join(games).where(wanted.condition())
    written = written.where(scores.c.cards.is_not(None) | scores.c.penalty.is_not(None))
    with database.read() as connection:
        played = read_games_frame(connection, wanted)
        rows = unpack_outcomes(_read_results(connection, wanted, played, _OUTCOME_TYPES), facts)
        entries = pd.concat(_read_batches(connection, written, _WRITTEN_TYPES))
        rows = rows.merge(entries, "left", ["game_id", "hole", "seat"])
        frame = _with_games(connection, rows, played, wanted, order=["hole", "seat"])
    for column in ("cards", "penalty"):
        frame.insert(list(frame).index("won"), column, frame.pop(column))
    return frame


def batches_to_explore(
    database: Database, kind: str, period: Period, frame: str, *, dated: bool
) -> Iterator[pd.DataFrame]:
    """What Explore needs of "results" or "holes", in no order, and a batch at a time to spare memory."""
    game = table_game(kind)
    types = {"player_id": "int64", "seat": "int64"}
    types |= {"outcomes": "object"} if frame == "holes" else {"place": "Int64", "merit": "float64"}
    if dated:
        types["day"] = _GAME_TYPES["day"]
    query = select(*results.c[tuple(types)])
    query = query.where(results.c.kind == kind, results.c.day.between(period.first_day, period.last_day))
    if game.has_par:
        types["course"] = "str"
        query = query.add_columns(games.c.course).join(games)
    with database.read() as connection:
        names = _read_names(connection).astype("category")
        for batch in _read_batches(connection, query, types):
            batch["player"] = names.reindex(batch.pop("player_id")).array
            batch["seat"] += 1
            if frame == "holes":
                yield unpack_outcomes(batch, game.facts)
            else:
                yield batch.assign(won=_came_first(batch))


def _read_names(connection: Connection) -> "pd.Series[str]":
    return pd.Series({who: player.name for who, player in read_players(connection).items()}, dtype="str")


def _came_first(rows: pd.DataFrame) -> "pd.Series[bool]":
    return (rows["place"] == 1).fillna(False).astype(bool)


def _read_results(
    connection: Connection, wanted: Wanted, played: pd.DataFrame, types: dict[str, str]
) -> pd.DataFrame:
    """Only counted games have their results stored, so any others are tallied here."""
    stored = select(*results.c[tuple(types)]).join(games).where(wanted.condition())
    unstored = read_games(connection, played["game_id"][played["status"] != COUNTED].tolist())
    tallied = (row | {"merit": None} for game in unstored for row in result_rows(game))
    return pd.concat([*_read_batches(connection, stored, types), typed_frame(tallied, types)])


def _with_games(
    connection: Connection, rows: pd.DataFrame, played: pd.DataFrame, wanted: Wanted, order: list[str]
) -> pd.DataFrame:
    """`rows` in the order of play, after their game's columns and their player's name."""
    rows = rows.assign(at=pd.Index(played["game_id"]).get_indexer(pd.Index(rows["game_id"])))
    rows = rows.sort_values(["at", *order], ignore_index=True)
    shared = ["game_id", "game", "played_at", "day", "course", *(["status"] if wanted.uncounted else [])]
    front = played[shared].iloc[rows["at"].to_numpy()].reset_index(drop=True)
    front["player"] = _read_names(connection).reindex(rows["player_id"]).array
    rows["seat"] += 1  # as holes and places count
    return pd.concat([front, rows.drop(columns=["at", "game_id", "player_id"])], axis=1)


def _read_batches(
    connection: Connection, query: Select[*tuple[Any, ...]], types: dict[str, str]
) -> Iterator[pd.DataFrame]:
    """At least one frame, which may be empty. They are small, since no other thread runs while one is made.

    It reads the driver's own tuples, since making each a Row takes as long as reading it.
    """
    yield typed_frame([], types)
    with connection.execute(query) as found:
        while batch := found.cursor.fetchmany(_ROWS_A_BATCH):
            yield pd.DataFrame(np.array(batch, dtype=object), columns=list(types), dtype=object).astype(types)


def typed_frame(rows: Iterable[Iterable[Any]], types: dict[str, str]) -> pd.DataFrame:
    return pd.DataFrame(list(rows), columns=list(types), dtype=object).astype(types)
