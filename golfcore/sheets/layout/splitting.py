"""Telling games apart where no date, time or game number does."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from golfcore.games.names import name_key
from golfcore.sheets.files.grid import Tab
from golfcore.sheets.findings import Findings, place
from golfcore.sheets.layout.model import Block, Game, Mark, Shape
from golfcore.sheets.layout.runs import LINES, is_dated, is_whole, read_runs
from golfcore.sheets.words import SUMS, Field

Item = TypeVar("Item")
Line = tuple[int, Mark]  # a row's number and its mark
Lines = list[Line]
_TELL_APART = "Correct the name, or tell the games apart with a Game or Time column or an empty row."


def split_games(tab: Tab, block: Block, numbers: Sequence[int], findings: Findings) -> Iterator[Game]:
    runs = read_runs(tab, block, numbers)
    pars = [n for n in numbers if block.row(n).role is Field.PAR] if block.shape is Shape.PLAYER else []
    one_course = pars if len(pars) == 1 and not is_dated(tab, block, pars[0]) else []
    splitter = _Splitter(tab, block, findings)
    splitter.gaps_part_games = len(runs) > 1 and all(
        splitter.after_gap(run.rows[0]) and not block.row(run.rows[0] - 1).name for run in runs[1:]
    )
    runs.reverse()
    while runs:  # a long sheet's runs are let go as their games are made
        run = runs.pop()
        lines = [(number, block.row(number)) for number in run.rows]
        for game in splitter.games(lines, named=Field.TIME in run.about or Field.ID in run.about):
            rows = [number for number, _ in game]
            rows = rows if set(one_course) <= set(rows) else one_course + rows
            in_turn = range(rows[0], rows[0] + len(rows))
            yield Game(block, in_turn if rows == list(in_turn) else array("i", rows), run.about)


class _Splitter:
    def __init__(self, tab: Tab, block: Block, findings: Findings) -> None:
        self.tab, self.block, self.shape, self.findings = tab, block, block.shape, findings
        self.name_column = block.fields().get(Field.PLAYER)
        self.gaps_part_games = False  # the sheet leaves an empty row between its other games
        rows = list(filter(any, tab.rows[block.header : block.header + min(len(block.rows), 5000)]))
        columns = block.having(Field.DATE, Field.DAY, Field.TIME, Field.GAME)
        self.once_a_game = [c for c in columns if sum(bool(row[c]) for row in rows) * 2 <= len(rows)]

    def after_gap(self, number: int) -> bool:
        return number > self.block.header + 1 and self.block.row(number - 1).role not in LINES

    def games(self, lines: Lines, *, named: bool) -> Iterator[Lines]:
        """`named` says that the rows share a time or a game number."""
        if self.shape is Shape.GAME:
            yield from ([line] for line in lines if line[1].role is Field.SCORE)
            return
        for part in self._at_dates(lines) if self.once_a_game else [lines]:
            if self.shape in (Shape.SCORE, Shape.HOLE):
                yield from self._at_restarts(part, named=named)
            else:
                for card in _at_par_rows(part, named=named):
                    pars = [line for line in card if line[1].role is Field.PAR]
                    players = [[line] for line in card if line[1].role is Field.SCORE]
                    yield from (pars + game for game in self._at_repeats(players, named=named))

    def _are_whole(self, parts: list[Lines]) -> bool:
        return all(is_whole(self.block, [number for number, _ in part]) for part in parts)

    def _at_dates(self, lines: Lines) -> list[Lines]:
        """Where the date is given once a game, giving it again starts another."""

        def starts(before: Line, line: Line) -> bool:
            dated = any(self.tab.rows[line[0] - 1][column] for column in self.once_a_game)
            return dated and line[1].role not in SUMS and before[1].role is not Field.PAR

        parts = _cut(lines, starts)
        return parts if len(parts) == 1 or self._are_whole(parts) else [lines]

    def _at_restarts(self, lines: Lines, *, named: bool) -> list[Lines]:
        scores = [mark for _, mark in lines if mark.role is Field.SCORE]
        steps = Counter(after.hole - mark.hole for mark, after in pairwise(scores))
        if steps[-1] > steps[1] and len(scores) == len(lines):  # newest first
            return self._at_restarts(lines[::-1], named=named)[::-1]
        if self.shape is Shape.SCORE and scores:
            same_player = sum(mark.name == after.name for mark, after in pairwise(scores))
            if same_player > steps[0] and steps[1] * 3 >= len(scores):
                return self._at_repeats(_cards(lines), named=named)
            if len(steps) == 1 and steps[0]:  # games of one hole
                return self._at_repeats([[line] for line in lines], named=named)
        games: list[Lines] = [[]]
        first = last = 0
        for line in lines:
            if hole := line[1].hole:
                again = hole < last or (hole == last == first and self.shape is Shape.HOLE)
                if again and hole in (1, first):
                    games.append([])
                    first = 0
                first, last = first or hole, hole
            games[-1].append(line)
        # Rows in no order, in which nobody has a hole twice, are one game.
        if len(games) > 1 and len({(name_key(mark.name), mark.hole) for mark in scores}) == len(scores):
            in_order = (steps[0] + steps[1] + len(games)) * 10 >= len(scores) * 9
            return games if in_order and self._are_whole(games) else [lines]
        return games

    def _at_repeats(self, cards: list[Lines], *, named: bool) -> list[Lines]:
        """Each card is one player's rows. Nobody has two in one game."""
        names = [name_key(card[0][1].name) for card in cards]
        gaps = [index for index, card in enumerate(cards) if index and self.after_gap(card[0][0])]
        gaps_fit = bool(gaps) and all(len(set(part)) == len(part) > 1 for part in _slices(names, gaps))
        if len(set(names)) == len(names):
            cuts = gaps if gaps_fit and self.gaps_part_games and not named else []
            if cuts:
                self.findings.notes.add(self._place(cards[cuts[0]]), "A new game is read from the gap above.")
            elif gaps_fit and not named:
                self.findings.notes.add(
                    self._place(cards[gaps[0]]),
                    "The players above and below the gap are read as one game. "
                    "If they are two, add a Game or Time column.",
                )
        else:
            cuts = gaps if gaps_fit else self._repeats(cards, names)
        return [
            [line for card in part for line in card]
            for part in _slices(cards, cuts)
            if len(part) > 1 or (part and not cuts)
        ]

    def _repeats(self, cards: list[Lines], names: list[str]) -> list[int]:
        cuts: list[int] = []
        seen: set[str] = set()
        for index, name in enumerate(names):
            if name in seen:
                cuts.append(index)
                seen = set()
            seen.add(name)
        for cut, (before, after) in zip(cuts, pairwise(_slices(names, cuts)), strict=True):
            name, where = cards[cut][0][1].name, self._place(cards[cut])
            if min(len(before), len(after)) < 2:
                self.findings.problems.add(where, f"{name} appears twice in this game. {_TELL_APART}")
            elif len(before) == 2 or before[-1] in after or before[0] == after[0]:
                self.findings.notes.add(where, f"{name} appears again, so a new game is read from here.")
            else:
                self.findings.problems.add(
                    where,
                    f"{name} appears again, and {cards[cut - 1][0][1].name} could belong to either game. "
                    + _TELL_APART,
                )
        return cuts

    def _place(self, card: Lines) -> str:
        return place(self.block.tab, card[0][0], self.name_column)


