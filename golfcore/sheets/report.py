"""A preview in words, as the page and the command both show it."""

from golfcore.clock import day_label
from golfcore.games.scorekeeping.tally import tally
from golfcore.sheets.layout.model import Block
from golfcore.sheets.words import Field
from golfcore.store.imports.arrivals import Arrival
from golfcore.store.imports.matching import Change, Decision, Plan
from golfcore.wording import counted, listed, number


def about_game(game: Arrival) -> str:
    record = game.record
    when = day_label(game.day) if game.played == game.day else f"{day_label(game.day)}, {game.played:%H:%M}"
    parts = [when, record.game.title]
    if record.holes:
        parts.append(counted(record.holes, record.game.hole_word))
    if record.totals_only:
        parts.append("totals only")
    return " · ".join(parts)


def result_of(change: Change, plan: Plan) -> str:
    """Such as `Ann 21, Bo 31. Ann wins.`"""
    game = change.game
    names = [plan.name_of(name) for name in game.names] if change.sheet else game.names
    totals = ("–" if total is None else number(total, "d") for total in game.totals)
    text = ", ".join(f"{name} {total}" for name, total in zip(names, totals, strict=True))
    winners = [names[seat] for seat in tally(game.record).first]
    if not winners or not game.record.finished:
        return f"{text}."
    return f"{text}. {listed(winners)} {'wins' if len(winners) == 1 else 'tie'}."


def what_changed(change: Change) -> str:
    if not change.held:
        return "Added"
    return "Changed" if change.sheet else "Removed"


def decisions_for(change: Change) -> dict[Decision, str]:
    if not change.held:
        return {Decision.TAKE: "Import it", Decision.KEEP: "Leave it out"}
    if not change.sheet:
        return {Decision.TAKE: "Void it", Decision.KEEP: "Keep it"}
    return {Decision.TAKE: "Take the sheet's", Decision.KEEP: "Keep the club's", Decision.ADD: "Keep both"}


def ignored_columns(blocks: list[Block]) -> list[str]:
    read = [block for block in blocks if not block.left_out and not block.is_export]
    return list(dict.fromkeys(block.column_subject(c) for block in read for c in block.having(Field.IGNORE)))


def shape_of(block: Block) -> str:
    """What one row holds."""
    has_player = block.having(Field.PLAYER) and not block.having(Field.ONE_PLAYER)
    if block.having(Field.HOLE):
        return "one score" if has_player else "a hole, with the players across"
    if block.holes_across:
        return "a player, with the holes across"
    return "a player's total" if has_player else "one number for each player"


def rows_to_show(block: Block) -> list[int]:
    """The first rows, the last, and one of each kind that is doubtful or left out."""
    odd = {mark: number for number, mark in block.rows.items() if mark.role is Field.IGNORE or not mark.sure}
    rows = {*block.numbers[:30], *block.numbers[-4:], *list(odd.values())[:20]}
    return [row for row in sorted(rows) if block.cells(row)]
