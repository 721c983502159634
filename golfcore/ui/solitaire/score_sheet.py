"""Rows of figures in the scorecard's style, which fit a phone and keep names as text."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from golfcore.display.scorecard import sheet
from golfcore.tags import tag
from golfcore.ui.html import show_html

_UNBROKEN = 11  # characters: every number and date, so that only a long name wraps


def show_score_sheet(
    label: str, headings: Sequence[str], rows: Iterable[Sequence[object]], totals: int = 0
) -> None:
    """The first cell of each row is its heading, and the last `totals` rows stand out."""
    lines = list(rows)
    head = tag("tr", (tag("th", heading, scope="col") for heading in headings))
    body = (
        tag(
            "tr.total" if at >= len(lines) - totals else "tr",
            tag("th", str(first), scope="row"),
            map(_cell, cells),
        )
        for at, (first, *cells) in enumerate(lines)
    )
    show_html(tag("div.scorecard", sheet(label, tag("table", head, body))))


def _cell(value: object) -> Markup:
    wrap = "white-space: nowrap" if len(str(value)) <= _UNBROKEN else "overflow-wrap: anywhere"
    return tag("td", str(value), style=f"padding: 0 0.3rem; font-size: 0.9rem; {wrap}")
