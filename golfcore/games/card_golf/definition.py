"""What one kind of Golf is: a grid of cards and their values, or totals alone."""

import json
import tomllib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from golfcore.errors import InvalidEntry
from golfcore.paths import SEEDS

JOKER = "*"
RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K", JOKER)
LEAST_TOTAL, MOST_TOTAL = -99, 999
_MOST_CARDS = 12
_MOST_VALUE = 99
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
_SHAPE = "A definition gives rows, columns, values, cancels and missed, or missed alone for a game of totals."


@dataclass(frozen=True, eq=False, kw_only=True)
class Definition:
    rows: int = 0  # none, in a game that takes totals alone
    columns: int = 0
    values: Mapping[str, int] = field(default_factory=dict)  # by rank, and for Jokers only if they are in
    cancels: bool = False  # whether a column of one rank scores 0
    missed: int  # the score of a missed hole
    optional: tuple[str, ...] = ()  # what a preset leaves to a house rule

    @property
    def size(self) -> int:
        return self.rows * self.columns

    @property
    def size_in_words(self) -> str:
        return _NUMBERS.split()[self.size]

    def as_text(self) -> str:
        """An own game's, as it is stored and exported. Equal definitions have equal texts."""
        parts = asdict(self)
        del parts["optional"]
        return json.dumps(parts if self.size else {"missed": self.missed})


PRESETS = {
    kind: Definition(**parts)
    for kind, parts in tomllib.loads((SEEDS / "card_golf.toml").read_text(encoding="utf-8")).items()
}


def read_definition(text: str) -> Definition:
    """An own game's, from JSON. web/score/own-game.js refuses the same ones in the same words."""
    try:
        parts = json.loads(text)
    except (ValueError, RecursionError):
        raise InvalidEntry(_SHAPE) from None
    match parts:
        case {"missed": missed, **rest} if not rest:
            definition = Definition(missed=missed)
        case {"rows": _, "columns": _, "values": dict(), "cancels": bool(), "missed": _, **rest} if not rest:
            _check_grid(parts["rows"], parts["columns"], parts["cancels"])
            definition = Definition(**parts | {"values": _checked_values(parts["values"])})
        case _:
            raise InvalidEntry(_SHAPE)
    if not _is_whole(definition.missed, LEAST_TOTAL, MOST_TOTAL):
        raise InvalidEntry("A missed hole scores a whole number from −99 to 999.")
    return definition


def _check_grid(rows: Any, columns: Any, cancels: bool) -> None:
    if not (_is_whole(rows, 1, _MOST_CARDS) and _is_whole(columns, 1, _MOST_CARDS)):
        raise InvalidEntry(f"Rows and columns are whole numbers from 1 to {_MOST_CARDS}.")
    if not 2 <= rows * columns <= _MOST_CARDS:
        raise InvalidEntry(
            f"A hand has 2 to {_MOST_CARDS} cards, and {rows} × {columns} makes {rows * columns}."
        )
    if cancels and rows == 1:
        raise InvalidEntry("With one row every card would cancel itself. Add a row, or let no column cancel.")


def _checked_values(values: dict[str, Any]) -> dict[str, int]:
    """In the order of the ranks."""
    if unknown := values.keys() - RANKS:
        raise InvalidEntry(f"There is no card “{min(unknown)[:20]}” to give a value to.")
    ranks = [rank for rank in RANKS if rank != JOKER or rank in values]
    for rank in ranks:
        if not _is_whole(values.get(rank), -_MOST_VALUE, _MOST_VALUE):
            raise InvalidEntry(
                f"The {rank.replace(JOKER, 'Joker')} needs a value: a whole number from −99 to 99."
            )
    return {rank: values[rank] for rank in ranks}


def _is_whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most
