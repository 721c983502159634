"""What the user can say about a sheet that the sheet does not say itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple


class Answer(NamedTuple):
    """A value for one of the `Choices`. With no value, the user must supply one."""

    choice: str
    value: Any = None
    subject: str = ""  # for a choice that is a mapping: the heading, row, cell or name


@dataclass(frozen=True)
class Choices:
    kind: str | None = None  # for games that are not named
    day: date | None = None  # for games that have no date
    order: str | None = None  # "day", "month" or "year": which comes first in a date
    language: str | None = None  # of the months' names
    encoding: str | None = None
    separator: str | None = None
    zeros: str | None = None  # "scores" or "blanks", for those that may mean "did not play"
    rows: str | None = None  # "holes" or "games", for rows that nothing numbers
    running: str | None = None  # "yes" or "no": whether the numbers are totals so far
    columns: Mapping[str, str] = field(default_factory=dict)  # a heading, label or place, and its role
    cells: Mapping[str, str] = field(default_factory=dict)  # a cell such as March!C3, and its right text
    names: Mapping[str, str] = field(default_factory=dict)  # a name in the sheet, and the player meant
    tabs: Mapping[str, str] = field(default_factory=dict)  # a tab, and "skip" or "keep"
    if_changed: str | None = None  # "replace", "skip" or "add", for every game that differs from the club's
    decisions: Mapping[str, str] = field(default_factory=dict)  # a change's number or key, and its decision
    own_games: Mapping[str, str] = field(default_factory=dict)  # the club's definitions, by kind

    def answered(self, answer: Answer) -> "Choices":
        """These choices with one more answer. An answer with no value takes an earlier one back."""
        value = answer.value
        if answer.subject:
            items = {**getattr(self, answer.choice), answer.subject: value}
            value = {subject: meant for subject, meant in items.items() if meant is not None}
        return replace(self, **{answer.choice: value})


def either(choice: str, *values: object, subject: str = "") -> list[Answer]:
    return [Answer(choice, value, subject) for value in values]


def answer_key(text: str) -> str:
    """A heading or label as answers are matched to it: in any case and spacing."""
    return " ".join(text.casefold().split())
