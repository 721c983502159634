"""A checked game on its way in from a sheet."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from golfcore.games.names import name_key
from golfcore.games.scorekeeping.record import Record
from golfcore.games.scorekeeping.tally import tally

# A player's strokes on each hole, or the total alone.
Strokes = tuple[int | None, ...]


class Scored(NamedTuple):
    """As much of a tally as an import needs."""

    strokes: tuple[Strokes, ...]  # by seat
    totals: tuple[int | None, ...]
    complete: Sequence[int]


def scored(record: Record) -> Scored:
    if record.totals_only:
        totals = tuple(seat.whole_total for seat in record.seats)
        return Scored(tuple((total,) for total in totals), totals, ())
    entries, holes, seats = record.entries, record.hole_numbers, range(len(record.seats))
    # Most games in a sheet are a full grid of bare numbers, which need no scoring.
    is_full = len(entries) == len(holes) * len(seats) and not record.ends_at
    if is_full and not has_hands(record):
        grid = tuple(tuple([entries[seat, hole].total for hole in holes]) for seat in seats)
        return Scored(grid, tuple(map(total_of, grid)), holes)
    card = tally(record)
    holes = range(1, max((hole for player in card.players for hole in player.scores), default=0) + 1)
    strokes = tuple(
        tuple([score.strokes if (score := player.scores.get(hole)) else None for hole in holes])
        for player in card.players
    )
    return Scored(strokes, tuple(player.total for player in card.players), card.complete)


def has_hands(record: Record) -> bool:
    """Whether it holds more than its strokes show."""
    is_worked_out = any(seat.fill_missed for seat in record.seats) or (record.game.settle and record.facts)
    return bool(is_worked_out) or any(entry.cards or entry.penalty for entry in record.entries.values())


def total_of(strokes: Strokes) -> int:
    return sum(filter(None, strokes))


@dataclass(frozen=True, slots=True, eq=False)
class Arrival:
    """Its players are named as the sheet names them."""

    record: Record
    played: datetime | date  # a datetime is in the club's zone
    strokes: tuple[Strokes, ...]  # by seat
    totals: tuple[int | None, ...]
    where: str = ""  # its tab and row
    code: str | None = None  # the game's own, in an export
    exact: bool = False  # the sheet gave its time's offset

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.record.seats]

    @property
    def day(self) -> date:
        return self.played.date() if isinstance(self.played, datetime) else self.played

    def fingerprint(self) -> str:
        """Stored, so what goes into it must never change."""
        played = f"{self.played:%Y-%m-%d %H:%M:%S}" if isinstance(self.played, datetime) else str(self.played)
        cards = sorted(zip(map(name_key, self.names), self.strokes, strict=True))
        return digest((self.record.kind, played, cards))

    def details(self) -> str:
        """A fingerprint of what the other leaves out. Games whose details differ are compared in full."""
        setup = self.record
        facts = [(hole, each.par, sorted(each.noted.items())) for hole, each in sorted(setup.facts.items())]
        hands = []
        if has_hands(setup):
            cells = ((seat, hole) for seat, row in enumerate(self.strokes) for hole in range(1, len(row) + 1))
            hands = [entry and (entry.cards, entry.penalty) for entry in map(setup.entries.get, cells)]
        seats = [(name_key(s.name), s.first_hole, s.last_hole, s.fill_missed) for s in setup.seats]
        return digest((setup.holes, sorted(setup.rules), setup.course, setup.finished, facts, hands, seats))


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:32]
