"""A record turned into its scorecard: strokes, totals, hole winners and places."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from golfcore import scorecard
from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import COUNTBACK, Score, lowest
from golfcore.games.scorekeeping.record import Record

_Scores = dict[int, Score]  # one hole's, by seat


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
        places = [player.place or len(self.players) + 1 for player in self.players]
        return sorted(range(len(places)), key=places.__getitem__)


def tally(record: Record) -> Tally:
    """Places always compare complete holes. Totals run on ahead of them until the game is finished."""
    by_hole = {hole: _score_hole(record, hole) for hole in record.hole_numbers}
    winners, enders = _play(record, by_hole)
    length = max(winners) if enders else len(by_hole)
    gross, nets = _places(record, [by_hole[hole] for hole in winners])
    won = Counter(chain.from_iterable(winners.values()))
    is_net = record.is_net
    players = []
    for at, seat in enumerate(record.seats):
        row = {hole: scores[at] for hole, scores in by_hole.items() if at in scores}
        counted = {hole for hole in row if (hole in winners if record.finished else hole <= length)}
        total, holes = seat.whole_total, record.holes
        if total is None:
            total, holes = scorecard.total(row[hole].strokes for hole in counted), len(counted)
        net = None if total is None or not is_net else total - seat.allowance(holes or 0)
        pars = [facts.par for hole, facts in record.facts.items() if facts.par and hole in counted]
        to_par = (total or 0) - sum(pars) if pars and len(pars) == len(counted) else None
        place, net_place = gross.get(at), nets.get(at)
        players.append(PlayerTally(row, counted, total, holes, to_par, won[at], place, net, net_place))
    return Tally(tuple(players), tuple(winners), winners, length, enders)


def check_result(record: Record) -> None:
    """A finished game must have one."""
    complete = (_is_complete(record, hole, _score_hole(record, hole)) for hole in record.hole_numbers)
    if record.finished and not record.totals_only and not any(complete):
        word = record.game.hole_word
        raise InvalidEntry(f"No {word} has a score for every player, so the game has no result yet.")


def _score_hole(record: Record, hole: int) -> _Scores:
    game = record.game
    entries = record.entries_on(hole)
    facts = record.facts_of(hole)
    # A missed hole is filled once the others have begun it, and a pick-up needs a par.
    can_fill = entries and (facts.par is not None or not game.has_par)
    missed = []
    for at, seat in enumerate(record.seats):
        if seat.fill_missed and can_fill and not seat.plays(hole):
            missed.append(at)
            entries[at] = game.missed_hole
    scores = game.score_entries(entries, facts.par, record.rules)
    for at in missed:
        scores[at] = Score(scores[at].strokes, can_win=False, note="Missed, and filled in")
    return game.settle(scores, facts, record.rules) if game.settle else scores


def _is_complete(record: Record, hole: int, scores: _Scores) -> bool:
    if len(scores) == len(record.seats):
        return any(seat.plays(hole) for seat in record.seats)
    present = [at for at, seat in enumerate(record.seats) if seat.plays(hole)]
    stayed = [at for at in present if record.seats[at].last_hole is None]
    return bool(present) and all(at in scores for at in stayed or present)


def _play(record: Record, by_hole: dict[int, _Scores]) -> tuple[dict[int, set[int]], tuple[int, ...]]:
    """The complete holes with their winners, as far as any whose totals end the game, and whose those are."""
    winners: dict[int, set[int]] = {}
    running: Counter[int] = Counter()
    ends_at = record.ends_at
    for hole, scores in by_hole.items():
        if not _is_complete(record, hole, scores):
            continue
        # A hole is complete without a leaver's score, but nobody has won it while that may still come.
        seats = enumerate(record.seats)
        is_awaited = not record.finished and any(at not in scores and seat.plays(hole) for at, seat in seats)
        winners[hole] = set() if is_awaited else lowest(scores)
        if ends_at:  # filled holes are left out, or joining could end a game
            running.update({seat: scores[seat].strokes for seat in record.entries_on(hole)})
            if enders := tuple(seat for seat in sorted(running) if running[seat] >= ends_at):
                return winners, enders
    return winners, ()


def _places(record: Record, complete: list[_Scores]) -> tuple[dict[int, int], dict[int, int]]:
    """Gross, and net in a net game, by seat. Only those with a score on every complete hole have one."""
    holes = (record.holes or 0) if record.totals_only else len(complete)
    gross = {}
    for at, seat in enumerate(record.seats):
        row = [scores[at].strokes for scores in complete if at in scores]
        if seat.whole_total is not None or 0 < len(row) == len(complete):
            gross[at] = row or [seat.whole_total or 0]
    net = {}
    if record.is_net:
        # Taken off the first hole, an allowance changes the total and no stretch of a countback.
        net = {at: [row[0] - record.seats[at].allowance(holes), *row[1:]] for at, row in gross.items()}
    countback = record.rules.get(COUNTBACK.key, False)
    return scorecard.places(gross, countback=countback), scorecard.places(net, countback=countback)
