"""Who leads off at each table."""

from collections import Counter, defaultdict
from itertools import permutations, product

from golfcore.club.draws.search import Counts
from golfcore.club.draws.starts import Draw


def share_leads(tables: list[list[int]], leads: Counter[int]) -> None:
    """Puts a leader first at each table, so that `leads` ends as even as these tables allow.

    A table's lead goes to one of its players, who may hand a lead they hold to someone at that other table,
    and so on. Ending each such chain at whoever has led least gives the best sharing there is.
    """
    held: defaultdict[int, list[int]] = defaultdict(list)
    for new, table in enumerate(tables):
        reached_at = dict.fromkeys(table, new)
        queue = list(table)
        for player in queue:
            for index in held[player]:
                for other in tables[index]:
                    if other not in reached_at:
                        reached_at[other] = index
                        queue.append(other)
        taker = min(queue, key=leads.__getitem__)
        leads[taker] += 1
        while True:
            index = reached_at[taker]
            giver = tables[index][0]
            tables[index].remove(taker)
            tables[index].insert(0, taker)
            held[taker].append(index)
            if index == new:
                break
            held[giver].remove(index)
            taker = giver


def bring_in_leaders(draw: Draw, met_before: Counts, leads: Counter[int]) -> None:
    """Where all at a table have led too often, swaps in someone who has not, if that costs nothing else."""
    met = met_before.tolist()

    def count(tables: list[list[int]], by: int) -> None:
        for table in tables:
            for a, b in permutations(table, 2):
                met[a][b] += by

    def meetings(player: int, table: list[int], without: int) -> list[int]:
        return [met[player][other] for other in table if other != without]

    for sitting in draw:
        count(sitting, 1)
    for sitting in draw:
        count(sitting, -1)
        for ours, theirs in permutations(sitting, 2):
            if len(ours) != len(theirs):
                continue
            for b, a in product([p for p in theirs[1:] if leads[p] + 1 < leads[ours[0]]], ours):
                before = sorted(meetings(a, ours, a) + meetings(b, theirs, b))
                after = sorted(meetings(b, ours, a) + meetings(a, theirs, b))
                if all(new <= old for new, old in zip(after, before, strict=True)):
                    leads[ours[0]] -= 1
                    leads[b] += 1
                    theirs[theirs.index(b)] = a
                    ours[:] = [b, *(p for p in ours if p != a)]
                    break
        count(sitting, 1)
