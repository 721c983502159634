"""Which of a sheet's games and names the club has already, and which it has in another form."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection, select

from golfcore.games.names import name_key, spaced_key
from golfcore.store.club.roster import Player, read_players
from golfcore.store.club.settings import read_club
from golfcore.store.db.schema.games import games, imports
from golfcore.store.db.schema.imports import dropped_games, imported_games, imported_names
from golfcore.store.imports.arrivals import Arrival, scored
from golfcore.store.imports.likeness import (
    MOSTLY,
    TELLING,
    Copy,
    Who,
    agreement,
    differences,
    in_short,
    moved,
    seconds_apart,
)
from golfcore.store.scorecards.games import read_games

_CANDIDATES = 20  # bounds the search on a day of thousands of games
_AT_ONCE = 2000  # games of the club that are searched for a mended date
_DAY = 86_400
_HALF = 0.5


class Changed(NamedTuple):
    """A game in the sheet that looks like a corrected copy of one in the club."""

    arrival: Arrival
    game_id: int
    day: date  # of the club's copy
    difference: str


class Missing(NamedTuple):
    """A game that an earlier form of the sheet had, and this one lacks."""

    game_id: int
    import_id: int
    day: date
    result: str


@dataclass
class Plan:
    players: dict[str, Player | str]  # for each name in the sheet, its player or the new player's name
    new: list[Arrival] = field(default_factory=list)
    changed: list[Changed] = field(default_factory=list)
    missing: list[Missing] = field(default_factory=list)
    known: int = 0

    def who(self, arrival: Arrival) -> list[Who]:
        players = map(self.players.__getitem__, arrival.names)
        return [player.id if isinstance(player, Player) else name_key(player) for player in players]

    def name_of(self, written: str) -> str:
        player = self.players[written]
        return player.name if isinstance(player, Player) else player


class _Held(NamedTuple):
    """What is known of one of the club's games without reading it."""

    id: int
    day: date
    void: bool
    import_id: int | None
    edited: bool


def read_names(
    connection: Connection, names: Iterable[str], renames: Mapping[str, str]
) -> dict[str, Player | str]:
    roster = read_players(connection)
    earlier = select(imported_names.c.name_key, imported_names.c.player_id).join(imports)
    rows = connection.execute(earlier.where(imports.c.undone.is_(False)).order_by(imports.c.id))
    # A name that has left the roster still means whom it meant in the last sheet.
    ids = {row.name_key: row.player_id for row in rows} | {name_key(p.name): p.id for p in roster.values()}
    spelt = {spaced_key(p.name): p.id for p in roster.values()}  # Jo Anne may not be Joanne
    wanted = {name_key(written): name for written, name in renames.items()}
    spellings: dict[str, str] = {}
    players: dict[str, Player | str] = {}
    for written in dict.fromkeys(names):
        name = wanted.get(name_key(written), written)
        if (player_id := spelt.get(spaced_key(name)) or ids.get(name_key(name))) is None:
            players[written] = spellings.setdefault(name_key(name), name)
        else:
            while kept := roster[player_id].merged_into:
                player_id = kept
            players[written] = roster[player_id]
    return players


def read_plan(connection: Connection, arrivals: Sequence[Arrival], renames: Mapping[str, str]) -> Plan:
    """Each game in the club answers for one in the sheet at most, so two identical games are both kept."""
    plan = Plan(read_names(connection, (name for arrival in arrivals for name in arrival.names), renames))
    if arrivals:
        matcher = _Matcher(connection, plan)
        left = matcher.on_other_days(matcher.on_their_days(matcher.by_identity(arrivals)))
        first, last = min(a.day for a in arrivals), max(a.day for a in arrivals)
        plan.new = left = matcher.in_place_of_gone(left, first, last)
        plan.known = len(arrivals) - len(left) - len(plan.changed)
        if not any(arrival.code in matcher.codes for arrival in arrivals):  # an export may be of a few games
            plan.missing = list(matcher.missing(first, last))
    return plan


