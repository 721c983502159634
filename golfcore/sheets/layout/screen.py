"""A quick look for cells that cannot be scores, so that a long sheet is refused before it is all read."""

from collections.abc import Collection
from itertools import chain, compress
from operator import itemgetter

from golfcore.errors import InvalidEntry
from golfcore.games.registry import is_own, table_game
from golfcore.sheets.cells import added_up, is_blank, read_entry
from golfcore.sheets.files.grid import Tab
from golfcore.sheets.findings import Findings, place, quoted
from golfcore.sheets.layout.model import Block
from golfcore.sheets.words import Field

_MOST_FOUND = 100


def screen_cells(tab: Tab, block: Block, kinds: Collection[str], findings: Findings) -> None:
    columns = block.having(Field.SCORE, Field.ONE_PLAYER) or block.having(Field.TOTAL)
    if not columns or not kinds or block.running:
        return
    scored = [mark.role is Field.SCORE for mark in block.rows]
    rows = list(compress(tab.rows[block.header :], scored))
    texts = set(chain.from_iterable(map(itemgetter(*columns, columns[0]), rows)))
    faults = {text: fault for text in texts if (fault := _fault(text, kinds, totals=block.totals_only))}
    for number, row in zip(compress(block.numbers(), scored), rows, strict=True) if faults else ():
        for column in columns if not faults.keys().isdisjoint(row) else ():
            if fault := faults.get(row[column]):
                where = f"{place(block.tab, number, column)}, {quoted(row[column])}"
                findings.problems.add(where, f"{fault} Correct the cell.")
        if findings.problems.count >= _MOST_FOUND:
            return


def _fault(text: str, kinds: Collection[str], *, totals: bool) -> str | None:
    """Why no game in the sheet could take it, under any par and house rules."""
    if is_blank(text) or added_up(text) == 0 or any(map(is_own, kinds)):
        return None
    if totals:
        return "A total is a whole number." if added_up(text) is None else None
    fault = None
    for kind in kinds:
        game = table_game(kind)
        for par in (3, 4, 5) if game.has_par else (None,):
            for rules in (frozenset(rule.key for rule in game.house_rules), frozenset[str]()):
                try:
                    read_entry(kind, None, text, "", par, rules)
                    return None
                except InvalidEntry as error:
                    fault = str(error)
    return fault
