"""A sheet that keeps only each player's total so far."""

from itertools import pairwise

from golfcore.sheets.cells import whole_number
from golfcore.sheets.choices import Choices
from golfcore.sheets.files.grid import Tab
from golfcore.sheets.findings import Findings, Question, place
from golfcore.sheets.layout.columns import SAMPLED
from golfcore.sheets.layout.model import Block, Shape
from golfcore.sheets.words import Field

# Real scores rise from one to the next half the time. Totals always do, but for a 0 or less.
_FEWEST_STEPS, _RISING = 8, 0.85


def settle_running(tab: Tab, block: Block, choices: Choices, findings: Findings) -> None:
    numbers = [number for number in block.numbers()[:SAMPLED] if block.row(number).role is Field.SCORE]
    rows = [tab.rows[number - 1] for number in numbers]
    if block.shape is Shape.PLAYER:
        holes = sorted(block.numbered(Field.SCORE).items())
        steps = [(row[one], row[other]) for row in rows for (_, one), (_, other) in pairwise(holes)]
    else:
        players = [column for column, mark in block.columns.items() if mark.name]
        in_turn = [
            pair
            for pair, number in zip(pairwise(rows), numbers[1:], strict=True)
            if block.row(number).hole != 1
        ]
        steps = [(before[column], row[column]) for before, row in in_turn for column in players]
    values = [(whole_number(one), whole_number(other)) for one, other in steps]
    rises = [other > one for one, other in values if one is not None and other is not None]
    if choices.running:
        block.running = choices.running == "yes" and bool(steps)
    elif len(rises) >= _FEWEST_STEPS and sum(rises) >= _RISING * len(rises):
        text = "Each player's numbers keep rising, so they could be running totals. Say whether they are."
        findings.problems.ask(Question.RUNNING, place(block.tab, numbers[0]), text)
