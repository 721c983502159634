"""The user's word on what a row or column holds, given now or for an earlier sheet like this one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from golfcore.sheets.choices import Choices
from golfcore.sheets.files.grid import Grid
from golfcore.sheets.findings import column_letters
from golfcore.store.imports.batches import Remembered

AS_ANSWERED = "as you said"
_KEPT = ("zeros", "rows", "running", "language")
_TOP = 30  # rows of a tab in which an earlier sheet's header is looked for


def _key(text: str) -> str:
    return " ".join(text.casefold().split())


def column_name(column: int, tab: str = "") -> str:
    return f"{tab}!" * bool(tab) + f"column {column_letters(column)}"


def row_name(number: int, tab: str = "") -> str:
    return f"{tab}!" * bool(tab) + f"row {number}"


class Answers:
    """Each is for a heading or label, or for a place such as `column F` or `March!row 6`."""

    def __init__(self, given: Mapping[str, str], tab: str) -> None:
        self._meant = {_key(subject).removeprefix(f"{_key(tab)}!"): to for subject, to in given.items()}
        rows = (
            (subject.removeprefix("row "), to) for subject, to in self._meant.items() if "row " in subject
        )
        self.rows = {int(number): to for number, to in rows if number.isdecimal()}

    def of(self, text: str) -> str:
        return self._meant.get(_key(text), "") if self._meant else ""

    def of_column(self, heading: str, column: int) -> str:
        return self.of(column_name(column)) or self.of(heading)


def to_remember(choices: Choices, headings: Sequence[str]) -> Remembered | None:
    """Rows move from week to week, and the game and the date change, so those answers are not kept."""
    columns = {
        s: to for s, to in choices.columns.items() if not _key(s).rpartition("!")[2].startswith("row ")
    }
    answers = {name: getattr(choices, name) for name in (*_KEPT, "day_first")} | {"columns": columns or None}
    answers = {name: answer for name, answer in answers.items() if answer is not None}
    return Remembered([_key(text) for text in headings if text], answers) if answers else None


def recall(grid: Grid, choices: Choices, past: Sequence[Remembered]) -> Choices:
    """The choices, with what was said of sheets that had most of these headings. `past` is newest first."""
    tops = [set(map(_key, row)) for tab in grid.values() for row in tab.rows[:_TOP]] if past else []
    for headings, answers in past:
        shared = max((len(top.intersection(headings)) for top in tops), default=0)
        if shared * 2 > len(set(headings)):
            # A column known only by its letter may have moved, unless the header is just as it was.
            same = any(top - {""} == set(headings) for top in tops)
            given = set(map(_key, choices.columns))
            columns = {
                subject: to
                for subject, to in answers.get("columns", {}).items()
                if _key(subject) not in given and (same or "column " not in _key(subject))
            }
            kept: dict[str, Any] = {name: getattr(choices, name) or answers.get(name) for name in _KEPT}
            if choices.usually_day_first is None:
                kept["usually_day_first"] = answers.get("day_first")
            choices = replace(choices, columns={**columns, **choices.columns}, **kept)
    return choices
