"""Telling a row of scores from a Par row, a sum, a caption and a remark."""

from functools import lru_cache
from operator import itemgetter

from golfcore.sheets.cells import is_blank, is_formula_error, looks_like_score
from golfcore.sheets.dates import read_date
from golfcore.sheets.files.grid import Row, Tab
from golfcore.sheets.findings import Cell, Findings, place, quoted
from golfcore.sheets.layout.answers import AS_ANSWERED, Answers
from golfcore.sheets.layout.captions import cells_of, read_captions
from golfcore.sheets.layout.model import Block, Mark, Shape
from golfcore.sheets.words import ABOUT, DATE_PARTS, SUMS, Field, field_of, hole_number, numbered, squeeze

EMPTY = Mark(Field.EMPTY)
WORDS_IN_A_CAPTION = 4
_CAPTION = Mark(Field.CAPTION, "it says which game follows")
_REMARK = Mark(Field.IGNORE, "it holds no scores")
_NOT_PLAYERS = (*SUMS, Field.IGNORE, Field.STANDING)


@lru_cache(maxsize=50_000)  # so that a long sheet's rows share their marks
def scores_of(name: str = "", hole: int = 0, reason: str = "it holds scores") -> Mark:
    return Mark(Field.SCORE, reason, name=name, hole=hole)


def mark_rows(tab: Tab, block: Block, answers: Answers, findings: Findings) -> None:
    block.rows = RowMarker(tab, block, answers, findings).marks()


