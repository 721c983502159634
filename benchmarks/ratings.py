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
best of a grid among those whose margin holds the true rating at least 90% of the time. It must do so in those
clubs, and in fields of every size from 2 to 30 that play 60 games together, both of equal players and of
mixed ones. The choice is made on one set of clubs, and the figures come from others, made from other holes.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass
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
GRID = [Tuning(*values) for values in product((80, 130, 220, 360), (3, 6, 12, 24))]
LEAST_COVERAGE = 0.9
TABLE_SIZES = (2, 3, 4, 4)
FIELDS, FIELD_CLUBS, FIELD_GAMES = range(2, 31), 40, 60
# The log loss of release 1.0's ratings (openskill 6.2's BradleyTerryFull) on this script's tables of four.
LOSS_TO_MATCH = {"hole-in-1": 0.5585, "drives-and-putts": 0.6297}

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


def simulate_club(
    means: Floats, luck: Floats, chance: np.random.Generator, sizes: tuple[int, ...] = TABLE_SIZES
) -> Club:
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
        size = chance.choice(sizes)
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
    after = replay(club.rows, {}, tuning)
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


def field_coverage(means: Floats, luck: Floats, tuning: Tuning, slope: float, *, equal: bool) -> Floats:
    """For each size of field. Each seat's luck is drawn apart, since the engines seat only a few."""
    chance, inside = np.random.default_rng(3), []
    for size in FIELDS:
        shape = FIELD_CLUBS, FIELD_GAMES, size
        skills = chance.uniform(means.min(), means.min() if equal else means.max(), (FIELD_CLUBS, 1, size))
        totals = (chance.choice(luck.ravel(), (*shape, HOLES)) + skills[..., None]).round().sum(axis=3)
        placing = 1 + (totals[..., None] > totals[:, :, None]).sum(axis=3)
        club, game, seat = np.indices(shape)
        rows = np.stack([club * FIELD_GAMES + game, club * size + seat, placing], axis=3).reshape(-1, 3)
        mu, sigma = replay(rows, {}, tuning).T.reshape(2, *shape)
        truth = START - (skills - skills.mean(axis=2, keepdims=True)) * slope * BETA * np.sqrt(2)
        inside.append((abs(mu - truth) <= 2 * sigma)[:, PROVISIONAL_GAMES - 1 :].mean())
    return np.array(inside)


def study(report: Report, kind: str) -> None:
    title, shipped = TABLE_GAMES[kind].title, TABLE_GAMES[kind].tuning
    holes, chance = engine_holes(kind, 1), np.random.default_rng(1)
    clubs = [simulate_club(*holes, chance) for _ in range(CLUBS)]
    slope = best_slope(clubs)

    def is_honest(tuning: Tuning) -> bool:
        fields = [field_coverage(*holes, tuning, slope, equal=equal).min() for equal in (True, False)]
        return bool(min(coverage(clubs, tuning, slope), *fields) >= LEAST_COVERAGE)

    ranked = sorted(GRID, key=lambda tuning: sum(rating_loss(club, tuning) for club in clubs))
    best = next(filter(is_honest, ranked))
    report.target(f"{title}, best of {len(GRID)} tunings", str(best), "the one in use", best == shipped)
    measure(report, kind)


def measure(report: Report, kind: str) -> None:
    title, tuning = TABLE_GAMES[kind].title, TABLE_GAMES[kind].tuning
    (means, luck), chance = engine_holes(kind, 2), np.random.default_rng(2)
    clubs = [simulate_club(means, luck, chance) for _ in range(CLUBS)]
    bots = ", ".join(f"{level} {mean:.2f}" for level, mean in zip(LEVELS, means, strict=True))
    report.figure(f"{title}, strokes a hole", f"{bots}; luck has a standard deviation of {luck.std():.2f}")
    slope = best_slope(clubs)
    ours, floor = np.mean([(rating_loss(club, tuning), skill_loss(club, slope)) for club in clubs], axis=0)
    report.figure(f"{title}, log loss on {CLUBS} unseen clubs", f"{ours:.4f}; with true skills {floor:.4f}")

    loss = float(np.mean([rating_loss(club, tuning) for club in clubs_of_fours(means, luck)]))
    most = LOSS_TO_MATCH[kind]
    report.target(f"{title}, log loss at tables of four", f"{loss:.4f}", f"{most}", round(loss, 4) <= most)
    for where, share in {
        "in those clubs": coverage(clubs, tuning, slope),
        "worst field of equals": field_coverage(means, luck, tuning, slope, equal=True).min(),
        "worst mixed field": field_coverage(means, luck, tuning, slope, equal=False).min(),
    }.items():
        label = f"{title}, true ratings within the margin, {where}"
        report.target(label, f"{share:.1%}", f"{LEAST_COVERAGE:.0%}", share >= LEAST_COVERAGE)


def clubs_of_fours(means: Floats, luck: Floats) -> list[Club]:
    chance = np.random.default_rng(4)
    return [simulate_club(means, luck, chance, (SEATS,)) for _ in range(3 * CLUBS)]


def main() -> None:
    report = Report("Ratings: predicting simulated games")
    for kind, game in TABLE_GAMES.items():
        if game.practice:
            study(report, kind)
    report.finish()


if __name__ == "__main__":
    main()
