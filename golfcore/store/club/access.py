"""Devices and their roles: the invite that makes a member, the passphrase that makes an admin."""

import hashlib
import hmac
import math
import secrets
import unicodedata
from dataclasses import replace
from datetime import timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, insert, select, true, update

from golfcore import clock
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.games.names import clean_name
from golfcore.store.club.roles import Actor, Role
from golfcore.store.db.database import Database
from golfcore.store.db.prepared import Prepared
from golfcore.store.db.schema.club import access, device_players, devices, players

MIN_PASSPHRASE = 8
FREE_TRIES = 3
LONGEST_WAIT_SECONDS = 300
LONGEST_PASSPHRASE = 1000
NO_PASSPHRASE = "This club has no passphrase yet: to use it from here, run “golf passphrase” on its computer."
_SCRYPT_COST = 2**15
_EASY_TO_READ = "abcdefghjkmnpqrstuvwxyz23456789"

_WHO = Prepared(
    select(access.c.passphrase_hash, devices.c.name, devices.c.role)
    .add_columns(players.c.id.label("player_id"), players.c.name.label("player"))
    .select_from(
        access.outerjoin(devices, devices.c.id == bindparam("device"))
        .outerjoin(device_players, device_players.c.device_id == bindparam("device"))
        .outerjoin(players, players.c.id == device_players.c.player_id)
    )
)


