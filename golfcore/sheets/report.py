"""A preview in words, as the page and the command both show it."""

from collections import Counter
from collections.abc import Iterator

from golfcore.clock import day_label
from golfcore.games.scorekeeping.tally import tally
from golfcore.sheets.importing import Preview
from golfcore.sheets.layout.model import Block
from golfcore.sheets.words import Field
from golfcore.store.imports.matching import Change, Decision, Plan
from golfcore.wording import counted, listed, number


def outcome(preview: Preview, *, is_done: bool) -> Iterator[str]:
    """What an import does to the club's games."""
    if games := preview.games:
        kinds = Counter(game.record.game.title for game in games)
        days = sorted({game.day for game in games})
        span = f"on {days[0]}" if len(days) == 1 else f"from {days[0]} to {days[-1]}"
        each = ", ".join(f"{count:,} of {title}" for title, count in kinds.items())
        yield f"{'Imported' if is_done else 'Would import'} {counted(len(games), 'game')} {span}: {each}."
    else:
        yield "Nothing new to import."
    changes = preview.plan.changes
    if voided := sum(1 for change in changes if change.voids):
        verb = "Voided" if is_done else "Would void"
        yield f"{verb} {counted(voided, 'game')} that the sheet corrects or no longer has."
    if kept := [change for change in changes if change.held and change.decision is Decision.KEEP]:
        yield f"Kept as the club has it: {counted(len(kept), 'game')}."
        yield from (f"  {about_game(change)}: {change.difference}." for change in kept if change.is_guarded)


def asides(preview: Preview) -> Iterator[str]:
    """What else there is to know, whether or not the import goes ahead."""
    if preview.plan.known:
        yield f"Already in the club: {counted(preview.plan.known, 'game')}."
    if preview.new_players:
        yield f"New players: {', '.join(preview.new_players)}."
    if ignored := ignored_columns(preview.reading.blocks):
        yield f"Ignored columns: {', '.join(ignored)}."
    yield from (f"Note: {line}" for line in preview.findings.notes.lines())


def about_game(change: Change) -> str:
    game = change.club or change.game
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
    return {Decision.TAKE: "Use the sheet's", Decision.KEEP: "Keep the club's", Decision.ADD: "Keep both"}


def ignored_columns(blocks: list[Block]) -> list[str]:
    read = [block for block in blocks if not block.left_out and not block.is_export]
    return list(dict.fromkeys(block.column_subject(c) for block in read for c in block.having(Field.IGNORE)))


def shape_of(block: Block) -> str:
    has_player = block.having(Field.PLAYER) and not block.having(Field.ONE_PLAYER)
    if block.having(Field.HOLE):
        return "Each row is one score." if has_player else "Each row is a hole, with the players across."
    if block.holes_across:
        return "Each row is a player, with the holes across."
    return "Each row is a player's total." if has_player else "Each row has one number for each player."


def rows_to_show(block: Block) -> list[int]:
    """The first rows, the last, and one of each kind that is doubtful or left out."""
    odd = {mark: number for number, mark in block.rows.items() if mark.role is Field.IGNORE or not mark.sure}
    rows = {*block.numbers[:30], *block.numbers[-4:], *list(odd.values())[:20]}
    return [row for row in sorted(rows) if block.cells(row)]
