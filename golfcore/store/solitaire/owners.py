"""Whose Solitaire record it is."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Table

from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import find_player
from golfcore.store.db.database import Database


class Owner(NamedTuple):
    """A player, on any device; or with no player, whoever plays on this device without a name."""

    player_id: int | None
    device_id: str = ""

    def owns(self, table: Table) -> ColumnElement[bool]:
        if self.player_id is None:
            return (table.c.device_id == self.device_id) & table.c.player_id.is_(None)
        return table.c.player_id == self.player_id


def owner_named(database: Database, actor: Actor, name: str | None) -> Owner:
    """A visitor, or a name that is not yet on the roster, has the device's record."""
    if not name or not actor.is_member:
        return Owner(None, actor.device_id)
    with database.read() as connection:
        return Owner(find_player(connection, name), actor.device_id)
