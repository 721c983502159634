"""A record turned into its scorecard: strokes, totals, hole winners and places."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain

from golfcore import scorecard
from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import COUNTBACK, Score, lowest
from golfcore.games.scorekeeping.record import Record


@dataclass(frozen=True, slots=True)
class PlayerTally:
    """One player's row of the scorecard."""

    scores: dict[int, Score]  # by hole; a blank has no key
    counted: set[int]  # the holes in the total
    total: int | None
    holes: int | None  # how many holes the total covers
    to_par: int | None
    holes_won: int
    place: int | None  # gross, as the standings count it
    net: int | None = None
    net_place: int | None = None  # only in a net game


@dataclass(frozen=True, slots=True)
class Tally:
    players: tuple[PlayerTally, ...]  # by seat
    complete: tuple[int, ...]  # the holes that everyone still at the table has a score on
    winners: dict[int, set[int]]  # the seats that won each complete hole
    length: int  # the holes to be played: fewer than were planned, once someone's total has ended the game
    enders: tuple[int, ...] = ()  # whose total did

    @property
    def first(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if (player.net_place or player.place) == 1]

    @property
    def order(self) -> list[int]:
        """The seats by place, with the unplaced last."""
        return sorted(
            range(len(self.players)), key=lambda seat: self.players[seat].place or len(self.players) + 1
        )


def tally(record: Record) -> Tally:
    """Places always compare complete holes. Totals run on ahead of them until the game is finished."""
    if record.totals_only:
        return _tally_totals(record)
    by_hole = {hole: _score_hole(record, hole) for hole in record.hole_numbers}
    complete = tuple(hole for hole, scores in by_hole.items() if _is_complete(record, hole, scores))
    length, enders = _ending(record, by_hole, complete)
    complete = tuple(hole for hole in complete if hole <= length)
    winners = {hole: _winners(record, hole, by_hole[hole]) for hole in complete}
    rows = [
        {hole: scores[seat] for hole, scores in by_hole.items() if seat in scores}
        for seat in range(len(record.seats))
    ]
    contenders = {
        seat: [row[hole].strokes for hole in complete]
        for seat, row in enumerate(rows)
        if complete and all(hole in row for hole in complete)
    }
    countback = record.rules.get(COUNTBACK.key, False)
    places = scorecard.places(contenders, countback=countback)
    # Taken off the first hole, an allowance changes the total and no stretch of a countback.
    less = {
        seat: [row[0] - record.seats[seat].allowance(len(row)), *row[1:]]
        for seat, row in contenders.items()
        if record.is_net
    }
    net_places = scorecard.places(less, countback=countback)
    won = Counter(chain.from_iterable(winners.values()))
    players = []
    for seat, row in enumerate(rows):
        counted = {hole for hole in row if (hole in winners if record.finished else hole <= length)}
        total = scorecard.total(row[hole].strokes for hole in counted)
        net = (
            total - record.seats[seat].allowance(len(counted))
            if total is not None and record.is_net
            else None
        )
        to_par = _to_par(record, total, counted)
        players.append(
            PlayerTally(
                row,
                counted,
                total,
                len(counted),
                to_par,
                won[seat],
                places.get(seat),
                net,
                net_places.get(seat),
            )
        )
    return Tally(tuple(players), complete, winners, length, enders)


def check_can_finish(record: Record) -> None:
    if not record.totals_only and not any(
        _is_complete(record, hole, _score_hole(record, hole)) for hole in record.hole_numbers
    ):
        word = record.game.hole_word
        raise InvalidEntry(f"No {word} has a score for every player, so the game has no result yet.")


def _score_hole(record: Record, hole: int) -> dict[int, Score]:
    game = record.game
    entries = record.entries_on(hole)
    facts = record.facts_of(hole)
    # A missed hole is filled once the others have begun it, and a pick-up needs a par.
    can_fill = bool(entries) and (facts.par is not None or not game.has_par)
    missed = []
    for number, seat in enumerate(record.seats):
        if seat.fill_missed and can_fill and not seat.plays(hole):
            missed.append(number)
            entries[number] = game.missed_hole
    scores = game.score_entries(entries, facts.par, record.rules)
    for number in missed:
        scores[number] = replace(scores[number], can_win=False, note="Missed, and filled in")
    return game.settle(scores, facts, record.rules) if game.settle else scores


def _is_complete(record: Record, hole: int, scores: dict[int, Score]) -> bool:
    if len(scores) == len(record.seats):
        return any(seat.plays(hole) for seat in record.seats)
    stayed = [
        number for number, seat in enumerate(record.seats) if seat.plays(hole) and seat.last_hole is None
    ]
    present = stayed or [number for number, seat in enumerate(record.seats) if seat.plays(hole)]
    return bool(present) and all(seat in scores for seat in present)


def _winners(record: Record, hole: int, scores: dict[int, Score]) -> set[int]:
    """A hole is complete without a leaver's score, but nobody has won it while that may still come."""
    if record.finished:
        return lowest(scores)
    awaited = (seat.plays(hole) and at not in scores for at, seat in enumerate(record.seats))
    return set() if any(awaited) else lowest(scores)


def _ending(
    record: Record, by_hole: dict[int, dict[int, Score]], complete: tuple[int, ...]
) -> tuple[int, tuple[int, ...]]:
    """The last hole, and whose total made it so. Filled holes are left out, or joining could end a game."""
    if ends_at := record.ends_at:
        running: Counter[int] = Counter()
        for hole in complete:
            running.update({seat: by_hole[hole][seat].strokes for seat in record.entries_on(hole)})
            if enders := tuple(seat for seat in sorted(running) if running[seat] >= ends_at):
                return hole, enders
    return len(record.hole_numbers), ()


def _to_par(record: Record, total: int | None, holes: set[int]) -> int | None:
    pars = [facts.par for hole, facts in record.facts.items() if facts.par and hole in holes]
    return total - sum(pars) if total is not None and len(pars) == len(holes) else None


def _tally_totals(record: Record) -> Tally:
    totals = [seat.whole_total or 0 for seat in record.seats]
    places = scorecard.places({at: [total] for at, total in enumerate(totals)})
    nets = {
        at: totals[at] - seat.allowance(record.holes or 0)
        for at, seat in enumerate(record.seats)
        if record.is_net
    }
    net_places = scorecard.places({at: [net] for at, net in nets.items()})
    players = (
        PlayerTally({}, set(), total, record.holes, None, 0, places[at], nets.get(at), net_places.get(at))
        for at, total in enumerate(totals)
    )
    return Tally(tuple(players), (), {}, 0)
