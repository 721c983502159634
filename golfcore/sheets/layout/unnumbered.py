"""Rows that nothing numbers, which are holes or whole games."""

from array import array
from collections import Counter

from golfcore.games.names import name_key
from golfcore.games.registry import table_game
from golfcore.sheets.cells import LARGE_SCORE, added_up
from golfcore.sheets.choices import Choices
from golfcore.sheets.files.grid import Tab
from golfcore.sheets.findings import Findings, Question, place
from golfcore.sheets.layout.columns import SAMPLED
from golfcore.sheets.layout.model import Block, Shape
from golfcore.sheets.layout.rows import scores_of
from golfcore.sheets.layout.runs import Sayings, about_key
from golfcore.sheets.words import Field, field_of

_MANY_GAMES = 4  # for one player on one night
_USUAL_LENGTHS = (9, 18)


def settle_unnumbered(tab: Tab, block: Block, choices: Choices, findings: Findings) -> None:
    """Many small numbers for one player on one night may be holes that nobody numbered."""
    columns, sayings = block.score_columns(), Sayings(tab, block)
    if (
        block.having(Field.COUNT)
        or field_of(block.headings[columns[0]]) is Field.TOTAL
        or choices.rows == "games"
    ):
        return
    largest = table_game(choices.kind).score_range(None, {})[1] if choices.kind else LARGE_SCORE
    counts: Counter[str] = Counter()
    holes, key, longest = array("i"), None, 0
    for number in block.numbers() if choices.rows else block.numbers()[:SAMPLED]:
        mark, said = block.row(number), sayings.of(number)
        is_stray_gap = (
            mark.role is Field.EMPTY and holes and max(counts.values(), default=0) not in _USUAL_LENGTHS
        )
        if (said and about_key(said) != key) or (mark.role is not Field.SCORE and not is_stray_gap):
            counts, key = Counter(), about_key(said) if said else key
        scores = [score for column in columns if (score := added_up(tab.rows[number - 1][column]))]
        is_hole = mark.role is Field.SCORE and sum(score > largest for score in scores) * 2 <= len(scores)
        if is_hole:
            counts[name_key(mark.name)] += 1
        elif mark.role is Field.SCORE and max(counts.values(), default=0) < 2 and not choices.rows:
            return
        elif mark.role is Field.SCORE and not mark.name:
            counts = Counter()
        holes.append(counts[name_key(mark.name)] if is_hole else 0)
        longest = max(longest, holes[-1])
    bare = not sayings.columns and not sayings.parts and block.shape is Shape.GAME
    if choices.rows or (bare and longest in _USUAL_LENGTHS and len(holes) == len(block.rows)):
        marks = zip(block.rows, holes, strict=True)
        block.rows = [
            scores_of(m.name, hole, "the next hole, by its place") if hole else m for m, hole in marks
        ]
        for column in block.having(Field.TOTAL):
            block.columns[column] = block.columns[column]._replace(role=Field.SCORE)
        block.shape = Shape.HOLE if block.shape is Shape.GAME else Shape.SCORE
    elif longest >= (2 if bare else _MANY_GAMES):
        findings.problems.ask(
            Question.ROWS,
            place(block.tab, block.header + 1),
            "These rows could be the holes of one game or the totals of several. Say which.",
        )
