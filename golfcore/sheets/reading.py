"""A file read as games, with all that there is to say about it. Nothing here is stored."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from golfcore.games.names import name_key
from golfcore.sheets.choices import Answer, Choices, answer_key, either
from golfcore.sheets.files.grid import Tab
from golfcore.sheets.files.opening import open_tabs
from golfcore.sheets.findings import MOST_LISTED, Findings, Progress, Remarks, quoted
from golfcore.sheets.games import numbers
from golfcore.sheets.games.checks import Checks
from golfcore.sheets.games.drafts import Draft, draft_of
from golfcore.sheets.games.occasions import Calendar, settle_kinds
from golfcore.sheets.games.splitting import split_games
from golfcore.sheets.layout.guess import doubt_guesses, guess
from golfcore.sheets.layout.model import Block
from golfcore.sheets.scores import scores_of
from golfcore.sheets.words import Field
from golfcore.store.club.settings import Club
from golfcore.store.imports.arrivals import Arrival, digest
from golfcore.store.imports.batches import Remembered

_NO_GAMES = "No games were found. A sheet needs a header, such as Date, Player, R1, R2, and scores below it."
# Rows move from week to week, and the game and the date change, so those answers are not remembered.
_REMEMBERED = ("order", "language", "encoding", "zeros", "rows", "running")


@dataclass(frozen=True)
class Reading:
    arrivals: list[Arrival]
    findings: Findings  # without the doubts that the club has confirmed before
    blocks: list[Block]
    tabs: list[str]  # a workbook's, the skipped ones included
    guessed_encoding: str | None
    is_whole: bool  # no rows were hidden, and no tab was skipped
    to_remember: Remembered

    @property
    def names_are_sure(self) -> bool:
        """Whether a new name in it can only be a player's."""
        blocks = [block for block in self.blocks if not block.left_out]
        is_one_card = len(self.arrivals) == len(blocks) == 1 and not self.arrivals[0].record.totals_only
        if is_one_card and (blocks[0].holes_across or blocks[0].having(Field.HOLE)):
            return True
        return all(block.is_export or _has_date_and_player_on_every_row(block) for block in blocks)


def _has_date_and_player_on_every_row(block: Block) -> bool:
    date, name = block.column(Field.DATE, Field.DAY), block.column(Field.PLAYER)
    if date is None or name is None or any(mark.name for mark in block.columns.values()):
        return False
    rows = (block.tab.rows[number - 1] for number, mark in block.rows.items() if mark.role is Field.SCORE)
    return all(row[date] and row[name] for row in rows)


def read_sheet(
    data: bytes,
    choices: Choices,
    club: Club,
    known: Collection[str],
    past: Sequence[Remembered],
    show: Progress,
) -> Reading:
    """`known` holds the name keys of the club's players. Faults inside a file are among the findings."""
    findings = Findings()
    tabs, encoding = open_tabs(data, choices)
    usual, confirmed = _recall(tabs, past)
    if encoding and usual.encoding:
        tabs, _ = open_tabs(data, replace(choices, encoding=usual.encoding))
        encoding = usual.encoding
    names = [tab.name for tab in tabs if tab.name]
    for name in sorted(choices.tabs.keys() - set(names)):
        findings.problems.add("", f"The file has no tab called {quoted(name)}.")
    given = {answer_key(subject): role for subject, role in choices.columns.items()}
    for subject in sorted(usual.columns.keys() - given.keys()):
        text = f"As you said last time, {quoted(subject)} is {usual.columns[subject]}."
        if usual.columns[subject] == Field.IGNORE and name_key(subject) in known:
            answers = either("columns", "Ignore", str(Field.ONE_PLAYER), subject=subject)
            findings.doubts.add("", f"{text} That is also a member's name.", answers)
        else:
            findings.notes.add("", text)
    choices = replace(choices, columns={**usual.columns, **given}, tabs={**usual.tabs, **choices.tabs})
    skipped = [name for name in names if choices.tabs.get(name) == "skip"]
    for name in skipped:
        findings.notes.add("", f"Tab {quoted(name)} is left out, as you said.")
    show(0.1)
    blocks = guess(tabs, choices, known, findings)
    drafts = _drafts([block for block in blocks if not block.left_out], choices, usual, known, findings)
    arrivals = _checked(drafts, Calendar(drafts, choices, usual, findings), club, findings, show)
    is_export = any(block.is_export for block in blocks)
    for block in blocks:
        if not (is_export and " standings" in block.tab.name):
            doubt_guesses(block, findings)
    if not arrivals and not findings.problems:
        findings.problems = Remarks(findings.doubts)  # one of those is why
        separators = [] if names else either("separator", ",", ";", "\t")
        findings.problems.add("", _NO_GAMES, [Answer("columns", None, "HEADING"), *separators])
    remembered = _to_remember(choices, blocks, findings)
    findings.doubts = Remarks(each for each in findings.doubts.items() if digest(each[0]) not in confirmed)
    is_whole = not skipped and not any(tab.hidden_rows for tab in tabs)
    arrivals = _without_summaries(arrivals, findings)
    return Reading(arrivals, findings, blocks, names, encoding, is_whole, remembered)


