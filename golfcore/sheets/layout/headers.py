"""Recognising a header row, and from it the shape of the scores below."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache

from golfcore.sheets.cells import LARGE_SCORE, looks_like_score, whole_number
from golfcore.sheets.dates import read_date, read_time
from golfcore.sheets.files.grid import Row
from golfcore.sheets.words import (
    Field,
    field_of,
    find_game,
    hand_number,
    hole_number,
    meaning_of,
    named_hole,
    squeeze,
)


class Shape(Enum):
    """What one row holds."""

    SCORE = auto()  # one player's score on one hole
    PLAYER = auto()  # a player, with the holes across
    HOLE = auto()  # a hole, with the players across
    TOTAL = auto()  # a player's total
    GAME = auto()  # a game, with the players' totals across
    STANDINGS = auto()  # no games at all


ABOUT = (Field.DATE, Field.TIME, Field.GAME, Field.ID, Field.TABLE, Field.COURSE, Field.RULES)
SUMS = (Field.OUT, Field.IN, Field.TOTAL)
SEATING = (
    Field.SEAT,
    Field.LEADS,
    Field.JOINED,
    Field.LEFT,
    Field.FILLED,
    Field.FORE,
    Field.RAN_OUT,
    Field.VERSION,
)
_NAMES = (Field.PLAYER, Field.SURNAME)
_USES = {
    Shape.SCORE: (
        *ABOUT,
        *_NAMES,
        *(
            Field.HOLE,
            Field.PAR,
            Field.SCORE,
            Field.HAND,
            Field.PENALTY,
            Field.FORE,
            Field.COUNT,
            Field.TOTAL,
        ),
    ),
    Shape.PLAYER: (*ABOUT, *_NAMES, Field.COUNT),
    Shape.HOLE: (*ABOUT, Field.HOLE, Field.PAR, Field.FORE),
    Shape.TOTAL: (*ABOUT, *_NAMES, Field.COUNT, *SUMS),
    Shape.GAME: (*ABOUT, Field.COUNT),
    Shape.STANDINGS: (),
}
# Where a second column could be the same thing, it tells games apart instead.
_SECOND_CHOICE = {Field.HOLE: Field.ID, Field.GAME: Field.ID, Field.ID: Field.TABLE}
# Day, Start and Type mean other things too, so these must be borne out by their cells.
_CELL_TESTS: dict[Field, Callable[[str], object]] = {
    Field.DATE: read_date,
    Field.TIME: read_time,
    Field.GAME: lambda text: find_game(text)[0],
}
_NOT_A_PLAYER = re.compile(r"\b(total|running|cumulative)\b|^(score|total|unnamed)\W*\d+$", re.IGNORECASE)


@dataclass
class Header:
    shape: Shape
    fields: dict[Field, int]
    holes: dict[int, int] = field(default_factory=dict)  # the column of each hole
    hands: dict[int, int] = field(default_factory=dict)  # likewise; in a row a score, of each card
    players: list[int] = field(default_factory=list)
    sums: list[tuple[Field, int, int]] = field(default_factory=list)  # kind, column, and the hole before it
    repeated: list[int] = field(default_factory=list)  # columns whose heading came before

    @property
    def score_columns(self) -> list[int]:
        own = [self.fields[each] for each in (Field.SCORE, Field.HAND, Field.TOTAL) if each in self.fields]
        return [*own, *self.holes.values(), *self.hands.values(), *self.players, *(s[1] for s in self.sums)]


def read_header(headings: Mapping[int, str], below: Sequence[Row]) -> Header | None:
    """`headings` are by column, and `below` is the next few rows that are not empty."""
    sample = _Sample(below)
    fields, repeated = _fields(headings, sample)
    holes = _holes(headings, fields, sample)
    if holes:
        return _holes_across(headings, fields, holes, sample)
    counts_holes = Field.COUNT in fields and sample.counts_up(fields[Field.COUNT])
    if counts_holes and Field.HOLE not in fields and Field.TOTAL not in fields:
        fields[Field.HOLE] = fields.pop(Field.COUNT)
    if Field.PLAYER in fields and (header := _a_player_a_row(headings, fields, sample)):
        header.repeated = repeated
        return header
    return _players_across(headings, fields, sample)


class _Sample:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows

    def values(self, column: int) -> list[str]:
        return [row[column] for row in self.rows if column < len(row) and row[column]]

    def any(self, column: int, test: Callable[[str], object]) -> bool:
        return any(map(test, self.values(column)))

    def counts_up(self, column: int) -> bool:
        holes = [hole_number(text) for text in self.values(column)]
        return 1 in holes and 2 in holes

    def starts_holes(self, column: int) -> bool:
        """Whether the very next rows are holes in turn."""
        holes = [hole_number(row[column]) if column < len(row) else None for row in self.rows[:2]]
        return holes in ([1, 2], [10, 11], [1])


def _fields(headings: Mapping[int, str], sample: _Sample) -> tuple[dict[Field, int], list[int]]:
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


def _holes(
    headings: Mapping[int, str], fields: Mapping[Field, int], sample: _Sample
) -> list[tuple[int, int]]:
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
    headings: Mapping[int, str], fields: dict[Field, int], holes: list[tuple[int, int]], sample: _Sample
) -> Header | None:
    if Field.PLAYER not in fields:
        taken = {fields[each] for each in ABOUT if each in fields}
        names = [
            column
            for column in range(min(headings), holes[0][1])
            if column not in taken and sample.any(column, lambda text: not looks_like_score(text))
        ]
        if not names:
            return None
        fields[Field.PLAYER] = next((c for c in names if not sample.any(c, read_date)), names[0])
    if fields.get(Field.HOLE, fields[Field.PLAYER]) != fields[Field.PLAYER]:
        fields.setdefault(Field.ID, fields[Field.HOLE])  # to a golfer, a round is the whole game
    exported = {Field.STATUS, Field.SEAT, Field.ID} <= fields.keys()
    used = (*_USES[Shape.PLAYER], *((Field.STATUS, *SEATING) if exported else ()))
    header = Header(Shape.PLAYER, {each: fields[each] for each in used if each in fields})
    out = fields.get(Field.OUT, holes[-1][1])
    back_nine = 9 if [hole for hole, _ in holes] == [*range(1, 10)] * 2 and out < holes[9][1] else 0
    for hole, column in holes:
        if header.holes.setdefault(hole + (back_nine if column > out else 0), column) != column:
            header.repeated.append(column)
    for column, text in headings.items():
        kind = field_of(text)
        if Field.TOTAL not in fields and squeeze(text) in ("score", "strokes"):
            kind = Field.TOTAL
        if kind in SUMS:
            header.sums.append(
                (kind, column, max([h for h, c in header.holes.items() if c < column], default=0))
            )
        elif hole := hand_number(text) or 0:
            header.hands[hole] = column
    return header


def _a_player_a_row(headings: Mapping[int, str], fields: dict[Field, int], sample: _Sample) -> Header | None:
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
        header.hands = cards
    return header


def _players_across(headings: Mapping[int, str], fields: dict[Field, int], sample: _Sample) -> Header | None:
    if not sample.rows:
        return None
    if Field.HOLE not in fields:
        free = (column for column in headings if column not in {fields.get(each) for each in ABOUT})
        corner = next(free, None)
        if corner is not None and sample.starts_holes(corner) and not _is_name(headings[corner]):
            fields[Field.HOLE] = corner
        elif corner is not None and not headings[corner]:  # after an empty column or two
            blanks = (column for column in free if not headings[column] and sample.starts_holes(column))
            if (corner := next(blanks, None)) is not None:
                fields[Field.HOLE] = corner
    shape = Shape.HOLE if Field.HOLE in fields else Shape.GAME
    used = {each: fields[each] for each in _USES[shape] if each in fields}
    players = [c for c, text in headings.items() if c not in used.values() and _is_name(text)]
    scored = sum(sample.any(column, looks_like_score) for column in players)
    if shape is Shape.HOLE:
        # A heading such as Strokes would make this one row a score, with its players' column not understood.
        is_header = (
            bool(players) and Field.SCORE not in fields and sample.any(fields[Field.HOLE], hole_number)
        )
    else:
        named = bool(used.keys() & {Field.DATE, Field.GAME, Field.ID}) and not fields.keys() & {
            Field.PLAYER,
            Field.SCORE,
        }
        first = sample.rows[0]
        is_header = (
            named and scored > 1 and any(c < len(first) and looks_like_score(first[c]) for c in players)
        )
        is_header = is_header and not any(read_date(headings[column]) for column in players)
    return Header(shape, used, players=players) if is_header else None


def _is_name(text: str) -> bool:
    found = field_of(text)
    if found is None:
        return bool(text) and not _NOT_A_PLAYER.search(text) and not is_label(text)
    # Day and Kind are names when their cells are not dates or games.
    return found is Field.ONE_PLAYER or (
        found in (Field.DATE, Field.GAME) and found.lower() not in squeeze(text)
    )


@lru_cache(maxsize=20_000)
def is_label(text: str) -> bool:
    """A heading that names a game or a night, such as `Game 2` or `6 Mar 2026`."""
    numbered = re.fullmatch(r"(game|match|table|week|night|g)\d{1,3}", squeeze(text))
    return bool(numbered or find_game(text)[0] or (re.search(r"\D", text) and read_date(text)))
