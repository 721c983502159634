"""Cutting a tab into blocks: each a header, the titles above it, and the rows below."""

import re
from itertools import pairwise

from golfcore.sheets.cells import looks_like_score
from golfcore.sheets.dates import read_date, read_short_date
from golfcore.sheets.files.grid import Row, Tab
from golfcore.sheets.findings import Cell, Findings, place, place_of, quoted
from golfcore.sheets.layout.answers import AS_ANSWERED, Answers
from golfcore.sheets.layout.captions import cells_of, read_captions
from golfcore.sheets.layout.header_rows import Panels, header_rows
from golfcore.sheets.layout.headers import Header
from golfcore.sheets.layout.model import About, Block, Mark, Shape
from golfcore.sheets.layout.rows import EMPTY
from golfcore.sheets.words import ABOUT, DATE_PARTS, Field, field_of, is_label

STANDINGS = "Left out, since it holds standings and not games."
NO_HEADER = "These look like scores, but no header above them was understood."
_LABELS = (Field.HOLE, Field.TOTAL)  # these columns may be headed by their game's date
_SUMMARY = re.compile(r"standing|summary|leader ?board|league table|merit|ranking|overall", re.IGNORECASE)
_NOT_SCORES = re.compile(
    r"(club )?(notes?|members?|roster|contacts?|subs|dues|fees|accounts|rules|instructions|read ?me)",
    re.IGNORECASE,
)
_LOOKED_AT = 1000  # rows with no header; more would only say the same


def find_blocks(tab: Tab, answers: Answers, findings: Findings) -> list[Block]:
    """With the columns' roles by their headings, and the rows still to be marked."""
    rows, starts = tab.rows, list(header_rows(tab.rows, answers))
    if _NOT_SCORES.fullmatch(tab.name):  # so its numbers are not asked about
        starts = [each for each in starts if all(mark.sure for mark in each[2][0][1].inferred.values())]
    titles = range(starts[0][0] if starts else len(rows))
    blocks = _without_header(tab, titles[:_LOOKED_AT], findings, found_any=bool(starts))
    inherited = read_captions([Cell(tab.name, 0, 0)])
    if read_short_date(tab.name):
        inherited[Field.DATE] = Cell(tab.name, 0, 0)
    has_cards = any(
        h.shape in (Shape.SCORE, Shape.PLAYER, Shape.HOLE) for *_, each in starts for _, h in each
    )
    for (index, headings, panels), (end, *_) in pairwise([*starts, (len(rows), (), [])]):
        last = end
        while last > index + 1 and (
            not any(rows[last - 1]) or (end < len(rows) and _is_title(rows[last - 1], panels))
        ):
            last -= 1
        cells = [cell for at in titles for cell in cells_of(at + 1, rows[at])]
        is_summary = any(_SUMMARY.search(text) for text in [tab.name, *(cell.text for cell in cells)])
        said = read_captions(cells)
        _check_against_tab(tab, inherited, said, findings)
        if Field.DATE in said:
            inherited = {each: cell for each, cell in inherited.items() if each is not Field.TIME}
        inherited |= said
        for columns, header in panels if last > index + 1 else ():
            used = {*header.fields.values(), *header.score_columns} - {header.fields.get(Field.PLAYER)}
            captions = [cell for cell in cells if cell.column in columns] if len(panels) > 1 else []
            captions += [
                Cell(headings[c], index + 1, c)
                for c in columns
                if is_label(headings[c]) and (c not in used or c in map(header.fields.get, _LABELS))
            ]
            own = read_captions(captions)
            marks = _marks(tab, index + 1, headings, columns, header, answers, findings)
            block = Block(tab.name, index + 1, headings, header.shape, marks, titles=inherited | own)
            block.rows = [EMPTY] * (last - index - 1)
            dated = block.having(Field.DATE, Field.DAY) or Field.DATE in said | own
            undated_summary = is_summary and Field.DATE not in block.titles
            if block.shape is Shape.TOTAL and not dated and (has_cards or undated_summary):
                block.shape = Shape.STANDINGS
            if block.shape is Shape.STANDINGS:
                findings.notes.add(place(tab.name, block.header), STANDINGS)
                block.columns = {}
            if blocks and _is_next_page(blocks[-1], block):
                blocks[-1].rows = [EMPTY] * (last - blocks[-1].header)
            else:
                blocks.append(block)
        titles = range(last, end)
    return blocks


