"""Sorting a block's rows by the date, time and game that they carry or inherit."""

from array import array
from collections.abc import Hashable, Iterator, MutableSequence, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import lru_cache, partial
from itertools import islice, pairwise
from operator import itemgetter

from golfcore.games.names import name_key
from golfcore.sheets.cells import is_blank, whole_number
from golfcore.sheets.dates import read_date, read_time
from golfcore.sheets.files.grid import Tab
from golfcore.sheets.findings import Cell
from golfcore.sheets.layout.captions import cells_of, read_captions
from golfcore.sheets.layout.model import About, Block, Shape
from golfcore.sheets.layout.rows import WORDS_IN_A_CAPTION
from golfcore.sheets.words import ABOUT, DATE_PARTS, SUMS, Field, find_game, squeeze

LINES = frozenset([Field.SCORE, Field.PAR, *SUMS])  # the rows that a game is made of
_DITTO = frozenset(['"', "''", "〃", "”", "ditto"])
_ONE_SITTING = timedelta(minutes=30)  # between two scores that are stamped as they are sent in
_SAMPLED = 2000


@dataclass(slots=True)
class Run:
    """Rows that nothing written on them tells apart. They are one game or several."""

    about: About
    key: tuple[Hashable, ...]
    rows: MutableSequence[int] = field(default_factory=partial(array, "i"))


def read_runs(tab: Tab, block: Block, numbers: Sequence[int]) -> list[Run]:
    runs = [run for run in _runs(tab, block, numbers) if run.rows]
    if block.shape is Shape.PLAYER and runs and block.row(runs[0].rows[0]).role is Field.PAR:
        # A Par row that heads a game but has no date of its own has fallen in with the game before.
        for run, following in pairwise(runs):
            if (
                run.rows
                and block.row(run.rows[-1]).role is Field.PAR
                and not is_dated(tab, block, run.rows[-1])
            ):
                following.rows.insert(0, run.rows.pop())
    return _gather(block, [run for run in runs if run.rows])


class Sayings:
    """What each row says about its game."""

    def __init__(self, tab: Tab, block: Block) -> None:
        self.tab, fields = tab, block.fields()
        self.columns = {each: fields[each] for each in ABOUT if each in fields}
        self.parts = {each: fields[each] for each in DATE_PARTS if each in fields}
        self.carried = dict.fromkeys(DATE_PARTS, "")  # a year or a month may be written only when it changes
        columns = [*self.columns.values(), *self.parts.values()]
        self.written = itemgetter(*columns) if columns else lambda _: None

    def of(self, number: int) -> About:
        row = self.tab.rows[number - 1]
        said = {
            each: Cell(row[column], number, column)
            for each, column in self.columns.items()
            if row[column]
            and row[column] not in _DITTO
            and (each is Field.COURSE or not is_blank(row[column]))
        }
        if any(row[column] for column in self.parts.values()):
            self.carried |= {
                each: str(whole_number(row[c]) or row[c]) for each, c in self.parts.items() if row[c]
            }
            year, month, day = self.carried.values()
            if month.isdecimal() and 1 <= int(month) <= 12:
                month = _MONTHS[int(month) - 1]
            said[Field.DATE] = Cell(f"{day} {month} {year}".strip(), number, self.parts[Field.DAY])
        return said


_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def _runs(tab: Tab, block: Block, numbers: Sequence[int]) -> Iterator[Run]:
    sayings, clock = Sayings(tab, block), _Clock(tab, block)
    run, captions = Run(block.titles, (0, *about_key(block.titles))), 0
    last_written: object = None
    rows, marks, first, written_on = tab.rows, block.rows, block.header + 1, sayings.written
    for number in reversed(numbers) if clock.backwards else numbers:
        mark = marks[number - first]
        if mark.role is not Field.SCORE:
            if mark.role is Field.CAPTION:
                yield run
                said = read_captions(cells_of(number, rows[number - 1]), most_other_words=WORDS_IN_A_CAPTION)
                about, captions, last_written = _carry(run.about, said, block.titles), captions + 1, None
                run = Run(about, (captions, *about_key(about)))
            if mark.role not in LINES:
                continue
        if (written := written_on(rows[number - 1])) != last_written and (mark.name or mark.role not in SUMS):
            last_written = written
            about = _carry(run.about, sayings.of(number), block.titles)
            key = captions, *about_key(about)
            if key != run.key and clock.may_move and clock.only_moved(run, about, key, number):
                last_written = None  # the next game may start under the same date
            elif key != run.key:
                yield run
                run = Run(about, key)
        run.rows.append(number)
    yield run


