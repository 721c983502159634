"""Settling a block's columns by the numbers in them, and asking about those that stay in doubt."""

from collections.abc import Collection
from itertools import islice, pairwise
from statistics import fmean

from golfcore.games.names import name_key
from golfcore.sheets.cells import amount, is_blank, looks_like_score
from golfcore.sheets.files.grid import Row, Tab
from golfcore.sheets.findings import Findings, Question, place, quoted
from golfcore.sheets.layout.answers import AS_ANSWERED, column_name
from golfcore.sheets.layout.blocks import NO_HEADER
from golfcore.sheets.layout.figures import Series, figure_of, is_running_total
from golfcore.sheets.layout.model import Block, Mark, Shape
from golfcore.sheets.layout.players import SURNAMES, judge_players
from golfcore.sheets.words import Field, field_of, is_label, squeeze

SAMPLED = 300  # rows; enough for any figure to show, however long the sheet
_NO_NIGHT = "numbers with no date, beside the nights"
_PLACES = ("place", "pos", "position", "rank")
_STROKES = ("strokes", "shots", "score", "scores", "totalstrokes", "gross")


def settle_columns(tab: Tab, block: Block, roster: Collection[str], findings: Findings) -> None:
    """`roster` holds the players' name keys."""
    dates = block.having(Field.DATE, Field.DAY) if block.shape is Shape.GAME else []
    scored = (
        tab.rows[number - 1]
        for number, mark in zip(block.numbers(), block.rows, strict=True)
        if mark.role is Field.SCORE and (mark.hole or block.shape is not Shape.HOLE)
    )
    rows = list(islice(scored, SAMPLED))
    # A row with no date may be a foot, and a foot fits no column's figure.
    rows = [row for row in rows if all(any(map(str.isdigit, row[c])) for c in dates)] or rows
    series: dict[int, Series] = {column: [amount(row[column]) for row in rows] for column in block.columns}
    _settle_players(tab, block, rows, series, roster)
    players = block.having(Field.ONE_PLAYER)
    for column in block.having(Field.IGNORE):
        mark, heading = block.columns[column], block.headings[column]
        if not heading and all(is_blank(row[column]) for row in rows):
            later = (
                tab.rows[number - 1][column]
                for number in block.numbers()[SAMPLED:]
                if block.row(number).role is Field.SCORE
            )
            if not any(map(looks_like_score, filter(None, later))):
                del block.columns[column]
            elif players and mark.reason != AS_ANSWERED:
                block.columns[column] = _unused(block, column, players, series)
        elif mark.reason.startswith("not a heading") and any(looks_like_score(row[column]) for row in rows):
            block.columns[column] = _unused(block, column, players, series) if players else mark
    _doubt_rivals(block, series)
    _report(block, rows, findings)


def _settle_players(
    tab: Tab, block: Block, rows: list[Row], series: dict[int, Series], roster: Collection[str]
) -> None:
    labels = {}
    for column in block.having(Field.ONE_PLAYER):
        mark, heading = block.columns[column], block.headings[column]
        if mark.beside is not None:
            continue
        block.columns[column] = mark._replace(name=heading)
        cells = (tab.rows[number - 1][column] for number in block.numbers())
        if mark.reason == AS_ANSWERED or any(map(looks_like_score, cells)):
            labels[column] = heading
        elif not all(is_blank(row[column]) for row in rows):
            block.columns[column] = Mark(Field.IGNORE, "it holds no scores")
    answered = {column for column in labels if block.columns[column].reason == AS_ANSWERED}
    known = answered | {column for column, heading in labels.items() if name_key(heading) in roster}
    pars = next((series[column] for column in block.having(Field.PAR)), ())
    totals = block.shape is Shape.GAME
    for column, mark in judge_players(labels, series, known=known, totals=totals, pars=pars).items():
        block.columns[column] = mark._replace(reason=AS_ANSWERED) if column in answered else mark


