"""What must be learnt from a workbook's own XML: its true size, and the cells that have no value to read."""

import html
import re
import zipfile
from collections.abc import Iterator
from typing import IO
from xml.etree import ElementTree
from xml.parsers import expat

from golfcore.errors import InvalidEntry
from golfcore.sheets.cells import is_formula_error
from golfcore.sheets.files.grid import MAX_UNPACKED_MEGABYTES, SPLIT_IT, check_extent

_FILLED_CELL = re.compile(rb"""\br=["']([A-Z]+)([0-9]+)["'][^>/]*>""")
_COMPUTED_CELL = re.compile(
    rb'<c r="([A-Z]+)([0-9]+)"([^>/]*)>(?:<f[^>/]*(?:/>|>([^<]*)</f>)|(?<=t="e">))(?:<v>([^<]*))?'
)
_ODS_CONTENT = "content.xml"
_CHUNK, _OVERLAP = 2**22, 2000

# The text of errors and uncalculated formulas, by tab, row and column.
Valueless = dict[str, dict[tuple[int, int], str]]


def survey(archive: zipfile.ZipFile) -> Valueless:
    """Refuses a workbook that is too large, and finds the cells that would read as blank or 0."""
    _check_size(archive)
    if _ODS_CONTENT not in archive.namelist():
        return _valueless_in_xlsx(archive)
    with archive.open(_ODS_CONTENT) as member:
        return _OdsSurvey().read(member)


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
            if name.endswith(".xml") and name != _ODS_CONTENT:
                _check_xlsx_extent(member)


def _check_xlsx_extent(member: IO[bytes]) -> None:
    rows = columns = 0
    for chunk in _chunks(member):
        if cells := _FILLED_CELL.findall(chunk):
            letters, numbers = map(set, zip(*cells, strict=True))
            rows, columns = max(rows, *map(int, numbers)), max(columns, *map(_column_number, letters))
            check_extent(rows, rows * columns)


def _chunks(member: IO[bytes]) -> Iterator[bytes]:
    tail = b""
    while chunk := member.read(_CHUNK):
        yield tail + chunk
        tail = chunk[-_OVERLAP:]


def _valueless_in_xlsx(archive: zipfile.ZipFile) -> Valueless:
    if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= set(archive.namelist()):
        return {}
    book = archive.read("xl/workbook.xml")
    uncalculated = b'fullCalcOnLoad="1"' in book  # written by a program, and never opened in a spreadsheet
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {link.get("Id"): "xl/" + link.get("Target", "").removeprefix("/xl/") for link in links}
    found: Valueless = {}
    for sheet in ElementTree.fromstring(book).iterfind(".//{*}sheet"):
        path = next((paths.get(value) for key, value in sheet.items() if key.endswith("}id")), None)
        if path is None or path not in archive.namelist():
            continue
        cells = found[sheet.get("name", "")] = {}
        with archive.open(path) as member:
            for chunk in _chunks(member):
                computed = _COMPUTED_CELL.findall(chunk) if b"<f" in chunk or b't="e"' in chunk else []
                for letters, row, attributes, formula, value in computed:
                    at = int(row) - 1, _column_number(letters) - 1
                    cells.pop(at, None)  # the last chunk may have ended inside this cell
                    if b't="e"' in attributes:
                        cells[at] = value.decode()
                    elif b't="str"' not in attributes and (not value or (uncalculated and value == b"0")):
                        cells[at] = f"={html.unescape(formula.decode())}"
    return found


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("@")) * 26**power for power, letter in enumerate(reversed(letters)))


class _OdsSurvey:
    """An ods file writes a run of equal rows or cells once, with a count."""

    def __init__(self) -> None:
        self.row = self.column = self.last_row = self.last_column = self.earlier_cells = 0
        self.found: Valueless = {}
        self.cells: dict[tuple[int, int], str] = {}  # of this tab
        self.first_row = self.first_column = 0  # of this run
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True

    def read(self, member: IO[bytes]) -> Valueless:
        self.parser.StartElementHandler = self._element
        self.parser.ParseFile(member)
        return self.found

    def _text(self, text: str) -> None:
        if is_formula_error(text):
            self._keep(text)

    def _keep(self, text: str) -> None:
        check_extent(self.row, self.earlier_cells + self.row * self.column)
        for row in range(self.first_row, self.row):
            for column in range(self.first_column, self.column):
                self.cells[row, column] = text

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        if name == "table:table":
            self.cells = self.found[attributes.get("table:name", "")] = {}
            self.earlier_cells += self.last_row * self.last_column
            self.row = self.last_row = self.last_column = 0
        elif name == "table:table-row":
            self.first_row = self.row
            self.row, self.column = self.row + int(attributes.get("table:number-rows-repeated", 1)), 0
        elif name.endswith("table-cell"):
            self.first_column = self.column
            self.column += int(attributes.get("table:number-columns-repeated", 1))
            # An error's name is only in the text shown, and its stored value is empty or 0.
            computed = "table:formula" in attributes or "error" in attributes.values()
            self.parser.CharacterDataHandler = self._text if computed else None
            if "office:value-type" in attributes:
                self.last_row, self.last_column = self.row, max(self.last_column, self.column)
                check_extent(self.last_row, self.earlier_cells + self.last_row * self.last_column)
