"""What a column is by what it holds, whatever its heading and in whatever language."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from golfcore.games.names import name_key
from golfcore.sheets.cells import LARGE_SCORE, is_blank, looks_like_score, whole_number
from golfcore.sheets.dates import month_number, read_date, read_short_date, read_time
from golfcore.sheets.files.grid import Row
from golfcore.sheets.layout.model import Mark
from golfcore.sheets.words import Field, field_of, find_game, hole_number, is_label, numbered, squeeze

_NOT_HOLES = ("player", "name", "score", "card", "cards", "total", "unnamed", "column", "team", "seat")
_SIDES = re.compile(r"winn|los[et]|runner|opponent|home|away|player|name|first|second|third")


class Sample:
    """The first rows below a header."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows

    def values(self, column: int) -> list[str]:
        return [row[column] for row in self.rows if not is_blank(row[column])]

    def any(self, column: int, test: Callable[[str], object]) -> bool:
        return any(map(test, self.values(column)))

    def mostly(self, column: int, test: Callable[[str], object]) -> bool:
        """A foot or a slip may spoil a few cells."""
        values = self.values(column)
        return sum(map(bool, map(test, values))) * 2 > len(values)

    def holds_names(self, column: int) -> bool:
        return self.mostly(column, _is_word)

    def holds_scores(self, column: int) -> bool:
        return self.mostly(column, looks_like_score)

    def takes_turns(self, column: int) -> bool:
        """As players do: one on every row, seldom the same twice running, and each back again."""
        values = self.values(column)
        again = sum(one == other for one, other in pairwise(values))
        return len(values) == len(self.rows) and again * 4 < len(values) and len(set(values)) < len(values)

    def counts_up(self, column: int) -> bool:
        return {1, 2} <= set(map(hole_number, self.values(column)))

    def starts_holes(self, column: int) -> bool:
        """Whether the very next rows are holes in turn."""
        return [hole_number(row[column]) for row in self.rows[:2]] in ([1, 2], [10, 11], [1])

    def numbers_holes(self, column: int) -> bool:
        """1, 2, 3 or `Deal 1`, `Deal 2`, each perhaps repeated, and then from 1 again."""
        values = [text for text in self.values(column) if not is_label(text)]
        holes = [hole for text in values if (hole := hole_number(text) or numbered(text)[1])]
        in_turn = all(after in (1, hole, hole + 1) for hole, after in pairwise(holes))
        return in_turn and len(holes) * 2 > len(values) and holes[0] == 1 and max(holes) > 1


def _is_word(text: str) -> bool:
    return any(map(str.isalpha, text)) and not (looks_like_score(text) or is_label(text) or hole_number(text))


def _is_date(text: str) -> bool:
    return not looks_like_score(text) and bool(read_date(text) or read_short_date(text))


def by_content(headings: Mapping[int, str], sample: Sample) -> dict[int, Mark]:
    """Roles that the headings do not give, for the columns whose heading is no known word."""
    texts = headings.values()
    if not sample.rows or (any(map(looks_like_score, texts)) and not any(map(hole_number, texts))):
        return {}
    return _Inference(headings, sample).marks()


