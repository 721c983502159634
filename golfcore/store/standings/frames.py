"""Games, results and holes as tidy DataFrames, for a notebook and for Explore."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
from sqlalchemy import Connection, Select, Text, case, cast, func, select

from golfcore.club.explore import Question
from golfcore.club.periods import Period
from golfcore.games.registry import TABLE_GAMES, table_game
from golfcore.store.club.roster import load_names
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.events import event_tables, events
from golfcore.store.db.schema.games import games, scores, seats
from golfcore.store.db.schema.standings import results
from golfcore.store.scorecards.games import read_games
from golfcore.store.scorecards.search import Search, conditions
from golfcore.store.standings.outcomes import COUNTS, unpack_outcomes
from golfcore.store.standings.results import result_rows

COUNTED = "counted"
STATUS = case(
    (games.c.void, "void"),
    (games.c.finished_at.is_(None), "live"),
    (games.c.friendly, "friendly"),
    else_=COUNTED,
)
# Every other column holds whole numbers, none of them missing.
_TYPES = {
    **dict.fromkeys(["game", "course", "event", "rules", "status", "code", "cards", "penalty"], "str"),
    **dict.fromkeys(["player", "opponent", "season", "size"], "str"),
    **dict.fromkeys(["holes", "place", "to_par", "net"], "Int64"),
    **dict.fromkeys(["merit", "average", "rating", "low", "high", "per_hole"], "float64"),
    **dict.fromkeys(["day", "first_day", "last_day"], "datetime64[us]"),
    **dict.fromkeys(["cleared", "ranked"], "bool"),
    "played_at": "datetime64[us, UTC]",
    "handicap": "Float64",
    "outcomes": "object",
}
_SEAT = "game_id", "player_id", "seat"
_RESULTS = *_SEAT, "total", "place", "merit", "holes", "to_par", "holes_won", *COUNTS
_ROWS_A_BATCH = 10_000


def load_games(database: Database, wanted: Search) -> pd.DataFrame:
    """In the order of play."""
    seated = select(func.count()).where(seats.c.game_id == games.c.id).scalar_subquery()
    query = (
        select(games.c.id.label("game_id"), games.c.kind.label("game"))
        .add_columns(*games.c["played_at", "day", "holes", "course"], events.c.name.label("event"))
        .add_columns(seated.label("players"), cast(games.c.rules, Text).label("rules"))
        .add_columns(games.c.scoring_version, STATUS.label("status"), games.c.code)
        .select_from(games.outerjoin(event_tables).outerjoin(events))
        .order_by(*games.c["day", "played_at", "id"])
    )
    with database.read() as connection:
        rows = connection.execute(query.where(*conditions(connection, wanted)))
        frame = typed_frame(map(tuple, rows), query.selected_columns.keys())
        frame["played_at"] = frame["played_at"].dt.tz_convert(load_club(connection).zone)
    house_rules = {text: " ".join(json.loads(text)) for text in frame["rules"].unique()}
    return frame.assign(rules=frame["rules"].map(house_rules).astype("str"))


def load_results(database: Database, wanted: Search) -> pd.DataFrame:
    allowed = select(*seats.c["game_id", "seat", "handicap"]).where(seats.c.handicap.is_not(None))
    with database.snapshot() as connection:
        played = load_games(database, wanted)
        handicaps = _read_frame(connection, allowed, wanted)
        rows = _read_results(connection, wanted, played, _RESULTS)
        rows = rows.merge(handicaps, "left", ["game_id", "seat"])
        allowance = (rows["holes"] * rows.pop("handicap")).round(9).round()  # as `Seat.allowance`
        rows["net"] = (rows["total"] - allowance).astype("Int64")
        rows.insert(list(rows).index("merit"), "won", _came_first(rows))
        return _with_games(connection, rows, played, wanted, order=["seat"])


def load_holes(database: Database, wanted: Search) -> pd.DataFrame:
    noting = [table_game(wanted.kind)] if wanted.kind else TABLE_GAMES.values()
    facts = {fact.key: fact for game in noting for fact in game.facts}.values()
    written = select(*scores.c["game_id", "hole", "seat", "cards", "penalty"])
    written = written.where(scores.c.cards.is_not(None) | scores.c.penalty.is_not(None))
    with database.snapshot() as connection:
        played = load_games(database, wanted)
        rows = unpack_outcomes(_read_results(connection, wanted, played, (*_SEAT, "outcomes")), facts)
        rows = rows.merge(_read_frame(connection, written, wanted), "left", ["game_id", "hole", "seat"])
        for column in ("cards", "penalty"):
            rows.insert(list(rows).index("won"), column, rows.pop(column))
        return _with_games(connection, rows, played, wanted, order=["hole", "seat"])


def batches_to_explore(
    database: Database, kind: str, period: Period, question: Question
) -> Iterator[pd.DataFrame]:
    """What Explore needs of the results or the holes, in no order, and a batch at a time to spare memory."""
    game = table_game(kind)
    by_hole = question.measure.frame == "holes"
    columns = ["outcomes"] if by_hole else ["place", "merit"]
    columns += ["day"] if question.split == "month" else []
    query = select(*results.c["player_id", "seat", *columns])
    query = query.where(results.c.kind == kind, results.c.day.between(period.first_day, period.last_day))
    if game.has_par:
        query = query.add_columns(games.c.course).join(games)
    with database.read() as connection:
        names = pd.Series(load_names(connection), dtype="str").astype("category")
        for batch in _read_batches(connection, query):
            batch["player"] = names.reindex(batch.pop("player_id")).array
            batch["seat"] += 1
            yield unpack_outcomes(batch, game.facts) if by_hole else batch.assign(won=_came_first(batch))


def _came_first(rows: pd.DataFrame) -> "pd.Series[bool]":
    return (rows["place"] == 1).fillna(False).astype(bool)


def _read_results(
    connection: Connection, wanted: Search, played: pd.DataFrame, columns: Sequence[str]
) -> pd.DataFrame:
    """Only counted games have their results stored, so any others are tallied here."""
    stored = _read_frame(connection, select(*results.c[*columns]), wanted)
    unstored = read_games(connection, played["game_id"][played["status"] != COUNTED].tolist())
    tallied = (row | {"merit": None} for game in unstored for row in result_rows(game))
    return pd.concat([stored, typed_frame(tallied, columns)])


def _with_games(
    connection: Connection, rows: pd.DataFrame, played: pd.DataFrame, wanted: Search, order: list[str]
) -> pd.DataFrame:
    """`rows` in the order of play, after their game's columns and their player's name."""
    rows = rows.assign(at=pd.Index(played["game_id"]).get_indexer(pd.Index(rows["game_id"])))
    rows = rows.sort_values(["at", *order], ignore_index=True)
    shared = ["game_id", "game", "played_at", "day", "course"]
    shared += [] if wanted.among == COUNTED else ["status"]
    front = played[shared].iloc[rows["at"].to_numpy()].reset_index(drop=True)
    front["player"] = pd.Series(load_names(connection), dtype="str").reindex(rows["player_id"]).array
    rows["seat"] += 1  # as holes and places count
    return pd.concat([front, rows.drop(columns=["at", "game_id", "player_id"])], axis=1)


def _read_frame(connection: Connection, query: Select[*tuple[Any, ...]], wanted: Search) -> pd.DataFrame:
    return pd.concat(_read_batches(connection, query.join(games).where(*conditions(connection, wanted))))


def _read_batches(connection: Connection, query: Select[*tuple[Any, ...]]) -> Iterator[pd.DataFrame]:
    """At least one frame, which may be empty. They are small, since no other thread runs while one is made.

    It reads the driver's own tuples, since making each a Row takes as long as reading it.
    """
    columns = query.selected_columns.keys()
    yield typed_frame([], columns)
    with connection.execute(query) as found:
        while batch := found.cursor.fetchmany(_ROWS_A_BATCH):
            yield typed_frame(np.array(batch, dtype=object), columns)


def typed_frame(rows: Iterable[Any], columns: Sequence[str], **unusual: str) -> pd.DataFrame:
    """A column has the same type in every frame, unless it is given another here."""
    types = {name: _TYPES.get(name, "int64") for name in columns} | unusual
    return pd.DataFrame(rows, columns=list(columns), dtype=object).astype(types)
