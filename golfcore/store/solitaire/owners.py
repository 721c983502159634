"""Whose Solitaire record it is."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Table

from golfcore.store.club.roles import Actor


class Owner(NamedTuple):
    """A player, on any device, with whatever `device_id` has played without a name."""

    player_id: int | None
    device_id: str = ""

    @classmethod
    def of(cls, actor: Actor) -> "Owner":
        return cls(actor.player_id, actor.device_id)

    def owns(self, table: Table) -> ColumnElement[bool]:
        nameless = (table.c.device_id == self.device_id) & table.c.player_id.is_(None)
        return nameless if self.player_id is None else nameless | (table.c.player_id == self.player_id)


def open_to(actor: Actor, table: Table) -> ColumnElement[bool]:
    """The rows of the device's player, and all of the device's own, since it may be shared."""
    return Owner.of(actor).owns(table) | (table.c.device_id == actor.device_id)
