"""From a grid to its Layout."""

from collections.abc import Collection, Iterator

from golfcore.errors import InvalidEntry
from golfcore.games.names import name_key
from golfcore.sheets.cells import added_up, is_blank
from golfcore.sheets.choices import Choices
from golfcore.sheets.files.grid import MAX_GAMES, SPLIT_IT, Grid, Tab, is_long
from golfcore.sheets.findings import Findings, Progress, place, quoted
from golfcore.sheets.layout.answers import Answers
from golfcore.sheets.layout.blocks import find_blocks
from golfcore.sheets.layout.columns import SAMPLED, settle_columns
from golfcore.sheets.layout.exported import exported_block
from golfcore.sheets.layout.feet import settle_feet
from golfcore.sheets.layout.lines import settle_lines
from golfcore.sheets.layout.model import Block, Game, Layout, Shape
from golfcore.sheets.layout.occasions import Occasions
from golfcore.sheets.layout.rows import mark_rows
from golfcore.sheets.layout.running import settle_running
from golfcore.sheets.layout.runs import about_key
from golfcore.sheets.layout.screen import screen_cells
from golfcore.sheets.layout.splitting import split_games
from golfcore.sheets.layout.unnumbered import settle_unnumbered
from golfcore.sheets.layout.winners import check_winners
from golfcore.sheets.layout.zeros import settle_zeros
from golfcore.sheets.words import Field


def guess(
    grid: Grid,
    choices: Choices | None = None,
    roster: Collection[str] = (),
    progress: Progress = lambda share: None,
) -> Layout:
    """`roster` holds the club's name keys. A long sheet that raises a question early is given no games."""
    choices, layout = choices or Choices(), Layout([], [], Findings())
    findings, games = layout.findings, dict[int, list[Game]]()
    for missing in sorted(choices.skipped_tabs - grid.keys()):
        findings.problems.add("", f"The file has no tab called {quoted(missing)} to leave out.")
    for tab in (tab for tab in grid.values() if tab.name not in choices.skipped_tabs):
        if not choices.columns and (ours := exported_block(tab)):
            games[id(ours[0])] = ours[1]
            layout.blocks.append(ours[0])
        else:
            layout.blocks += _blocks(tab, choices, roster, findings)
    progress(0.4)
    blocks = [block for block in layout.blocks if block.shape not in (Shape.STANDINGS, Shape.UNKNOWN)]
    occasions = Occasions(grid, blocks, choices, findings)
    if is_long(grid):
        occasions.ask_early()
        for block in blocks:
            screen_cells(grid[block.tab], block, occasions.kinds_in(block), findings)
        if findings.problems.count:
            return layout
    for block in blocks:
        tab, is_ours = grid[block.tab], id(block) in games
        own = games[id(block)] if is_ours else list(_games(tab, block, len(layout.games), findings))
        for game in own:
            occasions.settle(game)
        if own and not block.having(Field.STATUS):
            settle_zeros(tab, block, own, choices, findings)
        if own and layout.games and _continues(grid, layout.games[-1], own[0]):
            layout.games[-1].rest = own.pop(0)
        if own and tab.hidden:
            findings.notes.add(place(tab.name), "This tab is hidden, and its games are read too.")
        layout.games += own
    return layout


def _blocks(tab: Tab, choices: Choices, roster: Collection[str], findings: Findings) -> list[Block]:
    answers = Answers(choices.columns, tab.name)
    blocks = find_blocks(tab, answers, findings)
    for block in blocks:
        if block.shape in (Shape.STANDINGS, Shape.UNKNOWN) or not block.score_columns():
            continue
        mark_rows(tab, block, answers, findings)
        if block.totals_only:
            settle_unnumbered(tab, block, choices, findings)
        settle_columns(tab, block, roster, findings)
        if block.shape in (Shape.PLAYER, Shape.TOTAL) and not block.having(Field.STATUS):
            first = split_games(tab, block, block.numbers()[: SAMPLED * 4], Findings())
            settle_lines(tab, block, [game.rows for game in first], roster, findings)
        settle_feet(tab, block, findings)
        settle_running(tab, block, choices, findings)
        check_winners(tab, block, findings)
    return blocks


def _games(tab: Tab, block: Block, so_far: int, findings: Findings) -> Iterator[Game]:
    """Without the unused scorecards, whose formulas add up to 0."""
    totals = block.having(Field.TOTAL, Field.OUT, Field.IN)
    scores = [column for column in block.score_columns() if block.totals_only or column not in totals]
    scores += block.having(Field.PENALTY, Field.STATUS)

    def has_scores(number: int) -> bool:
        role, row = block.row(number).role, tab.rows[number - 1]
        if role is Field.SCORE and not all(is_blank(row[column]) for column in scores):
            return True
        return role is not Field.PAR and any(added_up(row[column]) for column in scores + totals)

    for count, game in enumerate(split_games(tab, block, block.numbers(), findings), start=so_far + 1):
        if count > MAX_GAMES:
            raise InvalidEntry(f"The file has more games than the limit of {MAX_GAMES:,}. {SPLIT_IT}")
        if any(map(has_scores, game.rows)):
            yield game


def _continues(grid: Grid, first: Game, second: Game) -> bool:
    """The back nine may have a header of its own."""
    (holes, names), (more, others) = (_holes_and_names(grid[g.block.tab], g) for g in (first, second))
    return (
        first.block.tab == second.block.tab
        and first.rest is None
        and min(more, default=0) > max(holes, default=999)
        and about_key(first.about | second.about) == about_key(first.about)
        and bool(names & others)
    )


def _holes_and_names(tab: Tab, game: Game) -> tuple[set[int], set[str]]:
    cells = [
        (row.hole or mark.hole, name_key(row.name or mark.name))
        for number in game.rows
        if (row := game.block.row(number)).role is Field.SCORE
        for column, mark in game.block.columns.items()
        if mark.role in (Field.SCORE, Field.ONE_PLAYER) and not is_blank(tab.rows[number - 1][column])
    ]
    return {hole for hole, _ in cells if hole}, {name for _, name in cells}
