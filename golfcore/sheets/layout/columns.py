"""The role of each column: from an answer, a known heading or the roster, and failing those by a guess."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import filterfalse, islice, pairwise
from operator import itemgetter

from golfcore.games.names import name_key
from golfcore.sheets import words
from golfcore.sheets.cells import is_blank, looks_like_score, whole_number
from golfcore.sheets.dates import read_date, read_time
from golfcore.sheets.findings import Cell, column_letters
from golfcore.sheets.layout.captions import read_captions
from golfcore.sheets.layout.model import SAMPLED, Answers, Block, Mark, guessed
from golfcore.sheets.words import SUMS, Field, field_of, hole_number, is_label, numbered, squeeze

_BY_HEADING = "by its heading"
_SEAT = re.compile(r"(player|name|winner|loser|opponent)(name)?(\d{1,2}|[a-h])?")
_SEAT_SCORE = re.compile(r"(player|winner|loser|opponent|winning|losing)?\d?s?(score|total|strokes)\w?")
_A_NUMBER = re.compile(r"(?i:[ _](id|no|nr|number)\.?$)|Id$|#")
_CORNERS = ("", "no", "holes", "rounds", "hand", "player")  # what may head a card's column of holes
_YEAR_MONTH_DAY = (range(1900, 2100), range(1, 13), range(1, 32))
_ONE_OF_EACH = (Field.DATE, Field.TIME, Field.GAME, Field.HOLE, Field.PAR, Field.COUNT, Field.PLAYER)


class ColumnMarker:
    def __init__(self, block: Block, answers: Answers, known: Collection[str]) -> None:
        """`known` holds the name keys of the club's players."""
        self.block = block
        self.marks = block.columns
        self.known = known
        self.texts: dict[int, list[str]] = {}  # the first few of each column that holds anything
        self.answered: dict[int, Mark] = {}
        rows = block.tab.rows[block.header : block.tail - 1]
        for column in block.span:
            heading = block.headings[column]
            filled = filterfalse(is_blank, filter(None, map(itemgetter(column), rows)))
            if (texts := list(islice(filled, SAMPLED))) or (block.is_export and heading):
                self.texts[column] = texts or [""]
            answer = answers.of(f"column {column_letters(column)}") or answers.of(heading)
            if column in self.texts and (named := words.role_named(answer)):
                name = self._player_in(heading) if named[0] is Field.ONE_PLAYER else ""
                self.answered[column] = Mark(named[0], "as you said", name=name, hole=named[1])
        self.holds = {column: _holds(each) for column, each in self.texts.items()}

    def mark_columns(self, largest_hole: int) -> None:
        block = self.block
        self.marks |= {column: mark for column in self.texts if (mark := self._by_heading(column))}
        self.marks |= self.answered
        if not block.is_export:
            self._by_contents()
            if not self._pair_names_with_scores():
                self._holes_across()
                self._find_names()
                self._keep_one_of_each()
                if block.having(Field.PLAYER) and not block.having(Field.ONE_PLAYER):
                    self._beside_a_player()
                else:
                    self._players_across()
            self._check_hole_column(largest_hole)
        unknown = guessed(Field.IGNORE, "not a known heading")
        block.columns = {c: self.answered.get(c) or self.marks.get(c) or unknown for c in self.texts}

    def _unmarked(self, holds: Field) -> list[int]:
        return [column for column, each in self.holds.items() if each is holds and column not in self.marks]

    def _by_heading(self, column: int) -> Mark | None:
        heading = self.block.headings[column]
        role = field_of(heading)
        if self.block.is_export:
            named = words.role_named(heading)
            return Mark(named[0], _BY_HEADING, hole=named[1]) if named else None
        if squeeze(heading) == "day" and Field.MONTH in map(field_of, self.block.headings):
            role = Field.DAY
        elif role is Field.DATE and "date" not in squeeze(heading):  # Day and Night head other things too
            role = role if any(read_date(text, True) for text in self.texts[column]) else None
        elif role in (*words.SEATING, Field.STATUS, Field.OFFSET) and role is not Field.FORE:
            role = None
        return Mark(role, _BY_HEADING) if role else None

    def _by_contents(self) -> None:
        block = self.block
        for role in (Field.DATE, Field.TIME):
            if not block.having(role) and (found := self._unmarked(role)):
                self.marks[found[0]] = guessed(role, "by what it holds")
        if not block.having(Field.DATE, *words.DATE_PARTS):
            self._find_date_parts()
        is_across = sum(bool(hole_number(block.headings[column])) for column in self.texts) > 1
        unanswered = self.texts.keys() - self.answered.keys()
        for column in sorted(unanswered, key=lambda each: -len(set(self.texts[each]))):
            heading, texts = block.headings[column], self.texts[column]
            is_corner = is_label(heading) or squeeze(heading) in _CORNERS
            is_free = column not in self.marks and name_key(heading) not in self.known
            counts = [count for text in texts if (count := whole_number(text) or numbered(text)[1])]
            is_counting = len(counts) * 2 > len(texts) and counts[0] == 1 and 2 in counts
            is_counting = is_counting and (is_corner or texts != ["1", "2"])
            is_counting = is_counting and all(b in (a, a + 1, 1) for a, b in pairwise(counts))
            if heading == "Player" and self.holds[column] is Field.PLAYER and not words.named_hole(texts[0]):
                continue  # names such as Team 1
            if is_counting and (is_free or is_corner) and not is_across and not block.having(Field.HOLE):
                self.marks[column] = Mark(Field.HOLE, "it counts from 1", is_corner)
            elif is_free and _A_NUMBER.search(heading):
                self.marks[column] = guessed(Field.ID, "its heading calls it a number")
            if is_label(heading) and (column in self.marks or self.holds[column] is Field.PLAYER):
                block.titles |= read_captions([Cell(heading, block.header, column)])

    def _find_date_parts(self) -> None:
        """Three columns side by side, if they make dates in only one order."""
        free = self._unmarked(Field.SCORE)
        for at in free:
            orders = ((at, at + 1, at + 2), (at + 2, at + 1, at), (at + 2, at, at + 1))
            fitting = [order for order in orders if all(map(self._is_within, order, _YEAR_MONTH_DAY))]
            if len(fitting) == 1 and set(fitting[0]) <= set(free):
                for column, role in zip(fitting[0], words.DATE_PARTS, strict=True):
                    self.marks[column] = guessed(role, "by what it holds")
                return

    def _is_within(self, column: int, numbers: range) -> bool:
        return all((whole_number(text) or 0) in numbers for text in self.texts.get(column, [""]))

    def _pair_names_with_scores(self) -> bool:
        """As in Player 1, Score 1, or Winner, Loser, Winner score, Loser score."""

        def headed(pattern: re.Pattern[str], holds: Field) -> list[int]:
            fits = (c for c in self.texts if pattern.fullmatch(squeeze(self.block.headings[c])))
            fits = (c for c in fits if self.texts[c][0].casefold() not in ("true", "false", "yes", "no"))
            found = {c for c in fits if self.holds[c] is holds and c not in self.answered}
            return sorted(found | {c for c, mark in self.answered.items() if str(mark) == holds})

        pairs = list(zip(headed(_SEAT, Field.PLAYER), headed(_SEAT_SCORE, Field.SCORE), strict=False))
        if {squeeze(self.block.headings[score]) for _, score in pairs} >= {"score", "total"}:
            return False  # those are one player's
        is_sure = len(pairs) > 1
        pairs = pairs if is_sure else self._alternating()
        if not pairs:
            return False
        self.marks |= dict.fromkeys(self.block.having(Field.SCORE, *SUMS), guessed(Field.IGNORE, "no name"))
        for name, score in pairs:
            self.marks.setdefault(name, Mark(Field.PLAYER, _BY_HEADING))
            self.marks[score] = self.answered[score] = Mark(
                Field.ONE_PLAYER, "beside a name", is_sure, beside=name
            )
        return True

    def _alternating(self) -> list[tuple[int, int]]:
        """Columns of names, each with numbers after it, where the seats are numbered or players swap them."""

        def could_hold(role: Field, column: int) -> bool:
            return self.holds.get(column) is role and self.marks.get(column, Mark(role)).role is role

        worded = [column for column in self.texts if could_hold(Field.PLAYER, column)]
        names = [column for column in worded if could_hold(Field.SCORE, column + 1)]
        if len(names) < 2 or names[0] != worded[0]:
            return []
        is_numbered = numbered(self.block.headings[names[1]])[1] == 2
        do_swap = set(self.texts[names[0]]) & set(self.texts[names[1]])
        return [(column, column + 1) for column in names] if is_numbered or do_swap else []

    def _holes_across(self) -> None:
        block = self.block
        free = {column: block.headings[column] for column in self.texts if column not in self.marks}
        holes = {column: hole for column, text in free.items() if (hole := hole_number(text))}
        hands = {column: hole for column, text in free.items() if (hole := words.hand_number(text))}
        for corner in block.having(Field.HOLE) if holes and not block.having(Field.PLAYER) else ():
            if self.holds[corner] is Field.SCORE or words.named_hole(self.texts[corner][0]):
                return  # a row is a hole, so a heading such as R2 is a name
            self.marks[corner] = Mark(Field.PLAYER, "names beside the holes")
        if holes or block.having(Field.HOLE):
            self.marks |= {column: Mark(Field.HAND, _BY_HEADING, hole=n) for column, n in hands.items()}
        elif not (holes := hands) and Field.PLAYER in self.holds.values():  # such as Deal 1, Deal 2
            series = {c: numbered(free[c]) for c in self._unmarked(Field.SCORE) if not is_label(free[c])}
            first = next((word for word, number in series.values() if number == 2), None)
            holes = {column: number for column, (word, number) in series.items() if word == first}
        seen: Counter[int] = Counter()
        for column, hole in holes.items():
            # A number that comes again is on the back nine if OUT stands before it, or else in a new game.
            is_back = seen[hole] == 1 and any(out < column for out in block.having(Field.OUT))
            part = 0 if is_back else seen[hole]
            is_sure = not part and bool(words.role_named(free[column]) or hole_number(free[column]))
            self.marks[column] = Mark(Field.SCORE, _BY_HEADING, is_sure, hole=hole + 9 * is_back, part=part)
            seen[hole] += 1

    def _find_names(self) -> None:
        """Under a heading that is not known, words name the players unless the headings do."""
        block = self.block
        headings = (block.headings[column] for column in self._unmarked(Field.SCORE))
        headed = {name_key(heading) for heading in headings if heading and not is_label(heading)}
        for column in block.having(Field.PLAYER) if len(headed) > 1 and not block.holes_across else ():
            if self.holds[column] is Field.SCORE:
                self.marks[column] = guessed(Field.IGNORE, "it holds numbers, and not names")
        columns = self._unmarked(Field.PLAYER)
        if columns and not block.having(Field.PLAYER, Field.ONE_PLAYER):
            column = max(columns, key=lambda each: len(self.texts[each]))
            names = {name_key(text) for text in self.texts[column] if not field_of(text)}
            is_known = all(name in self.known for name in names) and not names & headed
            if is_known or block.holes_across or len(headed) < 2 or block.having(Field.SCORE):
                is_corner = not block.headings[column] or is_label(block.headings[column])
                self.marks[column] = Mark(Field.PLAYER, "it holds names", is_known or is_corner)

    def _ranked(self, columns: list[int]) -> list[int]:
        """The column with the best claim to its role comes first."""
        ranks = {c: (words.meaning_of(self.block.headings[c]) or (None, 99))[1] for c in columns}
        return sorted(columns, key=lambda column: (column not in self.answered, ranks[column]))

    def _keep_one_of_each(self) -> None:
        for role in _ONE_OF_EACH:
            for column in self._ranked(self.block.having(role))[1:]:
                other = Field.ID if role in (Field.HOLE, Field.GAME) else Field.IGNORE  # Round beside Hole
                self.marks[column] = guessed(other, f"another column is the {role}")

    def _beside_a_player(self) -> None:
        """Each row names its player, so its numbers are holes, nights or one score."""
        block = self.block
        unknown = self._unmarked(Field.SCORE)
        scores = self._ranked([column for column in block.having(Field.SCORE) if not self.marks[column].hole])
        totals = block.having(Field.TOTAL)
        spare = []
        if block.holes_across:
            self.marks |= dict.fromkeys(scores[:1], Mark(Field.TOTAL, _BY_HEADING))
            spare = scores if totals else scores[1:]
        elif nights := [column for column in unknown if is_label(block.headings[column])]:
            self.marks |= {column: Mark(Field.SCORE, "a game's totals", part=column + 1) for column in nights}
            self.marks |= dict.fromkeys(scores + totals, Mark(Field.IGNORE, "it adds up the games"))
        elif scores or totals:
            spare = scores[1:] if block.having(Field.HOLE) else (scores + totals)[1:]
            is_points = scores and re.search("p(oin)?ts", block.headings[scores[0]], re.IGNORECASE)
            if is_points and not block.having(Field.HOLE):
                self.marks[scores[0]] = guessed(Field.SCORE, "the lowest wins, so these must be strokes")
        elif unknown and not block.having(Field.HAND):
            likeliest = max(unknown, key=lambda column: "score" in squeeze(block.headings[column]))
            self.marks[likeliest] = guessed(Field.SCORE, "it holds numbers")
        self.marks |= dict.fromkeys(spare, guessed(Field.IGNORE, "another column holds the scores"))

    def _player_in(self, heading: str) -> str:
        """The name in a heading such as `Al`, `Al's score` or `Total (Al)`."""
        name, role = _name_and_role(heading)
        return name if role in (Field.SCORE, Field.TOTAL) and name_key(heading) not in self.known else heading

    def _players_across(self) -> None:
        """The header names the players, and each column of numbers under a name holds their scores."""
        headings = self.block.headings
        for column in self.block.having(Field.SCORE, Field.HAND, Field.IGNORE, Field.STANDING, *SUMS):
            heading = headings[column]
            if column not in self.answered and self.holds[column] is Field.SCORE:
                self.marks[column] = Mark(Field.IGNORE, "not a name", squeeze(heading) not in words.NAMES_TOO)
                if name_key(heading) in self.known or not field_of(self._player_in(heading)):
                    del self.marks[column]
        taken = {name_key(mark.name) for mark in self.marks.values()}
        # Of "Al", "Al strokes" and "Al putts", the first that there is holds Al's scores.
        for column in sorted(self._unmarked(Field.SCORE), key=lambda each: _claim(headings[each])):
            heading = headings[column]
            if name_key(heading) not in self.known and name_key(_name_and_role(heading)[0]) in taken:
                self.marks[column] = guessed(Field.IGNORE, "another column holds that player's scores")
            elif heading and not re.search(r"[$£€¥%]", heading):
                name = self._player_in(heading)
                self.marks[column] = Mark(Field.ONE_PLAYER, "a name with scores", name=name)
                taken.add(name_key(name))

    def _check_hole_column(self, largest_hole: int) -> None:
        """Round may count whole games, or say how many holes each had."""
        block = self.block
        columns = block.having(Field.SCORE, Field.ONE_PLAYER, Field.HAND)
        scores = [whole_number(text) or 0 for column in columns for text in self.texts[column]]
        for column in block.having(Field.HOLE):
            if not scores and set(self.texts[column]) in ({"9"}, {"18"}):
                self.marks[column] = guessed(Field.COUNT, "only totals are beside it")
            elif block.holes_across or not scores or min(scores) > largest_hole:
                self.marks[column] = guessed(Field.ID, "whole games are beside it")


def _holds(texts: list[str]) -> Field:
    """What half of them or more are: SCORE stands for any numbers, and PLAYER for any words."""
    if sum(looks_like_score(text) and not re.match(r"\d{5}", text) for text in texts) * 2 >= len(texts):
        return Field.SCORE
    if sum(bool(read_date(text)) for text in texts) * 2 >= len(texts):
        return Field.DATE
    return Field.TIME if all(map(read_time, texts)) else Field.PLAYER


def _name_and_role(heading: str) -> tuple[str, Field | None]:
    parts = re.sub(r"[()_:]|['’]s\b", " ", heading).split()
    for word, rest in ((parts[:1], parts[1:]), (parts[-1:], parts[:-1])):
        if rest and (role := field_of(word[0])):
            return " ".join(rest), role
    return heading, None


def _claim(heading: str) -> tuple[int, bool]:
    role = _name_and_role(heading)[1]
    return (None, Field.SCORE, Field.TOTAL, role).index(role), "points" in heading.casefold()
