"""How a sheet differs from the club: the games that it adds, changes and has lost since its last import."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import product
from typing import NamedTuple, cast

from sqlalchemy import Connection, func, select

from golfcore.games.names import spaced_key
from golfcore.store.club.roster import Player
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.games import games, imports
from golfcore.store.imports.arrivals import Arrival, scored
from golfcore.store.imports.history import Held, History
from golfcore.store.imports.likeness import Copy, agreement, differences, moved
from golfcore.store.imports.names import Players, read_names
from golfcore.store.scorecards.games import read_games

PASTED = "Pasted cells"
_CANDIDATES = 10  # for each thing that two games may share; bounds the search on a day of thousands
_MOST_MOVED = 2000  # games that are searched for a mended date
_SOME = 0.3  # of the scores; more than two different games share
_MOSTLY = 0.75


class Decision(StrEnum):
    TAKE = "take"  # make the club as the sheet has it
    KEEP = "keep"  # leave the club as it is
    ADD = "add"  # the two are different games


class Change(NamedTuple):
    """A game that is only in the sheet, only in the club, or in both with a difference."""

    sheet: Arrival | None
    club: Arrival | None = None
    held: Held | None = None
    difference: str = ""
    decision: Decision = Decision.TAKE  # the one that is offered first, until the user makes another
    is_guarded: bool = False  # only a decision about this one game takes it
    all_at_once: bool = False  # it was declined along with every other

    @property
    def key(self) -> str:
        return f"game {self.held.id}" if self.held else f"new {self.game.where} {self.game.totals}"

    @property
    def game(self) -> Arrival:
        return cast(Arrival, self.sheet or self.club)

    @property
    def is_stored(self) -> bool:
        return self.sheet is not None and self.decision is not Decision.KEEP

    @property
    def voids(self) -> int | None:
        return self.held.id if self.held and not self.held.void and self.decision is Decision.TAKE else None


class Sheet(NamedTuple):
    source: str
    arrivals: Sequence[Arrival]
    renames: Mapping[str, str]
    is_whole: bool = True  # nothing was hidden or skipped, so a game that it lacks was deleted
    reopen: bool = False  # offer again what was declined all at once

    @property
    def is_export(self) -> bool:
        return any(arrival.code for arrival in self.arrivals)


@dataclass
class Plan:
    sheet: Sheet
    players: Players
    namesakes: list[str]  # names taken for a player whose own has other spaces
    basis: Hashable
    changes: list[Change] = field(default_factory=list)  # the changed, the removed and then the added
    known: int = 0
    continues: list[int] = field(default_factory=list)  # the imports that this is a newer copy of

    def copy_of(self, arrival: Arrival) -> Copy:
        players = (self.players[name] for name in arrival.names)
        return Copy(arrival, [each.id if isinstance(each, Player) else spaced_key(each) for each in players])

    def name_of(self, written: str) -> str:
        player = self.players[written]
        return player.name if isinstance(player, Player) else player


def read_start(connection: Connection, sheet: Sheet) -> Plan:
    """A plan's names, and all that the rest of it depends on. Scoring a live game leaves that alone."""
    names = (name for arrival in sheet.arrivals for name in arrival.names)
    players, namesakes = read_names(connection, names, sheet.renames, exact=sheet.is_export)
    finished = select(func.count(), func.sum(games.c.revision)).where(games.c.finished_at.is_not(None))
    if days := [arrival.day for arrival in sheet.arrivals]:
        finished = finished.where(games.c.day.between(min(days), max(days)) | games.c.import_id.is_not(None))
    basis = (
        tuple(connection.execute(finished).one()),
        tuple(map(tuple, connection.execute(select(*imports.c["id", "undone"]).order_by(imports.c.id)))),
        tuple(players.values()),
        load_club(connection).zone,
    )
    return Plan(sheet, players, namesakes, basis)


def load_plan(database: Database, sheet: Sheet) -> Plan:
    with database.read() as connection:
        plan = read_start(connection, sheet)
        if sheet.arrivals:
            _Matcher(connection, plan).match()
    return plan


class _Pair(NamedTuple):
    sheet: Copy
    club: Copy
    held: Held
    share: float  # of their scores
    same_time: bool

    @property
    def same_players(self) -> bool:
        is_one_kind = self.sheet.game.record.kind == self.club.game.record.kind
        return is_one_kind and set(self.sheet.who) == set(self.club.who)

    @property
    def is_plainly_one_game(self) -> bool:
        if self.same_time:
            return self.share > 0.5 or (self.same_players and self.share >= _SOME)
        return self.held.imported and self.share >= _MOSTLY and self.sheet.is_telling

    @property
    def is_in_its_place(self) -> bool:
        """Enough for a game that the same sheet has lost."""
        common = len(set(self.sheet.who) & set(self.club.who))
        return self.share >= 0.5 or (self.held.day == self.sheet.game.day and common * 2 > len(self.club.who))


