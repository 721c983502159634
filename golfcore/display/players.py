"""How players are told apart in a chart."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

# Told apart under each common colour blindness, and visible on both the light and the dark page.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8a8a8a", "#9a77e0")
MOST_LINES = 6
_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x", "star", "triangle-down")


def player_colour(player_id: int) -> str:
    return COLOURS[(player_id - 1) % len(COLOURS)]


def player_symbol(player_id: int) -> str:
    """Seven shapes against eight colours: players who share a colour differ in shape."""
    return _SYMBOLS[(player_id - 1) % len(_SYMBOLS)]


def short_names(players: Iterable[int], names: Mapping[int, str], most: int = 14) -> dict[int, str]:
    """Short names that differ. Two that would be cut alike lose their first name, or else are not cut."""
    whole = {who: names[who] for who in players}
    short = {who: _cut(name, most) for who, name in whole.items()}
    for longer in (lambda name: _cut(re.sub(r"^(\S)\S\S+ ", r"\1. ", name), most), str):
        taken = Counter(short.values())
        short = {who: longer(whole[who]) if taken[text] > 1 else text for who, text in short.items()}
    return short


def _cut(name: str, most: int) -> str:
    """A long name keeps its end, which is often what tells two apart."""
    return name if len(name) <= most else f"{name[: most - 4]}…{name[-3:]}"
