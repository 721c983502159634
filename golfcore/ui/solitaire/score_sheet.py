"""Rows of figures, drawn as the standings' lists are."""

from collections.abc import Sequence
from typing import Any

from golfcore.display.pieces import Listing
from golfcore.tags import tag
from golfcore.ui.html import show_html

_OF_A_RANKING = {"Place": "place", "Points": "main"}


def show_score_sheet(label: str, headings: list[str], rows: Sequence[Any], *, totalled: bool = False) -> None:
    """A row is headed by its first cell, or by the one after its place."""
    kinds = _OF_A_RANKING | {headings[1]: "who"} if headings[0] == "Place" else {headings[0]: "who"}
    sheet = Listing(label, "", {heading: kinds.get(heading, "") for heading in headings}, rows, iter)
    drawn = (sheet.row(row, picked=totalled and row is rows[-1]) for row in rows)
    show_html(tag("div.standings", sheet.table(drawn)))
