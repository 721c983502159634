"""Which of a sheet's games and names the club has already."""

import hashlib
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection, select

from golfcore.games.names import name_key
from golfcore.games.scorekeeping.record import Record
from golfcore.games.scorekeeping.tally import tally
from golfcore.store.club.roster import Player, read_players
from golfcore.store.db.schema.games import games, imports
from golfcore.store.db.schema.imports import imported_games, imported_names
from golfcore.store.scorecards.games import StoredGame, read_games

# A player's strokes on each hole, or the total alone.
Strokes = tuple[int | None, ...]
# A player on the roster by id, or a new one by name key.
Who = int | str

_CANDIDATES = 20  # bounds the search on a day of thousands of games


@dataclass(frozen=True, slots=True)
class Arrival:
    """A checked game from a sheet, with its players named as the sheet names them."""

    record: Record
    played: datetime | date  # a datetime is in the club's zone
    strokes: tuple[Strokes, ...]  # by seat
    totals: tuple[int | None, ...]
    where: str  # its tab and row
    code: str | None = None  # what the sheet calls it; in an export, the game's own code

    @property
    def day(self) -> date:
        return self.played.date() if isinstance(self.played, datetime) else self.played

    def fingerprint(self) -> str:
        """Stored, so what goes into it must never change."""
        names = (name_key(seat.name) for seat in self.record.seats)
        played = f"{self.played:%Y-%m-%d %H:%M:%S}" if isinstance(self.played, datetime) else str(self.played)
        text = repr((self.record.kind, played, sorted(zip(names, self.strokes, strict=True))))
        return hashlib.sha256(text.encode()).hexdigest()[:32]


@dataclass(frozen=True, slots=True)
class Changed:
    """A game in the sheet that looks like a corrected copy of one in the club."""

    arrival: Arrival
    stored: StoredGame
    difference: str


@dataclass
class Plan:
    players: dict[str, Player | str]  # for each name in the sheet, its player or the new player's name
    new: list[Arrival] = field(default_factory=list)
    changed: list[Changed] = field(default_factory=list)
    known: int = 0

    def who(self, arrival: Arrival) -> list[Who]:
        players = (self.players[seat.name] for seat in arrival.record.seats)
        return [player.id if isinstance(player, Player) else name_key(player) for player in players]

    def name_of(self, written: str) -> str:
        player = self.players[written]
        return player.name if isinstance(player, Player) else player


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
    if is_full and not any(e.cards or e.penalty for e in entries.values()):
        grid = tuple(tuple([entries[seat, hole].total for hole in holes]) for seat in seats)
        return Scored(grid, tuple(map(_sum, grid)), holes)
    card = tally(record)
    holes = range(1, max((hole for player in card.players for hole in player.scores), default=0) + 1)
    strokes = tuple(
        tuple([score.strokes if (score := player.scores.get(hole)) else None for hole in holes])
        for player in card.players
    )
    return Scored(strokes, tuple(player.total for player in card.players), card.complete)


def read_plan(connection: Connection, arrivals: Sequence[Arrival], renames: Mapping[str, str]) -> Plan:
    """Each game in the club answers for one in the sheet at most, so two identical games are both kept."""
    plan = Plan(_read_names(connection, arrivals, renames))
    by_fingerprint: dict[str, list[int]] = defaultdict(list)
    unclaimed: dict[int, None] = {}
    days, codes = {arrival.day for arrival in arrivals}, {arrival.code for arrival in arrivals}
    rows = connection.execute(
        select(games.c.id, games.c.code, games.c.day, imported_games.c.fingerprint)
        .select_from(
            games.outerjoin(imports).outerjoin(imported_games, imported_games.c.game_id == games.c.id)
        )
        .where(games.c.void.is_(False) | imports.c.undone.is_not(True))
        .order_by(games.c.id)
    )
    for game_id, code, day, fingerprint in rows:
        if fingerprint:
            by_fingerprint[fingerprint].append(game_id)
        if day in days or code in codes:
            unclaimed[game_id] = None
    unseen = []
    for arrival in arrivals:
        if by_fingerprint and (ids := by_fingerprint.get(arrival.fingerprint())):
            unclaimed.pop(ids.pop(), None)
        else:
            unseen.append(arrival)
    shelf = _Shelf(read_games(connection, list(unclaimed) if unseen else []))
    unmatched = [arrival for arrival in unseen if not shelf.take_same(arrival, plan.who(arrival))]
    plan.known = len(arrivals) - len(unmatched)
    for arrival in unmatched:
        if changed := shelf.take_similar(arrival, plan.who(arrival)):
            plan.changed.append(changed)
        else:
            plan.new.append(arrival)
    return plan


