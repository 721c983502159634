"""The caddie: an exact solver, honest hints, and a review of each hole.

Every function may be called from any thread. Importing this is cheap; the first answer waits for the
compiled kernels, unless `warm_up` has already fetched them.
"""

from golfcore.games.solitaire.caddie.compiler import is_ready, warm_up
from golfcore.games.solitaire.caddie.hints import Advice, advise, hint
from golfcore.games.solitaire.caddie.reviews import Mistake, Review, review
from golfcore.games.solitaire.caddie.solver import (
    Line,
    best_golf,
    best_points,
    is_winnable,
    next_clearable_deal,
)

__all__ = [
    "Advice",
    "Line",
    "Mistake",
    "Review",
    "advise",
    "best_golf",
    "best_points",
    "hint",
    "is_ready",
    "is_winnable",
    "next_clearable_deal",
    "review",
    "warm_up",
]
