"""How a component talks to Python: it posts its actions, and hears their fate and the new view."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import asdict

from golfcore.errors import ClubhouseError, InvalidEntry, StoreError
from golfcore.server.messages import Json, Message, Version, parse
from golfcore.server.visit import Visit
from golfcore.store.actions import Action
from golfcore.store.scorecards.entries import Conflict
from golfcore.store.scorecards.new_games import CodeTaken

# Other phones wait while a request is handled, so what is left over gets no verdict, and is sent again.
_MOST_WORK = 200


@dataclass(frozen=True)
class Channel:
    """Each function takes the visit, and the key that names one game. A view is made from one snapshot."""

    name: str
    view: Callable[[Visit, str], Json]  # raises a ClubhouseError for an unknown key
    # Cheap, and different whenever the view is. Without it, whoever asks is sent the view.
    version: Callable[[Visit, str], Version] | None = None
    # Must do nothing for an action that it has already applied, since a lost answer causes a resend.
    # Anything that it returns is news, which the sender is shown until they dismiss it.
    apply: Callable[[Visit, str, Any], str | None] | None = None
    actions: Any = None  # the type that `apply` is handed
    # Answers a slow question, such as a hint, without holding up any action.
    consult: Callable[[Visit, str, Any], Json] | None = None
    questions: Any = Json  # the type that `consult` is handed
    # Given the sender's version and the present one: the fields of the view that may have changed, with
    # only those `cells` that have. None when it takes the whole view.
    patch: Callable[[Visit, str, Version, Version], Json | None] | None = None
    takes_visitors: bool = False

    def admit(self, visit: Visit) -> None:
        if not self.takes_visitors:
            visit.require_invite()

    def opening(self, visit: Visit, key: str) -> Json:
        """What `Link.open` needs in the browser, with a first view so that it paints at once."""
        self.admit(visit)
        with visit.snapshot() as now:
            return {"channel": self.name, "key": key, "view": self.view(now, key)}

    def answer(self, visit: Visit, key: str, question: Json) -> Json:
        self.admit(visit)
        if self.consult is None:
            raise ClubhouseError("This screen takes no questions.")
        return self.consult(visit, key, parse(question, self.questions))

    def sync(self, visit: Visit, key: str, message: Message) -> Json:
        self.admit(visit)
        try:
            outcomes = self._outcomes(visit, key, message.actions)
        except CodeTaken:
            return {"outcomes": {}, "taken": True}  # the browser sends it all again, under a key of its own
        try:
            with visit.snapshot() as now:
                return {"outcomes": outcomes, "view": None} | self._changes(now, key, message.version)
        except InvalidEntry as unknown:
            # No verdicts, so the browser keeps it all, for another club or until it may start the game.
            raise InvalidEntry(next(iter(outcomes.values()), {}).get("message", str(unknown))) from None

    def _changes(self, visit: Visit, key: str, seen: Version | None) -> Json:
        if self.version is None:
            return {"view": self.view(visit, key)}
        version = self.version(visit, key)
        reply = {"version": asdict(version)}
        if version == seen:
            return reply
        patch = self.patch(visit, key, seen, version) if self.patch and seen else None
        return reply | ({"view": self.view(visit, key)} if patch is None else {"patch": patch})

    def _outcomes(self, visit: Visit, key: str, actions: list[Json]) -> dict[str, Json]:
        outcomes = {}
        work = 0
        for sent in actions:
            if work >= _MOST_WORK:
                break
            try:
                if self.apply is None:
                    raise InvalidEntry("This screen only shows scores.")
                action: Action = parse(sent, self.actions)
            except InvalidEntry as error:
                outcomes[sent["id"]] = {"status": "refused", "message": str(error)}
                continue
            work += max(1, action.cost)
            outcomes[sent["id"]] = self._outcome(partial(self.apply, visit, key, action))
        return outcomes

    def _outcome(self, apply: Callable[[], str | None]) -> Json:
        try:
            news = apply()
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
