"""A file as rows of text, and the limits on its size."""

from dataclasses import dataclass, field

from golfcore.errors import InvalidEntry

MAX_MEGABYTES = 50
MAX_UNPACKED_MEGABYTES = 250
MAX_LETTERS = 50_000_000  # in a workbook, which may store a text once and show it in any number of cells
MAX_ROWS = 1_048_576  # as many as a spreadsheet shows
MAX_CELLS = 10_000_000
MAX_COLUMNS = 3000
MAX_TABS = 2000
MAX_GAMES = 50_000

_INVISIBLE = "\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"

Row = tuple[str, ...]


@dataclass
class Tab:
    name: str  # empty for a text file
    rows: list[Row] = field(default_factory=list)  # all of one width, once `square` has run
    hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)  # from 1

    def put(self, row: int, column: int, text: str) -> None:
        """Write one cell, which may lie beyond the others. Its row counts from 1."""
        self.rows += [()] * (row - len(self.rows))
        cells = self.rows[row - 1] + ("",) * (column + 1 - len(self.rows[row - 1]))
        self.rows[row - 1] = (*cells[:column], text, *cells[column + 1 :])

    def square(self) -> None:
        width = max(map(len, self.rows), default=0)
        check_extent(len(self.rows), width * len(self.rows))
        check_limit(width, MAX_COLUMNS, "columns")
        self.rows = [row if len(row) == width else row + ("",) * (width - len(row)) for row in self.rows]


def tidy(text: str) -> str:
    return text.strip().strip(_INVISIBLE).strip()


def check_limit(count: float, limit: int, of: str, advice: str = "") -> None:
    if count > limit:
        raise InvalidEntry(
            f"The file is over the limit of {limit:,} {of}. "
            f"{advice}Split it into smaller files, and import them one by one."
        )


def check_extent(rows: int, cells: int) -> None:
    check_limit(rows, MAX_ROWS, "rows")
    check_limit(cells, MAX_CELLS, "cells", "Delete any stray cells far below or beside the scores. ")
