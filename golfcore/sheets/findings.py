"""What there is to say about a sheet, and where in it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from golfcore.sheets.choices import Answer

if TYPE_CHECKING:
    from golfcore.sheets.scores import Score

MOST_LISTED = 1000

Progress = Callable[[float], object]  # hears the share done, from 0 to 1


class Cell(NamedTuple):
    text: str
    row: int  # from 1, as a spreadsheet shows it; 0 for the tab's name
    column: int  # from 0


class Remark(NamedTuple):
    where: str
    text: str
    answers: tuple[Answer, ...] = ()  # each leads on

    def __str__(self) -> str:
        return f"{self.where}: {self.text}" if self.where else self.text


class Remarks(dict[str, Remark]):
    def add(self, where: str, text: str, answers: Iterable[Answer] = (), key: str = "") -> None:
        """Only the first remark with a key is kept, however many cells raise it."""
        self.setdefault(key or f"{where}: {text}", Remark(where, text, tuple(answers)))

    @property
    def listed(self) -> list[Remark]:
        return list(self.values())[:MOST_LISTED]

    def lines(self) -> list[str]:
        rest = [f"… and {len(self) - MOST_LISTED:,} more."] if len(self) > MOST_LISTED else []
        return [*map(str, self.listed), *rest]


@dataclass
class Findings:
    # These have no safe reading, and stop the import until they are answered.
    problems: Remarks = field(default_factory=Remarks)
    # These have a first choice, which waits to be confirmed. Their keys are then remembered,
    # so a key names the matter and not a row's number, which moves from week to week.
    doubts: Remarks = field(default_factory=Remarks)
    # These only say how something was read.
    notes: Remarks = field(default_factory=Remarks)

    def fault(self, tab: str, cell: "Cell | Score", text: str, *others: Answer) -> None:
        """A problem with one cell, which may be corrected, or else have its row left out."""
        address = on_tab(tab, f"{column_letters(cell.column)}{cell.row}")
        answers = [Answer("cells", None, address), *(others or [row_answer(tab, cell.row, "Ignore")])]
        where = ", ".join(filter(None, [place(tab, cell.row, cell.column), quoted(cell.text)]))
        self.problems.add(where, text, answers if cell.row else [Answer("day")])


def column_letters(column: int) -> str:
    before = column_letters(column // 26 - 1) if column >= 26 else ""
    return before + chr(ord("A") + column % 26)


def column_number(letters: str) -> int:
    """From 0, for A."""
    return sum((ord(letter) - ord("@")) * 26**power for power, letter in enumerate(letters[::-1])) - 1


def place(tab: str, row: int = 0, column: int | None = None) -> str:
    """Such as `Tab “March”, row 3, column C`. A text file has no tab."""
    parts = [f"tab “{tab}”"] if tab else []
    if row:
        parts.append(f"row {row}")
    if row and column is not None:
        parts.append(f"column {column_letters(column)}")
    text = ", ".join(parts)
    return text[:1].upper() + text[1:]


def on_tab(tab: str, subject: str) -> str:
    """How an answer names a row, column or cell of one tab."""
    return f"{tab}!{subject}" if tab else subject


def row_answer(tab: str, row: int, role: str) -> Answer:
    return Answer("columns", str(role), on_tab(tab, f"row {row}"))


def quoted(text: str) -> str:
    line = " ".join(text.split())
    return f"“{line if len(line) <= 60 else line[:59] + '…'}”"