class _Inference:
    def __init__(self, headings: Mapping[int, str], sample: Sample) -> None:
        self.headings, self.sample = headings, sample
        self.found = _date_parts(headings, sample) | _numbered_holes(headings)
        self.roles = {c: field_of(text) for c, text in headings.items()} | {
            c: mark.role for c, mark in self.found.items()
        }
        self.holes_across = sum(
            bool(hole_number(str(self.found.get(c, text)))) for c, text in headings.items()
        )
        self.dates = [text for row in sample.rows for text in row if _is_date(text)]

    def _has(self, *roles: Field) -> bool:
        return any(role in roles for role in self.roles.values())

    def _free(self, test: Callable[[int], object]) -> list[int]:
        return [
            c
            for c, role in self.roles.items()
            if role is None and not hole_number(self.headings[c]) and test(c)
        ]

    def _take(self, role: Field, reason: str, columns: list[int], *, sure: bool = True) -> None:
        if columns and not self._has(role):
            self.found[columns[0]], self.roles[columns[0]] = Mark(role, reason, sure), role

    def _numbers(self) -> list[int]:
        return self._free(lambda column: self.headings[column] and self.sample.holds_scores(column))

    def marks(self) -> dict[int, Mark]:
        mostly, labels = self.sample.mostly, any(map(is_label, self.headings.values()))
        if not self._has(Field.DAY):
            self._take(
                Field.DATE,
                "it holds dates",
                self._free(lambda c: not is_label(self.headings[c]) and mostly(c, _is_date)),
            )
        self._take(
            Field.TIME, "it holds times", self._free(lambda c: mostly(c, lambda t: ":" in t and read_time(t)))
        )
        self._take(Field.GAME, "it names games", self._free(lambda c: mostly(c, lambda t: find_game(t)[0])))
        self._find_names()
        if not self.holes_across and not self._has(Field.HOLE, Field.COUNT):
            self._find_counter()
        listed = any(role is Field.PLAYER and self.sample.holds_names(c) for c, role in self.roles.items())
        if listed and not (self.holes_across or labels or self._has(Field.TOTAL, Field.HAND, Field.STANDING)):
            scores = [column for column in self._numbers() if not numbered(self.headings[column])[1]]
            self._take(Field.SCORE, "it holds numbers", scores, sure=False)
        return self.found

    def _find_names(self) -> None:
        """With players across, a column of words is a remark, a place or the winner, and is one to a game."""
        sample, headings, numbers = self.sample, set(self.headings.values()), self._numbers()
        names = self._free(
            lambda c: (
                self.headings[c] and sample.holds_names(c) and not sample.mostly(c, headings.__contains__)
            )
        )
        names.sort(key=lambda column: -len(set(sample.values(column))))
        share_dates = len(set(self.dates)) * 2 <= len(self.dates)
        take_turns = any(map(sample.takes_turns, names)) and share_dates and len(numbers) < 4
        one_score = self._has(Field.SCORE, Field.TOTAL) or (
            not self.holes_across and (take_turns or _one_score(numbers, sample))
        )
        if names and (one_score or self.holes_across == 1):
            values = sample.values(names[0])
            self._take(
                Field.PLAYER, "it holds names", names, sure=len(names) == 1 < len(set(values)) < len(values)
            )

    def _find_counter(self) -> None:
        """It numbers games if they are whole totals, and may do so if each number has its own day."""
        sample, down = self.sample, self._has(Field.PLAYER)
        least = 2 if down else 3  # among players' columns, a 1 and a 2 prove nothing
        counters = [
            column
            for column in [
                *self._free(lambda _: True),
                *(c for c, role in self.roles.items() if role is Field.HAND),
            ]
            if sample.numbers_holes(column)
            and (len(set(sample.values(column))) >= least or not sample.holds_scores(column))
        ]
        scores = {
            *self._numbers(),
            *(c for c, role in self.roles.items() if role in (Field.SCORE, Field.TOTAL)),
        } - set(counters)
        large = sum(sample.mostly(c, lambda text: (whole_number(text) or 0) > LARGE_SCORE) for c in scores)
        days = {day[:3] for text in self.dates if (day := read_date(text))}
        nightly = len(days) > 1 and len(days) * (4 if down else 2) > len(sample.rows)
        if large == len(scores) > 0:
            self._take(Field.ID, "it counts from 1", counters)
        else:
            self._take(Field.HOLE, "it counts from 1", counters, sure=not large and not nightly)


def _one_score(numbers: list[int], sample: Sample) -> bool:
    return sum(not sample.numbers_holes(column) for column in numbers) == 1


def _numbered_holes(headings: Mapping[int, str]) -> dict[int, Mark]:
    """`Hand 1`, `Hand 2` and so on, where nothing else numbers the holes."""
    if any(map(hole_number, headings.values())):
        return {}
    labels = {column: numbered(text) for column, text in headings.items() if not is_label(text)}
    stems = Counter(stem for stem, number in labels.values() if number)
    if len(stems) != 1 or (stem := min(stems)) in _NOT_HOLES:
        return {}
    holes = {column: number for column, (each, number) in labels.items() if each == stem}
    if sorted(holes.values()) != list(range(1, max(len(holes), 2) + 1)):
        return {}
    if Field.HOLE in map(field_of, headings.values()) and stem != "hand":
        return {}
    return {
        column: Mark(Field.SCORE, "headed by numbers in turn", hole=hole) for column, hole in holes.items()
    }


