"""The rating model: Bradley-Terry on each two players of a game, with a Gaussian belief in each skill."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from golfcore.games.scorekeeping.game import Tuning

START = 1500.0
# Only fixes the unit: with this value, a lead of 100 points means finishing ahead 64% of the time.
BETA = 123.0

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]


def replay(rows: Ints, known: dict[int, tuple[float, float]], tuning: Tuning) -> Floats:
    """(mu, sigma) after each of `rows`, which are (game, player, place), going on from `known` ratings."""
    ids, players = np.unique(rows[:, 1], return_inverse=True)
    now = np.array([known.get(who, (START, tuning.sigma)) for who in ids.tolist()], dtype=float)
    after = np.empty((len(rows), 2))
    for tables in _batches(rows[:, 0], players):
        seated = players[tables]
        now[seated] = after[tables] = _rated(now[seated], rows[tables, 2], tuning.tau)
    return after


def _rated(before: Floats, places: Ints, tau: float) -> Floats:
    """(mu, sigma) by game and seat. What belongs to a pair is by game, seat and opponent."""
    mu, variance, seats = before[..., 0], before[..., 1] ** 2 + tau**2, places.shape[1]
    # Doubt about an opponent softens a result. Averaged over a Gaussian, a logistic widens by π/8 of it.
    spread = np.sqrt(2 * BETA**2 + np.pi / 8 * variance[:, None, :])
    expected = 1 / (1 + np.exp((mu[:, None, :] - mu[:, :, None]) / spread))
    ahead = (1 + np.sign(places[:, None, :] - places[:, :, None])) / 2
    # One lucky game beats every opponent at once. Among equals, the number beaten varies (seats + 1) / 3
    # times as much as it would in separate games, so each pair tells that much less.
    weight = (1 - np.eye(seats)) * 3 / (seats + 1)
    variance = 1 / (1 / variance + (weight * expected * (1 - expected) / spread**2).sum(axis=2))
    mu = mu + variance * (weight * (ahead - expected) / spread).sum(axis=2)
    return np.stack([mu, np.sqrt(variance)], axis=2)


def _batches(games: Ints, players: Ints) -> list[Ints]:
    """Row numbers by game and seat, for games of one size that share no player and so are rated at once.

    Each player's games stay in order.
    """
    starts = np.flatnonzero(np.diff(games, prepend=-1)).tolist()
    seated, turn_of = players.tolist(), [0] * len(players)
    batches: dict[tuple[int, int], list[int]] = {}
    for start, stop in pairwise([*starts, len(games)]):
        table = seated[start:stop]
        turn = 1 + max(turn_of[who] for who in table)
        for who in table:
            turn_of[who] = turn
        batches.setdefault((turn, len(table)), []).append(start)
    return [np.add.outer(firsts, np.arange(size)) for (_, size), firsts in sorted(batches.items())]