def _drafts(
    blocks: list[Block], choices: Choices, usual: Choices, known: Collection[str], findings: Findings
) -> list[Draft]:
    games = split_games(scores_of(blocks), choices, usual, findings)
    drafts = [draft for scores in games if (draft := draft_of(scores, findings)).cards]
    settle_kinds(drafts, choices, findings)
    for _, alike in groupby(drafts, lambda draft: draft.game.source.block.headings):
        if plain := [draft for draft in alike if not draft.is_exported]:
            numbers.settle_running(plain, choices, usual, findings)
            if "running" not in findings.problems:
                numbers.leave_out_figures(plain, choices, known)
            numbers.settle_zeros(plain, choices, usual, findings)
    return drafts


def _checked(
    drafts: list[Draft], calendar: Calendar, club: Club, findings: Findings, show: Progress
) -> list[Arrival]:
    arrivals = []
    so_far: dict[str, Counter[str]] = defaultdict(Counter)  # each tab's strokes, by player
    # Until these are answered, a fault in a score may be no fault.
    are_scores = not {"running", "rows"} & findings.problems.keys()
    for index, draft in enumerate(drafts):
        if index % 250 == 0:
            show(0.4 + 0.6 * index / len(drafts))
        played = calendar.played(draft, club)
        if draft.kind and are_scores and len(findings.problems) <= MOST_LISTED:
            checked = Checks(draft, draft.kind, so_far[draft.game.source.tab], findings).checked()
            if checked and played:
                record, scores = checked
                cell = draft.game.about.get(Field.ID) if draft.is_exported else None
                code, is_exact = cell.text if cell else None, Field.OFFSET in draft.game.about
                arrivals.append(Arrival(record, played, *scores[:2], draft.where, code, is_exact))
    return arrivals


def _without_summaries(arrivals: list[Arrival], findings: Findings) -> list[Arrival]:
    """A workbook may list each night's totals as well as its scorecards."""

    def result(game: Arrival) -> Hashable:
        return game.record.kind, game.day, frozenset(zip(map(name_key, game.names), game.totals, strict=True))

    totals = [game for game in arrivals if game.record.totals_only and not game.code]
    in_full = {result(game) for game in arrivals if not game.record.totals_only} if totals else set()
    repeats = {game: None for game in totals if result(game) in in_full}
    for game in repeats:
        findings.notes.add(game.where, "These totals repeat a game that is given in full, and are left out.")
    return [game for game in arrivals if game not in repeats]


def _recall(tabs: list[Tab], past: Sequence[Remembered]) -> tuple[Choices, set[str]]:
    """What was said of sheets with most of these headings, and the doubts that were confirmed for them."""
    said: dict[str, Any] = {"columns": {}, "tabs": {}}
    confirmed: set[str] = set()
    tops = {frozenset(map(answer_key, row)) - {""} for tab in tabs for row in tab.rows[:30]}
    for headings, answers in reversed(past):
        if max((len(top.intersection(headings)) for top in tops), default=0) * 2 <= len(set(headings)):
            continue
        for subject, role in answers.get("columns", {}).items():
            # A column known by its letter may have moved.
            has_moved = "column " in answer_key(subject) and frozenset(headings) not in tops
            if not has_moved:
                said["columns"][answer_key(subject)] = role
        if "day_first" in answers:  # as release 1.1 kept it
            said["order"] = "day" if answers["day_first"] else "month"
        said |= {name: answers[name] for name in _REMEMBERED if name in answers}
        said["tabs"] |= answers.get("tabs", {})
        confirmed.update(answers.get("confirmed", ()))
    return Choices(**said), confirmed


def _to_remember(choices: Choices, blocks: list[Block], found: Findings) -> Remembered:
    columns = {s: role for s, role in choices.columns.items() if not s.rpartition("!")[2].startswith("row ")}
    answers = {name: getattr(choices, name) for name in (*_REMEMBERED, "tabs")}
    answers |= {"columns": columns, "confirmed": sorted(map(digest, found.doubts))}
    headings = next((block.headings for block in blocks if not block.left_out), ())
    kept = {name: answer for name, answer in answers.items() if answer}
    return Remembered([answer_key(text) for text in headings if text], kept)
