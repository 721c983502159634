"""Finding which rows of a tab are headers."""

from collections.abc import Iterator
from itertools import islice, pairwise

from golfcore.sheets.cells import looks_like_score
from golfcore.sheets.files.grid import Row
from golfcore.sheets.layout.answers import Answers
from golfcore.sheets.layout.headers import Header, read_header
from golfcore.sheets.layout.model import Shape
from golfcore.sheets.words import (
    ABOUT,
    Field,
    field_of,
    find_game,
    hole_number,
    is_label,
    named_hole,
    squeeze,
)

_LOOK_AHEAD = 30
_LONGEST_PREAMBLE = 200  # rows; further down, a first header needs one of the usual words
_OPENERS = (Field.PLAYER, Field.HOLE, Field.DATE)

# The columns of each game that stands side by side in a header, and how to read them.
Panels = list[tuple[range, Header]]


def header_rows(rows: list[Row], answers: Answers) -> Iterator[tuple[int, Row, Panels]]:
    """Each with its index in the tab."""
    current: Header | None = None
    last: tuple[int, Row, Panels] = (-2, (), [])
    previous = -1  # the last row that was not empty
    key, plain = 0, set[str]()  # a name or hole that has stood beside scores shows that its row is no header
    for index, row in enumerate(rows):
        if not any(row):
            continue
        above, previous = previous, index
        if row[key] in plain or index + 1 in answers.rows:
            continue
        if current is None and index > _LONGEST_PREAMBLE and not any(map(field_of, row)):
            continue
        if current and row == last[1]:
            last = index, row, last[2]
            yield last
            continue
        just_after = above == last[0]
        lower_half = just_after and current is not None and _is_lower_half(row, current)
        if current and not lower_half and not _may_be_header(row, current, answers):
            if row[key] and row[key] != last[1][key] and key in current.fields.values():
                plain.add(row[key])
            continue
        if above >= 0 and (lower_half or not just_after):  # a header may have two rows
            row = tuple(
                text or (up if field_of(up) else "") for text, up in zip(row, rows[above], strict=True)
            )
        below = list(islice(filter(any, rows[index + 1 : index + 10 * _LOOK_AHEAD]), _LOOK_AHEAD))
        panels = _panels(tuple(answers.of_column(text, c) or text for c, text in enumerate(row)), below)
        if panels and _stands(panels[0][1], row, current, just_after=just_after):
            current, last, plain = panels[0][1], (index, row, panels), set()
            key = next(
                (
                    current.fields[each]
                    for each in (Field.PLAYER, Field.HOLE, Field.DATE)
                    if each in current.fields
                ),
                0,
            )
            yield last


def _is_lower_half(row: Row, upper: Header) -> bool:
    """The holes' numbers may stand under a heading that spans them."""
    name = upper.fields.get(Field.PLAYER)
    return name is not None and not row[name] and not upper.holes and {1, 2} <= set(map(hole_number, row))


def _may_be_header(row: Row, current: Header, answers: Answers) -> bool:
    """A quick look, since every row of a long sheet comes through here."""
    fields = current.fields
    if Field.HOLE in fields and hole_number(row[fields[Field.HOLE]]):
        return field_of(row[0]) in _OPENERS and current.shape is Shape.SCORE
    if Field.SEAT in fields and row[fields[Field.SEAT]].isdigit():
        return False
    if not any(map(looks_like_score, row)):
        return sum(map(bool, row)) > 1
    if current.shape in (Shape.HOLE, Shape.GAME):
        return any(field_of(text) in _OPENERS for text in row if text)
    name = row[fields[Field.PLAYER]] if Field.PLAYER in fields else ""
    return not name or is_label(name) or field_of(answers.of(name) or name) in _OPENERS


def _stands(header: Header, row: Row, current: Header | None, *, just_after: bool) -> bool:
    """A shape with no sure heading could be a row of scores or of remarks, so it has more to prove."""
    if header.inferred and current and not any(map(field_of, row)) and header.shape is not Shape.HOLE:
        return False
    if header.shape is Shape.GAME and not header.fields:  # names alone
        return current is None or not current.fields
    if header.shape is Shape.GAME:
        return current is None or (field_of(row[min(header.fields.values())]) is not None and not just_after)
    if header.shape is Shape.HOLE and field_of(row[header.fields[Field.HOLE]]) not in (
        Field.HOLE,
        Field.COUNT,
    ):
        names = [row[column] for column in header.score_columns]
        corner = row[header.fields[Field.HOLE]]
        is_remark = current and corner and not is_label(corner) and field_of(corner) is not Field.PLAYER
        distinct = len(set(names)) == len(names) > 1 and not all(map(looks_like_score, names))
        return distinct and not is_remark and not just_after
    if header.shape is Shape.PLAYER and not any(map(named_hole, row)):
        # Bare numbers head the holes, unless the next row is the real header, or they are somebody's scores.
        in_turn = header.holes == list(range(min(header.holes), max(header.holes) + 1))
        return current is None or in_turn
    return True


def _panels(headings: Row, below: list[Row]) -> Panels:
    """Games may stand side by side. The later ones borrow the columns that only the first has."""
    if sum(map(bool, headings)) < 2:
        return []
    whole = read_header(dict(enumerate(headings)), below)
    if whole is None:
        return _nights_across(headings, below)
    if any(mark.beside is not None for mark in whole.marks.values()):
        return [(range(len(headings)), whole)]
    if whole.shape in (Shape.TOTAL, Shape.STANDINGS) and (nights := _nights_across(headings, below)):
        return nights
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
    nights = [column for column, text in enumerate(headings) if is_label(text) and not find_game(text)[0]]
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
