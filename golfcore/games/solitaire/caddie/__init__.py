"""The caddie: an exact solver, honest hints, a review of each hole, and puzzles.

Every function may be called from any thread. Importing this is cheap; the first answer waits for the
compiled kernels, unless `warm_up` has already fetched them.
"""

from golfcore.games.solitaire.caddie.compiler import is_ready, warm_up
from golfcore.games.solitaire.caddie.hints import Advice, advise, hint
from golfcore.games.solitaire.caddie.puzzles import Verdict, judge, numbered_puzzle, puzzles_in
from golfcore.games.solitaire.caddie.reviews import Mistake, Review, review
from golfcore.games.solitaire.caddie.solver import (
    Line,
    best_golf,
    best_points,
    is_winnable,
    next_clearable_deal,
)
from golfcore.games.solitaire.caddie.turns import Turn, priced_turns
