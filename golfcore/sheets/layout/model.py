"""How a sheet is to be read: a plain value that `guess` makes, a person corrects and `read` follows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from golfcore.sheets.findings import Cell, Findings
from golfcore.sheets.words import SUMS, Field

# Which game a row belongs to, by the cells that say so.
About = dict[Field, Cell]


class Shape(StrEnum):
    """What one row holds."""

    SCORE = "one score"
    PLAYER = "a player, with the holes across"
    HOLE = "a hole, with the players across"
    TOTAL = "a player's total"
    GAME = "a game, with the players' totals across"
    STANDINGS = "standings, and no games"
    UNKNOWN = "something not understood"


class Mark(NamedTuple):
    """The role of one row or column."""

    role: Field
    reason: str = ""
    sure: bool = True
    name: str = ""  # whose scores they are
    hole: int = 0  # which hole they are on; among one hand's columns, which card
    beside: int | None = None  # the column that names the player, row by row

    def __str__(self) -> str:
        if self.role in (Field.SCORE, Field.HAND) and self.hole and not self.name:
            return f"{'Hole' if self.role is Field.SCORE else 'Hand'} {self.hole}"
        return self.role.value


@dataclass
class Block:
    """A header and the rows below it. Scorecards side by side are a block each."""

    tab: str
    header: int  # its row's number, from 1
    headings: Sequence[str]  # as they are written
    shape: Shape
    columns: dict[int, Mark]
    rows: list[Mark] = field(default_factory=list)  # from the one after the header
    titles: About = field(default_factory=dict)
    zeros: int | None = None  # this many in a row, opening or closing a card, are holes not played
    running: bool = False  # each number is the player's total so far
    padded: bool = False  # closing holes of nothing but 0 are unused

    def row(self, number: int) -> Mark:
        return self.rows[number - self.header - 1]

    def numbers(self) -> range:
        return range(self.header + 1, self.header + 1 + len(self.rows))

    def having(self, *roles: Field) -> list[int]:
        return [column for column, mark in self.columns.items() if mark.role in roles]

    def fields(self) -> dict[Field, int]:
        """The column of each role that a header has once."""
        return {mark.role: column for column, mark in self.columns.items() if not mark.hole}

    def numbered(self, role: Field) -> dict[int, int]:
        """The column of each hole's scores or hands."""
        return {mark.hole: column for column, mark in self.columns.items() if mark.role is role and mark.hole}

    def score_columns(self) -> list[int]:
        return self.having(Field.SCORE, Field.HAND, Field.ONE_PLAYER) + self.having(*SUMS)

    @property
    def totals_only(self) -> bool:
        return self.shape in (Shape.TOTAL, Shape.GAME)


@dataclass(slots=True)
class Game:
    block: Block
    rows: Sequence[int]  # their numbers
    about: About
    kind: str | None = None
    played: datetime | date | None = None  # a naive time is the club's
    rest: "Game | None" = None  # a back nine under a header of its own
    definition: str | None = None  # the club's, for an own game


@dataclass
class Layout:
    blocks: list[Block]
    games: list[Game]
    findings: Findings  # whatever is not sure is among the problems, as a question
