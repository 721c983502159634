"""Running games through openskill. Run as a script, it does so for a parent process, over pipes.

It imports nothing of ours, so that the child needs only this file's path.
"""

import pickle
import sys
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from openskill.models import BradleyTerryFull

START = 1500.0
# Only fixes the unit: with this value, a lead of 100 points means finishing ahead 64% of the time.
BETA = 123.0


def replay(
    rows: NDArray[np.int64], known: dict[int, tuple[float, float]], sigma: float, tau: float, gamma: float
) -> NDArray[np.float64]:
    """(mu, sigma) after each of `rows`, which are (game, player, place), going on from `known` ratings."""
    # The default model, Plackett-Luce, would put third place above two joint winners.
    model = BradleyTerryFull(mu=START, sigma=sigma, beta=BETA, tau=tau, gamma=lambda *_: gamma)
    ratings = {player: model.rating(*rating) for player, rating in known.items()}
    players, places = rows[:, 1].tolist(), rows[:, 2].tolist()
    after = []
    for start, stop in pairwise([*np.flatnonzero(np.diff(rows[:, 0], prepend=-1)).tolist(), len(rows)]):
        table = players[start:stop]
        teams = [[ratings.get(player) or model.rating()] for player in table]
        for player, [rating] in zip(table, model.rate(teams, ranks=places[start:stop]), strict=True):
            ratings[player] = rating
            after.append((rating.mu, rating.sigma))
    return np.array(after, dtype=float).reshape(-1, 2)


if __name__ == "__main__":
    pickle.dump(replay(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
