"""Holding a sheet's own Winner column against its totals."""

from golfcore.games.names import name_key
from golfcore.sheets.cells import added_up
from golfcore.sheets.files.grid import Tab
from golfcore.sheets.findings import Findings, Question, place, quoted
from golfcore.sheets.layout.answers import AS_ANSWERED
from golfcore.sheets.layout.model import Block, Shape
from golfcore.sheets.words import Field, squeeze

_WINNER = (
    "winner",
    "winnername",
    "wonby",
    "sieger",
    "gewinner",
    "gagnant",
    "vainqueur",
    "ganador",
    "winnaar",
)


def check_winners(tab: Tab, block: Block, findings: Findings) -> None:
    for column, mark in block.columns.items() if block.shape is Shape.GAME and not block.running else ():
        if squeeze(block.headings[column]) in _WINNER and mark.reason != AS_ANSWERED:
            _check(tab, block, column, findings)


def _check(tab: Tab, block: Block, column: int, findings: Findings) -> None:
    players = {c: block.columns[c] for c in block.having(Field.ONE_PLAYER)}
    for number in block.numbers():
        row = tab.rows[number - 1]
        if block.row(number).role is not Field.SCORE or not (winner := row[column]):
            continue
        # A total of 0 may mean that they did not play.
        totals = [
            (total, mark.name if mark.beside is None else row[mark.beside])
            for c, mark in players.items()
            if (total := added_up(row[c]))
        ]
        own = next((total for total, name in totals if name_key(name) == name_key(winner)), None)
        if own is None or own == (best := min(totals))[0]:
            continue
        heading, where = block.headings[column], place(block.tab, number, column)
        text = f"{winner} is under {quoted(heading)} with {own}, but {best[1]} has {best[0]}."
        if block.columns[column].role is Field.PLAYER:
            findings.problems.add(where, f"{text} The lowest wins, so correct the names or the scores.")
        else:
            advice = "The lowest wins, so correct the row, or ignore the column."
            findings.problems.ask(Question.ROLE, where, f"{text} {advice}", heading, Field.IGNORE)
