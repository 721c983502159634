"""A game's cells gathered from any shape of sheet, before they are checked."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from golfcore.games.names import name_key
from golfcore.sheets.cells import added_up, is_blank, whole_number
from golfcore.sheets.findings import Cell, Findings, place, place_of, quoted
from golfcore.sheets.layout.answers import Meanings
from golfcore.sheets.layout.blocks import Section
from golfcore.sheets.layout.captions import About
from golfcore.sheets.layout.headers import SEATING, SUMS, Shape
from golfcore.sheets.layout.runs import Holds, SheetRow, about_key, is_dated, read_runs
from golfcore.sheets.layout.splitting import Splitter
from golfcore.sheets.words import Field, field_of, par_in_heading, says_yes

_NO = frozenset(["no", "n", "false", "0", "none"])


@dataclass(slots=True)
class Card:
    """One player's cells."""

    name: Cell
    scores: dict[int, Cell] = field(default_factory=dict)  # by hole
    hands: dict[int, Cell] = field(default_factory=dict)  # cards and penalties given apart from the score
    sums: list[tuple[Field, Cell, int]] = field(default_factory=list)  # each with the hole that it follows
    seating: dict[Field, Cell] = field(default_factory=dict)  # in an export

    @property
    def holes(self) -> set[int]:
        return self.scores.keys() | self.hands.keys()

    @property
    def total(self) -> Cell | None:
        return next((cell for kind, cell, _ in reversed(self.sums) if kind is Field.TOTAL), None)


@dataclass(slots=True)
class Draft:
    tab: str
    row: int
    about: About
    titles: About
    from_columns: Collection[Field]
    totals_only: bool
    cards: dict[str, Card] = field(default_factory=dict)  # by name key
    pars: Card = field(default_factory=lambda: Card(Cell("Par", 0, 0)))
    fore: dict[int, str] = field(default_factory=dict)  # the name key of who called, by hole
    counts: list[Cell] = field(default_factory=list)  # of holes
    status: Cell | None = None  # only an export has one, and then leaves nothing to be worked out

    @property
    def where(self) -> str:
        return place(self.tab, self.row)

    @property
    def holes(self) -> set[int]:
        return {hole for card in self.cards.values() for hole in card.holes}

    @property
    def has_scores(self) -> bool:
        return any(card.scores or card.hands for card in self.cards.values())

    @property
    def has_totals(self) -> bool:
        return any(card.total for card in self.cards.values())

    @property
    def is_empty(self) -> bool:
        """An unused scorecard's formulas add up to 0."""
        if self.has_scores:
            return False
        totals = [card.total.text for card in self.cards.values() if card.total]
        return not (totals if self.totals_only else any(map(added_up, totals)))

    def card(self, name: str, row: int, column: int) -> Card:
        key = name_key(name)
        if key not in self.cards:
            self.cards[key] = Card(Cell(name, row, column))
        return self.cards[key]


def read_drafts(sections: list[Section], meanings: Meanings, findings: Findings) -> list[Draft]:
    drafts: list[Draft] = []
    for section in sections:
        for index, draft in enumerate(_Gatherer(section, findings).drafts(meanings)):
            if index == 0 and drafts and _continues(drafts[-1], draft):
                _join(drafts[-1], draft)
            else:
                drafts.append(draft)
    return drafts


def _continues(first: Draft, second: Draft) -> bool:
    """The back nine may have a header of its own."""
    return (
        min(second.holes, default=0) > max(first.holes, default=999)
        and about_key(first.about | second.about) == about_key(first.about)
        and bool(first.cards.keys() & second.cards.keys())
    )


def _join(first: Draft, second: Draft) -> None:
    for card, more in [(first.pars, second.pars), *((first.card(*c.name), c) for c in second.cards.values())]:
        card.scores |= more.scores
        card.hands |= more.hands
        card.sums += more.sums
    first.fore |= second.fore


