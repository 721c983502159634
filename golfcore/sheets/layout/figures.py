"""Telling the numbers that a sheet works out from those that somebody scored, by arithmetic alone."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import combinations
from math import prod
from statistics import fmean, median
from typing import NamedTuple, TypeVar

Key = TypeVar("Key")
Series = Sequence[float | None]

# How likely real scores are to fit a figure by luck. A few dozen figures are tried on each sheet.
SURE, WORTH_ASKING = 1e-8, 2e-3
_ALL_SUBSETS = 8  # among more series than this, several figures are looked for only at the two ends
_MOST_FIGURES = 4
_APART = 0.2  # of the usual total; one player is seldom so far ahead or behind every time
_LONG_GAME = 20  # strokes; the totals of a hole or two may differ by any factor

_FIGURES: dict[str, Callable[[list[float]], float]] = {  # each takes the scores in rising order
    "the sum": sum,
    "the lowest": lambda scores: scores[0],
    "the highest": lambda scores: scores[-1],
    "the average": fmean,
    "the median": median,
    "the winning margin": lambda scores: scores[1] - scores[0],
    "the range": lambda scores: scores[-1] - scores[0],
    "the count": len,
}


class Fit(NamedTuple):
    reason: str
    luck: float


def figure_of(values: Series, scores: Sequence[Series]) -> str | None:
    """What `values` are, place by place, of several series of scores."""
    names, tried = list(_FIGURES), False
    for value, others in _places(values, scores):
        # An average may be shown rounded or cut short. Any other figure is a whole number.
        names, tried = [name for name in names if abs(_FIGURES[name](others) - value) < 1], True
        if not names:
            return None
    return f"{names[0]} of the scores" if tried else None


def _places(values: Series, scores: Sequence[Series]) -> Iterator[tuple[float, list[float]]]:
    """Each value that has two scores or more beside it, and those in rising order."""
    for index, value in enumerate(values):
        if (
            value is not None
            and len(others := sorted(s for each in scores if (s := each[index]) is not None)) > 1
        ):
            yield value, others


def is_running_total(values: Series, scores: Series) -> bool:
    """It may start afresh at any game."""
    so_far, grown, steps = 0.0, 0, 0
    for total, score in zip(values, scores, strict=True):
        if score is not None:
            if total is None or total not in (score, so_far + score):
                return False
            so_far, grown, steps = total, grown + (total != score), steps + 1
    return grown * 3 >= steps > 1


def find_figures(series: Mapping[Key, Series], known: Collection[Key], pars: Series = ()) -> dict[Key, Fit]:
    """Those of the series that are worked out from the others. The `known` are scores."""
    found: dict[Key, Fit] = {}
    # It stands after the scores that it follows.
    for other, key in combinations(series, 2):
        values, scores = series[key], series[other]
        if key in known or sum(value is not None for value in values) < 3:
            continue
        if is_running_total(values, scores):
            found[key] = Fit(
                "a running total", _luck([v for v, s in zip(values, scores, strict=True) if v != s], [scores])
            )
        elif pars and _is_to_par(values, scores, pars):
            found[key] = Fit("a score against par", _luck(values, [scores]))
    found = {key: fit for key, fit in found.items() if fit.luck < WORTH_ASKING}
    keys = [key for key in series if key not in found]
    best: dict[Key, Fit] = {}
    for extras in filter(set(known).isdisjoint, _subsets(keys)):
        base, fits = [series[key] for key in keys if key not in extras], {}
        for key in extras:
            if not (name := figure_of(series[key], base)):
                break
            tried = [value for value, _ in _places(series[key], base)]
            # A figure is kept up for every game, and an average fits either of two whole numbers.
            is_kept_up = len(tried) * 2 > len(list(_places([0] * len(series[key]), base)))
            luck = _luck(tried, base, 2 if "average" in name or "median" in name else 1)
            if not is_kept_up or luck >= WORTH_ASKING:
                break
            # Beside only two players a sum looks like a difference, and one who always wins like the lowest.
            is_plain = len(base) > 2 and not any(_echoes(series[key], each) for each in base)
            fits[key] = Fit(name, luck if is_plain else max(luck, SURE))
        else:
            best = max(fits, best, key=_strength)
    return found | best


def _echoes(values: Series, scores: Series) -> bool:
    return all(
        value == score for value, score in zip(values, scores, strict=True) if None not in (value, score)
    )


def _strength(fits: Mapping[Key, Fit]) -> tuple[int, bool, float]:
    return (
        len(fits),
        any("sum" in fit.reason for fit in fits.values()),
        -prod(fit.luck for fit in fits.values()),
    )


def _luck(values: Series, scores: Sequence[Series], ways: int = 1) -> float:
    """The chance of scoring just these. Each is as likely as it is common, or as an even spread makes it."""
    pool = Counter(score for each in scores for score in each if score is not None)
    spreads = [each[-1] - each[0] for _, each in _places([0] * len(scores[0]), scores)]
    width = 1.5 * fmean(spreads or [max(pool, default=0) - min(pool, default=0)]) + 2
    return prod(
        min(1, ways * max((pool[v] - 1) / (pool.total() + 1), 1 / width)) for v in values if v is not None
    )


def _is_to_par(values: Series, scores: Series, pars: Series) -> bool:
    rows = [(v, s, par) for v, s, par in zip(values, scores, pars, strict=True) if v is not None]
    return bool(rows) and all(s is not None and par and v == s - par for v, s, par in rows)


def _subsets(keys: list[Key]) -> Iterator[tuple[Key, ...]]:
    for size in range(1, min(_MOST_FIGURES, len(keys) - 2) + 1):
        ends = keys if size == 1 or len(keys) <= _ALL_SUBSETS else keys[:2] + keys[2:][-_MOST_FIGURES:]
        yield from combinations(ends, size)


def is_far_from(values: Series, others: Sequence[Series]) -> bool:
    """Whether each is under half the lowest total beside it, or over twice the highest."""
    played = [[score or None for score in each] for each in (values, *others)]
    ratios = [
        min(value / each[0], each[-1] / max(value, 1)) if each[0] > _LONG_GAME else 1
        for value, each in _places(played[0], played[1:])
    ]
    return bool(ratios) and max(ratios) < 0.5 and prod(ratios) < 0.2


def stands_apart(values: Series, others: Sequence[Series]) -> bool:
    """Whether nearly all are on one side of the totals beside them, by far more than those differ."""
    played = [[score or None for score in each] for each in (values, *others)]
    games = [(value, median(each), each) for value, each in _places(played[0], played[1:])]
    if len(games) < 3:
        return False
    spread = median(median(abs(score - middle) for score in each) for _, middle, each in games)
    sides = Counter(
        value > middle
        for value, middle, _ in games
        if abs(value - middle) > max(_APART * middle, 2.5 * spread, _LONG_GAME / 2)
    )
    return max(sides.values(), default=0) >= 0.9 * len(games)
