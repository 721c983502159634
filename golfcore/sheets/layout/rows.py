"""The role of each row, and whose scores it holds on which hole."""

from collections.abc import Collection
from functools import cache
from itertools import takewhile

from golfcore.games.names import name_key
from golfcore.sheets import words
from golfcore.sheets.cells import added_up, is_blank, looks_like_score, whole_number
from golfcore.sheets.dates import read_date
from golfcore.sheets.files.grid import Row
from golfcore.sheets.layout.captions import read_captions
from golfcore.sheets.layout.model import Answers, Block, Mark, guessed
from golfcore.sheets.words import SCORING, SUMS, Field, field_of, hole_number

HIDDEN = "hidden"  # the label by which hidden rows are answered
FOOTER = guessed(Field.IGNORE, "it is at the bottom, with no date, name or hole")
_UNLABELLED = guessed(Field.IGNORE, "it has no name or hole")
_NOT_PLAYERS = (*SUMS, Field.IGNORE, Field.STANDING, Field.WINNER)


class RowMarker:
    def __init__(self, block: Block, answers: Answers, known: Collection[str]) -> None:
        self.block = block
        self.answers = answers
        self.known = known
        self.values = block.having(*SCORING, Field.PENALTY)
        self.values_in = block.picker(*SCORING, Field.PENALTY)
        self.about_in = block.picker(*words.ABOUT_COLUMNS)
        self.name = [] if block.having(Field.ONE_PLAYER) else block.having(Field.PLAYER)
        self.name += block.having(Field.SURNAME) if self.name else []
        self.hole = block.column(Field.HOLE)
        self.date = block.column(Field.DATE, Field.DAY)
        self.game = block.column(Field.GAME)
        self.seat = block.column(Field.SEAT)
        self.by_labels = cache(self._by_labels)
        self.label_in = cache(_label_in_date)
        self.last = _UNLABELLED  # the last row of scores

    def mark_rows(self) -> None:
        block = self.block
        for number in block.numbers:
            row = block.tab.rows[number - 1]
            if any(row[block.span.start : block.span.stop]):
                block.rows[number] = mark = self._mark(number, row)
                self.last = mark if mark.role is Field.SCORE else self.last
        # With a row a game, the last rows may lack a date because they are about the whole season.
        is_by_date = self.date is not None and not self.name and self.hole is None
        marks = {n: mark for n, mark in block.rows.items() if mark.role is Field.SCORE or mark is _UNLABELLED}
        undated = {n for n in marks if is_by_date and not block.tab.rows[n - 1][self.date or 0]}
        foot = set(takewhile(lambda n: n in undated or marks[n] is _UNLABELLED, reversed(marks)))
        if undated <= foot and len(foot) <= 4:
            block.rows |= dict.fromkeys(foot - self.answers.rows.keys(), FOOTER)

    def _mark(self, number: int, row: Row) -> Mark:
        name = " ".join([row[column] for column in self.name]).strip()
        hole = "" if self.hole is None else row[self.hole]
        is_hidden = number in self.block.tab.hidden_rows
        if answer := self.answers.rows.get(number) or (is_hidden and self.answers.of(HIDDEN)):
            return _as_answered(answer, name, hole)
        if is_hidden:
            return guessed(Field.IGNORE, "it is hidden", HIDDEN)
        if self.seat is not None and row[self.seat]:
            return Mark(Field.SCORE, name=name)
        label = "" if self.date is None else self.label_in(row[self.date])
        if not any(map(looks_like_score, self.values_in(row))):
            is_placed = not label and (hole_number(hole) or any(self.about_in(row)))
            if all(map(is_blank, self.values_in(row))) and is_placed:
                return Mark(Field.SCORE, name=name, hole=hole_number(hole) or 0)  # it may still give the date
            if wordy := self._of_words(number, bool(name or is_placed)):
                return wordy
        mark = self.by_labels(name, hole, label, "" if self.game is None else row[self.game])
        if mark is not _UNLABELLED:
            return mark
        # With a row a score, a sheet may give a name or a hole only where it changes.
        if self.name and self.last.hole and not name and hole_number(hole) == self.last.hole + 1:
            return self.last._replace(hole=self.last.hole + 1)
        if self.last.hole and name and not hole and name != self.last.name:
            return self.last._replace(name=name)
        if not name and not hole and not any(map(added_up, self.values_in(row))):
            return Mark(Field.IGNORE, "it has only an empty row's formulas")
        return _UNLABELLED

    def _of_words(self, number: int, is_labelled: bool) -> Mark | None:
        """None for a row that was meant to hold scores, even if they cannot be read."""
        cells = self.block.cells(number)
        first = cells[0].text
        texts = [cell.text for cell in cells if cell.column in self.values and not is_blank(cell.text)]
        is_title = number >= self.block.tail
        if len(cells) <= 2 and read_captions(cells):
            return Mark(Field.CAPTION, "it names a game or a day", is_title or len(first.split()) <= 5)
        is_known = field_of(first) or self.answers.of(first) or (not texts and name_key(first) in self.known)
        if texts and is_labelled and not is_title and not is_known:
            return None
        return Mark(Field.IGNORE, "it has no scores", is_title or bool(is_known), first)

    def _by_labels(self, name: str, hole: str, label: str, game: str) -> Mark:
        if answer := next(filter(None, map(self.answers.of, (name, hole, label, game))), None):
            return _as_answered(answer, name, hole)
        for text in filter(None, (name, hole, label)):
            role = field_of(text)
            is_member = text == name and name_key(name) in self.known
            if role is Field.PAR:
                return Mark(role, "by its label", not is_member, hole=hole_number(hole) or 0)
            if role in SUMS and self.hole is not None and text != name and (name or not self.name):
                return Mark(role, "by its label", name=name)
            if role in _NOT_PLAYERS and (not is_member or role is Field.TOTAL):
                is_sure = not is_member and words.squeeze(text) not in words.NAMES_TOO
                return Mark(Field.IGNORE, "its label is not a player's name", is_sure, text)
        number = hole_number(hole) or max(whole_number(hole) or 0, 0) or words.numbered(hole)[1]
        if label or (hole and not number):
            return guessed(Field.IGNORE, "it has words where a date or a hole should be", label or hole)
        if (self.name and not name) or (self.hole is not None and not number):
            return _UNLABELLED
        return Mark(Field.SCORE, name=name, hole=number)


def _as_answered(answer: str, name: str, hole: str) -> Mark:
    role, number = words.role_named(answer) or (Field.IGNORE, 0)
    role = Field.SCORE if role in (Field.ONE_PLAYER, Field.PLAYER) else role
    role = role if role in (Field.SCORE, Field.NEW_GAME, Field.PAR, *SUMS) else Field.IGNORE
    return Mark(role, "as you said", name=name, hole=number or hole_number(hole) or 0)


def _label_in_date(text: str) -> str:
    """Words such as `Best 2 of 3` or `Season 2026`. A misspelt date has more digits, or starts with one."""
    is_words = text[:1].isalpha() and sum(map(str.isdigit, text)) <= len("2026")
    return text if is_words and not read_date(text, True) else ""
