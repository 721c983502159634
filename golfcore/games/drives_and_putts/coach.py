"""The Drives and Putts coach: the pro's discard, and why, from the same view that the player has."""

from golfcore.games.drives_and_putts.cards import NAMES, notation
from golfcore.games.drives_and_putts.moves import Discard, View
from golfcore.games.drives_and_putts.pro import Prospect, lowest_playable, prospects
from golfcore.games.drives_and_putts.scoring import assess
from golfcore.games.practice.kit import Advice


def advise(view: View) -> Advice[Discard]:
    """What the pro would discard in the seat to move."""
    view.check_turn()
    best = prospects(view)[0]
    thrown = notation(best.move.cards).replace(" ", " and ")
    why = _why_for_now(view, best) if view.to_come else _why_at_last(view, best)
    return Advice(best.move, f"Discard {thrown}. {why}")


def _why_for_now(view: View, best: Prospect) -> str:
    missing = assess(view.par, best.move.leaves(view.hand)).missing
    why = "It is the highest card that you can spare."
    if missing:
        wanted = " and a ".join(NAMES[code] for code in missing)
        why += f" You still need a {wanted}: {_odds(best.playable)} with {view.to_come} cards to come."
    return f"{why} Expect to score about {best.strokes:.0f}."


def _why_at_last(view: View, best: Prospect) -> str:
    if best.playable:
        return f"That leaves your lowest playable hand, which scores {best.strokes:.0f}."
    lowest = lowest_playable(view.par, view.hand)
    if lowest is None:
        lacks = " and no ".join(NAMES[code] for code in assess(view.par, view.hand).missing)
        return f"With no {lacks} you pick up whatever you keep, for about {best.strokes:.0f}."
    return (
        f"Your lowest playable hand scores {lowest}, and a pick-up should cost about {best.strokes:.1f}, "
        "so pick up on purpose."
    )


def _odds(chance: float) -> str:
    """Rounded to tenths, since it comes from a sample."""
    tenths = round(chance * 10)
    return {0: "very unlikely", 10: "very likely"}.get(tenths, f"about {tenths} in 10")
