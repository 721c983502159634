"""How each of a player's holes came out, packed into one value that is kept with their result.

A row for each score would be nine times as many rows to write, back up and read. So a hole is four 16-bit
numbers (its number, its par or 0, the strokes and its flags), and a result holds its holes in hexadecimal.
"""

import struct
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from golfcore.games.registry import TABLE_GAMES
from golfcore.games.scorekeeping.entries import Fact
from golfcore.games.scorekeeping.record import Record
from golfcore.games.scorekeeping.tally import Tally
from golfcore.store.db.schema.games import BLANK_FACTS

if TYPE_CHECKING:
    import pandas as pd

COUNTS = tuple(dict.fromkeys(count for game in TABLE_GAMES.values() for count in game.stats.counts))
_HOLE = struct.Struct("<4h")
_FLAGS = ("won", "penalised", "playable", "checked", "filled")
_FACTS = [key for key in BLANK_FACTS if key != "par"]
# These are stored, so a new flag or fact must take a later bit.
_BITS = {name: 1 << place for place, name in enumerate([*_FLAGS, *_FACTS])}


def hole_columns(record: Record, card: Tally, seat: int) -> dict[str, Any]:
    """What a result keeps of its holes, so that the standings never read cells."""
    outcomes = {hole: _outcome(record, card, seat, hole) for hole in sorted(card.players[seat].counted)}
    # The figures are of complete holes that the player really played.
    played = [outcomes[hole] for hole in outcomes if hole in card.winners and (seat, hole) in record.entries]
    scores = sorted((par, strokes) for par, strokes, _ in played)
    columns: dict[str, Any] = dict.fromkeys(COUNTS, 0)
    for count, names in record.game.stats.counts.items():
        wanted = sum(_BITS[name] for name in names)
        columns[count] = sum(flags & wanted == wanted for _, _, flags in played)
    return columns | {
        "best_hole": min([strokes for _, strokes in scores], default=None),
        "under_par": len([par for par, strokes in scores if par and strokes < par]),
        "spread": [[*score, scores.count(score)] for score in dict.fromkeys(scores)],
        "outcomes": b"".join(_HOLE.pack(hole, *outcome) for hole, outcome in outcomes.items()).hex(),
    }


def _outcome(record: Record, card: Tally, seat: int, hole: int) -> tuple[int, int, int]:
    entry = record.entries.get((seat, hole))
    score = card.players[seat].scores[hole]
    facts = record.facts_of(hole)
    flags = _BITS["playable"] if score.can_win else 0
    if seat in card.winners.get(hole, ()):
        flags |= _BITS["won"]
    if entry is None:
        flags |= _BITS["filled"]
    if entry and entry.penalty:
        flags |= _BITS["penalised"]
    if entry and entry.total is None:  # a bare total says nothing about the hand
        flags |= _BITS["checked"]
    for key, value in facts.noted.items():
        if value is True or value == seat:
            flags |= _BITS[key]
    return facts.par or 0, score.strokes, flags


def played_holes(outcomes: str) -> list[tuple[int, int]]:
    """The par or 0, and the strokes, of each hole that was neither a penalty nor filled in."""
    left_out = _BITS["penalised"] | _BITS["filled"]
    holes = _HOLE.iter_unpack(bytes.fromhex(outcomes))
    return [(par, strokes) for _, par, strokes, flags in holes if not flags & left_out]


def unpack_outcomes(results: "pd.DataFrame", facts: Iterable[Fact]) -> "pd.DataFrame":
    """A row for each hole, after the other columns of its result."""
    import pandas as pd  # slow to load, and storing a game does without it

    packed = results["outcomes"].tolist()
    numbers = np.frombuffer(bytes.fromhex("".join(packed)), dtype="<i2").reshape(-1, 4)
    hole, par_or_zero, strokes, flags = numbers.T.astype("int64", order="C")
    par = pd.arrays.IntegerArray(par_or_zero, mask=par_or_zero == 0)
    hole_counts = np.fromiter(map(len, packed), int) // (2 * _HOLE.size)
    rows = results.drop(columns="outcomes").take(np.arange(len(packed)).repeat(hole_counts))
    names = [*_FLAGS, *(fact.key for fact in facts)]
    return rows.reset_index(drop=True).assign(
        hole=hole,
        par=par,
        strokes=strokes,
        to_par=strokes - par,
        **{name.removesuffix("_seat"): flags & _BITS[name] != 0 for name in names},
    )
