"""How a table game plugs in. Shared code asks it what it has, and never which game it is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from golfcore.games.practice.deal import PracticeRules
from golfcore.games.scorekeeping.cells import SheetCells
from golfcore.games.scorekeeping.entries import Entry, Fact, HoleFacts, HouseRule, HouseRules, Score
from golfcore.games.scorekeeping.stats import Stats


@dataclass(frozen=True)
class Tuning:
    """How a game's ratings move. benchmarks/ratings.py chooses it for a game that has bots."""

    sigma: float = 220  # how unsure a newcomer's rating is
    tau: float = 12  # how far skill may drift in one game


@dataclass(frozen=True, kw_only=True)
class TableGame:
    kind: str  # in addresses, commands and the store
    title: str
    script: str  # its keypad's name in web/games/registry.js
    definition: str | None = None  # of a club's own game, as it is stored
    rules_text: Path
    hole_word: str = "hole"
    lead_verb: str = "deals"  # what the rotating player does
    lead_question: str = "Who deals first?"
    max_players: int | None = None
    max_holes: int = 999  # where the rules set no limit, this one catches a slip of the thumb
    has_par: bool = False
    house_rules: tuple[HouseRule, ...]
    facts: tuple[Fact, ...] = ()

    # (entry, par, rules) -> the entry in its stored form; raises InvalidEntry
    check_entry: Callable[[Entry, int | None, HouseRules], Entry]
    # (checked entries by seat, par, rules) -> scores by seat; raises InvalidEntry if they cannot all be true
    score_entries: Callable[[Mapping[int, Entry], int | None, HouseRules], dict[int, Score]]
    # (par, rules) -> the least and the most that one hole can score
    score_range: Callable[[int | None, HouseRules], tuple[int, int]]
    # (scores by seat, the hole's facts, rules) -> the scores, once those facts have had their effect
    settle: Callable[[dict[int, Score], HoleFacts, HouseRules], dict[int, Score]] | None = None
    # A hand that cannot win is scored against the worst that can, and so each hole shows its winner.
    hands_compete: bool = False
    missed_hole: Entry  # fills the holes of a late joiner or an early leaver
    missed_words: str
    scoring_version: int = 1
    earlier: tuple["TableGame", ...] = ()  # the versions that stored games may still be scored by

    scorecard_key: str
    keypad: Mapping[str, object] = field(default_factory=dict)  # what its script is told
    cells: SheetCells
    stats: Stats
    tuning: Tuning = field(default_factory=Tuning)
    practice: PracticeRules | None = None

    def reseat(self, facts: HoleFacts, new_seat: Callable[[int], int]) -> HoleFacts:
        """The same facts about the same players, who have moved."""
        seated = {fact.key for fact in self.facts if fact.names_seat}
        moved = {key: new_seat(at) for key, at in facts.noted.items() if key in seated and type(at) is int}
        return replace(facts, noted={**facts.noted, **moved})
