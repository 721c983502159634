"""A file as rows of text, and the limits on its size."""

from dataclasses import dataclass

from golfcore.errors import InvalidEntry

MAX_MEGABYTES = 50
MAX_ROWS = 2_000_000
MAX_CELLS = 25_000_000
MAX_UNPACKED_MEGABYTES = 400
MAX_GAMES = 300_000
_LONG = 1_000_000  # cells

SPLIT_IT = "Split it into smaller files and import them one by one."
_INVISIBLE = "\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"

Row = tuple[str, ...]


@dataclass(frozen=True)
class Tab:
    name: str  # empty for a text file
    rows: list[Row]  # all of one width
    hidden: bool = False


Grid = dict[str, Tab]  # by name


def squared(rows: list[Row]) -> list[Row]:
    """The same list, with short rows filled out."""
    width = max(map(len, rows), default=0)
    check_extent(0, width * len(rows))
    empty = ("",) * width
    for index, row in enumerate(rows):
        if len(row) < width:
            rows[index] = row + empty[len(row) :]
    return rows


def is_long(grid: Grid) -> bool:
    """Whether going through all of it takes more than a few seconds."""
    return sum(len(tab.rows) * len(tab.rows[0]) for tab in grid.values() if tab.rows) > _LONG


def tidy(text: str) -> str:
    return text.strip().strip(_INVISIBLE).strip()


def check_bytes(size: int) -> None:
    if size > MAX_MEGABYTES * 2**20:
        raise InvalidEntry(f"The file is over the limit of {MAX_MEGABYTES} MB. {SPLIT_IT}")


def check_extent(rows: int, cells: int) -> None:
    if rows > MAX_ROWS:
        raise InvalidEntry(f"The file has more rows than the limit of {MAX_ROWS:,} (2 million). {SPLIT_IT}")
    if cells > MAX_CELLS:
        raise InvalidEntry(
            f"The file spans more cells than the limit of {MAX_CELLS:,}. "
            f"Delete any stray cells far below or to the right of the scores. {SPLIT_IT}"
        )
