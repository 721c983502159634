"""A table game as it was written down, and the checks that every way of writing one goes through."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from golfcore.errors import InvalidEntry
from golfcore.games.names import clean_name, spaced_key
from golfcore.games.registry import is_own, table_game
from golfcore.games.scorekeeping.entries import PARS, Entry, HoleFacts, HouseRules, Seat, amount_of
from golfcore.games.scorekeeping.game import TableGame
from golfcore.wording import number

MIN_PLAYERS = 2
MOST_SEATS = 100
_NO_FACTS = HoleFacts()


@dataclass(frozen=True)
class SideGame:
    """It changes no result. side_games.py says how it stands."""

    kind: Literal["skins", "match"]
    sides: list[list[int]] = field(default_factory=list)  # a match has two, of one or two seats each

    def reseat(self, new_seat: Callable[[int], int]) -> "SideGame | None":
        """None if one of its players no longer has a seat."""
        sides = [[new_seat(seat) for seat in side] for side in self.sides]
        return None if any(seat < 0 for side in sides for seat in side) else SideGame(self.kind, sides)


@dataclass(frozen=True)
class Record:
    """Seats count from 0 and holes from 1."""

    kind: str
    seats: tuple[Seat, ...]
    holes: int | None  # None only where totals were kept without a count of holes
    rules: HouseRules = field(default_factory=dict)
    first_seat: int = 0  # starts or deals the first hole
    course: str | None = None
    facts: Mapping[int, HoleFacts] = field(default_factory=dict)  # by hole
    entries: Mapping[tuple[int, int], Entry] = field(default_factory=dict)  # by (seat, hole)
    finished: bool = False
    scoring_version: int | None = None  # None for today's, until the game is stored
    friendly: bool = False  # kept, and counted toward nothing
    side_game: SideGame | None = None
    definition: str | None = None  # an own game keeps the one that it was played by

    @property
    def game(self) -> TableGame:
        return table_game(self.kind, self.scoring_version, self.definition)

    @cached_property
    def totals_only(self) -> bool:
        return any(seat.whole_total is not None for seat in self.seats)

    @property
    def has_scores(self) -> bool:
        return bool(self.entries) or self.totals_only

    @property
    def is_net(self) -> bool:
        return any(seat.handicap is not None for seat in self.seats)

    @property
    def hole_numbers(self) -> range:
        return range(1, 1 if self.totals_only else (self.holes or 0) + 1)

    @property
    def ends_at(self) -> int | None:
        """The total that ends the game, if one of its house rules sets one."""
        return amount_of(self.rules, "to")

    def facts_of(self, hole: int) -> HoleFacts:
        return self.facts.get(hole, _NO_FACTS)

    def entries_on(self, hole: int) -> dict[int, Entry]:
        return {seat: entry for seat in range(len(self.seats)) if (entry := self.entries.get((seat, hole)))}

    def leaders(self) -> list[int]:
        """The seat that starts or deals each hole: clockwise, skipping anyone who is not at the table."""
        count, seat, leaders = len(self.seats), self.first_seat, []
        for hole in self.hole_numbers:
            clockwise = ((seat + step) % count for step in range(count))
            seat = next((other for other in clockwise if self.seats[other].plays(hole)), seat % count)
            leaders.append(seat)
            seat += 1
        return leaders


def check_record(record: Record) -> Record:
    """The record in its stored form, or InvalidEntry for the first thing that cannot be right."""
    record = check_setup(record)
    entries: dict[tuple[int, int], Entry] = {}
    noted = set() if record.totals_only else set(record.facts)  # a paper card has no holes
    for hole in sorted({hole for _, hole in record.entries} | noted):
        entries |= {(seat, hole): entry for seat, entry in check_hole(record, hole).items()}
    if len(entries) != len(record.entries):
        raise InvalidEntry("A score is entered for a seat that this game does not have.")
    return replace(record, entries=entries)


def check_setup(record: Record) -> Record:
    game = record.game
    check_seat_count(len(record.seats))
    if is_own(record.kind) and not game.definition:
        raise InvalidEntry(f"{game.title} has no definition, so it cannot be scored.")
    seats = tuple(map(_with_clean_name, record.seats))
    _check_players(game, seats, record.holes)
    if not 0 <= record.first_seat < len(seats):
        raise InvalidEntry(f"The player who {game.lead_verb} first must be at the table.")
    if record.holes is None and not record.totals_only:
        raise InvalidEntry(f"Say how many {game.hole_word}s the game has.")
    if record.holes is not None and not 1 <= record.holes <= game.max_holes:
        raise InvalidEntry(f"{game.title} has 1 to {game.max_holes} {game.hole_word}s, not {record.holes}.")
    rules = {key: True for key, on in sorted(record.rules.items()) if on}
    known = {(rule.among(rules) or rule).key for rule in game.house_rules}
    if unknown := rules.keys() - known:
        raise InvalidEntry(f"{game.title} has no house rule “{min(unknown)}”.")
    if record.totals_only:
        for seat in seats:
            check_whole_total(record, seat)
    if record.side_game:
        _check_sides(record.side_game, len(seats))
    return replace(
        record, seats=seats, rules=rules, scoring_version=game.scoring_version, definition=game.definition
    )


def _check_sides(side_game: SideGame, seat_count: int) -> None:
    sizes = [len(side) for side in side_game.sides]
    seats = {seat for side in side_game.sides for seat in side if 0 <= seat < seat_count}
    has_two_sides = len(sizes) == 2 and set(sizes) <= {1, 2} and len(seats) == sum(sizes)
    if side_game.kind == "match" and not has_two_sides:
        raise InvalidEntry("A match needs two sides, of one or two players each.")


def check_seat_count(count: int) -> None:
    if count > MOST_SEATS:
        raise InvalidEntry(f"A game has at most {MOST_SEATS} players, not {count:,}.")


def _with_clean_name(seat: Seat) -> Seat:
    name = clean_name(seat.name)
    return seat if name == seat.name else replace(seat, name=name)


def _check_players(game: TableGame, seats: tuple[Seat, ...], holes: int | None) -> None:
    if len(seats) < MIN_PLAYERS:
        raise InvalidEntry(f"{game.title} needs at least {MIN_PLAYERS} players.")
    # The table is at its fullest just as somebody sits down.
    arrivals = {hole + 1 for seat in seats for hole in (seat.first_hole - 1, *seat.away)}
    fullest = max(sum(seat.plays(hole) for seat in seats) for hole in arrivals)
    if game.max_players and fullest > game.max_players:
        raise InvalidEntry(f"{game.title} seats at most {game.max_players} players, not {fullest}.")
    seen: set[str] = set()
    for seat in seats:
        if spaced_key(seat.name) in seen:
            raise InvalidEntry(f"Two players are called {seat.name}. Add an initial to tell them apart.")
        seen.add(spaced_key(seat.name))
        if seat.first_hole < 1 or (holes is not None and seat.first_hole > holes >= 1):
            raise InvalidEntry(f"{seat.name} cannot join at {game.hole_word} {seat.first_hole} of {holes}.")
        if seat.last_hole is not None and seat.last_hole < seat.first_hole - 1:
            raise InvalidEntry(f"{seat.name} cannot leave before joining.")


def check_whole_total(record: Record, seat: Seat) -> None:
    if seat.whole_total is None:
        raise InvalidEntry(f"{seat.name} has no total, and this game keeps only totals.")
    least, most = record.game.score_range(None, record.rules)
    shortest, longest = record.holes or 1, record.holes or record.game.max_holes
    least, most = min(least * shortest, least * longest), most * longest
    if not least <= seat.whole_total <= most:
        limits = f"{number(least, 'd')} to {most}"
        if not record.holes:  # then only the limit that was passed means anything
            limits = f"at least {number(least)}" if seat.whole_total < least else f"at most {most:,}"
        total = number(seat.whole_total, "d")
        raise InvalidEntry(f"A total of {total} is impossible: this game scores {limits}.")


def check_hole(record: Record, hole: int) -> dict[int, Entry]:
    """One hole's entries by seat, in their stored form, checked alone and then against each other."""
    game, facts = record.game, record.facts_of(hole)
    if hole not in record.hole_numbers:
        raise InvalidEntry(f"This game has no {game.hole_word} {hole}.")
    _check_facts(record, facts)
    entries = {}
    for seat, entry in record.entries_on(hole).items():
        if not record.seats[seat].plays(hole):
            raise InvalidEntry(
                f"{record.seats[seat].name} cannot both miss {game.hole_word} {hole} and have a score on it."
            )
        entries[seat] = game.check_entry(entry, facts.par, record.rules)
    game.score_entries(entries, facts.par, record.rules)
    return entries


def _check_facts(record: Record, facts: HoleFacts) -> None:
    game = record.game
    if facts.par is not None and not (game.has_par and facts.par in PARS):
        advice = " Par is 3, 4 or 5." if game.has_par else ""
        raise InvalidEntry(f"{game.title} has no par {facts.par}.{advice}")
    known = {fact.key: fact for fact in game.facts}
    for key, value in facts.noted.items():
        if key not in known or known[key].names_seat == isinstance(value, bool):
            raise InvalidEntry(f"{game.title} cannot note “{key}” as {value}.")
        if known[key].names_seat and not 0 <= value < len(record.seats):
            raise InvalidEntry(f"The player who {known[key].deed} must be at the table.")
