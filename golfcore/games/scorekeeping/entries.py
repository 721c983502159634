"""What is written on a scorecard: seats, house rules, entries, and the facts of each hole."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

Who = TypeVar("Who")
HouseRules = Mapping[str, bool]

PARS = (3, 4, 5)
MOST_AMOUNT = 9999


@dataclass(frozen=True, slots=True)
class Entry:
    """What was entered for one player on one hole: the cards or a total, and any penalty."""

    cards: str | None = None
    total: int | None = None
    penalty: str | None = None


@dataclass(frozen=True, slots=True)
class HoleFacts:
    """What belongs to a hole and not to a player."""

    par: int | None = None
    noted: Mapping[str, int] = field(default_factory=dict)  # by `Fact.key`: a seat, or True

    @classmethod
    def of(cls, flat: Mapping[str, Any]) -> "HoleFacts":
        """From the form that the keypad sends and the store keeps, where null and false say nothing."""
        noted = {key: value for key, value in flat.items() if value is not None and value is not False}
        return cls(noted.pop("par", None), noted)

    def flat(self) -> dict[str, Any]:
        return {"par": self.par, **self.noted}


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that one game notes about a hole: who did it, or only that it happened."""

    key: str  # its column of the store's `holes`
    words: str  # in a sentence, before any "by Ann"
    heading: str  # its column of an export
    mark: str = ""  # for a fact that names a seat: the letter beside that player's score
    deed: str = ""  # and what they did

    @property
    def names_seat(self) -> bool:
        return bool(self.mark)


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    first_hole: int = 1
    last_hole: int | None = None  # set for a player who left early
    fill_missed: bool = False
    whole_total: int | None = None  # set where only the game's total was kept
    handicap: float | None = None  # strokes a hole, in a net game
    away: tuple[int, ...] = ()  # the holes between leaving and coming back

    @property
    def keeps_filling(self) -> bool:
        return self.fill_missed and (self.first_hole > 1 or bool(self.away))

    def allowance(self, holes: int) -> int:
        # A workbook keeps fifteen digits, which must not tip an exact half.
        return round(round(holes * (self.handicap or 0), 9))

    def plays(self, hole: int) -> bool:
        has_left = self.last_hole is not None and hole > self.last_hole
        return self.first_hole <= hole and not has_left and hole not in self.away


class Score(NamedTuple):
    """An entry once it is scored against the rest of its hole."""

    strokes: int
    can_win: bool = True
    note: str = ""


def lowest(scores: Mapping[Who, Score]) -> set[Who]:
    """Who wins a hole: ties share it, and nobody wins when no hand can."""
    best = min([score.strokes for score in scores.values() if score.can_win], default=None)
    return {who for who, score in scores.items() if score.can_win and score.strokes == best}


@dataclass(frozen=True, slots=True)
class HouseRule:
    """A ruling that a table may switch on when it starts a game."""

    key: str
    label: str
    amount: int | None = None  # a number that the table may change, which ends both the key and the label

    def with_amount(self, amount: int) -> "HouseRule":
        key, label = (text.removesuffix(str(self.amount)) + str(amount) for text in (self.key, self.label))
        return HouseRule(key, label, amount)

    def among(self, keys: Iterable[str]) -> "HouseRule | None":
        """This rule as one of the keys has it, such as `to_150` for `to_100`."""
        if self.amount is None:
            return self if self.key in keys else None
        amount = amount_of(dict.fromkeys(keys, True), self.key.rpartition("_")[0])
        return self.with_amount(amount) if amount else None


def amount_of(rules: HouseRules, stem: str) -> int | None:
    """The 150 of `to_150`, if that house rule is on."""
    found = (re.fullmatch(rf"{stem}_([1-9][0-9]{{0,3}})", key) for key, on in rules.items() if on)
    return next((int(match[1]) for match in found if match), None)


COUNTBACK = HouseRule("countback", "Break ties by countback")
