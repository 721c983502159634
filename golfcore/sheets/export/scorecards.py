"""Games as the rows of an export: a row a player, the holes across, and all else that an import needs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from golfcore.games.scorekeeping.entries import Entry, Fact
from golfcore.games.scorekeeping.record import Record, SideGame
from golfcore.games.scorekeeping.tally import PlayerTally, tally
from golfcore.sheets.words import EXPORT_OPENING, FINISHED, IN_PROGRESS, SEATING, VOID, Field
from golfcore.store.club.settings import Club
from golfcore.store.scorecards.games import StoredGame

_AFTER_HOLES = (Field.COUNT, Field.ID, Field.STATUS, Field.SEAT)
# Each of these has a column only if some game needs it.
_IF_USED = (Field.OFFSET, Field.COURSE, Field.RULES, *(each for each in SEATING if each not in _AFTER_HOLES))
_FIELDS = (*EXPORT_OPENING, *_AFTER_HOLES, *_IF_USED)


@dataclass(frozen=True, slots=True)
class _Row:
    values: tuple[object, ...]  # in the order of _FIELDS
    strokes: tuple[int | None, ...]
    hands: tuple[str | None, ...]


class Scorecards:
    """The header depends on every game, so the rows are gathered before any is written."""

    def __init__(self, games: Iterable[StoredGame], club: Club) -> None:
        self.game_ids: list[int] = []
        self._rows: list[_Row] = []
        for game in games:
            self.game_ids.append(game.id)
            self._rows += _rows_of(game, club)
        self._holes = max((len(row.strokes) for row in self._rows), default=0) or 1
        self._hands = max((len(row.hands) for row in self._rows), default=0)
        self._later = [
            index
            for index, each in enumerate(_FIELDS)
            if each in _AFTER_HOLES
            or (each in _IF_USED and any(row.values[index] is not None for row in self._rows))
        ]

    def __len__(self) -> int:
        return len(self._rows)

    def header(self) -> list[str]:
        return [
            *map(str, EXPORT_OPENING),
            *(f"Hole {hole}" for hole in range(1, self._holes + 1)),
            *(str(_FIELDS[index]) for index in self._later),
            *(f"Hand {hole}" for hole in range(1, self._hands + 1)),
        ]

    def rows(self) -> Iterator[list[object]]:
        for row in self._rows:
            yield [
                *row.values[: len(EXPORT_OPENING)],
                *row.strokes,
                *[None] * (self._holes - len(row.strokes)),
                *(row.values[index] for index in self._later),
                *row.hands,
                *[None] * (self._hands - len(row.hands)),
            ]


def _rows_of(game: StoredGame, club: Club) -> Iterator[_Row]:
    record = game.record
    moment = game.played_at.astimezone(club.zone) if game.time_known else None
    shared: dict[str, object] = {
        Field.DATE: game.day,
        Field.TIME: moment and moment.time().replace(microsecond=0),
        Field.OFFSET: moment and f"UTC{moment.isoformat(timespec='seconds')[19:]}",
        Field.GAME: record.game.title,
        Field.ID: game.code,
        Field.COUNT: record.holes,
        Field.STATUS: VOID if game.void else FINISHED if record.finished else IN_PROGRESS,
        Field.COURSE: record.course,
        Field.EVENT: game.event,
        Field.FRIENDLY: "yes" if record.friendly else None,
        Field.VERSION: record.scoring_version if record.scoring_version != 1 else None,
        Field.DEFINITION: record.definition,
        Field.RULES: ", ".join(key.replace("_", " ") for key, on in record.rules.items() if on) or None,
    }
    if pars := {hole: facts.par for hole, facts in record.facts.items() if facts.par}:
        values = shared | {Field.PLAYER: Field.PAR.value, Field.TOTAL: sum(pars.values())}
        yield _Row(tuple(map(values.get, _FIELDS)), tuple(map(pars.get, range(1, max(pars) + 1))), ())
    for seat, player in enumerate(tally(record).players):
        values = shared | _seat_values(record, seat, player)
        holes = range(1, max(player.scores, default=0) + 1)
        hands = {
            hole: hand
            for hole in holes
            if (entry := record.entries.get((seat, hole))) and (hand := _hand(record, entry, player, hole))
        }
        yield _Row(
            tuple(map(values.get, _FIELDS)),
            tuple(player.scores[hole].strokes if hole in player.scores else None for hole in holes),
            tuple(map(hands.get, range(1, max(hands, default=0) + 1))),
        )


def _hand(record: Record, entry: Entry, player: PlayerTally, hole: int) -> str:
    """A bare total is written too where it scored something else, as a knocker's may."""
    written = record.game.cells.write(entry)
    is_changed = entry.total not in (None, player.scores[hole].strokes)
    return str(entry.total) if is_changed and not written else written


def _seat_values(record: Record, number: int, player: PlayerTally) -> dict[str, object]:
    seat = record.seats[number]
    return {
        Field.PLAYER: seat.name,
        "Place": player.place if record.finished else None,
        Field.TOTAL: player.total,
        Field.SEAT: number + 1,
        Field.LEADS: "yes" if number == record.first_seat != 0 else None,
        Field.JOINED: seat.first_hole if seat.first_hole > 1 else None,
        Field.LEFT: seat.last_hole,
        Field.AWAY: " ".join(map(str, seat.away)) or None,
        Field.HANDICAP: seat.handicap,
        Field.SIDE: _side(record.side_game, number),
        Field.FILLED: "yes" if seat.fill_missed else None,
        **{fact.heading: _holes_with(record, fact, number) for fact in record.game.facts},
    }


def _side(side_game: SideGame | None, seat: int) -> str | None:
    if side_game is None or side_game.kind == "skins":
        return "skins" if side_game else None
    return next((f"match, side {n}" for n, side in enumerate(side_game.sides, start=1) if seat in side), None)


def _holes_with(record: Record, fact: Fact, seat: int) -> str | None:
    """A fact that names nobody is listed in the first seat's row."""
    noted = {hole: facts.noted[fact.key] for hole, facts in record.facts.items() if fact.key in facts.noted}
    theirs = [hole for hole in sorted(noted) if seat == (noted[hole] if fact.names_seat else 0)]
    return " ".join(map(str, theirs)) or None
