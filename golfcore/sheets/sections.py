"""Cutting a tab into sections: each a header, the titles above it, and the rows below."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise

from golfcore.sheets.captions import About, cells_of, read_captions
from golfcore.sheets.cells import is_blank, looks_like_score
from golfcore.sheets.dates import read_date
from golfcore.sheets.findings import Cell, Findings, column_letters, place, place_of, quoted
from golfcore.sheets.headers import ABOUT, Header, Shape, is_label, read_header
from golfcore.sheets.tabs import Row, Tab, check_extent
from golfcore.sheets.words import Field, field_of, hole_number, named_hole, squeeze

_LOOK_AHEAD = 30
_SUMMARY = re.compile(r"standing|summary|leader ?board|league table|merit|ranking|overall", re.IGNORECASE)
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


class Meanings:
    """The user's word on what some headings mean."""

    def __init__(self, columns: Mapping[str, str]) -> None:
        self._meant = {self._key(heading): meaning for heading, meaning in columns.items()}

    @staticmethod
    def _key(heading: str) -> str:
        return " ".join(heading.casefold().split())

    def of(self, text: str) -> str:
        return self._meant.get(self._key(text), text) if self._meant else text

    def of_column(self, text: str, column: int) -> str:
        return self.of(text) if text else self._meant.get(self._key(_unheaded(column)), "")


def _unheaded(column: int) -> str:
    return f"column {column_letters(column)}"


def read_sections(tab: Tab, meanings: Meanings, findings: Findings) -> list[Section]:
    width = max(map(len, tab.rows), default=0)
    check_extent(0, width * len(tab.rows))
    rows = [
        (number, row if len(row) == width else row + [""] * (width - len(row)))
        for number, row in enumerate(tab.rows, start=1)
        if any(row)
    ]
    starts = list(_header_rows(rows, meanings))
    _check_above(tab, rows[: starts[0][0]] if starts else rows, findings, found_any=bool(starts))
    sections: list[Section] = []
    inherited = read_captions([Cell(tab.name, 0, 0)])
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
        for columns, header in panels:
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


_LABELS = (Field.HOLE, Field.TOTAL)  # these columns may be headed by their game's date
Panels = list[tuple[range, Header]]


def _header_rows(rows: list[tuple[int, Row]], meanings: Meanings) -> Iterator[tuple[int, Row, Panels]]:
    current: Header | None = None
    last: tuple[int, Row, Panels] = (-2, [], [])
    for index, (_, row) in enumerate(rows):
        if current and row != last[1] and not _may_be_header(row, current, meanings):
            continue
        if current and row == last[1]:
            last = index, row, last[2]
            yield last
            continue
        if index > last[0] + 1:  # the upper half of a two-row header
            above = rows[index - 1][1] if index else row
            row = [text or (upper if field_of(upper) else "") for text, upper in zip(row, above, strict=True)]
        below = [each for _, each in rows[index + 1 : index + _LOOK_AHEAD]]
        panels = _panels([meanings.of_column(text, column) for column, text in enumerate(row)], below)
        if panels and _stands(panels[0][1], row, current, below, just_after=index == last[0] + 1):
            current, last = panels[0][1], (index, row, panels)
            yield last


def _may_be_header(row: Row, current: Header, meanings: Meanings) -> bool:
    """A quick look, since every row of a long sheet comes through here."""
    fields = current.fields
    if Field.HOLE in fields and hole_number(row[fields[Field.HOLE]]):
        return current.shape is Shape.SCORE and field_of(row[0]) in (Field.PLAYER, Field.DATE, Field.HOLE)
    if Field.SEAT in fields and row[fields[Field.SEAT]].isdigit():
        return False
    if current.shape in (Shape.HOLE, Shape.GAME) or not any(map(looks_like_score, row)):
        return sum(map(bool, row)) > 1
    name = row[fields[Field.PLAYER]] if Field.PLAYER in fields else ""
    return not name or is_label(name) or field_of(meanings.of(name)) in (Field.PLAYER, Field.HOLE, Field.DATE)


