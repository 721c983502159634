"""The Drives and Putts pro: it tries every discard against the cards that may still come.

Discarding the highest spare card already ends in the lowest playable hand that a seat's cards allow. So the
pro gains only by knowing when a pick-up is likely to cost less than that hand.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter
from random import Random
from statistics import fmean

from golfcore.games.drives_and_putts.cards import WILD, Card
from golfcore.games.drives_and_putts.moves import STAGE_CARDS, Discard, View, discards_from, highest_spare
from golfcore.games.drives_and_putts.scoring import MINIMUM, PICKED_UP, QUADRUPLE_PICKUP, score_entries
from golfcore.games.practice.kit import dice, draw_from
from golfcore.games.scorekeeping.entries import Entry

FUTURES = 100  # imagined runs of the cards to come
RIVAL_HANDS = 60  # imagined hands for each rival

_VALUE = attrgetter("value")


@dataclass(frozen=True, slots=True)
class Prospect:
    move: Discard
    strokes: float  # expected, pick-ups included
    playable: float  # the chance that the minimum can still be made


def prospects(view: View) -> list[Prospect]:
    """Every discard, best first."""
    chance = dice(view.hand, view.discards)
    unseen = unseen_cards(view)
    pick_up = _expected_pick_up(view, unseen, chance)
    futures = [draw_from(unseen, view.to_come, chance) for _ in range(FUTURES if view.to_come else 1)]
    found = []
    for move in discards_from(view.hand, view.par):
        kept = list(move.leaves(view.hand))
        ends = [lowest_playable(view.par, kept + future) for future in futures]
        # While cards are still to come, a dear hand can yet be given up for a pick-up.
        strokes = [pick_up if end is None else min(end, pick_up) if view.to_come else end for end in ends]
        found.append(Prospect(move, fmean(strokes), fmean(end is not None for end in ends)))
    safe = highest_spare(view.par, view.hand)
    return sorted(found, key=lambda prospect: (prospect.strokes, prospect.move != safe))


def unseen_cards(view: View) -> list[Card]:
    seen = Counter(view.hand) + Counter(card for pile in view.discards for card in pile)
    return list((Counter(view.deck) - seen).elements())


def lowest_playable(par: int, cards: Iterable[Card]) -> int | None:
    """The strokes of the best hand among the cards, or None if they miss the minimum."""
    gaps, wilds, free, strokes = set(MINIMUM[par]), 0, par - len(MINIMUM[par]), 0
    for code, value in sorted(cards, key=_VALUE):
        if code in gaps:
            gaps.remove(code)
        elif code == WILD:
            wilds += 1
        elif free:
            free -= 1
        else:
            continue
        strokes += value
        if len(gaps) + free == wilds:
            return strokes
    return None


def _expected_pick_up(view: View, unseen: list[Card], chance: Random) -> float:
    rivals = [
        _likely_strokes(view.par, list(thrown), unseen, chance)
        for seat, thrown in enumerate(view.discards)
        if seat != view.seat
    ]
    worst = Counter(map(max, zip(*rivals, strict=True)))
    rules = {QUADRUPLE_PICKUP.key: view.quadruple_pickup}
    costs = (
        score_entries({0: Entry(penalty=PICKED_UP), 1: Entry(total=strokes)}, view.par, rules)[0].strokes
        for strokes in worst
    )
    return fmean(costs, list(worst.values()))


def _likely_strokes(par: int, thrown: list[Card], unseen: list[Card], chance: Random) -> list[int]:
    """Playable hands that a rival may end with (0 for a pick-up), counting what they threw away."""
    hidden = par + sum(STAGE_CARDS) - len(thrown)
    return [lowest_playable(par, draw_from(unseen, hidden, chance) + thrown) or 0 for _ in range(RIVAL_HANDS)]
