"""The user's own grid, coloured by the role of each row and column. A tap changes one."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from golfcore.server.messages import Told
from golfcore.sheets.findings import column_letters
from golfcore.sheets.layout.answers import column_name, row_name
from golfcore.sheets.layout.excerpts import Excerpt
from golfcore.sheets.layout.model import Mark, Shape
from golfcore.sheets.words import ABOUT, DATE_PARTS, SUMS, Field
from golfcore.ui.component import mount, told_once

COLUMN_ROLES = [
    *map(
        str, (Field.IGNORE, Field.ONE_PLAYER, Field.PLAYER, Field.SCORE, Field.TOTAL, Field.HOLE, Field.PAR)
    ),
    *map(str, (*ABOUT, *DATE_PARTS, Field.HAND, Field.PENALTY, Field.COUNT)),
    *(f"Hole {hole}" for hole in range(1, 19)),
]
ROW_ROLES = [str(role) for role in (Field.SCORE, Field.PAR, Field.TOTAL, Field.IGNORE)]
_TONES = {
    **dict.fromkeys((Field.SCORE, Field.HAND, Field.ONE_PLAYER), "scores"),
    **dict.fromkeys((Field.PLAYER, Field.SURNAME), "names"),
    **dict.fromkeys((*SUMS, Field.PAR), "sums"),
    Field.IGNORE: "ignored",
}
_SHORT = {Field.ONE_PLAYER: "Scores", Field.CAPTION: "Caption", Field.DAY: "Day", Field.IGNORE: "Ignored"}
_KEY = "import-grid"
_MOST_COLUMNS, _LONGEST_TEXT = 80, 40
_FIT_A_PHONE = 3  # columns


class Changed(Told):
    subject: str
    meaning: str


def changed() -> Changed | None:
    return told_once(_KEY, Changed)


def show(excerpts: list[Excerpt], answered: Mapping[str, str], identity: str) -> None:
    if not excerpts:
        return
    st.write("**How it is read.** Tap a column's role or a row's number to change it.")
    with st.container():
        chosen = 0
        if len(excerpts) > 1:
            titles = [
                ", ".join(filter(None, [each.block.tab, f"from row {each.block.header}"]))
                for each in excerpts
            ]
            chosen = st.selectbox(
                "Part of the sheet",
                range(len(titles)),
                format_func=titles.__getitem__,
                key=f"import-{identity}-part",
            )
    props = _props(excerpts[chosen], answered)
    if (count := len(props["columns"])) > _FIT_A_PHONE:  # which shows no scroll bar
        st.caption(f"↔ {count} columns. Scroll sideways for any that do not fit.")
    mount("sheets/grid.js", props, key=_KEY, styles=["sheets/grid.css"])


def _props(excerpt: Excerpt, answered: Mapping[str, str]) -> dict[str, Any]:
    block = excerpt.block
    filled = {
        c
        for row in [block.headings, *(row for _, row, _ in excerpt.rows)]
        for c, text in enumerate(row)
        if text
    }
    shown = sorted(block.columns if block.shape not in (Shape.UNKNOWN, Shape.STANDINGS) else filled)[
        :_MOST_COLUMNS
    ]
    columns, rows = [], []
    for column in shown:
        heading, mark = block.headings[column], block.columns.get(column, Mark(Field.IGNORE))
        is_unique = heading and block.headings.count(heading) == 1
        subject = heading if is_unique else column_name(column, block.tab)
        columns.append(_role(mark, column_letters(column), subject) | {"heading": heading[:_LONGEST_TEXT]})
    for number, row, mark in excerpt.rows:
        subject = row_name(number, block.tab)
        # A label such as Blue is answered for every row that has it.
        by_label = mark.role is Field.IGNORE and mark.name and subject not in answered
        role = _role(mark._replace(hole=0), str(number), mark.name if by_label else subject)
        rows.append(role | {"cells": [row[column][:_LONGEST_TEXT] for column in shown]})
    return {
        "summary": f"Each row is {block.shape}.",
        "header": block.header,
        "columns": columns,
        "rows": rows,
        "columnRoles": COLUMN_ROLES,
        "rowRoles": ROW_ROLES,
    }


def _role(mark: Mark, at: str, subject: str) -> dict[str, Any]:
    return {
        "at": at,
        "subject": subject,
        "role": str(mark),
        "label": "Unread" if mark.role is Field.EMPTY else _SHORT.get(mark.role, str(mark)),
        "reason": mark.reason,
        "sure": mark.sure,
        "tone": _TONES.get(mark.role, "about") if mark.role is not Field.EMPTY else "scores",
    }