def _date_parts(headings: Mapping[int, str], sample: Sample) -> dict[int, Mark]:
    def within(column: int, least: int, most: int) -> bool:
        return column in headings and sample.mostly(column, lambda t: least <= (whole_number(t) or 0) <= most)

    def is_month(column: int) -> bool:
        if not within(column, 1, 12):
            return column in headings and sample.mostly(column, month_number)
        return not sample.any(column, lambda text: (whole_number(text) or 0) > 12)

    parts = {"year": Field.YEAR, "month": Field.MONTH, "day": Field.DAY}
    named = {parts[squeeze(text)]: column for column, text in headings.items() if squeeze(text) in parts}
    if Field.MONTH in named and within(named.get(Field.DAY, -1), 1, 31):
        return {column: Mark(role, "part of the date") for role, column in named.items()}
    if any(sample.mostly(column, _is_date) for column in headings):
        return {}
    for year in (column for column in headings if within(column, 1900, 2100)):
        for month, day in ((year + 1, year + 2), (year - 1, year - 2), (year - 2, year - 1)):
            if within(day, 1, 31) and is_month(month):
                sure = month > year or not is_month(day)
                return {
                    year: Mark(Field.YEAR, "it holds years"),
                    month: Mark(
                        Field.MONTH, "it may hold months, beside the year", sure or Field.MONTH in named
                    ),
                    day: Mark(Field.DAY, "it holds days, beside the year"),
                }
    return {}


def _stem(heading: str) -> str:
    return squeeze(re.sub(r"\d+|\b[A-Z]\b", "", heading))


def name_pairs(headings: Mapping[int, str], sample: Sample) -> dict[int, int]:
    """Where each row names its players, the column of names for each column of scores."""
    plain = (None, Field.PLAYER, Field.IGNORE)
    names = [c for c, text in headings.items() if text and field_of(text) in plain and sample.holds_names(c)]
    names = [c for c in names if headings[c] != Field.IGNORE]  # Winner is ignored only until it has a score
    if len(names) < 2 or sum(map(bool, map(hole_number, headings.values()))) > 1:
        return {}
    scores = [
        column
        for column, text in headings.items()
        if field_of(text) in (None, Field.SCORE, Field.TOTAL) and sample.holds_scores(column)
    ]
    # Under a player's own name the scores are that player's, whoever the Winner and Loser columns name.
    if {name_key(headings[c]) for c in scores} & {name_key(text) for c in names for text in sample.values(c)}:
        return {}

    def are_akin(name: str, score: str) -> bool:
        ends = [re.findall(r"\d+|\b[A-Z]\b", text) for text in (name, score)]
        return bool(ends[0] and ends[0] == ends[1]) or squeeze(name) in squeeze(score)

    pairs: dict[int, int] = {}
    for name in names:
        akin = [s for s in scores if s not in pairs and are_akin(headings[name], headings[s])]
        if akin:
            pairs[min(akin, key=lambda s: not re.search("score|strokes", headings[s].lower()))] = name
    if len(pairs) > 1:
        # A last seat may not be taken until far down the sheet.
        score, name = next(iter(pairs.items()))
        like = [
            [c for c, text in headings.items() if _stem(text) == _stem(headings[each])]
            for each in (score, name)
        ]
        return dict(zip(*like, strict=True)) | pairs if len(like[0]) == len(like[1]) else pairs
    # The same people turn up in the columns of players, and not in one of places or remarks.
    people = {column: set(sample.values(column)) for column in names}
    names = [
        column
        for column in names
        if _SIDES.match(squeeze(headings[column]))
        or any(people[column] & people[c] for c in names if c != column)
    ]
    if len(names) < 2 or any(len({row[c] for c in names}) == 1 and row[names[0]] for row in sample.rows):
        return {}
    # A host or a dealer is one of the same people, and has no score.
    sides = [column for column in names if _SIDES.match(squeeze(headings[column]))]
    headed = [column for column in scores if field_of(headings[column])]
    if len(sides) == len(headed) > 1:
        return dict(zip(headed, sides, strict=True))
    if len(names) == len(scores):
        return dict(zip(scores, names, strict=True))
    beside = ({name + step: name for name in names} for step in (1, len(names), -1))
    if pairs := next((pairs for pairs in beside if pairs.keys() <= set(scores)), {}):
        return pairs
    beside = ({score: score - step for score in scores} for step in (1, -1))
    return next((pairs for pairs in beside if len(pairs) > 1 and set(pairs.values()) <= set(names)), {})
