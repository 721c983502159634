"""What the keypad sees of a game, and what it may send."""

from dataclasses import asdict, replace
from datetime import date
from functools import lru_cache

from golfcore.errors import NotAllowed
from golfcore.games.scorekeeping.tally import tally
from golfcore.store.club.roles import Actor
from golfcore.store.scorecards import game_changes
from golfcore.store.scorecards.change_log import undoable_changes
from golfcore.store.scorecards.entries import Edit, cell_value, flat, save_edit
from golfcore.store.scorecards.games import Cell, StoredGame, load_game, read_game_row
from golfcore.ui.score import words
from golfcore.ui.scorecard import scorecard_html
from golfcore.ui.server.channel import Channel
from golfcore.ui.server.messages import Discard, EditCell, Finish, GameAction, Json, Reopen
from golfcore.ui.visit import Visit


def _stamp(visit: Visit, code: str) -> str:
    with visit.database.read() as connection:
        revision = read_game_row(connection, code).revision
    return f"{revision} {visit.club.revision} {visit.club.today()} {visit.actor.role}"


def why_locked(visit: Visit, game: StoredGame) -> str | None:
    try:
        game.require_changeable(visit.actor, visit.club)
    except NotAllowed as refusal:
        return str(refusal)
    return None


def _view(visit: Visit, code: str) -> Json:
    with visit.database.read() as connection:
        row = read_game_row(connection, code)
        undoable = undoable_changes(connection, row.id, visit.actor)
    anyone_of_that_role = replace(visit, actor=Actor("", "", visit.actor.role))
    return _shared_view(anyone_of_that_role, code, row.revision, visit.club.today()) | {
        "undoable": [
            {"id": c.uid, "seat": c.seat, "hole": c.hole, "before": c.before, "value": c.after}
            for c in undoable
        ]
    }


@lru_cache(maxsize=128)
def _shared_view(visit: Visit, code: str, _revision: int, _today: date) -> Json:
    """What every phone at the table sees alike, worked out once for all of them."""
    game = load_game(visit.database, code)
    record, card, locked = game.record, tally(game.record), why_locked(visit, game)
    cells = {}
    scored: dict[Cell, str] = {
        (seat, hole): "" for seat, player in enumerate(card.players) for hole in player.scores
    }
    for (seat, hole), version in (scored | game.versions).items():
        value = cell_value(record, seat, hole)
        score = None if seat is None else card.players[seat].scores.get(hole)
        cells[f"{'hole' if seat is None else seat}:{hole}"] = {
            "value": flat(value),
            "version": version,
            "strokes": score and score.strokes,
        }
    return {
        "kind": record.kind,
        "title": words.describe(record),
        "when": words.when(game, visit.club),
        "word": record.game.hole_word,
        "lead_verb": record.game.lead_verb,
        "holes": len(record.hole_numbers),
        "rules": record.rules,
        "house_rules": words.house_rules(record),
        "seats": [asdict(seat) for seat in record.seats],
        "leaders": record.leaders(),
        "cells": cells,
        "complete": card.complete,
        "hole_results": {hole: words.hole_result(record, card, hole) for hole in card.complete},
        "headline": words.headline(record, card),
        "result_text": words.result_text(game, card, visit.club) if record.finished else None,
        "finished": record.finished,
        "void": game.void,
        "locked": locked,
        "is_member": visit.actor.is_member,
        "scorecard": scorecard_html(record, card, tappable=not locked and not game.void),
    }


def _apply(visit: Visit, code: str, action: GameAction) -> None:
    match action:
        case Finish():
            game_changes.finish_game(visit.database, visit.actor, code, action.id)
        case Reopen():
            game_changes.reopen_game(visit.database, visit.actor, code, action.id)
        case Discard():
            game_changes.set_void(visit.database, visit.actor, code, void=True, uid=action.id)
        case EditCell():
            edit = Edit(
                action.id, action.hole, action.seat, action.parsed_value(), action.seen, action.undoes
            )
            save_edit(visit.database, visit.actor, code, edit)


GAME_CHANNEL = Channel("game", _stamp, _view, _apply, GameAction)
