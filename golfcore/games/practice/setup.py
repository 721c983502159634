"""How a practice game is set up, and the deal of each of its holes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from golfcore.errors import InvalidEntry
from golfcore.games import drives_and_putts, hole_in_one
from golfcore.games.drives_and_putts import deck as shot_deck
from golfcore.games.drives_and_putts.scoring import QUADRUPLE_PICKUP, check_par
from golfcore.games.hole_in_one import deck as number_deck
from golfcore.games.hole_in_one.scoring import GAME as HOLE_IN_ONE
from golfcore.games.hole_in_one.scoring import PENALTY_ADDS
from golfcore.games.practice.kit import check_level
from golfcore.games.registry import table_game
from golfcore.games.scorekeeping.entries import HoleFacts, Seat
from golfcore.games.scorekeeping.record import Record, check_setup

Table = hole_in_one.Round | drives_and_putts.Round


@dataclass(frozen=True)
class Setup:
    kind: str
    names: Sequence[str]
    levels: Sequence[str | None]  # by seat; None for a person
    holes: int
    deck: str  # kept with the game, so that a change of deck leaves it alone
    seed: int
    pars: Sequence[int] = ()
    course: str | None = None
    rules: Sequence[str] = ()  # the house rules that are on
    first_seat: int = 0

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
        )

    def checked(self) -> "Setup":
        """The set-up with its names tidied, or InvalidEntry for the first thing that cannot be right."""
        record = check_setup(self.blank_record)
        if len(self.levels) != len(self.names):
            raise InvalidEntry("Say for each seat whether a person or a bot sits there.")
        if len(self.pars) != (self.holes if record.game.pars else 0):
            raise InvalidEntry(f"{len(self.pars)} pars do not fit this game of {record.game.title}.")
        for par in self.pars:
            check_par(par)
        for level in self.levels:
            if level is not None:
                check_level(level)
        self.deal(1)
        return replace(self, names=[seat.name for seat in record.seats])

    def deal(self, hole: int) -> Table:
        players, seed = len(self.names), self.seed * 1000 + hole
        leader = self.blank_record.leaders()[hole - 1]
        if self.kind == HOLE_IN_ONE.kind:
            deck, adds = number_deck.parse_deck(self.deck), PENALTY_ADDS.key in self.rules
            return hole_in_one.Round.deal(players, seed, leader, deck=deck, penalty_adds=adds)
        par, quadruple = self.pars[hole - 1], QUADRUPLE_PICKUP.key in self.rules
        return drives_and_putts.Round.deal(
            players, seed, par, leader, deck=self.deck, quadruple_pickup=quadruple
        )


def tidy_deck(kind: str, text: str) -> str:
    """A deck in its stored form, or InvalidEntry with the cause."""
    parse = number_deck.parse_deck if table_game(kind) is HOLE_IN_ONE else shot_deck.parse_deck
    return " ".join(map(str, parse(text)))
