"""A checked game on its way in from a sheet."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple, TypeVar, cast

from golfcore.games.names import name_key
from golfcore.games.scorekeeping.entries import Entry, HoleFacts
from golfcore.games.scorekeeping.record import Record
from golfcore.games.scorekeeping.tally import tally

Value = TypeVar("Value")
# A player's strokes on each hole, or the total alone.
Strokes = tuple[int | None, ...]
_NO_ENTRIES: Mapping[tuple[int, int], Entry] = {}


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
    is_full = (
        len(entries) == len(holes) * len(seats)
        and not record.ends_at
        and not (record.game.settle and record.facts)
    )
    if is_full and not any(e.cards or e.penalty for e in entries.values()):
        grid = tuple(tuple([entries[seat, hole].total for hole in holes]) for seat in seats)
        return Scored(grid, tuple(map(total_of, grid)), holes)
    card = tally(record)
    holes = range(1, max((hole for player in card.players for hole in player.scores), default=0) + 1)
    strokes = tuple(
        tuple([score.strokes if (score := player.scores.get(hole)) else None for hole in holes])
        for player in card.players
    )
    return Scored(strokes, tuple(player.total for player in card.players), card.complete)


def total_of(strokes: Strokes) -> int:
    return sum(filter(None, strokes))


@dataclass(frozen=True, slots=True)
class Arrival:
    """Its players are named as the sheet names them. It is kept small, since a sheet may have 300,000."""

    setup: Record  # without its entries
    hands: tuple[Entry | None, ...]  # hole by hole for each seat; empty where the strokes say it all
    played: datetime | date  # a datetime is in the club's zone
    strokes: tuple[Strokes, ...]  # by seat
    totals: tuple[int | None, ...]
    where: str = ""  # its tab and row
    code: str | None = None  # what the sheet calls it; in an export, the game's own code
    exact: bool = False  # the sheet gave its time's offset

    @classmethod
    def of(
        cls,
        record: Record,
        scores: Scored,
        played: datetime | date,
        where: str = "",
        code: str | None = None,
        exact: bool = False,
    ) -> "Arrival":
        entries, facts, hands = record.entries, record.facts, tuple[Entry | None, ...]()
        is_worked_out = any(s.fill_missed for s in record.seats) or (record.game.settle and facts)
        if is_worked_out or any(e.cards or e.penalty for e in entries.values()):
            hands = tuple(
                entries.get((seat, hole))
                for seat, row in enumerate(scores.strokes)
                for hole in range(1, len(row) + 1)
            )
        if not any(each.noted for each in facts.values()):
            facts = _pars(tuple((hole, each.par) for hole, each in facts.items()))
        setup = replace(record, seats=tuple(map(_shared, record.seats)), entries=_NO_ENTRIES, facts=facts)
        return cls(setup, hands, played, scores.strokes, scores.totals, where, code, exact)

    @property
    def record(self) -> Record:
        if self.totals_only:
            return self.setup
        cells = ((seat, hole) for seat, row in enumerate(self.strokes) for hole in range(1, len(row) + 1))
        entries = self.hands or [_bare(score) for row in self.strokes for score in row]
        return replace(self.setup, entries={at: e for at, e in zip(cells, entries, strict=True) if e})

    @property
    def kind(self) -> str:
        return self.setup.kind

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.setup.seats]

    @property
    def totals_only(self) -> bool:
        return self.setup.totals_only

    @property
    def day(self) -> date:
        return self.played.date() if isinstance(self.played, datetime) else self.played

    def fingerprint(self) -> str:
        """Stored, so what goes into it must never change."""
        played = f"{self.played:%Y-%m-%d %H:%M:%S}" if isinstance(self.played, datetime) else str(self.played)
        return _digest((self.kind, played, sorted(zip(map(name_key, self.names), self.strokes, strict=True))))

    def details(self) -> str:
        """A fingerprint of what the other leaves out. Games whose details differ are compared in full."""
        setup = self.setup
        facts = [(hole, each.par, sorted(each.noted.items())) for hole, each in sorted(setup.facts.items())]
        hands = [entry and (entry.cards, entry.penalty) for entry in self.hands]
        seats = [(name_key(s.name), s.first_hole, s.last_hole, s.fill_missed) for s in setup.seats]
        return _digest((setup.holes, sorted(setup.rules), setup.course, setup.finished, facts, hands, seats))


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:32]


@lru_cache(maxsize=1000)
def _bare(score: int | None) -> Entry | None:
    return None if score is None else Entry(total=score)


@lru_cache(maxsize=1000)
def _pars(pars: tuple[tuple[int, int | None], ...]) -> Mapping[int, HoleFacts]:
    return {hole: _par(par) for hole, par in pars}


@lru_cache
def _par(par: int | None) -> HoleFacts:
    return HoleFacts(par)


@lru_cache(maxsize=100_000)
def _first_seen(value: object) -> object:
    return value


def _shared(value: Value) -> Value:
    return cast(Value, _first_seen(value))
