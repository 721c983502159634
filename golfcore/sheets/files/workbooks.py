"""xlsx, xls and ods workbooks as rows of text."""

import io
import zipfile
from datetime import datetime, time, timedelta
from functools import lru_cache

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from golfcore.errors import InvalidEntry
from golfcore.sheets.files.grid import Tab, check_extent, squared, tidy
from golfcore.sheets.files.workbook_xml import survey
from golfcore.sheets.files.xls_errors import ERROR_NAMES, with_errors_as_values

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LOCKED = "That workbook has a password. Save a copy without one."
_UNREADABLE = (
    "That file is damaged, or is not a workbook. Open it in a spreadsheet and save it as xlsx or CSV."
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def read_workbook(data: bytes) -> list[Tab]:
    try:
        if _has_password(data):
            raise InvalidEntry(_LOCKED)
        valueless = {}
        if data.startswith(_ZIP):
            valueless = survey(zipfile.ZipFile(io.BytesIO(data)))
        else:
            data = with_errors_as_values(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            tabs = _tabs(workbook)
        for tab in tabs:
            for (row, column), text in valueless.get(tab.name, {}).items():
                tab.rows.extend(() for _ in range(row + 1 - len(tab.rows)))
                cells = tab.rows[row] + ("",) * (column + 1 - len(tab.rows[row]))
                tab.rows[row] = (*cells[:column], text, *cells[column + 1 :])
            squared(tab.rows)
        return tabs
    except (InvalidEntry, KeyboardInterrupt, SystemExit):
        raise
    except PasswordError as error:
        raise InvalidEntry(_LOCKED) from error
    except BaseException as error:  # a panic in the reader's Rust is not an Exception
        raise InvalidEntry(_UNREADABLE) from error


def _has_password(data: bytes) -> bool:
    """A locked xlsx is wrapped in the older format, and a locked ods says so in its manifest."""
    if data.startswith(_OLE):
        return "EncryptedPackage".encode("utf-16-le") in data
    manifest = zipfile.Path(io.BytesIO(data), "META-INF/manifest.xml")
    if not manifest.exists():
        return False
    with manifest.open("rb") as opened:
        return b"encryption-data" in opened.read(2**20)


def _tabs(workbook: CalamineWorkbook) -> list[Tab]:
    tabs, rows, cells = [], 0, 0
    as_text = lru_cache(maxsize=100_000, typed=True)(_as_text)
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            rows, cells = rows + last_row + 1, cells + (last_row + 1) * (last_column + 1)
            check_extent(rows, cells)
            # Row by row, so that the values are not held twice. Empty columns on the left are not given.
            rows_read = sheet.iter_rows() if sheet.end else ()
            text = [("",) * (last_column + 1 - len(row)) + tuple(map(as_text, row)) for row in rows_read]
            text[:0] = [()] * (last_row + 1 - len(text) if text else 0)
            tabs.append(Tab(about.name, text, hidden=about.visible != SheetVisibleEnum.Visible))
    return tabs


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return ERROR_NAMES.get(value) or f"{value:.15g}"
    if isinstance(value, timedelta) and timedelta() <= value < timedelta(days=1):
        value = (datetime.min + value).time()
    if isinstance(value, datetime | time):  # a fraction of a day is rarely a whole second
        moment = value if isinstance(value, datetime) else datetime.combine(datetime.min, value)
        text = (moment + timedelta(seconds=0.5)).isoformat(" ", "seconds")
        return text if isinstance(value, datetime) else text[-8:]
    return tidy(str(value))
