"""How skins or a match stands. The keypad has its twin in web/score/words.js."""

from collections import Counter
from math import inf

from golfcore.games.scorekeeping.record import Record
from golfcore.games.scorekeeping.tally import Tally
from golfcore.wording import listed


def side_game_line(record: Record, card: Tally) -> str | None:
    """From the gross scores of complete holes. One that waits for a leaver's score is left out."""
    if not record.side_game or record.totals_only:
        return None
    rows = list(zip(record.seats, card.players, strict=True))
    awaited = {n for n in card.complete for seat, player in rows if seat.plays(n) and n not in player.scores}
    holes = [hole for hole in card.complete if record.finished or hole not in awaited]
    is_over = record.finished or len(holes) == card.length
    if record.side_game.kind == "skins":
        return _skins(record, card, holes, is_over)
    return _match(record, card, holes, is_over, record.side_game.sides)


def _skins(record: Record, card: Tally, holes: list[int], is_over: bool) -> str:
    skins = Counter(dict.fromkeys(range(len(record.seats)), 0))
    carried = 0
    for hole in holes:
        carried += 1
        if len(card.winners[hole]) == 1:
            skins[min(card.winners[hole])] += carried
            carried = 0
    parts = [f"{record.seats[seat].name} {count}" for seat, count in skins.most_common() if count]
    if carried:
        parts.append(f"{carried} {'to nobody' if is_over else 'carried'}")
    return f"Skins: {', '.join(parts) or 'none yet'}."


def _match(record: Record, card: Tally, holes: list[int], is_over: bool, sides: list[list[int]]) -> str:
    def best(side: list[int], hole: int) -> float:
        scores = (card.players[seat].scores.get(hole) for seat in side)
        return min((score.strokes for score in scores if score and score.can_win), default=inf)

    up = 0
    left = len(record.hole_numbers)
    for hole in holes:
        one, other = (best(side, hole) for side in sides)
        up += (one < other) - (other < one)
        left -= 1
        if abs(up) > left:
            break
    names = [listed([record.seats[seat].name for seat in side]) for side in sides]
    ahead, behind = reversed(names) if up < 0 else names
    if not up:
        return f"Match: all square, {ahead} v {behind}."
    if abs(up) > left > 0:
        return f"Match: {ahead} won {abs(up)} and {left} against {behind}."
    return f"Match: {ahead} {'won ' if is_over else ''}{abs(up)} up against {behind}."
