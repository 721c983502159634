"""A layout on its grid, cut down to what a person would look at."""

from dataclasses import dataclass, replace

from golfcore.sheets.files.grid import Grid, Row
from golfcore.sheets.layout.model import Block, Layout, Mark
from golfcore.sheets.words import Field

_MOST_BLOCKS = 60
_FIRST_ROWS, _LAST_ROWS, _ODD_ROWS = 30, 4, 20


@dataclass(frozen=True)
class Excerpt:
    block: Block  # without its rows
    rows: list[tuple[int, Row, Mark]]  # the first, the last, and one of each kind that is left out
    last_row: int


def excerpts(grid: Grid, layout: Layout) -> list[Excerpt]:
    """Those with a question come first."""
    blocks = sorted(layout.blocks, key=lambda block: all(mark.sure for mark in block.columns.values()))
    return [_excerpt(grid[block.tab].rows, block) for block in blocks[:_MOST_BLOCKS]]


def _excerpt(rows: list[Row], block: Block) -> Excerpt:
    numbers, odd = block.numbers(), dict[Mark, int]()
    for number, mark in zip(numbers, block.rows, strict=True):
        if mark.role is Field.IGNORE:
            odd.setdefault(mark, number)
    shown = {*numbers[:_FIRST_ROWS], *numbers[-_LAST_ROWS:], *list(odd.values())[:_ODD_ROWS]}
    lines = [
        (number, rows[number - 1], block.row(number)) for number in sorted(shown) if any(rows[number - 1])
    ]
    return Excerpt(replace(block, rows=[]), lines, block.header + len(numbers))
