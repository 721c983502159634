"""Telling games apart where no date, time or game number does."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from golfcore.games.names import name_key
from golfcore.sheets.cells import LARGE_SCORE, added_up
from golfcore.sheets.findings import Findings, place
from golfcore.sheets.layout.blocks import Section
from golfcore.sheets.layout.headers import Shape
from golfcore.sheets.layout.runs import Holds, SheetRow, is_whole
from golfcore.sheets.words import Field, field_of

Item = TypeVar("Item")
Lines = list[SheetRow]
_MANY_GAMES = 4
_TELL_APART = "Correct the name, or tell the games apart with a Game or Time column or an empty row."


class Splitter:
    def __init__(self, section: Section, findings: Findings, *, gaps_part_games: bool) -> None:
        self.section, self.shape, self.findings = section, section.header.shape, findings
        self.gaps_part_games = gaps_part_games  # the sheet leaves an empty row between its other games

    def games(self, lines: Lines, *, named: bool) -> Iterator[Lines]:
        """`named` says that the rows share a time or a game number."""
        if self.shape in (Shape.GAME, Shape.TOTAL):
            self._check_are_totals(lines)
        if self.shape is Shape.GAME:
            yield from ([line] for line in lines)
            return
        for part in self._at_dates(lines):
            if self.shape in (Shape.SCORE, Shape.HOLE):
                yield from self._at_restarts(part, named=named)
            else:
                for card in _at_par_rows(part, named=named):
                    pars = [line for line in card if line.holds is Holds.PARS]
                    players = [[line] for line in card if line.holds is Holds.SCORES]
                    yield from (pars + game for game in self._at_repeats(players, named=named))

    def _check_are_totals(self, lines: Lines) -> None:
        """Many small numbers for one player on one night may be holes that nobody numbered."""
        header = self.section.header
        if Field.COUNT in header.fields or max(Counter(line.name for line in lines).values()) < _MANY_GAMES:
            return
        columns = header.score_columns
        small = all((added_up(line.row[column]) or 0) <= LARGE_SCORE for line in lines for column in columns)
        if small and field_of(self.section.headings[columns[0]]) is not Field.TOTAL:
            self.findings.problems.add(
                place(self.section.tab, lines[0].number),
                "These rows could be the holes of one game or the totals of several. "
                "Number them in a Hole column or a Game column.",
            )

    def _at_dates(self, lines: Lines) -> list[Lines]:
        """Where the date is given once a game, giving it again starts another."""
        parts = _cut(lines, lambda before, line: line.marked and before.holds is not Holds.PARS)
        return parts if len(parts) == 1 or all(is_whole(part, self.shape) for part in parts) else [lines]

    def _at_restarts(self, lines: Lines, *, named: bool) -> list[Lines]:
        scores = [line for line in lines if line.holds is Holds.SCORES]
        steps = Counter(after.hole - line.hole for line, after in pairwise(scores))
        if steps[-1] > steps[1] and len(scores) == len(lines):  # newest first
            return self._at_restarts(lines[::-1], named=named)[::-1]
        same_player = sum(line.name == after.name for line, after in pairwise(scores))
        if (
            self.shape is Shape.SCORE
            and len(scores)
            and same_player > steps[0]
            and steps[1] * 3 >= len(scores)
        ):
            return self._at_repeats(_cards(lines), named=named)
        if self.shape is Shape.SCORE and len(steps) == 1 and steps[0]:  # games of one hole
            return self._at_repeats([[line] for line in lines], named=named)
        games: list[Lines] = [[]]
        first = last = 0
        for line in lines:
            if line.holds is not Holds.SUMS:
                again = line.hole < last or (line.hole == last and self.shape is Shape.HOLE and last == first)
                if again and line.hole in (1, first):
                    games.append([])
                    first = 0
                first, last = first or line.hole, line.hole
            games[-1].append(line)
        in_order = (steps[0] + steps[1] + len(games)) * 10 >= len(scores) * 9
        cells = {(name_key(line.name), line.hole) for line in scores}
        shuffled = not in_order or not all(is_whole(game, self.shape) for game in games)
        return [lines] if shuffled and len(cells) == len(scores) else games

    def _at_repeats(self, cards: list[Lines], *, named: bool) -> list[Lines]:
        """Each card is one player's rows. Nobody has two in one game."""
        names = [name_key(card[0].name) for card in cards]
        gaps = [index for index, card in enumerate(cards) if index and card[0].after_gap]
        by_gaps = _slices(names, gaps)
        gaps_fit = bool(gaps) and all(len(set(part)) == len(part) > 1 for part in by_gaps)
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
            name, where = cards[cut][0].name, self._place(cards[cut])
            if min(len(before), len(after)) < 2:
                self.findings.problems.add(where, f"{name} appears twice in this game. {_TELL_APART}")
            elif len(before) == 2 or before[-1] in after or before[0] == after[0]:
                self.findings.notes.add(where, f"{name} appears again, so a new game is read from here.")
            else:
                self.findings.problems.add(
                    where,
                    f"{name} appears again, and {cards[cut - 1][0].name} could belong to either game. "
                    + _TELL_APART,
                )
        return cuts

    def _place(self, card: Lines) -> str:
        return place(self.section.tab, card[0].number, self.section.header.fields.get(Field.PLAYER))


def _cut(lines: Lines, between: Callable[[SheetRow, SheetRow], bool]) -> list[Lines]:
    return _slices(lines, [index for index, pair in enumerate(pairwise(lines), start=1) if between(*pair)])


def _slices(items: list[Item], cuts: Sequence[int]) -> list[list[Item]]:
    return [items[start:end] for start, end in pairwise([0, *cuts, len(items)])]


def _at_par_rows(lines: Lines, *, named: bool) -> list[Lines]:
    pars = sum(line.holds is Holds.PARS for line in lines)
    if pars == 0 or (pars == 1 and named):
        return [lines]
    if lines[-1].holds is Holds.PARS and lines[0].holds is not Holds.PARS:
        return _cut(lines, lambda before, _: before.holds is Holds.PARS)
    return _cut(lines, lambda _, line: line.holds is Holds.PARS)


def _cards(lines: Lines) -> list[Lines]:
    """Rows that go player by player, as a list for each."""

    def starts_card(before: SheetRow, line: SheetRow) -> bool:
        restarts = line.hole == 1 and (before.hole > 1 or before.holds is Holds.SUMS)
        return name_key(line.name) != name_key(before.name) or restarts

    cards: list[Lines] = []
    latest: dict[str, tuple[Lines, set[int]]] = {}
    for card in _cut(lines, starts_card):
        holes = {line.hole for line in card if line.hole}
        earlier, has = latest.get(name_key(card[0].name), ([], set()))
        if earlier and not holes & has:  # the back nine, or a score that was added later
            earlier += card
            has |= holes
        else:
            cards.append(card)
            latest[name_key(card[0].name)] = card, holes
    return cards
