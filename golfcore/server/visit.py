"""What every page and every request begins with: the database, the club, and who is asking."""

import os
from dataclasses import dataclass

from golfcore.server import binding
from golfcore.server.club_database import club_database
from golfcore.server.device_cookie import new_secret, secret_in
from golfcore.store.club import access
from golfcore.store.club.roles import Actor
from golfcore.store.club.settings import Club, read_club
from golfcore.store.db.database import Database
from golfcore.store.opening import URL_VARIABLE

DEMO_VARIABLE = "GOLF_DEMO"  # set by `golf --demo` for its own process


@dataclass(frozen=True)
class Visit:
    database: Database
    actor: Actor
    club: Club

    @property
    def has_roles(self) -> bool:
        """False for one user on one computer, who is admin and never hears of invites or passphrases."""
        return not binding.loopback_only() or access.has_passphrase(self.database)


def visit_from(cookie: object) -> Visit:
    """The visit of the device with this cookie. One without a cookie is a stranger each time."""
    database = club_database()
    with database.read() as connection:
        actor = access.identify(
            connection, secret_in(cookie) or new_secret(), loopback_only=binding.loopback_only()
        )
        return Visit(database, actor, read_club(connection))


def serving_postgres() -> bool:
    """Whether a request may spend most of its time waiting for the network, and not the GIL."""
    return os.environ.get(URL_VARIABLE, "").startswith("postgres")


def serving_demo() -> bool:
    return DEMO_VARIABLE in os.environ
