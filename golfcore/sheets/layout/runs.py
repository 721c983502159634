"""Sorting a section's rows by the date, time and game that they carry or inherit."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter

from golfcore.games.names import name_key
from golfcore.sheets.cells import is_blank, is_formula_error, looks_like_score
from golfcore.sheets.dates import read_date, read_time
from golfcore.sheets.files.grid import Row
from golfcore.sheets.findings import Cell, Findings, place, quoted
from golfcore.sheets.layout.answers import Meanings
from golfcore.sheets.layout.blocks import Section
from golfcore.sheets.layout.captions import About, cells_of, read_captions
from golfcore.sheets.layout.figures import MAY_BE_A_PLAYER, adds_up, is_own_score, names_an_extreme
from golfcore.sheets.layout.headers import ABOUT, SUMS, Shape
from golfcore.sheets.words import Field, field_of, find_game, hole_number, squeeze

_DITTO = frozenset(['"', "''", "〃", "”", "ditto"])
_MARKS = (Field.DATE, Field.TIME, Field.GAME)
_WORDS_IN_A_CAPTION = 4
_NOT_PLAYERS = (*SUMS, Field.IGNORE, Field.STANDING)


class Holds(Enum):
    SCORES = auto()
    PARS = auto()
    SUMS = auto()


@dataclass(slots=True)
class SheetRow:
    number: int
    row: Row
    holds: Holds = Holds.SCORES
    name: str = ""
    hole: int = 0
    after_gap: bool = False
    marked: bool = False  # it gives a date, time or game that the sheet gives only once a game


@dataclass
class Run:
    """Rows that nothing written on them tells apart. They are one game or several."""

    about: About
    key: Hashable
    lines: list[SheetRow] = field(default_factory=list)


def read_runs(section: Section, meanings: Meanings, findings: Findings) -> list[Run]:
    runs = [run for run in _runs(section, _LineReader(section, meanings, findings)) if run.lines]
    if section.header.shape is Shape.PLAYER:
        _move_par_rows_down(runs, section)
    return _gather(runs, section.header.shape)


def _runs(section: Section, reader: "_LineReader") -> Iterator[Run]:
    fields = section.header.fields
    columns = {each: fields[each] for each in ABOUT if each in fields}
    written = itemgetter(*columns.values()) if columns else lambda _: None
    once_a_game = [
        column
        for each, column in columns.items()
        if each in _MARKS and sum(bool(row[column]) for _, row in section.rows) * 2 <= len(section.rows)
    ]
    run, captions = Run(section.about, (0, about_key(section.about))), 0
    last_written: object = None
    last = SheetRow(section.number, [])
    for number, row in section.rows:
        line = reader.line(number, row)
        if line is None:
            if said := read_captions(cells_of(number, row), most_other_words=_WORDS_IN_A_CAPTION):
                yield run
                about, captions, last_written = _carry(run.about, said, section.about), captions + 1, None
                run = Run(about, (captions, about_key(about)))
            continue
        line.after_gap = number > last.number + 1
        if once_a_game and line.holds is not Holds.SUMS:
            line.marked = any(row[column] for column in once_a_game)
        if written(row) != last_written and (line.name or line.holds is not Holds.SUMS):
            last_written = written(row)
            said = {
                each: Cell(row[column], number, column)
                for each, column in columns.items()
                if row[column]
                and row[column] not in _DITTO
                and (each is Field.COURSE or not is_blank(row[column]))
            }
            about = _carry(run.about, said, section.about)
            key = captions, about_key(about)
            if key != run.key and not _only_the_clock_moved(run, about, last, line):
                yield run
                run = Run(about, key)
        run.lines.append(line)
        last = line
    yield run


@lru_cache(maxsize=50_000)
def _sense(each: Field, text: str) -> Hashable:
    """Equal for two spellings of the same thing."""
    if each is Field.GAME:
        kind, rest = find_game(text)
        return kind, squeeze(rest)
    return (
        read_date(text) if each is Field.DATE else read_time(text) if each is Field.TIME else None
    ) or name_key(text)


def about_key(about: About) -> tuple[Hashable, ...]:
    return tuple(_sense(each, about[each].text) if each in about else None for each in ABOUT)


def _carry(about: About, said: About, titles: About) -> About:
    """A blank means "as above", until a new date or game number starts afresh."""

    def changes(each: Field) -> bool:
        return (
            each in said and each in about and _sense(each, said[each].text) != _sense(each, about[each].text)
        )

    if changes(Field.DATE) or (Field.DATE in said and changes(Field.ID)):
        return titles | said
    if changes(Field.GAME):
        about = {each: cell for each, cell in about.items() if each not in (Field.COURSE, Field.RULES)}
    return about | said


def _only_the_clock_moved(run: Run, about: About, last: SheetRow, line: SheetRow) -> bool:
    """Some sheets stamp each hole with its own time."""
    if not run.lines or not 1 < line.hole >= last.hole > 0:
        return False
    dates = [read_date(each[Field.DATE].text) if Field.DATE in each else None for each in (run.about, about)]
    same_day = len({written and written[:3] for written in dates}) == 1
    goes_on = line.hole - last.hole <= 1 and (line.hole > last.hole or line.name != last.name)
    return (
        same_day
        and goes_on
        and about_key(run.about)[2:] == about_key(about)[2:]
        and run.lines[0].hole == 1
        and (line.hole > last.hole or len({each.hole for each in run.lines[-50:]}) > 1)
    )


class _LineReader:
    """Tells a row of scores from a Par row, a sum and a remark."""

    def __init__(self, section: Section, meanings: Meanings, findings: Findings) -> None:
        self.section, self.meanings, self.findings = section, meanings, findings
        self.shape, self.fields = section.header.shape, section.header.fields
        self.scores = section.header.score_columns
        self.name_column, self.hole_column = self.fields.get(Field.PLAYER), self.fields.get(Field.HOLE)
        self.last_name, self.last_hole = "", 0
        self.above: list[Row] = []  # rows of scores since the last Best row
        # Merged cells leave a name or a hole on its first row only.
        self.fills_names = self.shape is Shape.SCORE and self._mostly_blank(self.name_column)
        self.fills_holes = self.shape is Shape.SCORE and self._mostly_blank(self.hole_column)

    def _mostly_blank(self, column: int | None) -> bool:
        rows = self.section.rows
        return column is not None and sum(not row[column] for _, row in rows) * 3 > len(rows)

    def line(self, number: int, row: Row) -> SheetRow | None:
        name = "" if self.name_column is None else row[self.name_column]
        if Field.SURNAME in self.fields:
            name = f"{name} {row[self.fields[Field.SURNAME]]}".strip()
        if self.hole_column is not None:
            return self._hole_line(number, row, name, row[self.hole_column])
        if Field.SEAT in self.fields and row[self.fields[Field.SEAT]].isdigit():
            return SheetRow(number, row, name=name)
        label = field_of(self.meanings.of(name))
        if label is Field.PAR:
            return SheetRow(number, row, Holds.PARS)
        numeric = any(looks_like_score(row[column]) for column in self.scores)
        if self.shape is Shape.GAME:
            return self._game_line(number, row)
        if (label in _NOT_PLAYERS and label is not Field.IN) or (not name and self._sums_the_sheet(row)):
            self._check_is_no_player(number, row, name)
            return self._leave_out(number, row) if numeric else None
        if not name:
            if not numeric or self._is_spare(row) or self._is_bare_sum(number, row):
                return None
            return self._refuse(number, self.name_column, "These scores have no name. Add the player's.")
        if numeric:
            self.above.append(row)
            return SheetRow(number, row, name=name)
        if name.endswith(":") or label in ABOUT or read_captions([Cell(name, 0, 0)], most_other_words=1):
            return None
        written = sum(not is_blank(row[column]) for column in self.scores)
        return SheetRow(number, row, name=name) if written or self._carries_date(row) else None

    def _game_line(self, number: int, row: Row) -> SheetRow | None:
        if not any(looks_like_score(row[column]) or row[column][:1].isdigit() for column in self.scores):
            return None
        about = [self.meanings.of(row[self.fields[each]]) for each in ABOUT if each in self.fields]
        # On a game's row, Final is the last night of the season.
        labels = [text for text in [*about, *row[: self.scores[0]]] if squeeze(text) != "final"]
        if self._sums_the_sheet(labels) or any(field_of(t) in _NOT_PLAYERS for t in about if t in labels):
            return self._leave_out(number, row)
        if not any(about) and self._is_bare_sum(number, row):
            return None
        self.above.append(row)
        return SheetRow(number, row)

    def _is_spare(self, row: Row) -> bool:
        """A line that nobody has used yet still has its formulas."""
        return not any(row[column] for column in self.section.header.holes.values()) and all(
            row[column] in ("", "0") or is_formula_error(row[column]) for column in self.scores
        )

    def _is_bare_sum(self, number: int, row: Row) -> bool:
        if number != self.section.rows[-1][0] or not adds_up(row, self.above, self.scores):
            return False
        self.findings.notes.add(place(self.section.tab, number), "Left out, since it adds up the rows above.")
        return True

    def _check_is_no_player(self, number: int, row: Row, name: str) -> None:
        if names_an_extreme(self.meanings.of(name)):
            columns = self.section.header.holes.values() or self.scores
            if any(is_own_score(row[column], (each[column] for each in self.above)) for column in columns):
                self._refuse(number, self.name_column, f"{quoted(name)} {MAY_BE_A_PLAYER}")
            self.above = []

    def _hole_line(self, number: int, row: Row, name: str, text: str) -> SheetRow | None:
        hole = hole_number(text)
        if hole and (name or self.shape is Shape.HOLE):
            self.last_name, self.last_hole = name, hole
            return SheetRow(number, row, Holds.PARS if squeeze(name) == "par" else Holds.SCORES, name, hole)
        if not any(looks_like_score(row[column]) for column in self.scores):
            return None
        label = field_of(self.meanings.of(text))
        hole = hole or hole_number(self.meanings.of(text))
        name = name or (self.last_name if self.fills_names and text else "")
        if not text and name and self.fills_holes and self.last_hole:
            hole = self.last_hole
        if hole and (name or self.shape is Shape.HOLE):
            self.last_hole = hole
            return SheetRow(number, row, name=name, hole=hole)
        if hole:
            return self._refuse(number, self.name_column, "This score has no name. Add the player's.")
        if (label in SUMS or not text) and self.shape is Shape.HOLE:
            return SheetRow(number, row, Holds.SUMS)
        if label in SUMS and name:
            return SheetRow(number, row, Holds.SUMS, name)
        if label in (*_NOT_PLAYERS, Field.PAR, Field.PENALTY) or self._sums_the_sheet(row):
            return self._leave_out(number, row)
        if label in (*ABOUT, Field.COUNT):
            return None
        fault = f"{quoted(text)} is not the number of a hole" if text else "This score has no hole"
        return self._refuse(number, self.hole_column, f"{fault}. Write a number from 1, or delete the row.")

    def _sums_the_sheet(self, row: Row) -> bool:
        return any(field_of(text) in SUMS or text.casefold().endswith(" total") for text in row if text)

    def _carries_date(self, row: Row) -> bool:
        """An absent player's row may be the one that carries the game's date."""
        if Field.DATE in self.fields and row[self.fields[Field.DATE]]:
            return read_date(row[self.fields[Field.DATE]]) is not None
        return any(row[self.fields[each]] for each in ABOUT if each in self.fields)

    def _leave_out(self, number: int, row: Row) -> SheetRow | None:
        label = next((text for text in row if field_of(self.meanings.of(text))), next(filter(None, row)))
        self.findings.headings.setdefault(label, Field.IGNORE.value)
        self.findings.notes.add(place(self.section.tab), f"Rows marked {quoted(label)} are left out.")
        return None

    def _refuse(self, number: int, column: int | None, text: str) -> SheetRow | None:
        self.findings.problems.add(place(self.section.tab, number, column), text)
        return None


def is_dated(line: SheetRow, section: Section) -> bool:
    """Whether the row itself says which game it belongs to."""
    fields = section.header.fields
    return any(line.row[fields[each]] for each in ABOUT if each in fields)


def _move_par_rows_down(runs: list[Run], section: Section) -> None:
    """A Par row that heads a game but has no date of its own has fallen in with the game before."""
    if runs and runs[0].lines[0].holds is Holds.PARS:
        for run, following in pairwise(runs):
            if run.lines and run.lines[-1].holds is Holds.PARS and not is_dated(run.lines[-1], section):
                following.lines.insert(0, run.lines.pop())


def is_whole(lines: list[SheetRow], shape: Shape) -> bool:
    """Whether these rows could be a game on their own."""
    scores = [line for line in lines if line.holds is Holds.SCORES]
    enough_players = shape in (Shape.HOLE, Shape.GAME) or len({name_key(line.name) for line in scores}) > 1
    return enough_players and min((line.hole for line in scores), default=0) in (0, 1, 10)


def _gather(runs: list[Run], shape: Shape) -> list[Run]:
    """In a sheet sorted by player or by score, a game's rows lie apart."""
    by_key: dict[Hashable, list[Run]] = defaultdict(list)
    for run in runs:
        if run.lines:
            by_key[run.key].append(run)
    gathered = []
    for alike in by_key.values():
        named = Field.TIME in alike[0].about or Field.ID in alike[0].about
        if len(alike) > 1 and (named or not all(is_whole(run.lines, shape) for run in alike)):
            alike = [Run(alike[0].about, alike[0].key, [line for run in alike for line in run.lines])]
        gathered += alike
    return sorted(gathered, key=lambda run: run.lines[0].number)
