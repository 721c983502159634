"""Cutting a tab into sections: each a header, the titles above it, and the rows below."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import pairwise

from golfcore.sheets.cells import is_blank, looks_like_score
from golfcore.sheets.dates import read_date, read_short_date
from golfcore.sheets.files.grid import Row, Tab, check_extent
from golfcore.sheets.findings import Cell, Findings, place, place_of, quoted
from golfcore.sheets.layout.answers import Meanings, unheaded
from golfcore.sheets.layout.captions import About, cells_of, read_captions
from golfcore.sheets.layout.figures import MAY_BE_A_PLAYER, is_own_score, is_running_total, names_an_extreme
from golfcore.sheets.layout.header_rows import Panels, header_rows
from golfcore.sheets.layout.headers import ABOUT, Header, Shape, is_label
from golfcore.sheets.words import Field, field_of, hole_number

_LABELS = (Field.HOLE, Field.TOTAL)  # these columns may be headed by their game's date
_SUMMARY = re.compile(r"standing|summary|leader ?board|league table|merit|ranking|overall", re.IGNORECASE)
_NOT_SCORES = re.compile(
    r"(club )?(notes?|members?|roster|contacts?|subs|dues|fees|accounts|rules|instructions|read ?me)",
    re.IGNORECASE,
)
_NO_HEADER = (
    "These look like scores, but no header above them was understood. Head the columns with words such as "
    "Date, Player, Hole and Score, or R1, R2 and so on"
)


@dataclass
class Section:
    tab: str
    number: int  # of the header's row
    headings: Row  # as they are written
    header: Header
    about: About  # from the titles and the tab's name
    rows: list[tuple[int, Row]] = field(default_factory=list)  # with their numbers, and all of one width
    is_summary: bool = False  # by its title


def read_sections(tab: Tab, meanings: Meanings, findings: Findings) -> list[Section]:
    width = max(map(len, tab.rows), default=0)
    check_extent(0, width * len(tab.rows))
    rows = [
        (number, row if len(row) == width else row + [""] * (width - len(row)))
        for number, row in enumerate(tab.rows, start=1)
        if any(row)
    ]
    starts = list(header_rows(rows, meanings))
    _check_above(tab, rows[: starts[0][0]] if starts else rows, findings, found_any=bool(starts))
    sections: list[Section] = []
    inherited = read_captions([Cell(tab.name, 0, 0)])
    if read_short_date(tab.name):
        inherited[Field.DATE] = Cell(tab.name, 0, 0)
    titles = rows[: starts[0][0]] if starts else []
    for (index, headings, panels), (end, *_) in pairwise([*starts, (len(rows), [], [])]):
        body = rows[index + 1 : end]
        last = len(body)
        while end < len(rows) and last and _is_title(body[last - 1][1], panels):
            last -= 1
        cells = [cell for number, row in titles for cell in cells_of(number, row)]
        is_summary = any(_SUMMARY.search(text) for text in [tab.name, *(cell.text for cell in cells)])
        said = read_captions(cells)
        _check_against_tab(tab, inherited, said, findings)
        if Field.DATE in said:
            inherited = {each: cell for each, cell in inherited.items() if each is not Field.TIME}
        inherited |= said
        for columns, header in panels if last else ():
            used = {*header.fields.values(), *header.score_columns} - {header.fields.get(Field.PLAYER)}
            own = [cell for cell in cells if cell.column in columns] if len(panels) > 1 else []
            own += [
                Cell(headings[c], rows[index][0], c)
                for c in columns
                if is_label(headings[c]) and (c not in used or c in (header.fields.get(f) for f in _LABELS))
            ]
            section = Section(tab.name, rows[index][0], headings, header, inherited | read_captions(own))
            section.rows, section.is_summary = body[:last], is_summary
            _settle_columns(section, columns, meanings, findings)
            sections.append(section)
        titles = body[last:]
    return _without_summaries(_join_pages(sections), findings)


def _is_title(row: Row, panels: Panels) -> bool:
    """Whether a row just above a header belongs to that header, and not to the scores before."""
    scores = [row[column] for _, header in panels for column in header.score_columns]
    label = next(text for text in row if text)
    if field_of(label) in (*ABOUT, Field.COUNT) and sum(map(bool, row)) == 2:
        return True
    return not any(map(looks_like_score, scores)) and (
        sum(map(bool, scores)) < 2 or bool(read_captions(cells_of(0, row)))
    )


def _check_above(tab: Tab, rows: list[tuple[int, Row]], findings: Findings, *, found_any: bool) -> None:
    """Scores with no header must not vanish."""
    scored = [index for index, (_, row) in enumerate(rows) if sum(map(looks_like_score, row)) > found_any]
    scored = [index for index in scored if field_of(next(filter(None, rows[index][1]))) is None]
    if (
        len(scored) > 1
        and (found_any or not _NOT_SCORES.fullmatch(tab.name))
        and (not tab.name or sum(sum(map(looks_like_score, rows[i][1])) > 1 for i in scored) > 1)
    ):
        if tab.name and _SUMMARY.search(tab.name):
            findings.notes.add(place(tab.name), "Left out, since it holds standings and not games.")
            return
        advice = ", or leave the tab out." if tab.name else "."
        findings.problems.add(place(tab.name, rows[scored[0]][0]), _NO_HEADER + advice)
        for text in rows[max(scored[0] - 1, 0)][1]:
            if text:
                findings.headings.setdefault(text, field_of(text) or Field.IGNORE)
    elif rows and tab.name and not found_any:
        findings.notes.add(place(tab.name), "Left out, since no scores were found on it.")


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


def _settle_columns(section: Section, columns: range, meanings: Meanings, findings: Findings) -> None:
    """Drop the would-be players who have no scores, and say what each column was taken for."""
    header, headings = section.header, section.headings
    if header.shape is Shape.STANDINGS:
        return

    def holds(column: int, test: Callable[[str], bool] = lambda text: not is_blank(text)) -> bool:
        return any(test(row[column]) for _, row in section.rows)

    chosen = {column for column in header.players if meanings.of(headings[column]) == Field.ONE_PLAYER}
    absent = {column for column in header.players if not holds(column)}
    section.header = header = replace(
        header, players=[c for c in header.players if c in chosen or holds(c, looks_like_score)]
    )
    read_as = {column: each.value for each, column in header.fields.items()}
    read_as |= {column: f"Hole {hole}" for hole, column in header.holes.items()}
    read_as |= {column: f"Hand {hole}" for hole, column in header.hands.items()}
    read_as |= {column: kind.value for kind, column, _ in header.sums}
    read_as |= dict.fromkeys([*header.players, *absent], Field.ONE_PLAYER.value)
    for (hole, _), (following, column) in pairwise(sorted(header.holes.items())):
        if following > hole + 1 and not header.repeated and holds(column):
            findings.problems.add(
                place(section.tab, section.number, column),
                f"No column is headed as hole {hole + 1}, before this one. Correct the headings.",
            )
    for column in columns:
        heading, where = headings[column], place(section.tab, section.number, column)
        if column in header.repeated:
            findings.problems.add(
                where, f"{quoted(heading)} heads two columns. Rename or delete one of them."
            )
        elif column not in read_as and (heading or holds(column)):
            if meanings.of_column(heading, column) == heading and (doubt := _doubt(section, column)):
                findings.problems.add(where, doubt)
            findings.ignored[heading or unheaded(column)] = None
        if heading or unheaded(column) in findings.ignored or column in read_as:
            findings.headings.setdefault(heading or unheaded(column), read_as.get(column, Field.IGNORE.value))


def _doubt(section: Section, column: int) -> str | None:
    """Why a column that was not understood may be a player's, and cannot just be ignored."""
    heading, players = section.headings[column], section.header.players
    if not players or heading == Field.IGNORE:
        return None
    hole = section.header.fields.get(Field.HOLE)
    rows = [row for _, row in section.rows if hole is None or hole_number(row[hole])]
    if not any(looks_like_score(row[column]) for row in rows) or is_running_total(rows, column):
        return None
    if not heading:
        beside = players[0] < column < players[-1] + 2
        return "This column has scores and no name. Give it one, or ignore it." if beside else None
    if names_an_extreme(heading):
        doubtful = any(is_own_score(row[column], (row[each] for each in players)) for row in rows)
    else:
        among = column - 1 in players and column + 1 in players
        doubtful = among and field_of(heading) is not None and section.headings.count(heading) == 1
    return f"{quoted(heading)} {MAY_BE_A_PLAYER}" if doubtful else None


def _join_pages(sections: list[Section]) -> list[Section]:
    """In a list of scores, a header that is only repeated at the top of each page starts nothing."""
    joined: list[Section] = []
    for section in sections:
        last = joined[-1] if joined else None
        if (
            last
            and section.header.shape is Shape.SCORE
            and (section.header, section.about) == (last.header, last.about)
        ):
            last.rows += section.rows
        else:
            joined.append(section)
    return joined


def _without_summaries(sections: list[Section], findings: Findings) -> list[Section]:
    has_cards = any(section.header.shape in (Shape.SCORE, Shape.PLAYER, Shape.HOLE) for section in sections)
    kept: list[Section] = []
    for section in sections:
        dated = Field.DATE in section.header.fields or section.about.get(Field.DATE, Cell("", 0, 0)).row > (
            kept[-1].number if kept else 0
        )
        totals = section.header.shape is Shape.TOTAL and not dated
        undated_summary = section.is_summary and Field.DATE not in section.about
        if section.header.shape is Shape.STANDINGS or (totals and (has_cards or undated_summary)):
            findings.notes.add(
                place(section.tab, section.number), "Left out, since it holds standings and not games."
            )
        else:
            kept.append(section)
    return kept
