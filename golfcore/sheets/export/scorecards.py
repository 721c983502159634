"""Games as the rows of an export: a row a player, the holes across, and all else that an import needs."""

from collections.abc import Iterable, Iterator
from functools import cache

from golfcore.games.scorekeeping.entries import Fact
from golfcore.games.scorekeeping.record import Record, SideGame
from golfcore.games.scorekeeping.tally import PlayerTally, tally
from golfcore.sheets.words import FINISHED, IN_PROGRESS, SEATING, VOID, Field
from golfcore.store.club.settings import Club
from golfcore.store.scorecards.games import StoredGame

_OPENING = (Field.DATE, Field.TIME, Field.GAME, Field.PLAYER, "Place", Field.TOTAL)
_AFTER_HOLES = (Field.COUNT, Field.ID, Field.STATUS, Field.SEAT)
# Each of these has a column only if some game needs it.
_IF_USED = (Field.OFFSET, Field.COURSE, Field.RULES, *(each for each in SEATING if each not in _AFTER_HOLES))
_heading = cache("{} {}".format)  # every row shares one copy of a heading such as Hole 1

Cells = dict[str, object]  # by heading


class Scorecards:
    """The header depends on every game, so the rows are gathered before any is written."""

    def __init__(self, games: Iterable[StoredGame], club: Club) -> None:
        self.game_ids: list[int] = []
        self.cells: list[Cells] = []
        for game in games:
            self.game_ids.append(game.id)
            self.cells += ({k: v for k, v in row.items() if v is not None} for row in _rows_of(game, club))
        used = {"Hole 1"}.union(*self.cells)
        later = [*_AFTER_HOLES, *(heading for heading in _IF_USED if heading in used)]
        self.header = [*map(str, [*_OPENING, *_series("Hole", used), *later, *_series("Hand", used)])]

    def rows(self) -> Iterator[list[object]]:
        return (list(map(row.get, self.header)) for row in self.cells)


def _series(word: str, used: set[str]) -> list[str]:
    last = max((int(each.split()[1]) for each in used if each.startswith(f"{word} ")), default=0)
    return [_heading(word, hole) for hole in range(1, last + 1)]


def _rows_of(game: StoredGame, club: Club) -> Iterator[Cells]:
    record = game.record
    moment = game.played_at.astimezone(club.zone) if game.time_known else None
    shared: Cells = {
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
    if pars := {_heading("Hole", hole): facts.par for hole, facts in record.facts.items() if facts.par}:
        yield {**shared, **pars, Field.PLAYER: Field.PAR.value, Field.TOTAL: sum(pars.values())}
    for seat, player in enumerate(tally(record).players):
        row = shared | _seat_cells(record, seat, player)
        for hole, score in player.scores.items():
            row[_heading("Hole", hole)] = score.strokes
            if entry := record.entries.get((seat, hole)):
                # A bare total is written too where it scored something else, as a knocker's may.
                total = None if entry.total in (None, score.strokes) else str(entry.total)
                row[_heading("Hand", hole)] = record.game.cells.write(entry) or total
        yield row


def _seat_cells(record: Record, number: int, player: PlayerTally) -> Cells:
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
