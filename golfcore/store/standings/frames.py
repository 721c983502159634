"""Games and results as tidy DataFrames, for a notebook and for Explore."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sqlalchemy import ColumnElement, Connection, Select, Text, case, cast, func, select, true

from golfcore.club.hole_summary import COUNTS
from golfcore.club.periods import ALL_TIME, Period
from golfcore.store.club.roster import read_players
from golfcore.store.club.settings import read_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.events import event_tables, events
from golfcore.store.db.schema.games import games, seats
from golfcore.store.db.schema.standings import results
from golfcore.store.scorecards.games import read_games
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
    players = select(func.count()).where(seats.c.game_id == games.c.id).scalar_subquery()
    query = (
        select(*games.c["id", "kind", "played_at", "day", "holes", "course"], events.c.name, players)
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
        stored = select(*results.c[tuple(_RESULT_TYPES)]).join(games).where(wanted.condition())
        unstored = read_games(connection, played["game_id"][played["status"] != COUNTED].tolist())
        tallied = (row | {"merit": None} for game in unstored for row in result_rows(game))
        frame = pd.concat(
            [read_frame(connection, stored, _RESULT_TYPES), typed_frame(tallied, _RESULT_TYPES)]
        )
        frame = with_games(connection, frame, played, wanted, order=["seat"])
    frame.insert(list(frame).index("merit"), "won", (frame["place"] == 1).fillna(False).astype(bool))
    return frame


def with_games(
    connection: Connection, rows: pd.DataFrame, played: pd.DataFrame, wanted: Wanted, order: list[str]
) -> pd.DataFrame:
    """`rows` in the order of play, after their game's columns and their player's name."""
    rows = rows.assign(at=pd.Index(played["game_id"]).get_indexer(pd.Index(rows["game_id"])))
    rows = rows.sort_values(["at", *order], ignore_index=True)
    shared = ["game_id", "game", "played_at", "day", "course", *(["status"] if wanted.uncounted else [])]
    names = pd.Series({who: player.name for who, player in read_players(connection).items()}, dtype="str")
    front = played[shared].iloc[rows["at"].to_numpy()].reset_index(drop=True)
    front["player"] = names.reindex(rows["player_id"]).array
    rows["seat"] += 1  # as holes and places count
    return pd.concat([front, rows.drop(columns=["at", "game_id", "player_id"])], axis=1)


def read_frame(
    connection: Connection, query: Select[*tuple[Any, ...]], types: dict[str, str]
) -> pd.DataFrame:
    """Of numbers."""
    blocks = [np.array(batch, dtype=float) for batch in read_batches(connection, query)]
    return pd.DataFrame(np.concatenate([np.empty((0, len(types))), *blocks]), columns=list(types)).astype(
        types
    )


def read_batches(connection: Connection, query: Select[*tuple[Any, ...]]) -> Iterator[Sequence[Any]]:
    """The driver's own tuples, since making each a Row takes as long as reading it.

    They come in batches, since no other thread runs while one is converted.
    """
    with connection.execute(query) as found:
        while batch := found.cursor.fetchmany(_ROWS_A_BATCH):
            yield batch


def typed_frame(rows: Iterable[Iterable[Any]], types: dict[str, str]) -> pd.DataFrame:
    return pd.DataFrame(list(rows), columns=list(types), dtype=object).astype(types)
