"""What a column is by what it holds, whatever its heading and in whatever language."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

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
    if not sample.rows or (
        any(map(looks_like_score, headings.values())) and not any(map(hole_number, headings.values()))
    ):
        return {}
    found = _date_parts(headings, sample) | _numbered_holes(headings)
    free = [c for c, text in headings.items() if c not in found and not (field_of(text) or hole_number(text))]
    free += [c for c, text in headings.items() if field_of(text) is Field.HAND and sample.numbers_holes(c)]
    has = {field_of(text) for text in headings.values()} | {mark.role for mark in found.values()}

    def take(role: Field, reason: str, test: Callable[[int], bool], *, sure: bool = True) -> None:
        if role not in has and (column := next(filter(test, free), None)) is not None:
            found[column] = Mark(role, reason, sure)
            free.remove(column)
            has.add(role)

    if Field.DAY not in has:
        take(Field.DATE, "it holds dates", lambda c: not is_label(headings[c]) and sample.mostly(c, _is_date))
    take(
        Field.TIME, "it holds times", lambda c: sample.mostly(c, lambda text: ":" in text and read_time(text))
    )
    take(Field.GAME, "it names games", lambda c: sample.mostly(c, lambda text: find_game(text)[0]))
    across = sum(map(bool, map(hole_number, headings.values()))) or Field.SCORE in {
        m.role for m in found.values()
    }
    numbers = [c for c in free if headings[c] and sample.holds_scores(c)]
    names = [
        c
        for c in free
        if headings[c] and sample.holds_names(c) and not sample.mostly(c, set(headings.values()).__contains__)
    ]
    # With players across, a column of words is a remark, a place or the winner, and is one to a game.
    several = len(set(dates := [text for row in sample.rows for text in row if _is_date(text)])) * 2 <= len(
        dates
    )
    takes_turns = (
        any(sample.takes_turns(column) for column in names) and len(numbers) < 4 and (several or not dates)
    )
    if names and (
        across == 1
        or has & {Field.SCORE, Field.TOTAL}
        or (not across and (takes_turns or _one_score(numbers, sample)))
    ):
        column = max(names, key=lambda c: len(set(sample.values(c))))
        repeats = len(sample.values(column)) > len(set(sample.values(column))) > 1
        take(Field.PLAYER, "it holds names", column.__eq__, sure=repeats and len(names) == 1)
    if not across and Field.COUNT not in has:
        least = 2 if Field.PLAYER in has else 3  # among players' columns, a 1 and a 2 prove nothing

        def counts(column: int) -> bool:
            is_long = len(set(sample.values(column))) >= least or not sample.holds_scores(column)
            return Field.HOLE not in has and is_long and sample.numbers_holes(column)

        # It numbers the games if they are whole totals, and may do so if each number has its own day.
        scores = [
            c for c, text in headings.items() if c in numbers or field_of(text) in (Field.SCORE, Field.TOTAL)
        ]
        large = sum(sample.mostly(c, lambda text: (whole_number(text) or 0) > LARGE_SCORE) for c in scores)
        days = {day[:3] for row in sample.rows for text in row if _is_date(text) and (day := read_date(text))}
        nightly = len(days) * (4 if Field.PLAYER in has else 2) > len(sample.rows)
        role = Field.ID if large >= len(scores) - 1 > 0 else Field.HOLE
        take(
            role,
            "it counts from 1",
            counts,
            sure=role is Field.ID or not (large or (nightly and len(days) > 1)),
        )
    listed = any(
        field_of(str(found.get(c, text))) is Field.PLAYER and sample.holds_names(c)
        for c, text in headings.items()
    )
    if listed and not across and not has & {Field.TOTAL, Field.HAND, Field.STANDING}:
        scores = [
            c for c in free if c in numbers and not is_label(headings[c]) and not numbered(headings[c])[1]
        ]
        if scores and not any(map(is_label, headings.values())):
            take(Field.SCORE, "it holds numbers", scores[0].__eq__, sure=False)
    return found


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


def name_pairs(headings: Mapping[int, str], sample: Sample) -> dict[int, int]:
    """Where each row names its players, the column of names for each column of scores."""
    plain = (None, Field.PLAYER, Field.IGNORE)
    names = [c for c, text in headings.items() if text and field_of(text) in plain and sample.holds_names(c)]
    if len(names) < 2 or sum(map(bool, map(hole_number, headings.values()))) > 1:
        return {}
    scores = [
        column
        for column, text in headings.items()
        if field_of(text) in (None, Field.SCORE, Field.TOTAL) and sample.holds_scores(column)
    ]

    def are_akin(name: str, score: str) -> bool:
        ends = [re.findall(r"\d+|\b[A-Z]\b", text) for text in (name, score)]
        return bool(ends[0] and ends[0] == ends[1]) or squeeze(name) in squeeze(score)

    pairs: dict[int, int] = {}
    for name in names:
        akin = [s for s in scores if s not in pairs and are_akin(headings[name], headings[s])]
        if akin:
            pairs[min(akin, key=lambda s: not re.search("score|strokes", headings[s].lower()))] = name
    if len(pairs) > 1:
        return pairs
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
    if len(names) == len(scores):
        return dict(zip(scores, names, strict=True))
    beside = ({name + step: name for name in names} for step in (1, len(names), -1))
    return next((pairs for pairs in beside if pairs.keys() <= set(scores)), {})
