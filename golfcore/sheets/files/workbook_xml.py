"""What calamine does not tell of an xlsx or ods file: its true size, its hidden rows and its errors.

openpyxl tells them for xlsx, but reads ten times slower, which a club's own export cannot afford.
"""

from collections.abc import Callable
from functools import cache
from itertools import product
from xml.parsers import expat
from zipfile import ZipFile

from golfcore.sheets.cells import is_formula_error
from golfcore.sheets.files.grid import MAX_LETTERS, MAX_TABS, check_extent, check_limit
from golfcore.sheets.findings import column_number

Attributes = dict[str, str]
_column_of = cache(column_number)


class Survey:
    """A workbook that is over a limit is refused as soon as that shows."""

    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.hidden: dict[str, set[int]] = {}  # each tab's hidden rows
        self.errors: dict[tuple[str, int, int], str] = {}  # and formulas that were never worked out
        self.tab = self.reading = self.kind = ""
        self.row = self.column = 0  # of the cell in hand, both from 1
        self.height = self.width = self.earlier_cells = self.letters = 0
        self.lengths = [0]  # of the texts that an xlsx file's cells share, from 1
        self.rows = self.columns = range(0)  # an ods file writes a run of equal cells once
        if "content.xml" in archive.namelist():
            self._parse("content.xml", self._ods_element, self._ods_text)
        else:
            self._read_xlsx()

    def _parse(self, path: str, on_element: Callable[..., None], on_text: Callable[..., object]) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = on_element
        parser.CharacterDataHandler = on_text
        with self.archive.open(path) as member:
            parser.ParseFile(member)

    def _begin_tab(self, name: str) -> None:
        self.tab = name
        self.hidden[name] = set()
        self.earlier_cells += self.height * self.width
        self.row = self.height = self.width = 0
        check_limit(len(self.hidden), MAX_TABS, "tabs")

    def _fill_cell(self, letters: int = 0) -> None:
        self.letters += letters
        if self.row > self.height or self.column > self.width or self.letters > MAX_LETTERS:
            self.height = max(self.height, self.row)
            self.width = max(self.width, self.column)
            check_extent(self.height, self.earlier_cells + self.height * self.width)
            check_limit(self.letters, MAX_LETTERS, "letters")

    def _read_xlsx(self) -> None:
        book: list[Attributes] = []
        for path in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels"):
            check_limit(self.archive.getinfo(path).file_size / 2**20, 10, "MB for its list of tabs")
            self._parse(path, lambda _name, attributes: book.append(attributes), len)
        if "xl/sharedStrings.xml" in self.archive.namelist():
            self._parse("xl/sharedStrings.xml", self._xlsx_element, self._xlsx_text)
        # A program that writes formulas stores 0 for each, and asks the spreadsheet to work them out.
        self.is_uncalculated = any(each.get("fullCalcOnLoad") == "1" for each in book)
        paths = {each["Id"]: each["Target"].removeprefix("/xl/") for each in book if "Target" in each}
        for sheet in (each for each in book if "sheetId" in each and "name" in each):
            [link] = (value for key, value in sheet.items() if key.endswith(":id"))
            self._begin_tab(sheet["name"])
            self._parse(f"xl/{paths[link]}", self._xlsx_element, self._xlsx_text)

    def _xlsx_element(self, name: str, attributes: Attributes) -> None:
        self.reading = name
        if name == "c":
            self.kind = attributes.get("t", "")
            self.column += 1
            if address := attributes.get("r"):
                letters = address.rstrip("0123456789")
                self.column = _column_of(letters) + 1
                self.row = int(address[len(letters) :])
        elif name in ("v", "is"):
            if self.row > self.height or self.column > self.width:
                self._fill_cell()
        elif name == "row":
            self.row = int(attributes.get("r", self.row + 1))
            self.column = 0
            if attributes.get("hidden") in ("1", "true"):
                self.hidden[self.tab].add(self.row)
        elif name == "f" and self.kind not in ("str", "e"):
            self.kind = "formula"
            self.errors[self.tab, self.row, self.column - 1] = "="
            self._fill_cell()
        elif name == "si":
            self.lengths.append(0)
        elif ":" in name:
            self._xlsx_element(name.rpartition(":")[2], attributes)

    def _xlsx_text(self, text: str) -> None:
        if not self.tab:
            self.lengths[-1] += len(text)
        elif self.kind in ("s", "e", "formula") and self.reading in ("v", "f") and not text.isspace():
            self._fill_cell(self.lengths[int(text) + 1] if self.kind == "s" else 0)
            cell = self.tab, self.row, self.column - 1
            if self.kind == "e" or self.reading == "f":
                self.errors[cell] = f"={text}" if self.reading == "f" else text
            elif not (self.is_uncalculated and text == "0"):
                self.errors.pop(cell, None)

    def _ods_element(self, name: str, attributes: Attributes) -> None:
        if name == "table:table":
            self._begin_tab(attributes.get("table:name", ""))
        elif name == "table:table-row":
            count = int(attributes.get("table:number-rows-repeated", 1))
            self.rows = range(self.row + 1, self.row + 1 + count)
            self.row += count
            self.column = 0
            self.is_hidden = attributes.get("table:visibility", "visible") != "visible"
        elif name.endswith("table-cell"):
            count = int(attributes.get("table:number-columns-repeated", 1))
            self.columns = range(self.column, self.column + count)
            self.column += count
            # An error's name is only in the text shown, and its stored value is empty or 0.
            self.kind = "formula" if "table:formula" in attributes or "error" in attributes.values() else ""
            if any(key.startswith("office:") for key in attributes):
                self._ods_text(attributes.get("office:string-value") or "0")
        elif name == "text:s":
            self._fill_cell(int(attributes.get("text:c", 1)) * len(self.rows) * len(self.columns))

    def _ods_text(self, text: str) -> None:
        if self.columns and self.row and text.strip():
            self._fill_cell(len(text) * len(self.rows) * len(self.columns))
            self.hidden[self.tab].update(self.rows if self.is_hidden else ())
            if self.kind and is_formula_error(text):
                self.errors |= dict.fromkeys(product([self.tab], self.rows, self.columns), text)
