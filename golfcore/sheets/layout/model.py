"""How a sheet is to be read: its blocks, and the role of each row and column in them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from golfcore.sheets.choices import answer_key
from golfcore.sheets.files.grid import Row, Tab
from golfcore.sheets.findings import Cell, column_letters, on_tab
from golfcore.sheets.words import Field, field_of

# Which game some scores belong to, by the cells that say so.
About = dict[Field, Cell]

SAMPLED = 200  # rows, from which a guess is made


class Mark(NamedTuple):
    """The role of one row or column."""

    role: Field
    why: str = ""  # only ever shown
    sure: bool = True
    name: str = ""  # whose scores they are; on a row that is left out, its label
    hole: int = 0  # which hole they are on; among one hand's columns, which card
    beside: int | None = None  # the column that names the player, row by row
    part: int = 0  # columns with different parts hold different games

    def __str__(self) -> str:
        if self.role in (Field.SCORE, Field.HAND) and self.hole and not self.name:
            return f"{'Hole' if self.role is Field.SCORE else 'Hand'} {self.hole}"
        return (self.role if self.beside is None else Field.SCORE).value


def guessed(role: Field, why: str, name: str = "", hole: int = 0) -> Mark:
    return Mark(role, why, False, name, hole)


@dataclass(eq=False)
class Block:
    """A header and the rows below it. Scorecards side by side are a block each."""

    tab: Tab
    header: int  # its row's number, from 1; 0 where there is none
    span: range  # its columns
    numbers: range  # its rows
    title_cells: list[Cell]
    tail: int  # from this row on, lines of words are the next block's titles
    titles: About = field(default_factory=dict)
    columns: dict[int, Mark] = field(default_factory=dict)  # those that hold anything
    rows: dict[int, Mark] = field(default_factory=dict)  # likewise, by number
    left_out: str = ""  # why none of it is read

    @cached_property
    def headings(self) -> Row:
        row = self.tab.rows[self.header - 1] if self.header else ("",) * len(self.tab.rows[0])
        above = {c.column: c.text for c in self.title_cells if c.row == self.header - 1 and field_of(c.text)}
        return tuple(text or above.get(column, "") for column, text in enumerate(row))

    @cached_property
    def is_export(self) -> bool:
        return is_export(self.headings)

    @property
    def holes_across(self) -> bool:
        return any(mark.role is Field.SCORE and mark.hole for mark in self.columns.values())

    def having(self, *roles: Field) -> list[int]:
        return sorted(column for column, mark in self.columns.items() if mark.role in roles)

    def column(self, *roles: Field) -> int | None:
        return next(iter(self.having(*roles)), None)

    def picker(self, *roles: Field) -> Callable[[Row], Row]:
        """A quick way to a row's texts in the columns that have these roles."""
        columns = self.having(*roles)
        if len(columns) > 1:
            return itemgetter(*columns)
        return itemgetter(slice(columns[0], columns[0] + 1) if columns else slice(0))

    def cells(self, number: int) -> list[Cell]:
        row = self.tab.rows[number - 1]
        return [Cell(row[column], number, column) for column in self.span if row[column]]

    def column_subject(self, column: int) -> str:
        """How an answer names a column: by its heading, unless that is missing or shared."""
        heading = self.headings[column]
        is_own = heading and list(map(answer_key, self.headings)).count(answer_key(heading)) == 1
        return heading if is_own else on_tab(self.tab.name, f"column {column_letters(column)}")

    def row_subject(self, number: int) -> str:
        """A label such as Blue is answered for every row that has it."""
        mark = self.rows.get(number)
        return mark.name if mark and mark.role is Field.IGNORE and mark.name else self.at(number)

    def at(self, number: int) -> str:
        return on_tab(self.tab.name, f"row {number}")


def is_export(headings: Row) -> bool:
    return {"date", "player", "game id", "status", "seat"} <= set(map(str.casefold, headings))


class Answers:
    """The roles that the user has given on one tab: by heading or label, or by place, as in `column F`."""

    def __init__(self, given: Mapping[str, str], tab: str) -> None:
        prefix = f"{answer_key(tab)}!"
        self._roles = {answer_key(subject).removeprefix(prefix): role for subject, role in given.items()}
        numbered = {subject[4:]: role for subject, role in self._roles.items() if subject.startswith("row ")}
        self.rows = {int(number): role for number, role in numbered.items() if number.isdecimal()}

    def of(self, text: str) -> str:
        return self._roles.get(answer_key(text), "")
