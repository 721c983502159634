"""What the games played at a real table have in common: entries, seats, and how a game plugs in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

Who = TypeVar("Who")
HouseRules = Mapping[str, bool]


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
    fore_seat: int | None = None
    deck_ran_out: bool = False


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    first_hole: int = 1
    last_hole: int | None = None  # set for a player who left early
    fill_missed: bool = False
    whole_total: int | None = None  # set where only the game's total was kept

    def plays(self, hole: int) -> bool:
        return self.first_hole <= hole and (self.last_hole is None or hole <= self.last_hole)


@dataclass(frozen=True, slots=True)
class Score:
    """An entry once it is scored against the rest of its hole."""

    strokes: int
    can_win: bool = True
    note: str = ""


def lowest(scores: Mapping[Who, Score]) -> set[Who]:
    """Who wins a hole: ties share it, and nobody wins when no hand can."""
    best = min((score.strokes for score in scores.values() if score.can_win), default=None)
    return {who for who, score in scores.items() if score.can_win and score.strokes == best}


@dataclass(frozen=True, slots=True)
class HouseRule:
    """A ruling that a table may switch on when it starts a game."""

    key: str
    label: str


COUNTBACK = HouseRule("countback", "Break ties by countback")


@dataclass(frozen=True)
class TableGame:
    """All that the scorecard, the store and the pages need to know about one game."""

    kind: str
    title: str
    hole_word: str  # "round" or "hole"
    lead_verb: str  # what the rotating player does: "starts" or "deals"
    max_players: int | None
    max_holes: int
    pars: tuple[int, ...]  # empty for a game without par
    house_rules: tuple[HouseRule, ...]
    missed_hole: Entry  # fills the holes of a late joiner or an early leaver
    # (entry, par, rules) -> the entry in its stored form; raises InvalidEntry
    check_entry: Callable[[Entry, int | None, HouseRules], Entry]
    # (checked entries by seat, par, rules) -> scores by seat; raises InvalidEntry if they cannot all be true
    score_entries: Callable[[Mapping[int, Entry], int | None, HouseRules], dict[int, Score]]
    # (par, rules) -> the least and the most that one hole can score
    score_range: Callable[[int | None, HouseRules], tuple[int, int]]
