"""CSV, TSV and pasted cells as rows."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from operator import itemgetter

from golfcore.errors import InvalidEntry
from golfcore.sheets.cells import looks_like_score
from golfcore.sheets.files.grid import Tab, check_extent, squared, tidy
from golfcore.sheets.safe_csv import unguard
from golfcore.sheets.words import field_of, hole_number

NOT_A_SHEET = "That file is not a spreadsheet that can be read. Save it as CSV, xlsx, xls or ods."
_SEPARATORS = "\t;,|"
_SEP_LINE = re.compile(r'"?sep=(\\t|.)"?[,;\t ]*(?=[\r\n]|$)', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how programs stop Excel from turning 007 into 7
_MARKUP = re.compile(r"\s*(<(!doctype|html|table|\?xml)|%PDF|\{\\rtf)", re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r"^[ |]*(:?-+:? *\|[ |]*)+(:?-+:?)? *$", re.MULTILINE)
_SAMPLE_ROWS = 200


def read_text(text: str) -> Tab:
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text or _MARKUP.match(text):
        raise InvalidEntry(NOT_A_SHEET)
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    check_extent(text.count("\n", 0, -1) + 1, 0)
    if declared := _SEP_LINE.match(text):
        # A spreadsheet shows no row for this line, so it is not counted as one.
        separator, text = declared[1].replace("\\t", "\t"), text[declared.end() + 1 :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _sense(text.lstrip()[:100_000], each))
    check_extent(0, text.count(separator))
    clean = cache(_clean)  # also keeps one copy of each text
    try:
        rows = [tuple(map(clean, row)) for row in _reader(_lines(text), separator)]
    except csv.Error:
        rows = [tuple(map(clean, row)) for row in _line_by_line(text, separator)]
    if separator == "|" and _MARKDOWN_RULE.search(text):
        rows = [() if _MARKDOWN_RULE.match("|".join(row)) else tuple(map(_unmarked, row)) for row in rows]
    return Tab("", squared(rows))


def _unmarked(text: str) -> str:
    return text[2:-2] if text[:2] == text[-2:] in ("**", "__") else text


def _lines(text: str) -> Iterator[str]:
    """One at a time, since a StringIO would take four bytes a character."""
    return map(itemgetter(0), re.finditer(r".*\n|.+", text))


def _reader(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=True)


def _line_by_line(text: str, separator: str) -> Iterator[list[str]]:
    """A stray quotation mark must not swallow the rows after it."""
    for line in text.split("\n"):
        try:
            yield next(_reader([line], separator), [])
        except csv.Error:
            yield [re.sub(r'^\s*"(.*)"\s*$', r"\1", cell) for cell in line.split(separator)]


def _clean(text: str) -> str:
    text = tidy(text)
    kept = _KEPT_AS_TEXT.fullmatch(text)
    return kept[1] if kept else unguard(text)


def _sense(sample: str, separator: str) -> int:
    """How well the first rows read with this separator. Titles, dates and decimals hold commas too."""
    sense = 0
    for row in islice(_line_by_line(sample, separator), _SAMPLE_ROWS):
        for cell in map(tidy, row if len(row) > 1 else ()):
            if field_of(cell):
                sense += 5
            elif looks_like_score(cell) or hole_number(cell):
                sense += 1
            elif ";" in cell or "\t" in cell:
                sense -= 2
    return sense
