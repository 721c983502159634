"""From tabs to blocks whose rows and columns all have roles. Whatever is only guessed becomes a doubt."""

import re
from collections.abc import Collection

from golfcore.sheets.cells import largest_hole, looks_like_score
from golfcore.sheets.choices import Answer, Choices, either
from golfcore.sheets.dates import read_date
from golfcore.sheets.files.grid import Tab
from golfcore.sheets.findings import Cell, Findings, place, quoted
from golfcore.sheets.layout.blocks import find_blocks
from golfcore.sheets.layout.captions import read_captions, written_in
from golfcore.sheets.layout.columns import ColumnMarker
from golfcore.sheets.layout.model import Answers, Block, Mark
from golfcore.sheets.layout.rows import FOOTER, HIDDEN, RowMarker
from golfcore.sheets.words import SCORING, Field

_STANDINGS = re.compile(r"standings|league table|leaderboard|ranking", re.IGNORECASE)


def guess(tabs: list[Tab], choices: Choices, known: Collection[str], findings: Findings) -> list[Block]:
    """`known` holds the name keys of the club's players."""
    blocks: list[Block] = []
    answers = {tab.name: Answers(choices.columns, tab.name) for tab in tabs}
    for tab in (tab for tab in tabs if choices.tabs.get(tab.name) != "skip"):
        name = Cell(tab.name, 0, 0)
        named = {Field.DATE: name} if tab.name not in ("1-9", "10-18") and read_date(tab.name, True) else {}
        carried = named = named | read_captions([name])
        for block in find_blocks(tab, answers[tab.name]):
            block.titles = carried | read_captions(block.title_cells)
            ColumnMarker(block, answers[tab.name], known).mark_columns(largest_hole(choices.kind))
            carried = named | {r: cell for r, cell in block.titles.items() if r in (Field.DATE, Field.GAME)}
            blocks.append(block)
            _check_titles(block, named.get(Field.DATE), findings)
    has_games = any(map(_says_which_game, blocks))
    for block in blocks:
        if not block.having(*SCORING) or not block.having(Field.PLAYER, Field.ONE_PLAYER):
            block.left_out = "no players with scores were found in it"
        elif block.header not in answers[block.tab.name].rows and _is_standings(block, has_games):
            block.left_out = "it looks like standings, which Clubhouse works out itself"
        else:
            RowMarker(block, answers[block.tab.name], known).mark_rows()
    return blocks


def _says_which_game(block: Block) -> bool:
    roles = (Field.HOLE, Field.DATE, Field.DAY, Field.ID, Field.GAME, Field.TABLE)
    is_titled = any(role in block.titles for role in (Field.DATE, Field.ID, Field.TABLE))
    return bool(is_titled or block.having(*roles)) or any(m.hole or m.part for m in block.columns.values())


def _is_standings(block: Block, has_games: bool) -> bool:
    """Totals of no game in particular are most likely the season's."""
    if block.holes_across or block.having(Field.HOLE, Field.DATE, Field.DAY):
        return False
    titles = [block.tab.name, *(cell.text for cell in block.title_cells)]
    is_so_called = block.having(Field.STANDING) or any(map(_STANDINGS.search, titles))
    return bool(is_so_called) or (has_games and not _says_which_game(block))


def _check_titles(block: Block, named: Cell | None, findings: Findings) -> None:
    tab, title = block.tab.name, block.titles.get(Field.DATE)
    dates = [written for cell in (title, named) if cell and (written := written_in(cell))]
    days = [{day[1:] for _, day in written.readings} for written in dates]
    if title and len(days) == 2 and not days[0] & days[1] and not block.having(Field.DATE):
        findings.fault(tab, title, "This is the title, but the tab's name gives another date. Correct one.")
    captions = {cell.row for cell in read_captions(block.title_cells).values()}
    for cell in block.title_cells:
        if looks_like_score(cell.text) and cell.row not in captions:
            answers = either("columns", "Ignore", "Header", subject=block.at(cell.row))
            text = f"{quoted(cell.text)} is left out, since it has no header."
            findings.doubts.add(place(tab, cell.row), text, answers)


def doubt_guesses(block: Block, findings: Findings) -> None:
    tab = block.tab.name
    if block.left_out:
        role = "Player" if block.having(*SCORING) else "Score"
        answers = [Answer("columns", role, block.column_subject(c)) for c in block.having(Field.IGNORE)[:4]]
        if block.having(*SCORING) and block.having(Field.PLAYER, Field.ONE_PLAYER):
            answers = [Answer("columns", "Header", block.at(block.header))]
        text = f"This part is left out, since {block.left_out}."
        findings.doubts.add(place(tab, block.header), text, answers, f"{tab} {text}")
        return
    if block.tab.hidden:
        findings.doubts.add(place(tab), "This tab is hidden, and is read too.", [Answer("tabs", "skip", tab)])
    wanted = Field.SCORE if block.having(Field.PLAYER) else Field.ONE_PLAYER
    for column, mark in block.columns.items():
        if not mark.sure:
            subject = block.column_subject(column)
            others = [wanted, Field.ID] if mark.role is Field.IGNORE else [Field.IGNORE]
            answers = either("columns", *map(str, [mark, *others]), subject=subject)
            where = place(tab, block.header or 1, column)
            findings.doubts.add(where, _outcome(subject, mark), answers, f"{subject} is {mark}")
    footers = sum(mark is FOOTER for mark in block.rows.values())
    for number, mark in block.rows.items():
        if not mark.sure:
            cells = ", ".join(cell.text for cell in block.cells(number))
            answers = either("columns", "Ignore", "Score", subject=block.row_subject(number))
            # A figure's numbers change each week, so it is known by its label, or as one of the footers.
            key = mark.name if mark.name and mark.name != HIDDEN else cells
            key = f"footer {number - max(block.rows)} of {footers}" if mark is FOOTER else key
            findings.doubts.add(place(tab, number), _outcome(cells, mark), answers, f"row {key} is {mark}")


def _outcome(subject: str, mark: Mark) -> str:
    how = "left out" if mark.role is Field.IGNORE else f"read as {mark}"
    return f"{quoted(subject)} is {how}: {mark.why}."
