"""First draws for the search to improve. Players are numbered from 0."""

from collections.abc import Iterable
from itertools import combinations, islice
from random import Random

Draw = list[list[list[int]]]

STEPS = 160_000
STEPS_A_TRY = 4_000
MOST_SEATS = 120


def random_start(sizes: list[int], sittings: int, rng: Random) -> Draw:
    orders = (iter(_shuffled(range(sum(sizes)), rng)) for _ in range(sittings))
    return [[list(islice(order, size)) for size in sizes] for order in orders]


def cyclic_start(sizes: list[int], sittings: int, rng: Random) -> Draw | None:
    """A draw with no repeats, or nearly none, if a small symmetry gives one.

    Players stand in rings of one length, and any left over stand still. Turning every ring a place makes a
    new sitting from an old one, so only a few base sittings have to be found. Dummies fill the small tables.
    """
    players, size, tables = sum(sizes), sizes[0], len(sizes)
    seats = size * tables
    # With fewer tables than seats at one, repeats are forced. A large field needs no help.
    if tables < size or seats > MOST_SEATS:
        return None
    rings = [
        ring
        for ring in range(sittings + 3, 2, -1)
        if -(-sittings // ring) * ring * (size - 1) < seats
        and -(-sittings // ring) <= 3
        and seats % ring <= tables
        and seats // ring >= (size - 1 if seats % ring else 1)
    ]
    orbits = {ring: _orbits(seats, ring) for ring in rings}
    for attempt in range(STEPS // STEPS_A_TRY if rings else 0):
        ring = rings[attempt % len(rings)]
        if bases := _base_sittings(orbits[ring], size, -(-sittings // ring), rng):
            draw = [
                [[_turn(player, by, ring, seats) for player in table] for table in base]
                for base in bases
                for by in range(ring)
            ]
            return _without_dummies(draw[:sittings], seats, players)
    return None


def _shuffled(players: Iterable[int], rng: Random) -> list[int]:
    return sorted(players, key=lambda _: rng.random())


def _turn(player: int, by: int, ring: int, seats: int) -> int:
    return player if player >= seats - seats % ring else player - player % ring + (player + by) % ring


def _orbits(seats: int, ring: int) -> list[list[int]]:
    """A bit for each pair, shared by the pairs it turns into. Bit 0 marks one that turns into itself."""
    bits = [[0] * seats for _ in range(seats)]
    bit = 1
    for a, b in combinations(range(seats), 2):
        if not bits[a][b]:
            bit *= 2
            turned = {frozenset(_turn(p, by, ring, seats) for p in (a, b)) for by in range(ring)}
            for c, d in turned:
                bits[c][d] = bits[d][c] = bit if len(turned) == ring else 1
    return bits


def _base_sittings(orbits: list[list[int]], size: int, count: int, rng: Random) -> Draw | None:
    """Backtracks to sittings that use no orbit twice, and so repeat no pair however they are turned."""
    seats = len(orbits)
    # The last player may be one who stands still, and those are the hardest to seat.
    orders = [[seats - 1, *_shuffled(range(seats - 1), rng)] for _ in range(count)]
    steps = STEPS_A_TRY

    def seat(seated: list[int], table: list[int], choices: list[int], used: int) -> list[int] | None:
        nonlocal steps
        if len(table) == size:
            seated = seated + table
            base, taken = divmod(len(seated), seats)
            if base == count:
                return seated
            busy = set(seated[len(seated) - taken :])
            first, *choices = (player for player in orders[base] if player not in busy)
            table = [first]
        for index, player in enumerate(choices):
            if steps <= 0:
                return None
            steps -= 1
            now, row = used, orbits[player]
            for other in table:
                if now & row[other]:
                    break
                now |= row[other]
            else:
                if found := seat(seated, [*table, player], choices[index + 1 :], now):
                    return found
        return None

    found = seat([], orders[0][:1], orders[0][1:], 1)
    if not found:
        return None
    return [
        [found[at : at + size] for at in range(base, base + seats, size)]
        for base in range(0, len(found), seats)
    ]


def _without_dummies(draw: Draw, seats: int, players: int) -> Draw:
    """Drops players who have met least, since two from one table leave it too small."""
    dummies: list[int] = []
    meetings = [0] * seats
    while len(dummies) < seats - players:
        dummies.append(min((p for p in range(seats) if p not in dummies), key=meetings.__getitem__))
        for player in (p for sitting in draw for table in sitting if dummies[-1] in table for p in table):
            meetings[player] += 1
    number = {player: index for index, player in enumerate(p for p in range(seats) if p not in dummies)}
    draw = [[[number[p] for p in table if p in number] for table in sitting] for sitting in draw]
    for sitting in draw:
        while len(large := max(sitting, key=len)) > len(small := min(sitting, key=len)) + 1:
            small.append(large.pop())
        sitting.sort(key=len, reverse=True)
    return draw
