"""Every score as a tidy DataFrame.

A tally of each game would take many times too long. So where all of a game's entries count, and nothing
is filled in, its cells are read as columns and each distinct entry is scored once, by the game's own rules.
Any other game is tallied.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sqlalchemy import Connection, Integer, cast, func, select

from golfcore.club.periods import Period
from golfcore.games.registry import TABLE_GAMES, table_game
from golfcore.games.scorekeeping.entries import Entry, Fact, HouseRules
from golfcore.games.scorekeeping.game import TableGame
from golfcore.games.scorekeeping.tally import tally
from golfcore.store.db.database import Database
from golfcore.store.db.schema.games import games, holes, scores, seats
from golfcore.store.db.schema.standings import results
from golfcore.store.scorecards.games import StoredGame, read_games
from golfcore.store.standings.frames import (
    Wanted,
    read_batches,
    read_frame,
    read_games_frame,
    typed_frame,
    with_games,
)

_GAMES_A_STRETCH = 20_000
_CELL = ["game_id", "hole", "seat"]
_ENTRY_TYPES = {"cards": "str", "total": "float64", "penalty": "str"}
_SCORED_TYPES = {
    **dict.fromkeys([*_CELL, "player_id", "strokes"], "int64"),
    **dict.fromkeys(["playable", "won", "filled"], "bool"),
    **_ENTRY_TYPES,
}


def load_holes(database: Database, wanted: Wanted, without: Sequence[str] = ()) -> pd.DataFrame:
    """A stretch of days at a time, since working a stretch out takes thrice the memory of the result."""
    with database.read() as connection:
        played, blocks = read_games_frame(connection, wanted), []
        later_starts = played["day"].iloc[_GAMES_A_STRETCH::_GAMES_A_STRETCH].dt.date.unique().tolist()
        ends = [*(day - timedelta(days=1) for day in later_starts), wanted.period.last_day]
        for period in map(Period, [wanted.period.first_day, *later_starts], ends):
            during = played[played["day"].dt.date.between(period.first_day, period.last_day)]
            blocks.append(
                _read_holes(connection, replace(wanted, period=period), during).drop(columns=list(without))
            )
    return pd.concat(blocks, ignore_index=True)


def _read_holes(connection: Connection, wanted: Wanted, played: pd.DataFrame) -> pd.DataFrame:
    noting = [table_game(wanted.kind)] if wanted.kind else TABLE_GAMES.values()
    facts = list(dict.fromkeys(fact for game in noting for fact in game.facts))
    noted, cells = _read_facts(connection, wanted, facts), _read_cells(connection, wanted)
    seated = _read_plain_seats(connection, wanted, cells)
    plain = cells.merge(seated, on=["game_id", "seat"]).merge(noted, "left", ["game_id", "hole"])
    scored = [
        _scored(
            plain[plain["game_id"].isin(alike["game_id"])],
            table_game(str(kind), int(str(version))),
            str(rules),
        )
        for (kind, version, rules), alike in played.groupby(["game", "scoring_version", "rules"])
    ]
    others = read_games(connection, np.setdiff1d(cells["game_id"].unique(), seated["game_id"]).tolist())
    tallied = typed_frame((row for game in others for row in _tallied(game)), _SCORED_TYPES)
    rows = pd.concat([*scored, tallied.merge(noted, "left", ["game_id", "hole"])], ignore_index=True)
    return with_games(connection, _tidy(rows, facts), played, wanted, order=["hole", "seat"])


def _read_facts(connection: Connection, wanted: Wanted, facts: Sequence[Fact]) -> pd.DataFrame:
    columns = (cast(holes.c[fact.key], Integer) for fact in facts)
    query = select(*holes.c["game_id", "hole", "par"], *columns).join(games).where(wanted.condition())
    types = {"game_id": "int64", "hole": "int64", "par": "float64"} | {fact.key: "float64" for fact in facts}
    return read_frame(connection, query, types)


def _read_cells(connection: Connection, wanted: Wanted) -> pd.DataFrame:
    """Those that hold an entry."""
    query = select(*scores.c[(*_CELL, *_ENTRY_TYPES)]).join(games).where(wanted.condition())
    types = dict.fromkeys(_CELL, "int64") | _ENTRY_TYPES
    blocks = [typed_frame([], types)]
    for batch in read_batches(connection, query):
        columns = zip(types, np.array(batch, dtype=object).T, strict=True)
        blocks.append(pd.DataFrame({name: pd.Series(values, dtype=types[name]) for name, values in columns}))
    return pd.concat(blocks, ignore_index=True).dropna(how="all", subset=list(_ENTRY_TYPES))


def _read_plain_seats(connection: Connection, wanted: Wanted, cells: pd.DataFrame) -> pd.DataFrame:
    """The seats of the games that need no tally."""
    is_odd = cast(seats.c.fill_missed | (seats.c.first_hole > 1) | seats.c.last_hole.is_not(None), Integer)
    its_result = (results.c.game_id == seats.c.game_id) & (results.c.seat == seats.c.seat)
    query = select(*seats.c["game_id", "seat", "player_id"], is_odd, func.coalesce(results.c.holes, -1))
    query = query.select_from(seats.join(games).outerjoin(results, its_result)).where(wanted.condition())
    columns = ["game_id", "seat", "player_id", "odd", "counted"]
    seated = read_frame(connection, query, dict.fromkeys(columns, "int64"))
    sums = seated.groupby("game_id")[["odd", "counted"]].sum()
    entered = cells["game_id"].value_counts().reindex(sums.index)
    plain = sums.index[(sums["odd"] == 0) & (sums["counted"] == entered)]
    return seated[seated["game_id"].isin(plain)].drop(columns=["odd", "counted"])


def _scored(cells: pd.DataFrame, game: TableGame, house_rules: str) -> pd.DataFrame:
    rules, (hand, hands) = dict.fromkeys(house_rules.split(), True), cells["cards"].factorize()
    if game.hand_key:
        hand = np.array([*map(game.hand_key, np.asarray(hands, dtype=object)), np.nan])[
            hand
        ]  # no cards is -1, the last
    cells = cells.assign(hand=hand, worst=np.nan, filled=False)
    strokes, playable = _each_scored_once(cells, game, rules)
    rivals = pd.Series(strokes, cells.index).where(playable).groupby([cells["game_id"], cells["hole"]])
    if game.hands_compete:
        cells = cells.assign(worst=rivals.transform("max"))
        strokes[~playable], _ = _each_scored_once(cells[~playable], game, rules)
    won = playable & (strokes == rivals.transform("min"))
    return cells.drop(columns=["hand", "worst"]).assign(strokes=strokes, playable=playable, won=won)


def _each_scored_once(
    cells: pd.DataFrame, game: TableGame, rules: HouseRules
) -> tuple[NDArray[np.int64], NDArray[np.bool]]:
    """Each cell's strokes, and whether it can win, beside the `worst` score at its table that can."""
    alike = ["par", "total", "penalty", "worst"]
    which = cells.groupby(["hand", *alike], sort=False, dropna=False).ngroup()
    samples, found = cells.loc[~which.duplicated(), ["cards", *alike]].astype(object), []
    for cards, par, total, penalty, worst in samples.where(samples.notna(), None).to_numpy().tolist():
        entry = Entry(cards, total and int(total), penalty)
        table = {0: entry} if worst is None else {0: entry, 1: Entry(total=int(worst))}
        score = game.score_entries(table, par and int(par), rules)[0]
        found.append((score.strokes, score.can_win))
    strokes, can_win = np.array(found, dtype=np.int64).reshape(-1, 2)[which.to_numpy()].T
    return strokes, can_win == 1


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
