"""What one player's holes in one game add up to, kept with the result so that standings never read cells."""

from typing import Any

from golfcore.games.registry import TABLE_GAMES
from golfcore.games.scorekeeping.record import Record
from golfcore.games.scorekeeping.stats import PlayedHole
from golfcore.games.scorekeeping.tally import Tally

NO_PAR = 0
COUNTS = tuple(dict.fromkeys(count for game in TABLE_GAMES.values() for count in game.stats.counts))


def hole_summary(record: Record, card: Tally, seat: int) -> dict[str, Any]:
    """Over the holes that count and that the player really played: one filled in for them is left out."""
    holes = []
    counts: list[str] = []
    count_hole = record.game.stats.count
    for hole, score in card.players[seat].scores.items():
        if (entry := record.entries.get((seat, hole))) and hole in card.winners:
            facts = record.facts_of(hole)
            holes.append((facts.par or NO_PAR, score.strokes))
            if entry.total is None or entry.penalty or facts.noted:
                counts += count_hole(PlayedHole(seat, entry, score, facts, seat in card.winners[hole]))
    holes.sort()
    return {
        "best_hole": min([strokes for _, strokes in holes], default=None),
        "under_par": len([par for par, strokes in holes if par != NO_PAR and strokes < par]),
        **{count: counts.count(count) for count in COUNTS},
        "spread": [[*outcome, holes.count(outcome)] for outcome in dict.fromkeys(holes)],
    }