def _cut(lines: Lines, between: Callable[[Line, Line], bool]) -> list[Lines]:
    return _slices(lines, [index for index, pair in enumerate(pairwise(lines), start=1) if between(*pair)])


def _slices(items: list[Item], cuts: Sequence[int]) -> list[list[Item]]:
    return [items[start:end] for start, end in pairwise([0, *cuts, len(items)])]


def _at_par_rows(lines: Lines, *, named: bool) -> list[Lines]:
    pars = [mark.role is Field.PAR for _, mark in lines]
    if not any(pars) or (sum(pars) == 1 and named):
        return [lines]
    closes = pars[-1] and not pars[0]
    return _cut(lines, lambda before, line: (before if closes else line)[1].role is Field.PAR)


def _cards(lines: Lines) -> list[Lines]:
    """Rows that go player by player, as a list for each."""

    def starts_card(one: Line, other: Line) -> bool:
        before, mark = one[1], other[1]
        restarts = mark.hole == 1 and (before.hole > 1 or before.role in SUMS)
        return name_key(mark.name) != name_key(before.name) or restarts

    cards: list[Lines] = []
    latest: dict[str, tuple[Lines, set[int]]] = {}
    for card in _cut(lines, starts_card):
        key, holes = name_key(card[0][1].name), {mark.hole for _, mark in card if mark.hole}
        earlier, has = latest.get(key, ([], set()))
        if earlier and not holes & has:  # the back nine, or a score that was added later
            earlier += card
            has |= holes
        else:
            cards.append(card)
            latest[key] = card, holes
    return cards
