"""Which game each one is, and when it was played. Both may depend on the rest of the file."""

import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta, timezone
from itertools import product

from golfcore.clock import day_label
from golfcore.games.names import lookalike_key
from golfcore.games.registry import TABLE_GAMES, own_kind, table_game
from golfcore.sheets.choices import Choices
from golfcore.sheets.dates import Written, find_date, read_date, read_short_date, read_time
from golfcore.sheets.files.grid import Grid, Tab
from golfcore.sheets.findings import Cell, Findings, Question, place, place_of, quoted
from golfcore.sheets.layout.answers import row_name
from golfcore.sheets.layout.calendar import Calendar
from golfcore.sheets.layout.captions import cells_of, read_captions
from golfcore.sheets.layout.model import About, Block, Game
from golfcore.sheets.layout.rows import WORDS_IN_A_CAPTION
from golfcore.sheets.layout.runs import Sayings
from golfcore.sheets.words import Field, find_game, squeeze
from golfcore.wording import listed

_TITLES = listed([game.title for game in TABLE_GAMES.values()], "or")
NO_GAME = f"The game is not named. Say whether it is {_TITLES}."
NO_DATE = "This game has no date. Say when it was played."
_STAMP = re.compile(r"(\d+[-./]\d+[-./]\d+)[ T]")
_OFFSET = re.compile(r"UTC([+-])([01]\d):([0-5]\d)(?::([0-5]\d))?")


class Occasions:
    def __init__(self, grid: Grid, blocks: list[Block], choices: Choices, findings: Findings) -> None:
        self.grid, self.blocks, self.choices, self.findings = grid, blocks, choices, findings
        self.kinds: dict[str, set[str]] = {}  # those that each tab names
        self.dates: dict[str, tuple[str, Cell, Written | None]] = {}  # each spelling, where it is first
        self.days: dict[str, date | None] = {}
        self.played: tuple[About, datetime | date | None] = (
            {Field.ID: Cell("", 0, 0)},
            None,
        )  # of the last game
        titles: dict[Field, set[tuple[str, Cell]]] = {Field.GAME: set(), Field.DATE: set()}
        # An export brings its own games with it. The club's spelling of one that it knows comes first.
        own = [*_exported_own_games(grid, blocks), *choices.own_games]
        self.own = {lookalike_key(table_game(kind).title): kind for kind in own}
        for block in blocks:
            for about, is_title in _sayings(grid[block.tab], block):
                if kind := _named_kind(about, block.titles, self.own):
                    self.kinds.setdefault(block.tab, set()).add(kind)
                if (cell := about.get(Field.DATE)) and cell.text not in self.dates:
                    self.dates[cell.text] = block.tab, cell, _written(cell.text, is_title)
                for each in titles.keys() & about.keys() if is_title else ():
                    titles[each].add((block.tab, about[each]))
        # The user's word beats a lone title, but not a column or a title for each night.
        in_columns = {
            Field.DATE if role is Field.DAY else role for block in blocks for role in block.fields()
        }
        self.lone_titles = {each for each, cells in titles.items() if len(cells) == 1} - in_columns
        dates = [(cell, written) for _, cell, written in self.dates.values() if written]
        self.calendar = Calendar(dates, choices, findings)

    def kinds_in(self, block: Block) -> set[str]:
        return {*self.kinds.get(block.tab, ()), *filter(None, [self.choices.kind])}

    def ask_early(self) -> None:
        """What can be asked before the rows are sorted into games."""
        for tab, cell, written in self.dates.values() if Field.DATE not in self.lone_titles else ():
            self.calendar.day(tab, cell, written)
        where = place(self.blocks[0].tab, self.blocks[0].header + 1) if self.blocks else ""
        if where and not self.kinds and not self.choices.kind:
            self.findings.problems.ask(Question.GAME, where, NO_GAME)
        if where and not self.dates and not self.choices.day:
            self.findings.problems.ask(Question.DATE, where, NO_DATE)

    def settle(self, game: Game) -> None:
        game.kind = self._kind(game)
        game.definition = self.choices.own_games.get(game.kind or "")
        if game.about is not self.played[0]:
            self.played = game.about, self._played(game)
        game.played = self.played[1]

    def _kind(self, game: Game) -> str | None:
        named, chosen = _named_kind(game.about, game.block.titles, self.own), self.choices.kind
        tab, cell = game.block.tab, game.about.get(Field.GAME)
        if named and chosen and named != chosen:
            used, other = (chosen, named) if Field.GAME in self.lone_titles else (named, chosen)
            self.findings.notes.add(
                place(tab),
                f"Games that the sheet calls {table_game(named).title} are read as {table_game(used).title}"
                + (", as you chose." if used != named else f", and not as {table_game(other).title}."),
            )
            return used
        if named:
            return named
        if cell and _is_word(cell) and (tab in self.kinds or not chosen or "solitaire" in squeeze(cell.text)):
            text = f"{quoted(cell.text)} is not a table game. Write {_TITLES}, or delete its rows."
            self.findings.problems.ask(Question.GAME, place_of(tab, cell), text, cell.text)
            return None
        return chosen or (min(self.kinds[tab]) if len(self.kinds.get(tab, ())) == 1 else None)

    def _played(self, game: Game) -> datetime | date | None:
        tab, cell, day = game.block.tab, game.about.get(Field.DATE), self.choices.day
        written = cell and (self.dates[cell.text][2] if cell.text in self.dates else read_date(cell.text))
        if cell and day and Field.DATE in self.lone_titles:
            text = f"{day_label(day)} is used, as you chose, and not {quoted(cell.text)}."
            self.findings.notes.add(place_of(tab, cell), text)
        elif cell and not written and cell.row in game.rows and _may_be_label(cell.text):
            text = f"{quoted(cell.text)} is not a date. Ignore the row, or write its date if it is a game."
            subject, day = row_name(cell.row, tab), None
            self.findings.problems.ask(Question.ROLE, place_of(tab, cell), text, subject, Field.IGNORE)
        elif cell:
            day = self.days.get(cell.text) or self.calendar.day(tab, cell, written)
            if cell.text in self.dates:
                self.days[cell.text] = day
        at = written.at if written else None
        if (clock := game.about.get(Field.TIME)) and (at := read_time(clock.text)) is None:
            text = f"{quoted(clock.text)} is not a time. Write one such as 19:30."
            self.findings.problems.add(place_of(tab, clock), text)
        if day is None or at is None:
            return day
        return datetime.combine(day, at, self._offset(game) or at.tzinfo)

    def _offset(self, game: Game) -> timezone | None:
        for column in game.block.having(Field.OFFSET):
            text = self.grid[game.block.tab].rows[game.rows[0] - 1][column]
            if match := _OFFSET.fullmatch(text):
                ahead = timedelta(hours=int(match[2]), minutes=int(match[3]), seconds=int(match[4] or 0))
                return timezone(-ahead if match[1] == "-" else ahead)
            if text:
                where = place(game.block.tab, game.rows[0], column)
                self.findings.problems.add(
                    where, f"{quoted(text)} is not an offset. Write one such as UTC+01:00."
                )
        return None


