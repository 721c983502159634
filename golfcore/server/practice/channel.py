"""The practice table's line to the browser: steps in, frames and the coach's advice out."""

from golfcore.errors import IllegalMove
from golfcore.server.channel import Channel
from golfcore.server.messages import Json, PracticeStep
from golfcore.server.practice.frames import view_of
from golfcore.server.visit import Visit
from golfcore.store import practice


def _view(visit: Visit, code: str) -> Json:
    return view_of(practice.load_practice(visit.database, code, visit.actor))


def _apply(visit: Visit, code: str, action: PracticeStep) -> None:
    practice.take_step(
        visit.database, visit.actor, code, action.step, revision=action.at, action_id=action.id
    )


def _coach(visit: Visit, code: str, _question: Json) -> Json:
    game = practice.load_practice(visit.database, code, visit.actor)
    # Advice names cards, so it is only for the person who is holding the device.
    if game.due is None or game.due != game.viewer or not game.deal.awaits_move:
        raise IllegalMove("The coach speaks only when it is your move.")
    return {"at": len(game.steps), **game.deal.advice()}


CHANNEL = Channel("practice", _view, _apply, PracticeStep, _coach, takes_visitors=True)
