"""How a component talks to Python: it posts its actions, and hears their fate and the new view."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec import to_builtins

from golfcore.errors import ClubhouseError, InvalidEntry, StoreError
from golfcore.server.messages import Json, Message, Version, checksum, parse
from golfcore.server.visit import Visit
from golfcore.store.actions import Action
from golfcore.store.club.settings import Club
from golfcore.store.db.database import Connection
from golfcore.store.scorecards.entries import Conflict
from golfcore.store.scorecards.new_games import CodeTaken

# Other phones wait while a request is handled, so what is left over gets no verdict, and is sent again.
_MOST_WORK = 200


def changed_fields(view: Json, version: Version, seen: Version | None) -> Json | None:
    """None if the view that was seen had other fields. The first checksum is of their names."""
    if seen is None or seen.parts[:1] != version.parts[:1]:
        return None
    both = zip(view, version.parts[1:], seen.parts[1:], strict=False)
    return {name: view[name] for name, now, before in both if now != before}


@dataclass(frozen=True)
class Channel:
    """Each function takes the visit, and the key that names one game. A view is made from one snapshot."""

    name: str
    view: Callable[[Visit, str], Json]  # raises a ClubhouseError for an unknown key
    # Must do nothing for an action that it has already applied, since a lost answer causes a resend.
    # Anything that it returns is news, which the sender is shown until they dismiss it.
    apply: Callable[[Visit, str, Any], str | None] | None = None
    actions: Any = None  # the type that `apply` is handed
    # Answers a slow question, such as a hint, without holding up any action.
    consult: Callable[[Visit, str, Any], Json] | None = None
    questions: Any = Json  # the type that `consult` is handed
    takes_visitors: bool = False
    # For a view that others change: by key, a text that changes when those who follow it should be told.
    stamps: Callable[[Connection, Club, list[str]], dict[str, str]] | None = None
    pace: float = 0  # the fewest seconds between two tellings
    is_shared: bool = False  # whether every member sees the same view
    # Stands in for `changed_fields`, where the whole view would cost too much to work out each time.
    patch: Callable[[Visit, str, Version | None], tuple[Version, Json | None]] | None = None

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
                return {"outcomes": outcomes} | self.changes(now, key, message.version)
        except InvalidEntry as unknown:
            # No verdicts, so the browser keeps it all, for another club or until it may start the game.
            raise InvalidEntry(next(iter(outcomes.values()), {}).get("message", str(unknown))) from None

    def changes(self, visit: Visit, key: str, seen: Version | None) -> Json:
        """The view's version, and either the view or a patch to the one that was seen."""
        if self.patch:
            version, patch = self.patch(visit, key, seen)
            view = self.view(visit, key) if patch is None else None
        else:
            view = self.view(visit, key)
            version = Version(self._stamp(visit, key), (checksum(*view), *map(checksum, view.values())))
            patch = changed_fields(view, version, seen)
        reply = {"version": to_builtins(version), "view": view if patch is None else None}
        return reply | {"patch": patch} if patch else reply

    def _stamp(self, visit: Visit, key: str) -> str:
        if self.stamps is None:
            return ""
        with visit.database.read() as connection:
            return self.stamps(connection, visit.club, [key])[key]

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
            return {"status": "refused", "message": "The server could not follow this. Reload the page."}
        return {"status": "saved", "message": news} if news else {"status": "saved"}
