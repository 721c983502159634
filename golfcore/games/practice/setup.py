"""How a practice game is set up, and the deal of each of its holes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from golfcore.errors import InvalidEntry
from golfcore.games.practice.deal import Deal, PracticeRules, Terms
from golfcore.games.practice.kit import check_level
from golfcore.games.registry import table_game
from golfcore.games.scorekeeping.entries import HoleFacts, Seat
from golfcore.games.scorekeeping.record import Record, check_record


def practice_rules(kind: str, scoring_version: int | None = None) -> PracticeRules:
    game = table_game(kind, scoring_version)
    if game.practice is None:
        raise InvalidEntry(f"{game.title} is only scored here: it has no practice table.")
    return game.practice


@dataclass(frozen=True)
class Setup:
    kind: str
    names: Sequence[str]
    levels: Sequence[str | None]  # by seat; None for a person
    holes: int
    deck: str = ""  # kept with the game, so that a change of deck leaves it alone
    seed: int = 0
    pars: Sequence[int] = ()
    course: str | None = None
    rules: Sequence[str] = ()  # the house rules that are on
    first_seat: int = 0
    scoring_version: int = 1  # of a stored game that names none

    @property
    def people(self) -> list[int]:
        return [seat for seat, level in enumerate(self.levels) if level is None]

    @property
    def blank_record(self) -> Record:
        return Record(
            kind=self.kind,
            seats=tuple(map(Seat, self.names)),
            holes=self.holes,
            rules=dict.fromkeys(self.rules, True),
            first_seat=self.first_seat,
            course=self.course,
            facts={hole: HoleFacts(par) for hole, par in enumerate(self.pars, start=1)},
            scoring_version=self.scoring_version,
        )

    def checked(self) -> "Setup":
        """The set-up with its names tidied, or InvalidEntry for the first thing that cannot be right."""
        record = check_record(self.blank_record)
        if len(self.levels) != len(self.names):
            raise InvalidEntry("Say for each seat whether a person or a bot sits there.")
        if len(self.pars) != (self.holes if record.game.has_par else 0):
            raise InvalidEntry(f"{len(self.pars)} pars do not fit this game of {record.game.title}.")
        for level in self.levels:
            if level is not None:
                check_level(level)
        self.deal(1)
        return replace(self, names=[seat.name for seat in record.seats])

    def deal(self, hole: int) -> Deal[Any]:
        record, seed = self.blank_record, self.seed * 1000 + hole
        leader, par = record.leaders()[hole - 1], record.facts_of(hole).par
        terms = Terms(len(self.names), self.people, leader, seed, par, self.deck, self.rules)
        return practice_rules(self.kind, self.scoring_version).deal(terms)
