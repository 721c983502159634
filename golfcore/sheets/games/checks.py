"""The checks that every game goes through, whatever its sheet's shape. Each fault is traced to its cell."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, partial

from golfcore import scorecard
from golfcore.errors import InvalidEntry
from golfcore.games.names import clean_name, spaced_key
from golfcore.games.registry import table_game
from golfcore.games.scorekeeping import record as records
from golfcore.games.scorekeeping.entries import PARS, Entry, HoleFacts, Seat
from golfcore.games.scorekeeping.record import MIN_PLAYERS, Record, SideGame
from golfcore.games.scorekeeping.tally import check_result
from golfcore.sheets.cells import added_up, amount, read_entry, read_rules, whole_number
from golfcore.sheets.choices import Answer
from golfcore.sheets.findings import Cell, Findings, place, quoted, row_answer
from golfcore.sheets.games.drafts import Card, Draft
from golfcore.sheets.scores import Score
from golfcore.sheets.words import FINISHED, IN_PROGRESS, SUMS, VOID, Field, field_of, says_yes, squeeze
from golfcore.store.imports.arrivals import Scored, scored, total_of
from golfcore.wording import listed

_FRONT_NINE = 9
_par = cache(HoleFacts)
_seat = lru_cache(maxsize=4096)(Seat)


class Checks:
    def __init__(self, draft: Draft, kind: str, so_far: Counter[str], findings: Findings) -> None:
        """`so_far` holds each player's strokes in the tab's earlier games, for a grand total."""
        self.draft = draft
        self.game = table_game(kind, None, draft.definition)
        self.word = self.game.hole_word
        self.so_far = so_far
        self.findings = findings
        self.tab = draft.game.source.tab
        self.is_sound = True
        self.cards = [card for card in draft.cards.values() if card.scores or Field.SEAT in card.said]
        self.holes = draft.holes
        self.shift = 0 if draft.is_exported else min(self.holes, default=1) - 1  # a back nine starts at 1
        self.last = max(self.holes, default=0) - self.shift

    def fault(self, cell: Score | Cell | None, text: str, answer: Answer | None = None) -> None:
        self.is_sound = False
        answers = [answer or row_answer(self.tab, (cell or self.draft).row, "Ignore")]
        # The name that heads its column may not be a player's.
        if isinstance(cell, Score) and (block := cell.game.source.block).columns[cell.column].name:
            answers.append(Answer("columns", "Ignore", block.column_subject(cell.column)))
        if cell:
            self.findings.fault(self.tab, cell, text, *answers)
        else:
            self.findings.problems.add(self.draft.where, text, answers)

    @contextmanager
    def blaming(self, cell: Score | Cell | None, answer: Answer | None = None) -> Iterator[None]:
        try:
            yield
        except InvalidEntry as error:
            self.fault(cell, str(error), answer)

    def doubt(self, text: str, row: int) -> None:
        """It is remembered by the game's scores, so it is not raised again while they stay as they are."""
        texts = [(card.name, [score.text for score in card.scores.values()]) for card in self.cards]
        self.findings.doubts.add(place(self.tab, row), text, key=f"{text} {texts}")

    def _leaving_out(self, score: Score) -> Answer:
        """A figure or a player has a column or a row of its own."""
        block = score.game.source.block
        role = "Player" if any(mark.beside == score.column for mark in block.columns.values()) else "Ignore"
        if block.columns[score.column].role in (*SUMS, Field.WINNER):
            return Answer("columns", role, block.column_subject(score.column))
        return row_answer(self.tab, score.row, "Ignore")

    def checked(self) -> tuple[Record, Scored] | None:
        """None for a game that has a fault or is left out."""
        if len(self.cards) < MIN_PLAYERS and not self.draft.is_exported:
            for card in self.cards:
                text = f"Only {card.name} has scores in this game, and it needs {MIN_PLAYERS} players."
                self.doubt(f"{text} It is left out.", card.first.row)
            return None
        if (record := self._record()) is None:
            return None
        if self.is_sound:
            self._check_table(record)
        scores = scored(record) if self.is_sound else None
        for seat, card in enumerate(self.cards):
            if card.sums or card.hands:
                self._check_card(card, seat, record, scores)
        for key, card in self.draft.cards.items():
            cell = card.sums[-1] if card.sums and not card.scores and self.holes else None
            if cell and not self.draft.is_exported and added_up(cell.text) not in (None, 0, self.so_far[key]):
                self.fault(cell, f"{card.name} has a total and no scores. Fill them in, or empty the total.")
        if scores:
            self._check_result(record, scores)
        return (record, scores) if scores and self.is_sound else None

    def _said(self, role: Field) -> Score | Cell | None:
        return next(iter(self.draft.saying(role)), None) or self.draft.game.about.get(role)

    def _record(self) -> Record | None:
        cell = self._said(Field.STATUS)
        status = cell.text.casefold() if cell else FINISHED
        if status == VOID:
            self.findings.notes.add(self.draft.where, "This game is marked void, and is left out.")
            return None
        if status not in (FINISHED, IN_PROGRESS):
            self.fault(cell, f"A game is {FINISHED}, {IN_PROGRESS} or {VOID}.")
        rules: dict[str, bool] = {}
        course = None
        if self.draft.is_exported:  # one that names no version was scored by the first
            self.cards.sort(key=lambda card: self._numbers(card, Field.SEAT) or [999])
            said = {role: cells[-1].text for role, cells in self.draft.said.items()}
            with self.blaming(None):
                version = whole_number(said.get(Field.VERSION, "1")) or 0
                definition = said.get(Field.DEFINITION, self.game.definition)
                self.game = table_game(self.game.kind, version, definition)
        if cell := self._said(Field.RULES):
            with self.blaming(cell):
                rules = read_rules(self.game, cell.text)
        if cell := self._said(Field.COURSE):
            with self.blaming(cell):
                course = clean_name(cell.text, "course")
        leader = next((seat for seat, card in enumerate(self.cards) if Field.LEADS in card.said), 0)
        seats = tuple(self._seats())
        length = self._length()
        has_holes = all(seat.whole_total is None for seat in seats)
        facts = self._facts(length or 0) if has_holes else {}
        return Record(
            self.game.kind,
            seats,
            length,
            rules,
            leader,
            course,
            facts,
            entries=self._entries(seats, rules, facts) if has_holes else {},
            finished=status == FINISHED,
            scoring_version=self.game.scoring_version,
            friendly=any(says_yes(cell.text) for cell in self.draft.saying(Field.FRIENDLY)),
            side_game=self._side_game(),
            definition=self.game.definition,
        )

    def _side_game(self) -> SideGame | None:
        cells = [card.said.get(Field.SIDE) for card in self.cards]
        marks = {seat: squeeze(cell.text) for seat, cell in enumerate(cells) if cell}
        if set(marks.values()) == {"skins"}:
            return SideGame("skins")
        if set(marks.values()) == {"matchside1", "matchside2"}:
            return SideGame("match", [[seat for seat in marks if marks[seat].endswith(n)] for n in "12"])
        if marks:
            self.fault(cells[min(marks)], "A side game is “skins”, “match, side 1” or “match, side 2”.")
        return None

    def _length(self) -> int | None:
        if self.shift:
            text = f"This game starts at {self.word} {self.shift + 1}, and is stored as starting at 1."
            if self.shift == _FRONT_NINE:
                self.findings.notes.add(self.draft.where, text)
            else:
                self.doubt(text, self.draft.row)
        counts: dict[int, Score | Cell] = {}
        titled = None if self.last else self._said(Field.COUNT)
        for cell in self.draft.saying(Field.COUNT) or filter(None, [titled]):
            count = whole_number(cell.text.split()[0]) or 0
            if max(self.last, 1) <= count <= self.game.max_holes:
                counts[count] = cell
            else:
                self.fault(cell, f"This game has {max(self.last, 1)} to {self.game.max_holes} {self.word}s.")
        if len(counts) > 1 and not self.last:
            self.fault(counts[min(counts)], f"Others in this game played {max(counts)} {self.word}s.")
        return max(counts, default=self.last or None)

    def _seats(self) -> Iterator[Seat]:
        """Blanks at the start or the end of a card are a late arrival or an early leave."""
        ends = sorted(max(card.scores, default=0) - self.shift for card in self.cards)
        end = ends[-MIN_PLAYERS:][0] if ends else 0  # play stops when one player is left
        for card in self.cards:
            name = card.name
            try:
                name = clean_name(name)
            except InvalidEntry as error:
                self.fault(None, str(error), row_answer(self.tab, card.first.row, "Ignore"))
            total = None
            if 0 in card.scores and (total := added_up(card.scores[0].text)) is None:
                self.fault(card.scores[0], "A total is a whole number. Empty it if they did not play.")
                total = 0
            first = min(card.scores, default=0) - self.shift
            last = max(card.scores, default=0) - self.shift
            if self.draft.is_exported:
                yield self._exported_seat(card, name, total)
            elif first > 1 or last < end:
                span = f"{self.word}s {first} to {last}" if last > first else f"{self.word} {first}"
                self.doubt(f"{card.name} has scores only on {span}, so gets no place.", card.first.row)
                yield Seat(name, first, last if last < end else None)
            else:
                yield _seat(name, whole_total=total)

    def _exported_seat(self, card: Card, name: str, total: int | None) -> Seat:
        handicap = None
        if (cell := card.said.get(Field.HANDICAP)) and (handicap := amount(cell.text)) is None:
            self.fault(cell, "A handicap is a number of strokes a hole.")
        joined, left = (next(iter(self._numbers(card, role)), None) for role in (Field.JOINED, Field.LEFT))
        is_filled = Field.FILLED in card.said and says_yes(card.said[Field.FILLED].text)
        away = tuple(self._numbers(card, Field.AWAY))
        return Seat(name, joined or 1, left, is_filled, total, handicap=handicap, away=away)

    def _numbers(self, card: Card, role: Field) -> list[int]:
        """The holes that one of an export's cells lists."""
        if role not in card.said:
            return []
        numbers = [whole_number(word) for word in card.said[role].text.split()]
        if None in numbers:
            self.fault(card.said[role], f"“{role}” takes whole numbers.")
        return [number for number in numbers if number is not None]

    def _facts(self, length: int) -> dict[int, HoleFacts]:
        facts = {}
        for hole, cell in self.draft.pars.items() if self.game.has_par else ():
            if 1 <= hole - self.shift <= length:
                if (par := whole_number(cell.text)) not in PARS:
                    self.fault(cell, "Par is 3, 4 or 5.")
                facts[hole - self.shift] = _par(par if par in PARS else PARS[0])
        for fact in self.game.facts:
            for cell in self.draft.saying(Field(fact.heading)):
                # An export lists holes in the player's row. A hole's row has a tick, or the player's name.
                is_own = not cell.hole or says_yes(cell.text) or field_of(cell.text)
                who = cell.player if is_own else cell.text
                for seat, card in enumerate(self.cards):
                    holes = [cell.hole - self.shift] if cell.hole else self._numbers(card, cell.role)
                    for hole in holes if card.first.key == spaced_key(who) else ():
                        known = facts.get(hole, HoleFacts())
                        noted = {**known.noted, fact.key: seat if fact.names_seat else True}
                        facts[hole] = HoleFacts(known.par, noted)
        return facts

    def _entries(
        self, seats: tuple[Seat, ...], rules: dict[str, bool], facts: dict[int, HoleFacts]
    ) -> dict[tuple[int, int], Entry]:
        entries = {}
        pars = {hole: each.par for hole, each in facts.items()}
        game = self.game.kind, self.game.scoring_version, self.game.definition
        read = partial(read_entry, game, frozenset(rules))
        for number, (seat, card) in enumerate(zip(seats, self.cards, strict=True)):
            for written, score in sorted(card.scores.items()):
                hole = written - self.shift
                if seat.fill_missed and not seat.plays(hole):
                    continue  # an export shows the score that was filled in
                text = score.text if score.role is Field.SCORE else ""
                if self.game.has_par and text.startswith("+"):
                    doubt = f"Scores such as {quoted(text)} are read as strokes, and not as over par."
                    self.findings.doubts.add(place(self.tab, score.row), doubt, key="over par")
                hand = card.hands.get(written, "")
                try:
                    entries[number, hole] = read(text, hand, pars.get(hole))
                except InvalidEntry as error:
                    self.fault(score, str(error))
        return entries

    def _check_table(self, record: Record) -> None:
        """Each cell is checked already. This is for what only the whole table can show."""
        for seat, card in zip(record.seats, self.cards, strict=True) if record.totals_only else ():
            with self.blaming(card.scores.get(0)):
                records.check_whole_total(record, seat)
        crowd = self.cards[self.game.max_players or 100 :]
        answer = row_answer(self.tab, crowd[0].first.row, "New game") if crowd else None
        with self.blaming(None, answer):
            if self.is_sound:
                records.check_setup(record)
        competing = record.entries if self.game.hands_compete else {}
        holes = {hole for (_, hole), entry in competing.items() if entry.cards}
        holes |= {hole for hole in record.facts if hole not in record.hole_numbers}
        if any(seat.first_hole > 1 or seat.last_hole is not None for seat in record.seats):
            holes |= {hole for seat, hole in record.entries if not record.seats[seat].plays(hole)}
        for hole in sorted(holes) if self.is_sound else ():
            with self.blaming(self.cards[0].scores.get(hole + self.shift)):
                records.check_hole(record, hole)

    def _check_card(self, card: Card, seat: int, record: Record, scores: Scored | None) -> None:
        """Whatever else is wrong with the game, a card of bare numbers has its sums checked."""
        if record.totals_only:
            halves = [added_up(half.text) or 0 for half in card.sums if half.role is not Field.TOTAL]
            if len(halves) == 2 and sum(halves) != (total := record.seats[seat].whole_total):
                self.fault(card.scores.get(0), f"OUT and IN add up to {sum(halves)}, not {total}.")
            return
        if scores:
            strokes = {h: s for h, s in enumerate(scores.strokes[seat], 1 + self.shift) if s is not None}
        else:
            entries = {hole: record.entries.get((seat, hole - self.shift)) for hole in card.scores}
            strokes = {h: e.total for h, e in entries.items() if e and e.total is not None and not e.penalty}
            if len(strokes) < len(entries):
                return
        for hole, hand in card.hands.items():
            cell, entry = card.scores[hole], record.entries.get((seat, hole - self.shift))
            if entry and cell.role is Field.SCORE and (stated := whole_number(cell.text)) is not None:
                face_value = entry.cards and self.game.cells.face_value(entry.cards)
                if stated not in (strokes[hole], entry.total, face_value):
                    self.fault(cell, f"{quoted(hand)} scores {strokes[hole]}, not {stated}.")
        whole = sum(strokes.values())
        if all(cell.role is Field.TOTAL and amount(cell.text) == whole for cell in card.sums):
            return
        front = sum(score for hole, score in strokes.items() if hole <= _FRONT_NINE)
        others = [scores and scores.totals[seat], whole + self.so_far[card.first.key]]
        before = 0
        for cell in card.sums:
            right = {Field.OUT: [front], Field.IN: [whole - front]}.get(cell.role, [whole, *others])
            if len(card.sums) > 1 and cell.hole:  # each may be the total so far, or that of one stretch
                so_far = sum(score for hole, score in strokes.items() if hole <= cell.hole)
                right = [*right, so_far, so_far - before]
                before = so_far
            if amount(cell.text) not in (None, *right):  # DNF claims nothing
                part = {Field.OUT: "first nine ", Field.IN: "last nine "}.get(cell.role, "")
                text = f"{card.name}'s {part}{self.word}s add up to {right[0]}, not {cell.text}."
                self.fault(cell, text, self._leaving_out(cell))

    def _check_result(self, record: Record, scores: Scored) -> None:
        keys = [spaced_key(seat.name) for seat in record.seats]
        totals = {key: total or 0 for key, total in zip(keys, scores.totals, strict=True)}
        self.so_far.update(totals)
        for cell in self.draft.saying(Field.WINNER) if len(scores.complete) == self.last else ():
            winner = cell.player if says_yes(cell.text) else cell.text
            stayed = (totals[key] for key in keys if len(self.draft.cards[key].scores) >= self.last)
            if (own := totals.get(spaced_key(winner))) and own > (lowest := min(stayed, default=own)):
                text = f"{winner} is named as the winner with {own}, but the lowest total is {lowest}."
                self.fault(cell, text, self._leaving_out(cell))
        blanks = sorted(set(range(1, self.last + 1)) - set(scores.complete))
        if blanks:
            with self.blaming(None):
                check_result(record)
        for hole in blanks if self.is_sound and not self.draft.is_exported else ():
            seats = enumerate(record.seats)
            blank = [seat.name for at, seat in seats if seat.plays(hole) and (at, hole) not in record.entries]
            why = f"is blank for {listed(blank)}" if blank else "comes after the game's end"
            text = f"{self.word.capitalize()} {hole + self.shift} {why}, so it counts for nobody."
            written = scorecard.places({seat: [total_of(row)] for seat, row in enumerate(scores.strokes)})
            if written != scorecard.places({seat: [total] for seat, total in enumerate(totals.values())}):
                self.doubt(f"{text} That changes the places.", self.draft.row)
            else:
                self.findings.notes.add(self.draft.where, text)