def random_code(length: int) -> str:
    base = len(_EASY_TO_READ)
    number = secrets.randbelow(base**length)  # one draw, since each is a call to the system
    return "".join([_EASY_TO_READ[number // base**place % base] for place in range(length)])


def is_code(text: str) -> bool:
    """Whether a phone may name a new game so."""
    return text.isascii() and text.isalnum() and 10 <= len(text) <= 40


def found_access(connection: Connection) -> None:
    if connection.execute(select(access)).first() is None:
        connection.execute(insert(access).values(id=1, invite=random_code(16), wrong_tries=0))


def identify(connection: Connection, cookie: str, *, is_local: bool) -> Actor:
    """The actor behind a device cookie. With no passphrase, the server's own computer is admin."""
    device_id = hashlib.sha256(cookie.encode(errors="replace")).hexdigest()[:32]
    row = _WHO.first(connection, device=device_id)
    if is_local and row.passphrase_hash is None:
        return Actor(device_id, row.name or "This computer", Role.ADMIN, row.player_id)
    role = Role(row.role or Role.VISITOR)
    if role == Role.VISITOR or row.player is None:
        return Actor(device_id, row.name or f"Device {device_id[:4].upper()}", role)
    return Actor(device_id, row.name or f"{row.player}’s phone", role, row.player_id)


def load_access(database: Database) -> Row[Any]:
    return database.rows(select(access))[0]


def has_passphrase(database: Database) -> bool:
    return load_access(database).passphrase_hash is not None


def set_public(database: Database, actor: Actor, *, public: bool) -> None:
    actor.require_admin("choose who reads the standings")
    with database.write() as connection:
        connection.execute(update(access).values(is_public=public))


def current_invite(database: Database, actor: Actor) -> str:
    actor.require_member("see the invite link")
    return str(load_access(database).invite)


def join(database: Database, actor: Actor, invite: str) -> None:
    if actor.is_member:
        return
    with database.write() as connection:
        if not hmac.compare_digest(invite.encode(errors="replace"), load_access(database).invite.encode()):
            raise NotAllowed("That invite link is no longer valid. Ask a member for the new one.")
        _save_device(connection, actor, role=Role.MEMBER)


def as_it_is_now(database: Database, actor: Actor) -> Actor:
    """The device may have joined, or said whose it is, since it was identified."""
    with database.read() as connection:
        row = _WHO.first(connection, device=actor.device_id)
    role = max(actor.role, Role(row.role or Role.VISITOR))
    return replace(actor, role=role, player_id=None if role == Role.VISITOR else row.player_id)


def renew_invite(database: Database, actor: Actor, *, remove_members: bool = False) -> None:
    actor.require_admin("make a new invite link")
    with database.write() as connection:
        connection.execute(update(access).values(invite=random_code(16)))
        if remove_members:
            connection.execute(update(devices).where(devices.c.role == Role.MEMBER).values(role=Role.VISITOR))


def name_device(database: Database, actor: Actor, name: str) -> None:
    actor.require_member("name a device")
    with database.write() as connection:
        _save_device(connection, actor, name=clean_name(name, of="device"))


def set_passphrase(database: Database, actor: Actor, passphrase: str | None) -> None:
    """Set or clear it. Every other admin device becomes a member until it enters the new one."""
    actor.require_admin("change the passphrase")
    if passphrase is not None and len(passphrase.strip()) < MIN_PASSPHRASE:
        raise InvalidEntry(f"A passphrase needs at least {MIN_PASSPHRASE} characters.")
    hashed = passphrase and _hash(passphrase, secrets.token_hex(16), _SCRYPT_COST)
    with database.write() as connection:
        connection.execute(update(access).values(passphrase_hash=hashed, wrong_tries=0, next_try_at=None))
        others = (devices.c.role == Role.ADMIN) & (devices.c.id != actor.device_id if hashed else true())
        connection.execute(update(devices).where(others).values(role=Role.MEMBER))


def make_passphrase(database: Database, actor: Actor) -> str:
    passphrase = "-".join(random_code(4) for _ in range(3))
    set_passphrase(database, actor, passphrase)
    return passphrase


def sign_in(database: Database, actor: Actor, passphrase: str) -> None:
    stored = _count_try(database)
    _, cost, salt, _ = stored.split("$")
    # The slow hash runs between the two transactions, so that it never holds up a score.
    if not hmac.compare_digest(_hash(passphrase, salt, int(cost)), stored):
        raise NotAllowed("That is not the club's passphrase.")
    with database.write() as connection:
        connection.execute(update(access).values(wrong_tries=0, next_try_at=None))
        _save_device(connection, actor, role=Role.ADMIN)


def sign_out(database: Database, actor: Actor) -> None:
    actor.require_admin("sign out")
    with database.write() as connection:
        _save_device(connection, actor, role=Role.MEMBER)


def _count_try(database: Database) -> str:
    """Count a try as wrong before judging it, club-wide: a guesser can change cookie and address at will."""
    with database.write() as connection:
        row = load_access(database)
        if row.passphrase_hash is None:
            raise NotAllowed(NO_PASSPHRASE)
        seconds = (row.next_try_at - clock.now()).total_seconds() if row.next_try_at else 0
        if 0 < seconds <= _wait_after(row.wrong_tries):  # any longer, and the clock has been set back
            raise NotAllowed(f"Too many wrong tries. Wait {math.ceil(seconds)} seconds and try again.")
        tries = row.wrong_tries + 1
        next_try_at = clock.now() + timedelta(seconds=_wait_after(tries))
        connection.execute(update(access).values(wrong_tries=tries, next_try_at=next_try_at))
    return str(row.passphrase_hash)


def _wait_after(tries: int) -> int:
    return min(5 << (tries - FREE_TRIES), LONGEST_WAIT_SECONDS) if tries >= FREE_TRIES else 0


def _hash(passphrase: str, salt: str, cost: int) -> str:
    if len(passphrase) > LONGEST_PASSPHRASE:
        raise InvalidEntry(f"A passphrase has at most {LONGEST_PASSPHRASE:,} characters.")
    secret = unicodedata.normalize("NFKC", passphrase.strip()).encode(errors="replace")
    digest = hashlib.scrypt(secret, salt=salt.encode(), n=cost, r=8, p=3, maxmem=2048 * cost)
    return f"scrypt${cost}${salt}${digest.hex()}"


def _save_device(connection: Connection, actor: Actor, **values: object) -> None:
    if not connection.execute(update(devices).where(devices.c.id == actor.device_id).values(values)).rowcount:
        connection.execute(insert(devices).values({"id": actor.device_id, "role": Role.VISITOR} | values))
