"""The user's own grid, coloured by the role of each row and column. A tap changes one."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from golfcore.server.messages import ChangedRole, parse
from golfcore.sheets.choices import Answer
from golfcore.sheets.findings import column_letters
from golfcore.sheets.layout.model import Block, Mark
from golfcore.sheets.report import rows_to_show, shape_of
from golfcore.sheets.words import ABOUT, DATE_PARTS, SUMS, Field
from golfcore.tags import tag
from golfcore.ui.component import mount
from golfcore.ui.sheets.import_form import Form

_COLUMN_ROLES = [
    *(Field.IGNORE, Field.ONE_PLAYER, Field.PLAYER, Field.SCORE, Field.TOTAL, Field.HOLE, Field.PAR),
    *(*ABOUT, *DATE_PARTS, Field.HAND, Field.PENALTY, Field.COUNT),
    *(f"Hole {hole}" for hole in range(1, 19)),
]
_ROW_ROLES = (Field.SCORE, Field.PAR, Field.TOTAL, Field.IGNORE, Field.NEW_GAME, Field.HEADER)
_TONES = {
    **dict.fromkeys((Field.SCORE, Field.HAND, Field.ONE_PLAYER), "scores"),
    **dict.fromkeys((Field.PLAYER, Field.SURNAME), "names"),
    **dict.fromkeys((*SUMS, Field.PAR), "sums"),
    Field.IGNORE: "ignored",
}
_SHORT = {Field.ONE_PLAYER: "Scores", Field.CAPTION: "Title", Field.DAY: "Day", Field.IGNORE: "Ignored"}
_MOST_BLOCKS = 60
_MOST_COLUMNS = 80
_MOST_REASONS = 6
_LONGEST_TEXT = 40
_FIT_A_PHONE = 3  # columns


def show(blocks: list[Block], form: Form) -> None:
    st.write("**How your sheet is read.** If a row or column is wrong, tap its dotted label.")
    titles = [", ".join(filter(None, [block.tab.name, f"from row {block.header or 1}"])) for block in blocks]
    parts = range(len(blocks))[:_MOST_BLOCKS]
    chosen = next((part for part in parts if not blocks[part].left_out), 0)
    with st.container():
        if len(parts) > 1:
            key = f"import-{form.identity}-part-{len(parts)}"
            chosen = st.selectbox("Part of the sheet", parts, chosen, titles.__getitem__, key=key)
        if (count := len(blocks[chosen].columns)) > _FIT_A_PHONE:  # which shows no scroll bar
            st.caption(f"↔ {count} columns. Scroll sideways for any that do not fit.")
    props = {"html": str(_grid(blocks[chosen]))}
    if told := mount("sheets/grid.js", props, key="import-grid", styles=["sheets/grid.css"]):
        change = parse(told, ChangedRole)
        form.answer(Answer("columns", change.role, change.subject))
        st.rerun()


def _grid(block: Block) -> Markup:
    columns = dict(list(block.columns.items())[:_MOST_COLUMNS])
    menus = [tag("td.number")]
    headings = [tag("td.number", block.header)]
    reasons = []
    for column, mark in columns.items():
        name, heading = f"Column {column_letters(column)}", block.headings[column][:_LONGEST_TEXT]
        menu = _menu(mark, _label(mark), f"{name} {heading}", block.column_subject(column), _COLUMN_ROLES)
        menus.append(tag(f"th.{_tone(mark)}", menu, scope="col"))
        headings.append(tag(f"td.heading.{_tone(mark)}", heading))
        if mark.role is Field.IGNORE:
            reasons.append(f" {heading or name} is left out: {mark.why}.")
    rows = []
    above = block.header
    for number in rows_to_show(block):
        mark = block.rows.get(number, Mark(Field.IGNORE))._replace(hole=0)
        rows.append(tag("tr.skips" if number > above + 1 else "tr", _row(block, number, mark, columns)))
        above = number
        if mark.role is Field.IGNORE and mark.why:
            reasons.append(f" Row {number} is left out: {mark.why}.")
    table = tag("table", tag("thead", tag("tr", menus), tag("tr", headings)), tag("tbody", rows))
    summary = f"This part is left out, since {block.left_out}." if block.left_out else shape_of(block)
    sheet = tag("div.sheet", table, tabindex=0, role="region", aria_label="Your sheet")
    return sheet + tag("p.faint", summary, reasons[:_MOST_REASONS])


def _row(block: Block, number: int, mark: Mark, columns: dict[int, Mark]) -> list[Markup]:
    """A plain row of scores takes its colours from the columns."""
    is_plain = _tone(mark) == "scores"
    label = str(number) if is_plain else f"{number} {_label(mark)}"
    menu = _menu(mark, label, f"Row {number}", block.row_subject(number), _ROW_ROLES)
    texts = [text[:_LONGEST_TEXT] for text in block.tab.rows[number - 1]]
    cells = [tag(f"td.{_tone(each if is_plain else mark)}", texts[at]) for at, each in columns.items()]
    return [tag("th.number" if is_plain else f"th.{_tone(mark)}", menu, scope="row"), *cells]


def _menu(mark: Mark, label: str, name: str, subject: str, roles: Sequence[str]) -> Markup:
    """The menu itself is unseen, and lies over its label, so that a phone opens its own picker."""
    # A role that is not sure is left unchosen, so that choosing it counts as an answer.
    chosen = str(mark) if mark.sure and str(mark) in roles else None
    now = tag("option", f"{_label(mark)}: {mark.why}", value="", disabled=True, selected=not chosen)
    options = (tag("option", role, selected=role == chosen) for role in roles)
    menu = tag("select", now, options, aria_label=name, name=subject)
    shown = tag("span", label if mark.sure else f"{label}?", aria_hidden="true")
    return tag("span.menu", shown, menu, title=mark.why)


def _label(mark: Mark) -> str:
    return _SHORT.get(mark.role, str(mark))


def _tone(mark: Mark) -> str:
    return _TONES.get(mark.role, "about") if mark.sure else "unsure"
