from dataclasses import replace

import pytest

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Entry, HoleFacts
from golfcore.server.messages import Message, Version, parse_message
from golfcore.server.score.channel import GAME_CHANNEL
from golfcore.server.visit import visit_from
from golfcore.store.club.roster import rename_player
from golfcore.store.scorecards.games import load_game
from tests.store.tables import start, totals
from tests.support import MEMBER, VISITOR


def edit(uid, **fields):
    return {"id": uid, "type": "edit", "seat": 0, "hole": 1, "value": {"total": 12}, "seen": ""} | fields


def test_a_batch_is_judged_action_by_action_and_a_bad_one_blocks_nothing(database):
    code, visit = start(database), visit_from(None, is_local=True)
    actions = [
        edit("a", value={"total": "12"}),
        edit("b", value=7),
        edit("c"),
        edit("d", value={"total": 13}),
        edit("e", seat=1),
    ]
    reply = GAME_CHANNEL.sync(visit, code, Message(actions))
    statuses = [outcome["status"] for outcome in reply["outcomes"].values()]
    assert statuses == ["refused", "refused", "saved", "conflict", "saved"]
    assert totals(database, code) == {(0, 1): 12, (1, 1): 12}
    assert GAME_CHANNEL.sync(visit, code, Message(version=Version(**reply["version"])))["view"] is None


@pytest.mark.parametrize(
    "sent",
    [
        [],
        {"actions": {}},
        {"actions": [7]},
        {"actions": [{}]},
        {"actions": [{"id": "short"}]},
        {"version": 1},
    ],
)
def test_a_message_of_the_wrong_shape_is_turned_away(sent):
    with pytest.raises(InvalidEntry, match="Reload the page"):
        parse_message(sent)


@pytest.mark.parametrize(
    "wrong",
    [
        {"type": "mulligan"},
        {"hole": True},
        {"seat": "0"},
        {"value": {"cards": 4}},
        {"seat": None, "value": {"par": "4"}},
        {"seat": None, "value": {"fore_seat": True}},
        {"seat": None, "value": {"deck_ran_out": 1}},
        {"seat": None, "value": {"game_id": 1}},
    ],
)
def test_an_action_of_the_wrong_shape_is_refused_and_changes_nothing(database, wrong, caplog):
    code = start(database)
    reply = GAME_CHANNEL.sync(visit_from(None, is_local=True), code, Message([edit("a", **wrong)]))
    assert reply["outcomes"]["a"]["status"] == "refused"
    assert (load_game(database, code).revision, caplog.text) == (1, "")


def test_actions_as_release_1_0_queued_them_still_land(database):
    code = start(database, kind="drives-and-putts", holes=1)
    blank = {"par": None, "fore_seat": None, "deck_ran_out": False}
    actions = [
        edit("a", seat=None, value=blank | {"par": 3}, before=blank, order=1),
        edit("b", value={"cards": "D1 P1 PS0", "penalty": None}, before=None, order=2),
        edit("c", seat=1, value={"penalty": "picked-up"}, before=None, order=3),
        {"id": "d", "type": "finish", "order": 4},
    ]
    GAME_CHANNEL.sync(visit_from(None, is_local=True), code, Message(actions))
    record = load_game(database, code).record
    assert (record.facts, record.entries[0, 1], record.finished) == (
        {1: HoleFacts(3)},
        Entry("D1 P1 PS0"),
        True,
    )


def test_entries_for_another_clubs_game_get_no_verdict(database):
    with pytest.raises(InvalidEntry, match="no game at that link"):
        GAME_CHANNEL.sync(visit_from(None, is_local=True), "elsewhere", Message([edit("a")]))


def test_the_view_that_a_table_shares_follows_roles_and_renames(database):
    code, visit = start(database), visit_from(None, is_local=True)
    views = [GAME_CHANNEL.view(replace(visit, actor=actor), code) for actor in (MEMBER, VISITOR)]
    assert [view["locked"] is None for view in views] == [True, False]
    rename_player(database, MEMBER, 1, "Annie")
    assert (
        GAME_CHANNEL.view(replace(visit_from(None, is_local=True), actor=MEMBER), code)["seats"][0]["name"]
        == "Annie"
    )
