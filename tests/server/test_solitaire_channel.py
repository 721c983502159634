import asyncio
import json
from unittest.mock import Mock

import pytest
from msgspec import convert
from starlette.requests import Request

from golfcore.errors import ClubhouseError, NotAllowed
from golfcore.games.solitaire import DRAW, caddie
from golfcore.games.solitaire.caddie import compiler
from golfcore.games.solitaire.game import Setup
from golfcore.server import routes
from golfcore.server.messages import Message, Version
from golfcore.server.solitaire import first_hints
from golfcore.server.solitaire.channel import SOLITAIRE_CHANNEL as CHANNEL
from golfcore.server.visit import Visit
from golfcore.server.workers import QUESTIONS, STUDIES
from golfcore.store.club.settings import load_club
from golfcore.store.solitaire.saved_games import load_game
from tests.solitaire_support import occupied, send, start_game
from tests.support import ADMIN, MEMBER

SETUP = Setup("biggy", (617, 618, 619), "random")
POSITION = SETUP.start_of(1).replay([0, DRAW])


@pytest.fixture
def code(database):
    return start_game(database, MEMBER, SETUP, "Al")


def visit(database, actor=MEMBER):
    return Visit(database, actor, load_club(database), is_local=True)


@pytest.mark.parametrize("kind", ["hint", "light", "layout"])
def test_help_is_about_the_screens_position_and_makes_the_game_practice(database, code, kind):
    version = convert(CHANNEL.sync(visit(database), code, Message())["version"], Version)
    answer = CHANNEL.answer(visit(database), code, {"kind": kind, "hole": 1, "moves": [0, DRAW]})
    advice = caddie.advise(POSITION)
    expected = {
        "hint": {"moves": advice.moves, "why": advice.why},
        "light": {"clearable": False},
        "layout": {"layout": POSITION.to_layout()},
    }
    assert answer == expected[kind]
    assert CHANNEL.sync(visit(database), code, Message(version=version))["patch"]["standing"] == "Practice"


@pytest.mark.parametrize("wrong", [{"hole": 2}, {"moves": [2]}, {"moves": [{}]}, {"moves": 3}, {"kind": []}])
def test_a_question_that_cannot_be_answered_costs_nothing(database, code, wrong):
    with pytest.raises(ClubhouseError):
        CHANNEL.answer(visit(database), code, {"kind": "hint", "hole": 1, "moves": []} | wrong)
    assert load_game(database, code).ranked


def test_another_device_is_not_shown_the_cards(database, code):
    with pytest.raises(NotAllowed):
        CHANNEL.sync(visit(database, ADMIN), code, Message())


def test_nothing_queued_behind_a_refused_move_is_played(database, code):
    last = CHANNEL.view(visit(database), code)["last"]
    actions = [{"id": "a", "after": last, "do": 0}, {"id": "b", "after": "a", "do": 2}]
    reply = CHANNEL.sync(visit(database), code, Message([*actions, {"id": "c", "after": "b", "do": DRAW}]))
    assert [outcome["status"] for outcome in reply["outcomes"].values()] == ["saved", "refused", "refused"]
    assert reply["view"]["moves"] == (0,)


@pytest.fixture
def post(database, code, monkeypatch):
    monkeypatch.setattr(routes, "request_visit", lambda _: visit(database))

    async def post(**message):
        async def receive():
            return {"type": "http.request", "body": json.dumps(message).encode()}

        scope = {
            "type": "http",
            "headers": [(b"content-type", b"application/json")],
            "path_params": {"channel": CHANNEL.name, "key": code},
        }
        response = await routes._call(Request(scope, receive))
        return response.status_code, json.loads(response.body)

    return post


@pytest.mark.parametrize("kind", ["hint", "light", "layout"])
def test_help_that_is_turned_away_leaves_the_game_ranked(database, code, post, kind):
    with occupied(QUESTIONS):
        status, reply = asyncio.run(post(question={"kind": kind, "hole": 1, "moves": []}))
    QUESTIONS.do(lambda: None)  # so that anything still queued has had its turn
    assert (status, reply["error"]) == (429, "The caddie is busy with other players for a moment.")
    assert load_game(database, code).ranked


def test_a_move_is_saved_while_more_questions_wait_than_there_are_threads(database, code, post):
    async def crowd():
        move = {"id": "firstmove", "after": load_game(database, code).last_action, "do": 0}
        with occupied(QUESTIONS, longest_wait=60):
            question = {"kind": "layout", "hole": 1, "moves": []}
            asked = asyncio.gather(*(post(question=question) for _ in range(45)))
            await asyncio.sleep(0)
            _, reply = await post(actions=[move])
            assert reply["outcomes"] == {"firstmove": {"status": "saved"}} and not asked.done()
        assert {status for status, _ in await asked} == {200}

    asyncio.run(crowd())


def test_a_review_holds_up_no_hint_and_a_busy_server_refuses_no_script(post):
    with occupied(STUDIES):
        assert asyncio.run(post(question={"kind": "light", "hole": 1, "moves": []}))[0] == 200
        with occupied(QUESTIONS):
            assert caddie.hint(POSITION)


def test_a_fresh_hole_has_its_hint_prepared_but_is_not_helped(database, code, monkeypatch):
    compiler.kernels()
    monkeypatch.setattr(first_hints, "prepare", prepare := Mock())
    assert CHANNEL.view(visit(database), code)["ranked"]
    send(database, MEMBER, code, 0)
    CHANNEL.view(visit(database), code)
    daily = start_game(database, MEMBER, Setup.daily("mini", load_club(database).today()))
    CHANNEL.view(visit(database), daily)
    prepare.assert_called_once_with(SETUP.start_of(1))


def test_a_table_is_drawn_before_the_solver_begins_to_load(database, code, monkeypatch):
    monkeypatch.setattr(caddie, "is_ready", lambda: False)
    monkeypatch.setattr(caddie, "warm_up", warm_up := Mock())
    monkeypatch.setattr(first_hints, "prepare", prepare := Mock())
    CHANNEL.opening(visit(database), code)
    warm_up.assert_called_once_with(first_hints.PAGE_SECONDS)
    prepare.assert_not_called()
