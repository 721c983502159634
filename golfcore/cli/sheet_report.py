"""What `golf import` prints."""

import re
import shlex
from collections import Counter
from collections.abc import Iterator

from golfcore.games.registry import table_game
from golfcore.sheets.choices import Answer
from golfcore.sheets.findings import MOST_LISTED, Remarks, column_letters, place
from golfcore.sheets.importing import Preview
from golfcore.sheets.report import (
    about_game,
    decisions_for,
    ignored_columns,
    result_of,
    rows_to_show,
    shape_of,
    what_changed,
)
from golfcore.sheets.words import Field
from golfcore.wording import counted

_FLAGS = {
    "kind": "game",
    "day": "date",
    "if_changed": "changed",
    "columns": "column",
    "cells": "cell",
    "names": "name",
}
_TO_SUPPLY = {"day": "YYYY-MM-DD", "encoding": "NAME", "cells": "TEXT", "names": "PLAYER"}
_TO_SUPPLY["columns"] = "MEANING"
_MOST_BLOCKS = 20
_MOST_ADDED = 50


def refusal(preview: Preview) -> Iterator[str]:
    findings = preview.findings
    yield f"Nothing was imported, because of {counted(len(findings.problems), 'problem')}."
    yield from _remarks(findings.problems)
    # A wrong guess about a column is often the cause.
    doubts = Remarks(
        {key: each for key, each in findings.doubts.by_key.items() if key not in findings.problems.by_key}
    )
    if doubts:
        yield "Also check:"
        yield from _remarks(doubts)


def reading(preview: Preview) -> Iterator[str]:
    """The roles, the games, the players who would be created, and what is in doubt."""
    yield from roles(preview)
    differing = sum(1 for each in preview.decided if each.change.held)
    shown = min(len(preview.decided), differing + _MOST_ADDED, MOST_LISTED)
    yield ""
    for number in range(1, shown + 1):
        yield change_line(preview, number)
    if shown < len(preview.decided):
        yield f"… and {len(preview.decided) - shown:,} more."
    if differing:
        yield "To settle one by itself, give its number: --take N, --keep N or --add N."
    if preview.new_players:
        yield f"Players to add: {', '.join(preview.new_players)}."
    yield from (f"Note: {line}" for line in preview.findings.notes.lines())
    if preview.findings.doubts:
        yield "Check:"
        yield from _remarks(preview.findings.doubts)


def roles(preview: Preview) -> Iterator[str]:
    for block in preview.reading.blocks[:_MOST_BLOCKS]:
        where = place(block.tab.name, block.header or 1)
        if block.left_out:
            yield f"{where} starts a part that is left out."
            continue
        yield f"{where} is {'a' if block.header else 'no'} header. Each row below is {shape_of(block)}."
        marks = [
            (column_letters(column), block.headings[column], mark) for column, mark in block.columns.items()
        ]
        for row in rows_to_show(block):
            if row in block.rows and block.rows[row].role is not Field.SCORE:
                marks.append((str(row), block.cells(row)[0].text, block.rows[row]))
        for at, text, mark in marks:
            role = f"Scores of {mark.name}" if mark.role is Field.ONE_PLAYER and mark.name else str(mark)
            why = mark.why if mark.sure else f"{mark.why} (not sure)"
            yield f"  {at:>3}  {' '.join(text.split())[:24]:<24}  {role}: {why}"


def change_line(preview: Preview, number: int) -> str:
    change, decision, _ = preview.decided[number - 1]
    game = change.club or change.game
    line = f"{number:>3}. {what_changed(change)}: {about_game(game)}. {result_of(change, preview.plan)}"
    if change.difference:
        line += f"\n     What differs: {change.difference}."
    if change.held or decision is not change.offered:
        line += f"\n     {decisions_for(change)[decision]} ({decision})."
    return line


def summary(preview: Preview, import_id: int | None) -> Iterator[str]:
    if games := preview.games:
        kinds = Counter(game.kind for game in games)
        days = sorted({game.day for game in games})
        span = f"on {days[0]}" if len(days) == 1 else f"from {days[0]} to {days[-1]}"
        each = ", ".join(f"{count:,} of {table_game(kind).title}" for kind, count in kinds.items())
        yield f"{'Imported' if import_id else 'Would import'} {counted(len(games), 'game')} {span}: {each}."
    else:
        yield "Nothing new to import."
    if voided := sum(1 for each in preview.decided if each.voids):
        verb = "Voided" if import_id else "Would void"
        yield f"{verb} {counted(voided, 'game')} that the sheet corrects or no longer has."
    if kept := [each.change for each in preview.decided if each.change.held and each.decision == "keep"]:
        yield f"Kept as the club has it: {counted(len(kept), 'game')}."
        yield from (
            f"  {about_game(each.club)}: {each.difference}." for each in kept if each.club and each.is_guarded
        )
    if preview.plan.known:
        yield f"Already in the club: {counted(preview.plan.known, 'game')}."
    if preview.new_players:
        yield f"New players: {', '.join(preview.new_players)}."
    if ignored := ignored_columns(preview.reading.blocks):
        yield f"Ignored columns: {', '.join(ignored)}."
    if preview.is_sure:  # or else they were shown with the reading
        yield from (f"Note: {line}" for line in preview.findings.notes.lines())
    if import_id:
        yield f"To undo it: golf import --undo {import_id}"


def _remarks(remarks: Remarks) -> Iterator[str]:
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
    if choice == "columns" and (row := re.fullmatch(r"(.*!)?row (\d+)", subject)):
        return f"--row {_quoted(f'{row[1] or str()}{row[2]}={value}')}"
    argument = f"{subject}={value}" if subject else value.replace("\t", "tab")
    return f"--{_FLAGS.get(choice, choice)} {_quoted(argument)}"


def _quoted(argument: str) -> str:
    """As a shell takes it, and easy to read."""
    return f'"{argument}"' if "'" in argument and not set(argument) & set('"$`\\!') else shlex.quote(argument)
