"""xlsx, xls and ods workbooks as rows of text."""

import io
import zipfile
from datetime import datetime, time, timedelta
from functools import lru_cache

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from golfcore.errors import InvalidEntry
from golfcore.sheets.files.grid import Tab, check_extent, tidy
from golfcore.sheets.files.workbook_xml import survey
from golfcore.sheets.files.xls_errors import ERROR_NAMES, with_errors_as_values

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_UNREADABLE = (
    "That file is damaged, or is not a workbook. Open it in a spreadsheet and save it as xlsx or CSV."
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def read_workbook(data: bytes) -> list[Tab]:
    try:
        valueless = {}
        if data.startswith(_ZIP):
            valueless = survey(zipfile.ZipFile(io.BytesIO(data)))
        else:
            data = with_errors_as_values(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            tabs = _tabs(workbook)
        for tab in tabs:
            for (row, column), text in valueless.get(tab.name, {}).items():
                tab.rows.extend([] for _ in range(row + 1 - len(tab.rows)))
                tab.rows[row] += [""] * (column + 1 - len(tab.rows[row]))
                tab.rows[row][column] = text
        return tabs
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
        return ERROR_NAMES.get(value) or f"{value:.15g}"
    if isinstance(value, timedelta) and timedelta() <= value < timedelta(days=1):
        value = (datetime.min + value).time()
    if isinstance(value, datetime | time):  # a fraction of a day is rarely a whole second
        moment = value if isinstance(value, datetime) else datetime.combine(datetime.min, value)
        text = (moment + timedelta(seconds=0.5)).isoformat(" ", "seconds")
        return text if isinstance(value, datetime) else text[-8:]
    return tidy(str(value))
