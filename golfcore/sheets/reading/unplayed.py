"""Taking out zeros that mean "did not play": those that the layout names, and any that cannot be scores."""

from itertools import takewhile

from golfcore.sheets.cells import added_up, whole_number
from golfcore.sheets.layout.model import Block
from golfcore.sheets.reading.drafts import Card
from golfcore.sheets.reading.game_checks import GameChecks


def drop_unplayed(checks: GameChecks, block: Block) -> None:
    cards, notes = list(checks.draft.cards.values()), checks.findings.notes
    can_be_zero = checks.game.score_range(None, {})[0] <= 0
    _drop_unused_holes(checks, cards, are_scores=can_be_zero and not block.padded, can_be_zero=can_be_zero)
    if (shortest := block.zeros if can_be_zero else 1) is None:
        return
    absent = [
        card for card in cards if checks.draft.totals_only and card.total and added_up(card.total.text) == 0
    ]
    missed = [(card, _zeros_at_the_ends(card, shortest)) for card in cards]
    # With nobody left to play against, the 0 is more likely a slip.
    if can_be_zero or sum(len(holes) < len(card.scores) for card, holes in missed) != 1:
        for card, holes in missed:
            for hole in holes:
                del card.scores[hole]
    for card in absent:
        card.sums = []
    if absent or any(holes for _, holes in missed):
        where = "A total of 0" if absent else "A 0 at the start or end of a card"
        notes.add("", f"{where} is read as “did not play”.")


def _is_zero(card: Card, hole: int) -> bool:
    return hole not in card.hands and (hole not in card.scores or whole_number(card.scores[hole].text) == 0)


def _zeros_at_the_ends(card: Card, shortest: int) -> set[int]:
    holes = sorted(card.scores)
    ends = (list(takewhile(lambda hole: _is_zero(card, hole), each)) for each in (holes, holes[::-1]))
    return {hole for end in ends if len(end) >= shortest for hole in end}


def _drop_unused_holes(checks: GameChecks, cards: list[Card], *, are_scores: bool, can_be_zero: bool) -> None:
    """Scorecard apps put 0 in the holes that a course lacks."""
    pars, dropped = checks.draft.pars.scores, False
    for hole in sorted(checks.draft.holes)[:0:-1]:
        has_par = hole in pars and whole_number(pars[hole].text) != 0
        is_played = can_be_zero and (has_par if pars else are_scores)
        if is_played or not all(_is_zero(card, hole) for card in cards):
            break
        for card in cards:
            card.scores.pop(hole, None)
        dropped = True
    if dropped:
        checks.findings.notes.add(
            "", f"Closing {checks.game.hole_word}s of nothing but 0 are read as unused."
        )
