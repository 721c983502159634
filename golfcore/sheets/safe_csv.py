"""CSV that a spreadsheet opens with its accents intact and without running any of it."""

import csv
import io
import re
from collections.abc import Iterable

# Apostrophes already in front count too, so that taking one off always gives the text back.
_FORMULA = re.compile(r"'*[=+\-@\t\r＝＋－＠]")


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """The header row comes first. Numbers stay numbers, and None and NaN are empty cells."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_guard, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the BOM, Excel assumes a Windows code page


def _guard(value: object) -> object:
    if isinstance(value, str):
        return f"'{value}" if _FORMULA.match(value) else value
    return None if isinstance(value, float) and value != value else value


def unguard(text: str) -> str:
    """A cell as it was before `csv_bytes` wrote it."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
