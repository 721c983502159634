"""Games as a CSV file or a workbook, either of which an import reads back."""

import io
import re
from collections.abc import Iterable, Sequence
from datetime import date, time
from itertools import chain
from operator import attrgetter

import xlsxwriter

from golfcore.club.standings import standings
from golfcore.errors import InvalidEntry
from golfcore.sheets.export.scorecards import Scorecards
from golfcore.sheets.safe_csv import csv_bytes
from golfcore.sheets.words import Field
from golfcore.store.club.own_games import load_table_games
from golfcore.store.db.database import Database
from golfcore.store.standings.ledger import load_ledger

_ROWS_IN_A_TAB = 1_048_575
_STANDINGS = ("Place", "Player", "Games", "Wins", "Holes", "Average", "Total", "Merit")
_FIGURES = attrgetter("place", "player", "games", "wins", "holes", "average", "total", "points")
_WIDTHS: dict[str, int] = {Field.DATE: 11, Field.GAME: 16, Field.PLAYER: 20, Field.ID: 13, Field.COURSE: 18}


def as_csv(cards: Scorecards) -> bytes:
    return csv_bytes(chain([cards.header], cards.rows()))


def as_xlsx(database: Database, cards: Scorecards) -> bytes:
    """The standings of these games, a tab for each kind, and then their scorecards."""
    if len(cards.cells) > _ROWS_IN_A_TAB:
        raise InvalidEntry("That is more rows than a workbook's tab holds. Export fewer games, or as CSV.")
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"constant_memory": True}) as workbook:
        for kind, game in load_table_games(database).items():
            ledger = load_ledger(database, kind)
            results = ledger.results[ledger.results["game_id"].isin(cards.game_ids)]
            ranking = standings(results, ledger.names, ledger.club.merit_games) if len(results) else []
            if ranking:
                _write_tab(workbook, _tab_name(workbook, game.title), _STANDINGS, map(_FIGURES, ranking))
        _write_tab(workbook, "Scorecards", cards.header, cards.rows())
    return file.getvalue()


def _tab_name(workbook: xlsxwriter.Workbook, title: str) -> str:
    """A tab's name is unique, has at most 31 characters, and leaves out some that a game's name may have."""
    plain = re.sub(r"[][:*?/\\]|^'", " ", title)
    short = plain.encode("utf-16-le")[:36].decode("utf-16-le", "ignore").strip()
    taken = {sheet.name.lower() for sheet in workbook.worksheets()}
    name = f"{short} standings"
    return f"{name} {len(taken) + 1}" if name.lower() in taken else name


def _write_tab(
    workbook: xlsxwriter.Workbook, name: str, header: Sequence[str], rows: Iterable[Sequence[object]]
) -> None:
    sheet = workbook.add_worksheet(name)
    bold = workbook.add_format({"bold": True, "font_color": "white", "bg_color": "#1b6b43"})
    formats = {
        date: workbook.add_format({"num_format": "yyyy-mm-dd", "align": "left"}),
        time: workbook.add_format({"num_format": "hh:mm", "align": "left"}),
        float: workbook.add_format({"num_format": "0.00"}),
        # As Text, a name such as =1+1 stays text even after someone edits its cell.
        str: workbook.add_format({"num_format": "@"}),
    }
    for column, heading in enumerate(header):
        width = _WIDTHS.get(heading, 18 if heading.startswith("Hand") else len(heading) + 4)
        sheet.set_column(column, column, width)
        sheet.write_string(0, column, heading, bold)
    number = 0
    for number, row in enumerate(rows, start=1):
        for column, value in enumerate(row):
            if isinstance(value, str):
                sheet.write_string(number, column, value, formats[str])
            elif value is not None:
                sheet.write(number, column, value, formats.get(type(value)))
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, number, len(header) - 1)
