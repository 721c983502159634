"""What every page and every request begins with: the database, the club, and who is asking."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from starlette.requests import HTTPConnection

from golfcore.errors import NotAllowed
from golfcore.server import binding
from golfcore.server.club_database import club_database
from golfcore.server.device_cookie import COOKIE, device_secret
from golfcore.store.club import access
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import Club, load_club
from golfcore.store.db.database import Database

DEMO_VARIABLE = "GOLF_DEMO"  # set by `golf --demo` for its own process


@dataclass(frozen=True)
class Visit:
    database: Database
    actor: Actor
    club: Club
    is_local: bool  # from this computer's own browser, to a server that no other can reach

    @property
    def has_roles(self) -> bool:
        """False for one user on one computer, who is admin and never hears of invites or passphrases."""
        return not self.is_local or access.has_passphrase(self.database)

    @property
    def may_see_standings(self) -> bool:
        return self.actor.is_member or access.load_access(self.database).is_public

    @property
    def way_in(self) -> str:
        """What a visitor must do to see the club."""
        if not access.has_passphrase(self.database):
            return access.NO_PASSPHRASE
        return "To see this club, open its invite link, or scan the QR code on a member's Club page."

    def require_invite(self) -> None:
        if not self.actor.is_member:
            raise NotAllowed(self.way_in)

    @contextmanager
    def snapshot(self) -> Iterator["Visit"]:
        """Inside it, every read sees the club at one moment, and so does the visit that it gives."""
        with self.database.snapshot() as connection:
            yield replace(self, club=load_club(connection))


def visit_from(cookie: object, *, is_local: bool) -> Visit:
    """The visit of the device with this cookie. One without a cookie is a stranger each time."""
    database = club_database()
    with database.read() as connection:
        actor = access.identify(connection, device_secret(cookie), is_local=is_local)
        return Visit(database, actor, load_club(connection), is_local)


def request_visit(request: HTTPConnection) -> Visit:
    return visit_from(request.cookies.get(COOKIE), is_local=binding.is_local(request.headers))


def serving_demo() -> bool:
    return DEMO_VARIABLE in os.environ