class _Clock:
    """A game may go on while its date or time moves: each score or hole may have a stamp of its own."""

    def __init__(self, tab: Tab, block: Block) -> None:
        self.block, sayings = block, Sayings(tab, block)
        numbers = list(islice((n for n in block.numbers() if block.row(n).role is Field.SCORE), _SAMPLED))
        moments = [moment for number in numbers if (moment := _moment(sayings.of(number)))]
        # With one row in two sharing its time, the time is the game's.
        self.stamped = (
            block.shape is not Shape.GAME
            and len({m for m in moments if m.time() != time()}) * 2 > len(numbers) + 1
        )
        self.backwards = self.stamped and moments == sorted(moments, reverse=True)
        holes = [block.row(number).hole for number in (numbers[::-1] if self.backwards else numbers)]
        in_turn = sum(after in (1, hole, hole + 1) for hole, after in pairwise(holes))
        self.may_move = self.stamped or (any(holes) and in_turn >= (len(holes) - 1) * 0.9)
        self.run: Run | None = None
        self.latest: datetime | None = None

    def only_moved(self, run: Run, about: About, key: tuple[Hashable, ...], number: int) -> bool:
        mark = self.block.row(number)
        if (
            not run.rows
            or run.key[3:] != key[3:]
            or run.key[0] != key[0]
            or (mark.hole < 2 and not self.stamped)
        ):
            return False
        latest, now = self.latest if run is self.run else _moment(run.about), _moment(about)
        if not latest or not now or now < latest or mark.role is not Field.SCORE:
            return False
        so_far = [each for n in run.rows[-150:] if (each := self.block.row(n)).role is Field.SCORE]
        own = [each.hole for each in so_far if each.name == mark.name]
        if mark.hole > 1 and so_far:
            goes_on = (
                mark.hole == own[-1] + 1 if own else mark.hole - so_far[-1].hole in (0, 1) and mark.hole != 10
            )
        else:
            by_holes = len(so_far) > 1 and so_far[0].hole == so_far[1].hole < so_far[-1].hole
            goes_on = not own and not by_holes and now - latest < _ONE_SITTING
        if goes_on:
            self.run, self.latest = run, now
        return goes_on


def _moment(about: About) -> datetime | None:
    """Good for putting rows in order, and no more."""
    written = read_date(about[Field.DATE].text) if Field.DATE in about else None
    at = read_time(about[Field.TIME].text) if Field.TIME in about else written and written.at
    try:
        day = (
            written.as_date(written.year or 2000, day_first=written.order_shown is not False)
            if written
            else date.min
        )
    except ValueError:
        return None
    return datetime.combine(day, at or time(), None) if written or at else None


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
    return tuple([_sense(each, about[each].text) if each in about else None for each in ABOUT])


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


def is_dated(tab: Tab, block: Block, number: int) -> bool:
    """Whether the row itself says which game it belongs to."""
    return any(tab.rows[number - 1][column] for column in block.having(*ABOUT, *DATE_PARTS))


def is_whole(block: Block, rows: Sequence[int]) -> bool:
    """Whether these rows could be a game on their own."""
    scores = [mark for mark in map(block.row, rows) if mark.role is Field.SCORE]
    enough = block.shape in (Shape.HOLE, Shape.GAME) or len({name_key(mark.name) for mark in scores}) > 1
    return enough and min((mark.hole for mark in scores), default=0) in (0, 1, 10)


def _gather(block: Block, runs: list[Run]) -> list[Run]:
    """In a sheet sorted by player or by score, a game's rows lie apart."""
    by_key: dict[Hashable, list[Run]] = {}
    for run in runs:
        by_key.setdefault(run.key, []).append(run)
    gathered = []
    for alike in by_key.values():
        named = Field.TIME in alike[0].about or Field.ID in alike[0].about
        if len(alike) > 1 and (named or not all(is_whole(block, run.rows) for run in alike)):
            alike = [Run(alike[0].about, alike[0].key, array("i", (n for run in alike for n in run.rows)))]
        gathered += alike
    return sorted(gathered, key=lambda run: run.rows[0])
