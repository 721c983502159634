"""Merit: what one game is worth in the order of merit."""

from collections.abc import Sequence

# Sums of thirds and sevenths that are equal on paper must tie here too.
MERIT_DIGITS = 6


def merit(place: int, places: Sequence[int]) -> float:
    """10 × (players beaten + half of those tied) ÷ (placed players − 1). `places` includes `place`."""
    if len(places) < 2:
        return 0.0
    beaten = sum(other > place for other in places)
    tied = places.count(place) - 1
    return 10 * (beaten + tied / 2) / (len(places) - 1)


def merit_label(points: float) -> str:
    return f"{points + 1e-9:,.1f}"  # so that 46.25 rounds up, as it does on paper


def points_label(points: float) -> str:
    """A league's points are mostly whole."""
    return merit_label(points).removesuffix(".0")
