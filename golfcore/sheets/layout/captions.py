"""What a title, a tab's name or a line between two games says about the scores below it."""

import re
from collections.abc import Iterable

from golfcore.sheets.dates import Written, find_date, read_date, read_time
from golfcore.sheets.findings import Cell
from golfcore.sheets.layout.model import About
from golfcore.sheets.words import Field, field_of, find_game

_LABEL = re.compile(r"\b(game|match|table|group|week)\s*(?:no\.?|#)?\s*(\d{1,4}|[a-z])\b(?![./-]\d)", re.I)
_ANOTHER_DAY = re.compile(
    r"\b((export|print|updat|generat|creat|sav|edit)(ed)?|next|since|until|as of)\b", re.I
)


class Title(Cell):
    """A cell whose date may have other words and numbers around it."""


def written_in(cell: Cell) -> Written | None:
    found = find_date(cell.text) if isinstance(cell, Title) else None
    return found[0] if found else read_date(cell.text, True)


def read_captions(cells: Iterable[Cell]) -> About:
    """Later cells win."""
    about: About = {}
    before = Cell("", -1, 0)
    for cell in cells:
        # A value may follow its label in the same cell, as in `Course: Old Links`, or in the next.
        label, _, value = (part.strip() for part in cell.text.partition(":"))
        if not value or not field_of(label):
            label, value = before.text if before.row == cell.row else "", cell.text
        before = cell
        role = field_of(label)
        if role in (Field.COURSE, Field.RULES, Field.COUNT, Field.TABLE, Field.ID) and not field_of(value):
            about[role] = cell._replace(text=value)
        elif len(value) <= 200 and not _ANOTHER_DAY.search(f"{label} {value}"):
            about |= _free_text(cell._replace(text=value))
    return about


def _free_text(cell: Cell) -> About:
    kind, rest = find_game(cell.text)
    about: About = {Field.GAME: cell._replace(text=kind)} if kind else {}
    for label in _LABEL.finditer(rest):
        role = Field.TABLE if label[1].lower() in ("table", "group") else Field.ID
        about[role] = cell._replace(text=label[0])
    rest = _LABEL.sub(" ", rest).strip(" -–,:")
    # Two dates are a season's span, and not the day of a game.
    if read_date(rest) or ((found := find_date(rest)) and not find_date(found[1])):
        about[Field.DATE] = Title(rest, cell.row, cell.column)
    elif re.search(r":|[ap]m", rest) and read_time(rest):
        about[Field.TIME] = cell._replace(text=rest)
    return about
