"""The user's own grid, coloured by the role of each row and column. A tap changes one."""

from typing import Any

import streamlit as st

from golfcore.server.messages import Told
from golfcore.sheets.findings import column_letters
from golfcore.sheets.layout.model import Block, Mark
from golfcore.sheets.report import rows_to_show, shape_of
from golfcore.sheets.words import ABOUT, DATE_PARTS, SUMS, Field
from golfcore.ui.component import mount, told_once

COLUMN_ROLES = [
    *map(
        str, (Field.IGNORE, Field.ONE_PLAYER, Field.PLAYER, Field.SCORE, Field.TOTAL, Field.HOLE, Field.PAR)
    ),
    *map(str, (*ABOUT, *DATE_PARTS, Field.HAND, Field.PENALTY, Field.COUNT)),
    *(f"Hole {hole}" for hole in range(1, 19)),
]
ROW_ROLES = [
    str(role) for role in (Field.SCORE, Field.PAR, Field.TOTAL, Field.IGNORE, Field.NEW_GAME, Field.HEADER)
]
_TONES = {
    **dict.fromkeys((Field.SCORE, Field.HAND, Field.ONE_PLAYER), "scores"),
    **dict.fromkeys((Field.PLAYER, Field.SURNAME), "names"),
    **dict.fromkeys((*SUMS, Field.PAR), "sums"),
    Field.IGNORE: "ignored",
}
_SHORT = {Field.ONE_PLAYER: "Scores", Field.CAPTION: "Caption", Field.DAY: "Day", Field.IGNORE: "Ignored"}
_KEY = "import-grid"
_MOST_BLOCKS = 60
_MOST_COLUMNS = 80
_LONGEST_TEXT = 40
_FIT_A_PHONE = 3  # columns


class Changed(Told):
    subject: str
    meaning: str


def changed() -> Changed | None:
    return told_once(_KEY, Changed)


def show(blocks: list[Block], identity: str) -> None:
    if not blocks:
        return
    st.write("**How it is read.** Tap a column's role or a row's number to change it.")
    blocks = blocks[:_MOST_BLOCKS]
    titles = [", ".join(filter(None, [block.tab.name, f"from row {block.header or 1}"])) for block in blocks]
    chosen = next((index for index, block in enumerate(blocks) if not block.left_out), 0)
    with st.container():
        if len(blocks) > 1:
            key = f"import-{identity}-part-{len(blocks)}"
            chosen = st.selectbox(
                "Part of the sheet", range(len(blocks)), chosen, titles.__getitem__, key=key
            )
        props = _props(blocks[chosen])
        if (count := len(props["columns"])) > _FIT_A_PHONE:  # which shows no scroll bar
            st.caption(f"↔ {count} columns. Scroll sideways for any that do not fit.")
    mount("sheets/grid.js", props, key=_KEY, styles=["sheets/grid.css"])


def _props(block: Block) -> dict[str, Any]:
    shown = list(block.columns)[:_MOST_COLUMNS]
    columns = []
    for column in shown:
        role = _role(block.columns[column], column_letters(column), block.column_subject(column))
        columns.append(role | {"heading": block.headings[column][:_LONGEST_TEXT]})
    rows = []
    for number in rows_to_show(block):
        role = _role(
            block.rows.get(number, Mark(Field.IGNORE))._replace(hole=0),
            str(number),
            block.row_subject(number),
        )
        rows.append(
            role | {"cells": [block.tab.rows[number - 1][column][:_LONGEST_TEXT] for column in shown]}
        )
    return {
        "summary": f"This part is left out, since {block.left_out}."
        if block.left_out
        else f"Each row is {shape_of(block)}.",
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
        "label": _SHORT.get(mark.role, str(mark)),
        "reason": mark.why,
        "sure": mark.sure,
        "tone": _TONES.get(mark.role, "about"),
    }
