"""Choosing the ratings' parameters by how well they predict later games.

Luck comes from the real engines. Four-seat holes are played with the house decks by a random mix of the three
bots, and each seat's score less its bot's mean is kept, a table at a time, so that what a table shares stays
shared. A simulated player's skill is a mean score between the pro's and the beginner's, which drifts a little
with each game. A hole is one kept table's luck added to the players' skills, and rounded.

A club has 12 players, who come unequally often, and plays 300 nine-hole games at tables of 2 to 4. After
each 60 games a newcomer replaces someone. Before each game, the ratings give the chance that each player
finishes ahead of each other. The score is their log loss, with a tie as half; a coin scores 0.693.

A player's true rating is their skill against the club's average, on the scale that best predicts results.
Many tunings predict about equally well while claiming to be far surer than they are, so the choice is the
best of a grid among those whose margin holds the true rating at least 90% of the time. It is made on one set
of clubs, and the figures come from other clubs, made from other holes.
"""

import random
from collections.abc import Callable
from dataclasses import astuple, dataclass
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.report import Report
from golfcore.club.ratings import PROVISIONAL_GAMES
from golfcore.club.replay import BETA, START, replay
from golfcore.games import drives_and_putts, hole_in_one
from golfcore.games.practice.kit import BEGINNER, PRO, STEADY
from golfcore.games.registry import TABLE_GAMES
from golfcore.games.scorekeeping.game import Tuning
from golfcore.scorecard import places

LEVELS = (PRO, STEADY, BEGINNER)
SEATS, HOLES, PLAYERS, GAMES, GAMES_A_NEWCOMER = 4, 9, 12, 300, 60
ENGINE_HOLES, CLUBS = 700, 20
DRIFT = 0.02  # assumed: a game's standard deviation, as a share of the gap between pro and beginner
GRID = [Tuning(*values) for values in product((60, 90, 130, 180), (1, 2, 4, 8, 16), (0.25, 0.5, 0.75, 1))]
LEAST_COVERAGE = 0.9
# openskill's own, on our scale. Its gamma, sigma over c, is 0.63 for newcomers and then falls.
DEFAULTS = Tuning(2 * BETA, BETA / 50, 0.63)

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Club:
    rows: NDArray[np.int64]  # game, player, place
    skill: Floats  # for each row, in strokes a hole above the club's average
    previous: NDArray[np.int64]  # the same player's row before, or -1
    experience: NDArray[np.int64]  # their games before this one
    pairs: NDArray[np.int64]  # the rows of each two players in one game

    @property
    def outcomes(self) -> Floats:
        first, second = self.rows[self.pairs.T, 2]
        return np.asarray((first < second) + (first == second) / 2)


def engine_holes(kind: str, seed: int) -> tuple[Floats, Floats]:
    """Each bot's mean score, and the luck of each seat of each hole."""
    chance, levels, scores = random.Random(seed), [], []
    for hole in range(ENGINE_HOLES):
        seated, deal = chance.choices(range(len(LEVELS)), k=SEATS), chance.getrandbits(40)
        table: Any
        choose: Callable[..., Any]
        if kind == "hole-in-1":
            table, choose = hole_in_one.Round.deal(SEATS, deal, hole % SEATS), hole_in_one.choose_move
        else:
            par = chance.choice((3, 4, 4, 5))
            table, choose = drives_and_putts.Round.deal(SEATS, deal, par), drives_and_putts.choose_move
        while not table.is_over:
            table = table.play(choose(table.view(table.to_move), LEVELS[seated[table.to_move]]))
        levels.append(seated)
        scores.append(table.scores)
    level, score = np.array(levels), np.array(scores)
    means = np.array([score[level == number].mean() for number in range(len(LEVELS))])
    return means, score - means[level]


