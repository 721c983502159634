"""Every score as a tidy DataFrame.

A tally of each game would take many times too long. So where all of a game's entries count, and nothing
is filled in, its cells are read as columns and each distinct entry is scored once, by the game's own rules.
Any other game is tallied.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
from sqlalchemy import Connection, Integer, cast, func, select

from golfcore.games.registry import TABLE_GAMES, table_game
from golfcore.games.scorekeeping.entries import Entry, Fact, HouseRules
from golfcore.games.scorekeeping.game import TableGame
from golfcore.games.scorekeeping.tally import tally
from golfcore.store.db.database import Database
from golfcore.store.db.schema.games import games, holes, scores, seats
from golfcore.store.db.schema.standings import results
from golfcore.store.scorecards.games import StoredGame, read_games
from golfcore.store.standings.frames import Wanted, read_frame, read_games_frame, typed_frame, with_games

_ROWS_A_BATCH = 2000
_CELL = ["game_id", "hole", "seat"]
_ENTRY_TYPES = {"cards": "str", "total": "float64", "penalty": "str"}
_SCORED_TYPES = {
    **dict.fromkeys([*_CELL, "player_id", "strokes"], "int64"),
    **dict.fromkeys(["playable", "won", "filled"], "bool"),
    **_ENTRY_TYPES,
}

Scoring = tuple[TableGame, HouseRules]


def load_holes(database: Database, wanted: Wanted) -> pd.DataFrame:
    noting = [table_game(wanted.kind)] if wanted.kind else TABLE_GAMES.values()
    facts = list(dict.fromkeys(fact for game in noting for fact in game.facts))
    with database.read() as connection:
        played, noted = read_games_frame(connection, wanted), _read_facts(connection, wanted, facts)
        cells, entries = _read_cells(connection, wanted)
        seated, scorings = _read_plain_seats(connection, wanted, cells)
        plain = cells.merge(seated, on=["game_id", "seat"]).merge(noted, "left", ["game_id", "hole"])
        others = read_games(connection, np.setdiff1d(cells["game_id"].unique(), seated["game_id"]).tolist())
        tallied = typed_frame((row for game in others for row in _tallied(game)), _SCORED_TYPES)
        tallied = tallied.merge(noted, "left", ["game_id", "hole"])
        rows = pd.concat([_scored(plain, entries, scorings), tallied], ignore_index=True)
        return with_games(connection, _tidy(rows, facts), played, wanted, order=["hole", "seat"])


def _read_facts(connection: Connection, wanted: Wanted, facts: Sequence[Fact]) -> pd.DataFrame:
    columns = (cast(holes.c[fact.key], Integer) for fact in facts)
    query = select(*holes.c["game_id", "hole", "par"], *columns).join(games).where(wanted.condition())
    types = {"game_id": "int64", "hole": "int64", "par": "float64"} | {fact.key: "float64" for fact in facts}
    return read_frame(connection, query, types)


def _read_cells(connection: Connection, wanted: Wanted) -> tuple[pd.DataFrame, list[tuple[Any, ...]]]:
    """Each cell that holds something, with its place in a list of the distinct entries."""
    query = select(*scores.c["game_id", "hole", "seat", "cards", "total", "penalty"]).join(games)
    numbers: dict[tuple[Any, ...], int] = {}
    blocks, blank = [np.empty((0, 4), dtype=np.int64)], (None, None, None)
    with connection.execute(query.where(wanted.condition())) as found:
        # The driver's own tuples, since making each a Row takes as long as reading it.
        while batch := found.cursor.fetchmany(_ROWS_A_BATCH):
            *cell, cards, total, penalty = zip(*batch, strict=True)
            written = zip(cards, total, penalty, strict=True)
            entry = [-1 if each == blank else numbers.setdefault(each, len(numbers)) for each in written]
            blocks.append(np.array([*cell, entry], dtype=np.int64).T)
    cells = pd.DataFrame(np.concatenate(blocks), columns=[*_CELL, "entry"])
    return cells[cells["entry"] >= 0], list(numbers)


def _read_plain_seats(
    connection: Connection, wanted: Wanted, cells: pd.DataFrame
) -> tuple[pd.DataFrame, list[Scoring]]:
    """The seats of the games that need no tally, each with its place in a list of the ways of scoring."""
    is_odd = cast(seats.c.fill_missed | (seats.c.first_hole > 1) | seats.c.last_hole.is_not(None), Integer)
    its_result = (results.c.game_id == seats.c.game_id) & (results.c.seat == seats.c.seat)
    query = select(*seats.c["game_id", "seat", "player_id"], is_odd, func.coalesce(results.c.holes, -1))
    query = query.select_from(seats.join(games).outerjoin(results, its_result)).where(wanted.condition())
    columns = ["game_id", "seat", "player_id", "odd", "counted"]
    seated = read_frame(connection, query, dict.fromkeys(columns, "int64"))
    sums = seated.groupby("game_id")[["odd", "counted"]].sum()
    entered = cells["game_id"].value_counts().reindex(sums.index)
    plain = sums.index[(sums["odd"] == 0) & (sums["counted"] == entered)]

    ways: dict[tuple[str, int, tuple[str, ...]], int] = {}
    setups = select(*games.c["id", "kind", "scoring_version", "rules"]).where(wanted.condition())
    way_of = {
        game_id: ways.setdefault((kind, version, tuple(rules)), len(ways))
        for game_id, kind, version, rules in connection.execute(setups)
    }
    seated = seated[seated["game_id"].isin(plain)].drop(columns=["odd", "counted"])
    scorings: list[Scoring] = [(table_game(kind, v), dict.fromkeys(rules, True)) for kind, v, rules in ways]
    return seated.assign(scoring=seated["game_id"].map(way_of).astype("int64")), scorings


def _scored(cells: pd.DataFrame, written: list[tuple[Any, ...]], scorings: list[Scoring]) -> pd.DataFrame:
    entries = [Entry(*each) for each in written]
    keys = cells[["scoring", "par", "entry"]].fillna(0).astype("int64")
    which = keys.groupby(list(keys), sort=False).ngroup().to_numpy()
    alone = []
    for scoring, par, entry in keys.drop_duplicates().to_numpy().tolist():
        game, rules = scorings[scoring]
        score = game.score_entries({0: entries[entry]}, par or None, rules)[0]
        alone.append((score.strokes, score.can_win, game.hands_compete and not score.can_win))
    strokes, playable, depends = np.array(alone, dtype=np.int64).reshape(-1, 3)[which].T

    # Only a hand that cannot win depends on the others, and only on the best and worst that can.
    tables = cells.groupby(["game_id", "hole"], sort=False).ngroup().to_numpy()
    rivals = pd.Series(strokes).where(playable == 1).groupby(tables)
    best, worst = rivals.transform("min").to_numpy(), rivals.transform("max").to_numpy()
    redone = np.flatnonzero((depends == 1) & ~np.isnan(worst))
    for row, (scoring, par, entry) in zip(redone.tolist(), keys.to_numpy()[redone].tolist(), strict=True):
        game, rules = scorings[scoring]
        table = {0: entries[entry], 1: Entry(total=int(best[row])), 2: Entry(total=int(worst[row]))}
        strokes[row] = game.score_entries(table, par or None, rules)[0].strokes

    its_entry = typed_frame(written, _ENTRY_TYPES).iloc[cells["entry"].to_numpy()].set_axis(cells.index)
    return pd.concat([cells.drop(columns=["scoring", "entry"]), its_entry], axis=1).assign(
        strokes=strokes, playable=playable == 1, won=(playable == 1) & (strokes == best), filled=False
    )


def _tallied(game: StoredGame) -> Iterator[tuple[Any, ...]]:
    card = tally(game.record)
    for seat, player in enumerate(card.players):
        for hole in player.counted:
            entry, score = game.record.entries.get((seat, hole)), player.scores[hole]
            cell = game.id, hole, seat, game.player_ids[seat]
            written = (entry.cards, entry.total, entry.penalty) if entry else (None, None, None)
            won = seat in card.winners.get(hole, ())
            yield *cell, score.strokes, score.can_win, won, entry is None, *written


def _tidy(rows: pd.DataFrame, facts: Sequence[Fact]) -> pd.DataFrame:
    par = rows["par"].astype("Int64")
    noted = {
        fact.key.removesuffix("_seat"): rows[fact.key] == (rows["seat"] if fact.names_seat else 1)
        for fact in facts
    }
    return rows[["game_id", "player_id", "seat", "hole"]].assign(
        par=par,
        strokes=rows["strokes"],
        to_par=rows["strokes"] - par,
        cards=rows["cards"],
        penalty=rows["penalty"],
        won=rows["won"],
        penalised=rows["penalty"].notna(),
        playable=rows["playable"],
        checked=rows["total"].isna() & ~rows["filled"],
        filled=rows["filled"],
        **noted,
    )
