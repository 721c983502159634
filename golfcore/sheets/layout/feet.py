"""Rows of numbers with no name, hole or date, which are held against the rows above them."""

from golfcore.sheets.cells import amount
from golfcore.sheets.files.grid import Tab
from golfcore.sheets.findings import Findings, Question, place, quoted
from golfcore.sheets.layout.answers import AS_ANSWERED, row_name
from golfcore.sheets.layout.figures import Series, figure_of, is_far_from, is_running_total
from golfcore.sheets.layout.model import Block, Mark, Shape
from golfcore.sheets.words import Field

_FURTHEST = 5000  # rows that a foot is held against
_DEEPEST = 5  # rows that the foot of a sheet may have


def settle_feet(tab: Tab, block: Block, findings: Findings) -> None:
    if block.shape is not Shape.SCORE and block.score_columns():
        _Feet(tab, block, findings).settle()


class _Feet:
    def __init__(self, tab: Tab, block: Block, findings: Findings) -> None:
        self.rows, self.block, self.findings = tab.rows, block, findings
        holes = list(block.numbered(Field.SCORE).values())
        self.columns = block.having(Field.ONE_PLAYER) or holes or block.score_columns()
        self.date = next(iter(block.having(Field.DATE, Field.DAY) or block.having(Field.ID)), None)
        self.above: list[int] = []  # the rows of scores so far
        self.starts = [0]  # where among them a game, or a stretch after a foot, begins

    def _date(self, number: int) -> str:
        return "" if self.date is None else self.rows[number - 1][self.date]

    def _is_bare(self, number: int, mark: Mark) -> bool:
        if mark.name or mark.hole or mark.reason == AS_ANSWERED:
            return False
        return self.block.shape is not Shape.GAME or not any(map(str.isdigit, self._date(number)))

    def _values(self, number: int) -> Series:
        return [amount(self.rows[number - 1][column]) for column in self.columns]

    def settle(self) -> None:
        block, above = self.block, self.above
        scored = [
            number
            for number, mark in zip(block.numbers(), block.rows, strict=True)
            if mark.role is Field.SCORE
        ]
        bare = {number for number in scored if self._is_bare(number, block.row(number))}
        # Where games often go without a date, only the sheet's last rows can be feet.
        habit = block.shape is Shape.GAME and len(bare.difference(scored[-_DEEPEST:])) * 4 > len(
            scored[:-_DEEPEST]
        )
        habit = habit or (block.shape is Shape.GAME and self.date is None)
        bare = bare.intersection(scored[-_DEEPEST:]) if habit else bare
        for number, mark in zip(block.numbers(), block.rows, strict=True) if bare else ():
            if number in bare:
                mark = block.rows[number - block.header - 1] = self._foot(number, habit=habit)
            new_night = bool(mark.name and above) and self._date(number) not in ("", self._date(above[-1]))
            if (mark.hole == 1 or new_night or mark.role not in (Field.SCORE, Field.EMPTY)) and self.starts[
                -1
            ] < len(above):
                self.starts.append(len(above))
            if mark.role is Field.SCORE:
                above.append(number)

    def _figure(self, number: int) -> str | None:
        follows = self.block.shape is Shape.PLAYER and self.above
        if follows and is_running_total(self._values(number), self._values(self.above[-1])):
            return "a running total of the scores"
        for start in dict.fromkeys([*self.starts[:-4:-1], 0]):
            if 1 < len(self.above) - start <= _FURTHEST:
                stretch = [self._values(each) for each in self.above[start:]]
                if figure := figure_of(self._values(number), stretch):
                    return figure
        return None

    def _foot(self, number: int, *, habit: bool) -> Mark:
        block, figure, fields = self.block, self._figure(number), self.block.fields()
        is_sum = bool(figure and figure.startswith("the sum"))
        label = self.rows[number - 1][fields[Field.HOLE]] if Field.HOLE in fields else ""
        if block.shape is Shape.HOLE and (is_sum or not (figure or label)):
            return Mark(Field.TOTAL, figure or "by its place")
        if figure and (is_sum or not habit):
            self.findings.notes.add(place(block.tab, number), f"Left out, since it is {figure} above.")
            return Mark(Field.IGNORE, figure)
        if block.shape is Shape.GAME:
            return self._game_or_not(number, figure, habit=habit)
        fault = "These scores have no name. Add the player's."
        if label:
            fault = f"{quoted(label)} is not the number of a hole. Write a number from 1, or delete the row."
        self.findings.problems.add(
            place(block.tab, number, fields.get(Field.HOLE if label else Field.PLAYER)), fault
        )
        return Mark(Field.IGNORE, "not understood")

    def _game_or_not(self, number: int, figure: str | None, *, habit: bool) -> Mark:
        where, values = place(self.block.tab, number), self._values(number)
        others = [self._values(each) for each in self.above[-50:]]
        if (figure and values not in others) or is_far_from(values, others):
            figure = figure or "a figure about the scores"
            text = f"This could be a game, or {figure} above. Say which {row_name(number)} is."
            subject = row_name(number, self.block.tab)
            self.findings.problems.ask(Question.ROLE, where, text, subject, Field.IGNORE, Field.SCORE)
            return Mark(Field.IGNORE, figure, sure=False)
        if not habit and not self._date(number):
            self.findings.notes.add(
                where, "This row has no date, and is read as another game on the day above."
            )
        return self.block.row(number)