def simulate_club(means: Floats, luck: Floats, chance: np.random.Generator) -> Club:
    best, worst = means.min(), means.max()
    members, skills = np.arange(PLAYERS), chance.uniform(best, worst, PLAYERS)
    keenness = chance.uniform(1, 4, PLAYERS)
    rows: list[tuple[int, int, int]] = []
    played: dict[int, list[int]] = {}
    skill, previous, experience, pairs = [], [], [], []
    for game in range(GAMES):
        if game and game % GAMES_A_NEWCOMER == 0:
            leaver = chance.integers(PLAYERS)
            members[leaver], skills[leaver] = members.max() + 1, chance.uniform(best, worst)
        size = chance.choice((2, 3, 4, 4))
        seated = chance.choice(PLAYERS, size, replace=False, p=keenness / keenness.sum())
        holes = chance.permuted(luck[chance.integers(len(luck), size=HOLES)], axis=1)[:, :size]
        placing = places(dict(enumerate((holes + skills[seated]).round().T.tolist())))
        pairs += [(len(rows) + a, len(rows) + b) for a in range(size) for b in range(a)]
        for seat, member in enumerate(seated):
            mine = played.setdefault(members[member], [])
            previous.append(mine[-1] if mine else -1)
            experience.append(len(mine))
            skill.append(skills[member] - skills.mean())
            mine.append(len(rows))
            rows.append((game, members[member], placing[seat]))
        skills[seated] = (skills[seated] + chance.normal(0, DRIFT * (worst - best), size)).clip(best, worst)
    return Club(*map(np.array, (rows, skill, previous, experience, pairs)))


def ratings_before(club: Club, tuning: Tuning) -> Floats:
    after = replay(club.rows, {}, *astuple(tuning))
    return np.vstack([after, [START, tuning.sigma]])[club.previous]


def log_loss(club: Club, leads: Floats) -> float:
    return float(np.mean(np.logaddexp(0, leads) - club.outcomes * leads))


def rating_loss(club: Club, tuning: Tuning) -> float:
    mu, sigma = ratings_before(club, tuning)[club.pairs].T
    return log_loss(club, (mu[0] - mu[1]) / np.sqrt((sigma**2).sum(axis=0) + 2 * BETA**2))


def skill_loss(club: Club, slope: float) -> float:
    first, second = club.skill[club.pairs.T]
    return log_loss(club, slope * (second - first))


def best_slope(clubs: list[Club]) -> float:
    """The log odds that a stroke a hole is worth."""
    return min(
        (n / 20 for n in range(1, 60)), key=lambda slope: sum(skill_loss(club, slope) for club in clubs)
    )


def coverage(clubs: list[Club], tuning: Tuning, slope: float) -> float:
    """How often the true rating lies within the margin shown, once a rating is no longer provisional."""
    inside = []
    for club in clubs:
        mu, sigma = ratings_before(club, tuning).T
        truth = START - club.skill * slope * BETA * np.sqrt(2)
        inside.append((abs(mu - truth) <= 2 * sigma)[club.experience >= PROVISIONAL_GAMES])
    return float(np.concatenate(inside).mean())


def study(report: Report, kind: str) -> None:
    title, shipped, sets = TABLE_GAMES[kind].title, TABLE_GAMES[kind].tuning, []
    for seed in (1, 2):
        means, luck = engine_holes(kind, seed)
        chance = np.random.default_rng(seed)
        sets.append([simulate_club(means, luck, chance) for _ in range(CLUBS)])
    tuning_clubs, clubs = sets
    bots = ", ".join(f"{level} {mean:.2f}" for level, mean in zip(LEVELS, means, strict=True))
    report.figure(f"{title}, strokes a hole", f"{bots}; luck has a standard deviation of {luck.std():.2f}")

    ranked = sorted(GRID, key=lambda tuning: sum(rating_loss(club, tuning) for club in tuning_clubs))
    slope = best_slope(tuning_clubs)
    best = next(tuning for tuning in ranked if coverage(tuning_clubs, tuning, slope) >= LEAST_COVERAGE)
    report.target(f"{title}, best of {len(GRID)} tunings", str(best), "the one in use", best == shipped)
    ours, theirs = (np.array([rating_loss(club, tuning) for club in clubs]) for tuning in (shipped, DEFAULTS))
    slope = best_slope(clubs)
    floor = np.mean([skill_loss(club, slope) for club in clubs])
    losses = (
        f"in use {ours.mean():.4f}, near openskill's defaults {theirs.mean():.4f}, true skills {floor:.4f}"
    )
    report.figure(f"{title}, log loss on {CLUBS} unseen clubs", losses)
    gain, margin = (theirs - ours).mean(), 2.09 * (theirs - ours).std(ddof=1) / np.sqrt(CLUBS)
    report.figure(f"{title}, gain on the defaults", f"{gain:.4f} ± {margin:.4f} (95%)")
    report.figure(f"{title}, true ratings within the margin shown", f"{coverage(clubs, shipped, slope):.1%}")


def main() -> None:
    report = Report("Ratings: predicting simulated games")
    for kind, game in TABLE_GAMES.items():
        if game.practice:
            study(report, kind)
    report.finish()


if __name__ == "__main__":
    main()
