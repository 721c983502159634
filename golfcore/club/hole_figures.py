"""What one player's holes in one game add up to, kept with the result so that standings never read cells."""

from collections import Counter
from typing import Any

from golfcore.games.drives_and_putts.scoring import PICKED_UP
from golfcore.games.scorekeeping.record import Record
from golfcore.games.scorekeeping.tally import Tally

NO_PAR = 0


def hole_figures(record: Record, card: Tally, seat: int) -> dict[str, Any]:
    """Over the holes that count and that the player really played: one filled in for them is left out."""
    spread: Counter[tuple[int, int]] = Counter()
    penalties = fore_calls = fore_wins = hands = playable_hands = 0
    for hole, score in card.players[seat].scores.items():
        entry, facts = record.entries.get((seat, hole)), record.facts_of(hole)
        if entry is None or hole not in card.winners:
            continue
        spread[facts.par or NO_PAR, score.strokes] += 1
        if facts.fore_seat == seat:
            fore_calls += 1
            fore_wins += seat in card.winners[hole]
        if not record.game.pars:
            penalties += entry.penalty is not None
        elif entry.cards or entry.penalty == PICKED_UP:  # a bare total says nothing about the hand
            hands += 1
            playable_hands += score.can_win
    return {
        "best_hole": min((strokes for _, strokes in spread), default=None),
        "under_par": sum(count for (par, strokes), count in spread.items() if strokes < par),
        "penalties": penalties,
        "fore_calls": fore_calls,
        "fore_wins": fore_wins,
        "hands": hands,
        "playable_hands": playable_hands,
        "spread": [[par, strokes, count] for (par, strokes), count in sorted(spread.items())],
    }
