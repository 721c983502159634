"""Draws seat everyone, avoid repeat meetings, and share the small tables and the lead-off."""

from collections import Counter
from copy import deepcopy
from itertools import combinations, product
from random import Random

import pytest

from benchmarks.draws import CASES, repeats
from golfcore.club.draws import draw_tables, table_sizes
from golfcore.club.draws.leads import share_leads
from golfcore.errors import InvalidEntry


def pairs(tables):
    return [pair for table in tables for pair in combinations(sorted(table), 2)]


def meetings(draw):
    return Counter(pair for sitting in draw for pair in pairs(sitting))


def leads(draw):
    return Counter(table[0] for sitting in draw for table in sitting)


def small_tables(draw):
    return Counter(p for sitting in draw for table in sitting if len(table) < len(sitting[0]) for p in table)


def spread(counts, players):
    return max(counts[p] for p in players) - min(counts[p] for p in players)


def check_seating(draw, players, size, sittings):
    assert len(draw) == sittings
    for sitting in draw:
        assert [len(table) for table in sitting] == table_sizes(len(players), size)
        assert Counter(p for table in sitting for p in table) == Counter(players)


@pytest.mark.parametrize(
    ("players", "size", "sizes"),
    [(2, 4, [2]), (5, 4, [3, 2]), (9, 4, [3, 3, 3]), (14, 4, [4, 4, 3, 3]), (4, 3, [2, 2]), (4, 2, [2, 2])],
)
def test_table_sizes(players, size, sizes):
    assert table_sizes(players, size) == sizes


@pytest.mark.parametrize(
    ("players", "size", "words"),
    [(1, 4, "Add more"), (4, 1, "2 or more"), (5, 2, "sit alone"), (4, 2.5, "2 or more"), ("4", 2, "Add")],
)
def test_impossible_tables(players, size, words):
    with pytest.raises(InvalidEntry, match=words):
        table_sizes(players, size)


@pytest.mark.parametrize(
    "wrong",
    [
        {"players": ["Ada", "Bram", "Ada"]},
        {"players": "Ada"},
        {"players": {"Ada", "Bram"}},
        {"players": 8},
        {"players": [[1], [2]]},
        {"players": []},
        {"sittings": 0},
        {"sittings": True},
        {"seed": None},
        {"played": None},
        {"played": [[1, 2]]},
        {"played": [["Ada", "Bram"]]},
        {"played": [[[1, 2], [2, 3]]]},
    ],
)
def test_bad_arguments(wrong):
    with pytest.raises(InvalidEntry):
        draw_tables(**{"players": range(8), **wrong})


@pytest.mark.parametrize("fewer", [0, 1])
@pytest.mark.parametrize(("players", "size", "sittings"), CASES)
def test_nobody_meets_twice(players, size, sittings, fewer):
    field = range(players - fewer)
    draw = draw_tables(field, size, sittings)
    check_seating(draw, field, size, sittings)
    assert repeats(draw) == 0
    assert spread(small_tables(draw), field) <= 1
    assert spread(leads(draw), field) <= 1


@pytest.mark.parametrize(
    ("players", "size", "sittings"),
    [(2, 2, 3), (3, 8, 2), (5, 4, 1), (6, 2, 5), (13, 4, 4), (38, 4, 8), (99, 50, 2), (400, 4, 3)],
)
def test_everyone_has_one_seat(players, size, sittings):
    check_seating(draw_tables(range(players), size, sittings), range(players), size, sittings)


def every_sitting(players, sizes):
    if not sizes:
        yield []
        return
    for table in combinations(players, sizes[0]):
        for rest in every_sitting([p for p in players if p not in table], sizes[1:]):
            yield [table, *rest]


def test_seven_in_threes_get_the_one_repeat_they_must():
    sittings = {frozenset(pairs(sitting)) for sitting in every_sitting(range(7), [3, 2, 2])}
    first = min(sittings, key=sorted)
    apart = [sitting for sitting in sittings if not sitting & first]
    assert all(len(first.union(*rest)) < 20 for rest in combinations(apart, 3))
    assert repeats(draw_tables(range(7), 3, 4)) == 1


def test_fourteen_in_fours_get_the_two_repeats_they_must():
    # With at most one repeat, two of the five sittings share no pair with any other.
    # Any two sittings that share no pair are these two, with the players renamed.
    first = [(0, 1, 2, 3), (4, 5, 6, 7), (8, 9, 10), (11, 12, 13)]
    second = [(0, 4, 8, 11), (1, 5, 9, 12), (2, 6, 10), (3, 7, 13)]
    met = set(pairs(first + second))

    def apart(players, sizes):
        if not sizes:
            yield frozenset()
            return
        for table in combinations(players, sizes[0]):
            if met.isdisjoint(new := pairs([table])):
                yield from (r.union(new) for r in apart([p for p in players if p not in table], sizes[1:]))

    others = set(apart(range(14), [4, 4, 3, 3]))
    assert others
    assert all(len(a | b | c) <= 3 * 18 - 2 for a, b, c in combinations(others, 3))
    assert repeats(draw_tables(range(14), 4, 5)) == 2


@pytest.mark.parametrize(("players", "sittings", "most"), [(8, 3, 2), (12, 5, 2), (12, 10, 3)])
def test_forced_repeats_are_spread(players, sittings, most):
    assert max(meetings(draw_tables(range(players), 4, sittings)).values()) == most


def test_a_draw_is_fixed_by_its_arguments():
    names = ["Ada", "Bram", 3, ("Cy", 4), None, "Eve", "Flo", "Gus", "Hal"]
    played = draw_tables(names, 3, 1)
    kept = deepcopy((names, played))
    draw = draw_tables(names, 3, 2, 5, played=played)
    check_seating(draw, names, 3, 2)
    assert draw == draw_tables(names, 3, 2, 5, played=played) != draw_tables(names, 3, 2, 6, played=played)
    assert (names, played) == kept


def test_played_sittings_count():
    played = draw_tables(range(15), 4, 2)
    whole = played + draw_tables(range(15), 4, 3, seed=2, played=played)
    assert repeats(whole) == 0
    assert spread(small_tables(whole), range(15)) == 0
    assert spread(leads(whole), range(15)) == 1


def test_people_leave_and_arrive():
    played = draw_tables(range(20), 4, 2)
    field = range(3, 25)
    draw = draw_tables(field, 4, 3, played=played)
    check_seating(draw, field, 4, 3)
    assert repeats(played + draw) == 0
    assert spread(small_tables(played + draw), field) <= 1
    assert spread(leads(played + draw), field) <= 1


@pytest.mark.parametrize("seed", range(5))
def test_small_tables_and_leads_go_round_a_sitting_at_a_time(seed):
    played = []
    for _ in range(3):
        played += draw_tables(range(30), 4, 1, seed, played=played)
    check_seating(played, range(30), 4, 3)
    assert repeats(played) == 0
    assert max(small_tables(played).values()) == 1
    assert max(leads(played).values()) == 1


@pytest.mark.parametrize("seed", range(20))
def test_leads_are_as_even_as_trying_every_way(seed):
    rng = Random(seed)
    tables = [rng.sample(range(6), rng.choice([2, 3])) for _ in range(6)]
    before = Counter(rng.choices(range(6), k=4))

    def unevenness(leaders):
        return sum(count**2 for count in (before + Counter(leaders)).values())

    best = min(map(unevenness, product(*tables)))
    share_leads(tables, before.copy())
    assert unevenness(table[0] for table in tables) == best