def _stands(header: Header, row: Row, current: Header | None, below: list[Row], *, just_after: bool) -> bool:
    """A shape with no sure heading could be a row of scores or of remarks, so it has more to prove."""
    if header.shape is Shape.GAME:
        return current is None or (field_of(row[min(header.fields.values())]) is not None and not just_after)
    if header.shape is Shape.HOLE and field_of(row[header.fields[Field.HOLE]]) not in (
        Field.HOLE,
        Field.COUNT,
    ):
        names = [row[column] for column in header.players]
        corner = row[header.fields[Field.HOLE]]
        is_remark = current and corner and not is_label(corner) and field_of(corner) is not Field.PLAYER
        distinct = len(set(names)) == len(names) > 1 and not all(map(looks_like_score, names))
        return distinct and not is_remark and not just_after
    if header.shape is Shape.PLAYER and not any(map(named_hole, row)):
        # Bare numbers head the holes, unless the next row is the real header, or they are somebody's scores.
        in_turn = list(header.holes) == list(range(min(header.holes), max(header.holes) + 1))
        return current is None or in_turn
    return True


def _panels(headings: Row, below: list[Row]) -> Panels:
    """Games may stand side by side. The later ones borrow the columns that only the first has."""
    if sum(map(bool, headings)) < 2:
        return []
    whole = read_header(dict(enumerate(headings)), below)
    if whole is None:
        return _nights_across(headings, below)
    cuts = _restarts(headings, whole)
    if not cuts:
        return [(range(len(headings)), whole)]
    panels: Panels = []
    for start, end in pairwise([0, *cuts, len(headings)]):
        own = {column: headings[column] for column in range(start, end)}
        has = set(map(field_of, own.values()))
        borrowed = {
            column: each.value
            for each, column in (panels[0][1].fields.items() if panels else ())
            if each not in has and each in (*ABOUT, Field.PLAYER, Field.SURNAME)
        }
        header = read_header(borrowed | own, below)
        if header is None:
            return [(range(len(headings)), whole)]
        panels.append((range(start, end), header))
    return panels


def _restarts(headings: Row, header: Header) -> list[int]:
    if header.shape is Shape.PLAYER:
        if not header.repeated:
            return []
        starts = [column for column, text in enumerate(headings) if hole_number(text) == min(header.holes)]
    elif key := {Shape.HOLE: Field.HOLE, Shape.TOTAL: Field.PLAYER}.get(header.shape):
        first = squeeze(headings[header.fields[key]])
        starts = [column for column, text in enumerate(headings) if first and squeeze(text) == first]
    else:
        return []
    cuts = []
    for column in starts[1:]:
        while field_of(headings[column - 1]) in (*ABOUT, Field.PLAYER) and column - 1 not in starts:
            column -= 1
        cuts.append(column)
    return cuts


def _nights_across(headings: Row, below: list[Row]) -> Panels:
    """Players down, and a column of totals for each date or game."""
    name = next((column for column, text in enumerate(headings) if field_of(text) is Field.PLAYER), None)
    nights = [column for column, text in enumerate(headings) if is_label(text)]
    if name is None or not any(looks_like_score(row[column]) for row in below for column in nights):
        return []
    shared = {
        each: c for c, text in enumerate(headings) if (each := field_of(text)) in (*ABOUT, Field.PLAYER)
    }
    edges = pairwise([0, *nights[1:], len(headings)])
    return [
        (range(*edge), Header(Shape.TOTAL, {**shared, Field.TOTAL: column}))
        for column, edge in zip(nights, edges, strict=True)
    ]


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
    if len(scored) > 1 and (
        not tab.name or sum(sum(map(looks_like_score, rows[i][1])) > 1 for i in scored) > 1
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
    for column in columns:
        heading, where = headings[column], place(section.tab, section.number, column)
        if column in header.repeated:
            findings.problems.add(
                where, f"{quoted(heading)} heads two columns. Rename or delete one of them."
            )
        elif column not in read_as and (heading or holds(column)):
            unnamed = (
                not meanings.of_column(heading, column) and header.players and column > header.players[0]
            )
            if unnamed and column < header.players[-1] + 2 and holds(column, looks_like_score):
                findings.problems.add(where, "This column has scores and no name. Give it one, or ignore it.")
            findings.ignored[heading or _unheaded(column)] = None
        if heading or _unheaded(column) in findings.ignored or column in read_as:
            findings.headings.setdefault(
                heading or _unheaded(column), read_as.get(column, Field.IGNORE.value)
            )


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
