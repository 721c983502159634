"""What `golf import` prints of a sheet that needs a look."""

import re
import shlex
from collections.abc import Iterator

from golfcore.sheets import report
from golfcore.sheets.choices import Answer
from golfcore.sheets.findings import MOST_LISTED, Remarks, column_letters, place
from golfcore.sheets.importing import Preview
from golfcore.sheets.words import Field
from golfcore.store.imports.matching import Decision
from golfcore.wording import counted

_FLAGS = {"kind": "game", "day": "date", "if_changed": "changed"}  # the others are named as their choices are
_TO_SUPPLY = {"day": "YYYY-MM-DD", "encoding": "NAME", "cells": "TEXT", "names": "PLAYER", "columns": "ROLE"}
_MOST_BLOCKS = 20
_MOST_ADDED = 50


def refusal(preview: Preview) -> Iterator[str]:
    problems = preview.findings.problems
    yield from _remarks(f"Nothing was imported, because of {counted(len(problems), 'problem')}.", problems)
    # A wrong guess about a column is often the cause.
    doubts = Remarks({key: doubt for key, doubt in preview.findings.doubts.items() if key not in problems})
    yield from _remarks("Also check:", doubts)


def reading(preview: Preview) -> Iterator[str]:
    """The roles, the games, the players who would be created, and what is in doubt."""
    yield from roles(preview)
    changes = preview.plan.changes
    differing = sum(1 for change in changes if change.held)
    shown = min(len(changes), differing + _MOST_ADDED, MOST_LISTED)
    yield ""
    yield from (change_line(preview, number) for number in range(1, shown + 1))
    if shown < len(changes):
        yield f"… and {len(changes) - shown:,} more."
    if differing:
        yield "To settle one by itself, give its number: --take N, --keep N or --add N."
    yield from report.asides(preview)
    yield from _remarks("Check:", preview.findings.doubts)


def roles(preview: Preview) -> Iterator[str]:
    for block in preview.reading.blocks[:_MOST_BLOCKS]:
        where = place(block.tab.name, block.header or 1)
        if block.left_out:
            yield f"{where} starts a part that is left out."
            continue
        yield f"{where} is {'a' if block.header else 'no'} header. {report.shape_of(block)}"
        marks = [(column_letters(at), block.headings[at], mark) for at, mark in block.columns.items()]
        for row in report.rows_to_show(block):
            if row in block.rows and block.rows[row].role is not Field.SCORE:
                marks.append((str(row), block.cells(row)[0].text, block.rows[row]))
        for at, text, mark in marks:
            role = f"Scores of {mark.name}" if mark.role is Field.ONE_PLAYER and mark.name else str(mark)
            why = mark.why if mark.sure else f"{mark.why} (not sure)"
            yield f"  {at:>3}  {' '.join(text.split())[:24]:<24}  {role}: {why}"


def change_line(preview: Preview, number: int) -> str:
    change = preview.plan.changes[number - 1]
    line = f"{number:>3}. {report.what_changed(change)}: {report.about_game(change)}. "
    line += report.result_of(change, preview.plan)
    if change.difference:
        line += f"\n     What differs: {change.difference}."
    if change.held or change.decision is Decision.KEEP:
        line += f"\n     {report.decisions_for(change)[change.decision]} ({change.decision})."
    return line


def _remarks(heading: str, remarks: Remarks) -> Iterator[str]:
    if remarks:
        yield heading
    for remark in remarks.listed:
        yield f"  {remark}"
        if remark.answers:
            yield f"    Answer with {' or '.join(map(_flag, remark.answers))}."
    yield from remarks.lines()[MOST_LISTED:]


def _flag(answer: Answer) -> str:
    choice, value, subject = answer
    value = _TO_SUPPLY[choice] if value is None else value
    if choice == "order":
        return f"--{value}-first"
    if choice == "tabs":
        return f"--{value}-tab {_quoted(subject)}"
    if choice == "columns" and (row := re.fullmatch(r"(.*!|)row (\d+)", subject)):
        return f"--row {_quoted(f'{row[1]}{row[2]}={value}')}"
    if subject:  # one of the columns, cells or names
        return f"--{choice.removesuffix('s')} {_quoted(f'{subject}={value}')}"
    return f"--{_FLAGS.get(choice, choice)} {_quoted(value)}".replace("'\t'", "tab")


def _quoted(argument: str) -> str:
    """As a shell takes it, and easy to read."""
    return f'"{argument}"' if "'" in argument and not set(argument) & set('"$`\\!') else shlex.quote(argument)
