"""Who leads off at each table."""

from collections import Counter, defaultdict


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
