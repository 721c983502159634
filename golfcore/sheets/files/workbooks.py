"""xlsx, xls and ods workbooks as rows of text."""

import io
from datetime import datetime, time, timedelta
from functools import lru_cache
from zipfile import ZipFile

import xlrd
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from golfcore.errors import InvalidEntry
from golfcore.sheets.files.grid import MAX_UNPACKED_MEGABYTES, Tab, check_extent, check_limit, tidy
from golfcore.sheets.files.workbook_xml import Survey

ZIP = b"PK\x03\x04"
XLS = b"\xd0\xcf\x11\xe0"
_UNREADABLE = "That file is damaged, has a password or is not a workbook. Save a plain copy as xlsx or CSV."


def read_workbook(data: bytes) -> list[Tab]:
    try:
        return _zipped_tabs(data) if data.startswith(ZIP) else _xls_tabs(data)
    except (InvalidEntry, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in calamine's Rust is not an Exception
        raise InvalidEntry(_UNREADABLE) from error


def _zipped_tabs(data: bytes) -> list[Tab]:
    archive = ZipFile(io.BytesIO(data))
    unpacked = sum(member.file_size for member in archive.infolist())
    check_limit(unpacked / 2**20, MAX_UNPACKED_MEGABYTES, "MB when unpacked")
    survey = Survey(archive)  # first, since calamine sets memory aside for all that a file claims
    tabs = {}
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
        for about in workbook.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                values = workbook.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
                rows = [tuple(map(_as_text, row)) for row in values]
                is_hidden = about.visible != SheetVisibleEnum.Visible
                tabs[about.name] = Tab(about.name, rows, is_hidden, survey.hidden[about.name])
    for (name, row, column), text in survey.errors.items():
        tabs[name].put(row, column, text)
    return list(tabs.values())


def _xls_tabs(data: bytes) -> list[Tab]:
    options = {"formatting_info": True, "ragged_rows": True, "on_demand": True, "logfile": io.StringIO()}
    book = xlrd.open_workbook(file_contents=data, **options)

    def as_text(kind: int, value: float) -> str:
        if kind == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(value, book.datemode)
            return _as_text(moment.time() if value < 1 else moment)
        return _as_text(xlrd.error_text_from_code[value] if kind == xlrd.XL_CELL_ERROR else value)

    tabs = []
    for sheet in book:
        check_extent(0, sheet.nrows * sheet.ncols)
        rows = [tuple(map(as_text, sheet.row_types(n), sheet.row_values(n))) for n in range(sheet.nrows)]
        hidden = {index + 1 for index, about in sheet.rowinfo_map.items() if about.hidden}
        tabs.append(Tab(sheet.name, rows, bool(sheet.visibility), hidden))
    return tabs


@lru_cache(maxsize=20_000, typed=True)
def _as_text(value: object) -> str:
    if isinstance(value, timedelta) and timedelta() <= value < timedelta(days=1):
        value = (datetime.min + value).time()
    if isinstance(value, datetime | time):  # a fraction of a day is rarely a whole second
        moment = value if isinstance(value, datetime) else datetime.combine(datetime.min, value)
        text = (moment + timedelta(seconds=0.5)).isoformat(" ", "seconds")
        return text if isinstance(value, datetime) else text[-8:]
    return f"{value:.15g}" if isinstance(value, float) else tidy(str(value))
