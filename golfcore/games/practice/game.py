"""A whole practice game on one device: its holes, its bots, and who may see what.

A game is its set-up plus its steps. A step is one of the game's own, or one of the two below. Bots' moves are
steps too, so that a better bot never changes a saved game.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from golfcore.errors import IllegalMove
from golfcore.games.practice.deal import Deal, Round
from golfcore.games.practice.setup import Setup
from golfcore.games.scorekeeping.record import Record

SIT = "sit"  # the person who is due takes the device
NEXT = "next"  # deal the next hole


@dataclass(frozen=True)
class Practice:
    setup: Setup
    deal: Deal[Any]
    earlier: tuple[Round, ...]
    steps: tuple[str, ...]
    holder: int | None  # the person who last had the device

    @classmethod
    def replay(cls, setup: Setup, steps: Iterable[str] = ()) -> "Practice":
        return reduce(cls.step, steps, cls._dealt(setup, (), ()))

    @classmethod
    def _dealt(cls, setup: Setup, earlier: tuple[Round, ...], steps: tuple[str, ...]) -> "Practice":
        holder = setup.people[0] if len(setup.people) == 1 else None
        return cls(setup, setup.deal(len(earlier) + 1), earlier, steps, holder)

    @property
    def hole(self) -> int:
        return len(self.earlier) + 1

    @property
    def is_over(self) -> bool:
        return self.deal.round.is_over and self.hole == self.setup.holes

    @property
    def due(self) -> int | None:
        """The seat that the table is waiting for."""
        return None if self.deal.round.is_over else self.deal.due

    @property
    def bot_due(self) -> str | None:
        return None if self.due is None else self.setup.levels[self.due]

    @property
    def viewer(self) -> int | None:
        """The only seat whose private cards may be on the screen."""
        return self.holder if len(self.setup.people) == 1 or self.holder == self.due else None

    @property
    def needs_passing(self) -> bool:
        return self.due in self.setup.people and self.due != self.holder

    @property
    def record(self) -> Record:
        """The holes that are over, as a scorekeeper would have written them."""
        blank = self.setup.blank_record
        played = {n: each for n, each in enumerate((*self.earlier, self.deal.round), start=1) if each.is_over}
        return replace(
            blank,
            facts={**blank.facts, **{hole: each.facts for hole, each in played.items()}},
            entries={(seat, n): entry for n, each in played.items() for seat, entry in each.entries.items()},
            finished=self.is_over,
        )

    def step(self, step: str) -> "Practice":
        if self.is_over:
            raise IllegalMove("The game is over.")
        taken = replace(self, steps=(*self.steps, step))
        if self.due is None:
            if step != NEXT:
                raise IllegalMove("The cards have been shown. Deal again to carry on.")
            return self._dealt(self.setup, (*self.earlier, self.deal.round), taken.steps)
        if self.needs_passing:
            if step != SIT:
                raise IllegalMove(f"Pass the device to {self.setup.names[self.due]} first.")
            return replace(taken, holder=self.due)
        return replace(taken, deal=self.deal.step(step))

    def after_bots(self) -> "Practice":
        """The game once a person is due, or the hole is over."""
        game = self
        while level := game.bot_due:
            game = game.step(game.deal.bot_step(level))
        return game
