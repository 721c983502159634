"""A draft into a record, through the checks of typed entry, with every fault traced to its cell."""

import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache

from golfcore.errors import InvalidEntry
from golfcore.games.names import clean_name, name_key
from golfcore.games.record import MIN_PLAYERS, Record, check_hole, check_setup, check_whole_total
from golfcore.games.registry import table_game
from golfcore.games.table import Entry, HoleFacts, Seat
from golfcore.games.tally import Tally, check_can_finish, tally
from golfcore.sheets.cells import added_up, read_entry, whole_number
from golfcore.sheets.drafts import Card, Draft
from golfcore.sheets.findings import Cell, Findings, place_of, quoted
from golfcore.sheets.sums import check_sums
from golfcore.sheets.words import Field, says_yes, squeeze

FINISHED, IN_PROGRESS, VOID = "finished", "in progress", "void"
_FRONT_NINE = 9
_clean_name = lru_cache(maxsize=20_000)(clean_name)


class Checker:
    """Checks one game. `so_far` holds each player's strokes in the tab's earlier games, for a grand total."""

    def __init__(self, draft: Draft, kind: str, findings: Findings, so_far: Counter[str]) -> None:
        self.draft, self.game, self.findings, self.so_far = draft, table_game(kind), findings, so_far
        self.sound = True
        self.word = self.game.hole_word
        self.rules = self._rules()
        self.shift = 0  # takes a back nine's holes down to 1 to 9

    def _fault(self, cell: Cell, text: str, advice: str = "Correct the cell.") -> None:
        self.sound = False
        self.findings.problems.add(
            f"{place_of(self.draft.tab, cell)}, {quoted(cell.text)}", f"{text} {advice}".strip()
        )

    def _game_fault(self, text: str) -> None:
        self.sound = False
        self.findings.problems.add(self.draft.where, text)

    def _note(self, text: str) -> None:
        self.findings.notes.add(self.draft.where, text)

    def record(self) -> tuple[Record, Tally] | None:
        """None where there is a fault, or no game."""
        status = self.draft.status.text.casefold() if self.draft.status else FINISHED
        if status == VOID:
            self._note("This game is marked void, and is left out.")
            return None
        if self.draft.status and status not in (FINISHED, IN_PROGRESS):
            self._fault(self.draft.status, f"A game is {FINISHED}, {IN_PROGRESS} or {VOID}.")
        self._drop_unused_holes()
        base = Record(self.game.kind, (), None, dict.fromkeys(self.rules, True), finished=status == FINISHED)
        if course := self.draft.about.get(Field.COURSE):
            base = replace(base, course=self._name(course, of="course"))
        if self.draft.holes or (self.draft.status and not self.draft.has_totals):
            return self._by_hole(base)
        return self._from_totals(base)

    def _name(self, cell: Cell, of: str = "player") -> str:
        try:
            return _clean_name(cell.text, of)
        except InvalidEntry as error:
            self._fault(cell, str(error))
            return cell.text

    def _rules(self) -> frozenset[str]:
        cell = self.draft.about.get(Field.RULES)
        if cell is None or squeeze(cell.text) in ("none", "standard", "default", "no"):
            return frozenset()
        rest, rules = squeeze(cell.text), set()
        for rule in self.game.house_rules:
            for spelling in (squeeze(rule.label), squeeze(rule.key)):
                if spelling in rest:
                    rest = rest.replace(spelling, "")
                    rules.add(rule.key)
        if rest.replace("and", ""):
            known = " and ".join(f"“{rule.key.replace('_', ' ')}”" for rule in self.game.house_rules)
            self._fault(cell, f"The house rules of {self.game.title} are {known}.")
        return frozenset(rules)

    def _drop_unused_holes(self) -> None:
        """Scorecard apps put 0 in the holes that a course lacks."""
        cards, pars = self.draft.cards.values(), self.draft.pars.scores
        if self.draft.status:
            return
        for hole in sorted(self.draft.holes, reverse=True):
            has_par = hole in pars and whole_number(pars[hole].text) != 0
            zero_is_a_score = self.game.pars and (has_par or not pars)
            if zero_is_a_score or any(
                whole_number(c.scores[hole].text) != 0 for c in cards if hole in c.scores
            ):
                break
            if any(hole in card.hands for card in cards) or hole == 1:
                break
            for card in cards:
                card.scores.pop(hole, None)
            self.findings.notes.add("", f"Closing {self.word}s of nothing but 0 are read as unused.")

    def _count(self) -> int | None:
        counts = {}
        for cell in self.draft.counts:
            count = whole_number(re.sub(r"\s*(holes|rounds)$", "", cell.text.casefold()))
            if count is None or not 1 <= count <= self.game.max_holes:
                self._fault(cell, f"{self.game.title} has 1 to {self.game.max_holes} {self.word}s.")
            else:
                counts[count] = cell
        if len(counts) > 1 and not self.draft.holes:
            self._fault(
                counts[min(counts)],
                f"Others in this game played {max(counts)} {self.word}s, so the totals do not compare.",
                "Correct it, or tell the games apart with a Game or Time column.",
            )
        return max(counts, default=None)

    def _from_totals(self, base: Record) -> tuple[Record, Tally] | None:
        record, seats = replace(base, holes=self._count()), []
        totals = [(card, cell) for card in self.draft.cards.values() if (cell := card.total)]
        if not (self.draft.totals_only or self.draft.status):  # an absent player's formula adds up to 0
            totals = [(card, cell) for card, cell in totals if added_up(cell.text) != 0]
        for card, cell in totals:
            seat = Seat(self._name(card.name), whole_total=added_up(cell.text))
            seats.append(seat)
            halves = [added_up(half.text) or 0 for kind, half, _ in card.sums if kind is not Field.TOTAL]
            if seat.whole_total is None:
                self._fault(
                    cell, "A total is a whole number.", "Correct it, or empty it if they did not play."
                )
            elif len(halves) == 2 and sum(halves) != seat.whole_total:
                self._fault(cell, f"OUT and IN add up to {sum(halves)}, not {seat.whole_total}.")
            else:
                try:
                    check_whole_total(record, seat)
                except InvalidEntry as error:
                    self._fault(cell, str(error))
        record = replace(record, seats=tuple(seats), first_seat=_first_seat([card for card, _ in totals]))
        if not seats or not self.sound or not self._setup_is_sound(record):
            return None
        return record, tally(record)

    def _setup_is_sound(self, record: Record) -> bool:
        if len(record.seats) < MIN_PLAYERS:
            self._game_fault(
                f"Only {record.seats[0].name} has scores in this game, and it needs {MIN_PLAYERS} players. "
                "Add the others, or check the date and time on its rows."
            )
            return False
        try:
            check_setup(record)
        except InvalidEntry as error:
            crowded = len(record.seats) > (self.game.max_players or len(record.seats))
            self._game_fault(
                f"{error}{' Tell the games apart with a Game or Time column.' if crowded else ''}"
            )
            return False
        return True

    def _by_hole(self, base: Record) -> tuple[Record, Tally] | None:
        draft, holes = self.draft, self.draft.holes
        cards = [card for card in draft.cards.values() if card.holes or Field.SEAT in card.seating]
        if not draft.status and min(holes) == _FRONT_NINE + 1:
            self.shift = _FRONT_NINE
            self._note(f"This game starts at {self.word} 10, and is stored as starting at 1.")
        elif not draft.status and min(holes) > 1:
            self._game_fault(
                f"This game's scores start at {self.word} {min(holes)}. "
                "Fill in the earlier ones, or check the date and time on its rows."
            )
        last, count = max(holes, default=1) - self.shift, self._count()
        if count and count < last:
            self._fault(draft.counts[0], f"This game has scores up to {self.word} {last}.")
        length = max(count or 0, last)
        seats = self._exported_seats(cards) if draft.status else self._seats(cards)
        facts = self._facts(cards, length)
        entries = self._entries(cards, seats, facts)
        record = replace(
            base, seats=seats, holes=length, facts=facts, entries=entries, first_seat=_first_seat(cards)
        )
        usable = self._setup_is_sound(record) and self._holes_are_sound(record)
        card = tally(record) if usable else None
        for seat, player in enumerate(cards):
            self._check_player(player, seat, record, card)
        for key, absent in draft.cards.items():
            stated = absent.total and added_up(absent.total.text)
            if (
                absent.total
                and stated
                and not absent.holes
                and absent not in cards
                and stated != self.so_far[key]
            ):
                advice = "Fill in their scores, or empty the total."
                self._fault(absent.total, f"{absent.name.text} has a total and no scores.", advice)
        if card is None or not self.sound:
            return None
        if record.finished and not card.complete:
            try:
                check_can_finish(record)
            except InvalidEntry as error:
                self._game_fault(f"{error} Fill in the blanks.")
                return None
        if not draft.status and len(card.complete) < last:
            self._note_blanks(record, card, last)
        return record, card

    def _check_player(self, player: Card, seat: int, record: Record, card: Tally | None) -> None:
        """Whatever else is wrong with the game, a player whose own cells are sound has their sums checked."""
        if (
            not self.sound
            and not self.draft.status
            and any((seat, hole - self.shift) not in record.entries for hole in player.holes)
        ):
            return
        if card:
            scores = card.lines[seat].scores
        elif not self.game.pars or all(entry.total is not None for entry in record.entries.values()):
            own = {hole: entry for (each, hole), entry in record.entries.items() if each == seat}
            scores = self.game.score_entries(own, None, record.rules)
        else:
            return
        strokes = {hole + self.shift: score.strokes for hole, score in scores.items()}
        for hole, hand in player.hands.items():
            stated = whole_number(player.scores[hole].text) if hole in player.scores else None
            entry = record.entries.get((seat, hole - self.shift))
            if (
                entry
                and stated is not None
                and stated not in (strokes[hole], entry.total, _face_value(entry))
            ):
                self._fault(player.scores[hole], f"{quoted(hand.text)} scores {strokes[hole]}, not {stated}.")
        key = name_key(player.name.text)
        self.so_far[key] += sum(strokes.values())
        also = (card.lines[seat].total if card else None, self.so_far[key])
        for cell, text in check_sums(player, strokes, also, self.word):
            self._fault(cell, text, "Correct the total or the scores.")

    def _seats(self, cards: list[Card]) -> tuple[Seat, ...]:
        """Blanks at the start or the end of a card are a late arrival or an early leave."""
        spans = [
            (min(holes) - self.shift, max(holes) - self.shift) for card in cards if (holes := card.holes)
        ]
        end = sorted(last for _, last in spans)[-MIN_PLAYERS:][0]  # play stops when one player is left
        seats = []
        for card, (first, last) in zip(cards, spans, strict=True):
            seats.append(Seat(self._name(card.name), first, last if last < end else None))
            if first > 1 or last < end:
                self._note(
                    f"{card.name.text} has scores only on {self.word}s {first} to {last}, "
                    "so keeps those and gets no place."
                )
        return tuple(seats)

    def _note_blanks(self, record: Record, card: Tally, last: int) -> None:
        for hole in sorted(set(range(1, last + 1)) - set(card.complete)):
            blank = [
                s.name
                for n, s in enumerate(record.seats)
                if s.plays(hole) and (n, hole) not in record.entries
            ]
            self._note(
                f"{self.word.capitalize()} {hole + self.shift} is blank for {', '.join(blank)}, "
                "so it counts for nobody. Fill it in if it was played."
            )

    def _numbers(self, card: Card, each: Field) -> list[int]:
        """The holes that one of an export's cells lists."""
        if (cell := card.seating.get(each)) is None:
            return []
        numbers = [whole_number(word) for word in cell.text.split()]
        if None in numbers:
            self._fault(cell, f"“{each}” takes the number of a {self.word}.")
        return [number for number in numbers if number is not None]

    def _exported_seats(self, cards: list[Card]) -> tuple[Seat, ...]:
        cards.sort(key=lambda card: self._numbers(card, Field.SEAT) or [len(cards) + 1])
        return tuple(
            Seat(
                self._name(card.name),
                first_hole=next(iter(self._numbers(card, Field.JOINED)), 1),
                last_hole=next(iter(self._numbers(card, Field.LEFT)), None),
                fill_missed=Field.FILLED in card.seating and says_yes(card.seating[Field.FILLED].text),
            )
            for card in cards
        )

    def _facts(self, cards: list[Card], length: int) -> dict[int, HoleFacts]:
        facts, pars = {}, self.draft.pars.scores
        if pars and not self.game.pars:
            self.findings.notes.add("", f"{self.game.title} has no par, so its pars are left out.")
        for hole, cell in pars.items() if self.game.pars else ():
            if 1 <= hole - self.shift <= length:
                if (par := whole_number(cell.text)) in self.game.pars:
                    facts[hole - self.shift] = _facts_of_par(par)
                else:
                    self._fault(cell, "Par is 3, 4 or 5.")
        for seat, card in enumerate(cards):
            key = name_key(card.name.text) if self.draft.fore else ""
            called = [hole - self.shift for hole, caller in self.draft.fore.items() if caller == key]
            for hole in [*called, *self._numbers(card, Field.FORE)]:
                facts[hole] = replace(facts.get(hole, HoleFacts()), fore_seat=seat)
            for hole in self._numbers(card, Field.RAN_OUT):
                facts[hole] = replace(facts.get(hole, HoleFacts()), deck_ran_out=True)
        return facts

    def _entries(
        self, cards: list[Card], seats: tuple[Seat, ...], facts: dict[int, HoleFacts]
    ) -> dict[tuple[int, int], Entry]:
        entries, kind, rules = {}, self.game.kind, self.rules
        pars = {hole: each.par for hole, each in facts.items()}
        for seat, card in enumerate(cards):
            for written in sorted(card.holes):
                hole, score, hand = written - self.shift, card.scores.get(written), card.hands.get(written)
                if seats[seat].fill_missed and not seats[seat].plays(hole):
                    continue  # an export shows the score that was filled in
                try:
                    entries[seat, hole] = read_entry(
                        kind, score.text if score else "", hand.text if hand else "", pars.get(hole), rules
                    )
                except InvalidEntry as error:
                    lacks_par = "par is needed" in str(error)
                    advice = "Add a Par row or column." if lacks_par else "Correct the cell."
                    self._fault(hand or card.scores[written], str(error), advice)
        return entries

    def _holes_are_sound(self, record: Record) -> bool:
        """Each cell is checked already. This is for what only the whole table can show."""
        holes = {hole for (_, hole), entry in record.entries.items() if entry.cards or self.draft.status}
        sound = True
        for hole in sorted(holes | (record.facts.keys() if self.draft.status or self.draft.fore else set())):
            try:
                check_hole(record, hole)
            except InvalidEntry as error:
                cells = (
                    c.hands.get(hole + self.shift) or c.scores.get(hole + self.shift)
                    for c in self.draft.cards.values()
                )
                if cell := next(filter(None, cells), None):
                    self._fault(cell, str(error), f"Check every hand on this {self.word}.")
                else:
                    self._game_fault(str(error))
                sound = False
        return sound


@lru_cache
def _facts_of_par(par: int | None) -> HoleFacts:
    return HoleFacts(par)


def _first_seat(cards: list[Card]) -> int:
    return next((seat for seat, card in enumerate(cards) if Field.LEADS in card.seating), 0)


def _face_value(entry: Entry) -> int | None:
    """What the cards add up to, which a sheet may show beside a hand that was penalised or picked up."""
    return sum(map(int, re.findall(r"\d+", entry.cards))) if entry.cards else None
