"""xlsx, xls and ods workbooks as rows of text."""

import io
import re
import zipfile
from datetime import datetime, time, timedelta
from functools import lru_cache
from typing import IO
from xml.parsers import expat

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from golfcore.errors import InvalidEntry
from golfcore.sheets.tabs import MAX_UNPACKED_MEGABYTES, SPLIT_IT, Tab, check_extent, tidy

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_UNREADABLE = (
    "That file is damaged, or is not a workbook. Open it in a spreadsheet and save it as xlsx or CSV."
)
_FILLED_CELL = re.compile(rb"""\br=["']([A-Z]+)([0-9]+)["'][^>/]*>""")
_CHUNK = 2**22


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def read_workbook(data: bytes) -> list[Tab]:
    try:
        if data.startswith(_ZIP):
            _check_size(zipfile.ZipFile(io.BytesIO(data)))
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            return _tabs(workbook)
    except (InvalidEntry, KeyboardInterrupt, SystemExit):
        raise
    except PasswordError as error:
        raise InvalidEntry("That workbook has a password. Save a copy without one.") from error
    except BaseException as error:  # a panic in the reader's Rust is not an Exception
        raise InvalidEntry(_UNREADABLE) from error


def _tabs(workbook: CalamineWorkbook) -> list[Tab]:
    tabs, rows, cells = [], 0, 0
    as_text = lru_cache(maxsize=100_000, typed=True)(_as_text)
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            rows, cells = rows + last_row + 1, cells + (last_row + 1) * (last_column + 1)
            check_extent(rows, cells)
            text = [list(map(as_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            tabs.append(Tab(about.name, text, hidden=about.visible != SheetVisibleEnum.Visible))
    return tabs


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, timedelta) and timedelta() <= value < timedelta(days=1):
        value = (datetime.min + value).time()
    if isinstance(value, datetime | time):  # a fraction of a day is rarely a whole second
        moment = value if isinstance(value, datetime) else datetime.combine(datetime.min, value)
        text = (moment + timedelta(seconds=0.5)).isoformat(" ", "seconds")
        return text if isinstance(value, datetime) else text[-8:]
    return tidy(str(value))


def _check_size(archive: zipfile.ZipFile) -> None:
    """The reader sets aside memory for every cell up to the furthest, so measure before it starts."""
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
        raise InvalidEntry(
            f"The workbook unpacks to over the limit of {MAX_UNPACKED_MEGABYTES} MB. {SPLIT_IT}"
        )
    for name in archive.namelist():
        if name.endswith("workbook.bin"):
            raise InvalidEntry("Binary workbooks (xlsb) cannot be read. Save it as xlsx.")
        with archive.open(name) as member:
            if name == "content.xml":
                _OdsExtent().check(member)
            elif name.endswith(".xml"):
                _check_xlsx_extent(member)


def _check_xlsx_extent(member: IO[bytes]) -> None:
    rows, columns, tail = 0, 0, b""
    while chunk := member.read(_CHUNK):
        if cells := _FILLED_CELL.findall(tail + chunk):
            letters, numbers = map(set, zip(*cells, strict=True))
            rows, columns = max(rows, *map(int, numbers)), max(columns, *map(_column_number, letters))
            check_extent(rows, rows * columns)
        tail = chunk[-200:]


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("@")) * 26**power for power, letter in enumerate(reversed(letters)))


class _OdsExtent:
    """An ods file writes a run of equal rows or cells once, with a count."""

    def __init__(self) -> None:
        self.row = self.column = self.last_row = self.last_column = self.earlier_cells = 0

    def check(self, member: IO[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._element
        parser.ParseFile(member)

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        if name == "table:table":
            self.earlier_cells += self.last_row * self.last_column
            self.row = self.last_row = self.last_column = 0
        elif name == "table:table-row":
            self.row, self.column = self.row + int(attributes.get("table:number-rows-repeated", 1)), 0
        elif name.endswith("table-cell"):
            self.column += int(attributes.get("table:number-columns-repeated", 1))
            if "office:value-type" in attributes:
                self.last_row, self.last_column = self.row, max(self.last_column, self.column)
                check_extent(self.last_row, self.earlier_cells + self.last_row * self.last_column)