class _Matcher:
    """The surest evidence is used first. Each step returns the sheet's games that are still unmatched."""

    def __init__(self, connection: Connection, plan: Plan) -> None:
        self.connection, self.plan, self.zone = connection, plan, read_club(connection).zone
        self.free: dict[int, _Held] = {}
        self.codes: dict[str, int] = {}
        self.prints: dict[str, list[tuple[int, str | None]]] = {}
        self.sizes: Counter[int | None] = Counter()  # of each import
        self.claimed: Counter[int | None] = Counter()
        standing = ~imports.c.undone
        replaced = (
            select(imported_games.c.replaces)
            .join(games, games.c.id == imported_games.c.game_id)
            .join(imports)
        )
        # A game that the club voided still answers for its rows. One that a later sheet voided does not.
        superseded = {
            *connection.scalars(replaced.where(standing, imported_games.c.replaces.is_not(None))),
            *connection.scalars(select(dropped_games.c.game_id).join(imports).where(standing)),
        }
        rows = connection.execute(
            select(
                *games.c["id", "day", "void", "import_id", "revision", "code"],
                *imported_games.c["fingerprint", "details"],
            )
            .select_from(
                games.outerjoin(imports).outerjoin(imported_games, imported_games.c.game_id == games.c.id)
            )
            .where(games.c.void.is_(False) | imports.c.undone.is_not(True))
            .order_by(games.c.id)
        )
        for game_id, day, void, import_id, revision, code, fingerprint, details in rows:
            if not (void and game_id in superseded):
                self.free[game_id], self.codes[code] = (
                    _Held(game_id, day, void, import_id, revision > 1),
                    game_id,
                )
                self.sizes[import_id] += 1
                if fingerprint:
                    self.prints.setdefault(fingerprint, []).append((game_id, details))

    def _copies(self, ids: Sequence[int]) -> Iterator[tuple[int, Copy]]:
        for game in read_games(self.connection, ids):
            played = game.played_at.astimezone(self.zone) if game.time_known else game.day
            yield game.id, Copy(Arrival.of(game.record, scored(game.record), played), game.player_ids)

    def _copy(self, arrival: Arrival) -> Copy:
        return Copy(arrival, self.plan.who(arrival))

    def _claim(self, game_id: int) -> _Held:
        held = self.free.pop(game_id)
        self.claimed[held.import_id] += 1
        return held

    def _differs(self, arrival: Arrival, held: _Held, found: list[str]) -> None:
        if found:
            self.plan.changed.append(Changed(arrival, held.id, held.day, in_short(found)))

    def _is_from_this_sheet(self, held: _Held, more: int = 0) -> bool:
        """Whether the sheet has at least half of the games that came in with this one."""
        return (
            held.import_id is not None
            and (self.claimed[held.import_id] + more) * 2 >= self.sizes[held.import_id]
        )

    def by_identity(self, arrivals: Sequence[Arrival]) -> list[Arrival]:
        """By an export's code, or by the fingerprint that the game had in an earlier sheet."""
        left, doubtful = [], dict[int, tuple[Arrival, _Held, bool]]()
        for arrival in arrivals:
            alike = self.prints.get(arrival.fingerprint(), []) if self.prints else []
            alike[:] = [each for each in alike if each[0] in self.free]
            if self.codes.get(arrival.code or "") in self.free:
                held = self._claim(self.codes[arrival.code or ""])
                if not held.void:
                    doubtful[held.id] = arrival, held, True
            elif alike:
                details = arrival.details()
                game_id, kept = next((each for each in alike if each[1] == details), alike[0])
                held = self._claim(game_id)
                # With no details kept, a difference may be the club's own correction.
                if kept != details and not held.void and (kept or not held.edited):
                    doubtful[held.id] = arrival, held, False
            else:
                left.append(arrival)
        for game_id, club in self._copies(list(doubtful)):
            arrival, held, by_code = doubtful[game_id]
            # A player may have been renamed since an export, and one with no offsets may be of another zone.
            renamed = by_code and all(
                isinstance(who, str) for who in set(self.plan.who(arrival)) - set(club.who)
            )
            found = differences(self._copy(arrival), club, names=not renamed)
            if by_code and (arrival.exact or abs(seconds_apart(arrival, club.game) or _DAY) >= _DAY):
                found += moved(arrival, club.game)
            self._differs(arrival, held, found)
        return left

    def on_their_days(self, arrivals: list[Arrival]) -> list[Arrival]:
        by_day: dict[date, list[Arrival]] = defaultdict(list)
        ids: dict[date, list[int]] = defaultdict(list)
        for arrival in arrivals:
            by_day[arrival.day].append(arrival)
        for held in self.free.values():
            if held.day in by_day and not held.void:
                ids[held.day].append(held.id)
        matched: set[int] = set()
        copies = self._copies([game_id for each in ids.values() for game_id in each])
        for day, held_ids in ids.items():
            shelf = _Shelf(islice(copies, len(held_ids)), lambda copy: [copy.whole(), *copy.likenesses()])
            sheets = [self._copy(arrival) for arrival in by_day[day]]
            for step in (self._same, self._corrected, self._rewritten):
                matched |= {id(s.game) for s in sheets if id(s.game) not in matched and step(s, shelf)}
        return [arrival for arrival in arrivals if id(arrival) not in matched]

    def _candidates(self, shelf: "_Shelf", keys: Iterable[Hashable]) -> Iterator[tuple[_Held, Copy]]:
        return ((self.free[game_id], shelf.copies[game_id]) for game_id in shelf.find(keys, self.free))

    def _moved(self, sheet: Copy, held: _Held, club: Copy) -> list[str]:
        # A game scored at the table has its exact start, which a sheet only rounds.
        return moved(sheet.game, club.game) if held.import_id is not None else []

    def _match(self, sheet: Copy, held: _Held, club: Copy) -> bool:
        whole = held.import_id is not None and not held.edited
        found = self._moved(sheet, held, club) + differences(sheet, club, whole=whole)
        self._differs(sheet.game, self._claim(held.id), found)
        return True

    def _same(self, sheet: Copy, shelf: "_Shelf") -> bool:
        alike = (each for each in self._candidates(shelf, [sheet.whole()]) if not self._moved(sheet, *each))
        return any(self._match(sheet, *each) for each in alike)

    def _corrected(self, sheet: Copy, shelf: "_Shelf") -> bool:
        scores = [
            (agreement(sheet, club), -held.id, held, club)
            for held, club in self._candidates(shelf, sheet.likenesses())
            if not self._moved(sheet, held, club) or sheet.size >= TELLING or self._is_from_this_sheet(held)
        ]
        best = max(scores, key=lambda each: each[:2], default=None)
        return best is not None and best[0] >= MOSTLY and self._match(sheet, *best[2:])

    def _rewritten(self, sheet: Copy, shelf: "_Shelf") -> bool:
        """Whatever its scores, it stands where the sheet used to have a game of these players."""
        alike = self._candidates(shelf, [frozenset(sheet.who)])
        return any(self._match(sheet, *each) for each in alike if self._is_from_this_sheet(each[0]))

    def on_other_days(self, arrivals: list[Arrival]) -> list[Arrival]:
        """A mended date. The imports that this sheet overlaps are searched first, and then the latest."""
        loose = [held for held in self.free.values() if held.import_id is not None and not held.void]
        loose.sort(key=lambda held: (not self.claimed[held.import_id], -held.id))
        if not arrivals or not loose:
            return arrivals

        def keys(copy: Copy) -> Iterable[Hashable]:
            return [copy.whole(), *(copy.game.strokes if copy.size >= 2 * TELLING else ())]

        shelf, found = (
            _Shelf(self._copies([held.id for held in loose[:_AT_ONCE]]), keys),
            dict[int, tuple[Copy, _Held, Copy]](),
        )
        for sheet in map(self._copy, arrivals):
            for held, club in self._candidates(shelf, keys(sheet)):
                if held.id not in found and held.day != sheet.game.day and agreement(sheet, club) >= MOSTLY:
                    found[held.id] = sheet, held, club
                    break
        # A few numbers may come up again by chance, but not for half of an import's games.
        each_import = Counter(held.import_id for _, held, _ in found.values())
        sure = [
            (sheet, held, club)
            for sheet, held, club in found.values()
            if sheet.size >= TELLING or self._is_from_this_sheet(held, each_import[held.import_id])
        ]
        matched = {id(each[0].game) for each in sure if self._match(*each)}
        return [arrival for arrival in arrivals if id(arrival) not in matched]

    def in_place_of_gone(self, arrivals: list[Arrival], first: date, last: date) -> list[Arrival]:
        """Several mends at once. Less likeness will do when one of this sheet's own games has gone."""
        gone = [h.id for h in self.free.values() if not h.void and self._is_from_this_sheet(h, 1)]
        if not arrivals or not gone:
            return arrivals
        shelf = _Shelf(self._copies(gone[-_AT_ONCE:]), Copy.likenesses)
        pairs = [
            (agreement(sheet, club), sheet, held, club)
            for sheet in map(self._copy, arrivals[:_AT_ONCE])
            for held, club in self._candidates(shelf, sheet.likenesses())
        ]
        matched: set[int] = set()
        for share, sheet, held, club in sorted(pairs, key=lambda pair: -pair[0]):
            if not self._is_from_this_sheet(held):  # its import had no other game to know it by
                is_near = share > _HALF and not self._moved(sheet, held, club)
            else:  # outside the sheet's dates, it may only have dropped off the top
                is_near = share >= _HALF if first <= held.day <= last else share > _HALF
            if is_near and held.id in self.free and id(sheet.game) not in matched:
                self._match(sheet, held, club)
                matched.add(id(sheet.game))
        return [arrival for arrival in arrivals if id(arrival) not in matched]

    def missing(self, first: date, last: date) -> Iterator[Missing]:
        """Only within the sheet's own dates, since a club may keep a sheet for each month."""
        gone = [
            h
            for h in self.free.values()
            if not h.void and first <= h.day <= last and self._is_from_this_sheet(h)
        ]
        for game_id, club in self._copies([held.id for held in gone]):
            held, totals = self.free[game_id], zip(club.game.names, club.game.totals, strict=True)
            yield Missing(
                game_id, held.import_id or 0, held.day, ", ".join(f"{name} {total}" for name, total in totals)
            )


class _Shelf:
    """Some of the club's games, by what a copy of each would share with it."""

    def __init__(
        self, copies: Iterable[tuple[int, Copy]], keys: Callable[[Copy], Iterable[Hashable]]
    ) -> None:
        self.copies = dict(copies)
        self._ids: dict[int, list[int]] = defaultdict(list)
        for game_id, copy in reversed(self.copies.items()):
            for key in keys(copy):
                self._ids[hash(key)].append(game_id)

    def find(self, keys: Iterable[Hashable], free: Mapping[int, object]) -> list[int]:
        found: dict[int, None] = {}
        for ids in filter(None, map(self._ids.get, map(hash, keys))):
            while ids and ids[-1] not in free:
                ids.pop()
            found |= dict.fromkeys(game_id for game_id in ids[: -_CANDIDATES - 1 : -1] if game_id in free)
        return list(found)
