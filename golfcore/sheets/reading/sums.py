"""Holding a sheet's OUT, IN and Total cells against the scores that they add up."""

import re
from collections.abc import Iterator, Mapping

from golfcore.sheets.cells import added_up
from golfcore.sheets.findings import Cell
from golfcore.sheets.reading.drafts import Card
from golfcore.sheets.words import Field

FRONT_NINE = 9
_FRACTION = re.compile(r"-?\d+[.,]\d+")


def check_sums(
    card: Card, strokes: Mapping[int, int], other_totals: tuple[int | None, ...], hole_word: str
) -> Iterator[tuple[Cell, str]]:
    """Each sum that is wrong, and why. Words such as DNF in a total's place claim nothing."""

    def between(after: int, last: int) -> int:
        return sum(score for hole, score in strokes.items() if after < hole <= last)

    whole, previous = sum(strokes.values()), 0
    several = sum(kind is Field.TOTAL for kind, *_ in card.sums) > 1
    for kind, cell, after in card.sums:
        stated: int | str | None = added_up(cell.text)
        if stated is None and _FRACTION.fullmatch(cell.text):
            stated = cell.text
        if kind is Field.TOTAL:
            # Where there are several, each may be a running total or the sum of one stretch.
            right = [
                whole,
                *other_totals,
                *([between(0, after), between(previous, after)] if several else []),
            ]
        elif kind is Field.OUT:
            right = [
                between(0, FRONT_NINE),
                *([between(0, after)] if 0 < after < max(strokes, default=0) else []),
            ]
        else:
            right = [
                whole - between(0, FRONT_NINE),
                *([between(previous, after)] if after > previous else []),
            ]
        if stated is not None and stated not in right:
            part = {Field.OUT: "first nine ", Field.IN: "last nine "}.get(kind, "")
            yield cell, f"{card.name.text}'s {part}{hole_word}s add up to {right[0]}, not {stated}."
        previous = after
