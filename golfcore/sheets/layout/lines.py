"""Lines among a scorecard's players that are figures, such as Min, Blue tees or Al putts."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from golfcore.games.names import name_key
from golfcore.sheets.cells import amount
from golfcore.sheets.files.grid import Tab
from golfcore.sheets.findings import Findings, Question, place, quoted
from golfcore.sheets.layout.answers import AS_ANSWERED
from golfcore.sheets.layout.columns import SAMPLED, likely_answers
from golfcore.sheets.layout.figures import figure_of
from golfcore.sheets.layout.model import Block, Mark, Shape
from golfcore.sheets.layout.players import SURNAMES, judge_players
from golfcore.sheets.words import Field, is_label, squeeze


def settle_lines(
    tab: Tab, block: Block, games: Sequence[Sequence[int]], roster: Collection[str], findings: Findings
) -> None:
    """Where the players run down, each name is judged by its scores in `games`, as a column would be."""
    holes = list(block.numbered(Field.SCORE).values())
    columns = holes or block.having(Field.TOTAL)[:1]
    if not holes and columns and is_label(block.headings[columns[0]]):  # a column for each night
        columns = [column for column, heading in enumerate(block.headings) if is_label(heading)]
    cells: dict[str, dict[tuple[int, int], float | None]] = defaultdict(dict)
    first: dict[str, int] = {}
    spellings: dict[str, str] = {}
    for index, game in enumerate(games[: max(SAMPLED // len(columns), 1)] if columns else ()):
        # A line that is left out by its label is among the game's rows, or just after them.
        near = {number + step for number in game[:SAMPLED] for step in (0, 1)}
        for number in sorted(filter(block.numbers().__contains__, near)):
            mark = block.row(number)
            is_surname = (
                mark.role is Field.IGNORE and squeeze(mark.name) in SURNAMES and mark.reason != AS_ANSWERED
            )
            if is_surname or (mark.role is Field.SCORE and mark.name and number in game):
                name = spellings.setdefault(name_key(mark.name), mark.name)
                first.setdefault(name, number)
                cells[name] |= {(index, column): amount(tab.rows[number - 1][column]) for column in columns}
    places = sorted({at for each in cells.values() for at, value in each.items() if value is not None})
    series = {name: [each.get(at) for at in places] for name, each in cells.items()}
    names = {name: name for name in series if block.row(first[name]).role is Field.SCORE}
    known = {
        name for name in names if name_key(name) in roster or block.row(first[name]).reason == AS_ANSWERED
    }
    judged = judge_players(names, series, known=known, totals=block.shape is Shape.TOTAL)
    for name in series.keys() - names.keys():
        figure = figure_of(series[name], [series[each] for each in names])
        judged[name] = Mark(Field.IGNORE, figure or "a figure about the scores", sure=bool(figure))
    changed = {}
    for name, mark in judged.items():
        if mark.role is Field.IGNORE:
            changed[name_key(name)] = mark._replace(name=name)
            findings.headings.setdefault(name, str(mark))
        elif mark.name != name:
            changed[name_key(name)] = block.row(first[name])._replace(name=mark.name)
        if not mark.sure:
            text = f"{quoted(name)} could be a player's name, or {mark.reason}. Say which."
            findings.problems.ask(
                Question.ROLE, place(block.tab, first[name]), text, name, *likely_answers(mark)
            )
        elif mark.role is Field.IGNORE and name in names:
            findings.notes.add(
                place(block.tab), f"Rows marked {quoted(name)} are left out, as {mark.reason}."
            )
    if changed:
        block.rows = [changed.get(name_key(mark.name), mark) for mark in block.rows]
