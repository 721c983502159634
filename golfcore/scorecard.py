"""From hole scores to totals and places. Low wins; a blank is None, never 0."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

Who = TypeVar("Who")
Row = TypeVar("Row", bound=Sequence[object])

COUNTBACK_STRETCHES = (9, 6, 3, 1)


def total(scores: Iterable[int | None]) -> int | None:
    """The sum of what is entered, or None when nothing is."""
    entered = [score for score in scores if score is not None]
    return sum(entered) if entered else None


def places(scores: Mapping[Who, Sequence[float]], *, countback: bool = False) -> dict[Who, int]:
    """Each player's place over the same holes. Ties share a place: 1, 1, 3."""
    keys = {who: _ranking_key(holes, countback) for who, holes in scores.items()}
    ordered = sorted(keys.values())
    return {who: 1 + bisect_left(ordered, key) for who, key in keys.items()}


def _ranking_key(holes: Sequence[float], countback: bool) -> list[float]:
    stretches = [last for last in COUNTBACK_STRETCHES if last < len(holes)] if countback else []
    return [sum(holes), *(sum(holes[-last:]) for last in stretches)]


def place_label(place: int | None, all_places: Iterable[int | None]) -> str:
    """A place as golf writes it: 2, or T2 when it is shared."""
    if place is None:
        return "–"
    return f"T{place}" if list(all_places).count(place) > 1 else str(place)


def with_whole_ties(rows: Sequence[Row], most: int) -> list[Row]:
    """The first few rows, and any that are tied with the last of them. Each row starts with its place."""
    return [row for at, row in enumerate(rows) if at < most or row[0] == rows[most - 1][0]]


def to_par_label(to_par: int) -> str:
    return "E" if to_par == 0 else f"{to_par:+d}".replace("-", "−")