def _unused(block: Block, column: int, players: list[int], series: dict[int, Series]) -> Mark:
    """A column of numbers among the players', with no heading or with one that means something else."""
    heading, scores = block.headings[column], [series[each] for each in players]
    if column - 1 in series and is_running_total(series[column], series[column - 1]):
        return Mark(Field.IGNORE, "a running total")
    if (heading or len(scores[0]) > 1) and (figure := figure_of(series[column], scores)):
        return Mark(Field.IGNORE, figure)
    if not heading:
        return Mark(Field.IGNORE, "numbers with no heading", not players[0] < column < players[-1] + 2)
    among = {column - 1, column + 1} <= set(players) and block.headings.count(heading) == 1
    doubtful = squeeze(heading) in SURNAMES or (among and field_of(heading) is not None)
    return Mark(Field.IGNORE, "a figure about the scores", not doubtful)


def _doubt_rivals(block: Block, series: dict[int, Series]) -> None:
    """Points may be the strokes or a league's reward for them, so they are sure only with no rival."""
    chosen = block.having(Field.TOTAL if block.shape is Shape.TOTAL else Field.SCORE)
    if block.shape not in (Shape.TOTAL, Shape.SCORE) or not chosen:
        return
    mark, heading = block.columns[chosen[0]], block.headings[chosen[0]]
    if mark.reason == AS_ANSWERED or squeeze(heading) in _STROKES or not mark.sure:
        return
    for column in block.having(Field.IGNORE):
        other, values = block.headings[column], series[column]
        unknown = other and field_of(other) is None and field_of(heading) is not Field.TOTAL
        if squeeze(other) in _PLACES and _rewards(series[chosen[0]], values):
            block.columns[chosen[0]] = mark._replace(
                reason="the best place has the most, as with league points", sure=False
            )
        is_rival = block.columns[column].reason != AS_ANSWERED and (unknown or squeeze(other) in _STROKES)
        if is_rival and any(values) and values != series[chosen[0]]:
            if is_label(heading):  # a night's own column is in no doubt
                block.columns[column] = Mark(Field.IGNORE, _NO_NIGHT, sure=False)
            else:
                block.columns[chosen[0]] = mark._replace(
                    reason=f"{quoted(other)} could be the score", sure=False
                )


def _rewards(scores: Series, places: Series) -> bool:
    firsts, seconds = ([s for s, at in zip(scores, places, strict=True) if s and at == n] for n in (1, 2))
    return bool(firsts and seconds) and fmean(firsts) > fmean(seconds)


def _report(block: Block, rows: list[Row], findings: Findings) -> None:
    seen: set[str] = set()
    for column, mark in block.columns.items():
        heading, where = block.headings[column], place(block.tab, block.header, column)
        subject = heading or column_name(column)
        findings.headings.setdefault(subject, str(mark))
        if mark.role is Field.IGNORE:
            findings.ignored[subject] = None
        if not mark.sure:
            findings.problems.ask(Question.ROLE, where, _doubt(heading, mark), subject, *likely_answers(mark))
        elif mark.name and name_key(mark.name) in seen:
            findings.problems.add(
                where, f"{quoted(heading)} heads two columns. Add an initial to tell two players apart."
            )
        seen.add(name_key(mark.name))
    for (hole, _), (following, column) in pairwise(sorted(block.numbered(Field.SCORE).items())):
        if following > hole + 1 and not all(is_blank(row[column]) for row in rows):
            findings.problems.add(
                place(block.tab, block.header, column),
                f"No column is headed as hole {hole + 1}, before this one. Correct the headings.",
            )


def likely_answers(mark: Mark) -> tuple[Field, ...]:
    if mark.reason == _NO_NIGHT:
        return (Field.IGNORE,)
    other = {Field.IGNORE: Field.ONE_PLAYER, Field.MONTH: Field.DAY, Field.HOLE: Field.ID}.get(
        mark.role, Field.IGNORE
    )
    return mark.role, other


def _doubt(heading: str, mark: Mark) -> str:
    if mark.reason == _NO_NIGHT:
        return f"{quoted(heading)} holds {mark.reason}. Ignore it, or head it with its date if it is a night."
    if mark.role is Field.IGNORE and not heading:
        return "This column has scores and no name. Give it one, or ignore it."
    if mark.role is Field.IGNORE:
        return f"{quoted(heading)} could be a player's name, or {mark.reason}. Say which."
    if field_of(heading) or mark.role is Field.MONTH:
        return f"{quoted(heading)} is read as {mark}, but {mark.reason}. Say what it holds."
    return f"{NO_HEADER} {quoted(heading)} is not a known heading, and {mark.reason}. Say what it is."