class _Matcher:
    """Each game in the club answers for one in the sheet at most, so two identical games are both kept."""

    def __init__(self, connection: Connection, plan: Plan) -> None:
        self.connection = connection
        self.sheet = sheet = plan.sheet
        self.plan = plan
        self.zone = load_club(connection).zone
        self.history = History(connection, reopen=sheet.reopen)
        self.free = dict(self.history.games)
        self.sizes = Counter(held.sheet for held in self.free.values() if not held.void)
        self.shared: Counter[int | None] = Counter()  # how many games each earlier sheet has in this one
        self.left: dict[Arrival, None] = {}
        sources = self.history.sources if sheet.source not in ("-", PASTED) else {}
        self.named = {self.history.sheet_of[each] for each in sources if sources[each] == sheet.source}

    def match(self) -> None:
        self._match_unchanged()
        pairs = self._pairs() if self.left else []
        for pair in pairs:
            if pair.is_plainly_one_game:
                self._join(pair)
        sheets = self._earlier_copies(pairs)
        for pair in pairs:
            if pair.held.sheet in sheets and pair.is_in_its_place:
                self._join(pair)
        for pair in pairs:
            if pair.same_time and pair.same_players and not pair.held.void:
                self._join(pair, Decision.ADD)  # most likely the night's second game
        self.plan.changes.sort(key=lambda change: (change.game.day, change.key))
        self.plan.known = len(self.sheet.arrivals) - len(self.left) - len(self.plan.changes)
        self.plan.continues = sorted(each for each, sheet in self.history.sheet_of.items() if sheet in sheets)
        if not self.sheet.is_export:  # an export may be of a few games
            self.plan.changes += self._removed(sheets)
        self.plan.changes += map(Change, self.left)

    def _read(self, ids: Sequence[int]) -> Iterator[tuple[int, Copy]]:
        for game in read_games(self.connection, ids):
            played = game.played_at.astimezone(self.zone) if game.time_known else game.day
            yield game.id, Copy(Arrival(game.record, played, *scored(game.record)[:2]), game.player_ids)

    def _claim(self, game_id: int) -> Held:
        held = self.free.pop(game_id)
        self.shared[held.sheet] += 1
        return held

    def _take_row(self, games: list[int | None]) -> list[Held | None]:
        """One of these games that is still free, in a list. For a row that was left out, it is None."""
        while games:
            game_id = games.pop()
            if game_id is None or game_id in self.free:
                return [None if game_id is None else self._claim(game_id)]
        return []

    def _match_unchanged(self) -> None:
        """By an export's code, or by the fingerprint that the row had in an earlier sheet."""
        to_compare: dict[int, tuple[Arrival, Held]] = {}
        for arrival in self.sheet.arrivals:
            rows = self.history.rows.get(arrival.fingerprint(), {}) if self.history.rows else {}
            same = rows.get(arrival.details(), []) if rows else []
            game_id = self.history.codes.get(arrival.code or "")
            if game_id in self.free and game_id is not None:
                held = self._claim(game_id)
                if game_id not in same and not held.void:
                    to_compare[game_id] = arrival, held
            elif not self._take_row(same):
                # Its strokes are known, and its pars, hands or set-up differ. Release 1.0 kept none of those.
                taken = ((details, each) for details, games in rows.items() for each in self._take_row(games))
                details, other = next(taken, (None, None))
                if other is None:
                    self.left[arrival] = None
                elif not other.void and (details or not other.edited):
                    to_compare[other.id] = arrival, other
        for game_id, club in self._read(list(to_compare)):
            arrival, held = to_compare[game_id]
            sheet = self.plan.copy_of(arrival)
            # A player may have been renamed since an export, and one with no offsets may be of another zone.
            is_renamed = arrival.code and all(isinstance(who, str) for who in set(sheet.who) - set(club.who))
            found = differences(sheet, club, names=not is_renamed)
            if arrival.code and (arrival.exact or abs((arrival.day - held.day).days) > 1):
                found += moved(arrival, club.game)
            self._add_change(arrival, club.game, held, found)

    def _pairs(self) -> list[_Pair]:
        """Each row that is left, with the club's games that it may be a copy of. The likeliest come first."""
        days = {arrival.day for arrival in self.left}
        free = [held for held in self.free.values() if held.imported or not held.void]
        recent = {*self.shared, *self.named, max(self.history.sources, default=None)} - {None}
        owned = [held.id for held in free if held.sheet in recent]
        elsewhere = set(sorted(owned)[-_MOST_MOVED:])
        copies = dict(self._read([held.id for held in free if held.day in days or held.id in elsewhere]))
        index: dict[Hashable, list[int]] = defaultdict(list)
        for game_id, copy in copies.items():
            for key in copy.likenesses():
                index[copy.game.day, key].append(game_id)
                if game_id in elsewhere:
                    index[None, key].append(game_id)
        pairs = []
        for number, arrival in enumerate(self.left if copies else ()):
            sheet = self.plan.copy_of(arrival)
            searched = [arrival.day, None] if number < _MOST_MOVED else [arrival.day]
            alike = (index.get(key, [])[:_CANDIDATES] for key in product(searched, sheet.likenesses()))
            for game_id in dict.fromkeys(game_id for each in alike for game_id in each):
                held, club = self.free[game_id], copies[game_id]
                # A game scored at the table has its exact start, which a sheet only rounds.
                same_time = held.day == arrival.day and not (held.imported and moved(arrival, club.game))
                pairs.append(_Pair(sheet, club, held, agreement(sheet, club), same_time))
        return sorted(pairs, key=lambda p: (-p.share, not p.same_time, not p.same_players, p.held.void))

    def _earlier_copies(self, pairs: list[_Pair]) -> set[int]:
        """The sheets that this one has half of, or shares a game and its file's name with."""
        # A few numbers may come up again on another day by chance, but not for half of a sheet's games.
        alike = [pair for pair in pairs if pair.share == 1 and self._is_open(pair)]
        redated = {pair.held for pair in alike if pair.held.day != pair.sheet.game.day}
        shared = self.shared + Counter(held.sheet for held in redated)
        sheets = {each for each in shared if each and shared[each] * 2 >= self.sizes[each]}
        if named := self.named & self.shared.keys():
            # Releases to 1.1 did not link a sheet's imports, so for them the file's name must do.
            sheets |= named | (self.named & self.history.unlinked)
        return sheets

    def _is_open(self, pair: _Pair) -> bool:
        return pair.held.id in self.free and pair.sheet.game in self.left

    def _join(self, pair: _Pair, offered: Decision | None = None) -> None:
        if self._is_open(pair):
            del self.left[pair.sheet.game]
            held = self._claim(pair.held.id)
            found = moved(pair.sheet.game, pair.club.game) if held.imported else []
            found += differences(pair.sheet, pair.club, whole=held.imported and not held.edited)
            self._add_change(pair.sheet.game, pair.club.game, held, found, offered)

    def _add_change(
        self, sheet: Arrival, club: Arrival, held: Held, found: list[str], offered: Decision | None = None
    ) -> None:
        """The sheet's version is offered first, unless the club has put more into its own."""
        if not found:
            return
        loses_scores = sheet.record.totals_only and not club.record.totals_only
        difference = "; ".join(found[:3]) + (f"; and {len(found) - 3} more" if len(found) > 3 else "")
        if held.void:
            difference += "; the club has voided it"
        elif not held.imported or held.edited:
            difference += f"; the club's was {'corrected there' if held.imported else 'scored at the table'}"
        is_clubs = held.void or loses_scores or held.edited or not held.imported
        offered = offered or (Decision.KEEP if is_clubs else Decision.TAKE)
        is_guarded = held.void or (loses_scores and not held.imported)
        self.plan.changes.append(Change(sheet, club, held, difference, offered, is_guarded))

    def _removed(self, sheets: set[int]) -> Iterator[Change]:
        first = min(arrival.day for arrival in self.sheet.arrivals)
        gone = sorted(held.id for held in self.free.values() if held.sheet in sheets and not held.void)
        for game_id, club in self._read(gone):
            held = self.free[game_id]
            shared = self.shared[held.sheet]
            is_same_sheet = shared * 2 > self.sizes[held.sheet] or (shared and held.sheet in self.named)
            # A sheet that keeps only the latest nights loses its oldest off the top.
            is_deleted = is_same_sheet and self.sheet.is_whole and held.day >= first
            yield Change(None, club.game, held, decision=Decision.TAKE if is_deleted else Decision.KEEP)