def _sayings(tab: Tab, block: Block) -> Iterator[tuple[About, bool]]:
    """The dates and games that a block names, mostly once each, and whether a title does."""
    yield block.titles, True
    sayings, seen, last = Sayings(tab, block), set[object](), object()
    columns = block.having(Field.DATE, Field.GAME, Field.ID)
    for number, mark in zip(block.numbers(), block.rows, strict=True):
        row = tab.rows[number - 1]
        if mark.role is Field.CAPTION:
            yield read_captions(cells_of(number, row), most_other_words=WORDS_IN_A_CAPTION), True
        elif (written := sayings.written(row)) != last and mark.role in (Field.SCORE, Field.PAR):
            last = written
            # A stamp's time shows nothing about its date.
            texts = {stamp[1] if (stamp := _STAMP.match(row[c])) else row[c] for c in columns}
            if sayings.parts or not texts <= seen:
                seen |= texts
                yield sayings.of(number), False


def _is_word(cell: Cell) -> bool:
    return len(squeeze(cell.text)) > 2 and not any(map(str.isdigit, cell.text))


def _may_be_label(text: str) -> bool:
    """Such as `Best 2 of 3` or `Season 2026`. A misspelt date has more digits, or starts with one."""
    return text[:1].isalpha() and sum(map(str.isdigit, text)) <= len("2026")


def _exported_own_games(grid: Grid, blocks: list[Block]) -> Iterator[str]:
    for block in blocks:
        for named, defined in product(block.having(Field.GAME), block.having(Field.DEFINITION)):
            yield from map(
                own_kind, {row[named] for row in grid[block.tab].rows[block.header :] if row[defined]}
            )


def _named_kind(about: About, titles: About, own: dict[str, str]) -> str | None:
    """The Game column may hold only a number, and leave the name to a title or another column."""
    first = about.get(Field.GAME)
    if first and lookalike_key(first.text) in own:
        return own[lookalike_key(first.text)]
    if first and ((kind := find_game(first.text)[0]) or _is_word(first)):
        return kind
    cells = (about.get(Field.ID), titles.get(Field.GAME))
    return next((kind for cell in cells if cell and (kind := find_game(cell.text)[0])), None)


def _written(text: str, is_title: bool) -> Written | None:
    found = find_date(text) if is_title else None
    return found[0] if found else read_date(text) or read_short_date(text)
