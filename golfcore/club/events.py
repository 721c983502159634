"""An event's rules: how it is set up, and how its tables add up to one leaderboard."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from math import inf
from typing import Literal, NamedTuple

from golfcore.club.merit import MERIT_DIGITS, merit
from golfcore.errors import InvalidEntry
from golfcore.games.names import clean_name
from golfcore.games.registry import table_game
from golfcore.games.scorekeeping.entries import HoleFacts, Seat
from golfcore.games.scorekeeping.record import Record, check_record
from golfcore.games.scorekeeping.tally import tally

MOST_SITTINGS, LARGEST_TABLE = 30, 12


@dataclass(frozen=True)
class EventSetup:
    name: str
    kind: str
    holes: int = 9
    sittings: int = 3
    table_size: int = 4
    net: bool = False
    course: str | None = None
    pars: Sequence[int] = ()
    rules: Sequence[str] = ()  # the house rules that are on
    decided_by: Literal["strokes", "merit"] = "strokes"
    best_of: int | None = None  # each player's best few sittings
    last_sitting_breaks_ties: bool = False
    cut_after: int | None = None  # a sitting
    cut_to: int | None = None  # players, and all tied with them
    definition: str | None = None  # an own game's, which every table then plays by

    def record(self, seats: Sequence[Seat]) -> Record:
        facts = {hole: HoleFacts(par) for hole, par in enumerate(self.pars, start=1)}
        rules = dict.fromkeys(self.rules, True)
        return Record(
            self.kind, tuple(seats), self.holes, rules, 0, self.course, facts, definition=self.definition
        )

    def checked(self) -> "EventSetup":
        game, record = table_game(self.kind), check_record(self.record([Seat("A"), Seat("B")]))
        largest = game.max_players or LARGEST_TABLE
        if not 2 <= self.table_size <= largest:
            raise InvalidEntry(
                f"A table of {game.title} seats 2 to {largest}, not {self.table_size}. Choose another size."
            )
        if not 1 <= self.sittings <= MOST_SITTINGS:
            raise InvalidEntry(f"An event has 1 to {MOST_SITTINGS} games, not {self.sittings}.")
        if self.best_of is not None and not 1 <= self.best_of <= self.sittings:
            raise InvalidEntry(f"The best {self.best_of} of {self.sittings} games cannot count. Use fewer.")
        if (self.cut_after is None) != (self.cut_to is None):
            raise InvalidEntry("A cut needs both the game that it follows and how many players make it.")
        if self.cut_after is not None and not 1 <= self.cut_after < self.sittings:
            raise InvalidEntry("A cut comes after one game and before another. Move it, or add a game.")
        if self.cut_to is not None and self.cut_to < 2:
            raise InvalidEntry("A cut keeps at least two players.")
        if record.ends_at and self.decided_by == "strokes":
            raise InvalidEntry(
                f"Games that end at {record.ends_at} differ in length. Decide the event by points instead."
            )
        return replace(self, name=clean_name(self.name, of="night"))


class Outcome(NamedTuple):
    """One player's sitting, as far as every table has got."""

    gross: int
    net: int
    merit: float
    whole: bool  # they have all the holes that are being compared
    holes: int


class EventTable:
    """One table's game, which is scored once however often the leaderboard is worked out."""

    def __init__(self, player_ids: Sequence[int], record: Record) -> None:
        self.player_ids = player_ids
        self.record = record
        # As if play stopped now: with half a hole in, the totals would not be in the order of the places.
        self.card = tally(replace(record, finished=True))
        self.outcomes = cache(self._outcomes)

    @property
    def holes_played(self) -> int:
        return (self.record.holes or 0) if self.record.totals_only else len(self.card.complete)

    def _outcomes(self, through: int | None, holes: int) -> dict[int, Outcome]:
        """By player, over the first `through` complete holes, or all of them, in a game of `holes`."""
        card, shared = self.card, self.card.complete[:through]
        if shared != card.complete:
            entries = {cell: entry for cell, entry in self.record.entries.items() if cell[1] in shared}
            card = tally(replace(self.record, entries=entries, finished=True))
        places = [player.net_place or player.place for player in card.players]
        outcomes = {}
        for who, player, place in zip(self.player_ids, card.players, places, strict=True):
            if player.total is not None:
                earned = merit(place, list(filter(None, places))) if place else 0.0
                net = player.total if player.net is None else player.net
                whole = bool(place) and (player.holes or 0) >= (through or holes)
                outcomes[who] = Outcome(player.total, net, earned, whole, player.holes or 0)
        return outcomes


