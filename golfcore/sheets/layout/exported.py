"""Our own export, which is known by its header and needs no guessing."""

from itertools import groupby

from golfcore.sheets.files.grid import Tab
from golfcore.sheets.layout.model import Block, Game, Mark, Shape
from golfcore.sheets.layout.rows import EMPTY, scores_of
from golfcore.sheets.layout.runs import Sayings
from golfcore.sheets.words import EXPORT_OPENING, Field

_OURS = "as Clubhouse exports it"
_ROLES = {each.value: each for each in Field}


def exported_block(tab: Tab) -> tuple[Block, list[Game]] | None:
    """None for any other tab, and for an export that has had rows or columns written into it."""
    headings = tab.rows[0] if tab.rows else ()
    if headings[: len(EXPORT_OPENING)] != EXPORT_OPENING or not {Field.ID, Field.STATUS, Field.SEAT} <= set(
        headings
    ):
        return None
    block = Block(tab.name, 1, headings, Shape.PLAYER, {})
    for column, heading in enumerate(headings):
        word, _, number = heading.partition(" ")
        if word in ("Hole", "Hand") and number.isdecimal():
            block.columns[column] = Mark(
                Field.SCORE if word == "Hole" else Field.HAND, _OURS, hole=int(number)
            )
        elif heading in _ROLES or heading == "Place":
            block.columns[column] = Mark(_ROLES.get(heading, Field.IGNORE), _OURS)
        else:
            return None
    day, name, code, seat = map(headings.index, (Field.DATE, Field.PLAYER, Field.ID, Field.SEAT))
    pars, by_game = Mark(Field.PAR, _OURS), dict[tuple[str, str], list[int]]()
    for row in tab.rows[1:]:
        if any(row) and not (row[day] and row[code] and (row[seat].isdecimal() or row[name] == Field.PAR)):
            return None
        block.rows.append(EMPTY if not any(row) else scores_of(row[name], 0, _OURS) if row[seat] else pars)
    for key, numbers in groupby(block.numbers(), lambda n: (tab.rows[n - 1][day], tab.rows[n - 1][code])):
        if any(key):
            by_game.setdefault(key, []).extend(numbers)  # the sheet may have been sorted since
    sayings = Sayings(tab, block)
    # A cell that is mended on one of a game's rows holds for the game.
    return block, [Game(block, rows, sayings.of(rows[-1]) | sayings.of(rows[0])) for rows in by_game.values()]
