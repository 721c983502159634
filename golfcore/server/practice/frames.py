"""All that the browser is told about a practice game: one frame for each step since a person last acted."""

from itertools import accumulate

from golfcore.display.scorecard import scorecard_html
from golfcore.games.practice.game import NEXT, SIT, Practice
from golfcore.games.practice.setup import practice_rules
from golfcore.games.scorekeeping.record import Record
from golfcore.games.scorekeeping.tally import Tally, tally
from golfcore.server.messages import Json
from golfcore.wording import listed


def view_of(game: Practice) -> Json:
    states = list(accumulate(game.steps, Practice.step, initial=Practice.replay(game.setup)))
    first = max((at + 1 for at, state in enumerate(states[:-1]) if not state.bot_due), default=0)
    # Only the last frame can end a hole, so the others share one scorecard.
    before, record = tally(states[first].record), game.record
    now = tally(record)
    said = [_said(states, at) for at in range(len(states) - 1, -1, -1) if states[at].hole == game.hole]
    return {
        "frames": [
            _frame(states, at, now if at == len(game.steps) else before) for at in range(first, len(states))
        ],
        "recent": list(filter(None, said))[: 2 * len(game.setup.names)],
        "scorecard": scorecard_html(record, now),
    }


def _mover(states: list[Practice], at: int) -> int | None:
    """The seat whose move or penalty led to a state. Dealing, sitting down and the free look are neither."""
    before = states[at - 1]
    return None if at == 0 or not before.deal.awaits_move or states[at].steps[-1] == SIT else before.due


def _is_fresh_deal(game: Practice) -> bool:
    return game.steps[-1:] in ((), (NEXT,))


def _said(states: list[Practice], at: int) -> str:
    """The step that led to a state, in words that the whole table may hear."""
    game, mover = states[at], _mover(states, at)
    if _is_fresh_deal(game):
        record = game.setup.blank_record
        leader = game.setup.names[record.leaders()[game.hole - 1]]
        return f"{leader} {practice_rules(record.kind).opening}"
    return "" if mover is None else f"{game.setup.names[mover]} {game.deal.deed(game.steps[-1])}"


def _frame(states: list[Practice], at: int, card: Tally) -> Json:
    game, mover = states[at], _mover(states, at)
    setup, record = game.setup, game.setup.blank_record
    drawn = game.deal.frame(setup.names, game.viewer, mover)
    for seat, (shown, player) in enumerate(zip(drawn["seats"], card.players, strict=True)):
        shown |= {"name": setup.names[seat], "total": player.total, "due": seat == game.due}
        if score := player.scores.get(game.hole):
            shown |= {"score": score.strokes, "status": score.note, "won": seat in card.winners[game.hole]}
    holder = next(iter(setup.people), 0) if game.holder is None else game.holder
    return {
        **drawn,
        **_waiting_for(game, record, card),
        "at": at,
        "title": f"{record.game.hole_word.title()} {game.hole} of {setup.holes}",
        "said": _said(states, at),
        "dealt": _is_fresh_deal(game),
        "bottom": game.due if game.needs_passing else holder,
    }


def _waiting_for(game: Practice, record: Record, card: Tally) -> Json:
    """The phases that every game has. In any other, the game's own phase and prompt stand."""
    word = record.game.hole_word
    if game.is_over:
        total = card.players[card.first[0]].total
        return {"phase": "over", "prompt": f"{_won(game, card.first, 'the game')} with {total}."}
    if game.due is None:
        winners = sorted(card.winners[game.hole])
        prompt = _won(game, winners, f"the {word}") if winners else f"Nobody won the {word}"
        return {"phase": "shown", "prompt": f"{prompt}.", "next": f"Next {word}"}
    name = game.setup.names[game.due]
    if game.needs_passing:
        return {"phase": "pass", "prompt": f"Pass the device to {name}."}
    return {"phase": "watch", "prompt": f"{name} is playing."} if game.bot_due else {}


def _won(game: Practice, seats: list[int], what: str) -> str:
    names = listed([game.setup.names[seat] for seat in seats])
    return f"{names} {'won' if len(seats) == 1 else 'shared'} {what}"