def _read_names(
    connection: Connection, arrivals: Sequence[Arrival], renames: Mapping[str, str]
) -> dict[str, Player | str]:
    roster = read_players(connection)
    earlier = select(imported_names.c.name_key, imported_names.c.player_id).join(imports)
    rows = connection.execute(earlier.where(imports.c.undone.is_(False)).order_by(imports.c.id))
    # A name that has left the roster still means whom it meant in the last sheet.
    ids = {row.name_key: row.player_id for row in rows} | {name_key(p.name): p.id for p in roster.values()}
    wanted = {name_key(written): name for written, name in renames.items()}
    spellings: dict[str, str] = {}
    players: dict[str, Player | str] = {}
    for written in dict.fromkeys(seat.name for arrival in arrivals for seat in arrival.record.seats):
        name = wanted.get(name_key(written), written)
        if (player_id := ids.get(name_key(name))) is None:
            players[written] = spellings.setdefault(name_key(name), name)
        else:
            while kept := roster[player_id].merged_into:
                player_id = kept
            players[written] = roster[player_id]
    return players


class _Shelf:
    """The club's games on the sheet's days. Each is taken off once a game in the sheet has claimed it."""

    def __init__(self, stored: Iterator[StoredGame]) -> None:
        self._games: dict[str, tuple[StoredGame, tuple[Strokes, ...]]] = {}
        self._codes: dict[Hashable, dict[str, None]] = defaultdict(dict)
        for game in stored:
            self._games[game.code] = game, scored(game.record).strokes
            for key in self._keys(game.code):
                self._codes[key][game.code] = None

    def take_same(self, arrival: Arrival, who: Sequence[Who]) -> bool:
        if arrival.code in self._games:
            game, strokes = self._games[arrival.code]
            # Names are not compared, since a player may have been renamed since the export.
            if game.void or sorted(map(repr, strokes)) == sorted(map(repr, arrival.strokes)):
                self._take(game.code)
                return True
        whole = arrival.record.kind, arrival.day, frozenset(zip(who, arrival.strokes, strict=True))
        for game, _ in self._candidates(whole):
            if not _at_other_times(arrival, game):
                self._take(game.code)
                return True
        return False

    def take_similar(self, arrival: Arrival, who: Sequence[Who]) -> Changed | None:
        sheet = dict(zip(who, arrival.strokes, strict=True))
        found = self._games.get(arrival.code or "") or next(
            (
                (game, strokes)
                for key in _likenesses(arrival.record.kind, arrival.day, sheet)
                for game, strokes in self._candidates(key)
                if not _at_other_times(arrival, game)
                and _nearly_same(sheet, dict(zip(game.player_ids, strokes, strict=True)))
            ),
            None,
        )
        if found is None:
            return None
        self._take(found[0].code)
        return Changed(arrival, found[0], _difference(arrival, who, *found))

    def _keys(self, code: str) -> list[Hashable]:
        game, strokes = self._games[code]
        if game.void:
            return []
        rows: dict[Who, Strokes] = dict(zip(game.player_ids, strokes, strict=True))
        whole = game.record.kind, game.day, frozenset(rows.items())
        return [whole, *_likenesses(game.record.kind, game.day, rows)]

    def _candidates(self, key: Hashable) -> list[tuple[StoredGame, tuple[Strokes, ...]]]:
        return [self._games[code] for code in islice(self._codes.get(key, ()), _CANDIDATES)]

    def _take(self, code: str) -> None:
        for key in self._keys(code):
            self._codes[key].pop(code, None)
        del self._games[code]


def _at_other_times(arrival: Arrival, game: StoredGame) -> bool:
    # A game scored at the table has its exact start, which a sheet only rounds.
    if not isinstance(arrival.played, datetime) or not game.time_known or game.import_id is None:
        return False
    return arrival.played.timestamp() != game.played_at.timestamp()


def _likenesses(kind: str, day: date, rows: Mapping[Who, Strokes]) -> Iterator[Hashable]:
    """A corrected or continued game still has one player's total, or the start of their card."""
    for who, strokes in rows.items():
        yield kind, day, who, _sum(strokes)
        yield kind, day, who, strokes[:2]


def _sum(strokes: Strokes) -> int:
    return sum(filter(None, strokes))


def _nearly_same(one: Mapping[Who, Strokes], other: Mapping[Who, Strokes]) -> bool:
    if {who: _sum(row) for who, row in one.items()} == {who: _sum(row) for who, row in other.items()}:
        return True
    ones, others = (
        {(who, hole, score) for who, row in rows.items() for hole, score in enumerate(row)}
        for rows in (one, other)
    )
    shared, fewer = len(ones & others), min(len(ones), len(others))
    return shared >= 0.75 * fewer or (shared == fewer - 1 > 0 and one.keys() == other.keys())


def _difference(arrival: Arrival, who: Sequence[Who], game: StoredGame, strokes: tuple[Strokes, ...]) -> str:
    if arrival.record.totals_only != game.record.totals_only:
        return "one has every score and the other only totals"
    club: dict[Who, Strokes] = dict(zip(game.player_ids, strokes, strict=True))
    for seat, player, row in zip(arrival.record.seats, who, arrival.strokes, strict=True):
        if player not in club:
            return f"{seat.name} is not in the club's copy"
        for hole, (here, there) in enumerate(zip(row, club[player], strict=False), start=1):
            if here != there:
                on = "in total" if game.record.totals_only else f"on {game.record.game.hole_word} {hole}"
                here_text, there_text = ("a blank" if score is None else score for score in (here, there))
                return f"{seat.name} has {here_text} {on} in the sheet and {there_text} in the club"
    return "one copy has more players or scores than the other"
