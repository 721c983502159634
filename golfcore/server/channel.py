"""How a component talks to Python: it posts its actions, and hears their fate and the new view."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from golfcore.errors import ClubhouseError, InvalidEntry, StoreError
from golfcore.server.messages import Json, Message, parse
from golfcore.server.visit import Visit
from golfcore.store.scorecards.entries import Conflict
from golfcore.store.scorecards.new_games import CodeTaken

_MOST_ACTIONS = 200


@dataclass(frozen=True)
class Channel:
    """Each function takes the visit, and the key that names one game."""

    name: str
    # Cheap, and different whenever the view is. Raises a ClubhouseError for an unknown key.
    stamp: Callable[[Visit, str], str]
    view: Callable[[Visit, str], Json]
    # Must do nothing for an action that it has already applied, since a lost answer causes a resend.
    # Anything that it returns is news, which the sender is shown until they dismiss it.
    apply: Callable[[Visit, str, Any], str | None] | None = None
    actions: Any = None  # the type that `apply` is handed
    # Answers a slow question, such as a hint, without holding up any action.
    consult: Callable[[Visit, str, Any], Json] | None = None
    questions: Any = Json  # the type that `consult` is handed
    # Given the sender's stamp: the new one, and the fields of the view that may have changed since, with
    # only those `cells` that have. None when it takes the whole view.
    patch: Callable[[Visit, str, str], tuple[str, Json] | None] | None = None

    def opening(self, visit: Visit, key: str) -> Json:
        """What `Link.open` needs in the browser, with a first view so that it paints at once."""
        return {
            "channel": self.name,
            "key": key,
            "stamp": self.stamp(visit, key),
            "view": self.view(visit, key),
        }

    def answer(self, visit: Visit, key: str, question: Json) -> Json:
        if self.consult is None:
            raise ClubhouseError("This screen takes no questions.")
        return self.consult(visit, key, parse(question, self.questions))

    def sync(self, visit: Visit, key: str, message: Message) -> Json:
        actions = message.actions[:_MOST_ACTIONS]
        try:
            outcomes = {action["id"]: self._outcome(visit, key, action) for action in actions}
        except CodeTaken:
            return {"outcomes": {}, "taken": True}  # the browser sends it all again, under a key of its own
        try:
            return {"outcomes": outcomes, "view": None} | self._changes(visit, key, message)
        except InvalidEntry as unknown:
            # No verdicts, so the browser keeps it all, for another club or until it may start the game.
            raise InvalidEntry(next(iter(outcomes.values()), {}).get("message", str(unknown))) from None

    def _changes(self, visit: Visit, key: str, message: Message) -> Json:
        seen = message.stamp
        if seen and message.takes_patches and self.patch and (patched := self.patch(visit, key, seen)):
            stamp, patch = patched
            return {"stamp": stamp} | ({} if stamp == seen else {"patch": patch})
        stamp = self.stamp(visit, key)  # before the view, so that the next poll catches a write between them
        return {"stamp": stamp} | ({} if stamp == seen else {"view": self.view(visit, key)})

    def _outcome(self, visit: Visit, key: str, action: Json) -> Json:
        try:
            if self.apply is None:
                raise ClubhouseError("This screen only shows scores.")
            news = self.apply(visit, key, parse(action, self.actions))
        except (StoreError, CodeTaken):
            raise  # no verdict on the action: the browser keeps it and tries again
        except Conflict as conflict:
            return {"status": "conflict", "message": str(conflict), "device": conflict.device_name}
        except ClubhouseError as error:
            return {"status": "refused", "message": str(error)}
        except Exception:
            # One action that cannot be handled must not block those queued behind it.
            logging.getLogger(__name__).exception("An action on the %s channel failed", self.name)
            return {
                "status": "refused",
                "message": "The server could not make sense of this. Reload the page.",
            }
        return {"status": "saved", "message": news} if news else {"status": "saved"}
