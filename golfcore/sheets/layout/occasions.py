"""Which game each draft is, and when it was played. Both may depend on the rest of the file."""

from collections import defaultdict
from datetime import date, datetime

from golfcore.clock import day_label
from golfcore.errors import InvalidEntry
from golfcore.games.registry import TABLE_GAMES, table_game
from golfcore.sheets.choices import Choices
from golfcore.sheets.dates import Written, find_date, read_date, read_short_date, read_time
from golfcore.sheets.findings import Cell, Findings, Question, place, place_of, quoted
from golfcore.sheets.reading.drafts import Draft
from golfcore.sheets.words import Field, find_game, squeeze
from golfcore.store.club.settings import Club
from golfcore.store.scorecards.new_games import moment_played
from golfcore.wording import listed

_TITLES = listed([game.title for game in TABLE_GAMES.values()], "or")


class Occasions:
    def __init__(self, drafts: list[Draft], choices: Choices, club: Club, findings: Findings) -> None:
        self.choices, self.club, self.findings = choices, club, findings
        self.kinds: dict[str, set[str]] = defaultdict(set)  # those that each tab names
        self.orders: dict[bool, str] = {}  # a date that can only be day-first, and one only month-first
        self.asked: set[tuple[Question, str]] = set()
        for draft in drafts:
            if kind := _named_kind(draft):
                self.kinds[draft.tab].add(kind)
            if (written := _written(draft)) and written.order_shown is not None:
                self.orders.setdefault(written.order_shown, draft.about[Field.DATE].text)
        # The user's word beats a lone title, but not a column or a title for each night.
        self.lone_titles = {
            each
            for each in (Field.GAME, Field.DATE)
            if len({(d.tab, d.about[each]) for d in drafts if each in d.about}) == 1
            and not any(each in d.from_columns for d in drafts)
        }

    def _ask(self, question: Question, about: str, where: str, text: str) -> None:
        if (question, about) not in self.asked:
            self.asked.add((question, about))
            self.findings.problems.add(where, text, question)

    def kind(self, draft: Draft) -> str | None:
        named, chosen, cell = _named_kind(draft), self.choices.kind, draft.about.get(Field.GAME)
        if named and chosen and named != chosen:
            used, other = (chosen, named) if Field.GAME in self.lone_titles else (named, chosen)
            self.findings.notes.add(
                place(draft.tab),
                f"Games that the sheet calls {table_game(named).title} are read as {table_game(used).title}"
                + (", as you chose." if used != named else f", and not as {table_game(other).title}."),
            )
            return used
        if named:
            return named
        is_word = cell is not None and len(squeeze(cell.text)) > 2 and not any(map(str.isdigit, cell.text))
        if cell and is_word and (draft.tab in self.kinds or not chosen or "solitaire" in squeeze(cell.text)):
            text = f"{quoted(cell.text)} is not a table game. Write {_TITLES}, or delete its rows."
            self._ask(Question.GAME, cell.text, place_of(draft.tab, cell), text)
            return None
        if chosen or len(self.kinds.get(draft.tab, ())) == 1:
            return chosen or min(self.kinds[draft.tab])
        self._ask(
            Question.GAME, draft.tab, draft.where, f"The game is not named. Say whether it is {_TITLES}."
        )
        return None

    def played(self, draft: Draft) -> datetime | date | None:
        cell, written = draft.about.get(Field.DATE), _written(draft)
        day = self.choices.day
        if cell and day and Field.DATE in self.lone_titles:
            self.findings.notes.add(
                place_of(draft.tab, cell),
                f"{day_label(day)} is used, as you chose, and not {quoted(cell.text)}.",
            )
        elif cell:
            day = self._day(draft.tab, cell, written)
        elif day is None:
            self._ask(Question.DATE, draft.tab, draft.where, "This game has no date. Say when it was played.")
        at = written.at if written else None
        if (clock := draft.about.get(Field.TIME)) and (at := read_time(clock.text)) is None:
            self.findings.problems.add(
                place_of(draft.tab, clock), f"{quoted(clock.text)} is not a time. Write one such as 19:30."
            )
        if day is None:
            return None
        try:
            moment = moment_played(day if at is None else datetime.combine(day, at), self.club)
        except InvalidEntry as error:
            where = f"{place_of(draft.tab, cell)}, {quoted(cell.text)}" if cell else ""
            self.findings.problems.add(where.lstrip(", "), f"{error} Correct the date.")
            return None
        return day if at is None else moment.astimezone(self.club.zone)

    def _day(self, tab: str, cell: Cell, written: Written | None) -> date | None:
        where, text, chosen = place_of(tab, cell), quoted(cell.text), self.choices
        if written is None:
            self.findings.problems.add(where, f"{text} is not a date. Write one such as 2026-03-13.")
            return None
        year = written.year or (chosen.day and chosen.day.year)
        if not year:
            advice = "Add the year, or give any date in that year."
            self._ask(Question.DATE, cell.text, where, f"{text} has no year. {advice}")
            return None
        if chosen.day:
            use = "is used only for games that have no date" if written.year else "gives only the year"
            self.findings.notes.add("", f"{day_label(chosen.day)} {use}.")
        day_first = chosen.day_first
        if day_first is None and len(self.orders) == 1:
            [(day_first, proof)] = self.orders.items()
            if written.ambiguous:
                self.findings.notes.add(
                    "", f"Dates are read {_order(day_first)}, as {quoted(proof)} must be."
                )
        if day_first is None and (written.ambiguous or (written.either_way and len(self.orders) > 1)):
            self._ask_order(where, cell, written, year)
            return None
        try:
            return written.as_date(year, day_first=bool(day_first))
        except ValueError:
            how = f" when read {_order(day_first)}" if written.either_way and day_first is not None else ""
            question = Question.DATE_ORDER if how and chosen.day_first is not None else None
            self.findings.problems.add(where, f"{text} is not a real date{how}. Correct it.", question)
            return None

    def _ask_order(self, where: str, cell: Cell, written: Written, year: int) -> None:
        if len(self.orders) > 1:
            if not written.ambiguous and cell.text not in self.orders.values():
                return
            text = (
                f"{quoted(cell.text)} is in a file that has both {quoted(self.orders[True])} and "
                f"{quoted(self.orders[False])}. Write every date the same way round."
            )
        else:
            try:
                one, other = (written.as_date(year, day_first=first) for first in (True, False))
            except ValueError:
                self.findings.problems.add(where, f"{quoted(cell.text)} is not a real date. Correct it.")
                return
            text = (
                f"{quoted(cell.text)} could be {one.day} {one:%B} or {other.day} {other:%B}. "
                "Say whether dates are day-first or month-first."
            )
        self._ask(Question.DATE_ORDER, cell.text, where, text)


def _order(day_first: bool) -> str:
    return "day-first" if day_first else "month-first"


def _named_kind(draft: Draft) -> str | None:
    """The Game column may hold only a number, and leave the name to a title or another column."""
    cells = (draft.about.get(Field.GAME), draft.about.get(Field.ID), draft.titles.get(Field.GAME))
    first = cells[0]
    if first and len(squeeze(first.text)) > 2 and not any(map(str.isdigit, first.text)):
        cells = (first, None, None)
    return next((kind for cell in cells if cell and (kind := find_game(cell.text)[0])), None)


def _written(draft: Draft) -> Written | None:
    if (cell := draft.about.get(Field.DATE)) is None:
        return None
    found = None if Field.DATE in draft.from_columns else find_date(cell.text)
    return found[0] if found else read_date(cell.text) or read_short_date(cell.text)
