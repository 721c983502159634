"""The one form in the middle: every shape of sheet as rows of game, player, hole, text and cell."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import islice, pairwise

from golfcore.games.names import spaced_key
from golfcore.sheets.cells import is_blank, whole_number
from golfcore.sheets.files.grid import MAX_GAMES, Row, check_limit
from golfcore.sheets.findings import Cell
from golfcore.sheets.layout.captions import read_captions
from golfcore.sheets.layout.model import SAMPLED, About, Block, Mark
from golfcore.sheets.words import ABOUT_COLUMNS, DATE_PARTS, SCORING, SEATING, SUMS, Field, par_in_heading

_OF_THE_GAME = {Field.PAR, Field.COUNT, Field.RULES, Field.STATUS}
_OF_ONE_NIGHT = (Field.TIME, Field.ID, Field.TABLE, Field.COURSE, Field.OFFSET)


@dataclass(eq=False, slots=True)
class Occasion:
    """What the sheet says about the game that some scores belong to."""

    source: "Source"
    about: About
    part: tuple[int, int]  # scores in different parts of a block are in different games


@dataclass(eq=False, slots=True)
class Score:
    game: Occasion
    player: str  # empty for what belongs to the game, such as a par
    key: str  # the same for every spelling of the player's name
    hole: int  # 0 where nothing numbers it
    role: Field  # a score, or what is said beside one: a hand, a total, a par
    text: str
    row: int
    column: int


def scores_of(blocks: list[Block]) -> Iterator[Score]:
    for block in blocks:
        steps = Counter(b.hole - a.hole for a, b in pairwise(islice(block.rows.values(), SAMPLED)))
        source = Source(block)
        if source.by_game:  # known at once, since a row is a game
            check_limit(sum(mark.role is Field.SCORE for mark in block.rows.values()), MAX_GAMES, "games")
        scores = source.scores()
        is_newest_first = steps[-1] > steps[1] * 3
        yield from sorted(scores, key=lambda score: -score.row) if is_newest_first else scores


class Source:
    """Reads one block, and keeps what the splitter needs to know about it."""

    def __init__(self, block: Block) -> None:
        self.block = block
        self.tab = block.tab.name
        self.by_hole = bool(block.having(Field.HOLE))
        self.by_game = bool(block.having(Field.ONE_PLAYER)) and not self.by_hole
        self.pars: list[Score] = []  # for games that have none of their own
        self.restated: set[int] = set()  # the rows that give the date, where that is given once a game
        self.after_gaps = {n for n in block.rows if n - 1 not in block.rows and n - 1 != block.header}
        self._about = dict(block.titles)
        self._columns = block.having(*ABOUT_COLUMNS)
        self._about_in = block.picker(*ABOUT_COLUMNS)
        self._stated: Row = ()
        self._turn = block.header  # the row at which games were last parted
        self._occasions: dict[int, Occasion] = {}  # by the columns' part
        roles = {*_OF_THE_GAME, *SCORING, *SEATING, Field.PENALTY, None if self.by_hole else Field.WINNER}
        self._values = [(column, mark) for column, mark in block.columns.items() if mark.role in roles]
        self._key_of = cache(spaced_key)
        self._meanings = cache(self._meanings_in)
        rows = [block.tab.rows[number - 1] for number in islice(block.rows, SAMPLED)]
        sparse = block.having(Field.DATE, Field.DAY, Field.TIME, Field.GAME)
        self._once_a_game = [c for c in sparse if sum(bool(row[c]) for row in rows) * 2 <= len(rows)]
        # A form stamps each score with its own time, which is then not a game's.
        times = map(block.picker(Field.DATE, Field.TIME), rows)
        is_one_score = len(block.having(Field.SCORE, Field.ONE_PLAYER)) <= 1 and not block.holes_across
        self.is_stamped = is_one_score and sum(a != b and all(b) for a, b in pairwise(times)) > len(rows) / 2

    def scores(self) -> Iterator[Score]:
        block = self.block
        for column, mark in self._values:
            if mark.hole and (par := par_in_heading(block.headings[column])):
                cell = Cell(par, block.header, column)
                self.pars.append(Score(self._occasion(0), "", "", mark.hole, Field.PAR, *cell))
        pars = [number for number, mark in block.rows.items() if mark.role is Field.PAR]
        lines = (
            [n for n, mark in block.rows.items() if mark.role not in (Field.IGNORE, *SUMS)] if pars else []
        )
        below = dict(pairwise(lines)) if pars and pars[-1] != lines[-1] else {}
        for number, mark in block.rows.items():
            if mark.role in (Field.CAPTION, Field.NEW_GAME):
                self._about |= read_captions(block.cells(number)) if mark.role is Field.CAPTION else {}
                self._turn = number
                self._occasions = {}
            if mark.role in (Field.CAPTION, Field.IGNORE):
                continue
            if mark.role is Field.PAR and not any(self._about_in(block.tab.rows[number - 1])):
                if len(pars) == 1:
                    self.pars += self._row(number, mark)
                    continue
                self._read_about(below.get(number, number))  # it is for the game below it
            elif mark.role not in SUMS:
                self._read_about(number)
            yield from self._row(number, mark)

    def _read_about(self, number: int) -> None:
        """A blank means "as above", but a new date starts afresh."""
        row = self.block.tab.rows[number - 1]
        if self._once_a_game and any(row[column] for column in self._once_a_game):
            self.restated.add(number)
        stated = self._about_in(row)
        if stated == self._stated or not any(stated):
            return
        self._stated = stated
        new: About = {}
        for column, text in zip(self._columns, stated, strict=True):
            role = self.block.columns[column].role
            if text.strip('"″”〃') and (role is Field.COURSE or not is_blank(text)):  # a ditto is a blank
                new[role] = Cell(f"{new[role].text} {text}" if role in new else text, number, column)
        old = self._about
        if new.keys() & DATE_PARTS and (old | new).keys() >= {Field.MONTH, Field.DAY}:
            new[Field.DATE] = _joined(old | new)
        if Field.DATE in new and Field.DATE in old and new[Field.DATE].text != old[Field.DATE].text:
            old = self.block.titles | {role: cell for role, cell in old.items() if role not in _OF_ONE_NIGHT}
        self._about = new if Field.ID in new and self.block.is_export else old | new
        self._occasions = {}

    def _occasion(self, part: int) -> Occasion:
        if part not in self._occasions:
            about = dict(self._about)
            if part and not self.block.holes_across:  # its heading names the night
                about |= read_captions([Cell(self.block.headings[part - 1], self.block.header, part - 1)])
            self._occasions[part] = Occasion(self, about, (self._turn, part))
        return self._occasions[part]

    def _meanings_in(self, line: Field, line_hole: int) -> list[tuple[int, Mark, Field, int]]:
        """Each cell's role and hole come from its column's mark and its row's together."""
        meanings = []
        for column, mark in self._values:
            role: Field = Field.SCORE if mark.role is Field.ONE_PLAYER else mark.role
            hole = line_hole or mark.hole
            if line is Field.PAR and role not in _OF_THE_GAME:
                if role is not Field.SCORE or not hole:
                    continue
                role = Field.PAR
            elif line in SUMS:
                if role not in (Field.SCORE, Field.TOTAL) or mark.hole:
                    continue
                role = line
            meanings.append((column, mark, role, hole))
        return meanings

    def _row(self, number: int, line: Mark) -> list[Score]:
        row = self.block.tab.rows[number - 1]
        scores = []
        for column, mark, role, hole in self._meanings(line.role, line.hole):
            if (text := row[column]) and not is_blank(text):
                player = mark.name or line.name if mark.beside is None else row[mark.beside]
                player = "" if role in _OF_THE_GAME else player
                game = self._occasions.get(mark.part) or self._occasion(mark.part)
                scores.append(Score(game, player, self._key_of(player), hole, role, text, number, column))
        return scores


def _joined(about: About) -> Cell:
    """A date that is split into columns."""
    year, month, day = (about[role].text if role in about else "" for role in DATE_PARTS)
    if 1 <= (number := whole_number(month) or 0) <= 12:
        month = f"{date(2000, number, 1):%b}"
    return about[Field.DAY]._replace(text=f"{whole_number(day) or day} {month} {whole_number(year) or year}")
