"""A game of which the sheet kept every hole."""

from collections import Counter
from dataclasses import replace
from itertools import product

from golfcore.errors import InvalidEntry
from golfcore.games.names import name_key
from golfcore.games.scorekeeping.entries import PARS, Entry, HoleFacts, Seat
from golfcore.games.scorekeeping.record import MIN_PLAYERS, Record, check_hole
from golfcore.games.scorekeeping.tally import check_can_finish
from golfcore.sheets.cells import added_up, read_entry, whole_number
from golfcore.sheets.findings import quoted
from golfcore.sheets.reading.drafts import Card
from golfcore.sheets.reading.game_checks import GameChecks, first_seat
from golfcore.sheets.reading.sums import FRONT_NINE, check_sums
from golfcore.sheets.words import Field, says_yes
from golfcore.store.imports.arrivals import Scored, scored


class HoleByHole:
    """`so_far` holds each player's strokes in the tab's earlier games, for a grand total."""

    def __init__(self, checks: GameChecks, so_far: Counter[str]) -> None:
        self.checks, self.draft, self.game, self.so_far = checks, checks.draft, checks.game, so_far
        self.word = self.game.hole_word
        self.exported = self.draft.status is not None
        self.cards = [c for c in self.draft.cards.values() if c.scores or c.hands or Field.SEAT in c.seating]
        self.holes = self.draft.holes
        # Takes a back nine's holes down to 1 to 9.
        self.shift = FRONT_NINE if not self.exported and min(self.holes) == FRONT_NINE + 1 else 0
        self.last = max(self.holes, default=1) - self.shift

    def record(self, empty: Record) -> tuple[Record, Scored] | None:
        checks, length = self.checks, self._length()
        seats = self._exported_seats() if self.exported else self._seats()
        facts = self._facts(length)
        entries = self._entries(seats, facts, frozenset(empty.rules))
        record = replace(
            empty, seats=seats, holes=length, facts=facts, entries=entries, first_seat=first_seat(self.cards)
        )
        scores = scored(record) if checks.setup_is_sound(record) and self._holes_are_sound(record) else None
        for seat, card in enumerate(self.cards):
            if card.sums or card.hands:
                self._check_card(card, seat, record, scores)
        self._check_absent()
        for card, total in zip(self.cards, scores.totals if scores else (), strict=False):
            self.so_far[name_key(card.name.text)] += total or 0
        if scores is None or not checks.sound:
            return None
        if len(scores.complete) < self.last:
            try:
                if record.finished:
                    check_can_finish(record)
            except InvalidEntry as error:
                checks.game_fault(f"{error} Fill in the blanks.")
                return None
            if not self.exported:
                self._note_blanks(record, scores)
        return record, scores

    def _length(self) -> int:
        if self.shift:
            self.checks.note(f"This game starts at {self.word} 10, and is stored as starting at 1.")
        elif not self.exported and min(self.holes) > 1:
            self.checks.game_fault(
                f"This game's scores start at {self.word} {min(self.holes)}. "
                "Fill in the earlier ones, or check the date and time on its rows."
            )
        counts = self.checks.counts()
        if counts and max(counts) < self.last:
            self.checks.fault(counts[max(counts)], f"This game has scores up to {self.word} {self.last}.")
        return max([self.last, *counts])

    def _seats(self) -> tuple[Seat, ...]:
        """Blanks at the start or the end of a card are a late arrival or an early leave."""
        spans = [(min(holes) - self.shift, max(holes) - self.shift) for c in self.cards if (holes := c.holes)]
        end = sorted(last for _, last in spans)[-MIN_PLAYERS:][0]  # play stops when one player is left
        seats = []
        for card, (first, last) in zip(self.cards, spans, strict=True):
            seats.append(Seat(self.checks.name(card.name), first, last if last < end else None))
            if first > 1 or last < end:
                span = f"{self.word}s {first} to {last}" if last > first else f"{self.word} {first}"
                self.checks.note(
                    f"{card.name.text} has scores only on {span}, so gets no place.", card.name.row
                )
        return tuple(seats)

    def _exported_seats(self) -> tuple[Seat, ...]:
        last = [len(self.cards) + 1]
        self.cards.sort(key=lambda card: self._numbers(card, Field.SEAT) or last)
        return tuple(
            Seat(
                self.checks.name(card.name),
                first_hole=next(iter(self._numbers(card, Field.JOINED)), 1),
                last_hole=next(iter(self._numbers(card, Field.LEFT)), None),
                fill_missed=Field.FILLED in card.seating and says_yes(card.seating[Field.FILLED].text),
                handicap=self.checks.handicap(card),
                away=tuple(self._numbers(card, Field.AWAY)),
            )
            for card in self.cards
        )

    def _numbers(self, card: Card, each: Field) -> list[int]:
        """The holes that one of an export's cells lists."""
        if (cell := card.seating.get(each)) is None:
            return []
        numbers = [whole_number(word) for word in cell.text.split()]
        if None in numbers:
            self.checks.fault(cell, f"“{each}” takes whole numbers.")
        return [number for number in numbers if number is not None]

    def _facts(self, length: int) -> dict[int, HoleFacts]:
        facts, pars = {}, self.draft.pars.scores
        if pars and not self.game.has_par:
            self.checks.findings.notes.add("", f"{self.game.title} has no par, so its pars are left out.")
        for hole, cell in pars.items() if self.game.has_par else ():
            if 1 <= hole - self.shift <= length:
                if (par := whole_number(cell.text)) in PARS:
                    facts[hole - self.shift] = HoleFacts(par)
                else:
                    self.checks.fault(cell, "Par is 3, 4 or 5.")
        for fact, (seat, card) in product(self.game.facts, enumerate(self.cards)):
            column, key = Field(fact.heading), name_key(card.name.text)
            callers = self.draft.fore if column is Field.FORE else {}
            called = [hole - self.shift for hole, caller in callers.items() if caller == key]
            for hole in [*called, *self._numbers(card, column)]:
                known = facts.get(hole, HoleFacts())
                facts[hole] = replace(
                    known, noted={**known.noted, fact.key: seat if fact.names_seat else True}
                )
        return facts

    def _entries(
        self, seats: tuple[Seat, ...], facts: dict[int, HoleFacts], rules: frozenset[str]
    ) -> dict[tuple[int, int], Entry]:
        entries, kind, shift = {}, self.game.kind, self.shift
        pars = {hole: each.par for hole, each in facts.items()}
        for seat, card in enumerate(self.cards):
            for written in sorted(card.holes):
                hole, score, hand = written - shift, card.scores.get(written), card.hands.get(written)
                if seats[seat].fill_missed and not seats[seat].plays(hole):
                    continue  # an export shows the score that was filled in
                try:
                    entries[seat, hole] = read_entry(
                        kind,
                        self.game.scoring_version,
                        score.text if score else "",
                        hand.text if hand else "",
                        pars.get(hole),
                        rules,
                        self.game.definition,
                    )
                except InvalidEntry as error:
                    advice = (
                        "Add a Par row or column." if "par is needed" in str(error) else "Correct the cell."
                    )
                    self.checks.fault(hand or card.scores[written], str(error), advice)
        return entries

    def _holes_are_sound(self, record: Record) -> bool:
        """Each cell is checked already. This is for what only the whole table can show."""
        holes = {
            hole for (_, hole), entry in record.entries.items() if entry.cards and self.game.hands_compete
        }
        holes |= {hole for hole in record.facts if not 1 <= hole <= (record.holes or 0)}
        if self.exported:
            holes |= {hole for seat, hole in record.entries if not record.seats[seat].plays(hole)}
        sound = True
        for hole in sorted(holes):
            try:
                check_hole(record, hole)
            except InvalidEntry as error:
                written, sound = hole + self.shift, False
                cells = (card.hands.get(written) or card.scores.get(written) for card in self.cards)
                if cell := next(filter(None, cells), None):
                    self.checks.fault(cell, str(error), f"Check every player's cell on this {self.word}.")
                else:
                    self.checks.game_fault(str(error))
        return sound

    def _check_card(self, card: Card, seat: int, record: Record, scores: Scored | None) -> None:
        """Whatever else is wrong with the game, a player whose own cells are sound has their sums checked."""
        if not self.checks.sound and any((seat, h - self.shift) not in record.entries for h in card.holes):
            return
        if scores:
            own = {
                hole: score for hole, score in enumerate(scores.strokes[seat], start=1) if score is not None
            }
        elif not self.game.hands_compete or all(entry.total is not None for entry in record.entries.values()):
            entries = {hole: entry for (each, hole), entry in record.entries.items() if each == seat}
            own = {
                hole: s.strokes for hole, s in self.game.score_entries(entries, None, record.rules).items()
            }
        else:
            return
        strokes = {hole + self.shift: score for hole, score in own.items()}
        for hole, hand in card.hands.items():
            stated = whole_number(card.scores[hole].text) if hole in card.scores else None
            entry = record.entries.get((seat, hole - self.shift))
            if (
                entry
                and stated is not None
                and stated
                not in (strokes[hole], entry.total, entry.cards and self.game.cells.face_value(entry.cards))
            ):
                self.checks.fault(
                    card.scores[hole], f"{quoted(hand.text)} scores {strokes[hole]}, not {stated}."
                )
        grand_total = self.so_far[name_key(card.name.text)] + sum(strokes.values())
        for cell, text in check_sums(
            card, strokes, (scores.totals[seat] if scores else None, grand_total), self.word
        ):
            self.checks.fault(cell, text, "Correct the total or the scores.")

    def _check_absent(self) -> None:
        for key, card in self.draft.cards.items():
            cell = card.total if card.sums and not card.holes and not self.exported else None
            if cell and added_up(cell.text) not in (None, 0, self.so_far[key]):
                advice = "Fill in their scores, or empty the total."
                self.checks.fault(cell, f"{card.name.text} has a total and no scores.", advice)

    def _note_blanks(self, record: Record, scores: Scored) -> None:
        for hole in sorted(set(range(1, self.last + 1)) - set(scores.complete)):
            seats = enumerate(record.seats)
            blank = [
                seat.name
                for number, seat in seats
                if seat.plays(hole) and (number, hole) not in record.entries
            ]
            which = f"{self.word.capitalize()} {hole + self.shift}"
            self.checks.note(
                f"{which} is blank for {', '.join(blank)}, so it counts for nobody. "
                "Fill it in if it was played."
                if blank or not record.ends_at
                else f"{which} counts for nobody, since someone had reached {record.ends_at}."
            )
