"""A file's bytes as a grid."""

from golfcore.errors import InvalidEntry
from golfcore.sheets.files.encodings import decode
from golfcore.sheets.files.grid import Grid, check_bytes
from golfcore.sheets.files.text_files import read_text
from golfcore.sheets.files.workbooks import is_workbook, read_workbook


def open_grid(data: bytes, encoding: str | None = None) -> tuple[Grid, str | None]:
    """With the code page, if one had to be guessed. A file that cannot be read is an InvalidEntry."""
    check_bytes(len(data))
    if not data or data.isspace():
        raise InvalidEntry("The file is empty.")
    if is_workbook(data):
        return {tab.name: tab for tab in read_workbook(data)}, None
    text, guessed = decode(data, encoding)
    return {"": read_text(text)}, guessed
