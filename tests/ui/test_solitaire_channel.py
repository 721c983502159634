import pytest

from golfcore.errors import ClubhouseError, NotAllowed
from golfcore.games.solitaire import DRAW, caddie
from golfcore.games.solitaire.game import Setup
from golfcore.store.club.settings import load_club
from golfcore.store.solitaire.new_games import start_game
from golfcore.store.solitaire.saved_games import load_game
from golfcore.ui.server.messages import Message
from golfcore.ui.solitaire.channel import SOLITAIRE_CHANNEL as CHANNEL
from golfcore.ui.visit import Visit
from tests.support import ADMIN, MEMBER

SETUP = Setup("biggy", (617, 618, 619), "random")
POSITION = SETUP.start_of(1).replay([0, DRAW])


@pytest.fixture
def code(database):
    return start_game(database, MEMBER, SETUP, "Al")


def visit(database, actor=MEMBER):
    return Visit(database, actor, load_club(database))


@pytest.mark.parametrize("kind", ["hint", "light", "layout"])
def test_help_is_about_the_screens_position_and_makes_the_game_practice(database, code, kind):
    stamp = CHANNEL.stamp(visit(database), code)
    answer = CHANNEL.answer(visit(database), code, {"kind": kind, "hole": 1, "moves": [0, DRAW]})
    advice = caddie.advise(POSITION)
    expected = {
        "hint": {"moves": advice.moves, "why": advice.why},
        "light": {"clearable": False},
        "layout": {"layout": POSITION.to_layout()},
    }
    assert answer == expected[kind]
    assert CHANNEL.sync(visit(database), code, Message(stamp=stamp))["view"]["standing"] == "Practice"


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
