"""Written dates as days, by what the rest of the file shows about their order, language and year."""

from collections.abc import Sequence
from datetime import date
from itertools import accumulate, pairwise

from golfcore.clock import day_label
from golfcore.sheets.choices import Choices
from golfcore.sheets.dates import Written
from golfcore.sheets.findings import Cell, Findings, Question, place_of, quoted
from golfcore.sheets.months import LANGUAGES, month_names

_ORDERS = {True: "day-first", False: "month-first"}
_NEXT_YEAR, _LAST_YEAR = -6, 8  # steps of the month, from one date to the next, that cross New Year


class Calendar:
    def __init__(self, dates: Sequence[tuple[Cell, Written]], choices: Choices, findings: Findings) -> None:
        """`dates` are the file's, in its order."""
        self.choices, self.findings = choices, findings
        self.orders: dict[bool, str] = {}  # a date that can only be day-first, and one only month-first
        self.languages = {choices.language} if choices.language else set(LANGUAGES)
        for cell, written in dates:
            if written.order_shown is not None:
                self.orders.setdefault(written.order_shown, cell.text)
            if written.word:
                self.languages = (
                    self.languages & month_names(LANGUAGES)[written.word].keys() or self.languages
                )
        self.day_first = choices.day_first
        if self.day_first is None and len(self.orders) < 2:
            self.day_first = next(iter(self.orders), choices.usually_day_first)
        self.years = self._years([self._in_order(written) for _, written in dates if not written.year])

    def _in_order(self, written: Written) -> tuple[int, int]:
        """The month and the day."""
        if written.either_way and self.day_first:
            return written.day, written.month
        return min(self._months(written), default=written.month), written.day

    def _months(self, written: Written) -> dict[int, str]:
        """What its month's name may mean, and in which language."""
        meant = month_names(LANGUAGES)[written.word] if written.word else {}
        return {month: language for language, month in reversed(meant.items()) if language in self.languages}

    def _years(self, days: list[tuple[int, int]]) -> dict[tuple[int, int], int]:
        """For dates that have none. Empty where the user's date does not settle them."""
        days, given = list(dict.fromkeys(days)), self.choices.day
        if not days or not given:
            return {}
        steps = (after[0] - before[0] for before, after in pairwise(days))
        turns = list(accumulate(((step <= _NEXT_YEAR) - (step >= _LAST_YEAR) for step in steps), initial=0))
        dated = sorted(zip(turns, days, strict=True))
        for turn in sorted(set(turns)):
            if not any(turns) or dated[0] <= (turn, (given.month, given.day)) <= dated[-1]:
                return {day: given.year + each - turn for each, day in dated}
        return {}

    def day(self, tab: str, cell: Cell, written: Written | None) -> date | None:
        where, text, chosen, problems = (
            place_of(tab, cell),
            quoted(cell.text),
            self.choices,
            self.findings.problems,
        )
        if written is None:
            problems.add(where, f"{text} is not a date. Write one such as 2026-03-13.")
            return None
        if len(months := self._months(written)) > 1:
            said = " or ".join(
                f"{date(2000, month, 1):%B} ({language})" for month, language in months.items()
            )
            problems.ask(
                Question.LANGUAGE,
                where,
                f"{text} could be in {said}. Say which language.",
                "",
                *months.values(),
            )
            return None
        year = written.year or self.years.get(self._in_order(written))
        if not year:
            advice = (
                "The dates cross New Year, so give the first game's date."
                if chosen.day
                else "Add the year, or give the first game's date."
            )
            problems.ask(Question.DATE, where, f"{text} has no year. {advice}")
            return None
        if chosen.day:
            use = "is used only for games that have no date" if written.year else "gives only the year"
            self.findings.notes.add("", f"{day_label(chosen.day)} {use}.")
            if not written.year and year != chosen.day.year:
                self.findings.notes.add("", f"The dates cross New Year, so some are read as in {year}.")
        if self.day_first is None and (written.ambiguous or (written.either_way and len(self.orders) > 1)):
            self._ask_order(where, cell, written, year)
            return None
        if written.ambiguous and chosen.day_first is None and self.day_first is not None:
            why = f"{quoted(self.orders[self.day_first])} must be" if self.orders else "you said last time"
            self.findings.notes.add("", f"Dates are read {_ORDERS[self.day_first]}, as {why}.")
        try:
            return date(year, *self._in_order(written))
        except ValueError:
            how = (
                f" when read {_ORDERS[self.day_first]}"
                if written.either_way and self.day_first is not None
                else ""
            )
            question = Question.DATE_ORDER if how and chosen.day_first is not None else None
            problems.add(where, f"{text} is not a real date{how}. Correct it.", question)
            return None

    def _ask_order(self, where: str, cell: Cell, written: Written, year: int) -> None:
        if len(self.orders) > 1:
            one, other = map(quoted, (self.orders[True], self.orders[False]))
            text = f"is in a file that has both {one} and {other}. Write every date the same way round."
        else:
            try:
                first, second = (written.as_date(year, day_first=each) for each in (True, False))
            except ValueError:
                self.findings.problems.add(where, f"{quoted(cell.text)} is not a real date. Correct it.")
                return
            text = f"could be {first.day} {first:%B} or {second.day} {second:%B}."
            text += " Say whether dates are day-first or month-first."
        self.findings.problems.ask(Question.DATE_ORDER, where, f"{quoted(cell.text)} {text}")
