"""A whole practice game on one device: its holes, its bots, and who may see what.

A game is its set-up plus its steps. A step is a move in text, or one of the five below. Bots' moves are steps
too, so that a better bot never changes a saved game.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from golfcore.errors import IllegalMove
from golfcore.games import drives_and_putts, hole_in_one
from golfcore.games.drives_and_putts import moves as shot_moves
from golfcore.games.hole_in_one import moves as square_moves
from golfcore.games.hole_in_one.scoring import LOOKED, PEEKED
from golfcore.games.practice.setup import Setup, Table
from golfcore.games.scorekeeping.record import Record

SIT = "sit"  # the person who is due takes the device
LOOK = "look"  # at the near cards: free before the first turn, and a penalty after
PEEK = "peek"  # at the far cards: always a penalty
HIDE = "hide"  # turn them back
NEXT = "next"  # deal the next hole


@dataclass(frozen=True)
class Practice:
    setup: Setup
    table: Table
    earlier: tuple[Table, ...]
    steps: tuple[str, ...]
    holder: int | None  # the person who last had the device
    yet_to_look: tuple[int, ...]  # people who have not finished their one free look
    showing: tuple[int, ...] = ()  # the slots that the holder has turned up

    @classmethod
    def replay(cls, setup: Setup, steps: Iterable[str] = ()) -> "Practice":
        return reduce(cls.step, steps, cls._dealt(setup, (), ()))

    @classmethod
    def _dealt(cls, setup: Setup, earlier: tuple[Table, ...], steps: tuple[str, ...]) -> "Practice":
        table, people = setup.deal(len(earlier) + 1), setup.people
        in_turn = sorted(people, key=lambda seat: (seat - table.to_move) % table.players)
        lookers = tuple(in_turn) if isinstance(table, hole_in_one.Round) else ()
        return cls(setup, table, earlier, steps, people[0] if len(people) == 1 else None, lookers)

    @property
    def hole(self) -> int:
        return len(self.earlier) + 1

    @property
    def is_over(self) -> bool:
        return self.table.is_over and self.hole == self.setup.holes

    @property
    def due(self) -> int | None:
        """The seat that the table is waiting for."""
        if self.table.is_over:
            return None
        return self.yet_to_look[0] if self.yet_to_look else self.table.to_move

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
        played = {n: table for n, table in enumerate((*self.earlier, self.table), start=1) if table.is_over}
        return replace(
            blank,
            facts={**blank.facts, **{hole: table.facts for hole, table in played.items()}},
            entries={
                (seat, n): entry for n, table in played.items() for seat, entry in table.entries.items()
            },
            finished=self.is_over,
        )

    def step(self, step: str) -> "Practice":
        if self.is_over:
            raise IllegalMove("The game is over.")
        taken = replace(self, steps=(*self.steps, step))
        if self.due is None:
            if step != NEXT:
                raise IllegalMove("The cards have been shown. Deal again to carry on.")
            return self._dealt(self.setup, (*self.earlier, self.table), taken.steps)
        if self.needs_passing:
            if step != SIT:
                raise IllegalMove(f"Pass the device to {self.setup.names[self.due]} first.")
            return replace(taken, holder=self.due)
        if isinstance(self.table, hole_in_one.Round):
            return taken._at_the_square(self.table, self.due, step)
        return replace(taken, table=self.table.play(shot_moves.parse_move(step)))

    def _at_the_square(self, table: hole_in_one.Round, seat: int, step: str) -> "Practice":
        if self.showing:
            if step != HIDE:
                raise IllegalMove("Turn your cards back over first.")
            return replace(self, showing=(), yet_to_look=self.yet_to_look[1:])
        if self.yet_to_look:
            if step != LOOK:
                raise IllegalMove("Take your one look at your near cards first.")
            return replace(self, showing=square_moves.NEAR)
        if step == LOOK:
            return replace(self, table=table.look(seat, LOOKED), showing=square_moves.NEAR)
        if step == PEEK:
            return replace(self, table=table.look(seat, PEEKED), showing=square_moves.FAR)
        return replace(self, table=table.play(square_moves.parse_move(step)))

    def after_bots(self) -> "Practice":
        """The game once a person is due, or the hole is over."""
        game = self
        while level := game.bot_due:
            game = game.step(bot_step(game.table, level))
        return game


def bot_step(table: Table, level: str) -> str:
    if isinstance(table, hole_in_one.Round):
        return str(hole_in_one.choose_move(table.view(table.to_move), level))
    return str(drives_and_putts.choose_move(table.view(table.to_move), level))
