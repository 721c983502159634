"""A game's cells gathered from any shape of sheet, before they are checked."""

from dataclasses import dataclass, field

from golfcore.games.names import name_key
from golfcore.sheets.cells import is_blank, whole_number
from golfcore.sheets.files.grid import Grid, Row
from golfcore.sheets.findings import Cell, Findings, place, place_of, quoted
from golfcore.sheets.layout.model import About, Block, Game, Mark, Shape
from golfcore.sheets.words import SEATING, SUMS, Field, field_of, par_in_heading, says_yes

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
        return set[int]().union(*(card.holes for card in self.cards.values()))

    @property
    def has_scores(self) -> bool:
        return any(card.scores or card.hands for card in self.cards.values())

    @property
    def has_totals(self) -> bool:
        return any(card.total for card in self.cards.values())

    def card(self, name: str, row: int, column: int) -> Card:
        key = name_key(name)
        if key not in self.cards:
            self.cards[key] = Card(Cell(name, row, column))
        return self.cards[key]


class Gatherer:
    """Puts each cell where the marks of its row and column say."""

    def __init__(self, grid: Grid, findings: Findings) -> None:
        self.grid, self.findings = grid, findings
        self.block: Block | None = None

    def _turn_to(self, block: Block) -> None:
        """Looked up once, since a block may have two million rows."""
        self.block, self.tab, self.fields = block, block.tab, block.fields()
        self.holes, self.hands = block.numbered(Field.SCORE), block.numbered(Field.HAND)
        self.players = {column: block.columns[column] for column in block.having(Field.ONE_PLAYER)}
        self.sums = [
            (block.columns[c].role, c, max([hole for hole, at in self.holes.items() if at < c], default=0))
            for c in block.having(*SUMS)
        ]
        self.name, self.score, self.par = (
            self.fields.get(each) for each in (Field.PLAYER, Field.SCORE, Field.PAR)
        )
        self.has_details = bool(self.hands or self.fields.keys() & _DETAILS)
        self.so_far: dict[int, int] = {}  # by column, where the numbers are running totals
        self.running = block.running
        self.headed_pars = {
            hole: Cell(par, block.header, column)
            for hole, column in self.holes.items()
            if (par := par_in_heading(block.headings[column]))
        }

    def draft(self, game: Game) -> Draft:
        first = next((n for n in game.rows if game.block.row(n).role is not Field.PAR), game.rows[0])
        first = game.rows[0] if first - game.rows[0] == 1 else first  # one Par row may serve a whole sheet
        draft = Draft(game.block.tab, first, game.about, game.block.totals_only)
        for part in filter(None, (game, game.rest)):
            if part.block is not self.block:
                self._turn_to(part.block)
            gather = (
                self._players_row
                if self.players
                else self._score_row
                if part.block.shape is Shape.SCORE
                else self._player_row
            )
            rows = self.grid[self.tab].rows
            for number in part.rows:
                self.number, self.row = number, rows[number - 1]
                gather(draft, part.block.row(number))
                if count := self._cell(Field.COUNT):
                    draft.counts.append(count)
            if not draft.pars.scores.keys() & self.holes.keys():
                draft.pars.scores |= self.headed_pars
        if self.players:  # they sit in the order of their columns
            draft.cards = dict(sorted(draft.cards.items(), key=lambda each: each[1].name.column))
        if not draft.counts and Field.COUNT in draft.about and draft.totals_only:
            draft.counts.append(draft.about[Field.COUNT])
        return draft

    def _at(self, column: int | None) -> Cell | None:
        if column is None or not (text := self.row[column]) or is_blank(text):
            return None
        return Cell(text, self.number, column)

    def _cell(self, role: Field) -> Cell | None:
        return self._at(self.fields[role]) if role in self.fields else None

    def _put(self, card: Card, hole: int, cell: Cell | None) -> None:
        if cell and (first := card.scores.setdefault(hole, cell)).row != cell.row:
            self.findings.problems.add(
                place_of(self.tab, cell),
                f"{card.name.text} has {quoted(cell.text)} on hole {hole}, and {quoted(first.text)} in row "
                f"{first.row}. Delete one, or tell the games apart with a Game or Time column.",
            )

    def _put_par(self, draft: Draft, hole: int, cell: Cell | None) -> None:
        first = cell and draft.pars.scores.setdefault(hole, cell)
        if cell and first and whole_number(first.text) != whole_number(cell.text):
            self.findings.problems.add(
                place_of(self.tab, cell),
                f"Hole {hole} has par {quoted(cell.text)} here and {quoted(first.text)} in row {first.row}. "
                "Correct one of them.",
            )

    def _score_row(self, draft: Draft, mark: Mark) -> None:
        score = self._at(self.score)
        if mark.role is Field.PAR:
            self._put_par(draft, mark.hole, score)
            return
        card = draft.card(mark.name, self.number, self.name or 0)
        if mark.role is Field.SCORE:
            self._put(card, mark.hole, score)
            self._put_par(draft, mark.hole, self._at(self.par))
            if self.has_details:
                self._add_details(draft, card, mark)
        elif cell := score or self._cell(Field.TOTAL):
            card.sums.append((mark.role, cell, max(card.holes, default=0)))

    def _add_details(self, draft: Draft, card: Card, mark: Mark) -> None:
        cards = [cell for column in self.hands.values() if (cell := self._at(column))]
        hand = self._cell(Field.HAND) or (cards and cards[0]._replace(text="+".join(c.text for c in cards)))
        penalty = self._cell(Field.PENALTY)
        if penalty and penalty.text.casefold() not in _NO:
            kind = "" if says_yes(penalty.text) or penalty.text == "40" else penalty.text
            hand = (hand or penalty)._replace(text=f"DQ {kind} {hand.text if hand else ''}".strip())
        if hand:
            if mark.hole in card.hands and self.score is None:
                self._put(Card(card.name, dict(card.hands)), mark.hole, hand)
            card.hands[mark.hole] = hand
        if total := self._cell(Field.TOTAL):
            card.sums.append((Field.TOTAL, total, mark.hole))
        self._add_fore(draft, mark)

    def _add_fore(self, draft: Draft, mark: Mark) -> None:
        if (fore := self._cell(Field.FORE)) and fore.text.casefold() not in _NO:
            called = says_yes(fore.text) or field_of(fore.text) is Field.FORE
            draft.fore[mark.hole] = name_key(mark.name if called else fore.text)

    def _step(self, cell: Cell, whose: int) -> Cell:
        """What a running total has grown by."""
        if (total := whole_number(cell.text)) is None:
            return cell
        before, self.so_far[whose] = self.so_far.get(whose, 0), total
        return cell._replace(text=str(total - before))

    def _players_row(self, draft: Draft, mark: Mark) -> None:
        """A hole, a sum or a whole game, with a column for each player."""
        if mark.hole == 1:
            self.so_far.clear()
        for column, player in self.players.items():
            if mark.role is Field.PAR or not (cell := self._at(column)):
                continue
            if self.running and mark.role is Field.SCORE:
                cell = self._step(cell, column)
            if player.beside is None:
                card = draft.card(player.name, self.block.header if self.block else 0, column)
            else:
                card = draft.card(self.row[player.beside], self.number, player.beside)
                if draft.totals_only and card.sums:
                    self.findings.problems.add(
                        place_of(self.tab, cell),
                        f"{card.name.text} appears twice in this game. Correct the name.",
                    )
            if mark.hole:
                self._put(card, mark.hole, cell)
            else:
                card.sums.append(
                    (mark.role if mark.role in SUMS else Field.TOTAL, cell, max(card.holes, default=0))
                )
        if mark.hole:
            self._put_par(draft, mark.hole, self._at(self.par))
            self._add_fore(draft, mark)

    def _player_row(self, draft: Draft, mark: Mark) -> None:
        """One player's holes or total, or the pars."""
        if mark.role in SUMS:
            return
        card = draft.pars if mark.role is Field.PAR else draft.card(mark.name, self.number, self.name or 0)
        scores = _cells(self.row, self.number, self.holes)
        if self.running and mark.role is Field.SCORE:
            self.so_far.clear()
            scores = {hole: self._step(cell, 0) for hole, cell in sorted(scores.items())}
        card.scores |= scores
        card.hands |= _cells(self.row, self.number, self.hands)
        card.sums += [(role, cell, after) for role, column, after in self.sums if (cell := self._at(column))]
        if Field.STATUS in self.fields:
            draft.status = draft.status or self._cell(Field.STATUS)
            card.seating = {each: cell for each in SEATING if (cell := self._cell(each))}


_DETAILS = (Field.HAND, Field.PENALTY, Field.TOTAL, Field.FORE)


def _cells(row: Row, number: int, columns: dict[int, int]) -> dict[int, Cell]:
    return {
        hole: Cell(text, number, c) for hole, c in columns.items() if (text := row[c]) and not is_blank(text)
    }
