"""Telling the numbers that a sheet works out from those that somebody scored."""

from collections.abc import Iterable, Sequence

from golfcore.sheets.cells import added_up, looks_like_score
from golfcore.sheets.files.grid import Row
from golfcore.sheets.words import Field, squeeze

MAY_BE_A_PLAYER = f"could be a player's name. Map it to “{Field.ONE_PLAYER}” or to “{Field.IGNORE}”."


def names_an_extreme(label: str) -> bool:
    """Best is a surname too."""
    return squeeze(label) == "best"


def is_own_score(text: str, others: Iterable[str]) -> bool:
    """The best of some scores is one of them, and this is not."""
    return looks_like_score(text) and added_up(text) not in map(added_up, others)


def is_running_total(holes: Sequence[Row], column: int) -> bool:
    """Whether the column adds up the one on its left, hole by hole and game by game."""
    so_far, has_grown = 0, False
    for row in holes:
        score, total = added_up(row[column - 1]), added_up(row[column])
        if score is None or total is None:
            continue
        if total not in (score, so_far + score):
            return False
        so_far, has_grown = total, has_grown or total > score
    return has_grown


def adds_up(row: Row, above: Sequence[Row], columns: Iterable[int]) -> bool:
    return len(above) > 1 and all(
        (added_up(row[column]) or 0) == sum(added_up(each[column]) or 0 for each in above)
        for column in columns
    )
