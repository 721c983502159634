"""CSV that a spreadsheet opens with its accents intact and without running any of it."""

import csv
import io
import re
from collections.abc import Iterable

# A spreadsheet that is set to another separator starts a cell after each one, whatever we put in quotes.
_CELL_START = r"(?:^|(?<=[;|\t\r\n]))"
# Apostrophes already in front count too, so that taking one off always gives the text back.
_FORMULA = r"""(?=['" ]*[=+\-@\t\r＝＋－＠])"""
_NEEDS_GUARD = re.compile(_CELL_START + _FORMULA)
_GUARD = re.compile(_CELL_START + "'" + _FORMULA)


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """The header row comes first. Numbers stay numbers, and None and NaN are empty cells."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_guard, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the BOM, Excel assumes a Windows code page


def _guard(value: object) -> object:
    if isinstance(value, str):
        return _NEEDS_GUARD.sub("'", value)
    return None if isinstance(value, float) and value != value else value


def unguard(text: str) -> str:
    """A cell as it was before `csv_bytes` wrote it."""
    return _GUARD.sub("", text)