class RowMarker:
    def __init__(self, tab: Tab, block: Block, answers: Answers, findings: Findings) -> None:
        self.block, self.answers, self.findings = block, answers, findings
        self.rows = tab.rows[block.header : block.header + len(block.rows)]
        self.shape, self.fields, self.scores = block.shape, block.fields(), block.score_columns()
        self.about = block.having(*ABOUT, *DATE_PARTS)
        self.name_column = None if block.having(Field.ONE_PLAYER) else self.fields.get(Field.PLAYER)
        self.hole_column = self.fields.get(Field.HOLE)
        self.last = EMPTY  # the latest row of scores
        # Merged cells leave a name or a hole on its first row only.
        self.fills_names, self.fills_holes = map(self._mostly_blank, (self.name_column, self.hole_column))

    def _mostly_blank(self, column: int | None) -> bool:
        rows = list(filter(any, self.rows[:5000]))
        return (
            self.shape is Shape.SCORE
            and column is not None
            and sum(not r[column] for r in rows) * 3 > len(rows)
        )

    def marks(self) -> list[Mark]:
        labels = (
            self.block.having(Field.PLAYER, Field.SURNAME, Field.HOLE) if self.shape is not Shape.GAME else []
        )
        label_of = itemgetter(*labels or self.about or self.scores[:1])
        first, answered = self.scores[0], self.answers.rows
        seen: dict[object, Mark] = {}  # a long sheet has the same few names and holes on every row
        marks = []
        for number, row in enumerate(self.rows, start=self.block.header + 1):
            mark = seen.get(label_of(row))
            if (
                mark is None
                or number in answered
                or not (self.hole_column is not None or looks_like_score(row[first]))
            ):
                mark = self._mark(number, row) if any(row) else EMPTY
                is_own = all(map(row.__getitem__, labels or self.about)) and number not in answered
                if (
                    mark.role is Field.SCORE
                    and is_own
                    and len(seen) < 100_000
                    and Field.SEAT not in self.fields
                ):
                    seen[label_of(row)] = mark
            if mark.role is Field.SCORE:
                self.last = mark
            marks.append(mark)
        return marks

    def _mark(self, number: int, row: Row) -> Mark:
        name = "" if self.name_column is None else row[self.name_column]
        if Field.SURNAME in self.fields:
            name = f"{name} {row[self.fields[Field.SURNAME]]}".strip()
        label = row[self.hole_column] if self.hole_column is not None else name
        if meant := self.answers.rows.get(number):
            role, hole = field_of(meant), hole_number(meant) or self._hole(label)
            if role in (Field.IGNORE, Field.PAR, *SUMS):
                return Mark(role, AS_ANSWERED, name=name, hole=hole)
            if (hole or self.hole_column is None) and (name or self.name_column is None):
                return scores_of(name, hole, AS_ANSWERED)
        if self.hole_column is not None:
            mark = self._hole_row(number, row, name, label)
        elif self.shape is Shape.GAME:
            mark = self._game_row(row)
        else:
            mark = self._player_row(number, row, name)
        return mark or (
            _CAPTION if read_captions(cells_of(number, row), most_other_words=WORDS_IN_A_CAPTION) else _REMARK
        )

    def _hole(self, text: str) -> int:
        if self.hole_column is None:
            return 0
        counted = self.block.columns[self.hole_column].reason != "by its heading" or numbered(text)[0] in (
            "hand",
            "deal",
        )
        return hole_number(self.answers.of(text) or text) or (numbered(text)[1] if counted else 0)

    def _has_scores(self, row: Row) -> bool:
        return any(looks_like_score(row[column]) for column in self.scores)

    def _player_row(self, number: int, row: Row, name: str) -> Mark | None:
        if Field.SEAT in self.fields and row[self.fields[Field.SEAT]].isdigit():
            return scores_of(name)
        label, numeric = field_of(self.answers.of(name) or name), self._has_scores(row)
        if label is Field.PAR:
            return Mark(Field.PAR, "by its label")
        if (label in _NOT_PLAYERS and label is not Field.IN) or (not name and self._sums_the_sheet(row)):
            return self._leave_out(row) if numeric else None
        if not name:
            return scores_of() if numeric and not self._is_spare(row) else None
        if numeric:
            return scores_of(name, 0, AS_ANSWERED) if self.answers.of(name) else scores_of(name)
        if name.endswith(":") or label in ABOUT or read_captions([Cell(name, 0, 0)], most_other_words=1):
            return None
        written = any(not is_blank(row[column]) for column in self.scores)
        return scores_of(name) if written or self._carries_date(row) else None

    def _game_row(self, row: Row) -> Mark | None:
        if not any(looks_like_score(row[column]) or row[column][:1].isdigit() for column in self.scores):
            return None
        about = [self.answers.of(row[column]) or row[column] for column in self.about]
        before = [
            text
            for column, text in enumerate(row[: self.scores[0]])
            if column not in self.block.having(Field.PLAYER)
        ]
        # On a game's row, Final is the last night of the season.
        labels = tuple(text for text in [*about, *before] if squeeze(text) != "final")
        if self._sums_the_sheet(labels) or any(field_of(t) in _NOT_PLAYERS for t in about if t in labels):
            return self._leave_out(row)
        return scores_of()

    def _hole_row(self, number: int, row: Row, name: str, text: str) -> Mark | None:
        hole, across = self._hole(text), self.shape is Shape.HOLE
        if hole and name and field_of(self.answers.of(name)) is Field.IGNORE:
            return Mark(Field.IGNORE, AS_ANSWERED, name=name)
        if hole and (name or across):
            return (
                Mark(Field.PAR, "by its label", hole=hole)
                if squeeze(name) == "par"
                else scores_of(name, hole)
            )
        if not self._has_scores(row):
            return None
        label = field_of(self.answers.of(text) or text)
        name = name or (self.last.name if self.fills_names and text else "")
        hole = self.last.hole if not text and name and self.fills_holes else hole
        if hole and name:
            return scores_of(name, hole)
        if hole:
            return self._refuse(number, self.name_column, "This score has no name. Add the player's.")
        if label in SUMS and (name or across):
            return Mark(label, "by its label", name=name)
        if label in (*_NOT_PLAYERS, Field.PAR, Field.PENALTY) or (not across and self._sums_the_sheet(row)):
            return self._leave_out(row)
        if label in (*ABOUT, Field.COUNT):
            return None
        if across:
            return scores_of()  # a foot, if its numbers bear that out
        fault = f"{quoted(text)} is not the number of a hole" if text else "This score has no hole"
        return self._refuse(number, self.hole_column, f"{fault}. Write a number from 1, or delete the row.")

    def _is_spare(self, row: Row) -> bool:
        """A line that nobody has used yet still has its formulas."""
        return not any(row[column] for column in self.block.numbered(Field.SCORE).values()) and all(
            row[column] in ("", "0") or is_formula_error(row[column]) for column in self.scores
        )

    def _sums_the_sheet(self, row: Row) -> bool:
        return any(field_of(text) in SUMS or text.casefold().endswith(" total") for text in row if text)

    def _carries_date(self, row: Row) -> bool:
        """An absent player's row may be the one that carries the game's date."""
        if Field.DATE in self.fields and row[self.fields[Field.DATE]]:
            return read_date(row[self.fields[Field.DATE]]) is not None
        return any(row[column] for column in self.about)

    def _leave_out(self, row: Row) -> Mark:
        label = next(
            (text for text in row if field_of(self.answers.of(text) or text)), next(filter(None, row))
        )
        self.findings.headings.setdefault(label, Field.IGNORE.value)
        self.findings.notes.add(place(self.block.tab), f"Rows marked {quoted(label)} are left out.")
        return Mark(Field.IGNORE, AS_ANSWERED if self.answers.of(label) else "by its label", name=label)

    def _refuse(self, number: int, column: int | None, text: str) -> Mark:
        self.findings.problems.add(place(self.block.tab, number, column), text)
        return Mark(Field.IGNORE, "not understood")
