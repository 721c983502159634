"""Reading a sheet written in a test, and looking at what came of it."""

import io
from datetime import date
from pathlib import Path
from textwrap import dedent
from zoneinfo import ZoneInfo

import xlsxwriter

from golfcore.sheets.choices import Choices
from golfcore.sheets.importing import preview_import, read_for_club, run_import
from golfcore.sheets.reading import read_sheet
from golfcore.sheets.report import ignored_columns
from golfcore.store.club.settings import Club
from tests.support import ADMIN

SAMPLES = Path(__file__).parent / "samples"
CLUB = Club("Test", ZoneInfo("Europe/London"), 10, "")
H1, DP = "hole-in-1", "drives-and-putts"
DAY = date(2026, 3, 13)


def _bytes(sheet):
    return sheet if isinstance(sheet, bytes) else dedent(sheet).lstrip("\n").encode()


def read(sheet, kind=H1, day=DAY, **choices):
    return read_sheet(_bytes(sheet), Choices(kind, day, **choices), CLUB, (), (), lambda share: None)


def arrivals(sheet, *args, **choices):
    reading = read(sheet, *args, **choices)
    assert not reading.findings.problems, reading.findings.problems.lines()
    return reading.arrivals


def games(sheet, *args, **choices):
    """Each game as its players' strokes."""
    return [
        {seat.name: list(strokes) for seat, strokes in zip(game.record.seats, game.strokes, strict=True)}
        for game in arrivals(sheet, *args, **choices)
    ]


def problems(sheet, *args, **choices):
    return read(sheet, *args, **choices).findings.problems.lines()


def notes(sheet, *args, **choices):
    return "\n".join(read(sheet, *args, **choices).findings.notes.lines())


def workbook(tabs):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "dd/mm/yy hh:mm"}) as book:
        for name, rows in tabs.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return file.getvalue()


def doubts(sheet, *args, **choices):
    return "\n".join(read(sheet, *args, **choices).findings.doubts.lines())


def preview(database, sheet, source="-", **choices):
    chosen = Choices(**choices)
    reading = read_for_club(database, _bytes(sheet), chosen, lambda share: None)
    return preview_import(database, source, reading, chosen)


def bring_in(database, sheet, actor=ADMIN, **choices):
    """Accept the reading that is shown. Returns how many games were stored, and the import's id."""
    stored, import_id = run_import(database, actor, preview(database, sheet, **choices), lambda share: None)
    return len(stored.games), import_id


def asked(sheet, *args, **choices):
    """The choice that would answer each problem."""
    return [each.answers[0].choice for each in read(sheet, *args, **choices).findings.problems.listed]


def ignored(sheet, *args, **choices):
    return ignored_columns(read(sheet, *args, **choices).blocks)
