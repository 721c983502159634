"""The checks that any one game goes through, with every fault traced to its cell."""

import re
from dataclasses import replace

from golfcore.errors import InvalidEntry
from golfcore.games.names import clean_name
from golfcore.games.registry import table_game
from golfcore.games.scorekeeping.record import Record, check_setup
from golfcore.sheets.cells import whole_number
from golfcore.sheets.findings import Cell, Findings, place, place_of, quoted
from golfcore.sheets.reading.drafts import Card, Draft
from golfcore.sheets.words import FINISHED, IN_PROGRESS, VOID, Field, says_yes, squeeze
from golfcore.wording import listed

_LARGEST_TABLE = 200
_TELL_APART = "Tell the games apart with a Game or Time column."


class GameChecks:
    def __init__(self, draft: Draft, kind: str, definition: str | None, findings: Findings) -> None:
        self.draft, self.game, self.findings = draft, table_game(kind, None, definition), findings
        self.sound = self._names_sound = True
        if draft.status:
            self._take_exported_version()

    def _take_exported_version(self) -> None:
        """An export that names none was scored by the first."""
        noted = {each: cell.text for card in self.draft.cards.values() for each, cell in card.seating.items()}
        version = whole_number(noted.get(Field.VERSION, "1")) or 0
        try:
            self.game = table_game(self.game.kind, version, noted.get(Field.DEFINITION, self.game.definition))
        except InvalidEntry as error:
            self.game_fault(str(error))

    def fault(self, cell: Cell, text: str, advice: str = "Correct the cell.") -> None:
        self.sound = False
        self.findings.problems.add(
            f"{place_of(self.draft.tab, cell)}, {quoted(cell.text)}", f"{text} {advice}"
        )

    def game_fault(self, text: str) -> None:
        self.sound = False
        self.findings.problems.add(self.draft.where, text)

    def note(self, text: str, row: int = 0) -> None:
        self.findings.notes.add(place(self.draft.tab, max(row, self.draft.row)), text)

    def name(self, cell: Cell, of: str = "player") -> str:
        try:
            return clean_name(cell.text, of)
        except InvalidEntry as error:
            self.fault(cell, str(error))
            self._names_sound = False
            return cell.text

    def empty_record(self) -> Record | None:
        """All but the players and their holes. None for a game that is marked void."""
        status = self.draft.status.text.casefold() if self.draft.status else FINISHED
        if status == VOID:
            self.note("This game is marked void, and is left out.")
            return None
        if self.draft.status and status not in (FINISHED, IN_PROGRESS):
            self.fault(self.draft.status, f"A game is {FINISHED}, {IN_PROGRESS} or {VOID}.")
        cell = self.draft.about.get(Field.COURSE)
        course = self.name(cell, of="course") if cell else None
        record = Record(self.game.kind, (), None, self._rules(), course=course, finished=status == FINISHED)
        marks = (card.seating.get(Field.FRIENDLY) for card in self.draft.cards.values())
        friendly = any(says_yes(mark.text) for mark in marks if mark)
        return replace(
            record,
            scoring_version=self.game.scoring_version,
            definition=self.game.definition,
            friendly=friendly,
        )

    def handicap(self, card: Card) -> float | None:
        cell = card.seating.get(Field.HANDICAP)
        if cell and re.fullmatch(r"-?\d{1,3}([.,]\d+)?(e-\d+)?", cell.text, re.IGNORECASE):
            return float(cell.text.replace(",", "."))
        if cell:
            self.fault(cell, "A handicap is a number of strokes a hole.")
        return None

    def _rules(self) -> dict[str, bool]:
        cell = self.draft.about.get(Field.RULES)
        if cell is None or squeeze(cell.text) in ("none", "standard", "default", "no"):
            return {}
        rest, rules = squeeze(cell.text), {}
        for rule in self.game.house_rules:
            for spelling in (squeeze(rule.label), squeeze(rule.key)):
                pattern = spelling.replace(str(rule.amount), "([0-9]{1,4})")
                if found := re.search(pattern, rest):
                    rest = rest.replace(found[0], "")
                    rules[rule.with_amount(int(found[1])).key if rule.amount else rule.key] = True
        if rest.replace("and", ""):
            known = listed([f"“{rule.key.replace('_', ' ')}”" for rule in self.game.house_rules])
            self.fault(cell, f"The house rules of {self.game.title} are {known}.")
        return rules

    def counts(self) -> dict[int, Cell]:
        """Each number of holes that the game's rows state."""
        counts = {}
        for cell in self.draft.counts:
            count = whole_number(re.sub(r"\s*(holes|rounds)$", "", cell.text.casefold()))
            if count is None or not 1 <= count <= self.game.max_holes:
                self.fault(cell, f"{self.game.title} has 1 to {self.game.max_holes} {self.game.hole_word}s.")
            else:
                counts[count] = cell
        return counts

    def setup_is_sound(self, record: Record) -> bool:
        if len(record.seats) > _LARGEST_TABLE:
            self.game_fault(f"{len(record.seats):,} players cannot be one game. {_TELL_APART}")
            return False
        try:
            return self._names_sound and bool(check_setup(record))
        except InvalidEntry as error:
            crowded = len(record.seats) > (self.game.max_players or len(record.seats))
            self.game_fault(f"{error} {_TELL_APART}" if crowded else str(error))
            return False


def first_seat(cards: list[Card]) -> int:
    return next((seat for seat, card in enumerate(cards) if Field.LEADS in card.seating), 0)
