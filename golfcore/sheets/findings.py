"""What a reader has to say about a sheet: problems that stop the import, and notes that do not."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

MOST_LISTED = 1000

Progress = Callable[[float], None]  # hears the share done, from 0 to 1


class Cell(NamedTuple):
    text: str
    row: int  # from 1, as a spreadsheet shows it; 0 for the tab's name
    column: int  # from 0


class Question(Enum):
    """A problem that an option answers, with no change to the sheet."""

    GAME = auto()
    DATE = auto()
    DATE_ORDER = auto()
    CHANGED = auto()
    ROLE = auto()
    ZEROS = auto()
    ROWS = auto()
    RUNNING = auto()
    LANGUAGE = auto()


@dataclass(frozen=True)
class Remark:
    where: str
    text: str
    question: Question | None = None
    subject: str = ""  # the heading, label or place whose role is asked
    answers: tuple[str, ...] = ()  # the likely ones

    def __str__(self) -> str:
        return f"{self.where}: {self.text}" if self.where else self.text


@dataclass
class Remarks:
    """Each is listed once. Past a thousand, the rest are only counted."""

    listed: dict[Remark, None] = field(default_factory=dict)
    count: int = 0
    asked: set[tuple[Question, str]] = field(default_factory=set)

    def ask(self, question: Question, where: str, text: str, subject: str = "", *answers: str) -> None:
        """Once, however many cells raise it."""
        if (question, subject) not in self.asked:
            self.asked.add((question, subject))
            self.add(where, text, question, subject, answers)

    def copy(self) -> "Remarks":
        return Remarks(dict(self.listed), self.count, set(self.asked))

    def add(
        self,
        where: str,
        text: str,
        question: Question | None = None,
        subject: str = "",
        answers: tuple[str, ...] = (),
    ) -> None:
        remark = Remark(where, text, question, subject, answers)
        if remark not in self.listed:
            self.count += 1
            if len(self.listed) < MOST_LISTED:
                self.listed[remark] = None

    def lines(self) -> list[str]:
        more = self.count - len(self.listed)
        return [*map(str, self.listed), *([f"… and {more:,} more."] if more else [])]


@dataclass
class Findings:
    problems: Remarks = field(default_factory=Remarks)
    notes: Remarks = field(default_factory=Remarks)
    ignored: dict[str, None] = field(default_factory=dict)  # columns, by heading
    headings: dict[str, str] = field(default_factory=dict)  # each heading, and what it was read as


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def place(tab: str, row: int = 0, column: int | None = None) -> str:
    """Such as `Tab “March”, row 3, column C`. A text file has no tab."""
    parts = [f"tab “{tab}”"] if tab else []
    if row:
        parts += [f"row {row}"] if column is None else [f"row {row}", f"column {column_letters(column)}"]
    text = ", ".join(parts)
    return text[:1].upper() + text[1:]


def place_of(tab: str, cell: Cell) -> str:
    return place(tab, cell.row, cell.column)


def quoted(text: str) -> str:
    line = " ".join(text.split())
    return f"“{line if len(line) <= 60 else line[:59] + '…'}”"