class _Gatherer:
    def __init__(self, section: Section, findings: Findings) -> None:
        self.section, self.findings = section, findings
        self.header, self.fields = section.header, section.header.fields
        # Looked up once, since a sheet may have two million rows.
        self.name, self.score = self.fields.get(Field.PLAYER, 0), self.fields.get(Field.SCORE)
        self.par, self.count = self.fields.get(Field.PAR), self.fields.get(Field.COUNT)
        self.has_details = bool(self.header.hands or self.fields.keys() & _DETAILS)

    def drafts(self, meanings: Meanings) -> Iterator[Draft]:
        runs = read_runs(self.section, meanings, self.findings)
        par_rows = [line for run in runs for line in run.lines if line.holds is Holds.PARS]
        one_course = (
            self.header.shape is Shape.PLAYER
            and len(par_rows) == 1
            and not is_dated(par_rows[0], self.section)
        )
        gaps_part_games = len(runs) > 1 and all(run.lines[0].after_gap for run in runs[1:])
        splitter = Splitter(self.section, self.findings, gaps_part_games=gaps_part_games)
        self._check_players_differ()
        gather = {
            Shape.SCORE: self._score_row,
            Shape.PLAYER: self._player_row,
            Shape.HOLE: self._hole_row,
            Shape.TOTAL: self._total_row,
            Shape.GAME: self._game_row,
        }[self.header.shape]
        for run in runs:
            for game in splitter.games(run.lines, named=Field.TIME in run.about or Field.ID in run.about):
                draft = Draft(
                    self.section.tab,
                    game[0].number,
                    run.about,
                    self.section.about,
                    self.fields,
                    self.header.shape in _TOTALS,
                )
                for line in [*par_rows, *game] if one_course and game[0] is not par_rows[0] else game:
                    gather(draft, line)
                    if self.count is not None and (count := _at(line, self.count)):
                        draft.counts.append(count)
                if self.header.players:  # they sit in the order of their columns
                    draft.cards = dict(sorted(draft.cards.items(), key=lambda each: each[1].name.column))
                self._add_headed_facts(draft)
                yield draft

    def _cell(self, line: SheetRow, each: Field) -> Cell | None:
        return _at(line, self.fields[each]) if each in self.fields else None

    def _check_players_differ(self) -> None:
        seen = set()
        for column in self.header.players:
            name = self.section.headings[column]
            if name_key(name) in seen:
                self.findings.problems.add(
                    place(self.section.tab, self.section.number, column),
                    f"{quoted(name)} heads two columns. Add an initial to tell two players apart.",
                )
            seen.add(name_key(name))

    def _add_headed_facts(self, draft: Draft) -> None:
        if not draft.counts and Field.COUNT in draft.about and draft.totals_only:
            draft.counts.append(draft.about[Field.COUNT])
        if not draft.pars.scores:
            for hole, column in self.header.holes.items():
                if par := par_in_heading(self.section.headings[column]):
                    draft.pars.scores[hole] = Cell(par, self.section.number, column)

    def _put(self, card: Card, hole: int, cell: Cell | None) -> None:
        if cell and (first := card.scores.setdefault(hole, cell)).row != cell.row:
            self.findings.problems.add(
                place_of(self.section.tab, cell),
                f"{card.name.text} has {quoted(cell.text)} on hole {hole}, and {quoted(first.text)} in row "
                f"{first.row}. Delete one, or tell the games apart with a Game or Time column.",
            )

    def _put_par(self, draft: Draft, hole: int, cell: Cell | None) -> None:
        if cell and whole_number((first := draft.pars.scores.setdefault(hole, cell)).text) != whole_number(
            cell.text
        ):
            self.findings.problems.add(
                place_of(self.section.tab, cell),
                f"Hole {hole} has par {quoted(cell.text)} here and {quoted(first.text)} in row {first.row}. "
                "Correct one of them.",
            )

    def _score_row(self, draft: Draft, line: SheetRow) -> None:
        score = None if self.score is None else _at(line, self.score)
        if line.holds is Holds.SCORES:
            card = draft.card(line.name, line.number, self.name)
            self._put(card, line.hole, score)
            if self.par is not None and line.row[self.par]:
                self._put_par(draft, line.hole, _at(line, self.par))
            if self.has_details:
                self._add_details(draft, card, line)
        elif line.holds is Holds.PARS:
            self._put_par(draft, line.hole, score)
        else:
            card = draft.card(line.name, line.number, self.name)
            self._add_sum(card, line, score or self._cell(line, Field.TOTAL))

    def _add_details(self, draft: Draft, card: Card, line: SheetRow) -> None:
        cards = [cell for column in self.header.hands.values() if (cell := _at(line, column))]
        hand = self._cell(line, Field.HAND) or (
            cards and cards[0]._replace(text="+".join(c.text for c in cards))
        )
        penalty = self._cell(line, Field.PENALTY)
        if penalty and penalty.text.casefold() not in _NO:
            kind = "" if says_yes(penalty.text) or penalty.text == "40" else penalty.text
            hand = (hand or penalty)._replace(text=f"DQ {kind} {hand.text if hand else ''}".strip())
        if hand:
            if line.hole in card.hands and Field.SCORE not in self.fields:
                self._put(Card(card.name, dict(card.hands)), line.hole, hand)
            card.hands[line.hole] = hand
        if total := self._cell(line, Field.TOTAL):
            card.sums.append((Field.TOTAL, total, line.hole))
        self._add_fore(draft, line)

    def _add_fore(self, draft: Draft, line: SheetRow) -> None:
        if (fore := self._cell(line, Field.FORE)) and fore.text.casefold() not in _NO:
            called = says_yes(fore.text) or field_of(fore.text) is Field.FORE
            draft.fore[line.hole] = name_key(line.name if called else fore.text)

    def _add_sum(self, card: Card, line: SheetRow, cell: Cell | None) -> None:
        if cell:
            kind = field_of(line.row[self.fields[Field.HOLE]])
            card.sums.append((kind if kind in SUMS else Field.TOTAL, cell, max(card.holes, default=0)))

    def _hole_row(self, draft: Draft, line: SheetRow) -> None:
        for column in filter(line.row.__getitem__, self.header.players):
            card = draft.card(self.section.headings[column], self.section.number, column)
            if line.holds is Holds.SUMS:
                self._add_sum(card, line, _at(line, column))
            else:
                self._put(card, line.hole, _at(line, column))
        if line.holds is Holds.SCORES:
            self._put_par(draft, line.hole, self._cell(line, Field.PAR))
            self._add_fore(draft, line)

    def _player_row(self, draft: Draft, line: SheetRow) -> None:
        is_par = line.holds is Holds.PARS
        card = draft.pars if is_par else draft.card(line.name, line.number, self.name)
        card.scores = {
            hole: cell for hole, column in self.header.holes.items() if (cell := _at(line, column))
        }
        card.hands = {hole: cell for hole, column in self.header.hands.items() if (cell := _at(line, column))}
        card.sums = [
            (kind, cell, after) for kind, column, after in self.header.sums if (cell := _at(line, column))
        ]
        if Field.STATUS in self.fields:
            draft.status = draft.status or self._cell(line, Field.STATUS)
            card.seating = {each: cell for each in SEATING if (cell := self._cell(line, each))}

    def _total_row(self, draft: Draft, line: SheetRow) -> None:
        if line.holds is Holds.SCORES:
            card = draft.card(line.name, line.number, self.name)
            card.sums = [(kind, cell, 0) for kind in SUMS if (cell := self._cell(line, kind))]

    def _game_row(self, draft: Draft, line: SheetRow) -> None:
        for column in self.header.players:
            if cell := _at(line, column):
                card = draft.card(self.section.headings[column], self.section.number, column)
                card.sums = [(Field.TOTAL, cell, 0)]


_TOTALS = (Shape.TOTAL, Shape.GAME)
_DETAILS = (Field.HAND, Field.PENALTY, Field.TOTAL, Field.FORE)


def _at(line: SheetRow, column: int) -> Cell | None:
    text = line.row[column]
    return None if not text or is_blank(text) else Cell(text, line.number, column)
