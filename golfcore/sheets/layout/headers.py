"""Recognising a header row, and from it the shape of the scores below."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from golfcore.sheets.cells import LARGE_SCORE, LARGEST_HOLE, is_blank, looks_like_score, whole_number
from golfcore.sheets.dates import read_date, read_time
from golfcore.sheets.files.grid import Row
from golfcore.sheets.layout.contents import Sample, by_content, name_pairs
from golfcore.sheets.layout.model import Mark, Shape
from golfcore.sheets.words import (
    ABOUT,
    DATE_PARTS,
    SEATING,
    SUMS,
    Field,
    field_of,
    find_game,
    hand_number,
    hole_number,
    is_label,
    meaning_of,
    named_hole,
    numbered,
    squeeze,
)

_WHEN = (*ABOUT, *DATE_PARTS)
_NAMES = (Field.PLAYER, Field.SURNAME)
_DETAILS = (Field.HAND, Field.PENALTY, Field.FORE, Field.COUNT, Field.TOTAL)
_USES = {
    Shape.SCORE: (*_WHEN, *_NAMES, Field.HOLE, Field.PAR, Field.SCORE, *_DETAILS),
    Shape.PLAYER: (*_WHEN, *_NAMES, Field.COUNT),
    Shape.HOLE: (*_WHEN, Field.HOLE, Field.PAR, Field.FORE),
    Shape.TOTAL: (*_WHEN, *_NAMES, Field.COUNT, *SUMS),
    Shape.GAME: (*_WHEN, Field.COUNT),
}
# Where a second column could be the same thing, it tells games apart instead.
_SECOND_CHOICE = {Field.HOLE: Field.ID, Field.GAME: Field.ID, Field.ID: Field.TABLE}
# Day, Start and Type mean other things too, so these must be borne out by their cells.
_CELL_TESTS: dict[Field, Callable[[str], object]] = {
    Field.DATE: read_date,
    Field.TIME: read_time,
    Field.GAME: lambda text: find_game(text)[0],
}
_NOT_A_PLAYER = re.compile(r"^(score|total|unnamed)\W*\d+$", re.IGNORECASE)


@dataclass
class Header:
    shape: Shape
    fields: dict[Field, int]
    marks: dict[int, Mark] = field(default_factory=dict)  # by column, for the roles that several may have
    repeated: list[int] = field(default_factory=list)  # columns whose heading came before
    inferred: dict[int, Mark] = field(default_factory=dict)  # what their contents showed

    @property
    def holes(self) -> list[int]:
        return [mark.hole for mark in self.marks.values() if mark.role is Field.SCORE]

    @property
    def score_columns(self) -> list[int]:
        own = [self.fields[each] for each in (Field.SCORE, Field.HAND, Field.TOTAL) if each in self.fields]
        return own + [column for column, mark in self.marks.items() if mark.role is not Field.PLAYER]


def read_header(headings: Mapping[int, str], below: Sequence[Row]) -> Header | None:
    """`headings` are by column, and `below` is the next few rows that are not empty."""
    sample = Sample(below)
    inferred = by_content(headings, sample)
    pairs = name_pairs(headings, sample)
    inferred = {c: mark for c, mark in inferred.items() if not pairs or mark.role in (*_WHEN, Field.HOLE)}
    headings = {column: str(inferred.get(column, text)) for column, text in headings.items()}
    bracketed = {
        c: text
        for c, text in headings.items()
        if "(" in text and field_of(text) in (Field.SCORE, Field.TOTAL)
    }
    if (
        len({*bracketed.values()} | {*headings.values()} & {Field.ONE_PLAYER}) > 1
        and not pairs
        and Field.PLAYER not in map(field_of, headings.values())
    ):
        headings = {**headings, **dict.fromkeys(bracketed, Field.ONE_PLAYER)}  # as in `Score (Al)`
    header = _names_beside(headings, pairs, sample) or _by_headings(headings, sample)
    if header:
        header.inferred = inferred
    return header


def _by_headings(headings: Mapping[int, str], sample: Sample) -> Header | None:
    fields, repeated = _fields(headings, sample)
    if holes := _holes(headings, fields, sample):
        return _holes_across(headings, fields, holes, sample)
    counts_holes = Field.COUNT in fields and sample.counts_up(fields[Field.COUNT])
    if counts_holes and Field.HOLE not in fields and Field.TOTAL not in fields:
        fields[Field.HOLE] = fields.pop(Field.COUNT)
    # A Players column of numbers, beside several names, counts who came.
    counts_players = (
        Field.PLAYER in fields and sample.holds_scores(fields[Field.PLAYER]) and Field.HOLE not in fields
    )
    if counts_players and (header := _players_across(headings, dict(fields), sample)):
        return header
    if Field.PLAYER in fields and (header := _a_player_a_row(headings, fields, sample)):
        header.repeated = repeated
        return header
    return _players_across(headings, fields, sample)


def _names_beside(headings: Mapping[int, str], pairs: dict[int, int], sample: Sample) -> Header | None:
    if not pairs:
        return None
    fields, _ = _fields({c: t for c, t in headings.items() if c not in (*pairs, *pairs.values())}, sample)
    nightly = Field.DATE in fields and len(set(sample.values(fields[Field.DATE]))) * 2 > len(sample.rows)
    if len({squeeze(headings[column]) for column in pairs.values()}) == 1 and not nightly:
        return None  # lists of players, side by side
    by_hole = (
        Field.HOLE in fields
        and not any((whole_number(text) or 0) > LARGE_SCORE for text in sample.values(min(pairs)))
        and len({row[pairs[min(pairs)]] for row in sample.rows[:2]}) == 1
    )
    shape = Shape.HOLE if by_hole else Shape.GAME
    marks = {c: Mark(Field.ONE_PLAYER, "scores beside names", beside=name) for c, name in pairs.items()}
    marks |= dict.fromkeys(pairs.values(), Mark(Field.PLAYER, "names beside scores"))
    return Header(shape, {each: fields[each] for each in _USES[shape] if each in fields}, marks)


def _fields(headings: Mapping[int, str], sample: Sample) -> tuple[dict[Field, int], list[int]]:
    candidates = []
    for column, text in headings.items():
        if not (meaning := meaning_of(text)):
            continue
        found, rank = meaning
        if found is Field.TIME and sample.any(column, read_date):
            found, rank = Field.DATE, 50
        if found in _CELL_TESTS and not sample.any(column, _CELL_TESTS[found]):
            if not re.search(found.lower(), squeeze(text)):
                continue
            rank += 100
        if found is Field.PLAYER and all(map(str.isdigit, sample.values(column))):
            rank += 100
        candidates.append((rank, column, found))
    fields: dict[Field, int] = {}
    repeated, seconds = [], []
    for _, column, found in sorted(candidates):
        if found not in fields:
            fields[found] = column
        elif squeeze(headings[column]) == squeeze(headings[fields[found]]) and found in _USES[Shape.SCORE]:
            repeated.append(column)
        elif found in _SECOND_CHOICE:
            seconds.append((_SECOND_CHOICE[found], column))
    for found, column in seconds:
        fields.setdefault(Field.TABLE if found in fields else found, column)
    return fields, repeated


def _holes(headings: Mapping[int, str], fields: Mapping[Field, int], sample: Sample) -> list[tuple[int, int]]:
    """Each hole and its column, if the holes run across."""
    named = [(hole, column) for column, text in headings.items() if (hole := named_hole(text))]
    holes = [(hole, column) for column, text in headings.items() if (hole := hole_number(text))]
    numbers = [hole for hole, _ in holes]
    if Field.PLAYER in fields:
        is_card = bool(named) or numbers == [1] or any(hole + 1 in numbers for hole in numbers)
        return holes if is_card and (len(holes) > 1 or Field.HOLE not in fields) else []
    if len(numbers) < 3 and Field.HOLE in fields and sample.starts_holes(fields[Field.HOLE]):
        return []  # players with names such as R2
    in_turn = numbers[:1] in ([1], [10]) and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return holes if len(named) > 1 or (in_turn and len(numbers) > 1) else []


def _holes_across(
    headings: Mapping[int, str], fields: dict[Field, int], holes: list[tuple[int, int]], sample: Sample
) -> Header | None:
    if Field.PLAYER not in fields:
        taken = {fields[each] for each in _WHEN if each in fields}
        names = [
            column
            for column, text in headings.items()
            if (column < holes[0][1] or (column > holes[-1][1] and not field_of(text)))
            and column not in taken
            and sample.any(column, lambda text: not looks_like_score(text))
        ]
        if not names:
            return None
        fields[Field.PLAYER] = next((c for c in names if not sample.any(c, read_date)), names[0])
    if fields.get(Field.HOLE, fields[Field.PLAYER]) != fields[Field.PLAYER]:
        fields.setdefault(Field.ID, fields[Field.HOLE])  # to a golfer, a round is the whole game
    exported = {Field.STATUS, Field.SEAT, Field.ID} <= fields.keys()
    used = (*_USES[Shape.PLAYER], *((Field.STATUS, Field.OFFSET, *SEATING) if exported else ()))
    header = Header(Shape.PLAYER, {each: fields[each] for each in used if each in fields})
    out = fields.get(Field.OUT, holes[-1][1])
    back_nine = 9 if [hole for hole, _ in holes] == [*range(1, 10)] * 2 and out < holes[9][1] else 0
    for number, column in holes:
        if (hole := number + (back_nine if column > out else 0)) in header.holes:
            header.repeated.append(column)
        else:
            header.marks[column] = Mark(Field.SCORE, hole=hole)
    for column, text in headings.items():
        kind = field_of(text)
        if Field.TOTAL not in fields and squeeze(text) in ("score", "strokes"):
            kind = Field.TOTAL
        if kind in SUMS:
            header.marks[column] = Mark(kind)
        elif hole := hand_number(text) or 0:
            header.marks[column] = Mark(Field.HAND, hole=hole)
    return header


def _a_player_a_row(headings: Mapping[int, str], fields: dict[Field, int], sample: Sample) -> Header | None:
    cards = {number: column for column, text in headings.items() if (number := hand_number(text))}
    has_score = bool(fields.keys() & {Field.SCORE, Field.HAND, Field.TOTAL} or cards)
    if Field.STANDING in fields and Field.DATE not in fields and Field.HOLE not in fields:
        return Header(Shape.STANDINGS, {Field.PLAYER: fields[Field.PLAYER]})
    if not has_score:
        return None
    if Field.HOLE in fields and Field.SCORE not in fields and Field.TOTAL in fields and not cards:
        if all(
            (whole_number(text) or 0) > LARGE_SCORE for text in sample.values(fields[Field.TOTAL]) or [""]
        ):
            # No hole scores so much, so Round numbers the games or counts their holes.
            rounds = fields.pop(Field.HOLE)
            fields.setdefault(Field.ID if "1" in sample.values(rounds) else Field.COUNT, rounds)
        else:
            fields[Field.SCORE] = fields.pop(Field.TOTAL)
    if Field.HOLE not in fields and Field.TOTAL not in fields:
        if Field.SCORE not in fields:
            return None
        fields[Field.TOTAL] = fields[Field.SCORE]
    shape = Shape.SCORE if Field.HOLE in fields else Shape.TOTAL
    header = Header(shape, {each: fields[each] for each in _USES[shape] if each in fields})
    if shape is Shape.SCORE and Field.HAND not in fields:
        header.marks = {column: Mark(Field.HAND, hole=card) for card, column in cards.items()}
    return header


def _players_across(headings: Mapping[int, str], fields: dict[Field, int], sample: Sample) -> Header | None:
    if not sample.rows:
        return None
    if Field.HOLE not in fields:
        free = (column for column in headings if column not in {fields.get(each) for each in _WHEN})
        corner = next(free, None)
        if corner is not None and sample.starts_holes(corner) and not _is_name(headings[corner]):
            fields[Field.HOLE] = corner
        elif corner is not None and not headings[corner]:  # after an empty column or two
            blanks = (column for column in free if not headings[column] and sample.starts_holes(column))
            if (corner := next(blanks, None)) is not None:
                fields[Field.HOLE] = corner
    numbers = [c for c, text in headings.items() if _is_name(text) and sample.holds_scores(c)]
    is_large = all(sample.mostly(c, lambda text: (whole_number(text) or 0) > LARGEST_HOLE) for c in numbers)
    if Field.HOLE in fields and len(numbers) > 1 and is_large and Field.DATE in fields:
        fields.setdefault(Field.ID, fields.pop(Field.HOLE))  # to a golfer, a round is the whole game
    shape = Shape.HOLE if Field.HOLE in fields else Shape.GAME
    used = {each: fields[each] for each in _USES[shape] if each in fields}
    players = [c for c, text in headings.items() if c not in used.values() and _is_name(text)]
    scored = sum(sample.any(column, looks_like_score) for column in players)
    if shape is Shape.HOLE:
        # A heading such as Strokes would make this one row a score, with its players' column not understood.
        is_header = (
            bool(players)
            and Field.SCORE not in fields
            and sample.any(fields[Field.HOLE], lambda text: hole_number(text) or numbered(text)[1])
        )
    else:
        texts = [text for text in headings.values() if text and field_of(text) is not Field.IGNORE]
        only_names = len(set(texts)) == len(texts) == len(players) < 2 * scored and not any(
            looks_like_score(text) or is_blank(text) for text in texts
        )
        named = only_names or bool(used.keys() & {Field.DATE, Field.DAY, Field.GAME, Field.ID})
        lists_players = Field.PLAYER in fields and not sample.holds_scores(fields[Field.PLAYER])
        opens = any(
            looks_like_score(row[c]) for row in sample.rows[: 1 if only_names else 2] for c in players
        )
        is_header = named and opens and scored > 1 and not lists_players
        is_header = is_header and not any(read_date(headings[column]) for column in players)
    return Header(shape, used, dict.fromkeys(players, Mark(Field.ONE_PLAYER))) if is_header else None


def _is_name(text: str) -> bool:
    found = field_of(text)
    if found is None:
        return bool(text) and not _NOT_A_PLAYER.search(text) and not is_label(text)
    # Day and Kind are names when their cells are not dates or games.
    return found is Field.ONE_PLAYER or (
        found in (Field.DATE, Field.GAME) and found.lower() not in squeeze(text)
    )
