"""Games that phones start, finish and score while they cannot see each other."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from golfcore import clock
from golfcore.errors import ClubhouseError, InvalidEntry
from golfcore.server.messages import Message
from golfcore.server.score.channel import GAME_CHANNEL
from golfcore.server.score.lobby import LOBBY_CHANNEL
from golfcore.server.visit import visit_from
from golfcore.store.club import access, courses, roster
from golfcore.store.club.roles import Actor, Role
from golfcore.store.scorecards.change_log import new_uid
from golfcore.store.scorecards.games import load_game, unfinished_games
from tests import game_changes
from tests.scripts.test_both_languages import history_in_words
from tests.store.tables import enter, history, start, totals
from tests.support import ADMIN, MEMBER, VISITOR

CODE = "0123456789abcdef0123"
START = {"type": "start", "kind": "hole-in-1", "players": ["Ann", "Bo"], "holes": 2}


def send(code, *actions, actor=MEMBER, channel=GAME_CHANNEL):
    """The outcomes in order, and the view."""
    named = [{"id": new_uid(), **action} for action in actions]
    reply = channel.sync(replace(visit_from(None, is_local=True), actor=actor), code, Message(named))
    return list(reply["outcomes"].values()), reply["view"]


def edit(seat, hole, total, **more):
    return {"type": "edit", "seat": seat, "hole": hole, "value": total and {"total": total}, **more}


def statuses(sent):
    return [outcome["status"] for outcome in sent[0]]


def test_a_whole_game_lands_once_and_is_dated_from_when_it_was_begun(database):
    game = [START | {"waited": 3_600_000}, edit(0, 1, 5), edit(1, 1, 6), {"type": "finish"}]
    game = [action | {"id": new_uid()} for action in game]
    assert statuses(send(CODE, *game)) == statuses(send(CODE, *game)) == ["saved"] * 4
    stored = load_game(database, CODE)
    assert (stored.record.finished, len(history(database, CODE))) == (True, 4)
    assert timedelta(hours=1) <= clock.now() - stored.played_at < timedelta(hours=2)


def test_a_new_name_that_differs_from_a_known_one_by_a_space_is_a_new_player(database):
    start(database, {"Joanne": [], "Bo": []})
    send(CODE, START | {"players": ["Jo Anne", "Joanne"], "apart": ["Jo Anne"]})
    assert [seat.name for seat in load_game(database, CODE).record.seats] == ["Jo Anne", "Joanne"]


def test_a_game_is_back_dated_with_no_time(database):
    send(CODE, START | {"day": "2026-03-06"})
    assert ((game := load_game(database, CODE)).day, game.time_known) == (date(2026, 3, 6), False)


@pytest.mark.parametrize(
    ("wrong", "actor", "cause"),
    [
        ({}, VISITOR, "golf passphrase"),
        ({"players": ["Ann"]}, MEMBER, "at least 2"),
        ({"demo": True}, MEMBER, "another club"),
    ],
)
def test_a_refused_start_leaves_its_scores_with_the_phone_and_saves_no_course(database, wrong, actor, cause):
    links = {"kind": "drives-and-putts", "course": "Links", "pars": [3, 4]}
    with pytest.raises(ClubhouseError, match=cause):
        send(CODE, START | links | wrong, edit(0, 1, 5), actor=actor)
    assert "Links" not in courses.load_courses(database)
    assert statuses(send(CODE, START | links, edit(0, 1, 5))) == ["saved", "saved"]
    assert courses.load_courses(database)["Links"] == [3, 4]


def test_a_typed_course_is_corrected_and_removed_and_its_games_stay_as_they_were(database):
    send(CODE, START | {"kind": "drives-and-putts", "course": "Lnks", "pars": [3, 4]})
    lobby = send(
        "club",
        {"type": "save-course", "name": "Links", "pars": "35", "replaces": "Lnks"},
        channel=LOBBY_CHANNEL,
    )[1]
    assert [course for course in lobby["courses"] if course["typed"]] == [
        {"name": "Links", "pars": [3, 5], "typed": True}
    ]
    send("club", {"type": "remove-course", "name": "Links"}, channel=LOBBY_CHANNEL)
    assert courses.load_courses(database) == courses.starter_courses()
    assert load_game(database, CODE).record.facts[2].par == 4


def test_two_phones_that_ask_for_a_rematch_get_one_game_and_never_one_that_is_over(database):
    code = start(database, {"Ann": [5], "Bo": [6]})
    rematch = send(code, {"type": "finish"})[1]["rematch"]
    assert rematch == f"{code}R1"
    for actor in (MEMBER, ADMIN):
        assert statuses(send(rematch, START, actor=actor)) == ["saved"]
    assert [game.code for game in unfinished_games(database)] == [rematch]
    send(rematch, {"type": "discard"})
    assert send(code)[1]["rematch"] == send(rematch)[1]["rematch"] == f"{code}R2"


@pytest.mark.parametrize("ending", ["finish", "discard"])
def test_a_waiting_stop_ends_no_more_than_it_showed(database, ending):
    code = start(database, {"Ann": [5, 5], "Bo": [6, 6]})
    [outcome], view = send(code, {"type": ending, "shown": {"holes": 3, "complete": [1]}}, actor=ADMIN)
    assert "2 of 3 rounds complete, where this phone showed 1 of 3" in outcome["message"]
    assert not (view["finished"] or view["void"])


def test_both_phones_hear_when_late_entries_change_the_winner(database):
    code = start(database, {"Ann": [5], "Bo": [6]})
    send(code, {"type": "finish"}, actor=ADMIN)
    outcomes, _ = send(code, edit(0, 2, 30), edit(1, 2, 4))
    assert [outcome.get("message") for outcome in outcomes] == [
        None,
        "Your entry changed who won a finished game.",
    ]
    assert send(code, actor=ADMIN)[1]["first_as_finished"] == [0]


@pytest.mark.parametrize("then", [None, 19])
def test_agreeing_with_an_unseen_entry_gives_neither_phone_the_right_to_replace_it(database, then):
    code = start(database)
    theirs = enter(database, code, 0, 1, 9, ADMIN)
    outcomes, _ = send(code, edit(0, 1, 9, id="mine"), edit(0, 1, then, seen="mine"))
    assert [outcome.get("device") for outcome in outcomes] == [None, ADMIN.device_name]
    assert statuses(send(code, edit(0, 1, then, seen=theirs.uid), actor=ADMIN)) == ["conflict"]
    assert totals(database, code) == {(0, 1): 9}


class Phone:
    """Does what the keypad does, and remembers which entries it has been shown."""

    def __init__(self, name, code):
        self.actor, self.code = Actor(name, name, Role.MEMBER), code
        self.pending, self.undoable, self.shown = [], [], set()
        self.view = send(code, actor=self.actor)[1]

    def enter(self, player, hole, total):
        seating = [seat["player_id"] for seat in self.view["seats"]]
        cell = self.view["cells"].get(f"{seating.index(player)}:{hole}", {"value": None, "version": ""})
        was, seen = cell["value"] and cell["value"]["total"], cell["version"]
        for action, meant in self.pending:
            if meant[:2] == (player, hole):
                was, seen = meant[2], action["id"]
        action = edit(seating.index(player), hole, total, id=new_uid(), seen=seen, seating=seating)
        self.pending.append((action, (player, hole, total, frozenset(self.shown))))
        self.shown.add(action["id"])
        return was


@pytest.mark.parametrize("seed", range(4))
def test_nobodys_entry_is_replaced_by_someone_who_had_not_seen_it(database, seed):
    pick, code = Random(seed), start(database, holes=2)
    phones = [Phone(name, code) for name in "ABC"]
    standing = {}  # by (player, hole): its total, and the entries that say so
    landed, fates = set(), set()

    def deliver(phone, *, answered):
        for action, (player, hole, total, had_seen) in phone.pending:
            [outcome], _ = send(code, action, actor=phone.actor)
            fates.add(outcome["status"])
            if outcome["status"] == "saved" and action["id"] not in landed:
                landed.add(action["id"])
                old, entries = standing.get((player, hole), (None, set()))
                assert old in (total, None) or entries <= had_seen
                standing[player, hole] = total, {action["id"], *(entries if old == total else ())}
        game = load_game(database, code)
        stored = {
            (game.player_ids[seat], hole): total for (seat, hole), total in totals(database, code).items()
        }
        assert stored == {cell: total for cell, (total, _) in standing.items() if total}
        if answered:
            phone.pending, phone.view = [], send(code, actor=phone.actor)[1]
            phone.shown |= landed

    for step in range(150):
        phone, throw = pick.choice(phones), pick.random()
        seated = [seat["player_id"] for seat in phone.view["seats"]]
        if throw < 0.5:
            cell = pick.choice(seated), pick.choice([1, 2])
            phone.undoable.append((*cell, phone.enter(*cell, pick.choice([9, 9, 9, 19]))))
        elif throw < 0.65 and phone.undoable:
            if (last := phone.undoable.pop())[0] in seated:
                phone.enter(*last)
        elif throw < 0.9:
            deliver(phone, answered=pick.random() < 0.7)
        else:
            change_seats(database, code, pick, f"Late {step}")
    assert {"saved", "conflict"} <= fates


def change_seats(database, code, pick, name):
    game = load_game(database, code)
    if len(game.player_ids) < 3:
        game_changes.join_late(
            database, ADMIN, code, name, first_hole=1, fill=False, after=pick.choice(game.player_ids)
        )
    else:
        joined = next(change for change in history(database, code) if "seats" in (change.after or {}))
        with suppress(InvalidEntry):  # they have a score
            game_changes.put_back(database, ADMIN, code, joined.uid)


def test_a_player_renamed_while_a_start_waited_keeps_the_game(database):
    ann = roster.add_player(database, ADMIN, "Ann")
    roster.rename_player(database, ADMIN, ann, "Annabel")
    send(CODE, START | {"player_ids": [ann, None]}, edit(0, 1, 5, seating=["Ann", "Bo"]))
    assert totals(database, CODE) == {(0, 1): 5}
    assert load_game(database, CODE).player_ids[0] == ann
    assert len(roster.load_players(database)) == 2


def test_the_answer_to_a_good_invite_says_that_the_phone_has_joined(database):
    join = {"type": "join", "invite": access.current_invite(database, ADMIN)}
    assert not send("club", actor=VISITOR, channel=LOBBY_CHANNEL)[1]["is_member"]
    assert send("club", join, actor=VISITOR, channel=LOBBY_CHANNEL)[1]["is_member"]


def test_each_change_to_the_set_up_is_an_action_that_lands_once_and_has_its_line(database):
    ann = {"seat": 0, "seating": ["Ann", "Bo"]}
    actions = [
        START,
        edit(0, 1, 5),
        edit(1, 1, 6),
        {"type": "join-late", "name": "Cy", "first_hole": 2, "fill": True, "after": "Ann"},
        {"type": "leave", "last_hole": 1, "fill": False} | ann,
        {"type": "come-back"} | ann,
        {"type": "length", "holes": 5, "id": "lengthen"},
        {"type": "put-back", "line": "lengthen"},
        {"type": "played", "day": "2026-02-01"},
        {"type": "friendly", "friendly": True},
        {"type": "void", "void": True},
    ]
    named = [{"id": new_uid()} | action for action in actions]
    for _lost_answer in range(2):
        assert set(statuses(send(CODE, *named, actor=ADMIN))) == {"saved"}
    game = load_game(database, CODE)
    assert [seat.name for seat in game.record.seats] == ["Ann", "Cy", "Bo"]
    assert (game.day, game.time_known, game.record.holes) == (date(2026, 2, 1), False, START["holes"])
    story = history_in_words(database, CODE)
    assert story[2].startswith("Played on: ") and "→ Sun 1 Feb 2026" in story.pop(2)
    assert story == [
        "Voided",
        "Made a friendly",
        f"Length: 5 → {START['holes']} rounds",
        f"Length: {START['holes']} → 5 rounds",
        "Ann is back at the table",
        "Ann left after round 1",
        "Cy joined at round 2, with missed rounds filled",
        "Round 1, Bo: blank → 6",
        "Round 1, Ann: blank → 5",
        "Game started",
    ]


def test_the_score_of_a_joiner_who_was_refused_goes_to_nobody_else(database):
    send(CODE, START, {"type": "join-late", "name": "Di", "first_hole": 1, "fill": False, "after": "Bo"})
    assert statuses(send(CODE, edit(2, 1, 5, seating=["Ann", "Bo", "Cy"]))) == ["refused"]
    assert totals(database, CODE) == {}
