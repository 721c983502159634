"""A file's bytes as tabs of text. A file that cannot be read is an InvalidEntry."""

import csv
import io
import re
from collections.abc import Iterator
from functools import cache

import chardet

from golfcore.errors import InvalidEntry
from golfcore.sheets.choices import Choices
from golfcore.sheets.files.grid import MAX_MEGABYTES, Row, Tab, check_extent, check_limit, tidy
from golfcore.sheets.files.workbooks import XLS, ZIP, read_workbook
from golfcore.sheets.findings import column_number, quoted
from golfcore.sheets.safe_csv import unguard
from golfcore.sheets.words import is_label

_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_CODE_PAGES = [*(f"cp{page}" for page in range(1250, 1258)), "cp932", "cp949", "gb18030"]
_SEP_LINE = re.compile(r'"?sep=(\\t|.)"?[,;\t ]*(?:\n|$)', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how programs stop Excel from turning 007 into 7
_MARKUP = re.compile(r"\s*(<(!doctype|html|table|\?xml)|%PDF|\{\\rtf)", re.IGNORECASE)
_MARKDOWN = re.compile(r"^[ |:]*-[-| :]*$|\*\*", re.MULTILINE)  # the rule under its header, and bold type
_CHAT = re.compile(r"([^\d\t;|,]{1,60}?)(?::| [-–=])?((?: +-?\d{1,3}){1,99}) *")  # Al 120, or Al: 12 9 14
_CELL = re.compile(r"(?:(.*)!)?([A-Za-z]{1,3})([1-9]\d{0,6})")


def open_tabs(data: bytes, choices: Choices) -> tuple[list[Tab], str | None]:
    """The tabs, with the user's corrections in them, and the code page if one had to be guessed."""
    check_limit(len(data) / 2**20, MAX_MEGABYTES, "MB")
    if not data or data.isspace():
        raise InvalidEntry("The file is empty.")
    guessed = None
    if data.startswith((ZIP, XLS)):
        tabs = read_workbook(data)
    else:
        check_extent(data.count(b"\n") - 1, 0)
        # Only an old Mac ends its lines with a carriage return alone.
        pages = ["mac-roman"] if b"\r" in data and b"\n" not in data else _CODE_PAGES
        found = chardet.detect(data, include_encodings=_UNICODE + pages, max_bytes=len(data))
        encoding = choices.encoding or (found["encoding"] or "cp1252").lower().replace("windows-", "cp")
        guessed = None if choices.encoding or encoding in _UNICODE else encoding
        tabs = [Tab("", _rows(_decoded(data, encoding, bool(guessed)), choices.separator))]
    for tab in tabs:
        tab.square()
    check_extent(0, sum(len(tab.rows) * len(tab.rows[0]) for tab in tabs if tab.rows))
    for address, text in choices.cells.items():
        match = _CELL.fullmatch(address)
        named = [tab for tab in tabs if match and match[1] in (None, tab.name)]
        row, column = (int(match[3]), column_number(match[2].upper())) if match else (0, 0)
        if len(named) != 1 or row > len(named[0].rows) or column >= len(named[0].rows[0]):
            raise InvalidEntry(f"The file has no cell {quoted(address)}. Name one such as C3 or March!C3.")
        named[0].put(row, column, tidy(text))
    return tabs, guessed


def _decoded(data: bytes, encoding: str, is_guess: bool) -> str:
    try:
        text = data.decode(encoding, "replace" if is_guess else "strict").lstrip("\ufeff").rstrip("\x1a\0")
    except LookupError as error:
        raise InvalidEntry(f"There is no encoding “{encoding}”. Name one such as cp1250.") from error
    except UnicodeError as error:
        raise InvalidEntry(f"The file is not {encoding} text. Name another with --encoding.") from error
    if "\0" in text or _MARKUP.match(text):
        raise InvalidEntry("That file is not a spreadsheet. Save it as CSV, xlsx, xls or ods.")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _rows(text: str, separator: str | None) -> list[Row]:
    if declared := _SEP_LINE.match(text):
        text = text[declared.end() :]  # a spreadsheet shows no row for this line
        separator = separator or declared[1].replace("\\t", "\t")
    # The separator is the one that most lines have. csv.Sniffer is thrown by a title or an empty row.
    lines = text.lstrip()[:20_000].split("\n")
    having = {each: sum(each in line for line in lines) for each in "\t;|,"}
    if not separator and sum(bool(_CHAT.fullmatch(line)) for line in lines) > max(having.values()):
        text = "\n".join(map(_chat_as_cells, text.split("\n")))
        separator = "\t"
    separator = separator or max(having, key=having.__getitem__)
    check_extent(text.count("\n") - 1, text.count(separator))
    if separator == "|":
        text = _MARKDOWN.sub("", text)
    clean = cache(_clean)  # which also keeps one copy of each text
    try:
        return [tuple(map(clean, row)) for row in _records(text, separator)]
    except csv.Error:
        return [tuple(map(clean, _record_alone(line, separator))) for line in text.split("\n")]


def _chat_as_cells(line: str) -> str:
    match = _CHAT.fullmatch(line)
    return "\t".join([match[1], *match[2].split()]) if match and not is_label(line) else line


def _records(text: str, separator: str) -> Iterator[list[str]]:
    """A csv.Error for a stray quotation mark, or for two, such as dittos, with a row between them."""
    score = re.compile(re.escape(separator) + r" ?\d")
    has_quotes = '"' in text
    for row in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True):
        for cell in row if has_quotes else ():
            if "\n" in cell and cell.count(separator) >= len(row) - 1 and score.search(cell):
                raise csv.Error
        yield row


def _record_alone(line: str, separator: str) -> list[str]:
    """A quotation mark that has no partner in its line is only text."""
    check_limit(len(line), csv.field_size_limit(), "letters in a row")
    quote = None if line.count('"') % 2 else '"'
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True, quotechar=quote))


def _clean(text: str) -> str:
    kept = _KEPT_AS_TEXT.fullmatch(tidy(text))
    return kept[1] if kept else unguard(tidy(text))
