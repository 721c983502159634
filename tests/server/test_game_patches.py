"""After its first view a phone is sent only what has changed, which must add up to the whole."""

import io
import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import update

from golfcore.errors import ClubhouseError
from golfcore.games.scorekeeping.entries import HoleFacts
from golfcore.server.messages import Message, Version, parse_message
from golfcore.server.score.channel import GAME_CHANNEL
from golfcore.server.visit import visit_from
from golfcore.store.backup import backups
from golfcore.store.club import roster
from golfcore.store.db.schema.games import games
from golfcore.store.scorecards import games as reading
from golfcore.store.scorecards.change_log import new_uid
from golfcore.store.scorecards.games import load_game
from tests import game_changes
from tests.server.test_game_channel import change_seats, edit, send
from tests.store.tables import enter, start
from tests.support import ADMIN, MEMBER


class Phone:
    def __init__(self, code):
        self.code, self.version, self.view = code, None, None

    def sync(self, *actions):
        message = Message([{"id": new_uid(), **each} for each in actions], self.version)
        reply = GAME_CHANNEL.sync(replace(visit_from(None, is_local=True), actor=MEMBER), self.code, message)
        if patch := reply.get("patch"):
            self.view = self.view | patch | {"cells": self.view["cells"] | patch["cells"]}
        self.version, self.view = Version(**reply["version"]), reply["view"] or self.view
        return reply


@pytest.mark.parametrize("seed", range(3))
def test_patches_add_up_to_the_whole_view(database, seed):
    pick, code = Random(seed), start(database, holes=2)
    phone, patches = Phone(code), 0

    def write(seat, value):
        hole = pick.choice([1, 2])
        enter(
            database, code, seat, hole, value, seen=load_game(database, code).versions.get((seat, hole), "")
        )

    def void_with_no_history():
        with database.write() as connection:
            connection.execute(update(games).values(void=~games.c.void, revision=games.c.revision + 1))
        phone.sync() if pick.random() < 0.5 else None
        game_changes.set_void(database, ADMIN, code, void=False)

    deeds = [
        *[lambda: write(pick.choice([0, 1]), pick.choice([5, 9, 12, None]))] * 8,
        lambda: write(None, HoleFacts(noted={"fore_seat": pick.choice([0, 1])})),
        lambda: change_seats(database, code, pick, f"Late {pick.random()}"),
        lambda: game_changes.finish_game(database, ADMIN, code),
        lambda: game_changes.reopen_game(database, ADMIN, code),
        lambda: roster.rename_player(database, ADMIN, 1, f"Ann {pick.random()}"),
        void_with_no_history,
    ]
    for _ in range(80):
        with suppress(ClubhouseError):
            pick.choice(deeds)()
        if pick.random() < 0.5:
            patches += "patch" in phone.sync()
            assert phone.view == send(code)[1]
    assert patches > 10


def test_a_restore_to_the_same_revision_is_not_patched_over(database):
    code, file = start(database), io.BytesIO()
    backups.back_up(database, ADMIN, file)
    (phone := Phone(code)).sync(edit(0, 1, 5))
    with backups.checked_backup(io.BytesIO(file.getvalue())) as checked:
        backups.restore(database, ADMIN, checked)
    enter(database, code, 1, 1, 7)
    phone.sync()
    assert list(phone.view["cells"]) == ["1:1"]


def test_a_save_reads_and_answers_as_much_on_a_long_card_as_on_a_short_one(database, monkeypatch):
    phones = [Phone(start(database, {"Ann": [9] * done, "Bo": [9] * done}, holes=999)) for done in (1, 900)]
    for phone in phones:
        phone.sync()
    read, entry = [], reading.Entry
    monkeypatch.setattr(reading, "Entry", lambda *row: read.append(row) or entry(*row))
    short, long = (phone.sync(edit(0, 999, 5)) for phone in phones)
    assert len(json.dumps(short["patch"])) == len(json.dumps(long["patch"]))
    assert long["patch"]["cells"]["0:999"]["value"]["total"] == 5
    assert read == []


def test_a_correction_to_a_finished_game_is_answered_with_its_cell_and_the_first_winner(database):
    code = start(database, {"Ann": [9, 9, 9], "Bo": [6, 6, 6]})
    game_changes.finish_game(database, MEMBER, code)
    (phone := Phone(code)).sync()
    patch = phone.sync(edit(1, 2, 30) | {"seen": phone.view["cells"]["1:2"]["version"]})["patch"]
    assert (list(patch["cells"]), patch["first_as_finished"]) == (["1:2"], [1])


def test_a_page_of_an_earlier_release_is_always_sent_the_whole_view(database):
    code, visit = start(database), visit_from(None, is_local=True)
    enter(database, code, 0, 1, 5)
    reply = GAME_CHANNEL.sync(visit, code, parse_message({"stamp": "1.abc", "patches": True}))
    assert list(reply["view"]["cells"]) == ["0:1"]
