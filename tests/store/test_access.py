from datetime import timedelta

import pytest
from sqlalchemy import select

from golfcore import clock
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.store.club import access
from golfcore.store.club.roles import Role
from golfcore.store.club.settings import save_club
from golfcore.store.db.schema import club
from tests.support import ADMIN, MEMBER, VISITOR


@pytest.fixture(autouse=True)
def quick_hash(monkeypatch):
    monkeypatch.setattr(access, "_SCRYPT_COST", 2**8)


def who(database, cookie="phone", is_local=False):
    with database.read() as connection:
        return access.identify(connection, cookie, is_local=is_local)


def test_only_loopback_without_a_passphrase_makes_its_user_admin(database):
    assert (who(database, is_local=True).role, who(database).role) == (Role.ADMIN, Role.VISITOR)
    access.name_device(database, who(database, is_local=True), "Laptop")
    assert who(database).role == Role.VISITOR
    access.set_passphrase(database, ADMIN, "long enough")
    assert who(database, is_local=True).role == Role.VISITOR


def test_the_invite_makes_a_member_until_it_is_renewed(database):
    invite = access.current_invite(database, MEMBER)
    access.join(database, who(database), invite)
    access.renew_invite(database, ADMIN)
    with pytest.raises(NotAllowed, match="no longer valid"):
        access.join(database, who(database, "other"), invite)
    assert (who(database).role, who(database, "other").role) == (Role.MEMBER, Role.VISITOR)
    access.renew_invite(database, ADMIN, remove_members=True)
    assert who(database).role == Role.VISITOR


def test_the_passphrase_makes_an_admin_and_is_kept_as_a_salted_hash(database):
    hashes = []
    for _ in range(2):
        access.set_passphrase(database, ADMIN, "long enough")
        assert not who(database).is_admin
        access.sign_in(database, who(database), "long enough")
        assert who(database).is_admin
        with database.read() as connection:
            hashes.append(connection.scalar(select(club.access.c.passphrase_hash)))
    assert hashes[0] != hashes[1]
    assert hashes[0].startswith("scrypt$") and "enough" not in hashes[0]


def test_wrong_tries_are_slowed_whichever_device_makes_them(database, monkeypatch):
    now = clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)
    access.set_passphrase(database, ADMIN, "long enough")
    for device in "abc":
        with pytest.raises(NotAllowed, match="not the club's passphrase"):
            access.sign_in(database, who(database, device), "a guess")
    with pytest.raises(NotAllowed, match="Wait 5 seconds"):
        access.sign_in(database, who(database), "long enough")
    now += timedelta(seconds=5)
    with pytest.raises(NotAllowed, match="not the club's passphrase"):
        access.sign_in(database, who(database), "a guess")
    with pytest.raises(NotAllowed, match="Wait 10 seconds"):
        access.sign_in(database, who(database), "long enough")
    now += timedelta(seconds=10)
    access.sign_in(database, who(database), "long enough")
    assert who(database).is_admin


def test_refusals(database):
    for refused, cause in [
        (lambda: access.sign_in(database, VISITOR, ""), "no passphrase yet"),
        (lambda: access.current_invite(database, VISITOR), "Only a member"),
        (lambda: access.renew_invite(database, MEMBER), "Only an admin"),
        (lambda: access.set_passphrase(database, MEMBER, "long enough"), "Only an admin"),
        (lambda: access.set_passphrase(database, ADMIN, "short"), "at least 8"),
        (lambda: save_club(database, MEMBER, name="A", time_zone="UTC", merit_games=5), "Only an admin"),
        (lambda: save_club(database, ADMIN, name="A", time_zone="Mars", merit_games=5), "not a time zone"),
    ]:
        with pytest.raises((NotAllowed, InvalidEntry), match=cause):
            refused()


def test_a_clock_set_back_does_not_lengthen_the_wait(database, monkeypatch):
    now = clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)
    monkeypatch.setattr(access, "_SCRYPT_COST", 16)
    access.set_passphrase(database, ADMIN, "long enough")
    for _ in range(4):
        with pytest.raises(NotAllowed, match="not the club's passphrase"):
            access.sign_in(database, VISITOR, "a guess")
        now -= timedelta(days=30)
    now += timedelta(days=30)
    with pytest.raises(NotAllowed, match="Wait 10 seconds"):
        access.sign_in(database, VISITOR, "long enough")
    now -= timedelta(hours=1)
    access.sign_in(database, who(database), "long enough")
    assert who(database).is_admin
