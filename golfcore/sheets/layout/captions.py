"""What a title, a tab's name or a line between two games says about the scores below it."""

import re
from collections.abc import Iterable

from golfcore.sheets.dates import find_date, read_date, read_time
from golfcore.sheets.files.grid import Row
from golfcore.sheets.findings import Cell
from golfcore.sheets.layout.model import About
from golfcore.sheets.words import ABOUT, Field, field_of, find_game

_LABEL = re.compile(
    r"\b(game|match|table|group|week)\s*(?:no\.?|#)?\s*(\d{1,4}|[a-z])\b(?![./-]\d)", re.IGNORECASE
)
_ANOTHER_DAY = re.compile(
    r"\b(export|print|updat|generat|creat|sav|download|edit|revis|modifi|found|establish)(ed)?\b"
    r"|\b(next|since|until|as of|as at)\b",
    re.IGNORECASE,
)
_LABELLED = (*ABOUT, Field.COUNT)
_LONGEST = 200


def cells_of(number: int, row: Row) -> list[Cell]:
    return [Cell(text, number, column) for column, text in enumerate(row) if text]


def read_captions(cells: Iterable[Cell], *, most_other_words: int = _LONGEST) -> About:
    """Later cells win. `most_other_words` tells a caption from a remark that only mentions a date."""
    about: About = {}
    before = Cell("", -1, 0)
    for cell in cells:
        label = before.text if before.row == cell.row and before.column + 2 >= cell.column else ""
        before, text = cell, cell.text
        if len(text) > _LONGEST or _ANOTHER_DAY.search(f"{label} {text}"):
            continue
        head, colon, tail = text.partition(":")
        if colon and tail.strip() and field_of(head) in _LABELLED:
            label, text = head, tail.strip()
        about |= _labelled(field_of(label), cell._replace(text=text)) or _free_text(cell, most_other_words)
    return about


def _labelled(field: Field | None, cell: Cell) -> About:
    """A value that follows its label, as in `Course: Old Links`."""
    if field not in _LABELLED or field_of(cell.text):
        return {}
    fits = {
        Field.DATE: read_date(cell.text),
        Field.TIME: read_time(cell.text),
        Field.GAME: find_game(cell.text)[0] or cell.text.isdigit(),
        Field.COUNT: cell.text.isdigit(),
    }
    return {field: cell} if fits.get(field, True) else {}


def _free_text(cell: Cell, most_other_words: int) -> About:
    about: About = {}
    kind, rest = find_game(cell.text)
    if kind:
        about[Field.GAME] = cell._replace(text=kind)
    for label in _LABEL.finditer(rest):
        about[Field.TABLE if label[1].lower() in ("table", "group") else Field.ID] = cell._replace(
            text=label[0]
        )
    rest = _LABEL.sub(" ", rest)
    # Two dates are a season's span, and not the day of a game.
    if (found := find_date(rest)) and not find_date(found[1]) and found[0].month <= 31 >= found[0].day:
        about[Field.DATE] = cell._replace(text=rest.strip(" -–,:"))
        rest = found[1]
    elif re.search(r":|[ap]m", rest) and read_time(rest.strip()):
        about[Field.TIME] = cell._replace(text=rest.strip())
    return about if len(re.findall(r"\w+", rest)) <= most_other_words else {}
