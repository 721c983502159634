"""Plain tables in the scorecard's style, which fit a phone and keep names as text."""

from collections.abc import Iterable, Sequence
from html import escape

import streamlit as st

_UNBROKEN = 11  # characters: every number and date, so that only a long name wraps


def show_score_sheet(
    label: str, headings: Sequence[str], rows: Iterable[Sequence[object]], totals: int = 0
) -> None:
    """The first cell of each row is its heading, and the last `totals` rows stand out."""
    lines = list(rows)
    head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in headings)
    body = "".join(
        f'<tr class="{"total" if at >= len(lines) - totals else ""}">'
        f'<th scope="row">{escape(str(first))}</th>' + "".join(_cell(str(cell)) for cell in cells) + "</tr>"
        for at, (first, *cells) in enumerate(lines)
    )
    st.html(
        f'<div class="scorecard"><div class="sheet" tabindex="0" role="group" aria-label="{escape(label)}">'
        f"<table><tr>{head}</tr>{body}</table></div></div>"
    )


def _cell(text: str) -> str:
    wrap = "white-space: nowrap" if len(text) <= _UNBROKEN else "overflow-wrap: anywhere"
    return f'<td style="padding: 0 0.3rem; font-size: 0.9rem; {wrap}">{escape(text)}</td>'
