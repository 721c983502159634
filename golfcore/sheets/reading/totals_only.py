"""A game of which the sheet kept only the totals."""

from dataclasses import replace

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Seat
from golfcore.games.scorekeeping.record import Record, check_whole_total
from golfcore.sheets.cells import added_up
from golfcore.sheets.reading.game_checks import GameChecks, first_seat
from golfcore.sheets.words import Field


def totals_record(checks: GameChecks, empty: Record) -> Record | None:
    draft, counts = checks.draft, checks.counts()
    if len(counts) > 1:
        checks.fault(
            counts[min(counts)],
            f"Others in this game played {max(counts)} {checks.game.hole_word}s, so totals do not compare.",
            "Correct it, or tell the games apart with a Game or Time column.",
        )
    record, seats = replace(empty, holes=max(counts, default=None)), []
    totals = [(card, cell) for card in draft.cards.values() if (cell := card.total)]
    if not (draft.totals_only or draft.status):  # on a scorecard, an absent player's formula adds up to 0
        totals = [(card, cell) for card, cell in totals if added_up(cell.text) != 0]
    for card, cell in totals:
        seat = Seat(checks.name(card.name), whole_total=added_up(cell.text), handicap=checks.handicap(card))
        seats.append(seat)
        halves = [added_up(half.text) or 0 for kind, half, _ in card.sums if kind is not Field.TOTAL]
        if seat.whole_total is None:
            checks.fault(cell, "A total is a whole number.", "Correct it, or empty it if they did not play.")
        elif len(halves) == 2 and sum(halves) != seat.whole_total:
            checks.fault(cell, f"OUT and IN add up to {sum(halves)}, not {seat.whole_total}.")
        else:
            try:
                check_whole_total(record, seat)
            except InvalidEntry as error:
                checks.fault(cell, str(error))
    record = replace(record, seats=tuple(seats), first_seat=first_seat([card for card, _ in totals]))
    return record if seats and checks.sound and checks.setup_is_sound(record) else None
