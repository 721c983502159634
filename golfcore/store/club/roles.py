"""Who is asking. Every write takes an Actor and checks its role."""

from dataclasses import dataclass
from enum import IntEnum

from golfcore.errors import NotAllowed


class Role(IntEnum):
    VISITOR = 0
    MEMBER = 1
    ADMIN = 2


@dataclass(frozen=True)
class Actor:
    device_id: str
    device_name: str
    role: Role
    player_id: int | None = None  # whose device it is; a visitor's is nobody's

    @property
    def is_member(self) -> bool:
        return self.role >= Role.MEMBER

    @property
    def is_admin(self) -> bool:
        return self.role >= Role.ADMIN

    def require_member(self, to: str) -> None:
        if not self.is_member:
            raise NotAllowed(f"Only a member can {to}. Open the club's invite link, or scan its QR code.")

    def require_admin(self, to: str) -> None:
        if not self.is_admin:
            raise NotAllowed(f"Only an admin can {to}. Enter the passphrase on the Club page.")


NOBODY = Actor("nobody", "Nobody", Role.VISITOR)
# Whoever can run commands here can already open the database.
COMMAND_LINE = Actor("command-line", "Command line", Role.ADMIN)
