"""Who sits with whom: the fewest repeat meetings, then fair shares of the small tables and the lead-off.

A draw is the same on every machine, since it uses whole numbers, stops on steps, and takes its chance from
`Random.random` alone, which is the one method that Python promises never to change.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import permutations
from random import Random
from typing import TypeVar

import numpy as np

from golfcore.club.draws.leads import bring_in_leaders, share_leads
from golfcore.club.draws.search import improve
from golfcore.club.draws.starts import cyclic_start, random_start
from golfcore.errors import InvalidEntry

__all__ = ["draw_tables", "table_sizes"]

Player = TypeVar("Player", bound=Hashable)


def table_sizes(players: int, table_size: int) -> list[int]:
    """As few tables as the size allows, differing by at most one player, larger first."""
    if not _whole(players) or players < 2:
        raise InvalidEntry("A draw needs at least 2 players. Add more players.")
    if not _whole(table_size) or table_size < 2:
        raise InvalidEntry("A table seats at least 2 players. Choose a table size of 2 or more.")
    if table_size == 2 and players % 2:
        raise InvalidEntry(
            f"With {players} players in pairs, one would sit alone. "
            "Choose tables of 3, or add or drop a player."
        )
    tables = -(-players // table_size)
    size, larger = divmod(players, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def draw_tables(
    players: Iterable[Player],
    table_size: int = 4,
    sittings: int = 3,
    seed: int = 1,
    *,
    played: Iterable[Iterable[Sequence[Player]]] = (),
) -> list[list[list[Player]]]:
    """The tables of `sittings` further sittings, after those `played`. A table's first player leads off."""
    field = _distinct(players, "the draw")
    sizes = table_sizes(len(field), table_size)
    if not _whole(sittings) or sittings < 1:
        raise InvalidEntry("A draw needs a whole number of sittings. Choose 1 or more.")
    if not _whole(seed):
        raise InvalidEntry("A draw's seed is a whole number. Choose one such as 1.")

    rng = Random(int(seed))
    field.sort(key=lambda _: rng.random())
    number = {player: index for index, player in enumerate(field)}
    met = np.zeros((len(field), len(field)), np.int64)
    small = np.zeros(len(field), np.int64)
    leads: Counter[int] = Counter()
    for earlier in _listed(played, "the earlier sittings"):
        tables = [_listed(table, "an earlier table's players") for table in _listed(earlier, "the tables")]
        _distinct([player for table in tables for player in table], "an earlier sitting")
        largest = max(map(len, tables), default=0)
        for table in tables:
            here = [number[player] for player in table if player in number]
            for pair in permutations(here, 2):
                met[pair] += 1
            small[here] += len(table) < largest
            leads.update(number[player] for player in table[:1] if player in number)

    # A symmetry knows nothing of earlier meetings, so it helps only a fresh draw.
    start = None if met.any() else cyclic_start(sizes, sittings, rng)
    draw = improve(start or random_start(sizes, sittings, rng), met, small, rng)
    share_leads([table for sitting in draw for table in sitting], leads)
    bring_in_leaders(draw, met, leads)
    return [[[field[index] for index in table] for table in sitting] for sitting in draw]


def _whole(value: object) -> bool:
    return isinstance(value, int | np.integer) and not isinstance(value, bool)


Item = TypeVar("Item")


def _listed(items: Iterable[Item], what: str) -> list[Item]:
    # Text would be read as its letters, and a set's order changes from run to run.
    if isinstance(items, str | bytes | set | frozenset) or not isinstance(items, Iterable):
        raise InvalidEntry(f"The draw cannot read {what}. Give them as a list.")
    return list(items)


def _distinct(players: Iterable[Player], where: str) -> list[Player]:
    field = _listed(players, "the players")
    try:
        counts = Counter(field)
    except TypeError:
        raise InvalidEntry(f"Something in {where} is not a player. Give names or ids.") from None
    for player, count in counts.items():
        if count > 1:
            raise InvalidEntry(f"{player} is in {where} more than once. List each player once.")
    return field