@dataclass(frozen=True)
class Entrant:
    player_id: int
    outcomes: Sequence[Outcome | None]  # by sitting
    counted: Sequence[int] = field(default=())  # the sittings, from 0, that make up their score
    short: int = 0  # how many of the whole games that they need they can no longer play
    place: int = 0
    cut: bool = False

    def total(self, part: str) -> float:
        return round(sum(getattr(self.outcomes[sitting], part) for sitting in self.counted), MERIT_DIGITS)


def holes_compared(tables: Sequence[EventTable]) -> int | None:
    """How far the slowest table of a sitting has got, or None once all have finished."""
    return min((len(each.card.complete) for each in tables if not each.record.finished), default=None)


def _outcomes(setup: EventSetup, tables: Sequence[EventTable]) -> dict[int, Outcome]:
    through = holes_compared(tables)
    if through is None and tables and setup.decided_by == "strokes":
        lengths = [each.holes_played for each in tables]
        through = setup.holes if max(lengths) >= setup.holes else min(lengths)  # time ran out for all
    return {who: each for table in tables for who, each in table.outcomes(through, setup.holes).items()}


def _ranked(
    setup: EventSetup,
    sittings: Sequence[dict[int, Outcome]],
    players: Collection[int],
    to_come: int,
    sitting_out: Collection[int] = (),
) -> list[Entrant]:
    """`to_come` sittings may still be played, but for one fewer by those who are `sitting_out`."""
    in_all = sum(map(bool, sittings)) + to_come  # nobody is short of a sitting that is all void
    needed = min(setup.best_of or in_all, in_all)
    by_merit = setup.decided_by == "merit"
    # A paper card has only its totals, so it cannot be cut back to the holes that other tables have played.
    is_uneven = any(len({each.holes for each in sitting.values() if each.whole}) > 1 for sitting in sittings)
    keyed = []
    for who in players:
        outcomes = [sitting.get(who) for sitting in sittings]
        games = {at: each for at, each in enumerate(outcomes) if each and (each.whole or by_merit)}
        scores = {at: -each.merit if by_merit else each.net for at, each in games.items()}  # low is good
        counted = sorted(sorted(scores, key=scores.__getitem__)[:needed])
        can_play = len(counted) + to_come - (who in sitting_out)
        short = 0 if by_merit else max(0, needed - can_play)
        score = sum(scores[at] for at in counted)
        if (to_come or is_uneven) and not by_merit:
            # Players may have different numbers of games so far, and one of them may be half played.
            score = score / sum(games[at].holes for at in counted) if counted else inf
        key = [short, round(score, MERIT_DIGITS)]
        if setup.last_sitting_breaks_ties:
            key += [scores.get(at, 0.0 if by_merit else inf) for at in reversed(range(len(outcomes)))]
        keyed.append((key, partial(Entrant, who, outcomes, counted, short)))
    keyed.sort(key=lambda pair: pair[0])
    keys = [key for key, _ in keyed]
    return [entrant(place=1 + bisect_left(keys, key)) for key, entrant in keyed]


def leaderboard(
    setup: EventSetup, sittings: Sequence[Sequence[EventTable]], *, strict_cut: bool = False
) -> list[Entrant]:
    """Everyone who has had a seat, best first. `sittings` holds each one's tables that are not void.

    A `strict_cut` was made by release 1.1, which let nobody catch up on a missed sitting.
    """
    seated: dict[int, list[int]] = defaultdict(list)
    for number, tables in enumerate(sittings, start=1):
        for who in (who for each in tables for who in each.player_ids):
            seated[who].append(number)
    outcomes = [_outcomes(setup, tables) for tables in sittings]
    through = holes_compared(sittings[-1]) if sittings else None
    sitting_out = []
    # Half a game is no match for whole ones when only the best few count.
    if through == 0 or (through and setup.best_of and len(sittings) > setup.best_of):
        outcomes.pop()
        sitting_out = [who for who in seated if through and seated[who][-1] < len(sittings)]
    to_come = max(0, setup.sittings - len(outcomes))
    after = setup.cut_after
    finished = len(sittings) - (through is not None)
    if not after or not setup.cut_to or finished < after:
        return _ranked(setup, outcomes, seated, to_come, sitting_out)
    after_cut = 0 if strict_cut else setup.sittings - after
    at_cut = _ranked(setup, outcomes[:after], seated, after_cut)
    # Whoever has played on stays in, even if a correction has since moved the line.
    kept = {
        each.player_id for each in at_cut if each.place <= setup.cut_to or seated[each.player_id][-1] > after
    }
    gone = _ranked(setup, outcomes[:after], [who for who in seated if who not in kept], after_cut)
    still_in = _ranked(setup, outcomes, [who for who in seated if who in kept], to_come, sitting_out)
    return still_in + [replace(each, place=len(kept) + each.place, cut=True) for each in gone]