def _is_next_page(last: Block, block: Block) -> bool:
    """In a list of scores, a header that is only repeated at the top of each page starts nothing."""
    return block.shape is Shape.SCORE and (block.columns, block.titles) == (last.columns, last.titles)


def _is_title(row: Row, panels: Panels) -> bool:
    """Whether a row just above a header belongs to that header, and not to the scores before."""
    scores = [row[column] for _, header in panels for column in header.score_columns]
    label = next(text for text in row if text)
    if field_of(label) in (*ABOUT, Field.COUNT) and sum(map(bool, row)) == 2:
        return True
    return not any(map(looks_like_score, scores)) and (
        sum(map(bool, scores)) < 2 or bool(read_captions(cells_of(0, row)))
    )


def _without_header(tab: Tab, above: range, findings: Findings, *, found_any: bool) -> list[Block]:
    """Scores with no header must not vanish."""
    filled = [index for index in above if any(tab.rows[index])]
    counts = {index: sum(map(looks_like_score, tab.rows[index])) for index in filled}
    scored = [
        i for i in filled if counts[i] > found_any and field_of(next(filter(None, tab.rows[i]))) is None
    ]
    if (
        len(scored) < 2
        or (not found_any and _NOT_SCORES.fullmatch(tab.name))
        or (tab.name and sum(counts[index] > 1 for index in scored) < 2)
    ):
        if filled and tab.name and not found_any:
            findings.notes.add(place(tab.name), "Left out, since no scores were found on it.")
        return []
    top = filled[max(filled.index(scored[0]) - 1, 0)]
    block = Block(tab.name, top + 1, tab.rows[top], Shape.UNKNOWN, {}, [EMPTY] * (filled[-1] - top))
    if _SUMMARY.search(tab.name) or any(_SUMMARY.search(text) for i in range(top) for text in tab.rows[i]):
        findings.notes.add(place(tab.name), STANDINGS)
        block.shape = Shape.STANDINGS
        return [block]
    advice = "Head the columns with words such as Date, Player, Hole and Score, or R1, R2 and so on"
    advice += ", or leave the tab out." if tab.name else "."
    findings.problems.add(place(tab.name, scored[0] + 1), f"{NO_HEADER} {advice}")
    for column, text in enumerate(block.headings):
        if text:
            block.columns[column] = Mark(field_of(text) or Field.IGNORE, "by its heading")
            findings.headings.setdefault(text, str(block.columns[column]))
    return [block]


def _check_against_tab(tab: Tab, inherited: About, said: About, findings: Findings) -> None:
    """A tab copied from last week's often keeps last week's title."""
    if Field.DATE in said and Field.DATE in inherited and inherited[Field.DATE].row == 0:
        one, other = read_date(inherited[Field.DATE].text), read_date(said[Field.DATE].text)
        if one and other and {one.month, one.day} != {other.month, other.day}:
            findings.problems.add(
                place_of(tab.name, said[Field.DATE]),
                f"The title says {quoted(said[Field.DATE].text)}, and the tab's name gives another date. "
                "Correct one of them.",
            )


def _marks(
    tab: Tab, number: int, headings: Row, columns: range, header: Header, answers: Answers, findings: Findings
) -> dict[int, Mark]:
    marks = {
        column: Mark(role)
        for role, column in header.fields.items()
        if role not in DATE_PARTS or {Field.MONTH, Field.DAY} <= header.fields.keys()
    }
    marks |= header.marks
    for column in columns:
        if column in header.repeated:
            findings.problems.add(
                place(tab.name, number, column),
                f"{quoted(headings[column])} heads two columns. Rename or delete one of them.",
            )
        marks.setdefault(column, Mark(Field.IGNORE, "not a heading that is used"))
    for column, mark in marks.items():
        inferred = header.inferred.get(column)
        if answers.of_column(headings[column], column):
            marks[column] = mark._replace(reason=AS_ANSWERED)
        elif inferred and mark.role is not Field.IGNORE:
            marks[column] = mark._replace(reason=inferred.reason, sure=inferred.sure)
        elif not mark.reason:
            marks[column] = mark._replace(reason="by its heading" if headings[column] else "by its place")
    return dict(sorted(marks.items()))
